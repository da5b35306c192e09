package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.vulkan.internal.marshal.BlockElements;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks Java values against a parameter that is a large array, or a table of them. */
record ArrayBinder(
    DeviceState state, ArrayParameter parameter, String subject, DeviceResource.Unwrapper handles) {
  /** Whether a value can only be meant for such a parameter, or for a binding. */
  boolean isArray(@Nullable Object value) {
    return value instanceof List<?>
        || HostMemory.isMemory(value)
        || (value != null && value.getClass().isArray())
        || handles.unwrap(value).orElse(null) instanceof DeviceResource.Buffer;
  }

  Argument bind(@Nullable Object value) {
    return bind(value, 0, subject);
  }

  private Argument bind(@Nullable Object value, int depth, String name) {
    ArrayParameter.Level level = parameter.levels().get(depth);
    boolean isTable = depth + 1 < parameter.levels().size();
    try {
      if (handles.unwrap(value).orElse(null) instanceof DeviceResource.Buffer buffer) {
        return buffer(buffer, level, name);
      }
      if (!isTable && value != null && HostMemory.isMemory(value)) {
        Argument.Memory host = Argument.Memory.of(name, value, level.isWritten());
        if (level.isRaw() && !host.memory().isRaw()) throw notRaw(value);
        requireFit(host.elements(), host.bytes(), level);
        return host.inDeviceOrder(level.block());
      }
      if (level.isRaw()) throw notRaw(value);
      if (isTable && (value instanceof List<?> || value instanceof Object[])) {
        if (level.isWritten()) {
          throw new Mismatch(
              "is a table that the kernel writes: pass a buffer of longs, with an address and a length for each row");
        }
        List<?> given = value instanceof Object[] array ? Arrays.asList(array) : (List<?>) value;
        List<Argument> rows = new ArrayList<>();
        for (Object row : given) rows.add(bind(row, depth + 1, name + "[" + rows.size() + "]"));
        return new Argument.Rows(rows);
      }
      Class<?> element = value == null ? null : value.getClass().componentType();
      if (isTable || value == null || element == null || !BufferElements.holdsValuesOf(element)) {
        String wanted =
            isTable
                ? "a table, which takes a List of buffers or an array of arrays"
                : "a large array, which takes a buffer or an array of primitives or records";
        throw new Mismatch("is " + wanted + ", but got " + Mismatch.describe(value));
      }
      BufferElements<?> elements = BufferElements.of(value.getClass());
      requireFit(elements, (long) Array.getLength(value) * elements.stride(), level);
      return Argument.HostArray.of(name, value, elements);
    } catch (Mismatch mismatch) {
      throw mismatch.about(name);
    }
  }

  private static Mismatch notRaw(@Nullable Object value) {
    return new Mismatch(
        "takes a ByteBuffer, a MemorySegment or a DeviceBuffer, but got "
            + Mismatch.describe(value));
  }

  private Argument buffer(DeviceResource.Buffer buffer, ArrayParameter.Level level, String name) {
    MemoryView view = buffer.view();
    view.lifetime().requireUsableBy(state);
    if (!level.isRaw()) requireFit(buffer.elements(), view.bytes(), level);
    if (view.address() % level.alignment() != 0) {
      throw new IllegalArgumentException(
          "%s is a slice that starts at byte %d, but needs a multiple of %d"
              .formatted(name, view.range().offset(), level.alignment()));
    }
    return new Argument.Addressed(view, view.bytes() / level.stride(), List.of());
  }

  private static void requireFit(
      BufferElements<?> elements, long bytes, ArrayParameter.Level level) {
    BlockElements.require(
        level.block(), elements, "pass a buffer's untyped() view if that is meant");
    if (bytes % level.stride() != 0) {
      throw new Mismatch(
          "has elements of %d bytes, but got %d bytes".formatted(level.stride(), bytes));
    }
  }
}
