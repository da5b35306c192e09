#version 450
#pragma use_vulkan_memory_model
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x_id = 1) in;
layout(constant_id = 0) const uint SIZE = 16;
layout(binding = 0) readonly buffer A { uvec4 a[]; };
layout(binding = 1) readonly buffer B { uvec4 b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(push_constant) uniform Parameters { uint n; };

const uint SIDE = 4, FETCHED = 4;
const uint TILE = 2 * SIDE * SIZE, DEPTH = 2 * SIZE;
const uint LEFT_WIDTH = DEPTH / 8, RIGHT_WIDTH = TILE / 8;
shared uvec4 left[128 * 5];
shared uvec4 right[32 * 17];
uvec4 ofA[FETCHED], ofB[FETCHED];

void fetch(uint firstOfA, uint firstOfB) {
  [[unroll]] for (uint i = 0; i < FETCHED; i++) {
    uint v = gl_LocalInvocationIndex + i * gl_WorkGroupSize.x;
    ofA[i] = a[firstOfA / 8 + v / LEFT_WIDTH * (n / 8) + v % LEFT_WIDTH];
  }
  [[unroll]] for (uint i = 0; i < FETCHED; i++) {
    uint v = gl_LocalInvocationIndex + i * gl_WorkGroupSize.x;
    ofB[i] = b[firstOfB / 8 + v / RIGHT_WIDTH * (n / 8) + v % RIGHT_WIDTH];
  }
}

void main() {
  uint top = gl_WorkGroupID.y * TILE, start = gl_WorkGroupID.x * TILE;
  uint row = gl_SubgroupID / 2 * SIDE * SIZE, column = gl_SubgroupID % 2 * SIDE * SIZE;
  coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator> sums[SIDE * SIDE];
  [[unroll]] for (uint i = 0; i < SIDE * SIDE; i++) {
    sums[i] = coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator>(0);
  }
  fetch(top * n, start);
  for (uint k = 0; k < n; k += DEPTH) {
    barrier();
    [[unroll]] for (uint i = 0; i < FETCHED; i++) {
      uint v = gl_LocalInvocationIndex + i * gl_WorkGroupSize.x;
      left[v / LEFT_WIDTH * (LEFT_WIDTH + 1) + v % LEFT_WIDTH] = ofA[i];
      right[v / RIGHT_WIDTH * (RIGHT_WIDTH + 1) + v % RIGHT_WIDTH] = ofB[i];
    }
    barrier();
    // In GLSL the branch is the faster form, on NVIDIA.
    if (k + DEPTH < n) fetch(top * n + k + DEPTH, (k + DEPTH) * n + start);
    [[unroll]] for (uint step = 0; step < 2; step++) {
      coopmat<float16_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseA> lefts[SIDE];
      [[unroll]] for (uint i = 0; i < SIDE; i++) {
        coopMatLoad(lefts[i], left, (row + i * SIZE) * (LEFT_WIDTH + 1) + step * SIZE / 8,
            LEFT_WIDTH + 1, gl_CooperativeMatrixLayoutRowMajor);
      }
      [[unroll]] for (uint j = 0; j < SIDE; j++) {
        coopmat<float16_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseB> factor;
        coopMatLoad(factor, right, step * SIZE * (RIGHT_WIDTH + 1) + (column + j * SIZE) / 8,
            RIGHT_WIDTH + 1, gl_CooperativeMatrixLayoutRowMajor);
        [[unroll]] for (uint i = 0; i < SIDE; i++) {
          sums[i * SIDE + j] = coopMatMulAdd(lefts[i], factor, sums[i * SIDE + j]);
        }
      }
    }
  }
  [[unroll]] for (uint i = 0; i < SIDE * SIDE; i++) {
    coopMatStore(sums[i], c, (top + row + i / SIDE * SIZE) * n + start + column + i % SIDE * SIZE,
        n, gl_CooperativeMatrixLayoutRowMajor);
  }
}
