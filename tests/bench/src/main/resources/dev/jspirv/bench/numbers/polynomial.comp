#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer X { float xs[]; };
layout(binding = 1) writeonly buffer Y { float y[]; };

void main() {
  float x = xs[gl_GlobalInvocationID.x];
  float sum = 1;
  [[unroll]] for (int term = 0; term < 256; term += 4) {
    sum = fma(fma(sum, x, 0.3), x, -0.7);
    sum = fma(fma(sum, x, 0.9), x, -0.1);
  }
  y[gl_GlobalInvocationID.x] = sum;
}
