package dev.jspirv.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.frontend.internal.classes.ClassPathLoader;
import dev.jspirv.kernel.Atomics;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** The ways to name a kernel, the options, and when initialisers run. */
class KernelCompilerTest {
  private static final String RAN = "jspirv.test.initialiser";

  static final class Scale {
    @Kernel(x = 8)
    static void scale(Invocation at, int[] values, int factor) {
      int scaled = values[at.localIndex()] * factor;
      values[at.localIndex()] = scaled;
    }
  }

  private static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream file =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return file.readAllBytes();
    }
  }

  private static CompiledKernel fromBytes(byte[] classFile) {
    String name = KernelClasses.nameOf(classFile);
    try (KernelClasses classes = KernelClasses.inMemory(Map.of(name, classFile), List.of())) {
      return Twice.PLAIN.compile(classes.kernelsOf(name).getFirst());
    }
  }

  @Test
  void everyWayToNameAKernelGivesTheSameWords(@TempDir Path folder) throws IOException {
    int[] words = Twice.PLAIN.compile(Scale::scale).words();
    assertThat(Twice.PLAIN.compile(Scale.class).words()).isEqualTo(words);
    assertThat(Twice.PLAIN.compileAll(Scale.class).getFirst().words()).isEqualTo(words);
    Path file = folder.resolve(Scale.class.getName().replace('.', '/') + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, bytesOf(Scale.class));
    assertThat(KernelClasses.candidatesIn(folder)).containsExactly(Scale.class.getName());
    try (KernelClasses classes = KernelClasses.onPath(List.of(folder))) {
      KernelMethod method = classes.kernel(Scale.class.getName(), "scale");
      assertThat(Twice.PLAIN.compile(method).words()).isEqualTo(words);
      assertThat(method.load().getDeclaringClass()).isNotEqualTo(Scale.class);
    }
  }

  @Test
  void aWrongNameListsTheKernels() {
    assertThatThrownBy(() -> Twice.PLAIN.compile(Scale.class, "scael"))
        .hasMessageContaining("it has [scale]");
    assertThatThrownBy(() -> Twice.PLAIN.compile(KernelCompilerTest::fromBytes))
        .hasMessageContaining("mark it @Kernel");
    assertThatThrownBy(() -> Twice.PLAIN.compile((int[] v) -> v[0] = 1))
        .hasMessageContaining("not by a lambda");
  }

  @Test
  void aDamagedClassFileIsNamed() throws IOException {
    byte[] truncated = Arrays.copyOf(bytesOf(Scale.class), 200);
    try (KernelClasses classes = KernelClasses.inMemory(Map.of("Broken", truncated), List.of())) {
      assertThatThrownBy(() -> classes.kernelsOf("Broken"))
          .hasMessage("cannot read the class file of Broken: it is truncated or damaged");
      assertThatThrownBy(() -> classes.kernelsOf("Absent"))
          .hasMessage("the class Absent is not on the class path");
    }
  }

  @Test
  void damagedBytecodeIsRefusedOrNamed() throws IOException {
    byte[] sound = bytesOf(Scale.class);
    int refused = 0;
    for (int position = 0; position < sound.length; position++) {
      byte[] damaged = sound.clone();
      damaged[position] ^= 0x24;
      try (KernelClasses classes =
          KernelClasses.inMemory(Map.of(Scale.class.getName(), damaged), List.of())) {
        for (KernelMethod method : classes.kernelsOf(Scale.class.getName())) {
          if (new KernelCompiler().tryCompile(method) instanceof Compilation.Refused) refused++;
        }
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageContaining("class file of " + Scale.class.getName());
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void aClassWithoutDebugInformationGivesTheSameResult() throws IOException {
    ClassWriter stripped = new ClassWriter(0);
    new ClassReader(bytesOf(Scale.class)).accept(stripped, ClassReader.SKIP_DEBUG);
    CompiledKernel kernel = fromBytes(stripped.toByteArray());
    assertThat(kernel.method().parameterNames()).containsExactly("arg0", "arg1", "arg2");
    assertThat(Twice.run(Twice.CHECKER, kernel, 8, new int[] {1, 2, 3, 4, 5, 6, 7, 8}, -2)[0])
        .isEqualTo(new int[] {-2, -4, -6, -8, -10, -12, -14, -16});
  }

  @Test
  void debugKeepsLinesAndLocalNames() {
    assertThat(
            Disassembler.standard()
                .disassemble(Twice.valid(Twice.PLAIN.withDebugInfo(true).compile(Scale::scale))))
        .contains("OpLine", "KernelCompilerTest.java", "\"scaled\"");
    assertThat(Disassembler.standard().disassemble(Twice.PLAIN.compile(Scale::scale)))
        .contains("\"values\"", "\"factor\"")
        .doesNotContain("OpLine", "scaled");
  }

  @Kernel
  static void count(int[] v) {
    Atomics.add(v, 0, Math.floorMod(v[1], 3));
  }

  @Test
  void inlinedLibraryCodeTakesTheLineOfItsCall() {
    CompiledKernel kernel = Twice.PLAIN.withDebugInfo(true).compile(KernelCompilerTest::count);
    assertThat(Disassembler.standard().disassemble(kernel))
        .contains("KernelCompilerTest.java")
        .doesNotContain("IntPlace.java", "Math.java");
  }

  @Test
  void eachTargetGetsItsOwnVersion() {
    assertThat(Twice.PLAIN.compile(Scale::scale).words()[1]).isEqualTo(0x10300);
    assertThat(
            Twice.valid(Twice.PLAIN.withTarget(TargetEnv.VULKAN_1_3).compile(Scale::scale))
                .words()[1])
        .isEqualTo(0x10600);
    CompiledKernel newest = Twice.PLAIN.withTarget(TargetEnv.VULKAN_1_4).compile(Scale::scale);
    assertThat(Validator.validate(newest, TargetEnv.VULKAN_1_4).isValid()).isTrue();
  }

  @Kernel
  static void combine(int[] v, IntBinaryOperator operator, int count) {
    int[] local = new int[count];
    v[0] = operator.applyAsInt(v[0], v[1]) + local.length;
  }

  static int difference(int a, int b) {
    return a - b;
  }

  @Test
  void boundParametersTakeNoBinding() {
    KernelCompiler three = Twice.PLAIN.bind("count", 3);
    CompiledKernel byReference =
        three.bind("operator", KernelCompilerTest::difference).compile(KernelCompilerTest::combine);
    assertThat(Twice.run(Twice.CHECKER, byReference, 1, (Object) new int[] {10, 4})[0])
        .isEqualTo(new int[] {9, 4});
    int weight = Integer.parseInt("5");
    CompiledKernel byLambda =
        three
            .bind("arg1", (IntBinaryOperator & Serializable) (a, b) -> a * weight + b)
            .compile(KernelCompilerTest::combine);
    assertThat(Twice.run(Twice.CHECKER, byLambda, 1, (Object) new int[] {10, 4})[0])
        .isEqualTo(new int[] {57, 4});
  }

  @Test
  void aBoundLambdaMayComeFromAChildLoader() throws Exception {
    // A copy under another name of the same length, which the kernel's own loader cannot find.
    String name = Adder.class.getName().replace("Adder", "Other");
    byte[] renamed =
        new String(bytesOf(Adder.class), StandardCharsets.ISO_8859_1)
            .replace("Adder", "Other")
            .getBytes(StandardCharsets.ISO_8859_1);
    try (var child = new ClassPathLoader(Map.of(name, renamed), List.of())) {
      Method factory = child.loadClass(name).getDeclaredMethod("operator");
      factory.setAccessible(true);
      CompiledKernel kernel =
          Twice.PLAIN
              .bind("count", 1)
              .bind("operator", factory.invoke(null))
              .compile(KernelCompilerTest::combine);
      assertThat(Twice.run(Twice.CHECKER, kernel, 1, (Object) new int[] {10, 4})[0])
          .isEqualTo(new int[] {15, 4});
    }
  }

  static final class Adder {
    static IntBinaryOperator operator() {
      return (IntBinaryOperator & Serializable) (a, b) -> a + b;
    }
  }

  @Test
  void aBadBindingIsRefused() {
    KernelCompiler bound =
        Twice.PLAIN.bind("count", 3).bind("operator", KernelCompilerTest::difference);
    assertThatThrownBy(() -> bound.bind("cuont", 3).compile(KernelCompilerTest::combine))
        .hasMessageContaining("no parameter cuont");
    assertThatThrownBy(() -> bound.bind("count", 1.5).compile(KernelCompilerTest::combine))
        .hasMessageContaining("does not fit");
    assertThatThrownBy(
            () -> bound.bind("operator", Integer::signum).compile(KernelCompilerTest::combine))
        .hasMessageContaining("Integer.signum does not fit");
    assertThatThrownBy(
            () ->
                bound
                    .bind("operator", (IntBinaryOperator) Math::max)
                    .compile(KernelCompilerTest::combine))
        .hasMessageContaining("not Serializable");
  }

  static final class Noisy {
    static final Map<String, Integer> UNRELATED = new HashMap<>();
    static final int[] CUBES = new int[8];

    static {
      System.setProperty(RAN + ".noisy", "yes");
      IntStream.range(0, 3).forEach(i -> UNRELATED.put("key" + i, i));
      for (int i = 0; i < CUBES.length; i++) CUBES[i] = (int) Math.pow(i, 3);
    }

    @Kernel
    static void cube(int[] v) {
      assert v[0] >= 0;
      v[0] = CUBES[v[0]];
    }
  }

  @Test
  void aTableOnAClassPathIsFoundWithoutRunningItsInitialiser() throws IOException {
    assertThat(
            Twice.run(Twice.CHECKER, fromBytes(bytesOf(Noisy.class)), 1, (Object) new int[] {5})[0])
        .isEqualTo(new int[] {125});
    assertThat(System.getProperty(RAN + ".noisy")).isNull();
  }

  static final class Sorted {
    static final int[] VALUES = {3, 1, 2};

    static final int[] FILLED = new int[3];

    static {
      Arrays.sort(VALUES);
      IntStream.range(0, 3).forEach(i -> FILLED[i] = 10);
    }

    @Kernel
    static void look(int[] v) {
      v[0] = VALUES[v[0]] + FILLED[v[0]];
    }
  }

  @Test
  void aTableThatTheJdkChangesIsReadFromItsInitialisedClass() throws IOException {
    assertThat(
            Twice.run(Twice.CHECKER, fromBytes(bytesOf(Sorted.class)), 1, (Object) new int[] {0})[
                0])
        .isEqualTo(new int[] {11});
  }

  static final class Untouched {
    static final int CONSTANT = 4;

    static {
      System.setProperty(RAN + ".untouched", "yes");
    }

    @Kernel
    static void fill(int[] v) {
      assert v.length > 0;
      v[0] = CONSTANT;
    }
  }

  @Test
  void aKernelThatReadsNoTableInitialisesNothing() {
    Twice.valid(Twice.PLAIN.compile(Untouched::fill));
    assertThat(System.getProperty(RAN + ".untouched")).isNull();
  }

  static final class Eager {
    static final CompiledKernel KERNEL = new KernelCompiler().compile(Eager::look);
    static final int[] LATER = {6, 7, 9};

    @Kernel
    static void look(int[] v) {
      v[0] = LATER[v[0]];
    }
  }

  @Test
  void aClassCanCompileItsKernelBeforeItsTablesAreSet() {
    assertThat(Twice.run(Twice.CHECKER, Eager.KERNEL, 1, (Object) new int[] {2})[0])
        .isEqualTo(new int[] {9});
  }
}
