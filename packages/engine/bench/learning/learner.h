// Trains a network by Adam, with its weights tied.
//
// Units come in sets of one for each symmetry, and a mirror image only shuffles each set, so it gets exactly the same
// score. A row of the first layer is the sum of three: its own, one that is shared by all the points that the board is
// seen from, and one for all pieces that lie the same way from the fox. So rare views learn from common ones.
#pragma once
#include <map>
#include "network.h"
#include "random.h"

struct Parameters {
  Lanes values{}, gradients{}, means{}, squares{};

  /** `steps` counts this one. */
  void step(float rate, int steps) {
    const float unbias = 1 / (1 - expf(-0.001f * steps));
    means += (gradients - means) * 0.1f;
    squares += (gradients * gradients - squares) * 0.001f;
    Lanes scales;
    for (int lane = 0; lane < LANES; lane++) scales[lane] = 1 / sqrtf(squares[lane] * unbias + 1e-11f);
    values -= rate * (means * scales + 0.01f * values);
    gradients = Lanes{};
  }
};

template <int WIDTH, int HIDDEN> class Learner {
  static constexpr int PARTS = WIDTH / LANES, SECONDS = 2 * (WIDTH + 1) * HIDDEN, LATER = SECONDS + 4 * (HIDDEN + 1);
  using Shuffle = int __attribute__((vector_size(LANES * 4)));

 public:
  Network<WIDTH, HIDDEN> net;

  /** Starts from a file's weights, or without any from random ones. */
  Learner(const Game &game, const std::vector<int16_t> &start, uint64_t seed) : net(game), game(game) {
    gradients.first.resize(rowCount);
    findImages();
    findWays();
    const auto noise = [&](auto keyUnder) {
      uint64_t least = keyUnder(0);
      for (int by = 1; by < order; by++) least = std::min<uint64_t>(least, keyUnder(by));
      return Random{seed << 40 | least}.unit() - 0.5f;
    };
    for (int row = 0; row < rowCount; row++)
      for (int unit = 0; unit < WIDTH; unit++) {
        const auto valueIn = [&](auto &table, int index) -> float & { return laneOf(table, index * WIDTH + unit); };
        if (!start.empty()) valueIn(own, row) = start[row * WIDTH + unit] / SCALE;
        if (!start.empty()) continue;
        valueIn(shared, row % game.rows) =
            0.2f * noise([&](int by) { return (images[by][row] % game.rows * WIDTH + turned(by, unit)) * 3; });
        valueIn(relative, ways[row]) =
            0.2f * noise([&](int by) { return (ways[images[by][row]] * WIDTH + turned(by, unit)) * 3 + 1; });
      }
    for (int index = 0; index < LATER; index++)
      laneOf(later, ties[index]) = !start.empty() ? start[rowCount * WIDTH + index] / SCALE
                                                  : 0.3f * noise([&](int) { return ties[index] * 3 + 2; });
    for (int row = 0; row < rowCount; row++) roundRow(row);
    roundLater();
  }

  static int fileLength(const Game &game) { return game.points * game.rows * WIDTH + LATER; }

  float learn(const Sample &sample) {
    const Inputs &inputs = sample.inputs;
    for (int fox = 0; fox < inputs.foxCount; fox++)
      for (int index = 0; index < inputs.rowCount; index++) isDue[inputs.foxes[fox] * game.rows + inputs.rows[index]] = true;
    return net.blame(sample, gradients);
  }

  /** Acts on what the last `batch` samples have taught. */
  void update(float rate, int batch) {
    for (int row = 0; row < rowCount; row++) {
      if (std::none_of(images, images + order, [&](auto &image) { return isDue[image[row]]; })) continue;
      rowSteps[row]++;
      for (int part = 0; part < PARTS; part++) {
        Lanes sum{};
        for (int by = 0; by < order; by++)
          sum += __builtin_shuffle(gradients.first[images[by][row]].parts[part], shuffles[by]) / float(batch);
        shared[row % game.rows * PARTS + part].gradients += sum;
        relative[ways[row] * PARTS + part].gradients += sum;
        own[row * PARTS + part].gradients = sum;
        own[row * PARTS + part].step(rate / 2, rowSteps[row]);
      }
    }
    for (int index = 0; index < LATER; index++) {
      float &gradient = laterIn(gradients, index);
      later[ties[index] / LANES].gradients[ties[index] % LANES] += gradient / batch;
      gradient = 0;
    }
    steps++;
    for (auto *table : {&shared, &relative, &later})
      for (Parameters &parameters : *table) parameters.step(rate, steps);
    for (int row = 0; row < rowCount; row++) {
      if (isDue[row]) gradients.first[row] = {}, isDue[row] = false;
      if (rowSteps[row]) roundRow(row);
    }
    roundLater();
  }

  /** Rows that no position has used, such as a dog's beyond the river, are left as zeros, which take no room. */
  std::vector<int16_t> file() {
    std::vector<int16_t> whole;
    for (int row = 0; row < rowCount; row++)
      for (int unit = 0; unit < WIDTH; unit++) {
        // Images' gradients are added in different orders, so one of them speaks for all.
        std::pair least{row, unit};
        for (int by = 0; by < order; by++) least = std::min(least, {images[by][row], turned(by, unit)});
        whole.push_back(rowSteps[row] ? net.first[least.first][least.second] * SCALE : 0);
      }
    for (int index = 0; index < LATER; index++) whole.push_back(laterIn(net, index) * SCALE);
    return whole;
  }

 private:
  const Game &game;
  const int order = game.symmetryCount, rowCount = game.points * game.rows;
  Weights<WIDTH, HIDDEN> gradients;
  using Table = std::vector<Parameters>;
  Table own = Table(rowCount * PARTS), shared = Table(game.rows * PARTS), relative, later = Table(LATER / LANES + 1);
  /** By symmetry: each row's image, and each unit's within its set. */
  std::vector<int> images[MOST_SYMMETRIES];
  Shuffle shuffles[MOST_SYMMETRIES];
  /** By row, its place in `relative`. By later weight, its place in `later`. */
  std::vector<int> ways, ties;
  std::vector<int> rowSteps = std::vector<int>(rowCount);
  std::vector<char> isDue = std::vector<char>(rowCount);
  int steps = 0;

  static float &laneOf(Table &table, int index) { return ((float *)&table[index / LANES].values)[index % LANES]; }
  int turned(int by, int unit) const { return unit - unit % LANES + shuffles[by][unit % LANES]; }

  static float &laterIn(Weights<WIDTH, HIDDEN> &weights, int index) {
    if (index < SECONDS) return ((float *)weights.second)[index];
    const int line = (index - SECONDS) / (HIDDEN + 1), node = (index - SECONDS) % (HIDDEN + 1);
    return node < HIDDEN ? weights.output[line / 2][line % 2][node] : weights.outputBias[line / 2][line % 2];
  }

  void findImages() {
    for (int by = 0; by < order; by++) {
      const int8_t *image = game.symmetries[by];
      for (int fox = 0; fox < game.points; fox++)
        for (int row = 0, point = 0; row < game.rows; point = ++row % game.points)
          images[by].push_back(image[fox] * game.rows + (row < game.counterRow ? row - point + image[point] : row));
      for (int lane = 0; lane < LANES; lane++)
        for (int both = 0; both < order; both++)
          if (std::equal(game.symmetries[both], game.symmetries[both] + game.points, game.symmetries[lane % order],
                         [&](int direct, int halfway) { return direct == image[halfway]; }))
            shuffles[by][lane] = lane - lane % order + both;
    }
    for (int index = 0; index < LATER; index++) {
      ties.push_back(index);
      for (int by = 0; by < order; by++) {
        const int unit = index / HIDDEN % (WIDTH + 1), unitShift = unit < WIDTH ? turned(by, unit) - unit : 0;
        const int node = index < SECONDS ? index % HIDDEN : (index - SECONDS) % (HIDDEN + 1);
        const int nodeShift = node < HIDDEN ? turned(by, node) - node : 0;
        ties[index] = std::min(ties[index], index + nodeShift + (index < SECONDS ? unitShift * HIDDEN : 0));
      }
    }
  }

  void findWays() {
    std::map<std::pair<int, int>, int> numbers;
    for (int fox = 0; fox < game.points; fox++)
      for (int row = 0, point = 0; row < game.rows; point = ++row % game.points) {
        const int way = (game.ranks[point] - game.ranks[fox]) * 32 + game.files[point] - game.files[fox];
        const auto key = row < game.counterRow ? std::pair{row / game.points, way} : std::pair{-1, fox};
        ways.push_back(numbers.try_emplace(key, numbers.size()).first->second);
      }
    // Where files and ranks are only names, as on a triangle, a way has no one image, and nothing is shared by it.
    bool isRegular = true;
    for (int by = 0; by < order; by++) {
      std::map<int, int> imageOf;
      for (int row = 0; row < rowCount; row++)
        isRegular &= imageOf.try_emplace(ways[row], ways[images[by][row]]).first->second == ways[images[by][row]];
    }
    for (int row = 0; row < rowCount && !isRegular; row++) ways[row] = row;
    relative.resize((isRegular ? numbers.size() : rowCount) * PARTS);
  }

  /** A weight of the first layer must fit a byte. */
  void roundRow(int row) {
    for (int part = 0; part < PARTS; part++) {
      Lanes &values = own[row * PARTS + part].values;
      const Lanes sums = values + shared[row % game.rows * PARTS + part].values + relative[ways[row] * PARTS + part].values;
      const Lanes held = sums > 127 / SCALE ? 127 / SCALE : sums < -127 / SCALE ? -127 / SCALE : sums;
      values += held - sums;
      Lanes rounded;
      for (int lane = 0; lane < LANES; lane++) rounded[lane] = rintf(held[lane] * SCALE) / SCALE;
      net.first[row].parts[part] = rounded;
    }
  }

  void roundLater() {
    for (int index = 0; index < LATER; index++)
      laterIn(net, index) = rintf(std::clamp(laneOf(later, ties[index]), -15.f, 15.f) * SCALE) / SCALE;
    for (int turn : {0, 1})
      for (int unit = 0; unit < WIDTH; unit++)
        for (int node = 0; node < HIDDEN; node++) net.transposed[turn][node][unit] = net.second[turn][unit][node];
  }
};
