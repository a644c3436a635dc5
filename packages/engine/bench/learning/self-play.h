// A game in progress, each move chosen by the network one ply ahead, and labelled by TD(λ).
#pragma once
#include "network.h"
#include "random.h"
#include "truth.h"

/** The plies that a game makes between two spells of learning. */
constexpr int PLIES = 16;
constexpr float LAMBDA = 0.7f;
/** The chance at each ply that the game stalls, which makes a quick win worth more than a slow one. */
constexpr float STALLING = 0.004f, STALLING_IF_SCORED = 0.001f;
/** The chance that the side to move plays at random, which makes a safe position worth more than a sharp one. */
constexpr float SLIP = 0.004f, SLIP_IF_SOLVED = 0.08f;
/** Where the truth is known, the part of a label that still comes from play. It tells a comfortable draw from a narrow one. */
constexpr float PLAY_IF_WON = 0.1f, PLAY_IF_DRAWN = 0.8f;

/** Where counters decide, each is worth something however far ahead a side is, or a lost game would teach nothing. */
inline Chances stalled(const Game &game, const Position &at) {
  const float geese = 1 / (1 + expf(-at.counter / 4.0f));
  return game.isScored ? Chances{1 - geese, geese} : Chances{0, 0};
}

/** The log-odds of the geese's share of the points. */
inline float scoreOf(Chances chances) {
  const float lead = chances.geese - chances.fox;
  return logf((1.0001f + lead) / (1.0001f - lead));
}

class SelfPlay {
 public:
  SelfPlay(const Game &game, const std::vector<Position> &starts, const Truth *truth, uint64_t seed)
      : game(game), starts(starts), truth(truth), random{seed} {
    restart();
  }

  /** Fills in `PLIES` samples, from the last back. What was found wrong later corrects each earlier label. */
  template <class Net> void play(const Net &net, Sample *samples) {
    Step steps[PLIES];
    for (int ply = 0; ply < PLIES; ply++) steps[ply] = move(net, samples[ply].inputs = Inputs(game, at));
    Chances later{};
    for (int ply = PLIES - 1; ply >= 0; ply--) {
      const auto &[known, best, chosen, goesOn] = steps[ply];
      const float part = goesOn && ply < PLIES - 1 ? LAMBDA : 0;
      const float fox = fmaxf(0, best.fox + part * (later.fox - chosen.fox));
      const float geese = fmaxf(0, best.geese + part * (later.geese - chosen.geese));
      later = {fox / fmaxf(1, fox + geese), geese / fmaxf(1, fox + geese)};
      if (truth) later = mix({float(known < 0), float(known > 0)}, later, known ? PLAY_IF_WON : PLAY_IF_DRAWN);
      samples[ply].target = later;
    }
  }

 private:
  struct Step {
    int known;
    Chances best, chosen;
    bool goesOn;
  };
  struct Player {
    /** How often it moves at random, and how much noise it adds to its judgement otherwise. */
    float whim, noise;
    /** How often it is shown the truth, where that is known. Without it, no side would reach a win that it cannot see. */
    float insight;
  };
  const Game &game;
  const std::vector<Position> &starts;
  const Truth *truth;
  Random random;
  Position at;
  Player players[2];
  int randomPlies;

  int anyPoint(int piece) {
    for (;;)
      if (const int point = random.below(game.points); at.cells[point] == piece) return point;
  }

  /** A start with some geese missing or moved, or some counters given, so that both sides get games to win. */
  void restart() {
    const float whims[] = {0.01f, 0.02f, 0.05f, 0.15f, 0.6f}, noises[] = {0.002f, 0.01f, 0.03f, 0.1f, 0.3f};
    for (Player &player : players) player = {whims[random.below(5)], noises[random.below(5)], 1.5f * random.unit()};
    randomPlies = random.below(random.below(4) ? 6 : 24);
    const Position &start = starts[random.below(starts.size())];
    do {
      at = start;
      if (game.reserve) return;
      int spare = at.count(GOOSE) - 1;
      for (int index = 0; index < game.goalCount; index++) spare -= game.goals[index].to;
      if (random.below(3))
        for (int lost = spare * random.unit() * random.unit() + 0.5f; lost > 0; lost--) at.cells[anyPoint(GOOSE)] = 0;
      if (!random.below(5))
        for (int moved = random.below(at.count(GOOSE) + 1); moved > 0; moved--) {
          at.cells[anyPoint(GOOSE)] = 0;
          at.cells[anyPoint(0)] = GOOSE;
        }
      if (game.isScored && random.below(3)) at.counter = std::min(game.mostCounter, at.counter + random.below(20) - 3);
    } while (game.goalOf(at));
  }

  /** `scores` are the children's, for the side to move. */
  int choose(const Position *children, float *scores, int count, int known) {
    static const std::vector<float> gumbel = [random = Random{0}]() mutable {
      std::vector<float> noises(4096);
      for (float &noise : noises) noise = -logf(-logf(random.unit()));
      return noises;
    }();
    const auto [whim, noise, insight] = players[at.turn];
    if (randomPlies-- > 0 || random.unit() < whim) return random.below(count);
    for (int child = 0, first = random.below(4096); child < count; child++)
      scores[child] += noise * gumbel[(first + child) % 4096];
    const bool sees = truth && random.unit() < insight;
    for (int tries = 1;; tries++) {
      const int chosen = std::max_element(scores, scores + count) - scores;
      if (!sees || tries == count || truth->valueOf(children[chosen]) == known) return chosen;
      scores[chosen] = -1e9;
    }
  }

  template <class Net> Step move(const Net &net, const Inputs &inputs) {
    Position children[MOST_CHILDREN];
    const int count = game.children(at, children);
    Step step{truth ? truth->valueOf(at) : 0, {float(at.turn == GEESE_SIDE), float(at.turn == FOX_SIDE)}};
    if (count == 0) return restart(), step;

    Chances values[MOST_CHILDREN], mean{};
    float scores[MOST_CHILDREN];
    net.judge(at, inputs, children, count, values);
    for (int child = 0; child < count; child++) {
      if (const Result result = game.goalOf(children[child]); result == SCORED) values[child] = stalled(game, children[child]);
      else if (result) values[child] = {float(result == FOX_WINS), float(result == GEESE_WIN)};
      scores[child] = scoreOf(values[child]) * (at.turn == GEESE_SIDE ? 1 : -1);
      mean.fox += values[child].fox / count, mean.geese += values[child].geese / count;
    }
    const int best = std::max_element(scores, scores + count) - scores;
    step.best = mix(mix(values[best], mean, truth ? SLIP_IF_SOLVED : SLIP), stalled(game, at),
                    game.isScored ? STALLING_IF_SCORED : STALLING);

    // Little is learnt from a game that is long decided or going round in circles, or that a table will play.
    const bool isDull = truth && (fabsf(scores[best]) > 3 || game.inReserve(at) == 0);
    const bool isLost = !game.isScored && step.best.fox - step.best.geese > 0.8f;
    const float ending = isDull ? 0.25f : isLost ? 0.12f : at.quiet > 30 ? 0.05f : 0.003f;
    const int chosen = choose(children, scores, count, step.known);
    step.chosen = values[chosen];
    at = children[chosen];
    step.goesOn = !game.goalOf(at) && at.quiet < 100 && random.unit() > ending;
    if (!step.goesOn) restart();
    return step;
  }
};
