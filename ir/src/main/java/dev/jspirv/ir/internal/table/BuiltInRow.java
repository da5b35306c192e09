package dev.jspirv.ir.internal.table;

import static dev.jspirv.spirv.grammar.BuiltIn.FragCoord;
import static dev.jspirv.spirv.grammar.BuiltIn.FragDepth;
import static dev.jspirv.spirv.grammar.BuiltIn.FrontFacing;
import static dev.jspirv.spirv.grammar.BuiltIn.GlobalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.HelperInvocation;
import static dev.jspirv.spirv.grammar.BuiltIn.InstanceIndex;
import static dev.jspirv.spirv.grammar.BuiltIn.LocalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.LocalInvocationIndex;
import static dev.jspirv.spirv.grammar.BuiltIn.NumSubgroups;
import static dev.jspirv.spirv.grammar.BuiltIn.NumWorkgroups;
import static dev.jspirv.spirv.grammar.BuiltIn.PointCoord;
import static dev.jspirv.spirv.grammar.BuiltIn.PointSize;
import static dev.jspirv.spirv.grammar.BuiltIn.Position;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupEqMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupGeMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupGtMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupId;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLeMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLocalInvocationId;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupLtMask;
import static dev.jspirv.spirv.grammar.BuiltIn.SubgroupSize;
import static dev.jspirv.spirv.grammar.BuiltIn.VertexIndex;
import static dev.jspirv.spirv.grammar.BuiltIn.WorkgroupId;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.spirv.grammar.Capability;
import org.jspecify.annotations.Nullable;

/**
 * The table of built-in variables.
 *
 * @param uniform whether all invocations of a workgroup read the same value
 */
public record BuiltInRow(
    dev.jspirv.spirv.grammar.BuiltIn decoration,
    boolean uniform,
    Stage stage,
    @Nullable Capability capability) {

  private static final Capability BASIC = Capability.GroupNonUniform;
  private static final Capability BALLOT = Capability.GroupNonUniformBallot;

  public static BuiltInRow of(BuiltIn builtIn) {
    return switch (builtIn) {
      case GLOBAL_ID -> new BuiltInRow(GlobalInvocationId, false, Stage.COMPUTE, null);
      case LOCAL_ID -> new BuiltInRow(LocalInvocationId, false, Stage.COMPUTE, null);
      case LOCAL_INDEX -> new BuiltInRow(LocalInvocationIndex, false, Stage.COMPUTE, null);
      case WORKGROUP_ID -> new BuiltInRow(WorkgroupId, true, Stage.COMPUTE, null);
      case NUM_WORKGROUPS -> new BuiltInRow(NumWorkgroups, true, Stage.COMPUTE, null);
      case SUBGROUP_ID -> new BuiltInRow(SubgroupId, false, Stage.COMPUTE, BASIC);
      case NUM_SUBGROUPS -> new BuiltInRow(NumSubgroups, true, Stage.COMPUTE, BASIC);
      case SUBGROUP_SIZE -> new BuiltInRow(SubgroupSize, true, Stage.COMPUTE, BASIC);
      case SUBGROUP_INVOCATION_ID ->
          new BuiltInRow(SubgroupLocalInvocationId, false, Stage.COMPUTE, BASIC);
      case SUBGROUP_EQ_MASK -> new BuiltInRow(SubgroupEqMask, false, Stage.COMPUTE, BALLOT);
      case SUBGROUP_GE_MASK -> new BuiltInRow(SubgroupGeMask, false, Stage.COMPUTE, BALLOT);
      case SUBGROUP_GT_MASK -> new BuiltInRow(SubgroupGtMask, false, Stage.COMPUTE, BALLOT);
      case SUBGROUP_LE_MASK -> new BuiltInRow(SubgroupLeMask, false, Stage.COMPUTE, BALLOT);
      case SUBGROUP_LT_MASK -> new BuiltInRow(SubgroupLtMask, false, Stage.COMPUTE, BALLOT);
      case VERTEX_INDEX -> new BuiltInRow(VertexIndex, false, Stage.VERTEX, null);
      case INSTANCE_INDEX -> new BuiltInRow(InstanceIndex, false, Stage.VERTEX, null);
      case POSITION -> new BuiltInRow(Position, false, Stage.VERTEX, null);
      case POINT_SIZE -> new BuiltInRow(PointSize, false, Stage.VERTEX, null);
      case FRAG_COORD -> new BuiltInRow(FragCoord, false, Stage.FRAGMENT, null);
      case FRONT_FACING -> new BuiltInRow(FrontFacing, false, Stage.FRAGMENT, null);
      case POINT_COORD -> new BuiltInRow(PointCoord, false, Stage.FRAGMENT, null);
      case HELPER_INVOCATION -> new BuiltInRow(HelperInvocation, false, Stage.FRAGMENT, null);
      case FRAG_DEPTH -> new BuiltInRow(FragDepth, false, Stage.FRAGMENT, null);
    };
  }
}
