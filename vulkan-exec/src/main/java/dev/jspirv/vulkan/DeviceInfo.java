package dev.jspirv.vulkan;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.internal.backend.DeviceInfoRecord;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a device is and what it can do. */
public sealed interface DeviceInfo permits DeviceInfoRecord {
  /** Its place in {@link Device#available()}, or -1 for the checker and an adopted device. */
  int index();

  /** The name that its driver gives it. */
  String name();

  /** What sort of hardware it is. */
  Kind kind();

  /** The driver's name and version. */
  String driver();

  /** The newest target whose modules it runs. */
  TargetEnv target();

  /** The optional features that modules may use on it. */
  Set<DeviceFeature> features();

  /** Its limits. */
  DeviceLimits limits();

  /** The subgroup size of programs that ask for no other. */
  int subgroupSize();

  /** The sizes that a program may ask for, ascending. */
  List<Integer> subgroupSizes();

  /**
   * The products of cooperative matrices that it offers, in its own order; empty if it has none.
   */
  List<MatrixShape> matrixShapes();

  /**
   * Its first shape that multiplies two matrices of {@code factors}, and adds that to one of {@code
   * sums} without saturating.
   */
  default Optional<MatrixShape> matrixShape(MatrixComponent factors, MatrixComponent sums) {
    return matrixShapes().stream()
        .filter(
            shape ->
                shape.equals(
                    new MatrixShape(
                        shape.m(), shape.n(), shape.k(), factors, factors, sums, sums, false)))
        .findFirst();
  }

  /** The sorts of device, from the most to the least preferred. */
  enum Kind {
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

  /** Whether modules may use {@code feature} on this device. */
  default boolean supports(DeviceFeature feature) {
    return features().contains(feature);
  }
}
