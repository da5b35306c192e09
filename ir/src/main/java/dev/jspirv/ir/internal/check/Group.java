package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.table.BuiltInRow;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Uniformity;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import java.util.List;

/** The invocations among which a value, or the control of an operation, may have to be the same. */
enum Group {
  /** A workgroup; in a fragment shader, all that one draw runs. */
  WORKGROUP(Uniformity.NEEDS_UNIFORM_CONTROL),
  SUBGROUP(Uniformity.NEEDS_UNIFORM_SUBGROUP);

  /** The rule of the operations that this group must do together. */
  final Uniformity together;

  Group(Uniformity together) {
    this.together = together;
  }

  /** Whether all in the group read the same value from an input variable. */
  boolean agreesOnInput(Node input) {
    return input.payload instanceof Payload.Input builtIn
        && (BuiltInRow.of(builtIn.builtIn()).uniform()
            || (this == SUBGROUP && builtIn.builtIn() == BuiltIn.SUBGROUP_ID));
  }

  /** Whether all in the group that run a subgroup operation together get the same result. */
  boolean agreesOnResult(Node node) {
    return this == SUBGROUP
        && switch (node.operator) {
          case SUBGROUP_ALL,
              SUBGROUP_ANY,
              SUBGROUP_ALL_EQUAL,
              SUBGROUP_BALLOT,
              SUBGROUP_BROADCAST,
              SUBGROUP_BROADCAST_FIRST,
              SUBGROUP_REDUCE ->
              true;
          default -> false;
        };
  }

  /** Whether a subgroup operation's result differs in the group only if its operands do. */
  boolean followsOperands(Node node) {
    return this == SUBGROUP
        && switch (node.operator) {
          case SUBGROUP_BALLOT_COUNT,
              SUBGROUP_BALLOT_LSB,
              SUBGROUP_BALLOT_MSB,
              SUBGROUP_BALLOT_BIT ->
              true;
          default -> false;
        };
  }

  /** The refusal of an operation that the group may not do together. */
  Diagnostic refusal(Node operation, List<Diagnostic.Step> chain) {
    String label = Node.label(operation.operator, operation.payload);
    boolean isBarrier = operation.operator == Operator.WAIT_FOR_WORKGROUP;
    String message;
    if (this == SUBGROUP) {
      message =
          "the invocations of a subgroup may not all reach this "
              + label
              + " with the same operands; "
              + Advice.OUT_OF_CONDITION
              + ", or "
              + Advice.ASSUME_UNIFORM;
    } else if (isBarrier) {
      message =
          "only some invocations of a workgroup may reach this barrier; "
              + Advice.OUT_OF_CONDITION
              + ", or "
              + Advice.ASSUME_UNIFORM;
    } else {
      message =
          "only some invocations may reach this "
              + label
              + "; "
              + Advice.BEFORE_DISCARD
              + ", or "
              + Advice.ASSUME_UNIFORM;
    }
    return new Diagnostic(
        isBarrier ? Diagnostic.Kind.DIVERGENT_BARRIER : Diagnostic.Kind.DIVERGENT_OPERATION,
        message,
        chain.getLast().location(),
        chain);
  }
}
