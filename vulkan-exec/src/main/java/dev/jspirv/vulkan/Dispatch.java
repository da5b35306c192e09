package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.admit.ArgumentList;
import dev.jspirv.vulkan.internal.admit.DispatchCall;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Recording;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A program, a number of workgroups and the arguments given so far. It is immutable: {@link #args}
 * and {@link #arg} check their values and return a copy that has them.
 *
 * <table>
 *   <caption>What each kind of parameter takes</caption>
 *   <tr><th>EntryParameter<th>Argument
 *   <tr><td>storage buffer<td>a {@link DeviceBuffer}; in {@link #run} and {@link #time}, a Java
 *       array too, which is uploaded first and read back if the kernel may write it
 *   <tr><td>uniform buffer<td>a record, or a {@link DeviceBuffer}
 *   <tr><td>push constant<td>a number or boolean; for a vector, matrix or struct, a record or array
 *   <tr><td>image<td>a {@link DeviceImage}
 *   <tr><td>sampler<td>a {@link Sampling}
 *   <tr><td>combined image and sampler<td>a {@link CombinedImageSampler}
 *   <tr><td>texel buffer<td>a {@link TexelBuffer}
 *   <tr><td>descriptor array<td>a {@link List} of buffers, images or samplers
 * </table>
 */
public final class Dispatch {
  final DispatchCall call;

  private final Device device;

  Dispatch(Device device, DispatchCall call) {
    this.device = device;
    this.call = call;
  }

  /**
   * Gives arguments by position, to the parameters that have none yet. Resources go to the bindings
   * in order and plain values to the push constants in order, so the parameter order of a Java
   * kernel is always right.
   *
   * @throws IllegalArgumentException if a value does not suit its parameter, or is one too many
   */
  public Dispatch args(Object... values) {
    return with(call.arguments().withPositional(values));
  }

  /**
   * Gives or replaces one argument. The name is a parameter's, or a binding's number as {@code "2"}
   * or, for set 1, {@code "1:2"}, or that of the whole push-constant block.
   *
   * @throws IllegalArgumentException if there is no such parameter, or the value does not suit it
   */
  public Dispatch arg(String name, Object value) {
    return with(call.arguments().withNamed(name, value));
  }

  /** Gives all push constants at once, as the remaining bytes of a block from its offset 0. */
  public Dispatch pushConstants(ByteBuffer block) {
    return with(call.arguments().withPushConstants(block));
  }

  /**
   * Runs once, with any further {@link #args arguments}, and waits. A checked kernel that fails
   * throws what Java would, with its line and invocation.
   *
   * @throws IllegalArgumentException if an argument is wrong or missing
   * @throws DeviceException if the device fails
   */
  public void run(Object... values) {
    Sequence.once(device, args(values).call, Recording.Timing.NONE);
  }

  /** Runs once, like {@link #run}, and gives the device's time, which leaves out transfers. */
  public Timings time(Object... values) {
    return Sequence.once(device, args(values).call, Recording.Timing.TOTAL).timings();
  }

  @Override
  public String toString() {
    return call.program().name
        + (call.grid() instanceof Command.Direct d
            ? " over " + d.groups() + " workgroups"
            : ", indirect");
  }

  private Dispatch with(ArgumentList arguments) {
    return new Dispatch(device, call.with(arguments));
  }
}
