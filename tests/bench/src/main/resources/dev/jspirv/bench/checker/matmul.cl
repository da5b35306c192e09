kernel void matmul(global const uint *m, global uint *square) {
  local uint left[16][16];
  local uint right[16][16];
  uint n = get_global_size(0);
  uint x = get_local_id(0), y = get_local_id(1);
  uint column = get_global_id(0), row = get_global_id(1);
  uint sum = 0;
  for (uint tile = 0; tile < n; tile += 16) {
    left[y][x] = m[row * n + tile + x];
    right[y][x] = m[(tile + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  square[row * n + column] = sum;
}
