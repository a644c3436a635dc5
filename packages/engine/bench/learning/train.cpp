// Trains a network on one core. docs/engine.md says how to build and run it.
//
//   train NAME MILLIONS SEED [TRUTH]
//
// It reads NAME.game, and NAME.weights if that is there, learns from so many positions, and writes NAME.weights.
// TRUTH is the solution, for Bagh Chal.
#include <cstdio>
#include <memory>
#include "learner.h"
#include "self-play.h"

constexpr int GAMES = 512, BATCH = 1024, REMEMBERED = 1 << 16, WARMING_STEPS = 200, REPORTS = 4;
/** The batches that are learnt for each spell of play, so that a position is used one and a half times. */
constexpr int BATCHES = GAMES * PLIES * 3 / 2 / BATCH;
constexpr float FIRST_RATE = 0.003f, RESUMED_RATE = 0.0015f;

struct Lesson {
  std::string name;
  double positions;
  uint64_t seed;
  Game game;
  std::vector<Position> starts;
  std::unique_ptr<Truth> truth;
};

template <int WIDTH, int HIDDEN> void train(const Lesson &lesson) {
  const auto &[name, positions, seed, game, starts, truth] = lesson;
  std::vector<int16_t> earlier(Learner<WIDTH, HIDDEN>::fileLength(game));
  if (!std::ifstream(name + ".weights", std::ios::binary).read((char *)earlier.data(), earlier.size() * 2)) earlier.clear();
  const auto learner = std::make_unique<Learner<WIDTH, HIDDEN>>(game, earlier, seed);
  const float rate = earlier.empty() ? FIRST_RATE : RESUMED_RATE;

  Random random{seed};
  std::vector<SelfPlay> games;
  while (games.size() < GAMES) games.emplace_back(game, starts, truth.get(), uint64_t(random.next()) << 32);
  std::vector<Sample> samples(REMEMBERED);
  long played = 0, steps = 0;
  for (int report = 1; report <= REPORTS; report++) {
    double squares = 0, fox = 0, geese = 0, seen = 0;
    while (played < positions * report / REPORTS) {
      for (SelfPlay &each : games) each.play(learner->net, &samples[played % REMEMBERED]), played += PLIES;
      for (int batch = 0; batch < BATCHES; batch++) {
        Sample drawn[BATCH];
        for (Sample &sample : drawn) sample = samples[random.below(std::min<long>(played, REMEMBERED))];
        for (const Sample &sample : drawn) {
          const float error = learner->learn(sample);
          squares += error * error, fox += sample.target.fox, geese += sample.target.geese, seen++;
        }
        const float part = fminf(1, ++steps / float(WARMING_STEPS)) * fmaxf(0.02f, 1 - played / positions);
        learner->update(rate * part, BATCH);
      }
    }
    const std::vector<int16_t> whole = learner->file();
    std::ofstream(name + ".weights", std::ios::binary).write((char *)whole.data(), whole.size() * 2);
    printf("%s: %.1f million positions, error %.4f, fox %.2f, geese %.2f\n", name.c_str(), played * 1e-6,
           sqrt(squares / seen), fox / seen, geese / seen);
    fflush(stdout);
  }
}

int main(int argc, char **argv) try {
  if (argc < 4) throw std::runtime_error("Usage: train NAME MILLIONS SEED [TRUTH]");
  static Lesson lesson{argv[1], atof(argv[2]) * 1e6, uint64_t(atol(argv[3]))};
  std::ifstream file(lesson.name + ".game");
  Reader reader{file};
  const int width = reader.next(), hidden = reader.next();
  reader.read(lesson.game);
  lesson.starts.resize(reader.next());
  for (Position &start : lesson.starts) start = reader.position(lesson.game);
  for (int checks = reader.next(); checks > 0; checks--)
    if (const Position at = reader.position(lesson.game); perft(lesson.game, at, 3) != reader.next())
      throw std::runtime_error(lesson.name + " is not played as the rules play it");
  if (argc > 4) lesson.truth = std::make_unique<Truth>(lesson.game, argv[4]);

  if (width == 128 && hidden == 32) train<128, 32>(lesson);
  else if (width == 64 && hidden == 32) train<64, 32>(lesson);
  else if (width == 64 && hidden == 16) train<64, 16>(lesson);
  else if (width == 32 && hidden == 16) train<32, 16>(lesson);
  else throw std::runtime_error("Add this network's size to main in train.cpp");
} catch (const std::exception &error) {
  return fprintf(stderr, "%s\n", error.what()), 2;
}
