package dev.jspirv.ir.internal.check;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.StageInterface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One coordinate of an invocation, in a kernel whose workgroup size is known. A dispatch is taken
 * to have fewer than 2^31 invocations along each axis.
 *
 * @param extent how many consecutive values the invocations of one workgroup have
 */
record InvocationId(boolean isGlobal, long extent) {
  /** The coordinate that a value is; null for any other value. */
  static @Nullable InvocationId of(Node value, FunctionTree function) {
    Node load = value.operator == Operator.EXTRACT ? value.args[0] : value;
    if (load.operator != Operator.LOAD
        || !(load.args[0].payload instanceof Payload.Input input)
        || !(function.entryPoint instanceof StageInterface.Compute kernel)
        || kernel.isSpecialized()) {
      return null;
    }
    List<Node> size = kernel.workgroupSize();
    if (input.builtIn() == BuiltIn.LOCAL_INDEX) {
      return new InvocationId(false, size.get(0).bits() * size.get(1).bits() * size.get(2).bits());
    }
    boolean isGlobal = input.builtIn() == BuiltIn.GLOBAL_ID;
    if ((!isGlobal && input.builtIn() != BuiltIn.LOCAL_ID)
        || !ConstantNodes.picks(value.last(), input.builtIn().type())) {
      return null;
    }
    return new InvocationId(isGlobal, size.get((int) value.last().bits()).bits());
  }
}
