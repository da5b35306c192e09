#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 256) in;

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, buffer_reference_align = 16) readonly restrict buffer Node {
  int value;
  Node next;
};
layout(binding = 0) readonly restrict buffer Heads { Node heads[]; };
layout(binding = 1) writeonly restrict buffer Sums { int sums[]; };

void main() {
  int sum = 0;
  for (Node node = heads[gl_GlobalInvocationID.x]; uint64_t(node) != 0; node = node.next) {
    sum += node.value;
  }
  sums[gl_GlobalInvocationID.x] = sum;
}
