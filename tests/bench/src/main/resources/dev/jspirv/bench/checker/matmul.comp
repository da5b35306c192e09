#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) readonly buffer Factor { uint m[]; };
layout(binding = 1) buffer Square { uint square[]; };
shared uint left[16][16];
shared uint right[16][16];

void main() {
  uint n = gl_NumWorkGroups.x * 16;
  uint x = gl_LocalInvocationID.x, y = gl_LocalInvocationID.y;
  uint column = gl_GlobalInvocationID.x, row = gl_GlobalInvocationID.y;
  uint sum = 0;
  for (uint tile = 0; tile < n; tile += 16) {
    left[y][x] = m[row * n + tile + x];
    right[y][x] = m[(tile + y) * n + column];
    barrier();
    for (uint k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
    barrier();
  }
  square[row * n + column] = sum;
}
