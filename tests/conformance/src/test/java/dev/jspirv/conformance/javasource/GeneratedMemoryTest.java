package dev.jspirv.conformance.javasource;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.OnTwoDevices;
import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.IntImage3D;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceImage;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Program;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Generated {@link MemoryProgram}s compute and print on each device what they do on the JVM. */
class GeneratedMemoryTest extends OnTwoDevices {
  @Provide
  Arbitrary<MemoryProgram> programs() {
    return Sample.arbitrary(choices -> MemoryProgram.generate(choices, "Moves"));
  }

  @Property(tries = 8, seed = "1")
  void devicesAgreeWithTheJvm(@ForAll("programs") MemoryProgram program)
      throws ReflectiveOperationException {
    Map<String, byte[]> files =
        SourceCompiler.compile(
            new Dialect(Dialect.Compiler.JAVAC, Runtime.version().feature(), true, true),
            Map.of("Moves", program.source()));
    Class<?> loaded = new ClassFiles(files, UnaryOperator.identity()).loadClass("Moves");
    Object[] expected = program.arguments();
    Object expectedRaw = MemoryProgram.raw(expected[2]);
    List<String> text =
        printedBy(
            () ->
                JvmKernel.of(loaded, "run")
                    .groups(1)
                    .run(
                        expected[0],
                        expected[1],
                        new IntImage3D[] {volume(), volume()},
                        expectedRaw));
    try (KernelClasses classes = KernelClasses.inMemory(files, List.of())) {
      for (Device device : List.of(checker, lavapipe)) {
        KernelCompiler compiler = new KernelCompiler().withChecks(program.seed() % 2 == 0);
        try (Program kernel = device.program(compiler.compile(classes.kernel("Moves", "run")));
            DeviceImage even = device.image(TexelFormat.R32I, MemoryProgram.VOLUME);
            DeviceImage odd = device.image(TexelFormat.R32I, MemoryProgram.VOLUME)) {
          Object[] actual = program.arguments();
          Object raw = MemoryProgram.raw(actual[2]);
          assertThat(
                  printedBy(
                      () -> kernel.groups(1).run(actual[0], actual[1], List.of(even, odd), raw)))
              .as(program.source())
              .isEqualTo(text);
          assertThat(actual).as(program.source()).isEqualTo(expected);
        }
      }
    }
  }

  private static IntImage3D volume() {
    ImageShape shape = MemoryProgram.VOLUME;
    return new IntImage3D(shape.width(), shape.height(), shape.depth(), TexelFormat.R32I);
  }

  private static List<String> printedBy(Runnable work) {
    PrintStream out = System.out;
    ByteArrayOutputStream seen = new ByteArrayOutputStream();
    System.setOut(new PrintStream(seen, true, StandardCharsets.UTF_8));
    try {
      work.run();
    } finally {
      System.setOut(out);
    }
    return seen.toString(StandardCharsets.UTF_8).lines().toList();
  }
}
