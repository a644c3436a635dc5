// Loops that run on a GPU when nvcc compiles them, and on one core when a C++ compiler does.
#pragma once
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#ifdef __CUDACC__
#define SHARED __host__ __device__
#define EACH [=] __device__
using Queue = cudaStream_t;

inline void check(cudaError_t error) {
  if (error) throw std::runtime_error(cudaGetErrorString(error));
}
template <class Body> __global__ void __launch_bounds__(128) kernel(int count, Body body) {
  const int index = blockIdx.x * 128 + threadIdx.x;
  if (index < count) body(index);
}
template <class Body> void forEach(Queue queue, int count, Body body) {
  kernel<<<(count + 127) / 128, 128, 0, queue>>>(count, body);
}
inline Queue newQueue() {
  Queue queue;
  check(cudaStreamCreate(&queue));
  return queue;
}
template <class T> T *allocate(size_t count) {
  T *memory;
  check(cudaMalloc(&memory, count * sizeof(T)));
  check(cudaMemset(memory, 0, count * sizeof(T)));
  return memory;
}
/** Either way between the host and the device, once all queued work is done. */
template <class T> void copy(T *to, const T *from, size_t count) {
  check(cudaDeviceSynchronize());
  check(cudaGetLastError());
  check(cudaMemcpy(to, from, count * sizeof(T), cudaMemcpyDefault));
}
#else
#define SHARED
#define EACH [=]
using Queue = int;

template <class Body> void forEach(Queue, int count, Body body) {
  for (int index = 0; index < count; index++) body(index);
}
inline Queue newQueue() { return 0; }
template <class T> T *allocate(size_t count) { return (T *)calloc(count, sizeof(T)); }
template <class T> void copy(T *to, const T *from, size_t count) { memcpy(to, from, count * sizeof(T)); }
inline void atomicAdd(float *sum, float term) { *sum += term; }
struct float4 {
  float x, y, z, w;
};
#endif

template <class T> T *upload(const T *values, size_t count) {
  T *memory = allocate<T>(count);
  copy(memory, values, count);
  return memory;
}

/** SplitMix64. */
struct Random {
  uint64_t state;
  SHARED uint32_t next() {
    uint64_t mixed = state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (mixed ^ mixed >> 31) >> 32;
  }
  SHARED int below(int limit) { return (uint64_t)next() * limit >> 32; }
  /** Strictly between 0 and 1. */
  SHARED float unit() { return ((next() >> 9) + 0.5f) / (1 << 23); }
};
