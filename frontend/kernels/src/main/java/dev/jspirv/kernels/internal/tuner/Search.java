package dev.jspirv.kernels.internal.tuner;

import dev.jspirv.kernels.internal.launch.Candidates;
import dev.jspirv.kernels.internal.launch.Choices;
import dev.jspirv.kernels.internal.launch.PassRecorder;
import dev.jspirv.kernels.internal.launch.TuningCache;
import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.Sequence;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Times every candidate of every kernel, one kernel after another. */
public final class Search {
  /** A smaller gain may be noise, so the usual sizes stay. */
  private static final double LEAST_GAIN = 1.03;

  private static final int RUNS = 9;

  /** An idle GPU lowers its clock. */
  private static final long WARM_UP_NANOS = 50_000_000;

  private final Device device;
  private final Samples samples;
  private final Map<String, String> chosen = new HashMap<>();

  private record Run(double millis, int hash) {}

  private Search(Device device, Samples samples) {
    this.device = device;
    this.samples = samples;
  }

  /** Stores the fastest sizes, and returns how many times as fast as the usual ones they are. */
  public static Map<String, Double> run(Device device, TuningCache cache) {
    int side =
        switch (device.info().kind()) {
          case CHECKER ->
              throw new IllegalArgumentException(
                  "the checker cannot be tuned, since its speed says nothing about a GPU's: open a Vulkan device");
          case CPU -> 256;
          case DISCRETE_GPU -> 4096;
          default -> 2048;
        };
    Map<String, Double> gains = new LinkedHashMap<>();
    try (Samples samples = new Samples(device, side)) {
      Search search = new Search(device, samples);
      candidatesFor(device.info())
          .forEach((kernel, all) -> gains.put(kernel, search.among(kernel, all)));
      cache.put(device.info(), search.chosen);
    }
    return Collections.unmodifiableMap(gains);
  }

  private static Map<String, List<?>> candidatesFor(DeviceInfo device) {
    Map<String, List<?>> all = new LinkedHashMap<>();
    Choices listing =
        (kernel, candidates) -> {
          if (candidates.size() > 1) all.put(kernel, candidates);
          return 0;
        };
    Candidates.pick(device, listing);
    if (MatrixTuning.pick(device, listing).shapeFor(Format.F16, device).isEmpty()) {
      all.remove("cooperative-product");
    }
    return all;
  }

  private double among(String kernel, List<?> candidates) {
    Object best = candidates.getFirst();
    Run usual = run(kernel, best);
    double least = Double.POSITIVE_INFINITY;
    for (Object candidate : candidates.subList(1, candidates.size())) {
      Run run = run(kernel, candidate);
      if (run.hash != usual.hash) {
        throw new IllegalStateException(
            "%s gives another result for %s with %s than with %s, so nothing was tuned"
                .formatted(device, kernel, candidate, candidates.getFirst()));
      }
      if (run.millis < least) {
        least = run.millis;
        best = candidate;
      }
    }
    double gain = Math.min(usual.millis, run(kernel, candidates.getFirst()).millis) / least;
    boolean pays = gain >= LEAST_GAIN;
    chosen.put(kernel, (pays ? best : candidates.getFirst()).toString());
    return pays ? gain : 1;
  }

  private Run run(String kernel, Object candidate) {
    chosen.put(kernel, candidate.toString());
    Choices choices = Choices.named(chosen);
    try (Sequence sequence = device.sequence()) {
      PassRecorder passes = new PassRecorder(sequence, Candidates.pick(device.info(), choices));
      samples.record(kernel, passes, MatrixTuning.pick(device.info(), choices));
      long start = System.nanoTime();
      while (System.nanoTime() - start < WARM_UP_NANOS) sequence.run();
      double[] times =
          IntStream.range(0, RUNS).mapToDouble(run -> sequence.time().millis()).sorted().toArray();
      return new Run(times[RUNS / 2], samples.hashOfOutput());
    }
  }
}
