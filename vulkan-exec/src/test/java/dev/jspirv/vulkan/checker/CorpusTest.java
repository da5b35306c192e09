package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import dev.jspirv.vulkan.checker.internal.decode.ComputeDecoder;
import dev.jspirv.vulkan.checker.internal.decode.Freedoms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every valid compute module of the public corpus is decoded, or refused by name. */
class CorpusTest {
  private static List<Path> files(String folder) throws IOException {
    try (Stream<Path> all = Files.walk(Prerequisites.corpus().resolve(folder))) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private static Map<Path, SpirvModule> modules() throws IOException {
    Map<Path, SpirvModule> modules = new TreeMap<>();
    for (Path file : files("spv")) modules.put(file, SpirvModule.read(file));
    for (Path file : files("asm")) {
      String text = Files.readString(file);
      if (text.contains("OpEntryPoint GLCompute")) {
        modules.put(file, Assembler.standard().assemble(text));
      }
    }
    return modules;
  }

  private static List<String> computeEntryPoints(SpirvModule module) {
    return module.instructions().stream()
        .filter(i -> i.op() == Op.EntryPoint && i.word(1) == ExecutionModel.GLCompute.value())
        .map(entry -> entry.operandString(2))
        .toList();
  }

  @Test
  void computeModulesLoadUnlessTheyNeedRays() throws IOException {
    int loaded = 0;
    List<String> refusals = new ArrayList<>();
    for (Map.Entry<Path, SpirvModule> file : modules().entrySet()) {
      SpirvModule module = file.getValue();
      for (String entry : computeEntryPoints(module)) {
        if (!(Validator.spirvTools(module) instanceof Validation.Valid)) continue;
        try {
          ComputeDecoder.decode(
              file.getKey().toString(), module, entry, Map.of(), 32, Freedoms.NONE);
          ComputeDecoder.decode(
              file.getKey().toString(), module, entry, Map.of(), 32, new Freedoms(true, false, 0));
          loaded++;
        } catch (DeviceException refusal) {
          refusals.add(refusal.getMessage());
        }
      }
    }
    assertThat(loaded).isGreaterThan(100);
    assertThat(refusals)
        .isNotEmpty()
        .allMatch(
            message ->
                message.matches(
                    "the checker cannot run .*, which has (OpType(RayQuery|AccelerationStructure)KHR), at .*"));
  }
}
