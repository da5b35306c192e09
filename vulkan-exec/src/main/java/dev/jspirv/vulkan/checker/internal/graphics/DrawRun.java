package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Profile;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.memory.BoundMemory;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.raster.DepthTarget;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import dev.jspirv.vulkan.checker.internal.raster.PrimitiveAssembler;
import dev.jspirv.vulkan.checker.internal.raster.Rasterizer;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import dev.jspirv.vulkan.checker.internal.report.Profiler;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One draw, from its counts to its reports. Vertices stream through it, so its memory does not grow
 * with theirs.
 */
public final class DrawRun {
  /** A shader with its buffers and images. */
  public record Stage(ShaderProgram shader, BoundMemory memory) {}

  /** Finds the bytes behind a draw's own resources. */
  public record Resources(
      Function<Descriptor.Range, BoundResource> buffers, Function<Texture, BoundResource> images) {}

  private final Command.Draw draw;
  private final DrawCounts counts;
  private final DrawTargets targets;
  private final PrimitiveSetup setup;
  private final VertexBatch vertices;
  private final Optional<FragmentBatch> fragments;

  /** Primitives that wait for some of their vertices to be shaded. */
  private final List<Primitive> waiting = new ArrayList<>();

  /** A draw with a vertex shader, and then a fragment shader if it has one. */
  public DrawRun(
      Command.Draw draw, List<Stage> stages, Resources resources, CheckerOptions options) {
    this.draw = draw;
    ShaderProgram vertex = stages.getFirst().shader();
    counts = DrawCounts.of(draw.geometry(), resources.buffers());
    targets = DrawTargets.of(draw, resources.images());
    setup =
        new PrimitiveSetup(
            vertex,
            new Rasterizer(
                draw.state(), draw.targets().shape(), targets.depth().map(DepthTarget::format)));
    vertices = new VertexBatch(stages.getFirst(), options, draw, counts, resources.buffers());
    fragments =
        stages.size() == 1
            ? Optional.empty()
            : Optional.of(new FragmentBatch(stages.getLast(), options, vertex, targets));
  }

  /** Draws, and returns the reports of both stages. */
  public List<Report> run() {
    try {
      for (long i = 0; counts.count() > 0 && i < counts.instances(); i++) {
        drawInstance((int) (counts.firstInstance() + i));
      }
      drawWaiting();
      fragments.ifPresent(FragmentBatch::run);
    } catch (FaultLog.Stop stop) {
      // The fault that ends a draw is among the reports.
    }
    return batches()
        .flatMap(batch -> batch.finish().stream())
        .sorted(Comparator.comparing(Report::kind))
        .toList();
  }

  /** What both stages cost, if the options ask for a profile. */
  public Optional<Profile> profile() {
    return batches()
        .flatMap(batch -> Stream.ofNullable(batch.execution().profiler))
        .map(Profiler::profile)
        .reduce(
            (first, second) ->
                new Profile(
                    Stream.concat(first.lines().stream(), second.lines().stream()).toList()));
  }

  private Stream<ShaderBatch> batches() {
    return Stream.concat(Stream.of(vertices), fragments.stream());
  }

  private void drawInstance(int instance) {
    var assembler = new PrimitiveAssembler<ShadedVertex>(draw.state().primitives().topology());
    boolean indexed = draw.geometry().indices().isPresent();
    // A vertex is shaded once however often it is listed, so that its stores do not race with
    // themselves.
    Map<Integer, ShadedVertex> listed = new HashMap<>();
    int primitives = 0;
    for (long position = 0; position < counts.count(); position++) {
      int index = vertices.fetch.vertexAt(position, instance);
      List<ShadedVertex> corners =
          assembler.add(
              indexed
                  ? listed.computeIfAbsent(index, first -> vertices.add(first, instance))
                  : vertices.add(index, instance));
      if (!corners.isEmpty()) waiting.add(new Primitive(primitives++, corners));
      if (vertices.isFull()) drawWaiting();
    }
  }

  private void drawWaiting() {
    vertices.run();
    for (Primitive primitive : waiting) {
      for (Facet facet : setup.facets(primitive)) {
        if (fragments.isPresent()) {
          fragments.get().add(primitive, facet);
        } else {
          facet.forEachQuad(
              targets.samples(), (x, y, coverage) -> targets.testDepth(facet, x, y, coverage));
        }
      }
    }
    waiting.clear();
  }
}
