package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.Topology;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Runs a vertex shader, a subgroup of vertices at a time. */
final class VertexBatch extends ShaderBatch {
  private final List<ShadedVertex> waiting = new ArrayList<>();
  private final DrawCounts counts;
  private final boolean drawsPoints;
  final VertexFetch fetch;

  VertexBatch(
      DrawRun.Stage stage,
      CheckerOptions options,
      Command.Draw draw,
      DrawCounts counts,
      Function<Descriptor.Range, BoundResource> memory) {
    super(stage.shader(), options, stage.memory());
    this.counts = counts;
    drawsPoints = draw.state().primitives().topology() == Topology.POINTS;
    fetch = new VertexFetch(shader, draw.geometry(), counts, memory, execution().faults);
  }

  /** A vertex that the next {@link #run} will shade. The batch must not be full. */
  ShadedVertex add(int index, int instance) {
    waiting.add(new ShadedVertex(index, instance, shader.outputs().size()));
    return waiting.getLast();
  }

  boolean isFull() {
    return waiting.size() == lanes.width;
  }

  void run() {
    if (waiting.isEmpty()) return;
    int[] ids = new int[2 * waiting.size()];
    begin(waiting.size(), ids);
    for (int lane = 0; lane < waiting.size(); lane++) {
      ShadedVertex vertex = waiting.get(lane);
      ids[2 * lane] = vertex.index;
      ids[2 * lane + 1] = vertex.instance;
      fetch.load(vertex, lanes, lane);
      for (StageScalar input : shader.inputs()) {
        if (input.address() instanceof StageScalar.Special special) {
          register(input).set(lane, Integer.toUnsignedLong(builtIn(special.builtIn(), vertex)));
        }
      }
    }
    runToEnd();
    for (int lane = 0; lane < waiting.size(); lane++) keepOutputs(waiting.get(lane), lane);
    waiting.clear();
  }

  private int builtIn(BuiltIn builtIn, ShadedVertex vertex) {
    return switch (builtIn) {
      case VertexIndex -> vertex.index;
      case InstanceIndex -> vertex.instance;
      case BaseVertex -> counts.baseVertex();
      case BaseInstance -> (int) counts.firstInstance();
      case DrawIndex, ViewIndex -> 0;
      default -> throw new IllegalStateException("a vertex has no " + builtIn);
    };
  }

  /** An undefined varying is kept as such, since the fragment shader may never look at it. */
  private void keepOutputs(ShadedVertex vertex, int lane) {
    for (int i = 0; i < vertex.outputs.length; i++) {
      StageScalar output = shader.outputs().get(i);
      Register value = register(output);
      vertex.outputs[i] = value.lanes[lane];
      if (!value.isUndefined(lane)) continue;
      if (output.address() instanceof StageScalar.Located) {
        vertex.undefine(i, value.origin(lane));
      } else if (output.is(BuiltIn.PointSize) && (!drawsPoints || isUnwritten(output, lane))) {
        vertex.outputs[i] = IeeeFormat.SINGLE.encode(1);
      } else if (vertex.isPlaced) {
        observe(output, lane, "places a vertex");
        vertex.isPlaced = false;
      }
    }
  }

  @Override
  Report.Invocation name(int[] ids, int lane) {
    return name(ids[2 * lane], ids[2 * lane + 1]);
  }

  static Report.Invocation name(int index, int instance) {
    return Report.Invocation.vertex(
        Integer.toUnsignedLong(index), Integer.toUnsignedLong(instance));
  }
}
