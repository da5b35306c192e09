package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Shader;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import dev.jspirv.vulkan.internal.tools.Glslang;
import dev.jspirv.vulkan.internal.tools.SpirvOptimizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes modules of a script's shaders: assembly by our assembler, GLSL and HLSL by shaderc. */
final class ShaderCompiler {
  private static final Pattern PLACE = Pattern.compile("(?m)^shader:(?:([0-9]{1,8}):)?");

  private ShaderCompiler() {}

  static SpirvModule compile(Script.Attached stage, TargetEnv byDefault) {
    Shader shader = stage.shader();
    String place = shader.file() + ":" + Math.max(1, shader.linesBefore());
    TargetEnv target =
        shader
            .target()
            .map(
                name ->
                    TargetEnv.fromSpelling(name)
                        .orElseThrow(() -> Failure.input("unknown TARGET_ENV " + name).at(place)))
            .orElse(byDefault);
    String source = shader.source();
    try {
      SpirvModule module =
          switch (shader.language()) {
            case ASSEMBLY ->
                // Blank lines in place of the script's make a message name the file's line.
                Assembler.standard()
                    .withTarget(target)
                    .assemble("\n".repeat(shader.linesBefore()) + source);
            case HEX -> SpirvModule.parse(HexFormat.of().parseHex(source.replaceAll("0x|\\s", "")));
            case GLSL, HLSL -> glslang(stage, target);
          };
      return stage.passes().isEmpty() ? module : SpirvOptimizer.run(module, stage.passes());
    } catch (AssemblyException e) {
      throw Failure.input(shader.file() + ":" + e.getMessage());
    } catch (SpirvException | IllegalArgumentException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(place);
    }
  }

  private static SpirvModule glslang(Script.Attached stage, TargetEnv target) {
    Shader shader = stage.shader();
    List<Glslang.Option> options = new ArrayList<>();
    if (shader.language() == Script.Language.HLSL) options.add(Glslang.Option.HLSL);
    if (stage.stage() == Script.Stage.VERTEX) options.add(Glslang.Option.VERTEX);
    if (stage.stage() == Script.Stage.FRAGMENT) options.add(Glslang.Option.FRAGMENT);
    try {
      return Glslang.compile(
          shader.source(),
          "shader",
          stage.entryPoint(),
          target,
          options.toArray(Glslang.Option[]::new));
    } catch (Glslang.SourceException e) {
      String message = String.valueOf(e.getMessage());
      throw Failure.input(PLACE.matcher(message).replaceAll(place -> inScript(place, shader)));
    }
  }

  private static String inScript(MatchResult place, Shader shader) {
    int line = place.group(1) == null ? 1 : Integer.parseInt(place.group(1));
    return Matcher.quoteReplacement(shader.file() + ":" + (shader.linesBefore() + line) + ":");
  }
}
