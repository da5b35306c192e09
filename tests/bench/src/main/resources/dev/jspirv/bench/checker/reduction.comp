#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Values { uint values[]; };
layout(binding = 1) buffer Sums { uint sums[]; };
shared uint part[256];

void main() {
  uint lid = gl_LocalInvocationID.x;
  part[lid] = values[gl_GlobalInvocationID.x];
  barrier();
  for (uint s = 128; s > 0; s >>= 1) {
    if (lid < s) part[lid] += part[lid + s];
    barrier();
  }
  if (lid == 0) sums[gl_WorkGroupID.x] = part[0];
}
