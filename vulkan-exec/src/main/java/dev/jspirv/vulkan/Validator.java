package dev.jspirv.vulkan;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.internal.admit.DebugSymbols;
import dev.jspirv.vulkan.internal.tools.SpirvCross;
import dev.jspirv.vulkan.internal.tools.SpirvTools;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Validates modules in process, with SPIRV-Tools and then spirv-cross. It needs no driver, and may
 * be called from several threads.
 */
public final class Validator {
  private static final Validation VALID = new Validation.Valid();

  /** SPIRV-Tools ends its message with the instruction, on an indented line. */
  private static final Pattern SHOWN_INSTRUCTION =
      Pattern.compile("\\n  ((?:%\\S+ = )?Op[A-Z][^\\n]*)\\z");

  private Validator() {}

  /**
   * Validates with both tools, for the oldest Vulkan from 1.1 on that takes the module's version.
   */
  public static Validation validate(SpirvSource source) {
    SpirvModule module = source.module();
    return validate(module, targetOf(module));
  }

  /** Validates with both tools. Only modules for Vulkan go to spirv-cross. */
  public static Validation validate(SpirvSource source, TargetEnv target) {
    SpirvModule module = source.module();
    Validation verdict = spirvTools(module, target);
    return verdict.isValid() && target.vulkanVersion().isPresent() ? spirvCross(module) : verdict;
  }

  /** The first half of {@link #validate(SpirvSource)}. */
  public static Validation spirvTools(SpirvSource source) {
    SpirvModule module = source.module();
    return spirvTools(module, targetOf(module));
  }

  /** The first half of {@link #validate(SpirvSource, TargetEnv)}. */
  public static Validation spirvTools(SpirvSource source, TargetEnv target) {
    return spirvTools(source, target, Set.of());
  }

  /** Validates with SPIRV-Tools, allowing the looser layouts that {@code features} permit. */
  public static Validation spirvTools(
      SpirvSource source, TargetEnv target, Set<DeviceFeature> features) {
    SpirvModule module = source.module();
    return SpirvTools.validate(module, target, features).map(c -> explain(module, c)).orElse(VALID);
  }

  /**
   * The second half of {@link #validate(SpirvSource)}: translates to GLSL and drops the text. Give
   * it only what {@link #spirvTools(SpirvSource)} has accepted, since spirv-cross trusts its input.
   */
  public static Validation spirvCross(SpirvSource source) {
    SpirvModule module = source.module();
    // A library of functions has nothing to translate.
    if (module.instructions().stream().noneMatch(i -> i.op() == Op.EntryPoint)) return VALID;
    SpirvCross.Translation translation = SpirvCross.translate(module, ShaderLanguage.GLSL);
    if (translation.succeeded()) return VALID;
    return new Validation.Invalid(
        Validation.Tool.SPIRV_CROSS, translation.text(), Optional.empty(), Optional.empty());
  }

  /** The oldest Vulkan, from 1.1 on, that takes a module's version of SPIR-V. */
  public static TargetEnv targetOf(SpirvSource source) {
    return switch (source.module().version().minor()) {
      case 0, 1, 2, 3 -> TargetEnv.VULKAN_1_1;
      case 4 -> TargetEnv.VULKAN_1_1_SPV_1_4;
      case 5 -> TargetEnv.VULKAN_1_2;
      default -> TargetEnv.VULKAN_1_3;
    };
  }

  /** Validates by the rules of SPIR-V alone. */
  static Validation forAnyTarget(SpirvModule module) {
    int minor = Math.min(6, module.version().minor());
    TargetEnv universal = TargetEnv.fromSpelling("spv1." + minor).orElseThrow();
    return spirvTools(module, universal, EnumSet.allOf(DeviceFeature.class));
  }

  private static Validation explain(SpirvModule module, SpirvTools.Complaint complaint) {
    Matcher shown = SHOWN_INSTRUCTION.matcher(complaint.text());
    boolean found = shown.find();
    return new Validation.Invalid(
        Validation.Tool.SPIRV_TOOLS,
        found ? complaint.text().substring(0, shown.start()).strip() : complaint.text(),
        found ? Optional.of(shown.group(1)) : Optional.empty(),
        found ? DebugSymbols.lineOf(module, complaint.instruction() - 1) : Optional.empty());
  }
}
