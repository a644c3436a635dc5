// Thousands of games side by side, each move chosen by the network one ply ahead, and labelled by TD(λ).
#pragma once
#include "truth.h"

/** The plies that every game makes between two spells of learning. */
constexpr int PLIES = 16;
/** The threads that share the judging of one game's moves. With one for each possible move, most would be idle. */
constexpr int JUDGES = 8;
constexpr float LAMBDA = 0.7f;
/** The chance at each ply that the game stalls, which makes a quick win worth more than a slow one. */
constexpr float STALLING = 0.004f, STALLING_IF_SCORED = 0.001f;
/** The chance that the side to move plays at random, which makes a safe position worth more than a sharp one. */
constexpr float SLIP = 0.004f, SLIP_IF_SOLVED = 0.1f;
/** Where the truth is known, the part of a label that still comes from play. It tells equal results apart. */
constexpr float PLAY_IF_SOLVED = 0.1f;

struct Table {
  Position position;
  Random random;
  /** How often each side moves at random, and how much noise it adds to its judgement otherwise. */
  float whims[2], noises[2];
  /** How often it is shown the truth, where that is known. Without it, no side would reach a win that it cannot see. */
  float insights[2];
  int childCount, randomPlies;
};

struct Step {
  Chances best, chosen, truth;
  bool goesOn;
};

SHARED inline Chances stalled(const Game &game, const Position &at) {
  if (!game.isScored || at.counter == 0) return {0, 0};
  const float lead = 1 - 0.25f * expf(-abs(at.counter) / 4.0f);
  return at.counter > 0 ? Chances{0, lead} : Chances{lead, 0};
}

/** The log-odds of the geese's share of the points. */
SHARED inline float scoreOf(Chances chances) {
  const float lead = chances.geese - chances.fox;
  return logf((1.0001f + lead) / (1.0001f - lead));
}

SHARED inline int anyPoint(const Game &game, const Position &at, int piece, Random &random) {
  for (;;)
    if (const int point = random.below(game.points); at.cells[point] == piece) return point;
}

/** A start with some geese missing or moved, or some counters given, so that both sides get games to win. */
SHARED inline void setUp(const Game &game, const Position &start, Table &table) {
  Random &random = table.random;
  const float whims[] = {0.01f, 0.02f, 0.05f, 0.15f, 0.6f}, noises[] = {0.002f, 0.01f, 0.03f, 0.1f, 0.3f};
  for (int side = 0; side < 2; side++) {
    table.whims[side] = whims[random.below(5)], table.noises[side] = noises[random.below(5)];
    table.insights[side] = fminf(1, 1.5f * random.unit());
  }
  table.randomPlies = random.below(random.below(4) ? 6 : 24);
  do {
    Position &at = table.position = start;
    if (game.reserve) return;
    int spare = game.count(at, GOOSE) - 1;
    for (int index = 0; index < game.goalCount; index++) spare -= game.goals[index].to;
    if (random.below(3))
      for (int lost = spare * random.unit() * random.unit() + 0.5f; lost > 0; lost--)
        at.cells[anyPoint(game, at, GOOSE, random)] = 0;
    if (!random.below(5))
      for (int moved = random.below(game.count(at, GOOSE) + 1); moved > 0; moved--) {
        at.cells[anyPoint(game, at, GOOSE, random)] = 0;
        at.cells[anyPoint(game, at, 0, random)] = GOOSE;
      }
    if (game.isScored && random.below(3)) at.counter += random.below(20) - 3;
  } while (game.goalOf(table.position));
}

/** Loops take a copy of it, so it holds only numbers and pointers. */
struct SelfPlay {
  const Game *game;
  const Position *starts;
  const Truth *truth;
  int startCount, count;
  Table *tables;
  Position *children;
  Chances *values;
  int8_t *truths;
  /** By ply and then by game. */
  Sample *samples;
  Step *steps;

  void init(Queue queue, uint64_t seed) {
    tables = allocate<Table>(count);
    children = allocate<Position>(count * MOST_CHILDREN);
    values = allocate<Chances>(count * MOST_CHILDREN);
    truths = allocate<int8_t>(count * MOST_CHILDREN);
    samples = allocate<Sample>(count * PLIES);
    steps = allocate<Step>(count * PLIES);
    const SelfPlay play = *this;
    forEach(queue, count, EACH(int index) {
      Random seeder{seed << 32 | index};
      play.tables[index].random.state = (uint64_t)seeder.next() << 32 | seeder.next();
      play.restart(play.tables[index]);
    });
  }

  SHARED void restart(Table &table) const { setUp(*game, starts[table.random.below(startCount)], table); }

  /** Notes a game's position as a sample, and makes a move. */
  SHARED void move(int index, int ply) const {
    Table &table = tables[index];
    const Position &at = table.position, *next = children + index * MOST_CHILDREN;
    const Chances *value = values + index * MOST_CHILDREN;
    Step &step = steps[ply * count + index];
    samples[ply * count + index].inputs = inputsOf(*game, at);
    const int8_t *known = truths + index * MOST_CHILDREN;
    const int sign = at.turn == GEESE_SIDE ? 1 : -1;
    int bestKnown = -1;
    for (int child = 0; child < table.childCount; child++)
      if (known[child] * sign > bestKnown) bestKnown = known[child] * sign;
    step.truth = {float(bestKnown * sign < 0), float(bestKnown * sign > 0)};
    step.best = {float(at.turn == GEESE_SIDE), float(at.turn == FOX_SIDE)};
    step.goesOn = false;
    if (table.childCount == 0) return restart(table);

    Random random = table.random;
    int best = 0, chosen = 0;
    float bestScore = -1e9, chosenScore = -1e9;
    const float insight = random.unit() < table.insights[at.turn] ? 100 : 0;
    Chances mean{};
    for (int child = 0; child < table.childCount; child++) {
      const float score = scoreOf(value[child]) * sign;
      const float noisy = score + insight * known[child] * sign - table.noises[at.turn] * logf(-logf(random.unit()));
      if (score > bestScore) bestScore = score, best = child;
      if (noisy > chosenScore) chosenScore = noisy, chosen = child;
      mean = mix(mean, value[child], 1.0f / (child + 1));
    }
    if (table.randomPlies-- > 0 || random.unit() < table.whims[at.turn]) chosen = random.below(table.childCount);
    step.best = mix(mix(value[best], mean, truth ? SLIP_IF_SOLVED : SLIP), stalled(*game, at),
                    game->isScored ? STALLING_IF_SCORED : STALLING);
    step.chosen = value[chosen];

    // Little is learnt from a game that is long decided or going round in circles, or that a table will play.
    const bool isDull = truth && (fabsf(bestScore) > 3.5f || game->inReserve(at) == 0);
    const float ending = isDull ? 0.15f : at.quiet > 30 ? 0.05f : 0.003f;
    step.goesOn = !game->goalOf(next[chosen]) && next[chosen].quiet < 100 && random.unit() > ending;
    table.random = random;
    if (step.goesOn) table.position = next[chosen];
    else restart(table);
  }

  /** Works a game's labels out from its last ply back. What was found wrong later corrects each earlier label. */
  SHARED void label(int index) const {
    Chances later{};
    for (int ply = PLIES - 1; ply >= 0; ply--) {
      const Step &step = steps[ply * count + index];
      const float part = step.goesOn && ply < PLIES - 1 ? LAMBDA : 0;
      const float fox = fmaxf(0, step.best.fox + part * (later.fox - step.chosen.fox));
      const float geese = fmaxf(0, step.best.geese + part * (later.geese - step.chosen.geese));
      const float all = fmaxf(1, fox + geese);
      later = {fox / all, geese / all};
      if (truth) later = mix(step.truth, later, PLAY_IF_SOLVED);
      samples[ply * count + index].target = later;
    }
  }

  template <int HIDDEN> SHARED Chances judge(const Network &net, const Position at) const {
    const Result result = game->goalOf(at);
    if (result == SCORED) return stalled(*game, at);
    if (result) return {float(result == FOX_WINS), float(result == GEESE_WIN)};
    float logits[2];
    forward<HIDDEN>(net.shape, net.weights, inputsOf(*game, at), logits);
    return chancesOf(logits[0], logits[1]);
  }

  template <int HIDDEN> void play(const Network net) const {
    const SelfPlay play = *this;
    for (int ply = 0; ply < PLIES; ply++) {
      forEach(net.queue, count, EACH(int index) {
        Table &table = play.tables[index];
        table.childCount = play.game->children(table.position, play.children + index * MOST_CHILDREN);
      });
      forEach(net.queue, count * JUDGES, EACH(int index) {
        const int first = index / JUDGES * MOST_CHILDREN, end = first + play.tables[index / JUDGES].childCount;
        for (int child = first + index % JUDGES; child < end; child += JUDGES) {
          play.values[child] = play.judge<HIDDEN>(net, play.children[child]);
          if (play.truth) play.truths[child] = play.truth->valueOf(*play.game, play.children[child]);
        }
      });
      forEach(net.queue, count, EACH(int index) { play.move(index, ply); });
    }
    forEach(net.queue, count, EACH(int index) { play.label(index); });
  }
};
