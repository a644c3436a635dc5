// Vectors, seeded chance and noise, for a graphics card or a processor alike.
#pragma once
#include <math.h>

#ifdef __CUDACC__
#define FN __host__ __device__ inline
#else
#define FN inline
#endif

#define PI 3.14159265f

// A place, a direction, or linear red, green and blue.
struct V {
  float x, y, z;
};

FN V operator+(V a, V b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
FN V operator-(V a, V b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
FN V operator*(V a, V b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
FN V operator*(V a, float k) { return {a.x * k, a.y * k, a.z * k}; }
FN V grey(float level) { return {level, level, level}; }
FN float dot(V a, V b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
FN float length(V a) { return sqrtf(dot(a, a)); }
FN float length(float x, float y) { return sqrtf(x * x + y * y); }
FN V unit(V a) { return a * (1 / (length(a) + 1e-9f)); }
FN V mix(V a, V b, float share) { return a + (b - a) * share; }
FN V reflect(V ray, V normal) { return ray - normal * (2 * dot(ray, normal)); }
FN float clamp(float value, float least, float most) { return fminf(most, fmaxf(least, value)); }
FN float fraction(float value) { return value - floorf(value); }

// From 0 to 1 as `value` passes zero, over this width.
FN float ramp(float value, float width) {
  float t = clamp(.5f + value / width, 0, 1);
  return t * t * (3 - 2 * t);
}

FN unsigned scramble(unsigned bits) {
  bits = (bits ^ (bits >> 16)) * 0x21f0aaadu;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97u;
  return bits ^ (bits >> 15);
}

// Between -1 and 1, and always the same for one pair.
FN float hash(int a, int b) { return (scramble(a * 0x9e3779b1u + b * 0x85ebca77u) >> 8) / 8388608.f - 1; }

FN float noise(float x, float y) {
  int column = (int)floorf(x), row = (int)floorf(y);
  float across = ramp(x - column - .5f, 1), down = ramp(y - row - .5f, 1);
  float top = hash(column, row) * (1 - across) + hash(column + 1, row) * across;
  float bottom = hash(column, row + 1) * (1 - across) + hash(column + 1, row + 1) * across;
  return top + (bottom - top) * down;
}

FN float clouds(float x, float y) {
  return .6f * noise(x, y) + .3f * noise(2.1f * x + 9, 2.1f * y) + .2f * noise(4.7f * x, 4.7f * y + 5);
}

struct Dice {
  unsigned state;

  FN float between(float least, float most) {
    state += 0x6d2b79f5u;
    return least + (most - least) * (scramble(state) >> 8) / 16777216.f;
  }
  // Small values as often as large ones, by ratio.
  FN float scale(float least, float most) { return least * powf(most / least, between(0, 1)); }
  FN float around(float most) { return between(-most, most); }
  FN bool chance(float share) { return between(0, 1) < share; }
  FN float sometimes(float share, float least, float most) { return chance(share) ? scale(least, most) : 0; }
  FN int below(int count) { return (int)between(0, count - .001f); }
  FN V tint(V colour, float factor, float spread) {
    V tinted = colour * V{expf(around(spread)), expf(around(spread)), expf(around(spread))} * factor;
    return {fminf(tinted.x, .92f), fminf(tinted.y, .92f), fminf(tinted.z, .92f)};
  }
};
