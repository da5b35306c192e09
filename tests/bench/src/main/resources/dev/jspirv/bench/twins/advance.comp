#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 256) in;

layout(buffer_reference, std430, buffer_reference_align = 16) buffer Vector { ivec4 value; };
layout(push_constant) uniform Given { int64_t address; int64_t length; };

void main() {
  int64_t i = int64_t(gl_GlobalInvocationID.x);
  if (i >= length) return;
  Vector vector = Vector(uint64_t(address + 16 * i));
  vector.value += ivec4(int(i), int(i >> 20), 1, 2);
}
