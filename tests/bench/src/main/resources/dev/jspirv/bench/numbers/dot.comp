#version 450
#extension GL_EXT_integer_dot_product : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Vectors { ivec4 vectors[]; };
layout(binding = 1) readonly buffer Keys { ivec4 keys[]; };
layout(binding = 2) writeonly buffer Best { int best[]; };
layout(push_constant) uniform Parameters { int count; };

int addDots(ivec4 a, ivec4 b, int sum) {
  return sum + dotPacked4x8EXT(a.x, b.x) + dotPacked4x8EXT(a.y, b.y)
      + dotPacked4x8EXT(a.z, b.z) + dotPacked4x8EXT(a.w, b.w);
}

void main() {
  uint i = gl_GlobalInvocationID.x;
  ivec4 a = vectors[4 * i], b = vectors[4 * i + 1], c = vectors[4 * i + 2], d = vectors[4 * i + 3];
  int most = -2147483647 - 1;
  for (int key = 0; key < 4 * count; key += 4) {
    int sum = addDots(b, keys[key + 1], addDots(a, keys[key], 0));
    most = max(most, addDots(d, keys[key + 3], addDots(c, keys[key + 2], sum)));
  }
  best[i] = most;
}
