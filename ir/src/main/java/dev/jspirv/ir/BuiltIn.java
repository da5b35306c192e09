package dev.jspirv.ir;

import dev.jspirv.ir.internal.type.Types;

/** The variables that the device fills in, all of u32 components. */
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
  SUBGROUP_LT_MASK(4);

  private final int components;

  BuiltIn(int components) {
    this.components = components;
  }

  /** The type of the variable. */
  public Type type() {
    return Types.shaped(Type.U32, components);
  }
}
