package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.raster.ColorTarget;
import dev.jspirv.vulkan.checker.internal.texture.TexelCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Takes what a fragment shader has computed through the sample mask and the depth test to the
 * targets.
 */
final class FragmentOutputs {
  /**
   * A colour target, with the outputs that matter to it.
   *
   * @param channels a mask of those outputs' components
   */
  private record Sink(ColorTarget target, List<StageScalar> outputs, int channels, String use) {}

  private final ShaderBatch batch;
  private final DrawTargets targets;
  private final List<Sink> sinks = new ArrayList<>();
  private final Optional<StageScalar> depth;
  private final Optional<StageScalar> sampleMask;
  private final long[] color = new long[TexelCodec.CHANNELS];

  FragmentOutputs(ShaderBatch batch, DrawTargets targets) {
    this.batch = batch;
    this.targets = targets;
    List<StageScalar> outputs = batch.shader.outputs();
    depth =
        outputs.stream()
            .filter(output -> output.is(BuiltIn.FragDepth) && targets.depth().isPresent())
            .findFirst();
    sampleMask = outputs.stream().filter(output -> output.is(BuiltIn.SampleMask)).findFirst();
    for (int location = 0; location < targets.colors().size(); location++) {
      ColorTarget target = targets.colors().get(location);
      List<StageScalar> used = new ArrayList<>();
      int channels = 0;
      for (StageScalar output : outputs) {
        if (output.address() instanceof StageScalar.Located at
            && at.location() == location
            && target.uses(at.component())) {
          used.add(output);
          channels |= 1 << at.component();
        }
      }
      if (channels != 0) {
        sinks.add(new Sink(target, used, channels, "is written to colour target " + location));
      }
    }
  }

  /** Ends the fragment in a lane that is no helper. */
  void write(Fragment fragment, int lane, boolean depthIsTested) {
    int coverage = fragment.coverage();
    if (sampleMask.isPresent()) {
      coverage &= (int) batch.observe(sampleMask.get(), lane, "is the sample mask");
    }
    if (!depthIsTested && coverage != 0) {
      OptionalDouble replaced =
          depth.isEmpty()
              ? OptionalDouble.empty()
              : OptionalDouble.of(
                  IeeeFormat.SINGLE.decode(
                      batch.observe(depth.get(), lane, "is the fragment's depth")));
      coverage =
          targets.testDepth(fragment.facet(), fragment.x(), fragment.y(), coverage, replaced);
    }
    if (coverage == 0) return;
    for (Sink sink : sinks) {
      readColor(sink, lane);
      for (int rest = coverage; rest != 0; rest &= rest - 1) {
        sink.target()
            .write(
                fragment.x(),
                fragment.y(),
                Integer.numberOfTrailingZeros(rest),
                color,
                sink.channels());
      }
    }
  }

  private void readColor(Sink sink, int lane) {
    boolean signed = sink.target().format().encoding() == TexelFormat.Encoding.SINT;
    boolean reported = false;
    Arrays.fill(color, 0);
    for (StageScalar output : sink.outputs()) {
      Register value = batch.register(output);
      if (value.isUndefined(lane) && !reported) {
        batch.observe(output, lane, sink.use());
        reported = true;
      }
      color[((StageScalar.Located) output.address()).component()] =
          output.toWord(value.lanes[lane], signed);
    }
    if (sink.target().blendsByAlpha() && (sink.channels() >> TexelCodec.ALPHA & 1) == 0) {
      batch
          .lanes
          .faults()
          .undefinedBehaviour(
              batch.lanes,
              lane,
              batch.shader.end(),
              "a colour without alpha " + sink.use() + ", which blends by alpha");
    }
  }
}
