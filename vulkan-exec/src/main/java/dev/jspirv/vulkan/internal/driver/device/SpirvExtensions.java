package dev.jspirv.vulkan.internal.driver.device;

import dev.jspirv.vulkan.internal.backend.PipelineRequest;
import dev.jspirv.vulkan.internal.rewrite.RenameAddressExtension;

/** A device must be opened for each extension that a module declares, even an unused one. */
public final class SpirvExtensions {
  private SpirvExtensions() {}

  public static void require(PipelineRequest request, LogicalDevice device) {
    for (String extension : request.reflection().extensions()) {
      if (device.adapter.minorVersion < coreSince(extension)
          && !device.extensions.contains(vulkanName(extension))) {
        throw device.lacks(extension + ", which " + request.name() + " declares");
      }
    }
  }

  /** The minor version of Vulkan from which every device takes it. */
  private static int coreSince(String extension) {
    return switch (extension) {
      case "SPV_KHR_16bit_storage",
          "SPV_KHR_device_group",
          "SPV_KHR_multiview",
          "SPV_KHR_shader_draw_parameters",
          "SPV_KHR_storage_buffer_storage_class",
          "SPV_KHR_variable_pointers" ->
          1;
      case RenameAddressExtension.OLD_NAME,
          "SPV_EXT_descriptor_indexing",
          "SPV_EXT_shader_viewport_index_layer",
          "SPV_KHR_8bit_storage",
          "SPV_KHR_float_controls",
          "SPV_KHR_physical_storage_buffer",
          "SPV_KHR_vulkan_memory_model" ->
          2;
      case "SPV_EXT_demote_to_helper_invocation",
          "SPV_KHR_integer_dot_product",
          "SPV_KHR_non_semantic_info",
          "SPV_KHR_terminate_invocation" ->
          3;
      default -> Integer.MAX_VALUE;
    };
  }

  private static String vulkanName(String extension) {
    return switch (extension) {
      case RenameAddressExtension.OLD_NAME, "SPV_KHR_physical_storage_buffer" ->
          "VK_KHR_buffer_device_address";
      case "SPV_EXT_shader_atomic_float_add" -> "VK_EXT_shader_atomic_float";
      case "SPV_EXT_shader_atomic_float_min_max", "SPV_EXT_shader_atomic_float16_add" ->
          "VK_EXT_shader_atomic_float2";
      case "SPV_EXT_shader_image_int64" -> "VK_EXT_shader_image_atomic_int64";
      case "SPV_EXT_demote_to_helper_invocation" -> "VK_EXT_shader_demote_to_helper_invocation";
      case "SPV_KHR_shader_ballot" -> "VK_EXT_shader_subgroup_ballot";
      case "SPV_KHR_subgroup_vote" -> "VK_EXT_shader_subgroup_vote";
      case "SPV_KHR_expect_assume",
          "SPV_KHR_float_controls",
          "SPV_KHR_float_controls2",
          "SPV_KHR_integer_dot_product",
          "SPV_KHR_maximal_reconvergence",
          "SPV_KHR_non_semantic_info",
          "SPV_KHR_relaxed_extended_instruction",
          "SPV_KHR_subgroup_rotate",
          "SPV_KHR_subgroup_uniform_control_flow",
          "SPV_KHR_terminate_invocation" ->
          extension.replace("SPV_KHR_", "VK_KHR_shader_");
      default -> extension.replace("SPV_", "VK_");
    };
  }
}
