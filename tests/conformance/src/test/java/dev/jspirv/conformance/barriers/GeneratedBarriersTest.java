package dev.jspirv.conformance.barriers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.generate.TestDevices;
import dev.jspirv.conformance.generate.Verdict;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Type;
import dev.jspirv.spirv.TargetEnv;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeneratedBarriersTest {
  private static List<BarrierKernel> kernels(long seed, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> Sample.of(BarrierGenerator::generate, seed, i).value())
        .toList();
  }

  private static void assertSoundAndMixed(List<Verdict> verdicts) {
    assertThat(verdicts).allSatisfy(TestDevices::assertPasses);
    assertThat(Collections.frequency(verdicts, new Verdict.Passes(1, 0)))
        .isBetween(verdicts.size() / 3, verdicts.size() * 9 / 10);
  }

  @Test
  void noBarrierThatTheIrAcceptsDiverges() {
    assertSoundAndMixed(kernels(1, 200).stream().map(BarrierProof::fromIr).toList());
  }

  @Test
  void noBarrierThatTheJavaCompilerAcceptsDiverges() {
    assertSoundAndMixed(BarrierProof.fromJava(kernels(2, 60)));
  }

  @Test
  void aFalsePromiseIsNoticed() {
    IrModule m = new IrModule();
    m.buffer("buffer", Type.runtimeArray(Type.I32));
    m.pushConstants("n", Type.I32);
    m.entryPoint("main", 4, 1, 1, k -> k.ifThen(k.localIndex().lt(2).assumeUniform(), k::barrier));
    assertThat(BarrierProof.judge(m.verify().lower(TargetEnv.VULKAN_1_1), kernels(1, 1).getFirst()))
        .isInstanceOf(Verdict.Fails.class);
  }
}
