package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Portability;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a fragment shader, a subgroup of quads at a time. The quads may be of several primitives,
 * and reach the targets in their order. Hidden fragments are shaded too, unless the shader asks for
 * early tests.
 */
final class FragmentBatch extends ShaderBatch {
  private static final int QUAD = 4;

  /** A quad's x, y, sample, primitive and instance. */
  private static final int IDS = 5;

  final FragmentInputs inputs;
  final DrawTargets targets;
  private final FragmentOutputs outputs;
  private final List<Fragment> waiting = new ArrayList<>();
  private final boolean testsEarly;
  private final boolean perSample;

  /**
   * Vulkan defines a derivative only where the whole primitive takes it, though a quad usually
   * suffices.
   */
  private final boolean derivesByPrimitive;

  FragmentBatch(
      DrawRun.Stage stage, CheckerOptions options, ShaderProgram vertex, DrawTargets targets) {
    super(stage.shader(), options, stage.memory());
    this.targets = targets;
    inputs = new FragmentInputs(vertex, shader, targets.samples());
    outputs = new FragmentOutputs(this, targets);
    testsEarly = shader.modes().contains(ExecutionMode.EarlyFragmentTests);
    perSample = inputs.arePerSample();
    derivesByPrimitive =
        options.portability() != Portability.OFF
            && !shader.modes().contains(ExecutionMode.QuadDerivativesKHR);
  }

  /** Takes the quads of a facet. They are shaded by the next {@link #run}, if not before. */
  void add(Primitive primitive, Facet facet) {
    facet.forEachQuad(
        targets.samples(),
        (x, y, coverage) -> {
          if (testsEarly) targets.testDepth(facet, x, y, coverage);
          int covered = coverage[0] | coverage[1] | coverage[2] | coverage[3];
          while (covered != 0) {
            int shaded = perSample ? Integer.lowestOneBit(covered) : covered;
            int sample = perSample ? Integer.numberOfTrailingZeros(covered) : Fragment.WHOLE_PIXEL;
            for (int pixel = 0; pixel < QUAD; pixel++) {
              waiting.add(
                  new Fragment(
                      primitive,
                      facet,
                      x + (pixel & 1),
                      y + (pixel >> 1),
                      coverage[pixel] & shaded,
                      sample));
            }
            if (waiting.size() == lanes.width) run();
            covered &= ~shaded;
          }
        });
  }

  void run() {
    if (waiting.isEmpty()) return;
    begin(waiting.size(), ids());
    for (int lane = 0; lane < waiting.size(); lane++) {
      if (fragment(lane).coverage() == 0) lanes.helpers |= 1L << lane;
      inputs.load(fragment(lane), lanes, lane);
    }
    runToEnd();
    for (int lane = 0; lane < waiting.size(); lane++) {
      if (!lanes.isHelper(lane)) outputs.write(fragment(lane), lane, testsEarly);
    }
    waiting.clear();
  }

  Fragment fragment(int lane) {
    return waiting.get(lane);
  }

  @Override
  public long derivativeGroup(int lane) {
    long group = LaneMasks.quad(lane);
    for (int other = 0; derivesByPrimitive && other < waiting.size(); other += QUAD) {
      if (fragment(other).primitive().equals(fragment(lane).primitive())) {
        group |= LaneMasks.quad(other);
      }
    }
    return group;
  }

  private int[] ids() {
    int[] ids = new int[waiting.size() / QUAD * IDS];
    for (int lane = 0, at = 0; lane < waiting.size(); lane += QUAD) {
      Fragment first = fragment(lane);
      ids[at++] = first.x();
      ids[at++] = first.y();
      ids[at++] = Math.max(0, first.sample());
      ids[at++] = first.primitive().number();
      ids[at++] = first.primitive().vertex(0).instance;
    }
    return ids;
  }

  @Override
  Report.Invocation name(int[] ids, int lane) {
    int at = lane / QUAD * IDS;
    return Report.Invocation.fragment(
        (long) ids[at] + (lane & 1),
        (long) ids[at + 1] + (lane >> 1 & 1),
        ids[at + 2],
        Integer.toUnsignedLong(ids[at + 3]),
        Integer.toUnsignedLong(ids[at + 4]));
  }
}
