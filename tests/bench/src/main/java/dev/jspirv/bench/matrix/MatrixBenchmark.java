package dev.jspirv.bench.matrix;

import dev.jspirv.kernels.internal.matrix.Format;
import dev.jspirv.kernels.internal.matrix.MatrixTuning;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Sequence;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Times matrix products beside cuBLAS, and examples/Llama.java beside PyTorch, and checks both.
 *
 * <p>Usage: {@code MatrixBenchmark [--alone] [SHAPE | MODEL]...}, in the project's root. A shape is
 * such as {@code F16:4096x4096x4096:NT}, and a model is {@code llama} or {@code
 * llama:DIM:HIDDEN:LAYERS:HEADS:KV_HEADS:VOCABULARY:TOKENS}. The peers need an NVIDIA GPU and a
 * {@code python3} with PyTorch; {@code --alone} leaves them out.
 */
public final class MatrixBenchmark {
  private static final String EIGHT_BILLION = "llama:4096:14336:32:32:8:128256:128";

  private static final List<String> DEFAULTS =
      List.of(
          "F32:4096x4096x4096:NN",
          "F32:4095x4095x4095:NN",
          "F32:65536x64x1024:NN",
          "F16:4096x4096x4096:NN",
          "F16:4096x4096x4096:NT",
          "BF16:4096x4096x4096:NN",
          "F16:4095x4095x4095:NN",
          "F16:65536x64x1024:NN",
          "F16:16x4096x4096:NT",
          "F16:57344x1x4096:NN",
          "F16:4096x1x4096:NN",
          "F16:4095x1x4095:NN",
          "F16:4096x1x4096:TN",
          "F32:57344x1x4096:NN",
          "BLOCKS:57344x1x4096:NN",
          EIGHT_BILLION);

  private MatrixBenchmark() {}

  /** Prints a Markdown table, and a few lines for each model. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<String> given =
        Stream.of(args)
            .filter(word -> !word.equals("--alone"))
            .map(word -> word.equals("llama") ? EIGHT_BILLION : word)
            .toList();
    List<String> requests = given.isEmpty() ? DEFAULTS : given;
    List<String> withPeers =
        requests.stream()
            .filter(request -> isModel(request) || Shape.parse(request).format() != Format.BLOCKS)
            .toList();
    if (given.size() < args.length) {
      run(requests, request -> Optional.empty());
      return;
    }
    try (TorchPeers peers = new TorchPeers(withPeers)) {
      run(requests, request -> Optional.of(request).filter(withPeers::contains).map(peers::of));
    }
  }

  private static boolean isModel(String request) {
    return request.matches("llama(:\\d{1,6}){7}");
  }

  private static void run(List<String> requests, Function<String, Optional<double[]>> peers)
      throws IOException, ReflectiveOperationException {
    try (Device device = Device.vulkan()) {
      System.out.println(device + ", " + device.info().driver() + "\n");
      System.out.println("| Product | jspirv, µs | Rate | cuBLAS, µs | Ratio |");
      System.out.println("|---|--:|--:|--:|--:|");
      for (String request : requests) {
        if (isModel(request)) {
          List<Integer> sizes =
              Stream.of(request.split(":")).skip(1).map(Integer::valueOf).toList();
          new LlamaDecoding(device, sizes).report(peers.apply(request));
        } else {
          row(device, Shape.parse(request), peers.apply(request));
        }
      }
    }
  }

  private static void row(Device device, Shape shape, Optional<double[]> peer) {
    try (Product product = new Product(device, shape);
        Sequence sequence = product.record(MatrixTuning.of(device.info()))) {
      double millis = product.time(sequence);
      System.out.printf(
          Locale.ROOT,
          "| %s | %,.1f | %s | %s |%n",
          shape,
          1000 * millis,
          shape.rate(millis),
          peer.map(t -> String.format(Locale.ROOT, "%,.1f | %.3f", 1000 * t[0], t[0] / millis))
              .orElse("|"));
    }
  }
}
