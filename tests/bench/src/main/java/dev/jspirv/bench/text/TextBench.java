package dev.jspirv.bench.text;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.shaderc.SPV;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * The assembler and disassembler against SPIRV-Tools in the same process. Both sides go from bytes
 * in memory to a whole result in memory, with the defaults of the command line.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xms1g")
public class TextBench {
  private static final Assembler ASSEMBLER = Assembler.standard().withRenumberedIds();
  private static final Disassembler FRIENDLY = Disassembler.standard();
  private static final Disassembler RAW = FRIENDLY.with(Disassembler.Option.RAW_IDS);

  /** The corpus, or the name of a {@link Shape} for a million instructions. */
  @Param({"corpus", "CODE"})
  public String input = "";

  private final List<byte[]> texts = new ArrayList<>();
  private final List<byte[]> binaries = new ArrayList<>();
  private final List<ByteBuffer> nativeTexts = new ArrayList<>();
  private final List<ByteBuffer> nativeBinaries = new ArrayList<>();
  private final PointerBuffer result = BufferUtils.createPointerBuffer(1);
  private final PointerBuffer diagnostic = BufferUtils.createPointerBuffer(1);
  private final long context = SPV.spvContextCreate(SPV.SPV_ENV_UNIVERSAL_1_6);

  @Setup
  public void load() throws IOException {
    if (input.equals("corpus")) {
      read("asm", texts);
      read("spv", binaries);
    } else {
      SpirvModule module = Shape.valueOf(input).build(1_000_000);
      binaries.add(module.toBytes());
      texts.add(FRIENDLY.disassemble(module).getBytes(StandardCharsets.UTF_8));
    }
    for (byte[] text : texts) nativeTexts.add(offHeap(text));
    for (byte[] binary : binaries) nativeBinaries.add(offHeap(binary));
  }

  @Benchmark
  public void assemble(Blackhole sink) {
    for (byte[] text : texts) sink.consume(ASSEMBLER.assembleToBytes(text));
  }

  @Benchmark
  public void assemblePeer() {
    for (ByteBuffer text : nativeTexts) {
      succeed(SPV.spvTextToBinary(context, text, result, diagnostic));
      SPV.nspvBinaryDestroy(result.get(0));
    }
  }

  @Benchmark
  public void rawIds(Blackhole sink) {
    for (byte[] binary : binaries) sink.consume(RAW.disassemble(SpirvModule.parse(binary)));
  }

  @Benchmark
  public void rawIdsPeer() {
    disassembleByPeer(0);
  }

  @Benchmark
  public void friendlyNames(Blackhole sink) {
    for (byte[] binary : binaries) sink.consume(FRIENDLY.disassemble(SpirvModule.parse(binary)));
  }

  @Benchmark
  public void friendlyNamesPeer() {
    disassembleByPeer(SPV.SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES);
  }

  private void disassembleByPeer(int options) {
    int flags = options | SPV.SPV_BINARY_TO_TEXT_OPTION_INDENT;
    for (ByteBuffer binary : nativeBinaries) {
      succeed(SPV.spvBinaryToText(context, binary.asIntBuffer(), flags, result, diagnostic));
      SPV.nspvTextDestroy(result.get(0));
    }
  }

  private static void succeed(int status) {
    if (status != SPV.SPV_SUCCESS) throw new IllegalStateException("SPIRV-Tools gave " + status);
  }

  private static ByteBuffer offHeap(byte[] bytes) {
    return BufferUtils.createByteBuffer(bytes.length).put(0, bytes);
  }

  private static void read(String folder, List<byte[]> contents) throws IOException {
    try (Stream<Path> paths = Files.walk(Prerequisites.corpus().resolve(folder))) {
      for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
        contents.add(Files.readAllBytes(file));
      }
    }
  }

  /** Takes the inputs to measure; by default the corpus and a million instructions of code. */
  public static void main(String[] args) throws RunnerException {
    String[] inputs = args.length > 0 ? args : new String[] {"corpus", "CODE"};
    Map<String, Double> times = new HashMap<>();
    var options = new OptionsBuilder().include(TextBench.class.getName()).param("input", inputs);
    for (RunResult run : new Runner(options.shouldFailOnError(true).build()).run()) {
      String name = run.getPrimaryResult().getLabel() + " " + run.getParams().getParam("input");
      times.put(name, run.getPrimaryResult().getScore());
    }
    for (String input : inputs) {
      for (String job : List.of("assemble", "rawIds", "friendlyNames")) {
        double ours = times.getOrDefault(job + " " + input, Double.NaN);
        double peer = times.getOrDefault(job + "Peer " + input, Double.NaN);
        System.out.printf(
            "%-18s %-13s %8.1f ms, SPIRV-Tools %8.1f ms: %.1fx%n",
            input, job, ours, peer, peer / ours);
      }
    }
  }
}
