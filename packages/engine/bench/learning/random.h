#pragma once
#include <cstdint>

/** SplitMix64. */
struct Random {
  uint64_t state;
  uint32_t next() {
    uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (mixed ^ mixed >> 31) >> 32;
  }
  int below(int limit) { return (uint64_t)next() * limit >> 32; }
  /** Strictly between 0 and 1. */
  float unit() { return ((next() >> 9) + 0.5f) / (1 << 23); }
};
