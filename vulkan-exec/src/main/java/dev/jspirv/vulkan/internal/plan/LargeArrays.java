package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.MemoryForm;
import dev.jspirv.vulkan.internal.admit.Argument;
import dev.jspirv.vulkan.internal.admit.ArgumentList;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.marshal.HostMemory;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts on the device what the large arrays among some arguments still lack: Java arrays, and
 * tables.
 */
final class LargeArrays {
  /** Gives a Java array memory on the device. */
  interface Uploader {
    MemoryView upload(Argument.Flat array, ArrayParameter.Level level);
  }

  private LargeArrays() {}

  /** For a sequence, which cannot hold Java arrays. */
  static ArgumentList placed(ArgumentList given, PassList owner) {
    return placed(
        given,
        owner,
        (array, level) -> {
          throw new IllegalArgumentException(
              array.subject()
                  + " is "
                  + (array instanceof Argument.Memory ? "the host's memory" : "a Java array")
                  + ", which a sequence cannot hold: upload it first");
        });
  }

  static ArgumentList placed(ArgumentList given, PassList owner, Uploader uploader) {
    ArgumentList arguments = given;
    for (var entry : given.program.parameters.arrays().entrySet()) {
      Argument array = given.get(entry.getKey());
      if (array instanceof Argument.Rows || array instanceof Argument.Flat) {
        arguments =
            arguments.withArray(
                entry.getKey(), placed(array, entry.getValue().levels(), owner, uploader));
      }
    }
    return arguments;
  }

  private static Argument.Addressed placed(
      Argument array, List<ArrayParameter.Level> levels, PassList owner, Uploader uploader) {
    if (array instanceof Argument.Flat host) {
      MemoryView copy = uploader.upload(host, levels.getFirst());
      long length =
          levels.getFirst().isRaw() && host instanceof Argument.Memory(HostMemory memory)
              ? MemoryForm.pack(copy.bytes(), memory.form())
              : copy.bytes() / levels.getFirst().stride();
      return new Argument.Addressed(copy, length, List.of());
    }
    if (!(array instanceof Argument.Rows(List<Argument> given))) return (Argument.Addressed) array;
    List<Argument.Addressed> rows =
        given.stream()
            .map(row -> placed(row, levels.subList(1, levels.size()), owner, uploader))
            .toList();
    long[] words = rows.stream().flatMapToLong(row -> LongStream.of(row.words())).toArray();
    MemoryView table = owner.temporary(BufferElements.LONGS, words.length, false);
    table.write(BufferElements.LONGS, 0, words, 0, words.length);
    return new Argument.Addressed(table, rows.size(), rows);
  }

  /** The tables that were made for these arguments. */
  static List<Lifetime> tablesOf(ArgumentList arguments) {
    return arguments.program.parameters.arrays().keySet().stream()
        .flatMap(i -> tablesOf(arguments.get(i)))
        .toList();
  }

  private static Stream<Lifetime> tablesOf(@Nullable Argument array) {
    return array instanceof Argument.Addressed table && !table.rows().isEmpty()
        ? Stream.concat(
            Stream.of(table.view().lifetime()),
            table.rows().stream().flatMap(LargeArrays::tablesOf))
        : Stream.empty();
  }
}
