package dev.jspirv.vulkan.checker;

import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.vulkan.checker.internal.report.ReportRecord;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A fault that the checker found. Faults of one kind between the same source lines are folded into
 * one report, which shows the first. Its {@code toString} is the message for people.
 */
public sealed interface Report permits ReportRecord {
  /** What sort of fault it is. */
  Kind kind();

  /** What went wrong, in a phrase. */
  String summary();

  /** The name of the variable concerned, if there is one. */
  Optional<String> variable();

  /** The index concerned: the one out of bounds, or else the element's first. */
  OptionalLong index();

  /**
   * Who did what, and where: first where the fault showed, then the other access of a race, or the
   * invocation that missed a barrier.
   */
  List<Event> events();

  /** Where the value came from, if it is uninitialized or undefined. */
  Optional<CodeLocation> origin();

  /** How many times it happened. */
  long count();

  /** The label that its pass was given in a sequence, if any. */
  Optional<String> label();

  /** The sorts of fault. */
  enum Kind {
    /** Two accesses that nothing orders, one a write and not both atomic. */
    DATA_RACE,
    /** An access outside an array, a buffer, a vector or an image. */
    OUT_OF_BOUNDS,
    /** A value that was never written is observed. */
    UNINITIALIZED,
    /** Invocations of a workgroup reach different barriers, or none. */
    DIVERGENT_BARRIER,
    /** A value that the specification leaves undefined is observed. */
    UNDEFINED_RESULT,
    /** An endless loop or a deadlock. */
    STEP_LIMIT,
    /** A derivative, or a sample that implies one, which a neighbouring pixel does not take too. */
    DIVERGENT_DERIVATIVE;

    /** The words that start a report of this kind, such as {@code data race}. */
    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /**
   * An id in three dimensions.
   *
   * @param x the first component
   * @param y the second
   * @param z the third
   */
  record Id3(long x, long y, long z) {
    @Override
    public String toString() {
      return "(" + x + ", " + y + ", " + z + ")";
    }
  }

  /**
   * An invocation of a dispatch or of a draw. One of a draw has no workgroup: {@link #vertex} and
   * {@link #fragment} say what its ids hold.
   *
   * @param global its global id
   * @param local its id within the workgroup
   * @param workgroup the workgroup's id
   */
  record Invocation(Id3 global, Id3 local, Id3 workgroup) {
    // No workgroup has a negative id, so these can mark the other stages.
    private static final Id3 VERTEX = new Id3(-1, 0, 0);
    private static final Id3 FRAGMENT = new Id3(-2, 0, 0);

    /** An invocation of a vertex shader, whose global id is (index, instance, 0). */
    public static Invocation vertex(long index, long instance) {
      return new Invocation(new Id3(index, instance, 0), new Id3(0, 0, 0), VERTEX);
    }

    /**
     * An invocation of a fragment shader, whose global id is (x, y, sample) and whose local id is
     * (primitive, instance, 0). The sample is 0 unless the shader runs for each.
     */
    public static Invocation fragment(long x, long y, long sample, long primitive, long instance) {
      return new Invocation(new Id3(x, y, sample), new Id3(primitive, instance, 0), FRAGMENT);
    }

    /** The stage that it runs. */
    public ExecutionModel stage() {
      if (workgroup.equals(VERTEX)) return ExecutionModel.Vertex;
      return workgroup.equals(FRAGMENT) ? ExecutionModel.Fragment : ExecutionModel.GLCompute;
    }

    @Override
    public String toString() {
      if (workgroup.equals(VERTEX)) return "vertex " + global.x + " of instance " + global.y;
      if (workgroup.equals(FRAGMENT)) {
        return (global.z == 0 ? "" : "sample " + global.z + " of ")
            + "pixel ("
            + global.x
            + ", "
            + global.y
            + "), in primitive "
            + local.x
            + " of instance "
            + local.y;
      }
      return "invocation " + global + ", local " + local + " of workgroup " + workgroup;
    }
  }

  /**
   * One side of a fault.
   *
   * @param action what was done, such as {@code write} or {@code atomic read}
   * @param location where
   * @param invocation by whom
   */
  record Event(String action, CodeLocation location, Invocation invocation) {
    @Override
    public String toString() {
      return action + " at " + location + " by " + invocation;
    }
  }

  /** Where the fault showed. */
  default CodeLocation location() {
    return events().getFirst().location();
  }

  /** The invocation in which the fault showed. */
  default Invocation invocation() {
    return events().getFirst().invocation();
  }
}
