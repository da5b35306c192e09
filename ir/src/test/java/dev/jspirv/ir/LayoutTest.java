package dev.jspirv.ir;

import static dev.jspirv.ir.Type.F32;
import static dev.jspirv.ir.Type.field;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final Type.Struct INNER =
      Type.struct("Inner", field("flag", Type.BOOL), field("pair", Type.vector(F32, 2)));
  private static final Type.Struct MIXED =
      Type.struct(
          "Mixed",
          field("a", F32),
          field("v", Type.vector(F32, 3)),
          field("b", F32),
          field("list", Type.array(F32, 2)),
          field("m", Type.matrix(F32, 2, 2)),
          field("inner", INNER),
          field("d", Type.F64));

  @Test
  void offsetsAndSizes() {
    assertThat(Layout.STD140.offsets(MIXED)).containsExactly(0, 16, 28, 32, 64, 96, 112);
    assertThat(Layout.STD430.offsets(MIXED)).containsExactly(0, 16, 28, 32, 40, 56, 72);
    assertThat(Layout.SCALAR.offsets(MIXED)).containsExactly(0, 4, 16, 20, 28, 44, 56);
    assertThat(
            Stream.of(Layout.STD140, Layout.STD430, Layout.SCALAR)
                .map(layout -> layout.size(MIXED)))
        .containsExactly(128, 80, 64);
    assertThat(Layout.STD430.offset(MIXED, "inner")).isEqualTo(56);
  }

  @Test
  void strides() {
    assertThat(Layout.STD430.arrayStride(Type.vector(F32, 3))).isEqualTo(16);
    assertThat(Layout.SCALAR.arrayStride(Type.vector(F32, 3))).isEqualTo(12);
    assertThat(Layout.STD140.arrayStride(Type.U8)).isEqualTo(16);
    assertThat(Layout.STD140.matrixStride(Type.matrix(Type.F64, 2, 3))).isEqualTo(32);
    assertThat(Layout.STD430.matrixStride(Type.matrix(Type.F16, 4, 2))).isEqualTo(4);
  }

  @Test
  void aRuntimeArrayCountsAsEmpty() {
    assertThat(
            Layout.STD430.size(
                Type.struct(
                    "Queue",
                    field("count", Type.U32),
                    field("items", Type.runtimeArray(Type.U64)))))
        .isEqualTo(8);
  }

  @Test
  void aStructNestedExponentiallyOftenIsVisitedOnce() {
    Type type = Type.U8;
    for (int i = 0; i < 30; i++) {
      type = Type.struct("Level" + i, field("left", type), field("right", type));
    }
    assertThat(Layout.STD430.size(type)).isEqualTo(1 << 30);
  }
}
