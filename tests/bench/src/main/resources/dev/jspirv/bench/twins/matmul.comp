#version 450
const int TILE = 16;
layout(local_size_x = TILE, local_size_y = TILE) in;
layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(push_constant) uniform Arguments { int n; };
shared float tileA[TILE][TILE];
shared float tileB[TILE][TILE];

void main() {
  int x = int(gl_LocalInvocationID.x), y = int(gl_LocalInvocationID.y);
  int column = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
  precise float sum = 0.0;
  for (int base = 0; base < n; base += TILE) {
    tileA[y][x] = a[row * n + base + x];
    tileB[y][x] = b[(base + y) * n + column];
    barrier();
    for (int k = 0; k < TILE; k++) sum += tileA[y][k] * tileB[k][x];
    barrier();
  }
  c[row * n + column] = sum;
}
