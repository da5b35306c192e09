package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Requirement;
import dev.jspirv.ir.internal.tree.AtomicAccess;
import dev.jspirv.ir.internal.tree.Collective;
import dev.jspirv.ir.internal.tree.Kind;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Declares capabilities and extensions as they are needed, and remembers what first needed each.
 */
final class Needs {
  final List<Requirement> requirements = new ArrayList<>();

  /** What is being lowered. */
  @Nullable Node cause;

  private final ModuleBuilder out;
  private final Set<Object> known = new HashSet<>();

  Needs(ModuleBuilder out) {
    this.out = out;
  }

  void capability(Capability capability) {
    if (!known.add(capability)) return;
    out.capability(capability);
    requirements.add(new Requirement.OfCapability(capability, reason(), location()));
    switch (capability) {
      case Int8 -> feature(DeviceFeature.SHADER_INT8);
      case Int16 -> feature(DeviceFeature.SHADER_INT16);
      case Int64 -> feature(DeviceFeature.SHADER_INT64);
      case Float16 -> feature(DeviceFeature.SHADER_FLOAT16);
      case Float64 -> feature(DeviceFeature.SHADER_FLOAT64);
      case StorageBuffer8BitAccess -> bytes(DeviceFeature.STORAGE_BUFFER_8BIT_ACCESS);
      case StoragePushConstant8 -> bytes(DeviceFeature.STORAGE_PUSH_CONSTANT_8);
      case UniformAndStorageBuffer8BitAccess ->
          bytes(
              DeviceFeature.UNIFORM_AND_STORAGE_BUFFER_8BIT_ACCESS,
              DeviceFeature.STORAGE_BUFFER_8BIT_ACCESS);
      case StorageBuffer16BitAccess -> feature(DeviceFeature.STORAGE_BUFFER_16BIT_ACCESS);
      case StoragePushConstant16 -> feature(DeviceFeature.STORAGE_PUSH_CONSTANT_16);
      case UniformAndStorageBuffer16BitAccess ->
          feature(
              DeviceFeature.UNIFORM_AND_STORAGE_BUFFER_16BIT_ACCESS,
              DeviceFeature.STORAGE_BUFFER_16BIT_ACCESS);
      case StorageImageExtendedFormats ->
          feature(DeviceFeature.SHADER_STORAGE_IMAGE_EXTENDED_FORMATS);
      case GroupNonUniform -> feature(DeviceFeature.SUBGROUP_BASIC);
      case GroupNonUniformVote ->
          feature(DeviceFeature.SUBGROUP_VOTE, DeviceFeature.SUBGROUP_BASIC);
      case GroupNonUniformBallot ->
          feature(DeviceFeature.SUBGROUP_BALLOT, DeviceFeature.SUBGROUP_BASIC);
      case GroupNonUniformArithmetic ->
          feature(DeviceFeature.SUBGROUP_ARITHMETIC, DeviceFeature.SUBGROUP_BASIC);
      case GroupNonUniformShuffle ->
          feature(DeviceFeature.SUBGROUP_SHUFFLE, DeviceFeature.SUBGROUP_BASIC);
      case GroupNonUniformShuffleRelative ->
          feature(DeviceFeature.SUBGROUP_SHUFFLE_RELATIVE, DeviceFeature.SUBGROUP_BASIC);
      case AtomicFloat32AddEXT, AtomicFloat64AddEXT -> extension("SPV_EXT_shader_atomic_float_add");
      case SignedZeroInfNanPreserve -> {
        if (!out.version().isAtLeast(1, 4)) extension("SPV_KHR_float_controls");
      }
      default -> {}
    }
  }

  void feature(DeviceFeature... features) {
    for (DeviceFeature feature : features) {
      if (known.add(feature)) {
        requirements.add(new Requirement.OfFeature(feature, reason(), location()));
      }
    }
  }

  private void bytes(DeviceFeature... features) {
    feature(features);
    if (!out.version().isAtLeast(1, 5)) extension("SPV_KHR_8bit_storage");
  }

  private void extension(String name) {
    if (!known.add(name)) return;
    out.extension(name);
    requirements.add(new Requirement.OfExtension(name, reason(), location()));
  }

  private Location location() {
    return cause == null ? Location.UNKNOWN : cause.location;
  }

  private String reason() {
    if (cause == null) return "the module's entry points";
    if (cause.kind.isRoot() || cause.kind == Kind.SPEC_CONSTANT || cause.kind == Kind.PARAMETER) {
      return "the declaration of " + cause + ": " + cause.type();
    }
    String what = cause.detail instanceof Operation ? cause.detail.toString() : cause.kind.name();
    if (cause.detail instanceof AtomicAccess access) what += " " + access.action();
    if (cause.detail instanceof Collective collective) what += " " + collective;
    what = what.toLowerCase(Locale.ROOT);
    if (cause.span > 0) return what + " of " + cause.args[0];
    if (cause.args.length > 0) what += " of " + cause.args[0].type();
    return cause.kind == Kind.CONVERT || cause.kind == Kind.BITCAST
        ? what + " to " + cause.type()
        : what;
  }
}
