layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 centre;
layout(location = 2) in uint firstColour;
layout(location = 3) in vec3 drift;
layout(location = 4) in uint lastColour;
layout(location = 0) out vec3 at;
layout(location = 1) flat out vec3 colour;
layout(location = 2) flat out vec3 light;

vec3 rotate(vec3 v, vec4 q) { return v + 2 * cross(q.xyz, cross(q.xyz, v) + v * q.w); }

void main() {
  vec4 turn = normalize(vec4(drift * 12, 1));
  vec4 back = vec4(-turn.xyz, turn.w);
  vec3 mirror = step(0, rotate(eye - centre, back)) * 2 - 1;
  gl_Position = camera * vec4(centre + rotate(corner * mirror, turn) * radius, 1);
  vec3 lit = rotate(vec3(-0.45, 0.8, 0.4), back) * mirror * 0.5 + 0.55;
  at = corner;
  colour = mix(fromArgb(firstColour), fromArgb(lastColour), smoothstep(-GAP, GAP, centre.x));
  light = lit * lit + 0.2;
}
