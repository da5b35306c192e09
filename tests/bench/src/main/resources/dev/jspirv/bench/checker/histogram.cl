kernel void histogram(global const uint *keys, global uint *bins) {
  local uint counts[256];
  uint lid = get_local_id(0);
  counts[lid] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&counts[keys[get_global_id(0)] * 2654435761u >> 24], 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&bins[lid], counts[lid]);
}
