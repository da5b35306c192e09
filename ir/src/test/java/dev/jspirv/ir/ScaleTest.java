package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Long and deep programs neither overflow the stack nor nest more than they must. */
class ScaleTest {
  private static final int SMALL_STACK = 256 << 10;
  private static final int LARGE_STACK = 16 << 20;
  private static final int LONG = 20_000;

  private static int words(IrModule module) {
    return module
        .verify()
        .run(Optimization.INLINE)
        .optimize()
        .lower(TargetEnv.VULKAN_1_1)
        .module()
        .wordCount();
  }

  private static IrModule script(int count, IntFunction<String> lines, String last) {
    return new Script(
            Stream.concat(
                    IntStream.range(0, count).mapToObj(lines).flatMap(String::lines),
                    Stream.of(last))
                .toArray(String[]::new))
        .module;
  }

  private static IrModule nestedIfs(int depth) {
    IrModule m = new IrModule();
    Pointer out = m.buffer("out", Type.I32);
    m.entryPoint("main", 1, 1, 1, k -> nest(k, out.load().gt(0), () -> out.store(1), depth));
    return m;
  }

  private static void nest(Code k, Value condition, Runnable innermost, int depth) {
    if (depth == 0) innermost.run();
    else k.ifThen(condition, () -> nest(k, condition, innermost, depth - 1));
  }

  private static IrModule nestedBlocks(int depth) {
    Stream<String> down =
        IntStream.range(0, depth).mapToObj(i -> "a" + i + ": > a" + (i + 1) + ", j" + i);
    Stream<String> up =
        IntStream.range(0, depth)
            .map(i -> depth - 1 - i)
            .mapToObj(i -> "j" + i + (i == 0 ? ":" : ": > j" + (i - 1)));
    return new Script(
            Stream.of(down, Stream.of("a" + depth + ": > j" + (depth - 1)), up)
                .flatMap(lines -> lines)
                .toArray(String[]::new))
        .module;
  }

  @Test
  void aLongChainOfOperations() {
    IrModule m = new IrModule();
    Pointer out = m.buffer("out", Type.U32);
    m.entryPoint(
        "main",
        1,
        1,
        1,
        k -> {
          Value value = k.workgroupId().x();
          for (int i = 0; i < 10 * LONG; i++) value = value.mul(3);
          k.ifThen(value.eq(0), k::barrier);
          out.store(value);
        });
    assertThat(words(m)).isGreaterThan(50 * LONG);
  }

  @Test
  void aLongChainOfCalls() {
    IrModule m = new IrModule();
    IrFunction top = m.procedure("leaf", List.of(), Code::barrier);
    for (int i = 0; i < LONG; i++) {
      IrFunction callee = top;
      top = m.procedure("f", List.of(), f -> f.invoke(callee));
    }
    IrFunction root = top;
    m.entryPoint("main", 1, 1, 1, k -> k.invoke(root));
    assertThat(words(m)).isGreaterThan(10 * LONG);
  }

  @Test
  void manyBlocksStayFlat() {
    int count = LONG / 4;
    String end = "a" + count + ": barrier";
    List<String> shapes =
        List.of(
            "a#: > b#, a@\nb#: > a@",
            "a#: > b#, a@ ?u\nb#:",
            "a#: > a@, b# ?u\nb#: > a" + count,
            "a#: > a#, a@");
    for (String shape : shapes) {
      assertThat(
              words(script(count, i -> shape.replace("#", "" + i).replace("@", "" + (i + 1)), end)))
          .isGreaterThan(10 * count);
    }
  }

  @Test
  void nestingUpToTheLimitIsLoweredAndBeyondItRefused() {
    // The builder nests the caller's lambdas, and so needs the caller's stack; nothing after it
    // may.
    for (IrModule deep : onStack(LARGE_STACK, () -> List.of(nestedIfs(1000), nestedBlocks(990)))) {
      assertThat(onStack(SMALL_STACK, () -> words(deep))).isPositive();
      assertThat(onStack(SMALL_STACK, deep::dump)).isNotEmpty();
    }
    List<Supplier<IrModule>> tooDeep =
        List.of(() -> nestedIfs(1001), () -> nestedBlocks(1001), () -> nestedBlocks(LONG));
    for (Supplier<IrModule> build : tooDeep) {
      assertThatThrownBy(() -> onStack(LARGE_STACK, build))
          .hasMessageContaining("too many levels of nested control flow: the limit is 1,000");
    }
  }

  private static <T> T onStack(int bytes, Supplier<T> work) {
    return CompletableFuture.supplyAsync(
            work, task -> new Thread(null, task, "test", bytes).start())
        .join();
  }

  @Test
  void threadsBuildAndLowerTheSameWords() {
    Verified shared = nestedBlocks(50).verify();
    SpirvModule expected = shared.optimize().lower(TargetEnv.VULKAN_1_2).module();
    assertThat(
            IntStream.range(0, 64)
                .parallel()
                .mapToObj(
                    i ->
                        (i % 2 == 0 ? shared : nestedBlocks(50).verify())
                            .optimize()
                            .lower(TargetEnv.VULKAN_1_2)
                            .module()))
        .containsOnly(expected);
  }
}
