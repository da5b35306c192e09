package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.vulkan.Blend;
import dev.jspirv.vulkan.Culling;
import dev.jspirv.vulkan.DepthTest;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Topology;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a draw does around its shaders. Lines are one pixel wide, a flat input comes from the first
 * vertex, and there is no stencil.
 *
 * @param blends one for all colour targets, or one for each
 */
public record DrawState(Primitives primitives, Depth depth, List<Blend> blends, Region region) {
  public static final DrawState DEFAULTS =
      new DrawState(
          new Primitives(Topology.TRIANGLES, Culling.NONE, false),
          new Depth(DepthTest.LESS, true, false, Bias.NONE),
          List.of(Blend.NONE),
          new Region(Optional.empty(), 0, 1, Optional.empty()));

  /** A point has a size of 1 unless the vertex shader writes another. */
  public record Primitives(Topology topology, Culling culling, boolean clockwiseFronts) {
    public Primitives {
      Objects.requireNonNull(topology, "topology");
      Objects.requireNonNull(culling, "culling");
    }
  }

  /** Without a depth target, only {@code clamps} has an effect. */
  public record Depth(DepthTest test, boolean writes, boolean clamps, Bias bias) {
    public Depth {
      Objects.requireNonNull(test, "test");
    }
  }

  /** Vulkan's depthBiasConstantFactor, depthBiasSlopeFactor and depthBiasClamp. */
  public record Bias(float steps, float slope, float limit) {
    public static final Bias NONE = new Bias(0, 0, 0);
  }

  /** Where the picture goes. An absent rectangle is the whole of the targets. */
  public record Region(
      Optional<Viewport> viewport, float near, float far, Optional<Scissor> scissor) {
    public Viewport viewportIn(ImageShape target) {
      return viewport.orElseGet(() -> new Viewport(0, 0, target.width(), target.height()));
    }

    /** The part of the scissor that lies in the target, which may be empty. */
    public Scissor scissorIn(ImageShape target) {
      Scissor asked = scissor.orElseGet(() -> new Scissor(0, 0, target.width(), target.height()));
      int left = Math.clamp(asked.x, 0, target.width());
      int top = Math.clamp(asked.y, 0, target.height());
      int right = Math.clamp((long) asked.x + asked.width, left, target.width());
      int bottom = Math.clamp((long) asked.y + asked.height, top, target.height());
      return new Scissor(left, top, right - left, bottom - top);
    }
  }

  /** In pixels. The height may be negative. */
  public record Viewport(float x, float y, float width, float height) {}

  /** In pixels. */
  public record Scissor(int x, int y, int width, int height) {}

  public Blend blendOf(int target) {
    return blends.get(blends.size() == 1 ? 0 : target);
  }

  public DrawState with(Primitives changed) {
    return new DrawState(changed, depth, blends, region);
  }

  public DrawState with(Depth changed) {
    return new DrawState(primitives, changed, blends, region);
  }

  public DrawState with(Region changed) {
    return new DrawState(primitives, depth, blends, changed);
  }

  public DrawState withBlends(List<Blend> changed) {
    return new DrawState(primitives, depth, changed, region);
  }
}
