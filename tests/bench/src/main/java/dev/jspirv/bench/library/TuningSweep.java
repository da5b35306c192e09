package dev.jspirv.bench.library;

import dev.jspirv.kernels.internal.launch.Candidates;
import dev.jspirv.kernels.internal.launch.Tuning;
import dev.jspirv.kernels.internal.tile.TileShape;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times the library's kernels in many shapes, to choose those in {@link Candidates}.
 *
 * <p>Usage: {@code TuningSweep LOG2_SIZE
 * [reduce|scan|histogram|sort|sort-pairs|sort-longs|select|by-key|blur]...}
 */
public final class TuningSweep {
  private final Device device;
  private final int[] values;

  /** A shape for every kernel at once, with the two numbers that some kernels have beside it. */
  private record Variant(int threads, int items, int count, int copies) {}

  private TuningSweep(Device device, int log2Size) {
    this.device = device;
    this.values = Inputs.uniform(1 << log2Size);
  }

  /** Prints each kernel's shapes, the fastest first. */
  public static void main(String[] args) {
    try (Device device = Device.vulkan()) {
      TuningSweep sweep =
          new TuningSweep(device, args.length == 0 ? 28 : Integer.parseInt(args[0]));
      (args.length > 1
              ? Stream.of(args).skip(1)
              : Stream.of("reduce", "scan", "histogram", "sort", "blur"))
          .forEach(sweep::kernel);
    }
  }

  private void kernel(String name) {
    List<Integer> one = List.of(1);
    switch (name) {
      case "reduce" ->
          sweep(
              Workload.reduce(device, values),
              grid(List.of(256, 512, 1024), List.of(4, 8), one, one));
      case "scan" ->
          sweep(
              Workload.scan(device, values),
              grid(List.of(128, 256, 512), List.of(6, 8, 12, 16), List.of(256), one));
      case "histogram" ->
          sweep(
              Workload.histogram(device, values.length, false),
              grid(List.of(512, 1024), List.of(4), List.of(256, 1024), List.of(8, 32)));
      case "sort" ->
          sweep(
              Workload.sort(device, values),
              grid(List.of(256, 384, 448, 512), List.of(11, 12, 16, 22), one, one));
      case "sort-pairs" ->
          sweep(
              Workload.sortPairs(device, values.length),
              grid(List.of(256, 384, 512), List.of(16, 22, 28), one, one));
      case "sort-longs" ->
          sweep(
              Workload.sortLongs(device, values.length),
              grid(List.of(256, 384, 512), List.of(12, 16, 22), one, one));
      case "select" ->
          sweep(
              Workload.select(device, values), grid(List.of(256, 512), List.of(4, 6, 8), one, one));
      case "by-key" ->
          sweep(
              Workload.byKey(device, values.length),
              grid(List.of(128, 256, 512), List.of(2, 4, 8), one, one));
      case "blur" ->
          Workload.RADII.stream()
              .forEach(
                  radius ->
                      sweep(
                          Workload.blur(device, radius),
                          grid(
                              List.of(128, 160, 192, 224, 256, 288, 320, 448, 544, 576, 704),
                              List.of(4, 8, 16),
                              List.of(2, 3, 4, 6, 8, 12, 16),
                              one)));
      default -> throw new IllegalArgumentException("no kernel is called " + name);
    }
  }

  private static List<Variant> grid(
      List<Integer> threads, List<Integer> items, List<Integer> counts, List<Integer> copies) {
    return threads.stream()
        .flatMap(
            t ->
                items.stream()
                    .flatMap(
                        i ->
                            counts.stream()
                                .flatMap(n -> copies.stream().map(c -> new Variant(t, i, n, c)))))
        .toList();
  }

  private Tuning tuning(Variant variant, String name) {
    int lanes = device.info().subgroupSize();
    TileShape shape = new TileShape(lanes, variant.threads / lanes, variant.items);
    Tuning usual = Tuning.of(device.info());
    boolean scan = name.equals("scan");
    return new Tuning(
        shape,
        shape,
        shape,
        shape,
        scan ? variant.count : usual.patience(),
        name.equals("histogram")
            ? new Tuning.Counting(shape, variant.copies, variant.count)
            : usual.histogram(),
        Tuning.Sorting.of(shape, usual.sort().chunks(), usual.sort().scattering()),
        List.of(new Tuning.Blurring(variant.threads / 4, shape, variant.count)));
  }

  private void sweep(Workload workload, List<Variant> variants) {
    try (workload) {
      Map<Variant, Double> times = new LinkedHashMap<>();
      for (Variant variant : variants) {
        try {
          times.put(variant, workload.measure(tuning(variant, workload.name)).millis());
        } catch (DeviceException beyondLimits) {
          System.out.println(
              workload.name + " " + variant + " is refused: " + beyondLimits.reason());
        }
      }
      List<Variant> ranking =
          times.keySet().stream().sorted(Comparator.comparing(times::get)).toList();
      ranking.forEach(
          variant ->
              System.out.printf(
                  Locale.ROOT, "%s %s %.4f ms%n", workload.name, variant, times.get(variant)));
      System.out.println(workload.profile(tuning(ranking.getFirst(), workload.name)));
    }
  }
}
