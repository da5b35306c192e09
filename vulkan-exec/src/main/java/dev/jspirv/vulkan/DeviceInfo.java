package dev.jspirv.vulkan;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a device is and what it can do.
 *
 * @param index its place in {@link Device#available()}, or -1 for the checker
 * @param name the name that its driver gives it
 * @param kind what sort of hardware it is
 * @param driver the driver's name and version
 * @param target the newest target whose modules it runs
 * @param features the optional features that modules may use on it
 * @param limits its limits
 * @param subgroupSize the subgroup size of programs that ask for no other
 * @param subgroupSizes the sizes that a program may ask for, ascending
 */
public record DeviceInfo(
    int index,
    String name,
    Kind kind,
    String driver,
    TargetEnv target,
    Set<DeviceFeature> features,
    DeviceLimits limits,
    int subgroupSize,
    List<Integer> subgroupSizes) {

  /** The sorts of device, from the most to the least preferred. */
  public enum Kind {
    /** A GPU with memory of its own. */
    DISCRETE_GPU,
    /** A GPU that shares the host's memory. */
    INTEGRATED_GPU,
    /** A GPU seen through a virtual machine. */
    VIRTUAL_GPU,
    /** A device that its driver does not classify. */
    OTHER,
    /** A driver that runs on the host's processors, such as lavapipe. */
    CPU,
    /** The embedded checker. */
    CHECKER
  }

  /** Copies the collections. */
  public DeviceInfo {
    features = Collections.unmodifiableSet(new TreeSet<>(features));
    subgroupSizes = List.copyOf(subgroupSizes);
  }

  /** Whether modules may use {@code feature} on this device. */
  public boolean supports(DeviceFeature feature) {
    return features.contains(feature);
  }

  @Override
  public String toString() {
    return name;
  }
}
