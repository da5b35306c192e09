package dev.jspirv.vulkan;

import dev.jspirv.vulkan.internal.admit.ProgramCall;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.plan.ImagePasses;
import dev.jspirv.vulkan.internal.plan.PassList;
import dev.jspirv.vulkan.internal.plan.Plan;
import dev.jspirv.vulkan.internal.plan.SequencePass;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.stream.Stream;

/**
 * Dispatches, draws, copies and fills, recorded once and run any number of times.
 *
 * <p>Passes behave as if they ran one after another. Barriers stand only where one pass writes what
 * another touches, so independent passes may overlap.
 */
public final class Sequence implements AutoCloseable {
  final PassList passes;

  private final Device device;

  Sequence(Device device) {
    this.device = device;
    passes = new PassList(device.state);
  }

  /** The device that runs it. */
  public Device device() {
    return device;
  }

  /** The number of passes so far, which is the index of the next. */
  public int size() {
    return passes.size();
  }

  /**
   * Appends a dispatch.
   *
   * @throws IllegalArgumentException if it lacks an argument, or has a Java array as one
   */
  public Sequence dispatch(Dispatch dispatch) {
    passes.launch(dispatch.call);
    return this;
  }

  /**
   * Appends a draw. Draws that follow one another into the same targets share a render pass, with
   * any clear of those targets just before them.
   *
   * @throws IllegalArgumentException if it lacks an argument, an attribute or a target, or reads an
   *     image that it draws into
   */
  public Sequence draw(Draw draw) {
    passes.launch(draw.call);
    return this;
  }

  /**
   * Labels the passes that are appended from now on, up to the next call; an empty label ends that.
   * It shows in {@link #timePasses}, in faults and the checker's reports, and in tools such as
   * RenderDoc.
   *
   * @throws IllegalArgumentException if it has a NUL, which Vulkan cannot take
   */
  public Sequence label(String label) {
    passes.label(label);
    return this;
  }

  /** Appends a copy between buffers of one length that do not overlap. Use slices for parts. */
  public <A> Sequence copy(DeviceBuffer<A> from, DeviceBuffer<A> to) {
    boolean isNarrow =
        Stream.of(from, to)
            .anyMatch(side -> side instanceof DeviceHalves || side instanceof DeviceBFloats);
    if (isNarrow && from.getClass() != to.getClass()) {
      throw new IllegalArgumentException(
          "cannot copy " + from + " to " + to + ": their elements differ");
    }
    return copy(from.view, to.view, from, to);
  }

  /** Appends a copy of packed texels into a whole image. */
  public Sequence copy(DeviceBuffer<?> from, DeviceImage to) {
    requireTexelAligned(from, to);
    return copy(from.view, to.transferable(), from, to);
  }

  /** Appends a copy of a whole image into packed texels. */
  public Sequence copy(DeviceImage from, DeviceBuffer<?> to) {
    requireTexelAligned(to, from);
    return copy(from.transferable(), to.view, from, to);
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
    return fill(buffer.view, value);
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceFloats buffer, float value) {
    return fill(buffer.view, Float.floatToRawIntBits(value));
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceLongs buffer, long value) {
    return repeat(buffer, new long[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceDoubles buffer, double value) {
    return repeat(buffer, new double[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceShorts buffer, short value) {
    return repeat(buffer, new short[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceChars buffer, char value) {
    return repeat(buffer, new char[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceBytes buffer, byte value) {
    return repeat(buffer, new byte[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceBooleans buffer, boolean value) {
    return repeat(buffer, new boolean[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceHalves buffer, float value) {
    return repeat(buffer, new float[] {value});
  }

  /** Appends a pass that sets every element. */
  public Sequence fill(DeviceBFloats buffer, float value) {
    return repeat(buffer, new float[] {value});
  }

  /** Appends a pass that sets every element. */
  public <R extends Record> Sequence fill(DeviceRecords<R> buffer, R value) {
    R[] one = buffer.elements.newArray(1);
    one[0] = value;
    return repeat(buffer, one);
  }

  /** Appends a pass that zeroes every byte. */
  public Sequence clear(DeviceBuffer<?> buffer) {
    return fill(buffer.view, 0);
  }

  /** Appends a pass that makes an image as it was when new: zero, or for a depth image 1. */
  public Sequence clear(DeviceImage image) {
    return move(ImagePasses.clear(Handles.image(image)));
  }

  /**
   * Appends a pass that sets every texel of every level. It takes one value for each channel, as a
   * shader would write it: red, green, blue and alpha, or a depth.
   */
  public Sequence fill(DeviceImage image, double... channels) {
    return move(ImagePasses.fill(Handles.image(image), channels));
  }

  /**
   * Appends a pass that takes the mean of each texel's samples, into a colour image of the same
   * format and size.
   */
  public Sequence resolve(DeviceImage multisampled, DeviceImage to) {
    return move(ImagePasses.resolve(Handles.image(multisampled), Handles.image(to.firstLevel())));
  }

  /**
   * Appends a pass that makes each mip level after the first from the one before it, by linear
   * filtering.
   */
  public Sequence generateLevels(DeviceImage image) {
    return move(ImagePasses.downsample(Handles.image(image)));
  }

  /** Ints with undefined contents, for passes to work in. They are closed with the sequence. */
  public DeviceInts scratch(long length) {
    return new DeviceInts(device, passes.temporary(BufferElements.INTS, length, false));
  }

  /**
   * Replaces an argument in every dispatch and draw that has a parameter of this name, from the
   * next run on. A new push constant is the cheapest change. The number of workgroups stays as it
   * was. Dispatches with {@link ProgramOptions#withFixedArguments fixed arguments}, such as a
   * library's, are left alone.
   *
   * @throws IllegalArgumentException if none has, or if the value does not suit one
   */
  public Sequence set(String name, Object value) {
    passes.set(name, value);
    return this;
  }

  /**
   * Replaces an argument of one dispatch or draw, by its index among all passes, from the next run
   * on.
   *
   * @throws IllegalArgumentException if the pass takes no arguments, its arguments are fixed, or
   *     the value does not suit it
   */
  public Sequence set(int pass, String name, Object value) {
    passes.set(pass, name, value);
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

  /**
   * Writes all passes into a {@code VkCommandBuffer} of your own, with a barrier before and after
   * them. It must be a primary one that is recording, outside any render pass, and you submit it to
   * this device's queue. Transfers so far are submitted now. Afterwards, bind your pipeline,
   * descriptor sets and vertex buffers again, and set your push constants, viewport and scissor
   * again.
   *
   * @return what to close once the command buffer has finished
   */
  public RecordedSequence recordInto(long commandBuffer) {
    Device.requireHandle(commandBuffer, "VkCommandBuffer");
    synchronized (device.state) {
      Plan plan = passes.plan();
      Recording.Lent lent = plan.writeInto(commandBuffer);
      var run = new PassList.Run(plan, lent.completion());
      return new RecordedSequence(
          device.state, lent.end(), new Submission(passes.lifetime, run, Recording.Timing.NONE));
    }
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
    passes.lifetime.close();
  }

  /** Runs one dispatch or draw, with its Java arrays on the device meanwhile. */
  static Submission once(Device device, ProgramCall call, Recording.Timing timing) {
    return device.singleRuns.run(
        call,
        timing,
        passes -> {
          Submission submission = new Submission(passes.lifetime, passes.submit(timing), timing);
          submission.await();
          return submission;
        });
  }

  private Sequence move(SequencePass.Move move) {
    passes.move(move);
    return this;
  }

  Submission submit(Recording.Timing timing) {
    return new Submission(passes.lifetime, passes.submit(timing), timing);
  }

  private Sequence copy(MemoryView from, MemoryView to, Object fromName, Object toName) {
    passes.copy(from, to, fromName, toName);
    return this;
  }

  private <A> Sequence repeat(DeviceBuffer<A> buffer, A one) {
    passes.repeat(buffer.view, buffer.elements, one);
    return this;
  }

  private Sequence fill(MemoryView view, int word) {
    passes.fill(view, word);
    return this;
  }

  private Timings timed(Recording.Timing timing) {
    Submission submission = submit(timing);
    submission.await();
    return submission.timings();
  }

  private static void requireTexelAligned(DeviceBuffer<?> buffer, DeviceImage image) {
    if (buffer.byteOffset() % Math.max(4, image.format().bytes()) != 0) {
      throw new IllegalArgumentException(
          "a slice copied to or from an image must start at a whole word and texel, not at byte "
              + buffer.byteOffset());
    }
  }
}
