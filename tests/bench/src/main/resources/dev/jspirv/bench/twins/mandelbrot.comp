#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) writeonly buffer Counts { int counts[]; };
layout(push_constant) uniform Arguments { int width; float step; int limit; };

void main() {
  int column = int(gl_GlobalInvocationID.x), row = int(gl_GlobalInvocationID.y);
  precise float real = column * step - 2.0, imaginary = row * step - 1.5;
  precise float x = 0.0, y = 0.0;
  int count = 0;
  while (count < limit) {
    precise float squared = x * x + y * y;
    if (squared > 4.0) break;
    float nextX = x * x - y * y + real;
    y = 2.0 * x * y + imaginary;
    x = nextX;
    count++;
  }
  counts[row * width + column] = count;
}
