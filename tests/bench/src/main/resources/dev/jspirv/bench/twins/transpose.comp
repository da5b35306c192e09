#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(local_size_x = 32, local_size_y = 8) in;

layout(binding = 0) readonly restrict buffer From { int16_t from[]; };
layout(binding = 1) writeonly restrict buffer To { int16_t to[]; };
layout(push_constant) uniform Given { int side; };
shared int16_t tile[32 * 34];

void main() {
  int x = int(gl_LocalInvocationID.x), y = int(gl_LocalInvocationID.y);
  int left = 32 * int(gl_WorkGroupID.x), top = 32 * int(gl_WorkGroupID.y);
  for (int row = 0; row < 32; row += 8) tile[(y + row) * 34 + x] = from[(top + y + row) * side + left + x];
  barrier();
  for (int row = 0; row < 32; row += 8) to[(left + y + row) * side + top + x] = tile[x * 34 + y + row];
}
