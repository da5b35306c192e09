package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Shader;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.SPV;
import org.lwjgl.util.shaderc.SPVBinary;
import org.lwjgl.util.shaderc.SPVOptimizer;
import org.lwjgl.util.shaderc.Shaderc;

/** Makes modules of a script's shaders: assembly by our assembler, GLSL and HLSL by shaderc. */
final class ShaderCompiler {
  private static final Pattern PLACE = Pattern.compile("(?m)^shader:(?:([0-9]{1,8}):)?");

  private ShaderCompiler() {}

  static SpirvModule compile(Script.Pipeline pipeline, TargetEnv byDefault) {
    Shader shader = pipeline.shader();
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
            case GLSL, HLSL -> Natives.call(() -> shaderc(source, pipeline, target));
          };
      return pipeline.passes().isEmpty()
          ? module
          : Natives.callOn(module, () -> optimize(module, pipeline.passes()));
    } catch (AssemblyException e) {
      throw Failure.input(shader.file() + ":" + e.getMessage());
    } catch (SpirvException | IllegalArgumentException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(place);
    }
  }

  private static SpirvModule shaderc(String source, Script.Pipeline pipeline, TargetEnv target) {
    int minor = target.spirvVersion().minor();
    int vulkanMinor = minor == 0 ? 0 : Math.max(1, minor - 3);
    boolean hlsl = pipeline.shader().language() == Script.Language.HLSL;
    long compiler = Shaderc.shaderc_compiler_initialize();
    long options = Shaderc.shaderc_compile_options_initialize();
    ByteBuffer text = MemoryUtil.memUTF8(source, false);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Shaderc.shaderc_compile_options_set_source_language(
          options,
          hlsl ? Shaderc.shaderc_source_language_hlsl : Shaderc.shaderc_source_language_glsl);
      Shaderc.shaderc_compile_options_set_target_env(
          options, Shaderc.shaderc_target_env_vulkan, (1 << 22) | (vulkanMinor << 12));
      Shaderc.shaderc_compile_options_set_target_spirv(options, (1 << 16) | (minor << 8));
      return take(
          Shaderc.shaderc_compile_into_spv(
              compiler,
              text,
              Shaderc.shaderc_compute_shader,
              stack.UTF8("shader"),
              stack.UTF8(pipeline.entryPoint()),
              options),
          pipeline.shader());
    } finally {
      MemoryUtil.memFree(text);
      Shaderc.shaderc_compile_options_release(options);
      Shaderc.shaderc_compiler_release(compiler);
    }
  }

  private static SpirvModule take(long result, Shader shader) {
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result) != 0) {
        String message = String.valueOf(Shaderc.shaderc_result_get_error_message(result)).strip();
        throw Failure.input(PLACE.matcher(message).replaceAll(place -> inScript(place, shader)));
      }
      ByteBuffer binary = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      byte[] bytes = new byte[binary.remaining()];
      binary.get(bytes);
      return SpirvModule.parse(bytes);
    } finally {
      Shaderc.shaderc_result_release(result);
    }
  }

  private static String inScript(MatchResult place, Shader shader) {
    int line = place.group(1) == null ? 1 : Integer.parseInt(place.group(1));
    return Matcher.quoteReplacement(shader.file() + ":" + (shader.linesBefore() + line) + ":");
  }

  private static SpirvModule optimize(SpirvModule module, List<String> passes) {
    long optimizer = SPVOptimizer.spvOptimizerCreate(SPV.SPV_ENV_UNIVERSAL_1_6);
    long options = SPV.spvOptimizerOptionsCreate();
    IntBuffer words = MemoryUtil.memAllocInt(module.wordCount()).put(0, module.words());
    try (MemoryStack stack = MemoryStack.stackPush()) {
      for (String pass : passes) {
        String flag = pass.startsWith("-") ? pass : "--" + pass;
        if (!SPVOptimizer.spvOptimizerRegisterPassFromFlag(optimizer, flag)) {
          throw new IllegalArgumentException("SPIRV-Tools has no pass " + flag);
        }
      }
      PointerBuffer result = stack.callocPointer(1);
      if (SPVOptimizer.spvOptimizerRun(optimizer, words, result, options) != 0) {
        throw new IllegalArgumentException("SPIRV-Tools could not run the passes " + passes);
      }
      SPVBinary binary = SPVBinary.create(result.get(0));
      int[] optimized = new int[(int) binary.wordCount()];
      binary.code().get(optimized);
      SPV.spvBinaryDestroy(binary);
      return SpirvModule.parse(optimized);
    } finally {
      MemoryUtil.memFree(words);
      SPV.spvOptimizerOptionsDestroy(options);
      SPVOptimizer.spvOptimizerDestroy(optimizer);
    }
  }
}
