package dev.jspirv.testkit;

import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.vulkan.Extent;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** All that is needed to run a pass, or to run it again. Its arrays are private copies. */
record PassRecord(
    SpirvSource module,
    Optional<String> entryPoint,
    Optional<Size> size,
    Map<String, Object> constants,
    Map<String, Object> arguments) {

  record Size(Extent extent, boolean inGroups) {}

  static PassRecord of(SpirvSource module) {
    return new PassRecord(module, Optional.empty(), Optional.empty(), Map.of(), Map.of());
  }

  String name() {
    return module instanceof CompiledKernel kernel ? kernel.name() : entryPoint.orElse("module");
  }

  boolean isJava() {
    return module instanceof CompiledKernel;
  }

  Size requiredSize() {
    return size.orElseThrow(
        () -> new IllegalStateException(name() + " needs threads(...) or groups(...) before run"));
  }

  PassRecord withEntryPoint(String name) {
    return new PassRecord(module, Optional.of(name), size, constants, arguments);
  }

  PassRecord withSize(Extent extent, boolean inGroups) {
    return new PassRecord(
        module, entryPoint, Optional.of(new Size(extent, inGroups)), constants, arguments);
  }

  PassRecord withConstant(String name, Object value) {
    return new PassRecord(module, entryPoint, size, plus(constants, name, value), arguments);
  }

  PassRecord withArgument(String name, Object value) {
    return new PassRecord(
        module, entryPoint, size, constants, plus(arguments, name, AnyArray.copy(value)));
  }

  private static Map<String, Object> plus(Map<String, Object> values, String name, Object value) {
    Map<String, Object> more = new LinkedHashMap<>(values);
    more.put(name, value);
    return more;
  }
}
