// The network that kernel.ts runs, in floating point and with its gradients.
#pragma once
#include <array>
#include <map>
#include "game.h"

/** Every weight is a whole number of these parts, so that what is trained is exactly what is shipped. */
constexpr float SCALE = 64;
constexpr int MOST_FOXES = 4, MOST_INPUTS = 30, BLOCK = 16, CHUNK = 64;

/** The chances that each side wins. The rest is a draw. */
struct Chances {
  float fox, geese;
};

SHARED inline Chances mix(Chances from, Chances to, float part) {
  return {from.fox + (to.fox - from.fox) * part, from.geese + (to.geese - from.geese) * part};
}

SHARED inline Chances chancesOf(float foxLogit, float geeseLogit) {
  const float fox = expf(fminf(foxLogit, 20)), geese = expf(fminf(geeseLogit, 20)), all = 1 + fox + geese;
  return {fox / all, geese / all};
}

/** The points that the board is seen from, and the rows of weights that its pieces and state select. */
struct Inputs {
  uint16_t rows[MOST_INPUTS];
  uint8_t foxes[MOST_FOXES], rowCount, foxCount, turn;
};

SHARED inline Inputs inputsOf(const Game &game, const Position &at) {
  Inputs inputs;
  inputs.rowCount = inputs.foxCount = 0, inputs.turn = at.turn;
  int geese = 0;
  for (int point = 0; point < game.points; point++) {
    const int piece = at.cells[point];
    if (!piece) continue;
    geese += piece == GOOSE;
    if (piece == FOX) inputs.foxes[inputs.foxCount++] = point;
    if (game.firstRow[piece] >= 0 && inputs.rowCount < MOST_INPUTS - 2)
      inputs.rows[inputs.rowCount++] = game.firstRow[piece] + point;
  }
  const int counter = at.counter > game.mostCounter ? game.mostCounter : at.counter;
  inputs.rows[inputs.rowCount++] = game.counterRow + (counter > game.leastCounter ? counter - game.leastCounter : 0);
  inputs.rows[inputs.rowCount++] = game.phaseRow + (game.reserve ? game.most[GOOSE] - geese - at.counter : at.phase);
  return inputs;
}

struct Sample {
  Inputs inputs;
  Chances target;
};

/** Where each layer lies among the weights. The later layers come twice, once for each side to move. */
struct Shape {
  int points, rows, width, hidden;
  SHARED int first(int fox, int row, int unit) const { return (fox * rows + row) * width + unit; }
  /** Unit `width` is the bias. */
  SHARED int second(int turn, int unit, int node) const {
    return first(points, 0, 0) + (turn * (width + 1) + unit) * hidden + node;
  }
  /** Node `hidden` is the bias. */
  SHARED int output(int turn, int side, int node) const {
    return second(2, 0, 0) + (turn * 2 + side) * (hidden + 1) + node;
  }
  SHARED int shipped() const { return output(2, 0, 0); }
  /** A second copy of that layer, in the order that the backward pass reads it. */
  SHARED int transposed(int turn, int node, int unit) const {
    return shipped() + (turn * hidden + node) * width + unit;
  }
  SHARED int size() const { return transposed(2, 0, 0); }
};

template <int HIDDEN>
SHARED inline void forward(const Shape &shape, const float *__restrict__ weights, const Inputs &inputs, float *logits) {
  float nodes[HIDDEN];
#pragma unroll
  for (int node = 0; node < HIDDEN; node++) nodes[node] = weights[shape.second(inputs.turn, shape.width, node)];
  for (int start = 0; start < shape.width; start += BLOCK) {
    float units[BLOCK] = {};
    for (int fox = 0; fox < inputs.foxCount; fox++) {
      float sums[BLOCK] = {};
      for (int index = 0; index < inputs.rowCount; index++) {
        const float4 *row = (const float4 *)(weights + shape.first(inputs.foxes[fox], inputs.rows[index], start));
#pragma unroll
        for (int at = 0; at < BLOCK; at += 4) {
          const float4 four = row[at / 4];
          sums[at] += four.x, sums[at + 1] += four.y, sums[at + 2] += four.z, sums[at + 3] += four.w;
        }
      }
#pragma unroll
      for (int at = 0; at < BLOCK; at++) units[at] += fmaxf(sums[at], 0);
    }
    const float4 *row = (const float4 *)(weights + shape.second(inputs.turn, start, 0));
#pragma unroll
    for (int at = 0; at < BLOCK; at++)
#pragma unroll
      for (int node = 0; node < HIDDEN; node += 4) {
        const float4 four = row[(at * HIDDEN + node) / 4];
        nodes[node] += units[at] * four.x, nodes[node + 1] += units[at] * four.y;
        nodes[node + 2] += units[at] * four.z, nodes[node + 3] += units[at] * four.w;
      }
  }
  for (int side = 0; side < 2; side++) {
    const float *row = weights + shape.output(inputs.turn, side, 0);
    float sum = row[HIDDEN];
#pragma unroll
    for (int node = 0; node < HIDDEN; node++) sum += fmaxf(nodes[node], 0) * row[node];
    logits[side] = sum;
  }
}

/** A weight is the sum of up to three parameters, which it shares with others. Parameter 0 stays zero. */
struct Sources {
  int of[3];
};

/**
 * Ties the weights. Units come in sets of one for each symmetry, and a mirror image only shuffles each set, so it
 * gets exactly the same score. A first-layer weight also shares one parameter with all the points that the board is
 * seen from, and one with all pieces that lie the same way from the fox, so that rare views learn from common ones.
 */
inline std::vector<Sources> tie(const Game &game, const Shape &shape, int &parameterCount) {
  using Key = std::array<int, 4>;
  const int order = game.symmetryCount, points = game.points;
  int product[MOST_SYMMETRIES][MOST_SYMMETRIES];
  for (int a = 0; a < order; a++)
    for (int b = 0; b < order; b++)
      for (int c = 0; c < order; c++) {
        bool same = true;
        for (int point = 0; point < points; point++)
          same &= game.symmetries[a][game.symmetries[b][point]] == game.symmetries[c][point];
        if (same) product[a][b] = c;
      }
  const auto turned = [&](int by, int unit, int limit) {
    return unit == limit ? unit : unit - unit % order + product[by][unit % order];
  };
  std::map<Key, int> numbers;
  const auto shared = [&](auto keyUnder) {
    Key least = keyUnder(0);
    for (int by = 1; by < order; by++) least = std::min(least, keyUnder(by));
    return numbers.try_emplace(least, numbers.size() + 1).first->second;
  };

  std::vector<Sources> sources(shape.size());
  for (int fox = 0; fox < points; fox++)
    for (int row = 0; row < shape.rows; row++)
      for (int unit = 0; unit < shape.width; unit++) {
        const bool isPiece = row < game.counterRow;
        const int point = row % points;
        const auto rowUnder = [&](int by) { return isPiece ? row - point + game.symmetries[by][point] : row; };
        const auto unitUnder = [&](int by) { return turned(by, unit, shape.width); };
        sources[shape.first(fox, row, unit)] = {{
            shared([&](int by) { return Key{0, game.symmetries[by][fox], rowUnder(by), unitUnder(by)}; }),
            shared([&](int by) { return Key{1, 0, rowUnder(by), unitUnder(by)}; }),
            shared([&](int by) {
              const int from = game.symmetries[by][fox], to = game.symmetries[by][point];
              const int way = (game.ranks[to] - game.ranks[from]) * 32 + game.files[to] - game.files[from];
              return isPiece ? Key{2, row / points, way, unitUnder(by)} : Key{3, from, 0, unitUnder(by)};
            }),
        }};
      }
  for (int turn = 0; turn < 2; turn++) {
    for (int unit = 0; unit <= shape.width; unit++)
      for (int node = 0; node < shape.hidden; node++) {
        const Sources source{{shared([&](int by) {
          return Key{4, turn, turned(by, unit, shape.width), turned(by, node, shape.hidden)};
        })}};
        sources[shape.second(turn, unit, node)] = source;
        if (unit < shape.width) sources[shape.transposed(turn, node, unit)] = source;
      }
    for (int side = 0; side < 2; side++)
      for (int node = 0; node <= shape.hidden; node++)
        sources[shape.output(turn, side, node)] = {
            {shared([&](int by) { return Key{5, turn, side, turned(by, node, shape.hidden)}; })}};
  }
  parameterCount = numbers.size() + 1;
  return sources;
}

/** A network in training, by Adam. Loops take a copy of it, so it holds only numbers and pointers. */
struct Network {
  Shape shape;
  Queue queue;
  int batch, parameterCount;
  Sources *sources;
  float *parameters, *gradients, *means, *squares, *weights, *weightGradients;
  /** For each sample of a batch: both layers' values, the foxes that lit each unit, and the errors. */
  float *units, *nodes, *nodeErrors, *errors;
  uint8_t *lit;

  /** Starts from shipped weights, or without any from random ones. */
  void init(const Game &game, const std::vector<int16_t> &start, Random &random) {
    const std::vector<Sources> tied = tie(game, shape, parameterCount);
    std::vector<float> values(parameterCount);
    for (int index = 0; index < shape.shipped(); index++) {
      const int *of = tied[index].of;
      if (!start.empty()) values[of[0]] = start[index] / SCALE;
      else if (!of[1]) values[of[0]] = (random.unit() - 0.5f) * (index < shape.output(0, 0, 0) ? 0.3f : 0.4f);
      else for (int source : {of[1], of[2]}) values[source] = (random.unit() - 0.5f) * 0.2f;
    }
    sources = upload(tied.data(), tied.size());
    parameters = upload(values.data(), parameterCount);
    for (float **each : {&gradients, &means, &squares}) *each = allocate<float>(parameterCount);
    for (float **each : {&weights, &weightGradients}) *each = allocate<float>(shape.size());
    for (float **each : {&nodes, &nodeErrors}) *each = allocate<float>(batch * shape.hidden);
    units = allocate<float>(batch * shape.width);
    lit = allocate<uint8_t>(batch * shape.width);
    errors = allocate<float>(batch * 2);
    round();
  }

  void round() const {
    const Network net = *this;
    forEach(queue, shape.size(), EACH(int index) {
      const int *of = net.sources[index].of;
      const float sum = net.parameters[of[0]] + net.parameters[of[1]] + net.parameters[of[2]];
      const float limit = of[1] ? 127 : 1023;
      net.weights[index] = fmaxf(-limit, fminf(limit, rintf(sum * SCALE))) / SCALE;
    });
  }

  /** Clears the rows that no position has used, such as a dog's beyond the river, so that they take no room in a file. */
  void dropUnused(std::vector<int16_t> &whole) const {
    std::vector<Sources> tied(shape.size());
    std::vector<float> used(parameterCount);
    copy(tied.data(), sources, tied.size()), copy(used.data(), squares, used.size());
    const auto isUsed = [&](const Sources &weight) { return used[weight.of[0]] > 0; };
    for (int row = 0; row < shape.first(shape.points, 0, 0); row += shape.width)
      if (std::none_of(&tied[row], &tied[row + shape.width], isUsed)) std::fill_n(&whole[row], shape.width, 0);
  }

  /** Sets `errors`, the gradient of the cross-entropy at the outputs. */
  void judge(const Sample *samples) const {
    const Network net = *this;
    const Shape shape = this->shape;
    forEach(queue, batch * shape.width, EACH(int index) {
      const Inputs &inputs = samples[index / shape.width].inputs;
      float total = 0;
      int lit = 0;
      for (int fox = 0; fox < inputs.foxCount; fox++) {
        const float *view = net.weights + shape.first(inputs.foxes[fox], 0, index % shape.width);
        float sum = 0;
        for (int at = 0; at < inputs.rowCount; at++) sum += view[inputs.rows[at] * shape.width];
        if (sum > 0) total += sum, lit |= 1 << fox;
      }
      net.units[index] = total, net.lit[index] = lit;
    });
    forEach(queue, batch * shape.hidden, EACH(int index) {
      const int sample = index / shape.hidden;
      const float *column = net.weights + shape.second(samples[sample].inputs.turn, 0, index % shape.hidden);
      float sum = column[shape.width * shape.hidden];
      for (int unit = 0; unit < shape.width; unit++)
        sum += net.units[sample * shape.width + unit] * column[unit * shape.hidden];
      net.nodes[index] = fmaxf(sum, 0);
    });
    forEach(queue, batch, EACH(int sample) {
      float logits[2];
      for (int side = 0; side < 2; side++) {
        const float *row = net.weights + shape.output(samples[sample].inputs.turn, side, 0);
        logits[side] = row[shape.hidden];
        for (int node = 0; node < shape.hidden; node++) logits[side] += net.nodes[sample * shape.hidden + node] * row[node];
      }
      const Chances chances = chancesOf(logits[0], logits[1]);
      net.errors[sample * 2] = chances.fox - samples[sample].target.fox;
      net.errors[sample * 2 + 1] = chances.geese - samples[sample].target.geese;
    });
  }

  void backward(const Sample *samples) const {
    const Network net = *this;
    const Shape shape = this->shape;
    forEach(queue, batch * shape.hidden, EACH(int index) {
      const int sample = index / shape.hidden;
      const float *row = net.weights + shape.output(samples[sample].inputs.turn, 0, index % shape.hidden);
      const float error = net.errors[sample * 2] * row[0] + net.errors[sample * 2 + 1] * row[shape.hidden + 1];
      net.nodeErrors[index] = net.nodes[index] > 0 ? error : 0;
    });
    // Each weight of the later layers sums its gradient over a chunk of the batch, for both sides to move at once.
    const int seconds = (shape.width + 1) * shape.hidden, later = seconds + 2 * (shape.hidden + 1);
    forEach(queue, batch / CHUNK * later, EACH(int index) {
      const int weight = index % later, first = index / later * CHUNK;
      const bool isSecond = weight < seconds;
      const int unit = weight / shape.hidden, side = (weight - seconds) / (shape.hidden + 1);
      const int node = isSecond ? weight % shape.hidden : (weight - seconds) % (shape.hidden + 1);
      float foxToMove = 0, geeseToMove = 0;
      for (int sample = first; sample < first + CHUNK; sample++) {
        const int at = sample * shape.hidden + node;
        const float term = isSecond ? net.nodeErrors[at] * (unit < shape.width ? net.units[sample * shape.width + unit] : 1)
                                    : net.errors[sample * 2 + side] * (node < shape.hidden ? net.nodes[at] : 1);
        if (samples[sample].inputs.turn) geeseToMove += term;
        else foxToMove += term;
      }
      for (int turn = 0; turn < 2; turn++)
        atomicAdd(net.weightGradients + (isSecond ? shape.second(turn, unit, node) : shape.output(turn, side, node)),
                  turn ? geeseToMove : foxToMove);
    });
    forEach(queue, batch * shape.width, EACH(int index) {
      const int sample = index / shape.width, unit = index % shape.width, lit = net.lit[index];
      if (!lit) return;
      const Inputs &inputs = samples[sample].inputs;
      const float *column = net.weights + shape.transposed(inputs.turn, 0, unit);
      float error = 0;
      for (int node = 0; node < shape.hidden; node++)
        error += net.nodeErrors[sample * shape.hidden + node] * column[node * shape.width];
      for (int fox = 0; fox < inputs.foxCount; fox++)
        for (int at = 0; lit >> fox & 1 && at < inputs.rowCount; at++)
          atomicAdd(net.weightGradients + shape.first(inputs.foxes[fox], inputs.rows[at], unit), error);
    });
  }

  /** `step` counts from 1. */
  void learn(const Sample *samples, float rate, int step) const {
    judge(samples);
    backward(samples);
    const Network net = *this;
    forEach(queue, shape.shipped(), EACH(int index) {
      const float gradient = net.weightGradients[index];
      net.weightGradients[index] = 0;
      const bool isAtLimit = net.sources[index].of[1] && fabsf(net.weights[index]) * SCALE >= 127;
      if (gradient == 0 || (isAtLimit && gradient * net.weights[index] < 0)) return;
      for (int source : net.sources[index].of)
        if (source) atomicAdd(net.gradients + source, gradient / net.batch);
    });
    const float unbias = 1 - powf(0.999f, step);
    forEach(queue, parameterCount, EACH(int index) {
      const float gradient = net.gradients[index];
      net.gradients[index] = 0;
      const float mean = net.means[index] += (gradient - net.means[index]) * 0.1f;
      const float square = net.squares[index] += (gradient * gradient - net.squares[index]) * 0.001f;
      net.parameters[index] -= rate * (mean / (sqrtf(square / unbias) + 1e-6f) + 0.01f * net.parameters[index]);
    });
    round();
  }
};
