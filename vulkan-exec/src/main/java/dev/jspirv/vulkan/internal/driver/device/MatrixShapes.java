package dev.jspirv.vulkan.internal.driver.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRCooperativeMatrix;
import org.lwjgl.vulkan.KHRShaderBfloat16;
import org.lwjgl.vulkan.VkCooperativeMatrixPropertiesKHR;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Asks a device for its cooperative matrices. */
final class MatrixShapes {
  /** In the order of their numbers in VkComponentTypeKHR. */
  private static final List<MatrixComponent> COMPONENTS =
      List.of(
          MatrixComponent.F16,
          MatrixComponent.F32,
          MatrixComponent.F64,
          MatrixComponent.I8,
          MatrixComponent.I16,
          MatrixComponent.I32,
          MatrixComponent.I64,
          MatrixComponent.U8,
          MatrixComponent.U16,
          MatrixComponent.U32,
          MatrixComponent.U64);

  private MatrixShapes() {}

  /** Those of a subgroup, in the driver's order, but for types that jspirv has no name for. */
  static List<MatrixShape> of(VkPhysicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      query(device, count, null);
      VkCooperativeMatrixPropertiesKHR.Buffer all =
          VkCooperativeMatrixPropertiesKHR.create(count.get(0) + 1);
      all.forEach(VkCooperativeMatrixPropertiesKHR::sType$Default);
      query(device, count, all);
      return all.limit(count.get(0)).stream().flatMap(each -> shape(each).stream()).toList();
    }
  }

  private static void query(
      VkPhysicalDevice device,
      IntBuffer count,
      VkCooperativeMatrixPropertiesKHR.@Nullable Buffer all) {
    ResultCodes.check(
        KHRCooperativeMatrix.vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR(device, count, all),
        "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR");
  }

  private static Optional<MatrixShape> shape(VkCooperativeMatrixPropertiesKHR offer) {
    List<MatrixComponent> types =
        Stream.of(offer.AType(), offer.BType(), offer.CType(), offer.ResultType())
            .flatMap(type -> component(type).stream())
            .toList();
    if (types.size() < 4 || offer.scope() != KHRCooperativeMatrix.VK_SCOPE_SUBGROUP_KHR) {
      return Optional.empty();
    }
    return Optional.of(
        new MatrixShape(
            offer.MSize(),
            offer.NSize(),
            offer.KSize(),
            types.get(0),
            types.get(1),
            types.get(2),
            types.get(3),
            offer.saturatingAccumulation()));
  }

  private static Optional<MatrixComponent> component(int type) {
    if (type == KHRShaderBfloat16.VK_COMPONENT_TYPE_BFLOAT16_KHR) {
      return Optional.of(MatrixComponent.BF16);
    }
    return type >= 0 && type < COMPONENTS.size()
        ? Optional.of(COMPONENTS.get(type))
        : Optional.empty();
  }
}
