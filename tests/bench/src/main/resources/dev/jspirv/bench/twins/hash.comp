#version 450
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Keys { uint keys[]; };
layout(binding = 1) writeonly buffer Buckets { uint buckets[]; };
layout(push_constant) uniform Arguments { int rounds; int n; };

uint rotateLeft(uint bits, int distance) {
  return bits << distance | bits >> (32 - distance);
}

void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i >= n) return;
  uint key = keys[i], hash = 0u;
  for (int round = 0; round < rounds; round++) {
    hash ^= rotateLeft((key + round) * 0xcc9e2d51u, 15) * 0x1b873593u;
    hash = rotateLeft(hash, 13) * 5u + 0xe6546b64u;
  }
  hash = (hash ^ hash >> 16) * 0x85ebca6bu;
  hash = (hash ^ hash >> 13) * 0xc2b2ae35u;
  buckets[i] = (hash ^ hash >> 16) % 1000003u;
}
