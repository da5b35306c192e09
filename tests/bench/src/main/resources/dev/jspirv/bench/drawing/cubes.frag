#version 450
layout(location = 0) in vec3 at;
layout(location = 1) flat in vec3 colour;
layout(location = 2) flat in vec3 light;
layout(location = 0) out vec4 result;

void main() {
  vec3 nearness = smoothstep(0.6, 1, at);
  float lit = dot(nearness, light) / (nearness.x + nearness.y + nearness.z);
  result = vec4(colour * lit + vec3(0.03, 0.035, 0.07), 1);
}
