kernel void blur(global const uint *source, global uint *target) {
  int n = get_global_size(0);
  int x = get_global_id(0), y = get_global_id(1);
  uint sum = 0;
  for (int dy = -2; dy <= 2; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      sum += source[clamp(y + dy, 0, n - 1) * n + clamp(x + dx, 0, n - 1)];
    }
  }
  target[y * n + x] = sum / 25;
}
