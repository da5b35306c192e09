package dev.jspirv.vulkan;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.vulkan.internal.admit.ArgumentList;
import dev.jspirv.vulkan.internal.admit.DrawCall;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.admit.StageSource;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DrawState;
import dev.jspirv.vulkan.internal.backend.Geometry;
import java.util.List;
import java.util.Optional;

/**
 * A vertex shader and a fragment shader, checked against each other and against a device. Start a
 * {@link Draw} of it with {@link #vertices}, {@link #indexed} or {@link #indirect}.
 */
public final class DrawProgram implements AutoCloseable {
  private static final long ID_RANGE = 1L << 32;

  private final Device device;
  private final LoadedProgram loaded;

  DrawProgram(Device device, List<StageSource> stages) {
    this.device = device;
    loaded = new LoadedProgram(device.state, stages, Handles::unwrap);
  }

  /** The device that runs it. */
  public Device device() {
    return device;
  }

  /** What messages and timings call it. */
  public String name() {
    return loaded.name;
  }

  /** The interface of the vertex shader, and then that of the fragment shader if there is one. */
  public List<EntryPoint> entryPoints() {
    return loaded.entries;
  }

  /** A draw of the vertices from 0 up to {@code count}. */
  public Draw vertices(long count) {
    return vertices(0, count);
  }

  /** A draw of {@code count} vertices, from number {@code first}. */
  public Draw vertices(long first, long count) {
    requireIds("vertices", first, count);
    return draw(Optional.empty(), new Geometry.Direct(first, count, 0, 1, 0));
  }

  /**
   * A draw of the vertices that a buffer lists, as unsigned ints, shorts, chars or bytes. Use a
   * slice for a part.
   */
  public Draw indexed(DeviceBuffer<?> indices) {
    return indexed(indices, 0);
  }

  /** Like {@link #indexed(DeviceBuffer)}, with {@code baseVertex} added to each index. */
  public Draw indexed(DeviceBuffer<?> indices, int baseVertex) {
    requireIds("indices", 0, indices.length());
    return draw(
        Optional.of(indices(indices)),
        new Geometry.Direct(0, indices.length(), 0, 1, baseVertex),
        indices);
  }

  /**
   * A draw whose counts are the first four words of a buffer when it runs: vertices, instances, the
   * first vertex and the first instance. Counts that pass the end of an attribute buffer make the
   * run throw, except on a GPU without {@link DeviceOptions#withRobustAccess}.
   */
  public Draw indirect(DeviceBuffer<?> counts) {
    return draw(Optional.empty(), words(counts, Geometry.WORDS), counts);
  }

  /**
   * An indexed draw whose counts are the first five words of a buffer when it runs: indices,
   * instances, the first index, the base vertex and the first instance.
   */
  public Draw indexedIndirect(DeviceBuffer<?> indices, DeviceBuffer<?> counts) {
    return draw(
        Optional.of(indices(indices)), words(counts, Geometry.INDEXED_WORDS), indices, counts);
  }

  /**
   * Frees the pipelines, once submitted work has done with them.
   *
   * @throws IllegalStateException on a second call
   */
  @Override
  public void close() {
    loaded.lifetime.close();
  }

  @Override
  public String toString() {
    return loaded.name + loaded.parameters;
  }

  void requireIds(String things, long first, long count) {
    if (first < 0 || count < 0 || count >= ID_RANGE || first > ID_RANGE - count - 1) {
      throw new IllegalArgumentException(
          "%s cannot draw %d %s from number %d: they are numbered from 0, in 32 bits"
              .formatted(loaded.name, count, things, first));
    }
  }

  private Draw draw(
      Optional<Geometry.Indices> indices, Geometry.Counts counts, DeviceBuffer<?>... buffers) {
    loaded.lifetime.requireOpen();
    DrawCall call =
        new DrawCall(
            new Geometry(List.of(), indices, counts),
            Optional.empty(),
            DrawState.DEFAULTS,
            List.of(loaded.lifetime),
            new ArgumentList(loaded));
    for (DeviceBuffer<?> buffer : buffers) call = call.using(buffer.view.lifetime());
    return new Draw(this, call);
  }

  private Geometry.Indices indices(DeviceBuffer<?> buffer) {
    if (!(buffer instanceof DeviceInts
        || buffer instanceof DeviceShorts
        || buffer instanceof DeviceChars
        || buffer instanceof DeviceBytes)) {
      throw new IllegalArgumentException(
          loaded.name + ": indices are ints, shorts, chars or bytes, not " + buffer);
    }
    int width = buffer.elements.stride();
    if (width == 1) loaded.require(DeviceFeature.INDEX_TYPE_UINT8, "indices of one byte");
    if (buffer.byteOffset() % width != 0) {
      throw new IllegalArgumentException(
          "%s: indices of %d bytes cannot start at byte %d"
              .formatted(loaded.name, width, buffer.byteOffset()));
    }
    return new Geometry.Indices(buffer.view.range(), width);
  }

  private Geometry.Indirect words(DeviceBuffer<?> counts, int words) {
    int bytes = words * Integer.BYTES;
    if (counts.byteSize() < bytes || counts.byteOffset() % Integer.BYTES != 0) {
      throw new IllegalArgumentException(
          "%s: this indirect draw needs %d aligned words, but got %s"
              .formatted(loaded.name, words, counts));
    }
    return new Geometry.Indirect(
        new Descriptor.Range(counts.view.range().memory(), counts.byteOffset(), bytes));
  }
}
