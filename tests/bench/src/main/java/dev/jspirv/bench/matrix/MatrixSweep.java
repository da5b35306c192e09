package dev.jspirv.bench.matrix;

import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.kernels.internal.matrix.RowTiling;
import dev.jspirv.kernels.internal.matrix.Tiling;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Sequence;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/**
 * Times matrix products under many tile sizes, to choose those of {@link MatrixTuning}.
 *
 * <p>Usage: {@code MatrixSweep [SHAPE[=SIZES/SIZES...]...]}. A shape is such as {@code
 * F16:4096x4096x4096:NT}, and sizes are the numbers of a {@link Tiling} or a {@link RowTiling},
 * with commas. Each shape is also timed as the library would run it.
 */
public final class MatrixSweep {
  private static final String ROWS =
      "=128,32,1,4/128,32,2,4/128,32,4,2/128,64,4,2/128,128,2,2/128,128,4,2/256,32,1,8/256,256,4,2";

  private static final List<String> DEFAULTS =
      List.of(
          "F32:4096x4096x4096:NN=128,128,16,16,16/128,128,16,16,8/128,256,8,16,16/256,128,16,16,16",
          "F32:4096x4096x4096:TN",
          "F16:4096x4096x4096:NN=128,128,32,2,2/128,128,64,2,2/256,128,32,4,2/128,256,32,4,4",
          "F16:4096x4096x4096:NT=128,128,64,2,2",
          "F16:4095x4095x4095:NN",
          "F16:16x4096x4096:NT=16,16,256,1,1/32,32,256,2,2",
          "F16:57344x1x4096:NN" + ROWS,
          "F16:4096x1x4096:NN" + ROWS,
          "F16:4096x1x14336:NN" + ROWS,
          "BLOCKS:57344x1x4096:NN=128,32,4,2/128,32,8,1/128,128,8,2");

  private MatrixSweep() {}

  /** Prints a line for each shape and size. */
  public static void main(String[] args) {
    try (Device device = Device.vulkan()) {
      System.out.println(device + ", " + device.info().driver());
      for (String request : args.length == 0 ? DEFAULTS : List.of(args)) {
        List<String> words = List.of(request.split("[=/]", -1));
        sweep(device, Shape.parse(words.getFirst()), words.subList(1, words.size()));
      }
    }
  }

  private static void sweep(Device device, Shape shape, List<String> candidates) {
    List<String> all = Stream.concat(Stream.of("library"), candidates.stream()).toList();
    MatrixTuning usual = MatrixTuning.of(device.info());
    try (Product product = new Product(device, shape)) {
      List<CompletableFuture<Sequence>> compiling =
          all.stream()
              .map(
                  sizes ->
                      CompletableFuture.supplyAsync(
                          () -> product.record(with(usual, shape, sizes))))
              .toList();
      CompletableFuture.allOf(compiling.toArray(CompletableFuture<?>[]::new))
          .exceptionally(reportedBelow -> null)
          .join();
      for (int i = 0; i < all.size(); i++) {
        System.out.printf("%-26s %-20s ", shape, all.get(i));
        try (Sequence sequence = compiling.get(i).join()) {
          double millis = product.time(sequence);
          System.out.printf(Locale.ROOT, "%9.4f ms  %s%n", millis, shape.rate(millis));
        } catch (CompletionException | IllegalStateException e) {
          System.out.println("FAILED: " + e.getMessage());
        }
      }
    }
  }

  private static MatrixTuning with(MatrixTuning usual, Shape shape, String sizes) {
    if (sizes.equals("library")) return usual;
    int[] n = Stream.of(sizes.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    if (shape.isVector()) {
      RowTiling rows = new RowTiling(n[0], n[1], n[2], n[3]);
      return new MatrixTuning(List.of(), List.of(), 1, usual.fused(), rows, rows);
    }
    List<Tiling> only = List.of(new Tiling(n[0], n[1], n[2], n[3], n[4]));
    return new MatrixTuning(
        shape.format() == Format.F32 ? only : usual.registers(),
        only,
        1,
        usual.fused(),
        usual.vector(),
        usual.blocks());
  }
}
