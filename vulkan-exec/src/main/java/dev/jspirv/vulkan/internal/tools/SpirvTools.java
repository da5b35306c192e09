package dev.jspirv.vulkan.internal.tools;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.nio.IntBuffer;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.SPV;
import org.lwjgl.util.shaderc.SPVBinary;
import org.lwjgl.util.shaderc.SPVDiagnostic;

/** The Khronos validator. */
public final class SpirvTools {
  private SpirvTools() {}

  /**
   * What is wrong with a module.
   *
   * @param instruction the place of the instruction among all, from 1; 0 for none
   */
  public record Complaint(String text, long instruction) {}

  public static Optional<Complaint> validate(
      SpirvModule module, TargetEnv target, Set<DeviceFeature> features) {
    NativeLibrary.SHADERC.load();
    return Natives.withWords(module, words -> validate(words, target, features));
  }

  private static Optional<Complaint> validate(
      IntBuffer words, TargetEnv target, Set<DeviceFeature> features) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer environment = stack.mallocInt(1);
      if (!SPV.spvParseTargetEnv(target.spelling(), environment)) {
        throw new IllegalArgumentException("SPIRV-Tools does not know the target " + target);
      }
      long context = SPV.spvContextCreate(environment.get(0));
      if (context == 0) {
        throw new IllegalArgumentException("SPIRV-Tools cannot check for " + target);
      }
      long options = options(features);
      try {
        SPVBinary binary = new SPVBinary(stack.calloc(SPVBinary.SIZEOF));
        MemoryUtil.memPutAddress(binary.address() + SPVBinary.CODE, MemoryUtil.memAddress(words));
        MemoryUtil.memPutAddress(binary.address() + SPVBinary.WORDCOUNT, words.remaining());
        PointerBuffer found = stack.callocPointer(1);
        int result = SPV.spvValidateWithOptions(context, options, binary, found);
        Complaint complaint =
            found.get(0) == 0 ? new Complaint("error " + result, 0) : take(found.get(0));
        return result == SPV.SPV_SUCCESS ? Optional.empty() : Optional.of(complaint);
      } finally {
        SPV.spvValidatorOptionsDestroy(options);
        SPV.spvContextDestroy(context);
      }
    }
  }

  private static long options(Set<DeviceFeature> features) {
    long options = SPV.spvValidatorOptionsCreate();
    SPV.spvValidatorOptionsSetScalarBlockLayout(
        options, features.contains(DeviceFeature.SCALAR_BLOCK_LAYOUT));
    SPV.spvValidatorOptionsSetUniformBufferStandardLayout(
        options, features.contains(DeviceFeature.UNIFORM_BUFFER_STANDARD_LAYOUT));
    SPV.spvValidatorOptionsSetAllowLocalSizeId(
        options, features.contains(DeviceFeature.MAINTENANCE4));
    return options;
  }

  private static Complaint take(long address) {
    SPVDiagnostic diagnostic = SPVDiagnostic.create(address);
    try {
      return new Complaint(diagnostic.errorString().strip(), diagnostic.position$().index());
    } finally {
      SPV.spvDiagnosticDestroy(diagnostic);
    }
  }
}
