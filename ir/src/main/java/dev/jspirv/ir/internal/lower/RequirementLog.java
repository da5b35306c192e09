package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Requirement;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Need;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.internal.abi.FeatureOrigin;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Declares capabilities and extensions as they are needed, and remembers what first needed each.
 */
final class RequirementLog {
  final List<Requirement> requirements = new ArrayList<>();

  /** What is being lowered. */
  @Nullable Node cause;

  private final ModuleBuilder out;
  private final Set<Capability> capabilities = new HashSet<>();
  private final Set<DeviceFeature> features = EnumSet.noneOf(DeviceFeature.class);
  private final Set<String> extensions = new HashSet<>();

  /** One cause often needs a capability, a feature and an extension, and is described once. */
  private @Nullable Node described;

  private String description = "";

  RequirementLog(ModuleBuilder out) {
    this.out = out;
  }

  /** Declares what an operation's row needs, for the data that it works on. */
  void of(Node node, Storage storage) {
    Need need = node.operator.need();
    if (need == null) return;
    Type data = node.args.length == 0 ? node.type() : node.args[0].type();

    if (node.pathLength() > 0) {
      data = node.result == null ? node.last().type() : node.result;
    }
    for (Capability capability : need.capabilities(Types.component(data))) capability(capability);
    need.feature(Types.component(data), storage).ifPresent(this::feature);
  }

  void capability(Capability capability) {
    if (!capabilities.add(capability)) return;
    out.capability(capability);
    requirements.add(new Requirement.OfCapability(capability, reason(), location()));
    // Every module has this one, which needs nothing, and should not pay to read the grammar.
    if (capability == Capability.Shader) return;
    for (DeviceFeature feature : FeatureRules.featuresOf(capability)) feature(feature);
    FeatureRules.extensionOf(capability, out.version()).ifPresent(this::extension);
  }

  /** Forgets what a rewrite of the finished module has made needless. */
  void dropUnused(SpirvModule module) {
    Reflection declared = Reflection.of(module);
    Set<DeviceFeature> needed = DeviceFeature.neededBy(module);
    requirements.removeIf(
        requirement ->
            !switch (requirement) {
              case Requirement.OfCapability it -> declared.capabilities().contains(it.capability());
              case Requirement.OfExtension it -> declared.extensions().contains(it.name());
              case Requirement.OfFeature it -> needed.contains(it.feature());
            });
  }

  boolean has(Capability capability) {
    return capabilities.contains(capability);
  }

  void feature(DeviceFeature feature) {
    if (features.add(feature)) {
      requirements.add(new Requirement.OfFeature(feature, reason(), location()));
    }
  }

  /** Lets the module import instruction sets that have no meaning to a driver. */
  void allowNonSemantic() {
    if (!out.version().isAtLeast(1, 6)) extension("SPV_KHR_non_semantic_info");
  }

  boolean declares(String extension) {
    return extensions.contains(extension);
  }

  void extension(String name) {
    if (!extensions.add(name)) return;
    out.extension(name);
    requirements.add(new Requirement.OfExtension(name, reason(), location()));
  }

  /** Adds a string for each feature so far whose first use has a known place. */
  void writeFeatureOrigins() {
    for (Requirement requirement : requirements) {
      if (!(requirement instanceof Requirement.OfFeature need) || !need.location().isKnown()) {
        continue;
      }
      List<String> places = new ArrayList<>();
      for (Location at = need.location(); at != null; at = at.caller().orElse(null)) {
        String place = at.line() > 0 ? at.toString() : at.file();
        // Code inlined from a library is placed at its caller's line, and so would repeat it.
        if (places.isEmpty() || !places.getLast().equals(place)) places.add(place);
      }
      out.string(new FeatureOrigin(need.feature().vulkanName(), places).encode());
    }
  }

  private Location location() {
    return cause == null ? Location.UNKNOWN : cause.location;
  }

  private String reason() {
    if (cause == null) return "the module's entry points";
    if (cause != described) description = describe(cause);
    described = cause;
    return description;
  }

  private static String describe(Node cause) {
    if (cause.operator.has(Effect.DECLARES)) {
      return "the declaration of " + cause + ": " + cause.type();
    }
    String what = Node.label(cause.operator, cause.payload);
    if (cause.pathLength() > 0) return what + " of " + cause.args[0];
    if (cause.args.length > 0) what += " of " + cause.args[0].type();
    return cause.operator == Operator.CONVERT || cause.operator == Operator.BITCAST
        ? what + " to " + cause.type()
        : what;
  }
}
