package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.vulkan.DeviceInfo;
import dev.jspirv.vulkan.DeviceLimits;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The one {@link DeviceInfo}. It is not exported, so that it can gain components. */
public record DeviceInfoRecord(
    int index,
    String name,
    Kind kind,
    String driver,
    TargetEnv target,
    Set<DeviceFeature> features,
    DeviceLimits limits,
    int subgroupSize,
    List<Integer> subgroupSizes,
    List<MatrixShape> matrixShapes)
    implements DeviceInfo {
  public DeviceInfoRecord {
    features = Collections.unmodifiableSet(new TreeSet<>(features));
    subgroupSizes = List.copyOf(subgroupSizes);
    matrixShapes = List.copyOf(matrixShapes);
  }

  @Override
  public String toString() {
    return name;
  }
}
