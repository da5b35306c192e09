package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Which device extensions a module needs, by the Vulkan specification's appendix on SPIR-V. */
public final class ExtensionRules {
  private static final String FLOAT_CONTROLS = "VK_KHR_shader_float_controls";

  private ExtensionRules() {}

  /**
   * What to enable on Vulkan 1.{@code minor}, from 1.1 on, by name.
   *
   * @param declared the module's SPIR-V extensions
   */
  public static Set<String> neededOn(
      int minor, Version version, List<String> declared, Collection<DeviceFeature> features) {
    Set<String> names = new TreeSet<>();
    for (String extension : declared) {
      if (minor < coreSince(extension)) names.add(vulkanName(extension));
    }
    features.forEach(feature -> ofUndeclared(feature, minor).ifPresent(names::add));
    if (minor < 2 && version.isAtLeast(1, 4)) {
      names.addAll(List.of("VK_KHR_spirv_1_4", FLOAT_CONTROLS));
    }
    if (minor < 2 && names.contains("VK_KHR_shader_float_controls2")) names.add(FLOAT_CONTROLS);
    if (names.contains("VK_EXT_shader_atomic_float2")) names.add("VK_EXT_shader_atomic_float");
    return names;
  }

  /** The extension of a feature that a module can need without declaring a SPIR-V extension. */
  private static Optional<String> ofUndeclared(DeviceFeature feature, int minor) {
    String name = feature.vulkanName();
    if (name.endsWith("Float16Atomics")) return Optional.of("VK_EXT_shader_atomic_float2");
    if (name.matches(".*Float\\d+Atomics")) return Optional.of("VK_EXT_shader_atomic_float");
    return switch (feature) {
      case SHADER_INT8, SHADER_FLOAT16 -> before(2, minor, "VK_KHR_shader_float16_int8");
      case SHADER_BUFFER_INT64_ATOMICS, SHADER_SHARED_INT64_ATOMICS ->
          before(2, minor, "VK_KHR_shader_atomic_int64");
      case SCALAR_BLOCK_LAYOUT -> before(2, minor, "VK_EXT_scalar_block_layout");
      case UNIFORM_BUFFER_STANDARD_LAYOUT ->
          before(2, minor, "VK_KHR_uniform_buffer_standard_layout");
      case SHADER_SUBGROUP_EXTENDED_TYPES ->
          before(2, minor, "VK_KHR_shader_subgroup_extended_types");
      case SHADER_UNIFORM_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING,
          SHADER_STORAGE_TEXEL_BUFFER_ARRAY_DYNAMIC_INDEXING ->
          before(2, minor, "VK_EXT_descriptor_indexing");
      case SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY ->
          before(3, minor, "VK_KHR_zero_initialize_workgroup_memory");
      case MAINTENANCE4 -> before(3, minor, "VK_KHR_maintenance4");
      default -> Optional.empty();
    };
  }

  private static Optional<String> before(int coreSince, int minor, String extension) {
    return minor < coreSince ? Optional.of(extension) : Optional.empty();
  }

  /** The minor version of Vulkan from which every device takes a SPIR-V extension. */
  public static int coreSince(String extension) {
    return switch (extension) {
      case "SPV_KHR_16bit_storage",
          "SPV_KHR_device_group",
          "SPV_KHR_multiview",
          "SPV_KHR_shader_draw_parameters",
          "SPV_KHR_storage_buffer_storage_class",
          "SPV_KHR_variable_pointers" ->
          1;
      case "SPV_EXT_physical_storage_buffer",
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

  /** The device extension that lets a module declare a SPIR-V extension. */
  public static String vulkanName(String extension) {
    return switch (extension) {
      case "SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer" ->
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
      case "SPV_KHR_ray_tracing" -> "VK_KHR_ray_tracing_pipeline";
      case "SPV_KHR_post_depth_coverage" -> "VK_EXT_post_depth_coverage";
      case "SPV_EXT_fragment_invocation_density" -> "VK_EXT_fragment_density_map";
      case "SPV_EXT_fragment_fully_covered" -> "VK_EXT_conservative_rasterization";
      case "SPV_KHR_quad_control" -> "VK_KHR_shader_quad_control";
      case "SPV_KHR_bfloat16" -> "VK_KHR_shader_bfloat16";
      case "SPV_EXT_float8" -> "VK_EXT_shader_float8";
      case "SPV_EXT_replicated_composites" -> "VK_EXT_shader_replicated_composites";
      case "SPV_NV_shader_atomic_fp16_vector" -> "VK_NV_shader_atomic_float16_vector";
      case "SPV_KHR_fma" -> "VK_KHR_shader_fma";
      case "SPV_KHR_untyped_pointers" -> "VK_KHR_shader_untyped_pointers";
      default -> extension.replace("SPV_", "VK_");
    };
  }
}
