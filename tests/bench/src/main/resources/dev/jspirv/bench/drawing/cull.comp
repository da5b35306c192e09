layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Cubes { Cube cubes[]; };
layout(binding = 1) writeonly buffer Visible { Cube visible[]; };
layout(binding = 2) buffer Counts { uint indices; uint instances; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= cubes.length()) return;
  vec4 clip = camera * vec4(cubes[i].centre, 1);
  if (max(abs(clip.x), abs(clip.y)) < clip.w + 8 * radius) visible[atomicAdd(instances, 1)] = cubes[i];
}
