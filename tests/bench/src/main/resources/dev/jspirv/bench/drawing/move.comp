layout(local_size_x = 256) in;
layout(binding = 0) buffer Cubes { Cube cubes[]; };

vec3 random(ivec3 at) {
  uint hash = uint(at.x * 0x2C1B3C6D + at.y * 0x297A2D39 + at.z * 0x1B873593 + 0x3C6EF372);
  hash = (hash ^ (hash >> 15)) * 0x5BD1E995u;
  return fromArgb(hash ^ (hash >> 13)) * 2 - 1;
}

vec3 curl(vec3 place) {
  ivec3 cell = ivec3(floor(place));
  vec3 within = fract(place);
  vec3 blend = smoothstep(0, 1, within);
  vec3 rate = within * (1 - within) * 6;
  vec3 sum = vec3(0);
  for (int corner = 0; corner < 8; corner++) {
    ivec3 offset = ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
    vec3 direction = vec3(offset) * 2 - 1;
    vec3 weight = (blend - 0.5) * direction + 0.5;
    sum += cross(rate * direction * weight.yxx * weight.zzy, random(cell + offset));
  }
  return sum;
}

vec3 home(int pixel, uint argb, float left) {
  float height = 0.03 * dot(fromArgb(argb), vec3(0.3, 0.6, 0.1));
  return vec3(left + (pixel % side + 0.5) / side, height, (pixel / side + 0.5) / side - 0.5);
}

void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i >= cubes.length()) return;
  Cube cube = cubes[i];
  vec3 start = home(i, cube.firstColour, -1 - GAP);
  vec3 goal = home(i, cube.lastColour, GAP);
  float late = 0.34 * (-GAP - start.x) + 0.025 * sin(9 * start.z) + 0.002 * random(ivec3(i, 0, 0)).x + 0.03;
  float progress = clamp((time - late) / 0.6, 0, 1);
  float aloft = 4 * progress * (1 - progress);
  vec3 way = mix(start, goal, smoothstep(0, 1, progress)) + vec3(0, 0.22 * aloft * aloft, 0);
  vec3 here = way + cube.drift;
  vec3 wind = curl(here * 2.5 + time) + curl(here * 8 - time) * 0.35;
  vec3 drift = aloft == 0 ? vec3(0) : cube.drift + wind * (2.2 * aloft * elapsed);
  drift *= exp(-12 * elapsed * (1 - aloft));
  cubes[i] = Cube(way + drift * aloft, cube.firstColour, drift, cube.lastColour);
}
