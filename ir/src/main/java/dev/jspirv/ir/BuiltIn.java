package dev.jspirv.ir;

import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.grammar.ExecutionModel;

/**
 * The variables that have a meaning to the device. Each belongs to one stage. Most are inputs,
 * which {@link Code#builtIn} reads; {@link IrModule#output} gives the others.
 */
public enum BuiltIn {
  /** The position in the dispatch, in three dimensions. */
  GLOBAL_ID(3),
  /** The position in the workgroup, in three dimensions. */
  LOCAL_ID(3),
  /** The position in the workgroup, flattened. */
  LOCAL_INDEX(1),
  /** The workgroup's position in the dispatch. */
  WORKGROUP_ID(3),
  /** How many workgroups were dispatched along each axis. */
  NUM_WORKGROUPS(3),
  /** How many invocations a subgroup has room for. */
  SUBGROUP_SIZE(1),
  /** The position in the subgroup. */
  SUBGROUP_INVOCATION_ID(1),
  /** The subgroup's position in the workgroup. */
  SUBGROUP_ID(1),
  /** How many subgroups the workgroup has. */
  NUM_SUBGROUPS(1),
  /** A ballot of this invocation alone. */
  SUBGROUP_EQ_MASK(4),
  /** A ballot of this invocation and those above. */
  SUBGROUP_GE_MASK(4),
  /** A ballot of the invocations above this one. */
  SUBGROUP_GT_MASK(4),
  /** A ballot of this invocation and those below. */
  SUBGROUP_LE_MASK(4),
  /** A ballot of the invocations below this one. */
  SUBGROUP_LT_MASK(4),
  /** A vertex's number; in an indexed draw, the index. A u32. */
  VERTEX_INDEX(1),
  /** The number of a vertex's instance, counted from the draw's first instance number. A u32. */
  INSTANCE_INDEX(1),
  /** Output: where a vertex lies in clip space, as four f32. */
  POSITION(Type.vector(Type.F32, 4)),
  /** Output: the width in pixels of the point that a vertex draws, as an f32. */
  POINT_SIZE(Type.F32),
  /** A fragment's centre in pixels, its depth, and 1 / w, as four f32. */
  FRAG_COORD(Type.vector(Type.F32, 4)),
  /** Whether a fragment's triangle faces the viewer. A bool. */
  FRONT_FACING(Type.BOOL),
  /** Where a fragment lies in its point, as two f32 from 0 to 1. */
  POINT_COORD(Type.vector(Type.F32, 2)),
  /**
   * Whether a fragment runs only to give its neighbours derivatives. Its writes are then dropped,
   * and what its atomics return is undefined. A bool.
   */
  HELPER_INVOCATION(Type.BOOL),
  /** Output: an f32 that replaces a fragment's depth. Write it on every path, or on none. */
  FRAG_DEPTH(Type.F32);

  @SuppressWarnings("ImmutableEnumChecker") // Every Type is immutable.
  private final Type type;

  BuiltIn(int components) {
    this(Types.shaped(Type.U32, components));
  }

  BuiltIn(Type type) {
    this.type = type;
  }

  /** The type of the variable; those of a kernel have u32 components. */
  public Type type() {
    return type;
  }

  /** The stage that has the variable. */
  public ExecutionModel stage() {
    return BuiltInRow.of(this).stage().model();
  }

  /** {@link Storage#INPUT} or {@link Storage#OUTPUT}. */
  public Storage storage() {
    return this == POSITION || this == POINT_SIZE || this == FRAG_DEPTH
        ? Storage.OUTPUT
        : Storage.INPUT;
  }
}
