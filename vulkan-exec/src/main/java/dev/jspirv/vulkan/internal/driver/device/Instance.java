package dev.jspirv.vulkan.internal.driver.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.internal.backend.EngineHandles;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.EXTLayerSettings;
import org.lwjgl.vulkan.EXTValidationFeatures;
import org.lwjgl.vulkan.KHRPortabilityEnumeration;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerSettingEXT;
import org.lwjgl.vulkan.VkLayerSettingsCreateInfoEXT;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** A VkInstance, with what its validation layer has said. */
public final class Instance {
  private static final String LAYER = "VK_LAYER_KHRONOS_validation";
  private static final String DEBUG_UTILS = "VK_EXT_debug_utils";
  private static final String PORTABILITY = "VK_KHR_portability_enumeration";
  private static final String LAYER_SETTINGS = "VK_EXT_layer_settings";
  private static final int MOST_MESSAGES = 20;

  /** Enabled where they are offered, so that any device can be given a window later. */
  private static final List<String> SURFACES =
      List.of(
          "VK_KHR_surface",
          "VK_KHR_xcb_surface",
          "VK_KHR_xlib_surface",
          "VK_KHR_wayland_surface",
          "VK_KHR_win32_surface",
          "VK_EXT_metal_surface");

  public final VkInstance handle;
  final boolean presents;
  public final int apiVersion;

  private final ConcurrentLinkedQueue<String> messages = new ConcurrentLinkedQueue<>();
  private final @Nullable VkDebugUtilsMessengerCallbackEXT listener;
  private long messenger;

  public Instance(boolean validates) {
    apiVersion = Math.min(VK.getInstanceVersionSupported(), VK13.VK_API_VERSION_1_3);
    if (apiVersion < VK11.VK_API_VERSION_1_1) {
      throw new DeviceException(Reason.NO_DRIVER, "the Vulkan loader is older than 1.1");
    }
    List<String> wanted = new ArrayList<>();
    Set<String> offered = extensions(null);
    SURFACES.stream().filter(offered::contains).forEach(wanted::add);
    presents = offered.contains(SURFACES.getFirst());
    boolean portability = offered.contains(PORTABILITY);
    if (portability) wanted.add(PORTABILITY);
    boolean hasSettings = validates && extensions(LAYER).contains(LAYER_SETTINGS);
    // The layer speaks through it, and tools read the labels of passes.
    if (validates || offered.contains(DEBUG_UTILS)) wanted.add(DEBUG_UTILS);
    if (validates) {
      wanted.add(hasSettings ? LAYER_SETTINGS : "VK_EXT_validation_features");
    }
    listener = validates ? VkDebugUtilsMessengerCallbackEXT.create(this::hear) : null;
    try (MemoryStack stack = stackPush()) {
      VkApplicationInfo application =
          VkApplicationInfo.calloc(stack)
              .sType$Default()
              .pEngineName(stack.UTF8("jspirv"))
              .apiVersion(apiVersion);
      VkInstanceCreateInfo create =
          VkInstanceCreateInfo.calloc(stack)
              .sType$Default()
              .flags(
                  portability
                      ? KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR
                      : 0)
              .pApplicationInfo(application)
              .ppEnabledExtensionNames(names(wanted, stack));
      if (listener != null) {
        create.ppEnabledLayerNames(names(List.of(LAYER), stack));
        create.pNext(hasSettings ? layerSettings(stack) : validationFeatures(stack));
        create.pNext(messengerInfo(listener, stack));
      }
      PointerBuffer out = stack.mallocPointer(1);
      int result = VK10.vkCreateInstance(create, null, out);
      if (result < 0 && listener != null) listener.free();
      ResultCodes.check(result, "vkCreateInstance");
      handle = new VkInstance(out.get(0), create);
      if (listener != null) listen(messengerInfo(listener, stack), stack.mallocLong(1));
    }
  }

  /** An engine's instance, which is not ours to destroy. */
  public Instance(EngineHandles engine) {
    apiVersion = Math.min(engine.apiVersion(), VK13.VK_API_VERSION_1_3);
    listener = null;
    presents = false;
    try (MemoryStack stack = stackPush()) {
      var application = VkApplicationInfo.calloc(stack).apiVersion(apiVersion);
      handle =
          new VkInstance(
              engine.instance(), VkInstanceCreateInfo.calloc(stack).pApplicationInfo(application));
    }
  }

  static PointerBuffer names(Collection<String> names, MemoryStack stack) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    for (String name : names) pointers.put(stack.UTF8(name));
    return pointers.flip();
  }

  /** A two-call enumeration of extensions. */
  interface ExtensionQuery {
    int call(IntBuffer count, VkExtensionProperties.@Nullable Buffer properties);
  }

  /** The list goes on the heap: a few hundred entries overflow LWJGL's stack. */
  static Set<String> extensionsFrom(ExtensionQuery query) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      ResultCodes.check(query.call(count, null), "enumerating extensions");
      try (VkExtensionProperties.Buffer all = VkExtensionProperties.calloc(count.get(0) + 1)) {
        ResultCodes.check(query.call(count, all), "enumerating extensions");
        Set<String> names = new HashSet<>();
        for (int i = 0; i < count.get(0); i++) names.add(all.get(i).extensionNameString());
        return names;
      }
    }
  }

  /** Throws what the layer has said since the last call. */
  public void raiseMessages() {
    if (messages.isEmpty()) return;
    StringJoiner text = new StringJoiner("\n", "the Vulkan validation layer reports:\n", "");
    for (String message = messages.poll(); message != null; message = messages.poll()) {
      text.add(message);
    }
    throw new DeviceException(Reason.VALIDATION_LAYER, text.toString());
  }

  public void close() {
    LoaderThread.run(this::destroy);
  }

  private void destroy() {
    if (messenger != 0) EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
    VK10.vkDestroyInstance(handle, null);
    if (listener != null) listener.free();
  }

  private static Set<String> extensions(@Nullable String layer) {
    return extensionsFrom(
        (count, all) -> VK10.vkEnumerateInstanceExtensionProperties(layer, count, all));
  }

  private void listen(VkDebugUtilsMessengerCreateInfoEXT info, LongBuffer out) {
    int result = EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(handle, info, null, out);
    if (result < 0) destroy();
    ResultCodes.check(result, "vkCreateDebugUtilsMessengerEXT");
    messenger = out.get(0);
  }

  private int hear(int severity, int types, long data, long userData) {
    var message = VkDebugUtilsMessengerCallbackDataEXT.create(data);
    String id = String.valueOf(message.pMessageIdNameString());
    // The loader complains here of other drivers on the machine, which is no fault of this use.
    if (!id.equals("Loader Message") && messages.size() < MOST_MESSAGES) {
      messages.add("[" + id + "] " + message.pMessageString());
    }
    return VK10.VK_FALSE;
  }

  private static VkDebugUtilsMessengerCreateInfoEXT messengerInfo(
      VkDebugUtilsMessengerCallbackEXT listener, MemoryStack stack) {
    return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
        .sType$Default()
        .messageSeverity(
            EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                | EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
        .messageType(
            EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT
                | EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                | EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
        .pfnUserCallback(listener);
  }

  /** Without the second setting, newer layers ignore what shaders read and write. */
  private static long layerSettings(MemoryStack stack) {
    List<String> switches = List.of("validate_sync", "syncval_shader_accesses_heuristic");
    VkLayerSettingEXT.Buffer settings = VkLayerSettingEXT.calloc(switches.size(), stack);
    for (int i = 0; i < switches.size(); i++) {
      VkLayerSettingEXT setting =
          settings
              .get(i)
              .pLayerName(stack.UTF8(LAYER))
              .pSettingName(stack.UTF8(switches.get(i)))
              .type(EXTLayerSettings.VK_LAYER_SETTING_TYPE_BOOL32_EXT);
      MemoryUtil.memPutInt(setting.address() + VkLayerSettingEXT.VALUECOUNT, 1);
      MemoryUtil.memPutAddress(
          setting.address() + VkLayerSettingEXT.PVALUES,
          MemoryUtil.memAddress(stack.ints(VK10.VK_TRUE)));
    }
    return VkLayerSettingsCreateInfoEXT.calloc(stack).sType$Default().pSettings(settings).address();
  }

  private static long validationFeatures(MemoryStack stack) {
    int synchronization =
        EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    return VkValidationFeaturesEXT.calloc(stack)
        .sType$Default()
        .pEnabledValidationFeatures(stack.ints(synchronization))
        .address();
  }
}
