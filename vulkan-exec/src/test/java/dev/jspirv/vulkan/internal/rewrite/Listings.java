package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small modules from their text, and the text of what a pass has made of them. */
final class Listings {
  private static final Pattern DEFINED = Pattern.compile("%(\\w+) = ");
  private static final Pattern NUMBERED = Pattern.compile("%\\d+\\b");

  private Listings() {}

  /** A valid kernel whose ids keep their names. It has %void, %bool and %uint to begin with. */
  static SpirvModule kernel(String head, String decorations, String globals, String code) {
    String definitions =
        """
        %%void = OpTypeVoid
        %%bool = OpTypeBool
        %%uint = OpTypeInt 32 0
        %%action = OpTypeFunction %%void
        %s
        %%main = OpFunction %%void None %%action
        %%entry = OpLabel
        %s
        OpReturn
        OpFunctionEnd
        """
            .formatted(globals, code);
    String names =
        DEFINED
            .matcher(definitions)
            .results()
            .map(id -> "OpName %" + id.group(1) + " \"" + id.group(1) + "\"\n")
            .collect(Collectors.joining());
    String text = head + "\n" + names + decorations + "\n" + definitions;
    SpirvModule module = Assembler.standard().withTarget(TargetEnv.VULKAN_1_2).assemble(text);
    assertThat(validate(module)).isEqualTo(new Validation.Valid());
    return module;
  }

  /** What comes before the names, for an entry point that lists these variables. */
  static String head(String variables) {
    return """
        OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %%main "main" %s
        OpExecutionMode %%main LocalSize 8 1 1
        """
        .formatted(variables);
  }

  /** The same, with physical pointers from an extension of this name. */
  static String addressingHead(String extension, String variables) {
    return head(variables)
        .replace(
            "OpMemoryModel Logical",
            "OpCapability PhysicalStorageBufferAddresses OpExtension \"%s\"\n".formatted(extension)
                + "OpMemoryModel PhysicalStorageBuffer64");
  }

  static EntryPoint entry(SpirvModule module) {
    return Reflection.of(module).entryPoints().getFirst();
  }

  static PipelineRequest request(SpirvModule module) {
    return new PipelineRequest(
        "kernel", module, entry(module), Reflection.of(module), Map.of(), 32, false);
  }

  /** The same module, as another compiler would have signed it. */
  static SpirvModule foreign(SpirvModule module) {
    ModuleBuilder b = module.edit().atEnd();
    b.generator(8 << 16);
    return b.build();
  }

  /** The lines of a valid module that have a match. */
  static List<String> lines(SpirvModule module, String regex) {
    return text(module).lines().filter(Pattern.compile(regex).asPredicate()).toList();
  }

  /** The code of the first block of a module, which must be valid, up to its OpReturn. */
  static String code(SpirvModule module) {
    String text = text(module);
    String start = "%entry = OpLabel\n";
    return renumbered(
        text.substring(text.indexOf(start) + start.length(), text.indexOf("OpReturn\n")));
  }

  /** The functions after the first. */
  static String addedFunctions(SpirvModule module) {
    return renumbered(text(module).split("OpFunctionEnd\n", 2)[1]);
  }

  static String text(SpirvModule module) {
    assertThat(validate(module)).isEqualTo(new Validation.Valid());
    return Disassembler.standard()
        .with(Disassembler.Option.NO_HEADER, Disassembler.Option.NO_INDENT)
        .disassemble(module);
  }

  static Validation validate(SpirvModule module) {
    return Validator.spirvTools(module, TargetEnv.VULKAN_1_3, EnumSet.allOf(DeviceFeature.class));
  }

  /** Counts unnamed ids from 1, so that a listing does not depend on the module's bound. */
  private static String renumbered(String text) {
    List<String> order =
        NUMBERED.matcher(text).results().map(MatchResult::group).distinct().toList();
    return NUMBERED.matcher(text).replaceAll(id -> "%" + (order.indexOf(id.group()) + 1));
  }
}
