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
  private static final Pattern INVOCATION =
      Pattern.compile("in (?:invocation \\(|vertex )(\\d+)|at pixel \\((\\d+), (\\d+)");

  /** The invocation that a checked kernel's exception names. */
  static Optional<Integer> invocationOf(RuntimeException fault) {
    return INVOCATION
        .matcher(String.valueOf(fault.getMessage()))
        .results()
        .map(
            found ->
                found.group(1) != null
                    ? Integer.parseInt(found.group(1))
                    : Integer.parseInt(found.group(2))
                        + ShaderBatch.SIDE * Integer.parseInt(found.group(3)))
        .findFirst();
  }

  static DeviceResult of(Device device, Program kernel, int which, long[] arguments) {
    long[] unwritten = new long[Batch.ROWS];
    Arrays.fill(unwritten, JvmResult.UNWRITTEN);
    try (DeviceLongs in = device.upload(arguments);
        DeviceLongs out = device.upload(unwritten)) {
      Optional<RuntimeException> thrown = faultOf(() -> kernel.groups(1).run(in, out, which));
      return new DeviceResult(Arrays.stream(out.read()).boxed().toList(), thrown);
    }
  }

  static Optional<RuntimeException> faultOf(Runnable run) {
    try {
      run.run();
      return Optional.empty();
    } catch (RuntimeException fault) {
      if (fault instanceof CheckerException || invocationOf(fault).isEmpty()) throw fault;
      return Optional.of(fault);
    }
  }
}
