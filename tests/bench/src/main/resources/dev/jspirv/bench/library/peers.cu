// Times the CUDA peers of the kernel library, and checks their results.
// Usage: peers LOG2_SIZE...   Prints "name size milliseconds scratch_bytes" for each.
#pragma nv_diag_suppress 128 // a loop that one variant never reaches
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cub/device/device_histogram.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_select.cuh>
#include <vector>

using u32 = unsigned;
constexpr int SIDE = 2048, BLUR_BATCH = 16;

static void ok(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(error));
  exit(1);
}

static void require(bool right, const char* name) {
  if (right) return;
  fprintf(stderr, "the peer's %s is wrong\n", name);
  exit(1);
}

// The same inputs as Inputs.java makes.
__host__ __device__ u32 mix(u32 x) {
  x = (x + 0x9E3779B9u) * 0x85EBCA6Bu;
  x = (x ^ x >> 15) * 0xC2B2AE35u;
  x = (x ^ x >> 13) * 0x27D4EB2Fu;
  return x ^ x >> 16;
}

__host__ __device__ u32 word(u32 i, bool skewed) {
  u32 x = mix(i);
  for (int round = 1; skewed && round < 5; round++) x &= mix(i + (round << 28));
  return x;
}

__global__ void generate(u32* out, bool skewed) {
  u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = word(i, skewed);
}

// Holds the stream while the host queues the timed work, so that launch latency is not timed.
__global__ void hold() {
  for (long long start = clock64(); clock64() - start < 400000;) {}
}

template <class Work> float median(Work work) {
  cudaEvent_t start, stop;
  ok(cudaEventCreate(&start));
  ok(cudaEventCreate(&stop));
  std::vector<float> times(21);
  for (int run = -5; run < 21; run++) {
    hold<<<1, 1>>>();
    ok(cudaEventRecord(start));
    work();
    ok(cudaEventRecord(stop));
    ok(cudaEventSynchronize(stop));
    ok(cudaGetLastError());
    ok(cudaEventElapsedTime(&times[std::max(run, 0)], start, stop));
  }
  std::sort(times.begin(), times.end());
  return times[10];
}

template <class Call> void timeCub(const char* name, int n, Call call) {
  size_t bytes = 0;
  void* scratch = nullptr;
  ok(call(scratch, bytes));
  ok(cudaMalloc(&scratch, bytes));
  printf("%s %d %.6f %zu\n", name, n, median([&] { ok(call(scratch, bytes)); }), bytes);
  ok(cudaFree(scratch));
}

static std::vector<u32> download(const u32* from, size_t n) {
  std::vector<u32> host(n);
  ok(cudaMemcpy(host.data(), from, n * 4, cudaMemcpyDeviceToHost));
  return host;
}

static void primitives(int n) {
  u32 *in, *out;
  ok(cudaMalloc(&in, n * 4ul));
  ok(cudaMalloc(&out, n * 4ul));
  generate<<<n / 256, 256>>>(in, false);
  std::vector<u32> input = download(in, n);

  printf("copy %d %.6f 0\n", n,
         median([&] { ok(cudaMemcpyAsync(out, in, n * 4ul, cudaMemcpyDeviceToDevice)); }));
  require(download(out, n) == input, "copy");

  timeCub("scan", n, [&](void* s, size_t& b) { return cub::DeviceScan::ExclusiveSum(s, b, in, out, n); });
  u32 sum = 0, fingerprint = 0;
  std::vector<u32> result = download(out, n);
  for (int i = 0; i < n; sum += input[i++]) require(result[i] == sum, "scan");

  timeCub("reduce", n, [&](void* s, size_t& b) { return cub::DeviceReduce::Sum(s, b, in, out, n); });
  require(download(out, 1)[0] == sum, "sum");

  timeCub("sort", n, [&](void* s, size_t& b) {
    return cub::DeviceRadixSort::SortKeys(s, b, (const int*)in, (int*)out, n);
  });
  result = download(out, n);
  for (int i = 0; i < n; i++) fingerprint += mix(input[i]) - mix(result[i]);
  require(fingerprint == 0 && std::is_sorted((int*)result.data(), (int*)result.data() + n), "sort");

  for (bool skewed : {false, true}) {
    generate<<<n / 1024, 256>>>(in, skewed);
    timeCub(skewed ? "histogram-skewed" : "histogram-uniform", n, [&](void* s, size_t& b) {
      return cub::DeviceHistogram::HistogramEven(s, b, (const unsigned char*)in, out, 257, 0, 256, n);
    });
    std::vector<u32> counts(256);
    for (u32 w : download(in, n / 4))
      for (int shift = 0; shift < 32; shift += 8) counts[w >> shift & 255]++;
    require(download(out, 256) == counts, "histogram");
  }
  ok(cudaFree(in));
  ok(cudaFree(out));
}

// Runs of 1 to 31 equal keys.
__global__ void generateRuns(int* keys) {
  u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  keys[i] = (i >> 4) + ((i & 15) > (mix(i >> 4) & 15));
}

struct IsPositive {
  __host__ __device__ bool operator()(int x) const { return x > 0; }
};

struct Plus {
  __host__ __device__ u32 operator()(u32 a, u32 b) const { return a + b; }
};

// Each has two arrays of n words, or one of n longs.
static void pairs(int n) {
  u32 *in, *out, *count;
  for (u32** buffer : {&in, &out}) ok(cudaMalloc(buffer, n * 8ul));
  ok(cudaMalloc(&count, 4));
  generate<<<n / 128, 256>>>(in, false);
  std::vector<u32> input = download(in, 2ul * n);

  timeCub("sort-longs", n, [&](void* s, size_t& b) {
    return cub::DeviceRadixSort::SortKeys(s, b, (const long long*)in, (long long*)out, n);
  });
  std::vector<u32> result = download(out, 2ul * n);
  require(std::is_sorted((long long*)result.data(), (long long*)result.data() + n), "sort of longs");

  timeCub("sort-pairs", n, [&](void* s, size_t& b) {
    return cub::DeviceRadixSort::SortPairs(s, b, (const int*)in, (int*)out, in + n, out + n, n);
  });
  result = download(out, 2ul * n);
  u32 fingerprint = 0;
  for (int i = 0; i < n; i++) fingerprint += mix(input[i]) * input[n + i] - mix(result[i]) * result[n + i];
  require(fingerprint == 0 && std::is_sorted((int*)result.data(), (int*)result.data() + n), "sort of pairs");

  timeCub("select", n, [&](void* s, size_t& b) {
    return cub::DeviceSelect::If(s, b, (const int*)in, (int*)out, count, n, IsPositive{});
  });
  require(download(count, 1)[0] == std::count_if(input.begin(), input.begin() + n, IsPositive{}), "select");

  generateRuns<<<n / 256, 256>>>((int*)in);
  timeCub("by-key", n, [&](void* s, size_t& b) {
    return cub::DeviceReduce::ReduceByKey(s, b, in, out, in + n, out + n, count, Plus{}, n);
  });
  u32 difference = 0;
  for (u32 total : download(out + n, download(count, 1)[0])) difference += total;
  for (int i = 0; i < n; i++) difference -= input[n + i];
  require(difference == 0, "reduce by key");
  for (u32* buffer : {in, out, count}) ok(cudaFree(buffer));
}

__host__ __device__ int within(int i, int size) { return i < 0 ? 0 : i >= size ? size - 1 : i; }

__device__ uint2 split(u32 pixel) { return {pixel & 0xFF00FF, pixel >> 8 & 0xFF00FF}; }

template <int R> constexpr u32 AREA = (2 * R + 1) * (2 * R + 1);

template <int R> __device__ u32 divide(u32 sum) {
  constexpr u32 reciprocal = ((1 << 24) + AREA<R> - 1) / AREA<R>, excess = reciprocal * AREA<R> - (1 << 24);
  return excess <= (1 << 16) / AREA<R> ? sum * reciprocal >> 24 : sum / AREA<R>;
}

template <int R> __device__ u32 quotients(u32 r, u32 g, u32 b, u32 a) {
  return divide<R>(r) | divide<R>(g) << 8 | divide<R>(b) << 16 | divide<R>(a) << 24;
}

template <int ROWS>
__device__ void fetch(const u32* __restrict__ in, int width, int height, int x, int top, u32 (&into)[ROWS]) {
  if (top >= 0 && top + ROWS <= height) {
#pragma unroll
    for (int row = 0; row < ROWS; row++) into[row] = in[top * width + x + row * width];
  } else {
#pragma unroll
    for (int row = 0; row < ROWS; row++) into[row] = in[within(top + row, height) * width + x];
  }
}

// Running sums down the columns into shared memory, then along the rows, in one launch. With VECTORS,
// the sums are stored in pairs and each thread writes its own part of a row.
template <int R, int THREADS, int ROWS, bool AHEAD, bool VECTORS>
__global__ __launch_bounds__(THREADS) void sliding(const u32* __restrict__ in, u32* __restrict__ out,
                                                   int width, int height, int bands) {
  constexpr int STRIP = (THREADS - 2 * R) / ROWS * ROWS, PITCH = THREADS + 1;
  __shared__ uint2 pairs[ROWS * PITCH];
  u32 *evens = (u32*)pairs, *odds = evens + ROWS * PITCH;
  constexpr int WHOLE = 2 * R >= 5 * ROWS && THREADS <= 576 ? 2 * R / ROWS : 0;
  __shared__ uint4 parts[WHOLE ? THREADS : 1];
  int t = threadIdx.x, left = blockIdx.x * STRIP, first = blockIdx.y * bands * ROWS;
  int end = min(first + bands * ROWS, height), x = within(left + t - R, width);
  uint2 column = {0, 0};
  auto sumColumn = [&](auto rowOf) {
#pragma unroll
    for (int dy = -R; dy < R; dy++) {
      uint2 p = split(in[rowOf(first + dy) * width + x]);
      column.x += p.x, column.y += p.y;
    }
  };
  if (first >= R && first + R <= height) sumColumn([](int y) { return y; });
  else sumColumn([&](int y) { return within(y, height); });
  u32 entering[ROWS], leaving[ROWS];
  auto fetchBand = [&](int top) {
    fetch(in, width, height, x, top + R, entering);
    fetch(in, width, height, x, top - R, leaving);
  };
  if (AHEAD) fetchBand(first);
  for (int top = first; top < end; top += ROWS) {
    if (!AHEAD) fetchBand(top);
#pragma unroll
    for (int row = 0; row < ROWS; row++) {
      uint2 p = split(entering[row]);
      column.x += p.x, column.y += p.y;
      if (VECTORS) pairs[row * PITCH + t] = column;
      else evens[row * PITCH + t] = column.x, odds[row * PITCH + t] = column.y;
      p = split(leaving[row]);
      column.x -= p.x, column.y -= p.y;
    }
    if (AHEAD && top + ROWS < end) fetchBand(top + ROWS);
    __syncthreads();
    int start = (t & (ROWS - 1)) * PITCH + (t & -ROWS);
    constexpr u32 HALF = AREA<R> / 2;
    u32 means[ROWS] = {}, e = 0, o = 0, b = 0, a = 0;
    auto load = [&](int i) { return VECTORS ? pairs[start + i] : uint2{evens[start + i], odds[start + i]}; };
    auto add = [&](uint2 words, u32 sign) {
      e += sign * words.x, o += sign * words.y, b += sign * (words.x >> 16), a += sign * (words.y >> 16);
    };
    auto addAll = [&](int from, int to) {
      constexpr int GROUP = 257 / (2 * R + 1);
      uint2 words = {0, 0};
#pragma unroll
      for (int i = from; i < to; i++) {
        words.x += load(i).x, words.y += load(i).y;
        if (i + 1 == to || (i + 1 - from) % GROUP == 0) add(words, 1), words = {0, 0};
      }
    };
    if (WHOLE) {
      addAll(0, ROWS);
      parts[t] = {e, o, b, a};
      __syncthreads();
    }
    if (t < STRIP) {
      e += HALF * 0x10001, o += HALF * 0x10001, b += HALF, a += HALF;
#pragma unroll
      for (int part = 1; part < WHOLE; part++) {
        uint4 sums = parts[t + part * ROWS];
        e += sums.x, o += sums.y, b += sums.z, a += sums.w;
      }
      addAll(WHOLE * ROWS, 2 * R);
#pragma unroll
      for (int i = 2 * R; i < 2 * R + ROWS; i++) {
        add(load(i), 1);
        u32 blue = AREA<R> <= 256 ? e >> 16 : b, alpha = AREA<R> <= 256 ? o >> 16 : a;
        means[i - 2 * R] = quotients<R>(e - (blue << 16), o - (alpha << 16), blue, alpha);
        add(load(i - 2 * R), ~0u);
      }
    }
    if (int y = top + (t & (ROWS - 1)), from = left + (t & -ROWS); VECTORS && t < STRIP && y < height) {
#pragma unroll
      for (int i = 0; i < ROWS; i += 4)
        if (from + i < width) *(uint4*)&out[y * width + from + i] = {means[i], means[i + 1], means[i + 2], means[i + 3]};
    }
    __syncthreads();
    if (VECTORS) continue;
#pragma unroll
    for (int i = 0; i < ROWS; i++) evens[start + i] = means[i];
    __syncthreads();
    if (t < STRIP && left + t < width) {
#pragma unroll
      for (int row = 0; row < ROWS; row++)
        if (top + row < height) out[(top + row) * width + left + t] = evens[row * PITCH + t];
    }
  }
}

// The textbook form, for small boxes: a tile and its halo in shared memory, summed tap by tap.
template <int R>
__global__ __launch_bounds__(256) void halo(const u32* __restrict__ in, u32* __restrict__ out,
                                            int width, int height) {
  constexpr int W = 64, H = 32;
  __shared__ u32 tile[H + 2 * R][W + 2 * R];
  int left = blockIdx.x * W, top = blockIdx.y * H, t = threadIdx.x;
#pragma unroll
  for (int i = t; i < (H + 2 * R) * (W + 2 * R); i += 256) {
    int y = i / (W + 2 * R), x = i % (W + 2 * R);
    tile[y][x] = in[within(top + y - R, height) * width + within(left + x - R, width)];
  }
  __syncthreads();
  int x = t % W, first = t / W * 8;
  uint2 rows[8 + 2 * R] = {}, sum = {AREA<R> / 2 * 0x10001, AREA<R> / 2 * 0x10001};
#pragma unroll
  for (int y = 0; y < 8 + 2 * R; y++) {
#pragma unroll
    for (int dx = 0; dx <= 2 * R; dx++) {
      uint2 p = split(tile[first + y][x + dx]);
      rows[y].x += p.x, rows[y].y += p.y;
    }
    sum.x += rows[y].x, sum.y += rows[y].y;
    if (y < 2 * R) continue;
    int row = top + first + y - 2 * R;
    if (row < height && left + x < width)
      out[row * width + left + x] = quotients<R>(sum.x & 0xFFFF, sum.y & 0xFFFF, sum.x >> 16, sum.y >> 16);
    sum.x -= rows[y - 2 * R].x, sum.y -= rows[y - 2 * R].y;
  }
}

static std::vector<u32> blurOnHost(const std::vector<u32>& in, int r) {
  std::vector<u32> out(in.size());
  std::vector<int> columns(SIDE);
  int area = (2 * r + 1) * (2 * r + 1);
  for (int shift = 0; shift < 32; shift += 8) {
    auto addRow = [&](int y, int sign) {
      for (int x = 0; x < SIDE; x++) columns[x] += sign * (in[within(y, SIDE) * SIDE + x] >> shift & 255);
    };
    std::fill(columns.begin(), columns.end(), 0);
    for (int y = -r; y < r; y++) addRow(y, 1);
    for (int y = 0; y < SIDE; addRow(y++ - r, -1)) {
      addRow(y + r, 1);
      int sum = 0;
      for (int x = -r; x < r; x++) sum += columns[within(x, SIDE)];
      for (int x = 0; x < SIDE; sum -= columns[within(x++ - r, SIDE)]) {
        sum += columns[within(x + r, SIDE)];
        out[y * SIDE + x] |= u32((sum + area / 2) / area) << shift;
      }
    }
  }
  return out;
}

__global__ void compare(const u32* a, const u32* b, u32* wrong) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (a[i] != b[i]) atomicAdd(wrong, 1);
}

// Times every candidate for one radius, and reports the fastest.
template <int R> struct Blur {
  u32 *in, *out, *expected, *wrong;
  float best = 1e9;

  template <class Launch> void attempt(Launch launch) {
    ok(cudaMemset(out, 0, SIDE * SIDE * 4));
    best = std::min(best, median([&] { for (int i = 0; i < BLUR_BATCH; i++) launch(); }) / BLUR_BATCH);
    ok(cudaMemset(wrong, 0, 4));
    compare<<<SIDE * SIDE / 256, 256>>>(out, expected, wrong);
    require(download(wrong, 1)[0] == 0, "blur");
  }

  template <int THREADS, int ROWS> void attemptSliding() {
    constexpr int STRIP = (THREADS - 2 * R) / ROWS * ROWS;
    for (int bands : {1, 2, 3, 4, 6, 8}) {
      dim3 grid((SIDE + STRIP - 1) / STRIP, (SIDE + ROWS * bands - 1) / (ROWS * bands));
      for (auto kernel : {sliding<R, THREADS, ROWS, false, false>, sliding<R, THREADS, ROWS, true, false>,
                          sliding<R, THREADS, ROWS, false, true>, sliding<R, THREADS, ROWS, true, true>})
        attempt([&] { kernel<<<grid, THREADS>>>(in, out, SIDE, SIDE, bands); });
    }
  }

  void report() {
    ok(cudaMemcpy(expected, blurOnHost(download(in, SIDE * SIDE), R).data(), SIDE * SIDE * 4, cudaMemcpyHostToDevice));
    attemptSliding<128, 8>(), attemptSliding<128, 16>(), attemptSliding<320, 8>();
    attemptSliding<320, 16>(), attemptSliding<576, 8>(), attemptSliding<160, 8>();
    attemptSliding<128, 4>(), attemptSliding<704, 8>();
    if constexpr (R <= 4) attempt([&] { halo<R><<<dim3(SIDE / 64, SIDE / 32), 256>>>(in, out, SIDE, SIDE); });
    printf("blur-%d %d %.6f 0\n", R, SIDE * SIDE, best);
  }
};

template <int... R> void blurs() {
  u32 *in, *out, *expected, *wrong;
  for (u32** buffer : {&in, &out, &expected, &wrong}) ok(cudaMalloc(buffer, SIDE * SIDE * 4));
  generate<<<SIDE * SIDE / 256, 256>>>(in, false);
  (Blur<R>{in, out, expected, wrong}.report(), ...);
}

int main(int count, char** arguments) {
  for (int i = 1; i < count; i++) primitives(1 << atoi(arguments[i])), pairs(1 << atoi(arguments[i]));
  blurs<1, 2, 4, 8, 16, 32>();
  // A CUDA context keeps a data-centre GPU at full clock speed, and a Vulkan device does not.
  // This one stays until standard input ends, so that both sides are timed at the same clock.
  puts("done");
  fflush(stdout);
  while (getchar() != EOF) {}
}
