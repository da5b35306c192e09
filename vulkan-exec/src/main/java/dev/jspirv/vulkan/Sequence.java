package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Memory;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.layout.Elements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Dispatches, copies and fills, recorded once and run any number of times.
 *
 * <p>Passes behave as if they ran one after another. Barriers stand only where one pass writes what
 * another touches, so independent passes may overlap.
 */
public final class Sequence implements AutoCloseable {
  private final Device device;
  private final Context context;
  private final Lifetime lifetime;
  private final List<Pass> passes = new ArrayList<>();
  private final List<Lifetime> owned = new ArrayList<>();
  private @Nullable Plan plan;

  Sequence(Device device) {
    this.device = device;
    context = device.context;
    synchronized (context) {
      context.requireOpen();
      lifetime = context.own(() -> "the sequence", this::release);
    }
  }

  /** The device that runs it. */
  public Device device() {
    return device;
  }

  /** The number of passes so far, which is the index of the next. */
  public int size() {
    synchronized (context) {
      return passes.size();
    }
  }

  /**
   * Appends a dispatch.
   *
   * @throws IllegalArgumentException if it lacks an argument, or has a Java array as one
   */
  public Sequence dispatch(Dispatch dispatch) {
    dispatch.requireRecordable(context);
    Overlaps.refuse(dispatch);
    Optional<Region> faults =
        dispatch.program.signature.checked
            ? Optional.of(temporary(Elements.INTS, FaultTable.WORDS, true))
            : Optional.empty();
    return add(new Pass.Launch(dispatch, faults));
  }

  /** Appends a copy between buffers of one length that do not overlap. Use slices for parts. */
  public <A> Sequence copy(DeviceBuffer<A> from, DeviceBuffer<A> to) {
    return copy(from.region, to.region, from, to);
  }

  /** Appends a copy of packed texels into a whole image. */
  public Sequence copy(DeviceBuffer<?> from, DeviceImage to) {
    requireTexelAligned(from, to);
    return copy(from.region, to.transferable(), from, to);
  }

  /** Appends a copy of a whole image into packed texels. */
  public Sequence copy(DeviceImage from, DeviceBuffer<?> to) {
    requireTexelAligned(to, from);
    return copy(from.transferable(), to.region, from, to);
  }

  /** Appends a copy between images of one format and shape. */
  public Sequence copy(DeviceImage from, DeviceImage to) {
    if (from.format() != to.format() || !from.shape().equals(to.shape())) {
      throw new IllegalArgumentException("cannot copy " + from + " to " + to + ": they differ");
    }
    return copy(from.transferable(), to.transferable(), from, to);
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceInts buffer, int value) {
    return fill(buffer.region, value);
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceFloats buffer, float value) {
    return fill(buffer.region, Float.floatToRawIntBits(value));
  }

  /** Appends a pass that zeroes every byte. */
  public Sequence clear(DeviceBuffer<?> buffer) {
    return fill(buffer.region, 0);
  }

  /** Ints with undefined contents, for passes to work in. They are closed with the sequence. */
  public DeviceInts scratch(long length) {
    return new DeviceInts(device, temporary(Elements.INTS, length, false));
  }

  /**
   * Replaces an argument in every dispatch that has a parameter of this name, from the next run on.
   * A new push constant is the cheapest change.
   *
   * @throws IllegalArgumentException if none has, or if the value does not suit one
   */
  public Sequence set(String name, Object value) {
    synchronized (context) {
      lifetime.requireOpen();
      Map<Integer, Dispatch> changed = new HashMap<>();
      for (int i = 0; i < passes.size(); i++) {
        if (passes.get(i) instanceof Pass.Launch launch
            && launch.dispatch().program.signature.has(name)) {
          changed.put(i, withArgument(i, name, value));
        }
      }
      if (changed.isEmpty()) {
        throw new IllegalArgumentException(
            "no dispatch of this sequence has a parameter `" + name + "`");
      }
      changed.forEach(this::replace);
    }
    return this;
  }

  /** Replaces an argument of one dispatch, by its index among all passes, from the next run on. */
  public Sequence set(int pass, String name, Object value) {
    synchronized (context) {
      lifetime.requireOpen();
      replace(pass, withArgument(pass, name, value));
    }
    return this;
  }

  /** Runs all passes and waits. A checked kernel that fails throws what Java would. */
  public void run() {
    submit().await();
  }

  /** Starts all passes, after all work submitted before, and does not wait. */
  public Submission submit() {
    return submit(Recording.Timing.NONE);
  }

  /** Runs all passes and gives their total time on the device. */
  public Timings time() {
    return timed(Recording.Timing.TOTAL);
  }

  /** Runs all passes and gives the time of each. The clock readings between them add a little. */
  public Timings timePasses() {
    return timed(Recording.Timing.EACH);
  }

  /**
   * Frees the recording and its scratch buffers, once submitted work has done with them.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    lifetime.close();
  }

  Submission submit(Recording.Timing timing) {
    synchronized (context) {
      lifetime.requireOpen();
      if (plan == null) plan = new Plan(context, passes);
      plan.requireOpen();
      return new Submission(lifetime, plan, plan.recording.submit(timing), timing);
    }
  }

  /** Memory that lives as long as this sequence. */
  Region temporary(Elements<?> elements, long length, boolean zeroed) {
    synchronized (context) {
      lifetime.requireOpen();
      Region region = Region.allocate(context, elements, length, zeroed);
      owned.add(region.lifetime());
      return region;
    }
  }

  private Timings timed(Recording.Timing timing) {
    Submission submission = submit(timing);
    submission.await();
    return submission.timings();
  }

  private Dispatch withArgument(int pass, String name, Object value) {
    if (!(passes.get(pass) instanceof Pass.Launch launch)) {
      throw new IllegalArgumentException(
          "pass " + pass + " is a " + passes.get(pass).name() + ", not a dispatch");
    }
    Dispatch changed = launch.dispatch().arg(name, value);
    changed.requireRecordable(context);
    return changed;
  }

  private void replace(int pass, Dispatch changed) {
    Pass.Launch old = (Pass.Launch) passes.get(pass);
    passes.set(pass, new Pass.Launch(changed, old.faults()));
    if (plan != null && changed.bindsLike(old.dispatch())) {
      plan.recording.push(plan.lastCommand[pass], changed.push());
    } else {
      dropPlan();
    }
  }

  private Sequence copy(Region from, Region to, Object fromName, Object toName) {
    from.lifetime().requireUsableBy(context);
    to.lifetime().requireUsableBy(context);
    if (from.bytes() != to.bytes() || Hazards.overlap(from.range(), to.range())) {
      String why = from.bytes() == to.bytes() ? "they overlap" : "their sizes differ";
      throw new IllegalArgumentException("cannot copy " + fromName + " to " + toName + ": " + why);
    }
    List<Command> commands =
        from.bytes() == 0 ? List.of() : List.of(new Command.Copy(from.range(), to.range()));
    return add(new Pass.Move("copy", commands, List.of(from.lifetime(), to.lifetime())));
  }

  private static void requireTexelAligned(DeviceBuffer<?> buffer, DeviceImage image) {
    if (buffer.byteOffset() % Math.max(4, image.format().bytes()) != 0) {
      throw new IllegalArgumentException(
          "a slice copied to or from an image must start at a whole word and texel, not at byte "
              + buffer.byteOffset());
    }
  }

  /** A device fills whole words only, so zeros for the odd bytes at each end are copied. */
  private Sequence fill(Region region, int word) {
    region.lifetime().requireUsableBy(context);
    Memory memory = region.range().memory();
    long start = region.range().offset();
    long end = start + region.bytes();
    long firstWord = Math.min(end, (start + 3) & -4L);
    long lastWord = Math.max(firstWord, end & -4L);
    if (word != 0 && firstWord != start) {
      throw new IllegalArgumentException("cannot fill words that start at byte " + start);
    }
    List<Command> commands = new ArrayList<>();
    if (lastWord > firstWord) {
      commands.add(
          new Command.Fill(new Descriptor.Range(memory, firstWord, lastWord - firstWord), word));
    }
    for (Descriptor.Range edge :
        List.of(
            new Descriptor.Range(memory, start, firstWord - start),
            new Descriptor.Range(memory, lastWord, end - lastWord))) {
      if (edge.bytes() == 0) continue;
      commands.add(new Command.Copy(temporary(Elements.BYTES, edge.bytes(), true).range(), edge));
    }
    return add(new Pass.Move("fill", commands, List.of(region.lifetime())));
  }

  private Sequence add(Pass pass) {
    synchronized (context) {
      lifetime.requireOpen();
      passes.add(pass);
      dropPlan();
    }
    return this;
  }

  private void dropPlan() {
    if (plan != null) plan.close();
    plan = null;
  }

  private void release() {
    dropPlan();
    owned.forEach(Lifetime::release);
  }
}
