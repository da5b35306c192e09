package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Verdict.Fails;
import dev.jspirv.conformance.javasource.FloatWatch.Liberty;
import dev.jspirv.conformance.javasource.JavaType.Primitive;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.apache.commons.math3.util.FastMath;

/** Compares library methods that nobody wrote for a GPU with the JVM. */
final class LibrarySweep {
  /** From the best outcome to the worst. */
  enum Outcome {
    /** The JVM's bits for every argument. */
    EXACT,
    /** Differs only where Java or Vulkan lets it. */
    PERMITTED,
    REFUSED,
    WRONG
  }

  record Finding(Outcome outcome, String detail) {}

  /** {@code Math} allows these an error of 1 to 2.5 ULP, which the JVM's own versions use. */
  private static final Pattern TRANSCENDENTAL =
      Pattern.compile("Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)");

  private static final int MOST_ULPS = 2;

  /** These loop as often as an argument says, so they get arguments in the range of a byte. */
  private static final Pattern COUNTING = Pattern.compile("binomial.*|factorial.*|stirling.*");

  private final Device device;
  private final int rounds;

  /** Tries each method on {@code rounds} times {@link Batch#ROWS} rows of arguments. */
  LibrarySweep(Device device, int rounds) {
    this.device = device;
    this.rounds = rounds;
  }

  /** The public static methods that take and return only primitives. */
  static List<Method> methods() {
    return Stream.concat(javaLang().stream(), Stream.of(FastMath.class, ArithmeticUtils.class))
        .filter(type -> Modifier.isPublic(type.getModifiers()))
        .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .filter(LibraryMethods::isStaticAndPrimitive)
        .sorted(Comparator.comparing(LibrarySweep::name))
        .toList();
  }

  private static List<Class<?>> javaLang() {
    try (Stream<Path> files = Files.list(Path.of(URI.create("jrt:/java.base/java/lang")))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches("\\w+\\.class"))
          .<Class<?>>map(
              name ->
                  Class.forName(
                      Object.class.getModule(), "java.lang." + name.replace(".class", "")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String name(Method method) {
    List<String> parameters =
        Arrays.stream(method.getParameterTypes()).map(Class::getName).toList();
    return "%s.%s(%s)"
        .formatted(
            method.getDeclaringClass().getSimpleName(),
            method.getName(),
            String.join(", ", parameters));
  }

  Map<Method, Finding> sweep(List<Method> methods) {
    // Only a checked kernel defines what a division by zero does.
    Dialect dialect = new Dialect(Dialect.Compiler.JAVAC, Runtime.version().feature(), false, true);
    List<Batch> batches =
        Batch.compile(dialect, methods.stream().map(LibrarySweep::subject).toList(), 1);
    Map<Method, Finding> findings = new LinkedHashMap<>();
    for (int i = 0; i < methods.size(); i++) {
      findings.put(methods.get(i), examine(methods.get(i), batches.get(i)));
    }
    return findings;
  }

  private static Subject subject(Method method) {
    boolean counting = COUNTING.matcher(method.getName()).matches();
    List<Primitive> parameters =
        Arrays.stream(method.getParameterTypes())
            .map(type -> counting ? Primitive.BYTE : Primitive.of(type))
            .toList();
    String call = method.getDeclaringClass().getName() + "." + method.getName();
    return new Subject(
        "", call, parameters, Primitive.of(method.getReturnType()), name(method).hashCode());
  }

  private Finding examine(Method method, Batch batch) {
    try {
      return switch (batch.compileKernel()) {
        case CompiledKernel kernel -> run(method, batch, kernel);
        case Compilation.Refused refused ->
            new Finding(Outcome.REFUSED, refused.refusals().getFirst().problem());
      };
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      return new Finding(Outcome.WRONG, Fails.throwing(e).detail());
    }
  }

  private Finding run(Method method, Batch batch, CompiledKernel kernel) {
    Subject subject = batch.subjects().getFirst();
    List<Finding> findings = new ArrayList<>(List.of(new Finding(Outcome.EXACT, "")));
    try (Program program = device.program(kernel)) {
      for (int round = 0; round < rounds; round++) {
        long[] arguments = subject.arguments(round);
        List<JvmResult> expected = JvmResult.of(batch.watchedClass(0), arguments);
        DeviceResult seen = DeviceResult.of(device, program, 0, arguments);
        if (seen.thrown().isPresent()
            != expected.stream().anyMatch(row -> row.thrown().isPresent())) {
          findings.add(
              new Finding(Outcome.WRONG, "only one side throws; the device has " + seen.thrown()));
        }
        for (int row = 0; row < Batch.ROWS; row++) {
          long digest = seen.digests().get(row);
          if (digest == expected.get(row).digest()) continue;
          Outcome outcome =
              isPermitted(method, expected.get(row), digest) ? Outcome.PERMITTED : Outcome.WRONG;
          String detail =
              "%s is %s, not 0x%x".formatted(subject.call(round, row), expected.get(row), digest);
          findings.add(new Finding(outcome, detail));
        }
      }
    }
    return Collections.max(findings, Comparator.comparing(Finding::outcome));
  }

  private boolean isPermitted(Method method, JvmResult expected, long seen) {
    Set<Liberty> liberties = JvmComparison.libertiesOf(device.info());
    if (liberties.contains(Liberty.SUBNORMAL) && expected.liberties().contains(Liberty.SUBNORMAL)) {
      return true;
    }
    String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
    long distance = seen - expected.digest();
    return TRANSCENDENTAL.matcher(name).matches()
        && distance >= -MOST_ULPS
        && distance <= MOST_ULPS;
  }
}
