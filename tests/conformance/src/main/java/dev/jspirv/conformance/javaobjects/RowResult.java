package dev.jspirv.conformance.javaobjects;

import dev.jspirv.conformance.javaobjects.grammar.ObjectProgram;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one run of a kernel left in its array, and what it threw. */
record RowResult(List<Integer> values, Optional<Throwable> thrown) {
  /** The inputs that every program is run on. */
  static final List<List<Integer>> ROWS =
      List.of(
          List.of(0, 0),
          List.of(1, 2),
          List.of(2, 1),
          List.of(3, -1),
          List.of(-2, 3),
          List.of(200, 200),
          List.of(1, 1));

  private static int[] array(List<Integer> row) {
    return Arrays.copyOf(
        row.stream().mapToInt(input -> input).toArray(),
        ObjectProgram.INPUTS + ObjectProgram.OUTPUTS);
  }

  private static RowResult of(int[] values, @Nullable Throwable thrown) {
    return new RowResult(Arrays.stream(values).boxed().toList(), Optional.ofNullable(thrown));
  }

  /** Runs rows in order. */
  static List<RowResult> onJvm(Class<?> main, List<List<Integer>> rows) {
    try {
      Method kernel = main.getMethod("kernel", int[].class);
      List<RowResult> results = new ArrayList<>();
      for (List<Integer> row : rows) {
        int[] values = array(row);
        try {
          kernel.invoke(null, (Object) values);
          results.add(of(values, null));
        } catch (InvocationTargetException e) {
          results.add(of(values, e.getCause()));
        }
      }
      return results;
    } catch (NoSuchMethodException | IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static RowResult onDevice(Device device, Program kernel, List<Integer> row) {
    try (DeviceInts values = device.upload(array(row))) {
      try {
        kernel.groups(1).run(values);
        return of(values.read(), null);
      } catch (RuntimeException | Error fault) {
        if (!String.valueOf(fault.getMessage()).contains("in invocation")
            || fault instanceof CheckerException) throw fault;
        return of(values.read(), fault);
      }
    }
  }

  /** Whether the JVM met a fault whose result, without checks, is undefined. */
  boolean faulted() {
    return thrown
        .filter(
            fault ->
                fault instanceof NullPointerException
                    || fault instanceof IndexOutOfBoundsException
                    || fault instanceof ClassCastException
                    || fault instanceof ArithmeticException)
        .isPresent();
  }

  /** How a device's result differs from this one of the JVM, if it does. */
  Optional<String> differenceFrom(RowResult seen, boolean checked) {
    if (checked && !isReportedBy(seen)) {
      return Optional.of(thrownName() + " comes back as " + seen.thrownName());
    }
    if (values.equals(seen.values)) return Optional.empty();
    return Optional.of(thrown.isPresent() ? "other values before an exception" : "other values");
  }

  private boolean isReportedBy(RowResult seen) {
    // A failed initialiser gives one error the first time, and another after that.
    if (thrown
        .filter(fault -> fault instanceof LinkageError || fault instanceof InternalError)
        .isPresent()) {
      return seen.thrown.filter(Error.class::isInstance).isPresent();
    }
    return thrownName().equals(seen.thrownName());
  }

  /** A class of the program comes back as its nearest superclass in the JDK. */
  private String thrownName() {
    if (thrown.isEmpty()) return "no exception";
    Class<?> type = thrown.get().getClass();
    while (type.getClassLoader() != null) type = type.getSuperclass();
    return type.getSimpleName();
  }

  @Override
  public String toString() {
    return values + thrown.map(fault -> " and " + fault).orElse("");
  }
}
