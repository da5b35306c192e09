package dev.jspirv.vulkan.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Shaders;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The runtime's own changes to a module must leave it valid. */
class RewriteTest {
  private static final Set<DeviceFeature> ALL = EnumSet.allOf(DeviceFeature.class);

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
                .anyMatch(e -> e.word(1) == ExecutionModel.GLCompute.value());
        if (!computes || !validate(module).isValid()) continue;
        EntryPoint entry =
            Reflection.of(module).entryPoints().stream()
                .filter(e -> e.model() == ExecutionModel.GLCompute)
                .findFirst()
                .orElseThrow();
        List<Integer> counts = entry.bindings().stream().map(b -> Math.max(1, b.count())).toList();
        SpirvModule safe = SafeAddresses.apply(SafeIndices.apply(module, Map.of()), Map.of(), 4096);
        assertThat(validate(EarlyUniforms.apply(safe, entry, counts)))
            .as("%s", file)
            .isEqualTo(new Validation.Valid());
        int offset =
            entry.pushConstants().map(block -> (int) (block.type().size() + 15) & -16).orElse(0);
        if (ShiftedIds.apply(module, entry, offset)
            .filter(m -> validate(m).isValid())
            .isPresent()) {
          split++;
        }
        rewritten++;
      }
    }
    assertThat(rewritten).isGreaterThan(50);
    assertThat(split).isEqualTo(rewritten);
  }

  @Test
  void indicesOfAnyWidthAreGuardedOutsideBuffers() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(constant_id = 0) const int length = 4;
            layout(binding = 0) buffer B { int8_t tiny; uint16_t small; int i; mat4 m; };
            shared mat4 own;
            shared int fixedSize[300], specialized[length];
            void main() { fixedSize[tiny] = specialized[small] + int(own[i][small] + m[i][0]); }
            """);
    SpirvModule safe = SafeIndices.apply(module, Map.of());
    assertThat(validate(safe)).isEqualTo(new Validation.Valid());
    assertThat(safe.instructions()).filteredOn(i -> i.op() == Op.ULessThan).hasSize(4);
  }

  @Test
  void aKnownLengthFollowsEachViewsOffsetAndStride() {
    SpirvModule module =
        Shaders.glsl(
            """
            layout(binding = 0) buffer A { int head; ivec2 pairs[]; };
            layout(binding = 0) buffer B { int words[]; };
            void main() { head = pairs.length(); words[1] = words.length(); }
            """);
    List<Id> views = Reflection.of(module).bindings().getFirst().variables();
    SpirvModule known =
        KnownLengths.apply(module, Map.of(views.get(0), 3L << 30, views.get(1), 3L << 30));
    int[] lengths = new int[2];
    try (Device checker = Device.checker()) {
      checker.program(known).groups(1).run(lengths);
    }
    assertThat(lengths).containsExactly((3 << 27) - 1, 3 << 28);
  }

  private static Validation validate(SpirvModule module) {
    return Validator.spirvTools(module, TargetEnv.VULKAN_1_3, ALL);
  }
}
