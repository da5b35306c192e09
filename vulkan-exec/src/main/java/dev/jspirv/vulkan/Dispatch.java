package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.layout.Elements;
import dev.jspirv.vulkan.internal.layout.Mismatch;
import dev.jspirv.vulkan.internal.layout.Values;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
  private static final Argument PUSHED = new Argument.Pushed();

  final Program program;
  final Command.Grid grid;

  /** The lifetimes of the program and of an indirect dispatch's counts. */
  final List<Lifetime> lifetimes;

  private final Signature signature;
  private final @Nullable Argument[] arguments;
  private final byte[] push;

  Dispatch(Program program, Command.Grid grid, List<Lifetime> lifetimes) {
    this.program = program;
    this.grid = grid;
    this.lifetimes = lifetimes;
    signature = program.signature;
    arguments = new @Nullable Argument[signature.parameters.size()];
    push = new byte[signature.pushBytes()];
  }

  private Dispatch(Dispatch original) {
    program = original.program;
    grid = original.grid;
    lifetimes = original.lifetimes;
    signature = original.signature;
    arguments = original.arguments.clone();
    push = original.push.clone();
  }

  /**
   * Gives arguments by position, to the parameters that have none yet. Resources go to the bindings
   * in order and plain values to the push constants in order, so the parameter order of a Java
   * kernel is always right.
   *
   * @throws IllegalArgumentException if a value does not suit its parameter, or is one too many
   */
  public Dispatch args(Object... values) {
    // Java passes a lone array of records as if it were the list of arguments.
    boolean lone = values.getClass().componentType().isRecord() && takesArrayNext();
    Dispatch copy = new Dispatch(this);
    for (Object value : lone ? new Object[] {values} : values) copy.put(copy.placeOf(value), value);
    return copy;
  }

  /**
   * Gives or replaces one argument. The name is a parameter's, or a binding's number as {@code "2"}
   * or, for set 1, {@code "1:2"}, or that of the whole push-constant block.
   *
   * @throws IllegalArgumentException if there is no such parameter, or the value does not suit it
   */
  public Dispatch arg(String name, Object value) {
    Dispatch copy = new Dispatch(this);
    if (signature.isPushBlock(name)) {
      copy.encode(0, signature.pushBlock.orElseThrow().type(), value, program.name() + ": " + name);
      Arrays.fill(copy.arguments, signature.slotCount, arguments.length, PUSHED);
    } else {
      copy.put(signature.indexOf(name), value);
    }
    return copy;
  }

  /** Gives all push constants at once, as the remaining bytes of a block from its offset 0. */
  public Dispatch pushConstants(ByteBuffer block) {
    long needed = signature.pushBlock.map(b -> b.type().size()).orElse(0L);
    if (block.remaining() < needed) {
      throw signature.misuse(
          "needs " + needed + " bytes of push constants, not " + block.remaining());
    }
    Dispatch copy = new Dispatch(this);
    block.get(block.position(), copy.push, 0, (int) needed);
    Arrays.fill(copy.arguments, signature.slotCount, arguments.length, PUSHED);
    return copy;
  }

  /**
   * Runs once, with any further {@link #args arguments}, and waits. A checked kernel that fails
   * throws what Java would, with its line and invocation.
   *
   * @throws IllegalArgumentException if an argument is wrong or missing
   * @throws DeviceException if the device fails
   */
  public void run(Object... values) {
    args(values).once(Recording.Timing.NONE);
  }

  /** Runs once, like {@link #run}, and gives the device's time, which leaves out transfers. */
  public Timings time(Object... values) {
    return args(values).once(Recording.Timing.TOTAL).timings();
  }

  @Override
  public String toString() {
    return program.name()
        + (grid instanceof Command.Direct d ? " over " + d.groups() + " workgroups" : ", indirect");
  }

  @Nullable Argument argument(int index) {
    return arguments[index];
  }

  ByteBuffer push() {
    return ByteBuffer.wrap(push).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Whether {@code other} differs in its push constants at most. */
  boolean bindsLike(Dispatch other) {
    return Arrays.equals(arguments, other.arguments);
  }

  /** Throws unless this can be recorded on the device of {@code context}. */
  void requireRecordable(Context context) {
    for (Lifetime lifetime : lifetimes) lifetime.requireUsableBy(context);
    requireComplete();
    for (int i = 0; i < signature.slotCount; i++) {
      if (arguments[i] instanceof Argument.HostArray<?>) {
        throw new IllegalArgumentException(
            signature.subject(i)
                + " is a Java array, which a sequence cannot hold: upload it first");
      }
    }
  }

  private void requireComplete() {
    List<String> missing = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      EntryParameter parameter = signature.parameters.get(i);
      if (arguments[i] == null && parameter.required()) missing.add(parameter.label());
    }
    if (!missing.isEmpty()) {
      throw signature.misuse("got no argument for " + String.join(", ", missing));
    }
  }

  /** Runs a copy that nobody else has, putting its Java arrays on the device meanwhile. */
  private Submission once(Recording.Timing timing) {
    requireComplete();
    try (Sequence sequence = program.device().sequence()) {
      IdentityHashMap<Object, Region> uploaded = new IdentityHashMap<>();
      Map<Region, Argument.HostArray<?>> written = new LinkedHashMap<>();
      for (int i = 0; i < signature.slotCount; i++) {
        if (!(arguments[i] instanceof Argument.HostArray<?> host)) continue;
        Region region = uploaded.get(host.array());
        if (region == null) {
          region = sequence.temporary(host.elements(), host.length(), false);
          host.upload(region);
          uploaded.put(host.array(), region);
        }
        if (signature.binding(i).used().writes()) written.put(region, host);
        arguments[i] = new Argument.Resources(List.of(region.range()), List.of(region.lifetime()));
      }
      Submission submission = sequence.dispatch(this).submit(timing);
      submission.await();
      written.forEach((region, host) -> host.download(region));
      return submission;
    }
  }

  private void put(int index, @Nullable Object value) {
    if (signature.parameters.get(index) instanceof EntryParameter.Pushed pushed) {
      encode(pushed.offset(), pushed.type(), value, signature.subject(index));
      arguments[index] = PUSHED;
    } else {
      arguments[index] = program.binders.get(index).bind(value);
    }
  }

  private void encode(int offset, DataType type, @Nullable Object value, String subject) {
    try {
      Values.put(Elements.littleEndian(push), offset, type, value);
    } catch (Mismatch mismatch) {
      throw mismatch.about(subject);
    }
  }

  private boolean takesArrayNext() {
    int slot = firstFree(0, signature.slotCount);
    return slot >= 0 && signature.binding(slot).kind() == Binding.Kind.STORAGE_BUFFER;
  }

  /** The parameter that the next positional argument is for. */
  private int placeOf(@Nullable Object value) {
    int slot = firstFree(0, signature.slotCount);
    int constant = firstFree(signature.slotCount, arguments.length);
    if (slot < 0 && constant < 0) {
      throw signature.misuse("has no parameter left for " + Mismatch.describe(value));
    }
    if (slot < 0 || constant < 0) return Math.max(slot, constant);
    if (value == null || Binder.isResource(value)) return slot;
    boolean array = value.getClass().isArray();
    if (!array && !(value instanceof Record)) return constant;
    if (array && takesArrayNext()) return slot;
    if (!suits(constant, value)) {
      return signature.binding(slot).kind() == Binding.Kind.UNIFORM_BUFFER ? slot : constant;
    }
    if (!suits(slot, value)) return constant;
    if (isNamedAfter(slot, value) != isNamedAfter(constant, value)) {
      return isNamedAfter(slot, value) ? slot : constant;
    }
    throw new IllegalArgumentException(
        "%s and %s both take %s: give one of them by name"
            .formatted(
                signature.subject(slot),
                signature.parameters.get(constant).label(),
                Mismatch.describe(value)));
  }

  private boolean isNamedAfter(int index, Object value) {
    DataType type = signature.parameters.get(index).type();
    return value instanceof Record
        && type instanceof DataType.Struct struct
        && Arrays.stream(value.getClass().getRecordComponents())
            .allMatch(component -> struct.member(component.getName()).isPresent());
  }

  private boolean suits(int index, Object value) {
    try {
      new Dispatch(this).put(index, value);
      return true;
    } catch (IllegalArgumentException doesNotSuit) {
      return false;
    }
  }

  private int firstFree(int from, int to) {
    for (int i = from; i < to; i++) {
      if (arguments[i] == null) return i;
    }
    return -1;
  }
}
