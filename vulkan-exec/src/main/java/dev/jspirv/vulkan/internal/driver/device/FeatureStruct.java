package dev.jspirv.vulkan.internal.driver.device;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.vulkan.EXTDepthClampZeroOne;
import org.lwjgl.vulkan.EXTFragmentShaderInterlock;
import org.lwjgl.vulkan.EXTIndexTypeUint8;
import org.lwjgl.vulkan.EXTShaderAtomicFloat;
import org.lwjgl.vulkan.EXTShaderAtomicFloat2;
import org.lwjgl.vulkan.EXTShaderFloat8;
import org.lwjgl.vulkan.EXTShaderImageAtomicInt64;
import org.lwjgl.vulkan.EXTShaderReplicatedComposites;
import org.lwjgl.vulkan.INTELShaderIntegerFunctions2;
import org.lwjgl.vulkan.KHRComputeShaderDerivatives;
import org.lwjgl.vulkan.KHRCooperativeMatrix;
import org.lwjgl.vulkan.KHRFragmentShaderBarycentric;
import org.lwjgl.vulkan.KHRPipelineExecutableProperties;
import org.lwjgl.vulkan.KHRShaderBfloat16;
import org.lwjgl.vulkan.KHRShaderClock;
import org.lwjgl.vulkan.KHRShaderExpectAssume;
import org.lwjgl.vulkan.KHRShaderFloatControls2;
import org.lwjgl.vulkan.KHRShaderFma;
import org.lwjgl.vulkan.KHRShaderMaximalReconvergence;
import org.lwjgl.vulkan.KHRShaderQuadControl;
import org.lwjgl.vulkan.KHRShaderRelaxedExtendedInstruction;
import org.lwjgl.vulkan.KHRShaderSubgroupRotate;
import org.lwjgl.vulkan.KHRShaderSubgroupUniformControlFlow;
import org.lwjgl.vulkan.KHRShaderUntypedPointers;
import org.lwjgl.vulkan.KHRWorkgroupMemoryExplicitLayout;
import org.lwjgl.vulkan.NVRawAccessChains;
import org.lwjgl.vulkan.NVShaderAtomicFloat16Vector;
import org.lwjgl.vulkan.NVShaderSmBuiltins;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkPhysicalDevice16BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDevice8BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceBufferDeviceAddressFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceCooperativeMatrixFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceDepthClampZeroOneFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceDescriptorIndexingFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceImageRobustnessFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceIndexTypeUint8FeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance4Features;
import org.lwjgl.vulkan.VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceRawAccessChainsFeaturesNV;
import org.lwjgl.vulkan.VkPhysicalDeviceScalarBlockLayoutFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicFloatFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicInt64Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderBfloat16FeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderClockFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderDrawParametersFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderExpectAssumeFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloat16Int8Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloat8FeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloatControls2FeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFmaFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderIntegerDotProductFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderQuadControlFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderSMBuiltinsFeaturesNV;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderTerminateInvocationFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderUntypedPointersFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupSizeControlFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceUniformBufferStandardLayoutFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceVariablePointersFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkanMemoryModelFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures;

/**
 * A Vulkan structure of feature flags, and where it may be used.
 *
 * @param from the first minor version of Vulkan that has it
 * @param until the first minor version in which a larger structure replaces it
 * @param extensions what a device must also offer
 */
record FeatureStruct(
    Class<?> type, int structureType, int from, int until, List<String> extensions) {
  private static final int NEVER = Integer.MAX_VALUE;

  static final List<FeatureStruct> ALL =
      List.of(
          core(
              VkPhysicalDeviceVulkan11Features.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
              2),
          core(
              VkPhysicalDeviceVulkan12Features.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
              2),
          core(
              VkPhysicalDeviceVulkan13Features.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
              3),
          before(
              2,
              VkPhysicalDevice16BitStorageFeatures.class,
              VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES),
          before(
              2,
              VkPhysicalDeviceVariablePointersFeatures.class,
              VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VARIABLE_POINTERS_FEATURES),
          before(
              2,
              VkPhysicalDevice8BitStorageFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES,
              "VK_KHR_8bit_storage"),
          before(
              2,
              VkPhysicalDeviceShaderFloat16Int8Features.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES,
              "VK_KHR_shader_float16_int8"),
          before(
              2,
              VkPhysicalDeviceShaderAtomicInt64Features.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES,
              "VK_KHR_shader_atomic_int64"),
          before(
              2,
              VkPhysicalDeviceDescriptorIndexingFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_FEATURES,
              "VK_EXT_descriptor_indexing"),
          before(
              2,
              VkPhysicalDeviceScalarBlockLayoutFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES,
              "VK_EXT_scalar_block_layout"),
          before(
              2,
              VkPhysicalDeviceUniformBufferStandardLayoutFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES,
              "VK_KHR_uniform_buffer_standard_layout"),
          before(
              2,
              VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES,
              "VK_KHR_shader_subgroup_extended_types"),
          before(
              2,
              VkPhysicalDeviceVulkanMemoryModelFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES,
              "VK_KHR_vulkan_memory_model"),
          before(
              2,
              VkPhysicalDeviceBufferDeviceAddressFeatures.class,
              VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES,
              "VK_KHR_buffer_device_address"),
          before(
              3,
              VkPhysicalDeviceSubgroupSizeControlFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES,
              "VK_EXT_subgroup_size_control"),
          before(
              3,
              VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES,
              "VK_KHR_zero_initialize_workgroup_memory"),
          before(
              3,
              VkPhysicalDeviceShaderIntegerDotProductFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES,
              "VK_KHR_shader_integer_dot_product"),
          before(
              3,
              VkPhysicalDeviceMaintenance4Features.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES,
              "VK_KHR_maintenance4"),
          before(
              3,
              VkPhysicalDeviceImageRobustnessFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES,
              "VK_EXT_image_robustness"),
          extension(
              VkPhysicalDeviceShaderAtomicFloatFeaturesEXT.class,
              EXTShaderAtomicFloat
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT,
              "VK_EXT_shader_atomic_float"),
          extension(
              VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT.class,
              EXTShaderAtomicFloat2
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT,
              "VK_EXT_shader_atomic_float",
              "VK_EXT_shader_atomic_float2"),
          extension(
              VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT.class,
              EXTShaderImageAtomicInt64
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT,
              "VK_EXT_shader_image_atomic_int64"),
          extension(
              VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR.class,
              KHRWorkgroupMemoryExplicitLayout
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
              "VK_KHR_workgroup_memory_explicit_layout"),
          extension(
              VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR.class,
              KHRShaderSubgroupRotate
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR,
              "VK_KHR_shader_subgroup_rotate"),
          extension(
              VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR.class,
              KHRShaderSubgroupUniformControlFlow
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR,
              "VK_KHR_shader_subgroup_uniform_control_flow"),
          extension(
              VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR.class,
              KHRShaderMaximalReconvergence
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR,
              "VK_KHR_shader_maximal_reconvergence"),
          extension(
              VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR.class,
              KHRComputeShaderDerivatives
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR,
              "VK_KHR_compute_shader_derivatives"),
          extension(
              VkPhysicalDeviceShaderQuadControlFeaturesKHR.class,
              KHRShaderQuadControl
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR,
              "VK_KHR_shader_quad_control"),
          extension(
              VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT.class,
              EXTShaderReplicatedComposites
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT,
              "VK_EXT_shader_replicated_composites"),
          extension(
              VkPhysicalDeviceShaderUntypedPointersFeaturesKHR.class,
              KHRShaderUntypedPointers
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR,
              "VK_KHR_shader_untyped_pointers"),
          extension(
              VkPhysicalDeviceShaderFmaFeaturesKHR.class,
              KHRShaderFma.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FMA_FEATURES_KHR,
              "VK_KHR_shader_fma"),
          extension(
              VkPhysicalDeviceShaderFloat8FeaturesEXT.class,
              EXTShaderFloat8.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT8_FEATURES_EXT,
              "VK_EXT_shader_float8"),
          extension(
              VkPhysicalDeviceShaderSMBuiltinsFeaturesNV.class,
              NVShaderSmBuiltins.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SM_BUILTINS_FEATURES_NV,
              "VK_NV_shader_sm_builtins"),
          extension(
              VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV.class,
              NVShaderAtomicFloat16Vector
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV,
              "VK_NV_shader_atomic_float16_vector"),
          extension(
              VkPhysicalDeviceRawAccessChainsFeaturesNV.class,
              NVRawAccessChains.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV,
              "VK_NV_raw_access_chains"),
          extension(
              VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL.class,
              INTELShaderIntegerFunctions2
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_FUNCTIONS_2_FEATURES_INTEL,
              "VK_INTEL_shader_integer_functions2"),
          extension(
              VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR.class,
              KHRFragmentShaderBarycentric
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR,
              "VK_KHR_fragment_shader_barycentric"),
          extension(
              VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT.class,
              EXTFragmentShaderInterlock
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT,
              "VK_EXT_fragment_shader_interlock"),
          extension(
              VkPhysicalDeviceShaderExpectAssumeFeaturesKHR.class,
              KHRShaderExpectAssume
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR,
              "VK_KHR_shader_expect_assume"),
          extension(
              VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR.class,
              KHRShaderRelaxedExtendedInstruction
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR,
              "VK_KHR_shader_relaxed_extended_instruction"),
          before(
              2,
              VkPhysicalDeviceShaderDrawParametersFeatures.class,
              VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DRAW_PARAMETERS_FEATURES),
          before(
              3,
              VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES,
              "VK_EXT_shader_demote_to_helper_invocation"),
          before(
              3,
              VkPhysicalDeviceShaderTerminateInvocationFeatures.class,
              VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES,
              "VK_KHR_shader_terminate_invocation"),
          extension(
              VkPhysicalDeviceIndexTypeUint8FeaturesEXT.class,
              EXTIndexTypeUint8.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_INDEX_TYPE_UINT8_FEATURES_EXT,
              "VK_EXT_index_type_uint8"),
          extension(
              VkPhysicalDeviceDepthClampZeroOneFeaturesEXT.class,
              EXTDepthClampZeroOne
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_EXT,
              "VK_EXT_depth_clamp_zero_one"),
          extension(
              VkPhysicalDeviceCooperativeMatrixFeaturesKHR.class,
              KHRCooperativeMatrix
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR,
              "VK_KHR_cooperative_matrix"),
          extension(
              VkPhysicalDeviceShaderBfloat16FeaturesKHR.class,
              KHRShaderBfloat16.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR,
              "VK_KHR_shader_bfloat16"),
          extension(
              VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR.class,
              KHRPipelineExecutableProperties
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR,
              "VK_KHR_pipeline_executable_properties"),
          extension(
              VkPhysicalDeviceShaderClockFeaturesKHR.class,
              KHRShaderClock.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR,
              "VK_KHR_shader_clock"),
          extension(
              VkPhysicalDeviceShaderFloatControls2FeaturesKHR.class,
              KHRShaderFloatControls2
                  .VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT_CONTROLS_2_FEATURES_KHR,
              "VK_KHR_shader_float_controls2",
              "VK_KHR_shader_float_controls"));

  private static FeatureStruct core(Class<?> type, int structureType, int from) {
    return new FeatureStruct(type, structureType, from, NEVER, List.of());
  }

  private static FeatureStruct before(
      int until, Class<?> type, int structureType, String... extensions) {
    return new FeatureStruct(type, structureType, 1, until, List.of(extensions));
  }

  private static FeatureStruct extension(Class<?> type, int structureType, String... extensions) {
    return before(NEVER, type, structureType, extensions);
  }

  boolean isOffered(int minorVersion, Set<String> offered) {
    return from <= minorVersion && minorVersion < until && offered.containsAll(extensions);
  }

  /** LWJGL has the offset of each member, and the size, as a constant with its name in capitals. */
  static Map<String, Integer> constantsOf(Class<?> struct) {
    Map<String, Integer> constants = new HashMap<>();
    try {
      for (Field field : struct.getFields()) {
        if (field.getType() == int.class) {
          constants.put(field.getName(), field.getInt(null));
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot read the layout of " + struct.getName(), e);
    }
    return constants;
  }
}
