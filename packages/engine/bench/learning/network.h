// The network that kernel.ts runs, in floating point and with its gradients.
#pragma once
#include <cmath>
#include <vector>
#include "game.h"

/** Every weight is a whole number of these parts, so that what is trained is exactly what is shipped. */
constexpr float SCALE = 64;
constexpr int MOST_FOXES = 4, MOST_INPUTS = 30, LANES = 16;

using Lanes = float __attribute__((vector_size(LANES * 4)));
inline Lanes positive(Lanes values) { return values > 0 ? values : 0; }
inline float total(Lanes values) {
  float sum = 0;
  for (int lane = 0; lane < LANES; lane++) sum += values[lane];
  return sum;
}

/** The values of a layer. */
template <int SIZE> struct Layer {
  static constexpr int PARTS = SIZE / LANES;
  Lanes parts[PARTS] = {};
  float &operator[](int index) { return ((float *)parts)[index]; }
  float operator[](int index) const { return ((const float *)parts)[index]; }
  void add(const Layer &other, float times = 1) {
    for (int part = 0; part < PARTS; part++) parts[part] += other.parts[part] * times;
  }
  void addPositive(const Layer &other) {
    for (int part = 0; part < PARTS; part++) parts[part] += positive(other.parts[part]);
  }
  Layer wherePositive(const Layer &gate) const {
    Layer kept;
    for (int part = 0; part < PARTS; part++) kept.parts[part] = gate.parts[part] > 0 ? parts[part] : 0;
    return kept;
  }
  float dot(const Layer &other) const {
    Lanes products{};
    for (int part = 0; part < PARTS; part++) products += parts[part] * other.parts[part];
    return total(products);
  }
};

/** The chances that each side wins. The rest is a draw. */
struct Chances {
  float fox, geese;
};

inline Chances mix(Chances from, Chances to, float part) {
  return {from.fox + (to.fox - from.fox) * part, from.geese + (to.geese - from.geese) * part};
}

inline int counterRowOf(const Game &game, const Position &at) {
  return game.counterRow + std::clamp<int>(at.counter, game.leastCounter, game.mostCounter) - game.leastCounter;
}

inline int phaseRowOf(const Game &game, const Position &at) { return game.phaseRow + at.phase + game.inReserve(at); }

/** The points that the board is seen from, and the rows of weights that its pieces and state select. */
struct Inputs {
  uint16_t rows[MOST_INPUTS];
  uint8_t foxes[MOST_FOXES], rowCount = 0, foxCount = 0, turn = 0;

  Inputs() = default;
  Inputs(const Game &game, const Position &at) : turn(at.turn) {
    for (int point : at.pointsOf(FOX)) foxes[foxCount++] = point;
    for (int piece = FOX; piece < PIECES; piece++)
      if (game.firstRow[piece] >= 0)
        for (int point : at.pointsOf(piece))
          if (rowCount < MOST_INPUTS - 2) rows[rowCount++] = game.firstRow[piece] + point;
    rows[rowCount++] = counterRowOf(game, at), rows[rowCount++] = phaseRowOf(game, at);
  }
};

struct Sample {
  Inputs inputs;
  Chances target;
};

/** The weights, or their gradients. A file has `first`, and then `second` and `output` with each bias last. */
template <int WIDTH, int HIDDEN> struct Weights {
  /** By the point that the board is seen from, and then by row. */
  std::vector<Layer<WIDTH>> first;
  /** The later layers come twice, once for each side to move. */
  Layer<HIDDEN> second[2][WIDTH + 1], output[2][2];
  float outputBias[2][2] = {};
};

template <int WIDTH, int HIDDEN> struct Network : Weights<WIDTH, HIDDEN> {
  using Units = Layer<WIDTH>;
  using Nodes = Layer<HIDDEN>;
  const Game &game;
  /** `second` again, in the order that the backward pass reads it. */
  Units transposed[2][HIDDEN];

  Network(const Game &game) : game(game) { this->first.resize(game.points * game.rows); }

  Units viewFrom(int fox, const Inputs &inputs) const {
    Units sums;
    for (int index = 0; index < inputs.rowCount; index++) sums.add(this->first[fox * game.rows + inputs.rows[index]]);
    return sums;
  }

  Chances chancesOf(int turn, const Units &units, Nodes &nodes) const {
    // Four sums, so that no addition waits for the last.
    Nodes sums[4] = {this->second[turn][WIDTH]};
    for (int unit = 0; unit < WIDTH; unit += 4)
#pragma GCC unroll 4
      for (int at = 0; at < 4; at++) sums[at].add(this->second[turn][unit + at], units[unit + at]);
    for (int at = 1; at < 4; at++) sums[0].add(sums[at]);
    nodes = sums[0].wherePositive(sums[0]);
    float odds[2];
    for (int side : {0, 1})
      odds[side] = expf(fminf(20, nodes.dot(this->output[turn][side]) + this->outputBias[turn][side]));
    return {odds[0] / (1 + odds[0] + odds[1]), odds[1] / (1 + odds[0] + odds[1])};
  }

  /** Judges the positions one move on from `at`, by how they differ from it. */
  void judge(const Position &at, const Inputs &inputs, const Position *children, int count, Chances *values) const {
    Units views[MOST_FOXES];
    int viewOf[POINTS];
    for (int fox = 0; fox < inputs.foxCount; fox++)
      views[viewOf[inputs.foxes[fox]] = fox] = viewFrom(inputs.foxes[fox], inputs);
    for (int index = 0; index < count; index++) {
      const Position &child = children[index];
      int changes = 0, rows[2 * POINTS];
      float signs[2 * POINTS];
      const auto change = [&](int row, float sign) { rows[changes] = row, signs[changes++] = sign; };
      for (int point : at.changesTo(child)) {
        if (const int row = game.firstRow[at.cells[point]]; row >= 0) change(row + point, -1);
        if (const int row = game.firstRow[child.cells[point]]; row >= 0) change(row + point, 1);
      }
      const int state[] = {counterRowOf(game, child), phaseRowOf(game, child)};
      for (int part : {0, 1})
        if (const int old = inputs.rows[inputs.rowCount - 2 + part]; old != state[part])
          change(old, -1), change(state[part], 1);

      Units units;
      for (int fox : child.pointsOf(FOX)) {
        Units sums = at.cells[fox] == FOX ? views[viewOf[fox]] : viewFrom(fox, inputs);
        for (int next = 0; next < changes; next++) sums.add(this->first[fox * game.rows + rows[next]], signs[next]);
        units.addPositive(sums);
      }
      Nodes nodes;
      values[index] = chancesOf(child.turn, units, nodes);
    }
  }

  /** Adds the gradient of the cross-entropy to `gradients`, and returns the error in the geese's lead. */
  float blame(const Sample &sample, Weights<WIDTH, HIDDEN> &gradients) const {
    const auto &[inputs, target] = sample;
    const int turn = inputs.turn;
    Units views[MOST_FOXES], units, unitErrors;
    for (int fox = 0; fox < inputs.foxCount; fox++) units.addPositive(views[fox] = viewFrom(inputs.foxes[fox], inputs));
    Nodes nodes, nodeErrors;
    const Chances chances = chancesOf(turn, units, nodes);
    const float errors[] = {chances.fox - target.fox, chances.geese - target.geese};

    for (int side : {0, 1}) {
      gradients.outputBias[turn][side] += errors[side];
      gradients.output[turn][side].add(nodes, errors[side]);
      nodeErrors.add(this->output[turn][side], errors[side]);
    }
    const Nodes passed = nodeErrors.wherePositive(nodes);
    gradients.second[turn][WIDTH].add(passed);
    for (int unit = 0; unit < WIDTH; unit++) gradients.second[turn][unit].add(passed, units[unit]);
    for (int node = 0; node < HIDDEN; node++) unitErrors.add(transposed[turn][node], passed[node]);
    for (int fox = 0; fox < inputs.foxCount; fox++) {
      const Units lit = unitErrors.wherePositive(views[fox]);
      for (int index = 0; index < inputs.rowCount; index++)
        gradients.first[inputs.foxes[fox] * game.rows + inputs.rows[index]].add(lit);
    }
    return errors[1] - errors[0];
  }
};
