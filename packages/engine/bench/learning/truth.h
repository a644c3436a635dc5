// Looks positions of Bagh Chal up in the solution that ../truth/bagh-chal.cpp writes, numbered as they are there.
#pragma once
#include <fstream>
#include <string>
#include "network.h"

struct Truth {
  static constexpr int ARRANGEMENTS = 1666, PLANE = 1 << 18;
  /** For each symmetry, the solution's number for the image of each of the game's points. */
  int8_t images[8][25];
  /** For each set of tigers, its arrangement times 8 plus the symmetry that leads there. */
  uint16_t *standings;
  uint8_t *planes;

  SHARED uint32_t maskOf(const Position &at, int piece, int symmetry) const {
    uint32_t mask = 0;
    for (int point = 0; point < 25; point++) mask |= (at.cells[point] == piece) << images[symmetry][point];
    return mask;
  }

  /** 1 if the goats win, -1 if the tigers do, and 0 for a draw. */
  SHARED int goatsToMove(const Position &at) const {
    if (at.counter >= 5) return -1;
    const int standing = standings[maskOf(at, FOX, 0)];
    const uint32_t tigers = maskOf(at, FOX, standing & 7), goats = maskOf(at, GOOSE, standing & 7);
    uint32_t set = 0;
    for (int point = 24; point >= 0; point--)
      if (!(tigers >> point & 1)) set = set << 1 | (goats >> point & 1);
    const uint8_t *plane = planes + ((size_t)at.counter * ARRANGEMENTS + (standing >> 3)) * 2 * PLANE + (set >> 3);
    return (plane[PLANE] >> (set & 7) & 1) - (plane[0] >> (set & 7) & 1);
  }

  /** The same with either side to move. */
  SHARED int valueOf(const Game &game, Position at) const {
    if (at.turn == GEESE_SIDE) return goatsToMove(at);
    int value = 1;
    const auto consider = [&](int to) {
      at.cells[to] = FOX;
      const int after = goatsToMove(at);
      at.cells[to] = 0;
      if (after < value) value = after;
    };
    const Pattern &tiger = game.patterns[FOX];
    for (int from = 0; from < game.points && value > -1; from++) {
      if (at.cells[from] != FOX) continue;
      at.cells[from] = 0;
      for (const int8_t(*ray)[LONGEST + 1] = tiger.rays[from]; (*ray)[0] >= 0; ray++)
        if (!at.cells[(*ray)[0]]) consider((*ray)[0]);
      for (const int8_t(*jump)[2] = tiger.jumps[from]; (*jump)[0] >= 0; jump++) {
        if (at.cells[(*jump)[0]] != GOOSE || at.cells[(*jump)[1]]) continue;
        at.cells[(*jump)[0]] = 0, at.counter++;
        consider((*jump)[1]);
        at.cells[(*jump)[0]] = GOOSE, at.counter--;
      }
      at.cells[from] = FOX;
    }
    return value;
  }

  static const Truth *open(const std::string &path) {
    Truth truth;
    int numbers[5][5], next = 0, turned[8][25];
    for (int far = 0; far <= 2; far++)
      for (int near = 0; near <= far; near++)
        for (int point = 0; point < 25; point++) {
          const int x = abs(point % 5 - 2), y = abs(point / 5 - 2);
          if (std::max(x, y) == far && std::min(x, y) == near) numbers[point % 5][point / 5] = next++;
        }
    for (int symmetry = 0; symmetry < 8; symmetry++)
      for (int point = 0; point < 25; point++) {
        const int x = symmetry & 1 ? 4 - point % 5 : point % 5, y = symmetry & 2 ? 4 - point / 5 : point / 5;
        truth.images[symmetry][point] = symmetry & 4 ? numbers[y][x] : numbers[x][y];
        turned[symmetry][numbers[point % 5][point / 5]] = truth.images[symmetry][point];
      }

    std::vector<uint16_t> standings(1 << 25);
    for (uint32_t tigers = 0, arrangements = 0; tigers < 1 << 25; tigers++) {
      if (__builtin_popcount(tigers) != 4) continue;
      uint32_t least = tigers;
      for (int symmetry = 1; symmetry < 8; symmetry++) {
        uint32_t image = 0;
        for (int point = 0; point < 25; point++) image |= (tigers >> point & 1) << turned[symmetry][point];
        if (image < least) least = image, standings[tigers] = (standings[image] & ~7) | symmetry;
      }
      if (least == tigers) standings[tigers] = arrangements++ * 8;
    }
    truth.standings = upload(standings.data(), standings.size());

    std::ifstream file(path, std::ios::binary);
    std::vector<uint8_t> part(2 * PLANE * 49);
    const size_t size = (size_t)5 * ARRANGEMENTS * 2 * PLANE;
    truth.planes = allocate<uint8_t>(size);
    for (size_t done = 0; done < size; done += part.size()) {
      if (!file.read((char *)part.data(), part.size())) throw std::runtime_error(path + " is not the solution");
      copy(truth.planes + done, part.data(), part.size());
    }
    return upload(&truth, 1);
  }
};
