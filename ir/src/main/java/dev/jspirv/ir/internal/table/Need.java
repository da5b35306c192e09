package dev.jspirv.ir.internal.table;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.List;
import java.util.Optional;

/** What an operation asks of a device, beyond what the types of its operands do. */
public sealed interface Need {
  /** The capabilities for an operation on this component. */
  List<Capability> capabilities(Type.Scalar component);

  /** The feature that no capability implies, for this component in this kind of memory. */
  default Optional<DeviceFeature> feature(Type.Scalar component, Storage storage) {
    return Optional.empty();
  }

  /** The same for every type. */
  record Always(List<Capability> needed) implements Need {
    @Override
    public List<Capability> capabilities(Type.Scalar component) {
      return needed;
    }
  }

  /** A subgroup operation, which takes only 32-bit types and f64 without a further feature. */
  record OfSubgroup(Capability capability) implements Need {
    @Override
    public List<Capability> capabilities(Type.Scalar component) {
      return List.of(capability);
    }

    @Override
    public Optional<DeviceFeature> feature(Type.Scalar component, Storage storage) {
      return FeatureRules.ofSubgroupOperand(ConstantBits.format(component));
    }
  }

  /**
   * An atomic, for which Vulkan has a feature by type, by kind of memory and, for floats, by group.
   */
  record OfAtomic(FeatureRules.AtomicGroup ofFloats) implements Need {
    @Override
    public List<Capability> capabilities(Type.Scalar component) {
      if (component.isInteger()) {
        return component.bits() == 64 ? List.of(Capability.Int64Atomics) : List.of();
      }
      return switch (ofFloats) {
        case BASIC -> List.of();
        case FLOAT_ADD -> List.of(Capability.valueOf("AtomicFloat" + component.bits() + "AddEXT"));
        case FLOAT_MIN_MAX ->
            List.of(Capability.valueOf("AtomicFloat" + component.bits() + "MinMaxEXT"));
      };
    }

    @Override
    public Optional<DeviceFeature> feature(Type.Scalar component, Storage storage) {
      if (Types.isInteger32(component)) return Optional.empty();
      return FeatureRules.ofAtomic(
          Types.storageClass(storage),
          ConstantBits.format(component),
          component.isFloat() ? ofFloats : FeatureRules.AtomicGroup.BASIC);
    }
  }

  /** An atomic that is done on the bits of a float, as an integer of its width. */
  record OfAtomicOnBits() implements Need {
    @Override
    public List<Capability> capabilities(Type.Scalar component) {
      return component.bits() == 64
          ? List.of(Capability.Int64, Capability.Int64Atomics)
          : List.of();
    }

    @Override
    public Optional<DeviceFeature> feature(Type.Scalar component, Storage storage) {
      return new OfAtomic(FeatureRules.AtomicGroup.BASIC)
          .feature(Types.unsigned(component), storage);
    }
  }
}
