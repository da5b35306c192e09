#version 450
layout(push_constant) uniform Push { vec3 eye; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

float scene(vec3 p) {
  vec3 q = vec3(fract(p.x) - 0.5, p.y, fract(p.z) - 0.5);
  float ball = length(q - vec3(0, 0.3, 0)) - 0.2;
  float box = length(max(abs(q) - 0.18, 0)) - 0.02;
  float h = clamp(0.5 + 5 * (box - ball), 0, 1);
  return min(mix(box, ball, h) - 0.1 * h * (1 - h), p.y + 0.2);
}

void main() {
  vec3 ray = normalize(vec3((uv.x - 0.5) * 1.78, 0.2 - uv.y, 1));
  float travelled = 0;
  for (int i = 0; i < 96; i++) {
    float room = scene(eye + ray * travelled);
    if (room < 0.001 * travelled || travelled > 20) break;
    travelled += room;
  }
  vec3 p = eye + ray * travelled;
  float here = scene(p);
  vec3 normal = normalize(vec3(scene(p + vec3(0.002, 0, 0)), scene(p + vec3(0, 0.002, 0)), scene(p + vec3(0, 0, 0.002))) - here);
  vec3 sun = vec3(0.48, 0.64, -0.6);
  float shade = 1;
  for (int i = 1; i <= 12; i++) shade = min(shade, 8 * scene(p + sun * (0.05 * i)) / (0.05 * i));
  float light = 0.15 + max(dot(normal, sun), 0) * clamp(shade, 0, 1);
  result = vec4(mix(vec3(0.6, 0.7, 0.9), vec3(1, 0.8, 0.6) * light, exp(-0.02 * travelled * travelled)), 1);
}
