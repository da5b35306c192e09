package dev.jspirv.ir.internal.table;

import static dev.jspirv.spirv.grammar.BuiltIn.GlobalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.LocalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.LocalInvocationIndex;
import static dev.jspirv.spirv.grammar.BuiltIn.NumSubgroups;
import static dev.jspirv.spirv.grammar.BuiltIn.NumWorkgroups;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupEqMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupGeMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupGtMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupId;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLeMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLocalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLtMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupSize;
import static dev.jspirv.spirv.grammar.BuiltIn.WorkgroupId;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The table of built-in variables.
 *
 * @param uniform whether all invocations of a workgroup read the same value
 */
public record BuiltInRow(
    dev.jspirv.spirv.grammar.BuiltIn decoration,
    boolean uniform,
    Set<Stage> stages,
    @Nullable Capability capability) {

  private static final Capability BASIC = Capability.GroupNonUniform;
  private static final Capability BALLOT = Capability.GroupNonUniformBallot;

  public static BuiltInRow of(BuiltIn builtIn) {
    return switch (builtIn) {
      case GLOBAL_ID -> new BuiltInRow(GlobalInvocationId, false, Stage.WITH_WORKGROUPS, null);
      case LOCAL_ID -> new BuiltInRow(LocalInvocationId, false, Stage.WITH_WORKGROUPS, null);
      case LOCAL_INDEX -> new BuiltInRow(LocalInvocationIndex, false, Stage.WITH_WORKGROUPS, null);
      case WORKGROUP_ID -> new BuiltInRow(WorkgroupId, true, Stage.WITH_WORKGROUPS, null);
      case NUM_WORKGROUPS -> new BuiltInRow(NumWorkgroups, true, Stage.WITH_WORKGROUPS, null);
      case SUBGROUP_ID -> new BuiltInRow(SubgroupId, false, Stage.WITH_WORKGROUPS, BASIC);
      case NUM_SUBGROUPS -> new BuiltInRow(NumSubgroups, true, Stage.WITH_WORKGROUPS, BASIC);
      case SUBGROUP_SIZE -> new BuiltInRow(SubgroupSize, true, Stage.ALL, BASIC);
      case SUBGROUP_INVOCATION_ID ->
          new BuiltInRow(SubgroupLocalInvocationId, false, Stage.ALL, BASIC);
      case SUBGROUP_EQ_MASK -> new BuiltInRow(SubgroupEqMask, false, Stage.ALL, BALLOT);
      case SUBGROUP_GE_MASK -> new BuiltInRow(SubgroupGeMask, false, Stage.ALL, BALLOT);
      case SUBGROUP_GT_MASK -> new BuiltInRow(SubgroupGtMask, false, Stage.ALL, BALLOT);
      case SUBGROUP_LE_MASK -> new BuiltInRow(SubgroupLeMask, false, Stage.ALL, BALLOT);
      case SUBGROUP_LT_MASK -> new BuiltInRow(SubgroupLtMask, false, Stage.ALL, BALLOT);
    };
  }
}
