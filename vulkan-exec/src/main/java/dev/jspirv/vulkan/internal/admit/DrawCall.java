package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Geometry;
import dev.jspirv.vulkan.internal.backend.Targets;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The contents of a {@code Draw}. */
public record DrawCall(
    Geometry geometry,
    Optional<Targets> targets,
    DrawState state,
    List<Lifetime> lifetimes,
    ArgumentList arguments)
    implements ProgramCall {
  @Override
  public DrawCall with(ArgumentList changed) {
    return new DrawCall(geometry, targets, state, lifetimes, changed);
  }

  public DrawCall with(Geometry changed) {
    return new DrawCall(changed, targets, state, lifetimes, arguments);
  }

  public DrawCall with(DrawState changed) {
    return new DrawCall(geometry, targets, changed, lifetimes, arguments);
  }

  /** With one more thing that must stay open, and be of the program's device. */
  public DrawCall using(Lifetime lifetime) {
    lifetime.requireUsableBy(program().lifetime.state);
    return new DrawCall(
        geometry,
        targets,
        state,
        Stream.concat(lifetimes.stream(), Stream.of(lifetime)).toList(),
        arguments);
  }

  @Override
  public void requireComplete() {
    AttributeFeeds.requireComplete(this);
    TargetCheck.requireComplete(this);
  }

  @Override
  public void requireSeparate() {
    OverlapCheck.require(arguments);
    TargetCheck.requireUnbound(this);
  }
}
