package dev.jspirv.conformance.javasource;

import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceLongs;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a device made of all the rows of arguments.
 *
 * @param thrown the exception by which a checked kernel reported its first fault
 */
record DeviceResult(List<Long> digests, Optional<RuntimeException> thrown) {
  private static final Pattern INVOCATION = Pattern.compile("in invocation \\((\\d+)");

  /** The invocation that a checked kernel's exception names. */
  static Optional<Integer> invocationOf(RuntimeException fault) {
    return INVOCATION
        .matcher(String.valueOf(fault.getMessage()))
        .results()
        .map(found -> Integer.valueOf(found.group(1)))
        .findFirst();
  }

  static DeviceResult of(Device device, Program kernel, int which, long[] arguments) {
    long[] unwritten = new long[Batch.ROWS];
    Arrays.fill(unwritten, JvmResult.UNWRITTEN);
    try (DeviceLongs in = device.upload(arguments);
        DeviceLongs out = device.upload(unwritten)) {
      Optional<RuntimeException> thrown = Optional.empty();
      try {
        kernel.groups(1).run(in, out, which);
      } catch (RuntimeException fault) {
        if (fault instanceof CheckerException || invocationOf(fault).isEmpty()) throw fault;
        thrown = Optional.of(fault);
      }
      return new DeviceResult(Arrays.stream(out.read()).boxed().toList(), thrown);
    }
  }
}
