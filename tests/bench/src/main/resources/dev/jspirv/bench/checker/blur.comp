#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Source { uint source[]; };
layout(binding = 1) buffer Target { uint target[]; };

void main() {
  int n = int(gl_NumWorkGroups.x * 16);
  int x = int(gl_GlobalInvocationID.x), y = int(gl_GlobalInvocationID.y);
  uint sum = 0;
  for (int dy = -2; dy <= 2; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      sum += source[clamp(y + dy, 0, n - 1) * n + clamp(x + dx, 0, n - 1)];
    }
  }
  target[y * n + x] = sum / 25;
}
