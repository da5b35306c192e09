package dev.jspirv.vulkan;

import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.internal.backend.EngineHandles;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Your own Vulkan device, described for {@link Device#adopt}. Vulkan cannot be asked what a device
 * was made with, so the runtime uses only the features and extensions that you name here. It is
 * immutable.
 */
public final class EngineDevice {
  private static final int VULKAN_1_1 = 1 << 22 | 1 << 12;

  final EngineHandles handles;

  private EngineDevice(EngineHandles handles) {
    this.handles = handles;
  }

  /**
   * A device with no optional feature and no extension. With LWJGL, each handle is its object's
   * {@code address()}.
   *
   * @param queueFamily the index of the queue's family, which must compute
   * @param apiVersion that of the instance's VkApplicationInfo: Vulkan 1.1 or later
   */
  public static EngineDevice of(
      long instance,
      long physicalDevice,
      long device,
      long queue,
      int queueFamily,
      int apiVersion) {
    if (instance == 0 || physicalDevice == 0 || device == 0 || queue == 0) {
      throw new IllegalArgumentException(
          "the instance, the physical device, the device and the queue cannot be null handles");
    }
    if (apiVersion < VULKAN_1_1) {
      throw new IllegalArgumentException(
          "the instance needs VK_API_VERSION_1_1 or later as its apiVersion, not 0x"
              + Integer.toHexString(apiVersion));
    }
    return new EngineDevice(
        new EngineHandles(
            instance, physicalDevice, device, queue, queueFamily, apiVersion, Set.of(), Set.of()));
  }

  /**
   * Adds features that you enabled, by their members' names, such as {@code shaderInt64}. Those
   * that the runtime has no use for are ignored.
   */
  public EngineDevice withFeatures(String... vulkanNames) {
    return new EngineDevice(
        handles.with(union(handles.features(), List.of(vulkanNames)), handles.extensions()));
  }

  /** Adds features that you enabled, as reflection gives them. */
  public EngineDevice withFeatures(Collection<DeviceFeature> features) {
    return withFeatures(features.stream().map(DeviceFeature::vulkanName).toArray(String[]::new));
  }

  /** Adds device extensions that you enabled. */
  public EngineDevice withExtensions(Collection<String> names) {
    return new EngineDevice(handles.with(handles.features(), union(handles.extensions(), names)));
  }

  private static Set<String> union(Set<String> old, Collection<String> added) {
    Set<String> all = new HashSet<>(old);
    all.addAll(added);
    return all;
  }
}
