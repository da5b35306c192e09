package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.kernel.Length;
import dev.jspirv.kernel.Uniform;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Arguments that fit a kernel's memory, but that its code would take for something else. */
class MistakenArgumentsTest {
  private static final Device CHECKER = Device.checker();

  sealed interface Token {}

  enum Sign implements Token {
    PLUS,
    MINUS
  }

  record Digit(int value) implements Token {}

  enum Colour {
    RED,
    GREEN
  }

  record Signed(Sign sign) {}

  record Coloured(Colour colour) {}

  record Block(@Length(2) int[] quants) {}

  @AfterAll
  static void close() {
    CHECKER.close();
  }

  private static Dispatch kernel(String name) {
    return CHECKER
        .program(new KernelCompiler().compile(MistakenArgumentsTest.class, name))
        .threads(1);
  }

  @Kernel
  static void signs(Sign one, Signed held, Sign[][] rows, int[] out) {
    out[0] = one == Sign.MINUS && held.sign() == one && rows[0][0] == one ? 1 : 2;
  }

  @Test
  void anEnumTakesOnlyItsOwnConstants() {
    Dispatch signs = kernel("signs");
    Signed held = new Signed(Sign.MINUS);
    Sign[][] rows = {{Sign.MINUS}};
    int[] out = {0};
    signs.run(Sign.MINUS, held, rows, out);
    assertThat(out).containsExactly(1);
    String cause =
        "takes constants of " + Sign.class.getName() + ", not of " + Colour.class.getName();
    assertThatThrownBy(() -> signs.run(Colour.GREEN, held, rows, out)).hasMessageContaining(cause);
    assertThatThrownBy(() -> signs.run(Sign.MINUS, new Coloured(Colour.GREEN), rows, out))
        .hasMessageContaining(cause);
    assertThatThrownBy(() -> signs.run(Sign.MINUS, held, new Colour[][] {{Colour.GREEN}}, out))
        .hasMessageContaining(cause);
    assertThatThrownBy(() -> signs.run(2, held, rows, out))
        .hasMessageContaining("none has the ordinal 2");
  }

  @Kernel
  static void replaces(Token[] tokens, Sign old, Token with) {
    for (int i = 0; i < tokens.length; i++) {
      if (tokens[i] == old) tokens[i] = with;
    }
  }

  @Test
  void aConstantThatSuitsTwoParametersMustBeNamed() {
    Dispatch replaces = kernel("replaces");
    Token[] tokens = {Sign.PLUS, new Digit(4), Sign.MINUS};
    assertThatThrownBy(() -> replaces.run(tokens, Sign.PLUS, Sign.MINUS))
        .hasMessageContaining("give one of them by name");
    replaces.arg("old", Sign.PLUS).run(tokens, Sign.MINUS);
    assertThat(tokens).containsExactly(Sign.MINUS, new Digit(4), Sign.MINUS);
  }

  @Kernel
  static void findsNulls(Digit[] digits, int[][][] planes, int[] out) {
    out[0] = digits[0] == null || planes[0][0] == null ? 1 : 2;
  }

  @Test
  void aNullIsRefusedThoughTheKernelOnlyTestsForIt() {
    Dispatch findsNulls = kernel("findsNulls");
    assertThatThrownBy(() -> findsNulls.run(new Digit[1], new int[1][1][1], new int[1]))
        .hasMessageContaining("digits[0] is Digit, but got null");
    assertThatThrownBy(
            () -> findsNulls.run(new Digit[] {new Digit(1)}, new int[1][1][], new int[1]))
        .hasMessageContaining("cannot take null in planes[][]");
  }

  static class Shape {
    int corners() {
      return 0;
    }
  }

  static final class Square extends Shape {
    @Override
    int corners() {
      return 4;
    }
  }

  @Kernel
  static void counts(Shape shape, int[] out) {
    out[0] = shape.corners();
  }

  @Test
  void aSubclassIsRefusedThoughTheKernelReadsNoField() {
    assertThatThrownBy(() -> kernel("counts").run(new Square(), new int[1]))
        .hasMessageContaining("cannot take an object of class " + Square.class.getName());
  }

  @Kernel
  static void first(LargeArray<Signed> all, int[] out) {
    out[0] = all.get(0).sign() == Sign.MINUS ? 1 : 2;
  }

  @Test
  void aLargeArrayTakesOnlyItsOwnEnum() {
    int[] out = {0};
    kernel("first").run(new Signed[] {new Signed(Sign.MINUS)}, out);
    assertThat(out).containsExactly(1);
    assertThatThrownBy(() -> kernel("first").run(new Coloured[] {new Coloured(Colour.GREEN)}, out))
        .hasMessageContaining("not of " + Colour.class.getName());
  }

  @Kernel
  static void adds(Block[] blocks, @Uniform Block more, int[] sums) {
    sums[0] = blocks[0].quants()[0];
    sums[1] = more.quants()[0];
  }

  @Test
  void anArrayInsideARecordCannotAlsoBeWritten() {
    Dispatch adds = kernel("adds");
    Block one = new Block(new int[] {1, 2});
    Block other = new Block(new int[] {3, 4});
    for (Block block : new Block[] {one, other}) {
      assertThatThrownBy(() -> adds.run(new Block[] {one}, other, block.quants()))
          .hasMessageContaining("is also the array `quants` in a record of");
    }
  }
}
