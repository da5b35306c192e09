#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Keys { uint keys[]; };
layout(binding = 1) buffer Bins { uint bins[]; };
shared uint counts[256];

void main() {
  uint lid = gl_LocalInvocationID.x;
  counts[lid] = 0;
  barrier();
  atomicAdd(counts[keys[gl_GlobalInvocationID.x] * 2654435761u >> 24], 1);
  barrier();
  atomicAdd(bins[lid], counts[lid]);
}
