// Looks positions of Bagh Chal up in the solution that ../truth/bagh-chal.cpp writes, numbered as they are there.
#pragma once
#include <fstream>
#include <string>
#include <sys/mman.h>
#include <unordered_map>
#include <vector>
#include "game.h"

class Truth {
 public:
  Truth(const Game &game, const std::string &path) : tiger(game.patterns[FOX]) {
    findImages();
    findStandings();
    // Small pages make each look-up many times slower.
    planes = (uint8_t *)mmap(0, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(planes, SIZE, MADV_HUGEPAGE);
    if (planes == MAP_FAILED || !std::ifstream(path, std::ios::binary).read((char *)planes, SIZE))
      throw std::runtime_error(path + " cannot be read as the solution of Bagh Chal");
  }

  /** 1 if the goats win, -1 if the tigers do, and 0 for a draw. */
  int valueOf(const Position &at) const {
    const uint32_t tigers = at.pointsOf(FOX).bits, goats = at.pointsOf(GOOSE).bits;
    if (at.turn == GEESE_SIDE) return goatsToMove(tigers, goats, at.counter);
    int value = 1;
    for (int from : Points{tigers}) {
      const uint32_t others = tigers ^ 1 << from;
      for (auto *ray = tiger.rays[from]; (*ray)[0] >= 0; ray++)
        if (!at.cells[(*ray)[0]]) value = std::min(value, goatsToMove(others | 1 << (*ray)[0], goats, at.counter));
      for (auto *jump = tiger.jumps[from]; (*jump)[0] >= 0; jump++)
        if (const auto [over, to] = *jump; at.cells[over] == GOOSE && !at.cells[to])
          value = std::min(value, goatsToMove(others | 1 << to, goats ^ 1 << over, at.counter + 1));
    }
    return value;
  }

 private:
  static constexpr size_t ARRANGEMENTS = 1666, PLANE = 1 << 18, FATAL = 5, SIZE = FATAL * ARRANGEMENTS * 2 * PLANE;
  /** The least image of some tigers, the symmetry that leads there, and its place among all such. */
  struct Standing {
    uint32_t least, symmetry, arrangement;
  };
  const Pattern &tiger;
  /** For each symmetry and each nine of the game's points, their image in the solution's numbers. */
  uint32_t images[8][3][512] = {};
  std::unordered_map<uint32_t, Standing> standings;
  uint8_t *planes;

  uint32_t imageOf(int by, uint32_t points) const {
    return images[by][0][points & 511] | images[by][1][points >> 9 & 511] | images[by][2][points >> 18];
  }

  int goatsToMove(uint32_t tigers, uint32_t goats, size_t taken) const {
    if (taken >= FATAL) return -1;
    const auto [least, symmetry, arrangement] = standings.at(tigers);
    const uint32_t set = _pext_u32(imageOf(symmetry, goats), ~least);
    const uint8_t *plane = planes + (taken * ARRANGEMENTS + arrangement) * 2 * PLANE + (set >> 3);
    return (plane[PLANE] >> (set & 7) & 1) - (plane[0] >> (set & 7) & 1);
  }

  void findImages() {
    int numbers[5][5], next = 0;
    for (int far = 0; far <= 2; far++)
      for (int near = 0; near <= far; near++)
        for (int point = 0; point < 25; point++) {
          const int x = abs(point % 5 - 2), y = abs(point / 5 - 2);
          if (std::max(x, y) == far && std::min(x, y) == near) numbers[point % 5][point / 5] = next++;
        }
    for (int by = 0; by < 8; by++)
      for (int point = 0; point < 25; point++) {
        const int x = by & 1 ? 4 - point % 5 : point % 5, y = by & 2 ? 4 - point / 5 : point / 5;
        for (int nine = 0; nine < 512; nine++)
          images[by][point / 9][nine] |= (nine >> point % 9 & 1) << (by & 4 ? numbers[y][x] : numbers[x][y]);
      }
  }

  void findStandings() {
    std::vector<uint32_t> leasts;
    for (uint32_t tigers = 0; tigers < 1 << 25; tigers++) {
      if (__builtin_popcount(tigers) != 4) continue;
      uint32_t best = 0;
      for (int by = 1; by < 8; by++)
        if (imageOf(by, tigers) < imageOf(best, tigers)) best = by;
      standings[tigers] = {imageOf(best, tigers), best};
      if (best == 0) leasts.push_back(imageOf(0, tigers));
    }
    std::sort(leasts.begin(), leasts.end());
    for (auto &[_, standing] : standings)
      standing.arrangement = std::lower_bound(leasts.begin(), leasts.end(), standing.least) - leasts.begin();
  }
};
