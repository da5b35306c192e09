// Prints the median GB/s of cudaMemcpy to the device, then from it, with pageable host memory.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void check(cudaError_t result) {
  if (result == cudaSuccess) return;
  fprintf(stderr, "%s\n", cudaGetErrorString(result));
  exit(1);
}

static void measure(void* to, const void* from, size_t bytes, int runs, cudaMemcpyKind kind) {
  std::vector<double> nanos;
  for (int i = -1; i < runs; i++) {
    auto start = std::chrono::steady_clock::now();
    check(cudaMemcpy(to, from, bytes, kind));
    check(cudaDeviceSynchronize());
    std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    if (i >= 0) nanos.push_back(time.count());
  }
  std::sort(nanos.begin(), nanos.end());
  printf("%f\n", bytes / nanos[runs / 2]);
}

int main(int, char** argv) {
  size_t bytes = atoll(argv[1]);
  int runs = atoi(argv[2]);
  std::vector<char> source(bytes, 7), target(bytes, 0);
  void* device;
  check(cudaMalloc(&device, bytes));
  measure(device, source.data(), bytes, runs, cudaMemcpyHostToDevice);
  measure(target.data(), device, bytes, runs, cudaMemcpyDeviceToHost);
  return source == target ? 0 : 1;
}
