// Trains networks side by side. docs/engine.md says how to build and run it.
//
//   train SECONDS SEED TRUTH NAME...
//
// It reads NAME.game, and NAME.weights if that is there, and writes NAME.weights. TRUTH is the solution of Bagh Chal.
#include <chrono>
#include <cstdio>
#include "self-play.h"

#ifndef GAMES
#define GAMES 16384
#endif
constexpr int BATCH = GAMES / 2, WARMING_STEPS = 300;
constexpr float FIRST_RATE = 0.0015f, RESUMED_RATE = 0.0008f, REPORT_SECONDS = 30;

struct Pupil {
  std::string name;
  /** Its part of the time: the spells of learning that it has in each round. */
  int share, steps = 0;
  float rate;
  Network net{};
  SelfPlay play{};

  Pupil(const std::string &name, uint64_t seed, const std::string &truthPath) : name(name) {
    std::ifstream file(name + ".game");
    Reader reader{file};
    const int width = reader.next(), hidden = reader.next(), isSolved = reader.next();
    share = reader.next();
    std::vector<Game> game(1);
    reader.read(game[0]);
    std::vector<Position> starts(reader.next());
    for (Position &start : starts) start = reader.position(game[0]);
    for (int checks = reader.next(); checks > 0; checks--) {
      const Position at = reader.position(game[0]);
      if (perft(game[0], at, 3) != reader.next()) throw std::runtime_error(name + " is not played as the rules play it");
    }

    net.shape = {game[0].points, game[0].rows, width, hidden}, net.queue = newQueue(), net.batch = BATCH;
    std::vector<int16_t> earlier(net.shape.shipped());
    if (!std::ifstream(name + ".weights", std::ios::binary).read((char *)earlier.data(), earlier.size() * 2)) earlier.clear();
    rate = earlier.empty() ? FIRST_RATE : RESUMED_RATE;
    Random random{seed};
    net.init(game[0], earlier, random);

    play.game = upload(game.data(), 1), play.count = GAMES;
    play.starts = upload(starts.data(), starts.size()), play.startCount = starts.size();
    if (isSolved) {
      static const Truth *truth = Truth::open(truthPath);
      play.truth = truth;
    }
    play.init(net.queue, seed);
  }

  /** `done` is the part of the time that has gone. */
  void study(float done) {
    if (net.shape.hidden == 16) play.play<16>(net);
    else play.play<32>(net);
    for (int first = 0; first < GAMES * PLIES; first += BATCH) {
      const float part = fminf(1, ++steps / float(WARMING_STEPS)) * fmaxf(0.01f, 1 - done);
      net.learn(play.samples + first, rate * part, steps);
    }
  }

  void save() const {
    std::vector<float> weights(net.shape.shipped()), errors(BATCH * 2);
    copy(weights.data(), net.weights, weights.size());
    std::vector<int16_t> whole;
    for (float weight : weights) whole.push_back(weight * SCALE);
    net.dropUnused(whole);
    std::ofstream(name + ".weights", std::ios::binary).write((char *)whole.data(), whole.size() * 2);

    std::vector<Sample> samples(BATCH);
    copy(samples.data(), play.samples + GAMES * PLIES - BATCH, BATCH);
    copy(errors.data(), net.errors, errors.size());
    double fox = 0, geese = 0, squares = 0;
    for (int index = 0; index < BATCH; index++) {
      fox += samples[index].target.fox, geese += samples[index].target.geese;
      squares += pow(errors[index * 2] - errors[index * 2 + 1], 2);
    }
    printf("%-28s %6.0f million positions, error %.4f, fox %.2f, geese %.2f\n", name.c_str(), steps * 1e-6 * BATCH,
           sqrt(squares / BATCH), fox / BATCH, geese / BATCH);
    fflush(stdout);
  }
};

int main(int argc, char **argv) {
  if (argc < 5) return fprintf(stderr, "Usage: train SECONDS SEED TRUTH NAME...\n"), 2;
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] { return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count(); };
  const float seconds = atof(argv[1]);
  std::vector<Pupil> pupils;
  for (int index = 4; index < argc; index++) pupils.emplace_back(argv[index], atoi(argv[2]), argv[3]);
  int mostShare = 0;
  for (const Pupil &pupil : pupils) mostShare = std::max(mostShare, pupil.share);
  for (float reported = 0; elapsed() < seconds;) {
    for (int turn = 0; turn < mostShare; turn++)
      for (Pupil &pupil : pupils)
        if (turn < pupil.share) pupil.study(elapsed() / seconds);
    if (elapsed() < reported + REPORT_SECONDS && elapsed() < seconds) continue;
    printf("After %.0f s\n", reported = elapsed());
    for (const Pupil &pupil : pupils) pupil.save();
  }
}
