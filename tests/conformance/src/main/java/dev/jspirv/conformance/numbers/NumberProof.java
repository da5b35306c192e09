package dev.jspirv.conformance.numbers;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.javasource.ClassFiles;
import dev.jspirv.conformance.javasource.Dialect;
import dev.jspirv.conformance.javasource.SourceCompiler;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs generated programs on the JVM, the checker and a device, all in that device's shapes. */
@Command(
    name = "NumberProof",
    description = "Compares generated kernels of numbers and matrices with the JVM.")
public final class NumberProof implements Callable<Integer> {
  @Option(names = "--device", description = "A device's name or index.")
  String device = "vulkan";

  @Option(names = "--seed", description = "Picks the programs.")
  long seed = 1;

  @Option(names = "--count", description = "How many programs to run.")
  int count = 100;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new NumberProof()).execute(arguments));
  }

  @Override
  public Integer call() {
    try (Device opened = Device.open(device)) {
      List<String> failures = failures(opened, seed, count);
      failures.forEach(System.out::println);
      System.out.println(
          count
              + " programs on "
              + opened.info()
              + " and the checker, "
              + failures.size()
              + " failures");
      return failures.isEmpty() ? 0 : 1;
    }
  }

  /** What went wrong, each with its program. Every second program is compiled with checks. */
  public static List<String> failures(Device device, long seed, int count) {
    Map<String, String> sources = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      sources.put(
          "Numbers" + i, Sample.of(NumberProgram::of, seed, i).value().source("Numbers" + i));
    }
    ClassFiles classes =
        new ClassFiles(
            SourceCompiler.compile(new Dialect(Dialect.Compiler.JAVAC, 21, true, false), sources),
            UnaryOperator.identity());
    List<String> failures = new ArrayList<>();
    try (Device checker = Device.checker()) {
      for (int i = 0; i < count; i++) {
        try {
          compare(classes.load("Numbers" + i), i % 2 == 1, checker, device);
        } catch (RuntimeException failure) {
          failures.add(sources.get("Numbers" + i) + failure);
        }
      }
    }
    return failures;
  }

  private static void compare(Class<?> program, boolean checked, Device checker, Device device) {
    DeviceInfo info = device.info();
    MatrixShape shape = info.matrixShape(MatrixComponent.F16, MatrixComponent.F32).orElseThrow();
    int depth = info.matrixShape(MatrixComponent.I8, MatrixComponent.I32).orElseThrow().k();
    JvmKernel jvm = JvmKernel.of(program, "run").withSubgroupSize(info.subgroupSize());
    ProgramOptions options = ProgramOptions.defaults().withSubgroupSize(info.subgroupSize());
    for (Map.Entry<String, Integer> size :
        Map.of("M", shape.m(), "N", shape.n(), "K", shape.k(), "DEPTH", depth).entrySet()) {
      jvm = jvm.withConstant(size.getKey(), size.getValue());
      options = options.withConstant(size.getKey(), size.getValue());
    }
    Object[] expected = NumberProgram.arguments();
    jvm.groups(1).run(expected);
    CompiledKernel kernel = new KernelCompiler().withChecks(checked).compile(program, "run");
    for (Device each : List.of(checker, device)) {
      Object[] actual = NumberProgram.arguments();
      try (Program loaded = each.program(kernel, options)) {
        loaded.groups(1).run(actual);
      }
      for (int i = 0; i < actual.length; i++) {
        requireSame(expected[i], actual[i], "argument " + i + " on " + each.info());
      }
    }
  }

  private static void requireSame(Object expected, Object actual, String what) {
    for (int i = 0; i < Array.getLength(expected); i++) {
      Object wanted = Array.get(expected, i);
      Object found = Array.get(actual, i);
      // A device may give a sum of products that is zero either sign.
      if (wanted.equals(found) || (wanted instanceof Float x && x == 0 && (Float) found == 0)) {
        continue;
      }
      throw new IllegalStateException(what + " has " + found + " at " + i + ", and not " + wanted);
    }
  }
}
