package dev.jspirv.kernels.internal.parallel;

import dev.jspirv.frontend.internal.loop.CompiledLoop;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * A device's pipelines for loops: one module is specialized for the workgroup's size, and for what
 * a call has proved.
 */
final class LoopPrograms {
  private static final int MAX_SHAPES = 64;

  /** With this many pipelines for a shape, a call makes do with one that relies on less. */
  private static final int MAX_VARIANTS = 4;

  /** Smaller loops get smaller workgroups, so that they still spread over the whole device. */
  private static final long LARGE_LOOP = 1 << 16;

  private static final int ROW_OF_LANES = 32;

  private record Variant(Extent size, BitSet proofs, Program program) {
    boolean suits(Extent wanted, BitSet proved) {
      return size.equals(wanted) && proofs.stream().allMatch(proved::get);
    }
  }

  private final Device device;
  private final SequencedMap<LoopShape, List<Variant>> byLastUse =
      new LinkedHashMap<>(16, 0.75f, true);

  LoopPrograms(Device device) {
    this.device = device;
  }

  Program programFor(LoopShape shape, Extent threads, BitSet proved) {
    List<Variant> variants = byLastUse.computeIfAbsent(shape, unused -> new ArrayList<>());
    if (byLastUse.size() > MAX_SHAPES) {
      byLastUse.pollFirstEntry().getValue().forEach(variant -> variant.program.close());
    }
    Extent size = workgroupFor(threads);
    for (Variant variant : variants) {
      if (variant.size.equals(size) && variant.proofs.equals(proved)) return variant.program;
    }
    boolean isFull =
        variants.stream().filter(variant -> variant.size.equals(size)).count() >= MAX_VARIANTS;
    Optional<Variant> weaker =
        variants.stream()
            .filter(variant -> isFull && variant.suits(size, proved))
            .max(Comparator.comparingInt(variant -> variant.proofs.cardinality()));
    if (weaker.isPresent()) return weaker.get().program;
    BitSet proofs = isFull ? new BitSet() : proved;
    ProgramOptions options =
        ProgramOptions.defaults()
            .withName(shape.code.name())
            .withConstant(0, (int) size.x())
            .withConstant(1, (int) size.y())
            .withConstant(2, (int) size.z());
    for (int claim : proofs.stream().toArray()) {
      if (shape.constants.get(CompiledLoop.FIRST_PROOF + claim)) {
        options = options.withConstant(CompiledLoop.FIRST_PROOF + claim, true);
      }
    }
    variants.add(new Variant(size, proofs, device.program(shape.code.module(), options)));
    return variants.getLast().program;
  }

  /** Rows of lanes along x, as far as the loop is wide enough to fill them. */
  private Extent workgroupFor(Extent threads) {
    boolean isLarge = (double) threads.x() * threads.y() * threads.z() >= LARGE_LOOP;
    long total =
        isLarge
            ? Math.min(256, Long.highestOneBit(device.info().limits().maxWorkgroupInvocations()))
            : 64;
    long x = threads.y() * threads.z() == 1 ? total : covering(threads.x(), ROW_OF_LANES);
    long y = covering(threads.y(), total / x);
    long z = covering(threads.z(), Math.min(64, total / x / y));
    return new Extent(total / y / z, y, z);
  }

  /** The least power of two that covers an extent, up to a limit. */
  private static long covering(long extent, long limit) {
    return Math.min(limit, Long.highestOneBit(2 * extent - 1));
  }
}
