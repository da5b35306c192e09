package dev.jspirv.conformance.vendors;

import dev.jspirv.kernel.Int2;
import dev.jspirv.kernels.internal.blur.BlurPasses;
import dev.jspirv.kernels.internal.histogram.HistogramPasses;
import dev.jspirv.kernels.internal.launch.KernelVariant;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.matrix.Finish;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.Operand;
import dev.jspirv.kernels.internal.matrix.ProductPasses;
import dev.jspirv.kernels.internal.matrix.Tiling;
import dev.jspirv.kernels.internal.matrix.VectorPasses;
import dev.jspirv.kernels.internal.records.RecordMonoid;
import dev.jspirv.kernels.internal.records.RecordPasses;
import dev.jspirv.kernels.internal.reduce.ReducePasses;
import dev.jspirv.kernels.internal.runs.RunPasses;
import dev.jspirv.kernels.internal.scan.ScanPasses;
import dev.jspirv.kernels.internal.select.Filter;
import dev.jspirv.kernels.internal.select.SelectPasses;
import dev.jspirv.kernels.internal.sort.SortPasses;
import dev.jspirv.kernels.internal.tile.Element;
import dev.jspirv.kernels.internal.tile.ElementCodec;
import dev.jspirv.kernels.internal.tile.KeyOrder;
import dev.jspirv.kernels.internal.tile.Monoid;
import dev.jspirv.kernels.internal.tile.Ranking;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceFloats;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.ProgramOptions;
import dev.jspirv.vulkan.checker.CheckerOptions;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The programs that the library would make for a device. A null device has no memory for the
 * buffers of a sequence, so they are recorded on the checker, with that device's tuning.
 */
final class LibraryPrograms {
  private static final int SIDE = 256;

  record Request(String name, SpirvModule module, ProgramOptions options) {}

  private record IsOdd() implements Filter {
    @Override
    public int words() {
      return 1;
    }

    @Override
    public boolean keeps(Element bits) {
      return (bits.low() & 1) != 0;
    }
  }

  private LibraryPrograms() {}

  static List<Request> madeFor(DeviceInfo target) throws ReflectiveOperationException {
    try (Device checker =
        Device.checker(CheckerOptions.defaults().withSubgroupSize(target.subgroupSize()))) {
      PassRecorder passes = new PassRecorder(checker.sequence(), Tuning.of(target));
      recordEveryOperation(passes);
      recordProducts(passes, MatrixTuning.of(target));
      Class<?> samples = Class.forName("dev.jspirv.kernels.internal.tuner.SampleKernel");
      List.of("generate", "hash").forEach(name -> KernelVariant.of(samples, name).on(checker));
      List<Request> requests = new ArrayList<>();
      for (Map.Entry<?, ?> made : ((Map<?, ?>) field(checker, "sharedPrograms")).entrySet()) {
        requests.add(
            new Request(
                ((Program) made.getValue()).name(),
                (SpirvModule) field(made.getKey(), "module"),
                (ProgramOptions) field(made.getKey(), "options")));
      }
      requests.sort(Comparator.comparing(Request::name));
      return requests;
    }
  }

  /** A new operation of the library needs a line here. */
  private static void recordEveryOperation(PassRecorder passes) {
    DeviceInts in = passes.scratch(SIDE * SIDE);
    DeviceInts out = passes.scratch(SIDE * SIDE);
    for (Monoid monoid :
        List.of(
            Monoid.INT_SUM,
            Monoid.of(new ElementCodec.LongCodec(), 0L, true, (a, b) -> a + b),
            Monoid.of(
                new ElementCodec.FloatCodec(),
                Float.POSITIVE_INFINITY,
                true,
                (a, b) -> Math.min(a, b)),
            Monoid.of(new ElementCodec.IntCodec(), 0, false, (a, b) -> b == 0 ? a : b))) {
      new ReducePasses(passes).reduce(in, out.slice(0, monoid.codec().words()), monoid);
      new ScanPasses(passes).scan(in, out, monoid, false);
    }
    new ScanPasses(passes).scan(in, in, Monoid.INT_SUM, true);
    HistogramPasses histograms = new HistogramPasses(passes);
    histograms.ofBytes(in.asBytes(), out.slice(0, 256));
    histograms.ofKeys(in, out.slice(0, 10));
    histograms.ofKeys(in, out);
    SortPasses sorts = new SortPasses(passes);
    sorts.sort(in, Optional.empty(), KeyOrder.SIGNED, Integer.SIZE);
    sorts.sort(in, Optional.of(out), KeyOrder.FLOAT, Integer.SIZE);
    sorts.sort(in.asLongs(), Optional.of(out.asLongs()), KeyOrder.SIGNED, Long.SIZE);
    sorts.countingSort(in, 1000, out, true);
    // These buffers are too short for the tiles that long ones get.
    Tuning.Sorting tiles = passes.tuning().sort();
    sortsIn(tiles.keys(), passes).sort(in, Optional.empty(), KeyOrder.FLOAT, Byte.SIZE);
    sortsIn(tiles.longs(), passes).sort(in.asLongs(), Optional.empty(), KeyOrder.FLOAT, Byte.SIZE);
    sortsIn(tiles.pairs(), passes).sort(in, Optional.of(out), KeyOrder.FLOAT, Byte.SIZE);
    sortsIn(tiles.wide(), passes)
        .sort(in.asLongs(), Optional.of(out.asLongs()), KeyOrder.FLOAT, Byte.SIZE);
    DeviceInts one = passes.scratch(1);
    SelectPasses selections = new SelectPasses(passes);
    Ranking floats = new Ranking(KeyOrder.FLOAT, 1, true);
    selections.select(in, out, one, new IsOdd());
    selections.first(in, one, floats);
    selections.top(in, out.slice(0, 8), passes.scratch(8), floats);
    RunPasses runs = new RunPasses(passes, Monoid.INT_SUM);
    runs.byKey(in, out, passes.scratch(in.length()), passes.scratch(in.length()), one);
    runs.bySegment(passes.scratch(2), in, one);
    new RecordPasses<>(passes, new RecordMonoid<>(Int2.all(0), Int2::plus))
        .scan(in.asRecords(Int2.class), out.asRecords(Int2.class), true);
    for (Tuning.Blurring sizes : passes.tuning().blurs()) {
      new BlurPasses(passes).blur(in, out, SIDE, SIDE, sizes.maxRadius());
    }
    new BlurPasses(passes).blur(in, out, SIDE, SIDE, 1000);
  }

  private static SortPasses sortsIn(TileShape tile, PassRecorder passes) {
    Tuning.Sorting usual = passes.tuning().sort();
    Tuning.Sorting only = Tuning.Sorting.of(tile, usual.chunks(), usual.scattering());
    return new SortPasses(new PassRecorder(passes.sequence(), passes.tuning().withSort(only)));
  }

  /** The null device has no cooperative matrices, so the checker's are not used either. */
  private static void recordProducts(PassRecorder passes, MatrixTuning usual) {
    DeviceFloats x = passes.scratch(SIDE).asFloats();
    DeviceFloats y = passes.scratch(SIDE).asFloats();
    for (Tiling tiling : usual.registers()) {
      MatrixTuning tuning =
          new MatrixTuning(
              List.of(tiling), List.of(), 1, usual.fused(), usual.vector(), usual.blocks());
      for (Format format : List.of(Format.F32, Format.F16)) {
        Operand a = matrix(passes, format, SIDE - 1);
        new ProductPasses(passes, tuning)
            .multiply(a, a, matrix(passes, format, SIDE - 1), Finish.NONE, x);
      }
    }
    VectorPasses vectors = new VectorPasses(passes, usual);
    for (Format format : List.of(Format.F32, Format.F16)) {
      vectors.multiply(matrix(passes, format, SIDE), x, y, Finish.NONE, x);
      vectors.multiply(matrix(passes, format, SIDE).transpose(), x, y, Finish.NONE, x);
    }
    vectors.multiply(matrix(passes, Format.BLOCKS, SIDE), x, y, Finish.NONE, x);
  }

  private static Operand matrix(PassRecorder passes, Format format, int side) {
    return new Operand(
        passes.scratch((long) side * side), format, 1, side, side, false, Optional.empty());
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
