package dev.jspirv.spirv.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Version;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrammarTest {
  @Test
  void theCommittedCodeIsWhatThePinnedGrammarsGive(@TempDir Path folder) throws IOException {
    Path sources = Prerequisites.projectRoot().resolve("spirv-builder/src");
    Path bin = Path.of(System.getProperty("java.home"), "bin");
    Path classes = folder.resolve("classes");
    Path fresh = folder.resolve("generated");
    List<Object> javac =
        new ArrayList<>(List.of(bin.resolve("javac"), "-J-XX:TieredStopAtLevel=1", "-d", classes));
    Path tools = sources.resolve("tools/java");
    for (Path file : filesBelow(tools)) javac.add(tools.resolve(file));
    Outcome.of(javac.toArray()).orThrow();
    String generator = "dev.jspirv.spirv.tools.GrammarGenerator";
    Outcome.of(bin.resolve("java"), "-cp", classes, generator, Prerequisites.grammars(), fresh)
        .orThrow();

    Path committed = sources.resolve("generated/java");
    assertThat(filesBelow(committed)).isEqualTo(filesBelow(fresh));
    for (Path file : filesBelow(fresh)) {
      assertThat(Files.mismatch(fresh.resolve(file), committed.resolve(file)))
          .as("%s is stale: run spirv-builder/src/tools/regenerate", file)
          .isEqualTo(-1);
    }
  }

  private static List<Path> filesBelow(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).map(root::relativize).sorted().toList();
    }
  }

  @Test
  void constantsAreFoundByValueAndBySpelling() {
    for (Op op : Op.values()) assertThat(Op.of(op.value())).isEqualTo(op);
    assertThat(Op.fromSpelling("OpSDotKHR")).contains(Op.SDot);
    assertThat(Dim.fromSpelling("2D")).contains(Dim.Dim2D);
    assertThat(StorageClass.fromValue(12)).contains(StorageClass.StorageBuffer);
    assertThat(StorageClass.fromValue(-1)).isEmpty();
    assertThat(MemoryAccess.fromMask(3))
        .containsExactly(MemoryAccess.Volatile, MemoryAccess.Aligned);
    assertThat(ExtInstSet.fromImportName("NonSemantic.ClspvReflection.2"))
        .contains(ExtInstSet.ClspvReflection);
  }

  @Test
  void constantsKnowWhatTheyNeed() {
    assertThat(Op.GroupNonUniformElect.capabilities()).containsExactly(Capability.GroupNonUniform);
    assertThat(Op.GroupNonUniformElect.coreSince()).contains(new Version(1, 3));
    assertThat(Op.AtomicFAddEXT.coreSince()).isEmpty();
    assertThat(Op.AtomicFAddEXT.extensions()).containsExactly("SPV_EXT_shader_atomic_float_add");
    assertThat(GlslStd450.PackDouble2x32.capabilities()).containsExactly(Capability.Float64);
  }
}
