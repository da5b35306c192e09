#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Matrix { uvec4 matrix[]; };
layout(binding = 1) readonly buffer X { vec4 x[]; };
layout(binding = 2) writeonly buffer Y { float y[]; };
layout(push_constant) uniform Parameters { uint columns; };

void main() {
  uint row = gl_WorkGroupID.x * gl_NumSubgroups + gl_SubgroupID;
  uint vectors = columns / 8;
  float sum = 0;
  for (uint i = gl_SubgroupInvocationID; i < vectors; i += gl_SubgroupSize) {
    uvec4 halves = matrix[row * vectors + i];
    sum += dot(vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y)), x[2 * i]);
    sum += dot(vec4(unpackHalf2x16(halves.z), unpackHalf2x16(halves.w)), x[2 * i + 1]);
  }
  sum = subgroupAdd(sum);
  if (gl_SubgroupInvocationID == 0) y[row] = sum;
}
