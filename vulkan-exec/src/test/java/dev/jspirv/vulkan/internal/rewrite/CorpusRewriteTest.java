package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.view.View.OpEntryPoint;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Validation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The runtime's own changes to a module must leave it valid. */
class CorpusRewriteTest {
  @Test
  void everyPublicComputeModuleStaysValid() throws IOException {
    int rewritten = 0;
    int split = 0;
    try (Stream<Path> files = Files.walk(Prerequisites.corpus())) {
      for (Path file :
          files.filter(f -> f.toString().matches(".*\\.spv(asm)?")).sorted().toList()) {
        SpirvModule module;
        try {
          byte[] bytes = Files.readAllBytes(file);
          module =
              file.toString().endsWith(".spv")
                  ? SpirvModule.parse(bytes)
                  : Assembler.standard().withTarget(TargetEnv.VULKAN_1_1).assemble(bytes);
        } catch (SpirvException malformed) {
          continue;
        }
        boolean computes =
            module.section(Section.ENTRY_POINTS).stream()
                .anyMatch(e -> new OpEntryPoint(e).is(ExecutionModel.GLCompute));
        if (!computes || !Listings.validate(module).isValid()) continue;
        EntryPoint entry =
            Reflection.of(module).entryPoints().stream()
                .filter(e -> e.model() == ExecutionModel.GLCompute)
                .findFirst()
                .orElseThrow();
        List<Integer> counts = entry.bindings().stream().map(b -> Math.max(1, b.count())).toList();
        SpirvModule safe =
            GuardAddresses.apply(
                GuardIndices.apply(HideBitFactors.apply(module), Map.of()), Map.of(), 4096);
        assertThat(Listings.validate(ReadUniformsFirst.apply(safe, entry, counts)))
            .as("%s", file)
            .isEqualTo(new Validation.Valid());
        int offset =
            entry.pushConstants().map(block -> (int) (block.type().size() + 15) & -16).orElse(0);
        if (OffsetWorkgroupIds.apply(module, entry, offset)
            .filter(m -> Listings.validate(m).isValid())
            .isPresent()) {
          split++;
        }
        rewritten++;
      }
    }
    assertThat(rewritten).isGreaterThan(50);
    assertThat(split).isEqualTo(rewritten);
  }
}
