#version 450
layout(local_size_x = 32, local_size_y = 8) in;
layout(binding = 0) readonly buffer Before { float before[]; };
layout(binding = 1) writeonly buffer After { float after[]; };
layout(push_constant) uniform Arguments { int width; int height; };

void main() {
  int x = int(gl_GlobalInvocationID.x), y = int(gl_GlobalInvocationID.y);
  if (x >= width || y >= height) return;
  float left = before[y * width + max(x - 1, 0)];
  float right = before[y * width + min(x + 1, width - 1)];
  float up = before[max(y - 1, 0) * width + x];
  float down = before[min(y + 1, height - 1) * width + x];
  precise float heat = 0.6 * before[y * width + x] + 0.1 * (left + right + up + down);
  after[y * width + x] = heat;
}
