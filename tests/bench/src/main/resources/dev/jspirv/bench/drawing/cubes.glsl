#version 450
layout(push_constant) uniform Push {
  mat4 camera;
  vec3 eye;
  float radius;
  int side;
  float time;
  float elapsed;
};

struct Cube { vec3 centre; uint firstColour; vec3 drift; uint lastColour; };

const float GAP = 0.12;

vec3 fromArgb(uint argb) { return unpackUnorm4x8(argb).zyx; }
