package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Subgroup;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Dispatch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Kernels whose parameters are arrays of arrays, or of objects. */
class HostObjectsTest {
  @Kernel(x = 2)
  static void sumsRows(Invocation at, int[][] rows, int bias, long[][][] sums) {
    int y = at.globalId().x();
    for (int cell : rows[y]) sums[y][0][0] += cell + bias;
  }

  static class Body {
    float mass = 2;
    long age;
  }

  @Kernel(x = 2)
  static void ages(Invocation at, Body[] bodies) {
    Body body = bodies[at.globalId().x()];
    body.age += (long) body.mass;
  }

  record Csr(String name, int[] starts, int[] columns, float[] values) {}

  static final class Tensor {
    final float[] data = new float[2];
    int rows;
  }

  enum Sign {
    PLUS,
    MINUS
  }

  record Scale(Sign sign, float by) {}

  sealed interface Term {}

  record Constant(float value) implements Term {}

  record Entry(int column) implements Term {}

  @Kernel(x = 2)
  static void multiplies(
      Invocation at,
      Scale scale,
      Csr matrix,
      Sign sign,
      float[] x,
      Term bias,
      Tensor y,
      Term[] terms,
      Sign[] signs) {
    int row = at.globalId().x();
    float sum = bias instanceof Constant(float value) ? value : x[((Entry) bias).column()];
    // With a subgroup's call in a loop, the JVM runs copies of all these classes and objects.
    for (int pass = 0; pass < 2; pass++) sum += Subgroup.any(row > 9) ? 1 : 0;
    for (int k = matrix.starts()[row]; k < matrix.starts()[row + 1]; k++) {
      sum += matrix.values()[k] * x[matrix.columns()[k]];
    }
    y.data[row] = sign == scale.sign() ? sum * scale.by() : sum;
    if (row == 0) y.rows = matrix.starts().length - 1;
    terms[row] = row == 0 ? new Constant(sum) : bias;
    signs[row] = signs[row] == null ? sign : null;
  }

  private static Object[] product() {
    return new Object[] {
      new Scale(Sign.MINUS, 2),
      new Csr("m", new int[] {0, 2, 3}, new int[] {0, 2, 1}, new float[] {1, 2, 3}),
      Sign.MINUS,
      new float[] {10, 20, 30},
      new Entry(1),
      new Tensor(),
      new Term[2],
      new Sign[] {null, Sign.PLUS}
    };
  }

  @Test
  void objectsEnumsAndSealedTypesAreParameters() {
    Object[] expected = product();
    JvmKernel.of(HostObjectsTest.class, "multiplies").groups(1).run(expected);
    assertThat(((Tensor) expected[5]).data).containsExactly(180, 160);
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      for (KernelCompiler compiler : List.of(Twice.PLAIN, Twice.CHECKED)) {
        Object[] actual = product();
        device.program(compiler.compile(HostObjectsTest.class, "multiplies")).groups(1).run(actual);
        assertThat(actual).usingRecursiveComparison().isEqualTo(expected);
      }
    }
  }

  @Test
  void anObjectOfAnotherParametersClassIsRefused() {
    Dispatch multiplies = dispatch(Twice.CHECKER, "multiplies");
    Object[] swapped = product();
    swapped[1] = new Tensor();
    assertThatThrownBy(() -> multiplies.run(swapped))
        .hasMessageEndingWith("matrix is a " + Csr.class.getName() + ", but got a Tensor");
    Object[] mixed = product();
    mixed[6] = new Tensor[] {new Tensor()};
    assertThatThrownBy(() -> multiplies.run(mixed))
        .hasMessage("terms holds objects of " + Term.class.getName() + ", but got a Tensor");
  }

  private static Dispatch dispatch(Device device, String kernel) {
    return device
        .program(Twice.valid(Twice.PLAIN.compile(HostObjectsTest.class, kernel)))
        .groups(1);
  }

  @Test
  void rowsAndFieldsComeBackInPlace() {
    for (Device device : List.of(Twice.CHECKER, Twice.driver())) {
      long[] first = {100};
      long[][][] sums = {{first}, {{200}}};
      dispatch(device, "sumsRows").run(new int[][] {{1, 2, 3}, {}}, 10, sums);
      assertThat(List.of(first[0], sums[1][0][0])).containsExactly(136L, 200L);

      Body[] bodies = {new Body(), new Body()};
      bodies[1].mass = 5;
      dispatch(device, "ages").run((Object[]) bodies);
      assertThat(bodies).extracting(body -> body.age).containsExactly(2L, 5L);
    }
  }

  @Test
  void whatTheKernelWasNotCompiledForIsRefused() {
    assertThatThrownBy(
            () ->
                dispatch(Twice.CHECKER, "ages")
                    .run((Object[]) new Body[] {new Body(), new Body() {}}))
        .hasMessageContaining(
            "cannot take an object of class dev.jspirv.frontend.HostObjectsTest$1");
    assertThatThrownBy(
            () -> dispatch(Twice.CHECKER, "sumsRows").run(new int[2][], 0, new long[2][1][1]))
        .hasMessageContaining("cannot take null in rows[]");
    assertThatThrownBy(
            () ->
                Twice.CHECKER
                    .sequence()
                    .dispatch(dispatch(Twice.CHECKER, "ages").args((Object[]) new Body[0])))
        .hasMessageContaining("a sequence cannot hold");
  }

  @Test
  void theTableIsThatOfTheManual() throws IOException {
    List<String> strings =
        Twice.PLAIN.compile(HostObjectsTest.class, "ages").module().instructions().stream()
            .filter(at -> at.op() == Op.String)
            .map(at -> at.operandString(0).replace(getClass().getName() + "$", ""))
            .filter(text -> text.startsWith("jspirv.objects/1|class"))
            .toList();
    assertThat(strings).hasSize(1);
    assertThat(Files.readAllLines(Prerequisites.projectRoot().resolve("docs/abi.md")))
        .containsAll(strings);
  }
}
