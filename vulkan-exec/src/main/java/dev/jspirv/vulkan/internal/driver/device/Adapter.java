package dev.jspirv.vulkan.internal.driver.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.internal.backend.DeviceInfoRecord;
import dev.jspirv.vulkan.internal.backend.DeviceLimitsRecord;
import dev.jspirv.vulkan.internal.backend.EngineHandles;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFloatControlsProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance3Properties;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance4Properties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupSizeControlProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** A physical device, and all that is asked of it before it is opened. */
public final class Adapter {
  /** Flags that the runtime uses itself where it finds them. */
  private static final List<String> OWN_FLAGS =
      List.of(
          "subgroupSizeControl",
          "computeFullSubgroups",
          "robustImageAccess",
          "sparseBinding",
          "pipelineExecutableInfo",
          "shaderRelaxedExtendedInstruction",
          "shaderSubgroupRotateClustered");

  /** In the order of their bits in VkSubgroupFeatureFlags. */
  private static final List<DeviceFeature> SUBGROUP_OPERATIONS =
      List.of(
          DeviceFeature.SUBGROUP_BASIC,
          DeviceFeature.SUBGROUP_VOTE,
          DeviceFeature.SUBGROUP_ARITHMETIC,
          DeviceFeature.SUBGROUP_BALLOT,
          DeviceFeature.SUBGROUP_SHUFFLE,
          DeviceFeature.SUBGROUP_SHUFFLE_RELATIVE,
          DeviceFeature.SUBGROUP_CLUSTERED,
          DeviceFeature.SUBGROUP_QUAD);

  public final Instance instance;
  public final VkPhysicalDevice handle;
  public final VkPhysicalDeviceProperties properties;
  public final int minorVersion;
  public final Set<String> extensions;
  public final Set<String> flags = new HashSet<>();
  public final int queueFamily;
  public final int timestampBits;

  /** Whether the queue family has graphics. */
  public final boolean draws;

  /** The VkShaderStageFlags of the stages that have subgroup operations. */
  public final int subgroupStages;

  public final DeviceInfo info;
  public final DeviceTraits traits;
  public final int smallestSubgroup;
  public final int largestSubgroup;

  /** The most bytes of memory in one piece. A larger buffer is made of several. */
  public final long largestPiece;

  private final int driverId;

  /** The most subgroups of a required size in a workgroup; 0 where no size can be required. */
  public final long mostSubgroups;

  /**
   * Present if the device is an engine's. All that is said here is then of what the engine enabled.
   */
  public final Optional<EngineHandles> engine;

  private Adapter(
      Instance instance,
      VkPhysicalDevice handle,
      int index,
      Optional<EngineHandles> engine,
      MemoryStack stack) {
    this.instance = instance;
    this.engine = engine;
    this.handle = handle;
    properties = propertiesOf(handle);
    minorVersion =
        VK10.VK_API_VERSION_MINOR(Math.min(properties.apiVersion(), instance.apiVersion));
    extensions =
        Instance.extensionsFrom(
            (count, all) ->
                VK10.vkEnumerateDeviceExtensionProperties(handle, (String) null, count, all));
    boolean namesDriver = has(2, "VK_KHR_driver_properties");
    engine.ifPresent(own -> extensions.retainAll(own.extensions()));
    VkQueueFamilyProperties.Buffer families = queueFamilies(handle, stack);
    queueFamily =
        engine
            .map(own -> requireCompute(families, own.queueFamily()))
            .orElse(computeFamily(families));
    timestampBits = families.get(queueFamily).timestampValidBits();
    draws = (families.get(queueFamily).queueFlags() & VK10.VK_QUEUE_GRAPHICS_BIT) != 0;

    var subgroups = VkPhysicalDeviceSubgroupProperties.calloc(stack).sType$Default();
    var allocation = VkPhysicalDeviceMaintenance3Properties.calloc(stack).sType$Default();
    var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
    var floats = VkPhysicalDeviceFloatControlsProperties.calloc(stack).sType$Default();
    var sizes = VkPhysicalDeviceSubgroupSizeControlProperties.calloc(stack).sType$Default();
    var buffers = VkPhysicalDeviceMaintenance4Properties.calloc(stack).sType$Default();
    var all =
        VkPhysicalDeviceProperties2.calloc(stack)
            .sType$Default()
            .pNext(subgroups)
            .pNext(allocation);
    if (namesDriver) all.pNext(driver);
    if (has(2, "VK_KHR_shader_float_controls")) all.pNext(floats);
    if (has(3, "VK_EXT_subgroup_size_control")) all.pNext(sizes);
    if (has(3, "VK_KHR_maintenance4")) all.pNext(buffers);
    VK11.vkGetPhysicalDeviceProperties2(handle, all);

    driverId = driver.driverID();
    subgroupStages = subgroups.supportedStages();

    FeatureChain chain = new FeatureChain(minorVersion, extensions, stack);
    VK11.vkGetPhysicalDeviceFeatures2(handle, chain.head);
    engine.ifPresent(own -> chain.keepOnly(own.features()));
    chain.index(
        FeatureStruct.constantsOf(VkPhysicalDeviceFloatControlsProperties.class), floats.address());
    OWN_FLAGS.stream().filter(chain::isOn).forEach(flags::add);
    boolean choosesSize =
        flags.contains("subgroupSizeControl")
            && (sizes.requiredSubgroupSizeStages()
                    & StageFlags.of(ShaderStage.COMPUTE).shaderStage())
                != 0;
    mostSubgroups = choosesSize ? Integer.toUnsignedLong(sizes.maxComputeWorkgroupSubgroups()) : 0;
    List<Integer> subgroupSizes =
        choosesSize
            ? Stream.iterate(sizes.minSubgroupSize(), n -> n <= sizes.maxSubgroupSize(), n -> n * 2)
                .toList()
            : List.of(subgroups.subgroupSize());
    largestPiece = least(allocation.maxMemoryAllocationSize(), Long.MAX_VALUE);
    boolean joinsPieces =
        flags.contains("sparseBinding")
            && engine.isEmpty()
            && (families.get(queueFamily).queueFlags() & VK10.VK_QUEUE_SPARSE_BINDING_BIT) != 0;
    long largest =
        least(
            joinsPieces
                ? Math.max(largestPiece, least(limits().sparseAddressSpaceSize(), Long.MAX_VALUE))
                : largestPiece,
            buffers.maxBufferSize() == 0 ? -1 : buffers.maxBufferSize());
    info =
        new DeviceInfoRecord(
            index,
            properties.deviceNameString() + (engine.isPresent() ? " as adopted" : ""),
            kindOf(properties),
            (driver.driverNameString() + " " + driver.driverInfoString()).strip(),
            target(),
            features(chain, subgroups),
            limits(largest, stack),
            subgroups.subgroupSize(),
            subgroupSizes,
            chain.isOn(DeviceFeature.COOPERATIVE_MATRIX.vulkanName())
                ? MatrixShapes.of(handle)
                : List.of());
    smallestSubgroup = sizes.minSubgroupSize();
    largestSubgroup = sizes.maxSubgroupSize();
    traits = DriverTraits.of(info, driverId, floats.roundingModeIndependence());
  }

  /** The devices that can run compute work, the best first. */
  public static List<Adapter> all(Instance instance) {
    List<VkPhysicalDevice> usable = new ArrayList<>();
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      ResultCodes.check(
          VK10.vkEnumeratePhysicalDevices(instance.handle, count, null),
          "vkEnumeratePhysicalDevices");
      PointerBuffer handles = stack.mallocPointer(count.get(0) + 1);
      ResultCodes.check(
          VK10.vkEnumeratePhysicalDevices(instance.handle, count, handles),
          "vkEnumeratePhysicalDevices");
      for (int i = 0; i < count.get(0); i++) {
        VkPhysicalDevice device = new VkPhysicalDevice(handles.get(i), instance.handle);
        boolean recent = propertiesOf(device).apiVersion() >= VK11.VK_API_VERSION_1_1;
        if (recent && computeFamily(queueFamilies(device, stack)) >= 0) usable.add(device);
      }
    }
    usable.sort(
        Comparator.comparing(
            Adapter::propertiesOf,
            Comparator.comparing(Adapter::kindOf).thenComparingInt(p -> -p.apiVersion())));
    List<Adapter> adapters = new ArrayList<>();
    for (VkPhysicalDevice device : usable) {
      try (MemoryStack stack = stackPush()) {
        adapters.add(new Adapter(instance, device, adapters.size(), Optional.empty(), stack));
      }
    }
    return List.copyOf(adapters);
  }

  /** An engine's device. It has no index among the available ones. */
  public static Adapter adopted(EngineHandles engine) {
    Instance instance = new Instance(engine);
    VkPhysicalDevice device = new VkPhysicalDevice(engine.physicalDevice(), instance.handle);
    VkPhysicalDeviceProperties properties = propertiesOf(device);
    if (properties.apiVersion() < VK11.VK_API_VERSION_1_1) {
      throw new DeviceException(
          DeviceException.Reason.UNSUPPORTED,
          properties.deviceNameString() + " is older than Vulkan 1.1");
    }
    try (MemoryStack stack = stackPush()) {
      return new Adapter(instance, device, -1, Optional.of(engine), stack);
    }
  }

  private static int requireCompute(VkQueueFamilyProperties.Buffer families, int family) {
    if (family < 0
        || family >= families.limit()
        || (families.get(family).queueFlags() & VK10.VK_QUEUE_COMPUTE_BIT) == 0) {
      throw new IllegalArgumentException(
          "the device has no queue family " + family + " that computes");
    }
    return family;
  }

  public VkPhysicalDeviceLimits limits() {
    return properties.limits();
  }

  /** Whether kernels run in this process, where a wild access would crash the JVM. */
  public boolean isCpu() {
    return info.kind() == DeviceInfo.Kind.CPU;
  }

  public boolean isLavapipe() {
    return driverId == VK12.VK_DRIVER_ID_MESA_LLVMPIPE;
  }

  public boolean isNvidia() {
    return driverId == VK12.VK_DRIVER_ID_NVIDIA_PROPRIETARY;
  }

  public boolean isSwiftShader() {
    return driverId == VK12.VK_DRIVER_ID_GOOGLE_SWIFTSHADER;
  }

  public int apiVersion() {
    return VK10.VK_MAKE_API_VERSION(0, 1, minorVersion, 0);
  }

  private boolean has(int coreSince, String extension) {
    return minorVersion >= coreSince || extensions.contains(extension);
  }

  private TargetEnv target() {
    if (minorVersion >= 3) return TargetEnv.VULKAN_1_3;
    if (minorVersion == 2) return TargetEnv.VULKAN_1_2;
    return extensions.contains("VK_KHR_spirv_1_4")
        ? TargetEnv.VULKAN_1_1_SPV_1_4
        : TargetEnv.VULKAN_1_1;
  }

  private static Set<DeviceFeature> features(
      FeatureChain chain, VkPhysicalDeviceSubgroupProperties subgroups) {
    Set<DeviceFeature> features = EnumSet.noneOf(DeviceFeature.class);
    for (DeviceFeature feature : DeviceFeature.values()) {
      if (chain.isOn(feature.vulkanName())) features.add(feature);
    }
    for (int bit = 0; bit < SUBGROUP_OPERATIONS.size(); bit++) {
      if ((subgroups.supportedOperations() >> bit & 1) != 0) {
        features.add(SUBGROUP_OPERATIONS.get(bit));
      }
    }
    // Enabled alone, the memory model would forbid device scope to every other module.
    if (!features.contains(DeviceFeature.VULKAN_MEMORY_MODEL_DEVICE_SCOPE)) {
      features.remove(DeviceFeature.VULKAN_MEMORY_MODEL);
    }
    return features;
  }

  private DeviceLimits limits(long largestAllocation, MemoryStack stack) {
    var memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
    VK10.vkGetPhysicalDeviceMemoryProperties(handle, memory);
    long heap = 0;
    for (int i = 0; i < memory.memoryHeapCount(); i++) {
      VkMemoryHeap candidate = memory.memoryHeaps(i);
      if ((candidate.flags() & VK10.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) {
        heap = Math.max(heap, candidate.size());
      }
    }
    VkPhysicalDeviceLimits limits = limits();
    return new DeviceLimitsRecord(
        extent(limits.maxComputeWorkGroupCount()),
        extent(limits.maxComputeWorkGroupSize()),
        limits.maxComputeWorkGroupInvocations(),
        Integer.toUnsignedLong(limits.maxComputeSharedMemorySize()),
        Integer.toUnsignedLong(limits.maxStorageBufferRange()),
        Integer.toUnsignedLong(limits.maxUniformBufferRange()),
        limits.maxPushConstantsSize(),
        (int) limits.minStorageBufferOffsetAlignment(),
        (int) limits.minUniformBufferOffsetAlignment(),
        least(heap, largestAllocation) & -4L,
        heap);
  }

  private static long least(long a, long b) {
    return Long.compareUnsigned(a, b) < 0 ? a : b;
  }

  private static Extent extent(IntBuffer sizes) {
    return new Extent(
        Integer.toUnsignedLong(sizes.get(0)),
        Integer.toUnsignedLong(sizes.get(1)),
        Integer.toUnsignedLong(sizes.get(2)));
  }

  private static VkPhysicalDeviceProperties propertiesOf(VkPhysicalDevice device) {
    VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
    VK10.vkGetPhysicalDeviceProperties(device, properties);
    return properties;
  }

  private static DeviceInfo.Kind kindOf(VkPhysicalDeviceProperties properties) {
    return switch (properties.deviceType()) {
      case VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> DeviceInfo.Kind.DISCRETE_GPU;
      case VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> DeviceInfo.Kind.INTEGRATED_GPU;
      case VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> DeviceInfo.Kind.VIRTUAL_GPU;
      case VK10.VK_PHYSICAL_DEVICE_TYPE_CPU -> DeviceInfo.Kind.CPU;
      default -> DeviceInfo.Kind.OTHER;
    };
  }

  private static VkQueueFamilyProperties.Buffer queueFamilies(
      VkPhysicalDevice device, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    VK10.vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
    VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.calloc(count.get(0), stack);
    VK10.vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
    return families;
  }

  /** The first family that computes and draws, else the first that computes. */
  private static int computeFamily(VkQueueFamilyProperties.Buffer families) {
    for (int wanted :
        new int[] {
          VK10.VK_QUEUE_COMPUTE_BIT | VK10.VK_QUEUE_GRAPHICS_BIT, VK10.VK_QUEUE_COMPUTE_BIT
        }) {
      for (int i = 0; i < families.limit(); i++) {
        if ((families.get(i).queueFlags() & wanted) == wanted) return i;
      }
    }
    return -1;
  }
}
