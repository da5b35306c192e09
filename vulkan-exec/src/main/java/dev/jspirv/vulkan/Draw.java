package dev.jspirv.vulkan;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.internal.admit.AttributeFeeds;
import dev.jspirv.vulkan.internal.admit.DrawCall;
import dev.jspirv.vulkan.internal.admit.TargetCheck;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.backend.Recording;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@link DrawProgram} with its vertices, its targets and the arguments given so far. It is
 * immutable: each method checks its values and returns a copy that has them.
 *
 * {@snippet :
 * program.indexed(indices).attributes(corners).instances(100)
 *     .cull(Culling.BACK).into(picture, depth).run(camera);
 * }
 *
 * <p>By default it makes triangles, culls none, covers its targets and does not blend. With a depth
 * target it keeps the fragments that are nearer, and writes their depth.
 */
public final class Draw {
  final DrawCall call;
  private final DrawProgram program;

  Draw(DrawProgram program, DrawCall call) {
    this.program = program;
    this.call = call;
  }

  /** Draws everything {@code count} times, as the instances from 0. */
  public Draw instances(long count) {
    return instances(0, count);
  }

  /** Draws everything {@code count} times, as the instances from number {@code first}. */
  public Draw instances(long first, long count) {
    if (!(call.geometry().counts() instanceof Geometry.Direct old)) {
      throw new IllegalArgumentException(
          program.name() + ": an indirect draw takes its instances from its buffer");
    }
    program.requireIds("instances", first, count);
    return with(
        call.with(
            call.geometry()
                .with(
                    new Geometry.Direct(
                        old.first(), old.count(), first, count, old.baseVertex()))));
  }

  /**
   * Feeds the vertex shader's next inputs: one buffer for each {@code @Attributes} parameter of a
   * Java shader. For other modules, a buffer of records feeds as many locations as its components
   * fill, and one of floats or ints feeds all that are left, interleaved without padding.
   *
   * @throws IllegalArgumentException if a buffer's elements do not suit the inputs
   */
  public Draw attributes(DeviceBuffer<?>... buffers) {
    DrawCall fed = call;
    for (DeviceBuffer<?> buffer : buffers) {
      fed = AttributeFeeds.next(fed, Handles.buffer(buffer), false);
    }
    return with(fed);
  }

  /**
   * Like {@link #attributes}, with one element for each instance. A Java shader says that itself.
   */
  public Draw instanceAttributes(DeviceBuffer<?> buffer) {
    return with(AttributeFeeds.next(call, Handles.buffer(buffer), true));
  }

  /** Feeds one location from a buffer of any type and layout, such as colours packed into bytes. */
  public Draw attribute(int location, DeviceBuffer<?> buffer, AttributeLayout layout) {
    int stride = layout.stride.orElse(layout.channels * layout.format.channelBits() / Byte.SIZE);
    var attribute =
        new Geometry.Attribute(
            location,
            buffer.view.range(),
            layout.offset,
            stride,
            layout.perInstance,
            layout.format,
            layout.channels);
    return with(AttributeFeeds.one(call, attribute).using(buffer.view.lifetime()));
  }

  /**
   * Names the images that it draws into: the colour targets in the order of the fragment shader's
   * outputs, and at most one depth image. They keep what they hold wherever nothing is drawn. Of an
   * image with mip levels, the first is meant.
   *
   * @throws IllegalArgumentException if they differ in size, or do not suit the outputs
   */
  public Draw into(DeviceImage... targets) {
    return with(
        TargetCheck.into(
            call, Stream.of(targets).map(DeviceImage::firstLevel).map(Handles::image).toList()));
  }

  /** Makes other primitives than separate triangles. */
  public Draw topology(Topology topology) {
    DrawState.Primitives old = call.state().primitives();
    return with(
        call.state()
            .with(new DrawState.Primitives(topology, old.culling(), old.clockwiseFronts())));
  }

  /** Leaves out the triangles that face one way. */
  public Draw cull(Culling culling) {
    DrawState.Primitives old = call.state().primitives();
    return with(
        call.state()
            .with(new DrawState.Primitives(old.topology(), culling, old.clockwiseFronts())));
  }

  /** Takes a triangle whose corners run clockwise in the picture to be seen from the front. */
  public Draw clockwiseFronts() {
    DrawState.Primitives old = call.state().primitives();
    return with(call.state().with(new DrawState.Primitives(old.topology(), old.culling(), true)));
  }

  /** Chooses which fragments pass against the depth target. */
  public Draw depthTest(DepthTest test) {
    DrawState.Depth old = call.state().depth();
    return with(
        call.state().with(new DrawState.Depth(test, old.writes(), old.clamps(), old.bias())));
  }

  /** Chooses whether the fragments that pass write their depth. */
  public Draw depthWrite(boolean writes) {
    DrawState.Depth old = call.state().depth();
    return with(
        call.state().with(new DrawState.Depth(old.test(), writes, old.clamps(), old.bias())));
  }

  /** Clamps depths to the depth range, instead of clipping at the near and far planes. */
  public Draw depthClamp() {
    call.program().require(DeviceFeature.DEPTH_CLAMP, "clamped depths");
    DrawState.Depth old = call.state().depth();
    return with(call.state().with(new DrawState.Depth(old.test(), old.writes(), true, old.bias())));
  }

  /**
   * Adds to the depth of triangles, as shadow maps need: {@code steps} times the least difference
   * that the depth target resolves, and {@code slope} times the triangle's change of depth over a
   * pixel.
   */
  public Draw depthBias(float steps, float slope) {
    return depthBias(steps, slope, 0);
  }

  /** Like {@link #depthBias(float, float)}, with a limit on the sum; 0 is no limit. */
  public Draw depthBias(float steps, float slope, float limit) {
    requireFinite("a depth bias", steps, slope, limit);
    if (limit != 0) {
      call.program().require(DeviceFeature.DEPTH_BIAS_CLAMP, "a limit on its depth bias");
    }
    DrawState.Depth old = call.state().depth();
    var bias = new DrawState.Bias(steps, slope, limit);
    return with(
        call.state().with(new DrawState.Depth(old.test(), old.writes(), old.clamps(), bias)));
  }

  /** Blends into the colour targets: by one rule for all, or by one for each. */
  public Draw blend(Blend... rules) {
    return with(call.state().withBlends(List.of(rules)));
  }

  /**
   * Maps clip space to a rectangle of the targets, in pixels from the top left. A negative height
   * turns the picture over: {@code viewport(0, h, w, -h)} has y upward, as OpenGL does.
   */
  public Draw viewport(float x, float y, float width, float height) {
    requireFinite("a viewport", x, y, width, height);
    if (width <= 0 || height == 0) {
      throw new IllegalArgumentException(
          program.name() + ": a viewport cannot be " + width + " by " + height);
    }
    DrawState.Region old = call.state().region();
    var viewport = Optional.of(new DrawState.Viewport(x, y, width, height));
    return with(
        call.state().with(new DrawState.Region(viewport, old.near(), old.far(), old.scissor())));
  }

  /** Maps the near and far planes to other depths than 0 and 1, and within those. */
  public Draw depthRange(float near, float far) {
    if (!(near >= 0 && near <= 1 && far >= 0 && far <= 1)) {
      throw new IllegalArgumentException(
          program.name() + ": depths lie from 0 to 1, not from " + near + " to " + far);
    }
    DrawState.Region old = call.state().region();
    return with(call.state().with(new DrawState.Region(old.viewport(), near, far, old.scissor())));
  }

  /** Leaves the pixels outside a rectangle as they are. */
  public Draw scissor(int x, int y, int width, int height) {
    if (width < 0 || height < 0) {
      throw new IllegalArgumentException(
          program.name() + ": a scissor cannot be " + width + " by " + height);
    }
    DrawState.Region old = call.state().region();
    var scissor = Optional.of(new DrawState.Scissor(x, y, width, height));
    return with(
        call.state().with(new DrawState.Region(old.viewport(), old.near(), old.far(), scissor)));
  }

  /**
   * Gives arguments by position, as {@link Dispatch#args} does: those of the vertex shader, and
   * then those of the fragment shader. A resource that both have in one slot is given once.
   */
  public Draw args(Object... values) {
    return with(call.with(call.arguments().withPositional(values)));
  }

  /**
   * Gives or replaces one argument, as {@link Dispatch#arg} does, in each stage that has the name.
   */
  public Draw arg(String name, Object value) {
    return with(call.with(call.arguments().withNamed(name, value)));
  }

  /**
   * Gives the push constants of both stages at once, as the remaining bytes of a block from its
   * offset 0.
   */
  public Draw pushConstants(ByteBuffer block) {
    return with(call.with(call.arguments().withPushConstants(block)));
  }

  /**
   * Draws once, with any further {@link #args arguments}, and waits. A checked shader that fails
   * throws what Java would.
   *
   * @throws IllegalArgumentException if an argument, an attribute or a target is wrong or missing
   * @throws DeviceException if the device fails
   */
  public void run(Object... values) {
    Sequence.once(program.device(), args(values).call, Recording.Timing.NONE);
  }

  /** Draws once, like {@link #run}, and gives the device's time, which leaves out transfers. */
  public Timings time(Object... values) {
    return Sequence.once(program.device(), args(values).call, Recording.Timing.TOTAL).timings();
  }

  @Override
  public String toString() {
    return program.name()
        + (call.geometry().counts() instanceof Geometry.Direct direct
            ? " over " + direct.instances() + " x " + direct.count() + " vertices"
            : ", indirect");
  }

  private void requireFinite(String what, float... values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw new IllegalArgumentException(program.name() + ": " + what + " cannot have " + value);
      }
    }
  }

  private Draw with(DrawState state) {
    return with(call.with(state));
  }

  private Draw with(DrawCall changed) {
    return new Draw(program, changed);
  }
}
