package dev.jspirv.ir;

/** The invocations that an atomic or a barrier concerns. */
public enum Scope {
  /** Those of one subgroup. */
  SUBGROUP,
  /** Those of one workgroup. */
  WORKGROUP,
  /** All of the dispatch. */
  DEVICE
}
