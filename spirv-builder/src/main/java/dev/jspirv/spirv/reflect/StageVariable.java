package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.Decoration;
import java.util.OptionalInt;
import java.util.Set;

/**
 * An input or output of a stage that has a location: a vertex attribute, a varying or a colour.
 * Each member of a block is one of these. Built-ins are in {@link EntryPoint#builtIns}.
 */
public sealed interface StageVariable permits StageVariableRecord {
  /** The debug name of the variable or member, or empty. */
  String name();

  /** Its first location. */
  int location();

  /** How many locations it takes: one for each column of a matrix or element of an array. */
  int locationCount();

  /** Its first component in each location, from 0 to 3. */
  int component();

  /** 1 for the second source of dual-source blending, otherwise 0. */
  int index();

  /** What it holds. Where a stage sees an array with an element for each vertex, this is one. */
  DataType type();

  /**
   * Which of Flat, NoPerspective, Centroid, Sample, Patch, Invariant and RelaxedPrecision it has.
   */
  Set<Decoration> decorations();

  /** Whether the entry point's code refers to the variable. */
  boolean isUsed();

  /** The variable. */
  Id variable();

  /** Its place among the members of the variable, if that is a block. */
  OptionalInt member();

  /** Whether a fragment takes it from one vertex, with no interpolation. */
  default boolean isFlat() {
    return decorations().contains(Decoration.Flat);
  }

  /** The name, or else the place, as in {@code location 2}. */
  default String label() {
    return name().isEmpty() ? "location " + location() : name();
  }
}
