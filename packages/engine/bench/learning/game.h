// The rules of any game that `describe.ts` can write down, for the trainer. Points are numbered from 0.
#pragma once
#include <algorithm>
#include <cstdint>
#include <immintrin.h>
#include <istream>
#include <stdexcept>

constexpr int POINTS = 80, WAYS = 8, LONGEST = 11, PIECES = 6, MOST_CHILDREN = 160, MOST_SYMMETRIES = 8;
constexpr int FOX = 2, GOOSE = 3, SHEPHERD = 5, FOX_SIDE = 0, GEESE_SIDE = 1;
enum Penalty { FREE, COMPULSORY, OWE };
enum GoalKind { REACH, FILL, GATHER, REDUCE };
enum Result : int8_t { GOING, FOX_WINS, GEESE_WIN, SCORED };

/** A set of points, which a `for` loop can walk. */
struct Points {
  unsigned __int128 bits;
  int size() const { return __builtin_popcountll(bits) + __builtin_popcountll(bits >> 64); }
  int operator*() const { return uint64_t(bits) ? __builtin_ctzll(bits) : 64 + __builtin_ctzll(bits >> 64); }
  void operator++() { bits &= bits - 1; }
  bool operator!=(Points other) const { return bits != other.bits; }
  Points begin() const { return *this; }
  Points end() const { return {0}; }
};

struct alignas(16) Position {
  uint8_t cells[POINTS];
  int8_t counter;
  uint8_t turn, phase, quiet;
  /** While moves are generated: where a chain has got to, and whether it may not stop there. */
  int8_t chainAt;
  bool unfinished;

  /** `test` sets a byte for each of 16 cells, from the index that it is given. */
  template <class Test> Points where(Test test) const {
    unsigned __int128 bits = 0;
    for (int at = POINTS - 16; at >= 0; at -= 16) bits = bits << 16 | _mm_movemask_epi8((__m128i)test(at));
    return {bits};
  }
  __v16qu run(int at) const { return (__v16qu)_mm_load_si128((const __m128i *)(cells + at)); }
  Points pointsOf(uint8_t piece) const { return where([&](int at) { return run(at) == piece; }); }
  Points changesTo(const Position &other) const { return where([&](int at) { return run(at) != other.run(at); }); }
  int count(int piece) const { return pointsOf(piece).size(); }
};

struct Pattern {
  int shortest, victims;
  /** Each ray, and each point's list of rays or jumps, ends with -1. */
  int8_t rays[POINTS][WAYS + 1][LONGEST + 1], jumps[POINTS][WAYS + 1][2];
  int8_t exits[POINTS], endsChain[POINTS], chains;
};

struct Goal {
  int kind, piece, to;
  Points zone;
};

struct Game {
  int points, goalCount, symmetryCount, penalty, reserve, isScored, passes[2];
  int saved[PIECES], lost[PIECES], most[PIECES];
  int8_t files[POINTS], ranks[POINTS], depths[POINTS], owedZone[POINTS], symmetries[MOST_SYMMETRIES][POINTS];
  Pattern patterns[PIECES];
  Goal goals[3];
  /** The network's inputs: the first row of each piece or -1, and the rows of the counter and of the phase. */
  int firstRow[PIECES], counterRow, leastCounter, mostCounter, phaseRow, rows;

  int inReserve(const Position &at) const { return reserve ? most[GOOSE] - at.count(GOOSE) - at.counter : 0; }

  Result goalOf(const Position &at) const {
    for (int index = 0; index < goalCount; index++) {
      const auto &[kind, piece, to, zone] = goals[index];
      const Points all = at.pointsOf(piece);
      const auto inside = all.bits & zone.bits;
      if (kind == REDUCE && (reserve ? most[GOOSE] - at.counter : all.size()) <= to) return FOX_WINS;
      if (kind == REACH && inside) return piece & 1 ? GEESE_WIN : FOX_WINS;
      if ((kind == FILL && inside == zone.bits) || (kind == GATHER && inside && inside == all.bits)) return GEESE_WIN;
    }
    return isScored && !at.count(GOOSE) && !at.count(SHEPHERD) ? SCORED : GOING;
  }

  bool canJump(const Position &at, int from) const {
    for (const int8_t(*jump)[2] = patterns[FOX].jumps[from]; (*jump)[0] >= 0; jump++)
      if (at.cells[(*jump)[0]] == GOOSE && !at.cells[(*jump)[1]]) return true;
    return false;
  }

  /** Writes the position after each legal move, and returns how many there are. */
  int children(const Position &at, Position *out) const {
    Position next = at;
    next.turn ^= 1, next.phase = 0, next.quiet = 0, next.chainAt = -1, next.unfinished = false;
    int length = addPlacements(at, next, out);
    if (length) return length;
    if (at.turn == FOX_SIDE) length = addJumps(next, out);
    if (length && penalty == COMPULSORY) return length;
    for (int from = 0; from < points; from++)
      if (at.cells[from] && (at.cells[from] & 1) == at.turn) length = addSteps(at, next, from, out, length);
    if (length || !passes[at.turn]) return length;
    next.quiet = at.quiet + 1;
    out[0] = next;
    return 1;
  }

 private:
  int addPlacements(const Position &at, const Position &next, Position *out) const {
    if (at.turn != GEESE_SIDE) return 0;
    const bool isOwed = penalty == OWE && at.counter > 0 && !at.phase && at.count(GOOSE) < most[GOOSE];
    if (!isOwed && inReserve(at) <= 0) return 0;
    int length = 0;
    for (int point = 0; point < points; point++) {
      if (at.cells[point] || (isOwed && !owedZone[point])) continue;
      Position &child = out[length++] = next;
      child.cells[point] = GOOSE;
      if (isOwed) child.counter--, child.phase = 1, child.turn = GEESE_SIDE;
    }
    return length;
  }

  int addJumpsFrom(const Position &before, int from, Position *out, int length) const {
    const Pattern &fox = patterns[FOX];
    for (const int8_t(*jump)[2] = fox.jumps[from]; (*jump)[0] >= 0 && length < MOST_CHILDREN / 2; jump++) {
      const int over = (*jump)[0], to = (*jump)[1];
      if (before.cells[over] != GOOSE || before.cells[to]) continue;
      Position &child = out[length++] = before;
      child.cells[from] = child.cells[over] = 0, child.cells[to] = FOX;
      child.counter += reserve ? 1 : -lost[GOOSE];
      child.chainAt = fox.chains && !fox.endsChain[to] && canJump(child, to) ? to : -1;
    }
    return length;
  }

  int addJumps(const Position &next, Position *out) const {
    int length = 0, kept = 0;
    for (int from = 0; from < points; from++)
      if (next.cells[from] == FOX) length = addJumpsFrom(next, from, out, length);
    for (int index = 0; index < length; index++) {
      if (out[index].chainAt < 0) continue;
      const int longer = addJumpsFrom(out[index], out[index].chainAt, out, length);
      out[index].unfinished = penalty == COMPULSORY && longer > length;
      if (penalty == OWE && out[index].counter < 100) out[index].counter++;
      length = longer;
    }
    for (int index = 0; index < length; index++)
      if (!out[index].unfinished) out[kept++] = out[index];
    return kept;
  }

  int addSteps(const Position &at, const Position &next, int from, Position *out, int length) const {
    const int piece = at.cells[from];
    const Pattern &pattern = patterns[piece];
    for (const int8_t(*ray)[LONGEST + 1] = pattern.rays[from]; (*ray)[0] >= 0; ray++)
      for (int leg = 0; (*ray)[leg] >= 0; leg++) {
        const int to = (*ray)[leg], victim = at.cells[to];
        if (leg + 1 >= pattern.shortest && (!victim || pattern.victims >> victim & 1) && length < MOST_CHILDREN) {
          Position &child = out[length++] = next;
          child.cells[from] = 0, child.cells[to] = piece;
          child.counter -= lost[victim];
          child.quiet = victim || (piece == GOOSE && depths[to] > depths[from]) ? 0 : at.quiet + 1;
          if (penalty == OWE && piece == FOX && child.counter < 100 && canJump(child, from)) child.counter++;
        }
        if (victim) break;
      }
    if (!pattern.exits[from] || length == MOST_CHILDREN) return length;
    Position &child = out[length] = next;
    child.cells[from] = 0;
    child.counter += saved[piece];
    child.quiet = piece == GOOSE ? 0 : at.quiet + 1;
    return length + 1;
  }
};

/** Reads the whole numbers that `describe.ts` writes. */
struct Reader {
  std::istream &in;
  int next() {
    int value;
    if (!(in >> value)) throw std::runtime_error("the game's file ends early");
    return value;
  }
  template <class T> void fill(T *values, int count) {
    for (int index = 0; index < count; index++) values[index] = next();
  }
  template <class T, int N> void lists(T (*rows)[N]) {
    const int count = next();
    for (int index = 0; index < count; index++) {
      const int length = next();
      fill(rows[index], length);
      if (length < N) rows[index][length] = -1;
    }
    rows[count][0] = -1;
  }

  Position position(const Game &game) {
    Position at{};
    fill(at.cells, game.points);
    at.turn = next(), at.counter = next(), at.phase = next();
    return at;
  }

  void read(Game &game) {
    const int points = game.points = next();
    for (int8_t *table : {game.files, game.ranks, game.depths, game.owedZone}) fill(table, points);
    game.penalty = next(), game.reserve = next(), game.isScored = next();
    fill(game.passes, 2);
    for (int *table : {game.saved, game.lost, game.most, game.firstRow}) fill(table, PIECES);
    game.counterRow = next(), game.leastCounter = next(), game.mostCounter = next();
    game.phaseRow = next(), game.rows = next();
    game.symmetryCount = next();
    for (int index = 0; index < game.symmetryCount; index++) fill(game.symmetries[index], points);
    game.goalCount = next();
    for (int index = 0; index < game.goalCount; index++) {
      Goal &goal = game.goals[index];
      goal.kind = next(), goal.piece = next(), goal.to = next();
      for (int point = 0; point < points; point++) goal.zone.bits |= (unsigned __int128)next() << point;
    }
    for (int piece = FOX; piece < PIECES; piece++) {
      Pattern &pattern = game.patterns[piece];
      pattern.shortest = next(), pattern.victims = next(), pattern.chains = next();
      fill(pattern.exits, points), fill(pattern.endsChain, points);
      for (int point = 0; point < points; point++) lists(pattern.rays[point]), lists(pattern.jumps[point]);
    }
  }
};

/** How many lines of play there are of this length. */
inline long perft(const Game &game, const Position &at, int depth) {
  if (depth == 0) return 1;
  if (game.goalOf(at)) return 0;
  Position children[MOST_CHILDREN];
  long lines = 0;
  for (int index = 0, length = game.children(at, children); index < length; index++)
    lines += perft(game, children[index], depth - 1);
  return lines;
}
