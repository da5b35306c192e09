package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.report.FaultLog;
import dev.jspirv.vulkan.checker.internal.texture.TexelCodec;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Reads a draw's indices and attributes. Either one past its buffer's end is reported, and ends the
 * draw.
 */
final class VertexFetch {
  /** An input scalar, and the attribute that feeds it. */
  private record Feed(
      StageScalar input, int channel, Geometry.Attribute attribute, BoundResource buffer) {}

  private final ShaderProgram shader;
  private final DrawCounts counts;
  private final FaultLog faults;
  private final Optional<Geometry.Indices> indices;
  private final BoundResource indexBuffer;
  private final List<Feed> feeds = new ArrayList<>();

  VertexFetch(
      ShaderProgram shader,
      Geometry geometry,
      DrawCounts counts,
      Function<Descriptor.Range, BoundResource> memory,
      FaultLog faults) {
    this.shader = shader;
    this.counts = counts;
    this.faults = faults;
    indices = geometry.indices();
    indexBuffer = indices.map(list -> memory.apply(list.buffer())).orElse(BoundResource.NOTHING);
    for (StageScalar input : shader.inputs()) {
      if (!(input.address() instanceof StageScalar.Located place)) continue;
      Geometry.Attribute attribute = geometry.attributeAt(place.location()).orElseThrow();
      feeds.add(new Feed(input, place.component(), attribute, memory.apply(attribute.buffer())));
    }
  }

  /**
   * The index of the vertex at a position of the draw, which is within every attribute's buffer.
   */
  int vertexAt(long position, int instance) {
    long place = counts.first() + position;
    int index =
        indices.isPresent()
            ? listed(indices.get(), place, instance) + counts.baseVertex()
            : (int) place;
    for (Feed feed : feeds) {
      if (element(feed, index, instance) >= feed.attribute().length()) {
        throw pastTheEnd(feed, place, index, instance);
      }
    }
    return index;
  }

  private int listed(Geometry.Indices list, long place, int instance) {
    if (place >= list.length()) {
      throw stop(
          Report.Kind.OUT_OF_BOUNDS,
          shader.end(),
          "the draw reads index number " + place + ", but has only " + list.length() + " indices",
          "indices",
          place,
          0,
          instance);
    }
    long address = indexBuffer.offset() + place * list.width();
    if (!indexBuffer.storage().isDefined(address, list.width())) {
      throw stop(
          Report.Kind.UNINITIALIZED,
          shader.end(),
          "indices[" + place + "] was never written, and its value chooses a vertex",
          "indices",
          place,
          0,
          instance);
    }
    return (int) indexBuffer.storage().get(address, list.width());
  }

  private FaultLog.Stop pastTheEnd(Feed feed, long place, int index, int instance) {
    long element = element(feed, index, instance);
    String name = feed.input().owner().variable().name;
    String what =
        feed.attribute().perInstance()
            ? "instance " + element
            : "vertex "
                + element
                + (indices.isPresent() ? ", which indices[" + place + "] names," : "");
    String summary =
        what
            + " is outside the attribute "
            + name
            + ", whose length is "
            + feed.attribute().length();
    return stop(
        Report.Kind.OUT_OF_BOUNDS,
        feed.input().firstUse(),
        summary,
        name,
        element,
        index,
        instance);
  }

  private FaultLog.Stop stop(
      Report.Kind kind,
      InstructionSite site,
      String summary,
      String variable,
      long element,
      int index,
      int instance) {
    Report.Event event =
        new Report.Event("read", site.location(), VertexBatch.name(index, instance));
    return faults.fatalAt(
        new ModuleVariable.Element(variable, OptionalLong.of(element), variable),
        kind,
        site,
        summary,
        event);
  }

  private static long element(Feed feed, int index, int instance) {
    return Integer.toUnsignedLong(feed.attribute().perInstance() ? instance : index);
  }

  /** Puts a vertex's attributes in a lane. */
  void load(ShadedVertex vertex, Subgroup subgroup, int lane) {
    for (Feed feed : feeds) {
      Geometry.Attribute attribute = feed.attribute();
      TexelFormat format = attribute.format();
      Register out = subgroup.registers[feed.input().slot()];
      if (feed.channel() >= attribute.channels()) {
        out.set(
            lane,
            feed.input().fromWord(TexelCodec.toBits(format, TexelCodec.absent(feed.channel()))));
        continue;
      }
      ByteStore storage = feed.buffer().storage();
      long address =
          feed.buffer().offset()
              + attribute.offset()
              + element(feed, vertex.index, vertex.instance) * attribute.stride();
      out.set(
          lane, feed.input().fromWord(TexelCodec.read(storage, address, format, feed.channel())));
      if (!TexelCodec.isDefined(storage, address, format, feed.channel())) {
        StageScalar input = feed.input();
        out.undefine(
            1L << lane,
            new UndefinedOrigin.Unwritten(
                input.firstUse(), input.owner().variable(), feed.channel()));
      }
    }
  }
}
