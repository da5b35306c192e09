package dev.jspirv.vulkan.internal.backend;

import java.util.Set;

/**
 * A Vulkan device that someone else has made.
 *
 * @param features the Vulkan names of those that it was made with
 * @param extensions likewise
 */
public record EngineHandles(
    long instance,
    long physicalDevice,
    long device,
    long queue,
    int queueFamily,
    int apiVersion,
    Set<String> features,
    Set<String> extensions) {
  public EngineHandles {
    features = Set.copyOf(features);
    extensions = Set.copyOf(extensions);
  }

  public EngineHandles with(Set<String> otherFeatures, Set<String> otherExtensions) {
    return new EngineHandles(
        instance,
        physicalDevice,
        device,
        queue,
        queueFamily,
        apiVersion,
        otherFeatures,
        otherExtensions);
  }
}
