package dev.jspirv.vulkan.internal.tools;

import dev.jspirv.spirv.SpirvModule;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.SPV;
import org.lwjgl.util.shaderc.SPVBinary;
import org.lwjgl.util.shaderc.SPVOptimizer;

/** The Khronos optimizer. */
public final class SpirvOptimizer {
  private SpirvOptimizer() {}

  /** Runs passes, named by the flags of spirv-opt with or without their dashes. */
  public static SpirvModule run(SpirvModule module, List<String> passes) {
    NativeLibrary.SHADERC.load();
    return Natives.withWords(module, words -> optimize(words, passes, true));
  }

  /** The same for a module that has been validated, by rules that the optimizer may not know. */
  public static SpirvModule runOnValid(SpirvModule module, List<String> passes) {
    NativeLibrary.SHADERC.load();
    return Natives.withWords(module, words -> optimize(words, passes, false));
  }

  /** A flag can be longer than LWJGL's stack. */
  private static boolean register(long optimizer, String flag) {
    ByteBuffer text = MemoryUtil.memUTF8(flag);
    try {
      return SPVOptimizer.spvOptimizerRegisterPassFromFlag(optimizer, text);
    } finally {
      MemoryUtil.memFree(text);
    }
  }

  private static SpirvModule optimize(IntBuffer words, List<String> passes, boolean validates) {
    long optimizer = SPVOptimizer.spvOptimizerCreate(SPV.SPV_ENV_UNIVERSAL_1_6);
    long options = SPV.spvOptimizerOptionsCreate();
    SPV.spvOptimizerOptionsSetRunValidator(options, validates);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      for (String pass : passes) {
        String flag = pass.startsWith("-") ? pass : "--" + pass;
        if (!register(optimizer, flag)) {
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
      SPV.spvOptimizerOptionsDestroy(options);
      SPVOptimizer.spvOptimizerDestroy(optimizer);
    }
  }
}
