package dev.jspirv.vulkan.internal.admit;

import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.internal.backend.ShaderStage;
import dev.jspirv.vulkan.internal.marshal.Mismatch;
import dev.jspirv.vulkan.internal.marshal.ScalarCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the entry point and the constants that a caller means. The test kit asks here too. */
public final class ModuleLookup {
  private ModuleLookup() {}

  /** The entry points that a dispatch can run. */
  public static List<EntryPoint> dispatchable(Reflection module) {
    return ShaderStage.COMPUTE.entryPointsOf(module);
  }

  /**
   * The entry point of this name, or else the only one.
   *
   * @param program what messages call the module
   */
  public static EntryPoint choose(String program, Reflection module, Optional<String> wanted) {
    return choose(program, module, ShaderStage.COMPUTE, wanted);
  }

  /** The entry point of this stage and name, or else the stage's only one. */
  public static EntryPoint choose(
      String program, Reflection module, ShaderStage stage, Optional<String> wanted) {
    List<EntryPoint> candidates = stage.entryPointsOf(module);
    if (candidates.isEmpty()) {
      String other =
          module.entryPoints().stream()
              .flatMap(entry -> ShaderStage.of(entry).stream())
              .findFirst()
              .map(
                  found ->
                      ": it is a "
                          + found
                          + " shader"
                          + (stage == ShaderStage.COMPUTE ? ", for drawProgram" : ""))
              .orElse("");
      throw new DeviceException(
          DeviceException.Reason.UNSUPPORTED,
          program + " has no " + stage + " entry point" + other);
    }
    List<String> names = candidates.stream().map(EntryPoint::name).toList();
    if (wanted.isEmpty() && candidates.size() > 1) {
      throw new IllegalArgumentException(
          program + " has the entry points " + names + ": choose one with withEntryPoint");
    }
    String name = wanted.orElse(names.getFirst());
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          program + " has no " + stage + " entry point `" + name + "`, only " + names);
    }
    return candidates.get(names.indexOf(name));
  }

  /** The specialization constant whose name, or SpecId in decimal, is {@code key}. */
  public static SpecConstant constant(String program, Reflection module, String key) {
    List<String> names = new ArrayList<>();
    for (SpecConstant constant : module.specConstants()) {
      String id = Integer.toUnsignedString(constant.specId());
      if (constant.name().equals(key) || id.equals(key)) return constant;
      names.add(constant.name().isEmpty() ? id : constant.name());
    }
    throw new IllegalArgumentException(
        "%s has no specialization constant `%s`; it has %s"
            .formatted(program, key, names.isEmpty() ? "none" : names));
  }

  /**
   * The bits of the constants that a caller has set, by SpecId.
   *
   * @param values boxed values, by name or by SpecId in decimal
   */
  public static Map<Integer, Long> constantBits(
      String program, Reflection module, Map<String, Object> values) {
    Map<Integer, Long> bits = new TreeMap<>();
    Map<Integer, String> setByName = new HashMap<>();
    for (Map.Entry<String, Object> given : values.entrySet()) {
      String key = given.getKey();
      SpecConstant constant = constant(program, module, key);
      long value;
      try {
        value = ScalarCodec.bits(given.getValue(), constant.type());
      } catch (Mismatch mismatch) {
        throw mismatch.about(program + ": the constant " + key);
      }
      Long earlier = bits.put(constant.specId(), value);
      String other = key.equals(constant.name()) ? setByName.put(constant.specId(), key) : null;
      if (other != null && earlier != null && earlier != value) {
        throw new IllegalArgumentException(
            "%s: %s and %s share the SpecId %d, so they have one value: set only one of them"
                .formatted(program, other, key, constant.specId()));
      }
    }
    return bits;
  }
}
