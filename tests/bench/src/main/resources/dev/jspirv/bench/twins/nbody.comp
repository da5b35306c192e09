#version 450
const int TILE = 256;
layout(local_size_x = TILE) in;
layout(binding = 0) readonly buffer Bodies { vec4 bodies[]; };
layout(binding = 1) writeonly buffer Pulls { vec4 pulls[]; };
layout(push_constant) uniform Arguments { int n; };
shared vec4 tile[TILE];

void main() {
  uint i = gl_GlobalInvocationID.x;
  vec3 position = bodies[i].xyz;
  precise vec3 pull = vec3(0.0);
  for (int base = 0; base < n; base += TILE) {
    tile[gl_LocalInvocationIndex] = bodies[base + gl_LocalInvocationIndex];
    barrier();
    for (int k = 0; k < TILE; k++) {
      vec4 other = tile[k];
      vec3 d = other.xyz - position;
      float inverse = inversesqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01);
      pull += d * (other.w * inverse * inverse * inverse);
    }
    barrier();
  }
  pulls[i] = vec4(pull, 0.0);
}
