// Solves all of Bagh Chal, placements included, to train and tune the engine on. Endless play is a draw, and
// history is ignored. It shares nothing with the rules or the engine.
//
//   g++ -O3 -march=native -fopenmp -o truth bagh-chal.cpp
//   truth FILE label           reads a position a line, and prints d (draw), f (tigers win) or g (goats win)
//   truth FILE sample N SEED   prints N positions of plausible games, or one move off them, each with its letter
//
// FILE takes 4.4 GB, and is made first if it is missing.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <immintrin.h>
#include <random>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <unordered_map>
#include <vector>

using Mask = uint32_t;
using Word = uint64_t;
using std::vector;

constexpr int POINTS = 25, FREE = 21, GOATS = 20, FATAL = 5, ARRANGEMENTS = 1666;
constexpr Mask BOARD = (1 << POINTS) - 1;
/** A plane has one bit for each set of goats among the points that the tigers leave free. */
constexpr int WORDS = 1 << (FREE - 6);
enum Value : uint8_t { DRAW, TIGERS_WIN, GOATS_WIN };

static int count(Mask mask) { return __builtin_popcount(mask); }
#define EACH_BIT(bit, mask) for (Mask rest_##bit = (mask), bit; rest_##bit && (bit = __builtin_ctz(rest_##bit), 1); rest_##bit &= rest_##bit - 1)

// The board. Points that are images of one another have neighbouring numbers, so a symmetry moves few bits out of a word.
int pointAt[5][5], fileOf[POINTS], rankOf[POINTS], image[8][POINTS];
Mask neighbours[POINTS], imageLow[8][1 << 13], imageHigh[8][1 << 12];
struct Jump { int over, to; };
vector<Jump> jumps[POINTS];

static Mask imageOf(int symmetry, Mask mask) { return imageLow[symmetry][mask & 8191] | imageHigh[symmetry][mask >> 13]; }

/** Where some tigers stand among the arrangements, and the symmetry that takes them there. */
struct Standing { int arrangement, symmetry; };
vector<Mask> arrangements;
std::unordered_map<Mask, Standing> standings;

static void buildBoard() {
  int next = 0;
  for (int far = 0; far <= 2; far++)
    for (int near = 0; near <= far; near++)
      for (int rank = 0; rank < 5; rank++)
        for (int file = 0; file < 5; file++)
          if (std::max(abs(file - 2), abs(rank - 2)) == far && std::min(abs(file - 2), abs(rank - 2)) == near)
            fileOf[next] = file, rankOf[next] = rank, pointAt[file][rank] = next++;
  auto inside = [](int file, int rank) { return file >= 0 && file < 5 && rank >= 0 && rank < 5; };
  for (int point = 0; point < POINTS; point++) {
    int file = fileOf[point], rank = rankOf[point];
    for (int x = -1; x <= 1; x++)
      for (int y = -1; y <= 1; y++) {
        if (!(x || y) || (x && y && (file + rank) % 2) || !inside(file + x, rank + y)) continue;
        neighbours[point] |= 1 << pointAt[file + x][rank + y];
        if (inside(file + 2 * x, rank + 2 * y))
          jumps[point].push_back({pointAt[file + x][rank + y], pointAt[file + 2 * x][rank + 2 * y]});
      }
    for (int symmetry = 0; symmetry < 8; symmetry++) {
      int x = symmetry & 1 ? 4 - file : file, y = symmetry & 2 ? 4 - rank : rank;
      image[symmetry][point] = symmetry & 4 ? pointAt[y][x] : pointAt[x][y];
    }
  }
  for (int symmetry = 0; symmetry < 8; symmetry++)
    for (Mask mask = 0; mask < 8192; mask++) EACH_BIT(bit, mask) {
        imageLow[symmetry][mask] |= 1 << image[symmetry][bit];
        if (mask < 4096) imageHigh[symmetry][mask] |= 1 << image[symmetry][bit + 13];
      }
  for (Mask tigers = 0; tigers <= BOARD; tigers++) {
    if (count(tigers) != 4) continue;
    int best = 0;
    for (int symmetry = 1; symmetry < 8; symmetry++)
      if (imageOf(symmetry, tigers) < imageOf(best, tigers)) best = symmetry;
    if (best == 0) arrangements.push_back(tigers);
    standings[tigers] = {best ? standings[imageOf(best, tigers)].arrangement : (int)arrangements.size() - 1, best};
  }
}

struct TigerMove { int from, over, to; Standing after; };

static vector<TigerMove> tigerMoves(Mask tigers) {
  vector<TigerMove> moves;
  EACH_BIT(from, tigers) {
    auto add = [&](int over, int to) { moves.push_back({(int)from, over, to, standings.at(tigers ^ 1 << from ^ 1 << to)}); };
    EACH_BIT(to, neighbours[from] & ~tigers) add(-1, to);
    for (auto [over, to] : jumps[from])
      if (!(tigers & (1 << over | 1 << to))) add(over, to);
  }
  return moves;
}

static Mask freeOf(int arrangement) { return BOARD & ~arrangements[arrangement]; }
static Mask setIn(Standing standing, Mask goats) { return _pext_u32(imageOf(standing.symmetry, goats), freeOf(standing.arrangement)); }

/** For each arrangement, a plane of the tigers' wins and one of the goats'. */
struct Planes {
  Word *words;
  static constexpr size_t SIZE = (size_t)ARRANGEMENTS * 2 * WORDS;
  Word *of(int arrangement, Value winner) const { return words + ((size_t)arrangement * 2 + winner - 1) * WORDS; }
};

/** Solves the sliding phase by sweeps, and marks its positions with the goats to move. */
static void solveSliding(Planes solved) {
  vector<Mask> sets[FATAL];
  vector<int> places(1 << FREE);
  for (Mask set = 0; set < 1 << FREE; set++) {
    int taken = GOATS - count(set);
    if (taken >= 0 && taken < FATAL) places[set] = sets[taken].size(), sets[taken].push_back(set);
  }
  vector<Value> fewer;
  for (int taken = FATAL - 1; taken >= 0; taken--) {
    size_t size = sets[taken].size(), fewerSize = fewer.size() / ARRANGEMENTS;
    vector<Value> goatsMove(size * ARRANGEMENTS), tigersMove(size * ARRANGEMENTS);
    for (long found = 1; found;) {
      found = 0;
      // The two sides take turns, so no thread reads what another writes.
#pragma omp parallel for schedule(dynamic) reduction(+ : found)
      for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        auto moves = tigerMoves(arrangements[arrangement]);
        for (size_t place = 0; place < size; place++) {
          Value &value = tigersMove[arrangement * size + place];
          if (value) continue;
          Mask goats = _pdep_u32(sets[taken][place], freeOf(arrangement));
          int seen = 0;
          for (auto &[from, over, to, after] : moves) {
            if (goats >> to & 1 || (over >= 0 && !(goats >> over & 1))) continue;
            if (over < 0) seen |= 1 << goatsMove[after.arrangement * size + places[setIn(after, goats)]];
            else if (fewer.empty()) seen |= 1 << TIGERS_WIN;
            else seen |= 1 << fewer[after.arrangement * fewerSize + places[setIn(after, goats ^ 1 << over)]];
          }
          value = seen >> TIGERS_WIN & 1 ? TIGERS_WIN : seen >> DRAW & 1 ? DRAW : GOATS_WIN;
          found += value != DRAW;
        }
      }
#pragma omp parallel for schedule(dynamic) reduction(+ : found)
      for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
        for (size_t place = 0; place < size; place++) {
          Value &value = goatsMove[arrangement * size + place];
          if (value) continue;
          Mask free = freeOf(arrangement), goats = _pdep_u32(sets[taken][place], free);
          int seen = 0;
          EACH_BIT(to, free & ~goats) EACH_BIT(from, neighbours[to] & goats)
            seen |= 1 << tigersMove[arrangement * size + places[_pext_u32(goats ^ 1 << from ^ 1 << to, free)]];
          value = seen >> GOATS_WIN & 1 ? GOATS_WIN : seen >> DRAW & 1 ? DRAW : TIGERS_WIN;
          found += value != DRAW;
        }
    }
    for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
      for (size_t place = 0; place < size; place++)
        if (Value value = goatsMove[arrangement * size + place])
          solved.of(arrangement, value)[sets[taken][place] >> 6] |= 1ull << (sets[taken][place] & 63);
    fewer = std::move(goatsMove);
    fprintf(stderr, "sliding, %d taken\n", taken);
  }
}

/** Within a word, the sets that have a goat on each of the first six points. */
constexpr Word HAS[6] = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000};
/** Planes of the sets that have a goat on each point, and of those of each size. */
vector<Word> holding[FREE], sized[FREE + 1];

/** Fills `plane` so that point `i` of its sets is point `source[i]` of those in `from`. */
static void permute(Word *__restrict plane, const Word *__restrict from, const int *source) {
  int held[FREE];
  for (int low = 0; low < 6; low++) held[low] = low;
  // Whole words are gathered first. Swaps then bring in the points that lie within a word, a cycle at a time.
  for (int high = 6; high < FREE; high++)
    for (held[high] = source[high]; held[high] < 6;) held[high] = source[held[high]];
  int lows[256] = {0}, highs[128] = {0};
  for (int at = 1; at < 256; at++) lows[at] = lows[at & (at - 1)] | 1 << (held[6 + __builtin_ctz(at)] - 6);
  for (int at = 1; at < 128; at++) highs[at] = highs[at & (at - 1)] | 1 << (held[14 + __builtin_ctz(at)] - 6);
  for (int high = 0; high < 128; high++)
    for (int low = 0; low < 256; low++) plane[high * 256 + low] = from[highs[high] + lows[low]];
  for (int low = 0; low < 6; low++) {
    int other = std::find(held, held + FREE, source[low]) - held;
    if (other == low) continue;
    if (other < 6) {
      int shift = (1 << other) - (1 << low);
      Word mask = HAS[low] & ~HAS[other];
      for (int at = 0; at < WORDS; at++) {
        Word differ = (plane[at] >> shift ^ plane[at]) & mask;
        plane[at] ^= differ ^ differ << shift;
      }
    } else {
      int shift = 1 << low, run = 1 << (other - 6);
      for (int start = 0; start < WORDS; start += 2 * run) {
        Word *__restrict without = plane + start, *__restrict with = without + run;
        for (int at = 0; at < run; at++) {
          Word differ = (without[at] >> shift ^ with[at]) & ~HAS[low];
          with[at] ^= differ, without[at] ^= differ << shift;
        }
      }
    }
    std::swap(held[low], held[other]);
  }
}

/** Calls `use(at, word)` with each word of a plane as it is with a goat added on `point`, or taken off it. */
template <class Use> static void toggled(const Word *plane, int point, Use use) {
  if (point < 6)
    for (int at = 0, shift = 1 << point; at < WORDS; at++)
      use(at, (plane[at] & HAS[point]) >> shift | (plane[at] & ~HAS[point]) << shift);
  else
    for (int start = 0, run = 1 << (point - 6); start < WORDS; start += run)
      for (int at = 0; at < run; at++) use(start + at, plane[(start ^ run) + at]);
}

/**
 * From the goats' turn after one placement to their turn before it. A set's size says how many goats are taken, so
 * one plane serves all five counts.
 */
static void stepBack(Planes before, Planes after, int arrangement, Value winner) {
  static thread_local vector<Word> buffers(2 * WORDS);
  Word *__restrict moved = buffers.data(), *__restrict tigersTurn = moved + WORDS;
  // The goats' plane is worked out as its complement, so that for both the tigers need one move and the goats all.
  const Word flip = winner == GOATS_WIN ? ~0ull : 0;
  Mask free = freeOf(arrangement);
  auto slotOf = [](Mask free, int point) { return count(free & ((1 << point) - 1)); };
  std::fill_n(tigersTurn, WORDS, 0);
  for (auto &[from, over, to, standing] : tigerMoves(arrangements[arrangement])) {
    int source[FREE];
    EACH_BIT(point, free)
      source[slotOf(free, point)] = slotOf(freeOf(standing.arrangement), image[standing.symmetry][(int)point == to ? from : point]);
    permute(moved, after.of(standing.arrangement, winner), source);
    const Word *blocked = holding[slotOf(free, to)].data();
    if (over < 0)
      for (int at = 0; at < WORDS; at++) tigersTurn[at] |= (moved[at] ^ flip) & ~blocked[at];
    else {
      const Word *prey = holding[slotOf(free, over)].data();
      toggled(moved, slotOf(free, over), [&](int at, Word word) { tigersTurn[at] |= (word ^ flip) & prey[at] & ~blocked[at]; });
    }
  }
  Word *__restrict plane = before.of(arrangement, winner);
  std::fill_n(plane, WORDS, ~0ull);
  for (int point = 0; point < FREE; point++) {
    const Word *taken = holding[point].data();
    toggled(tigersTurn, point, [&](int at, Word word) { plane[at] &= word | taken[at]; });
  }
  for (int at = 0; at < WORDS; at++) plane[at] ^= flip;
}

/** The file: for each count of goats taken, the planes with the goats to move. */
Word *table;
constexpr size_t TABLE_BYTES = FATAL * Planes::SIZE * sizeof(Word);
static Planes planesOf(int taken) { return {table + taken * Planes::SIZE}; }

static void solve() {
  for (auto &plane : holding) plane.resize(WORDS);
  for (auto &plane : sized) plane.resize(WORDS);
  for (Mask set = 0; set < 1 << FREE; set++) {
    sized[count(set)][set >> 6] |= 1ull << (set & 63);
    EACH_BIT(point, set) holding[point][set >> 6] |= 1ull << (set & 63);
  }
  vector<Word> one(Planes::SIZE), other(Planes::SIZE);
  Planes now{one.data()}, later{other.data()};
  solveSliding(now);
  for (int placed = GOATS; placed >= 0; placed--) {
#pragma omp parallel for schedule(dynamic)
    for (int arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
      for (Value winner : {TIGERS_WIN, GOATS_WIN}) {
        if (placed < GOATS) stepBack(now, later, arrangement, winner);
        Word *plane = now.of(arrangement, winner);
        for (int taken = 0; taken <= std::min(placed, FATAL); taken++) {
          const Word *sets = sized[placed - taken].data();
          if (taken == FATAL)
            for (int at = 0; at < WORDS; at++) plane[at] = winner == TIGERS_WIN ? plane[at] | sets[at] : plane[at] & ~sets[at];
          else
            for (int at = 0; at < WORDS; at++) planesOf(taken).of(arrangement, winner)[at] |= plane[at] & sets[at];
        }
      }
    std::swap(now, later);
    fprintf(stderr, "%d placed\n", placed);
  }
}

struct Position {
  Mask tigers, goats;
  int taken;
  bool goatsMove;
  Mask empty() const { return BOARD & ~tigers & ~goats; }
};

static vector<Position> after(const Position &now) {
  vector<Position> next;
  auto [tigers, goats, taken, goatsMove] = now;
  if (taken >= FATAL) return next;
  if (goatsMove) EACH_BIT(to, now.empty()) {
      if (count(goats) + taken < GOATS) next.push_back({tigers, goats | 1 << to, taken, false});
      else EACH_BIT(from, neighbours[to] & goats) next.push_back({tigers, goats ^ 1 << from ^ 1 << to, taken, false});
    }
  else EACH_BIT(from, tigers) {
      EACH_BIT(to, neighbours[from] & now.empty()) next.push_back({tigers ^ 1 << from ^ 1 << to, goats, taken, true});
      for (auto [over, to] : jumps[from])
        if (goats >> over & now.empty() >> to & 1) next.push_back({tigers ^ 1 << from ^ 1 << to, goats ^ 1 << over, taken + 1, true});
    }
  return next;
}

static Value valueOf(const Position &position) {
  if (position.taken >= FATAL) return TIGERS_WIN;
  if (!position.goatsMove) {
    Value best = GOATS_WIN;
    for (auto &next : after(position)) {
      Value value = valueOf(next);
      if (value == TIGERS_WIN) return value;
      if (value == DRAW) best = value;
    }
    return best;
  }
  Standing standing = standings.at(position.tigers);
  Mask set = setIn(standing, position.goats);
  for (Value winner : {TIGERS_WIN, GOATS_WIN})
    if (planesOf(position.taken).of(standing.arrangement, winner)[set >> 6] >> (set & 63) & 1) return winner;
  return DRAW;
}

static Position parse(const char *text) {
  Position position{};
  const char *at = text;
  for (int rank = 4, file = 0; *at && *at != ' ' && rank >= 0; at++)
    if (*at == '/') rank--, file = 0;
    else if (isdigit(*at)) file += *at - '0';
    else if (file < 5) (*at == 'f' ? position.tigers : position.goats) |= 1 << pointAt[file++][rank];
  if (*at != ' ' || count(position.tigers) != 4) fprintf(stderr, "Not a position of Bagh Chal: %s\n", text), exit(2);
  position.goatsMove = at[1] == 'g';
  if (const char *field = strstr(at, "taken=")) position.taken = atoi(field + 6);
  return position;
}

static void print(const Position &position) {
  std::string text;
  for (int rank = 4; rank >= 0; rank--) {
    for (int file = 0; file < 5; file++) {
      Mask bit = 1 << pointAt[file][rank];
      if (!(position.empty() & bit)) text += position.tigers & bit ? 'f' : 'G';
      else if (file && isdigit(text.back())) text.back()++;
      else text += '1';
    }
    text += rank ? '/' : ' ';
  }
  text += position.goatsMove ? 'g' : 'f';
  if (position.taken) text += " taken=" + std::to_string(position.taken);
  printf("%s\t%c\n", text.c_str(), "dfg"[valueOf(position)]);
}

/** How a position looks at a glance, for the goats: nothing lost or left hanging, and the tigers cramped. */
static double glance(const Position &position) {
  double steps = 0, threats = 0, huddle = 0;
  EACH_BIT(from, position.tigers) {
    steps += count(neighbours[from] & position.empty());
    for (auto [over, to] : jumps[from]) threats += position.goats >> over & position.empty() >> to & 1;
  }
  EACH_BIT(goat, position.goats) huddle += 0.1 * count(neighbours[goat] & position.goats) - 0.4 * (goat < 9);
  return huddle - 0.4 * steps - 5 * position.taken - (position.goatsMove ? threats : 4 * std::min(threats, 1.0));
}

/** Each game has its own pair of players: more or less erratic, and more or less often shown the truth. */
static void sample(long wanted, unsigned seed) {
  std::mt19937 random(seed);
  auto uniform = [&] { return (random() + 0.5) / 4294967296.0; };
  while (wanted > 0) {
    double noise[2], insight[2];
    for (int side : {0, 1}) noise[side] = 0.2 + 1.5 * uniform() * uniform(), insight[side] = 1 - pow(uniform(), 2);
    Position position = parse("f3f/5/5/5/f3f g");
    for (int ply = 0; ply < 48 && wanted > 0; ply++) {
      auto moves = after(position);
      if (moves.empty()) break;
      bool goats = position.goatsMove, sees = uniform() < insight[goats];
      Value value = valueOf(position);
      double best = -1e9;
      for (auto &next : moves) {
        double appeal = (goats ? 1 : -1) * glance(next) - noise[goats] * log(-log(uniform()));
        if (sees && valueOf(next) == value) appeal += 100;
        if (appeal > best) best = appeal, position = next;
      }
      // There are few openings, and they would crowd out the rest.
      if (uniform() * 12 > ply || position.taken >= FATAL) continue;
      print(position), wanted--;
      for (auto &sibling : moves)
        if (wanted > 0 && sibling.taken < FATAL && uniform() * moves.size() < 2) print(sibling), wanted--;
    }
  }
}

static void openTable(const std::string &path) {
  bool exists = access(path.c_str(), R_OK) == 0;
  std::string opened = exists ? path : path + ".part";
  int file = open(opened.c_str(), exists ? O_RDONLY : O_RDWR | O_CREAT | O_TRUNC, 0644);
  if (file < 0) perror(opened.c_str()), exit(1);
  if (exists && lseek(file, 0, SEEK_END) != (off_t)TABLE_BYTES) fprintf(stderr, "%s is not a solution\n", path.c_str()), exit(1);
  table = (Word *)(exists ? mmap(0, TABLE_BYTES, PROT_READ, MAP_SHARED, file, 0)
                          : mmap(0, TABLE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  if (table == MAP_FAILED) perror("mmap"), exit(1);
  if (exists) return;
  solve();
  FILE *stream = fdopen(file, "wb");
  if (fwrite(table, 1, TABLE_BYTES, stream) != TABLE_BYTES || fclose(stream) || rename(opened.c_str(), path.c_str()))
    perror(path.c_str()), exit(1);
}

int main(int argc, char **argv) {
  bool labels = argc == 3 && !strcmp(argv[2], "label"), samples = argc == 5 && !strcmp(argv[2], "sample");
  if (!labels && !samples) return fprintf(stderr, "Usage: truth FILE label, or truth FILE sample N SEED\n"), 2;
  buildBoard();
  openTable(argv[1]);
  if (samples) sample(atol(argv[3]), atoi(argv[4]));
  else
    for (char line[256]; fgets(line, sizeof line, stdin);) printf("%c\n", "dfg"[valueOf(parse(line))]);
}
