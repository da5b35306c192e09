package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.vulkan.checker.internal.memory.BoundResource;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.Geometry;
import java.util.function.Function;

/**
 * What a draw asks for, once any indirect words are read.
 *
 * @param first the first vertex, or in an indexed draw the first index
 * @param baseVertex what the built-in BaseVertex holds
 */
record DrawCounts(long first, long count, long firstInstance, long instances, int baseVertex) {
  static DrawCounts of(Geometry geometry, Function<Descriptor.Range, BoundResource> memory) {
    boolean indexed = geometry.indices().isPresent();
    return switch (geometry.counts()) {
      case Geometry.Direct d ->
          new DrawCounts(
              d.first(),
              d.count(),
              d.firstInstance(),
              d.instances(),
              indexed ? d.baseVertex() : (int) d.first());
      case Geometry.Indirect indirect -> {
        long[] words =
            words(
                memory.apply(indirect.words()), indexed ? Geometry.INDEXED_WORDS : Geometry.WORDS);
        yield new DrawCounts(
            words[2], words[0], words[words.length - 1], words[1], (int) words[indexed ? 3 : 2]);
      }
    };
  }

  private static long[] words(BoundResource buffer, int count) {
    long[] words = new long[count];
    for (int i = 0; i < count; i++) {
      long address = buffer.offset() + (long) Integer.BYTES * i;
      if (!buffer.storage().isDefined(address, Integer.BYTES)) {
        throw new IllegalStateException(
            "uninitialized: the counts of an indirect draw were never written");
      }
      words[i] = buffer.storage().get(address, Integer.BYTES);
    }
    return words;
  }
}
