package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.rewrite.FloatAtomics;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.internal.rules.FeatureRules.AtomicGroup;
import dev.jspirv.spirv.internal.rules.ScalarFormat;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.internal.inspect.Declarations;
import java.util.HashSet;
import java.util.Set;

/** Carries out by integer atomics those on floats that a device lacks the feature for. */
public final class EmulateFloatAtomics {
  private EmulateFloatAtomics() {}

  /** The module as it is, if it needs no help or cannot be helped. */
  public static SpirvModule apply(SpirvModule module, Set<DeviceFeature> offered) {
    Declarations declarations = new Declarations(module);
    Set<Instruction> lacking = new HashSet<>();
    for (Instruction at : module.instructions()) {
      int width = at.op().name().startsWith("Atomic") ? FloatAtomics.width(at) : 0;
      if (width < Float.SIZE) continue;
      StorageClass storage =
          declarations.pointerType(((View.Atomic) View.of(at)).pointer()).storageClass();
      ScalarFormat type = width == Float.SIZE ? ScalarFormat.F32 : ScalarFormat.F64;
      if (storage != StorageClass.Image
          && !offered.contains(FeatureRules.ofAtomic(storage, type, groupOf(at)).orElseThrow())) {
        lacking.add(at);
      }
    }
    if (lacking.isEmpty()) return module;
    try {
      return FloatAtomics.byIntegers(module, lacking::contains, Set.of());
    } catch (SpirvException unreachableMemory) {
      // The module is then refused for the feature that it needs.
      return module;
    }
  }

  private static AtomicGroup groupOf(Instruction atomic) {
    return switch (atomic.op()) {
      case AtomicFAddEXT -> AtomicGroup.FLOAT_ADD;
      case AtomicFMinEXT, AtomicFMaxEXT -> AtomicGroup.FLOAT_MIN_MAX;
      default -> AtomicGroup.BASIC;
    };
  }
}
