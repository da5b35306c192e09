package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Effect;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.CooperativeMatrixLayout;
import dev.jspirv.spirv.grammar.CooperativeMatrixOperands;
import dev.jspirv.spirv.grammar.MemoryAccess;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers the operations of cooperative matrices. */
final class MatrixWriter {
  private static final List<CooperativeMatrixOperands> SIGNED_OPERANDS =
      List.of(
          CooperativeMatrixOperands.MatrixASignedComponentsKHR,
          CooperativeMatrixOperands.MatrixBSignedComponentsKHR,
          CooperativeMatrixOperands.MatrixCSignedComponentsKHR);

  private final FunctionWriter function;
  private final ModuleBuilder out;

  MatrixWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
  }

  /** Returns the result, if there is one. */
  @Nullable Id write(Node node) {
    // Only the device can refuse a shape, and it names the line even without debug information.
    boolean marksLine =
        !function.module.debug && node.location.isKnown() && node.operator.has(Effect.CONVERGENT);
    if (marksLine) out.line(out.string(node.location.file()), node.location.line(), 0);
    Id result =
        switch (node.operator) {
          case MATRIX_LOAD, MATRIX_STORE -> transfer(node);
          case MATRIX_LENGTH ->
              out.cooperativeMatrixLengthKHR(function.type(node), function.type(node.args[0]));
          case MATRIX_ELEMENT, MATRIX_WITH_ELEMENT -> element(node);
          default -> product(node);
        };
    if (marksLine) out.noLine();
    return result;
  }

  private @Nullable Id transfer(Node node) {
    AccessChain first = function.memory.accessed(node);
    if (AddressWriter.isAddressed(first)) first = new AddressWriter(function).asFirstOfArray(first);
    CooperativeMatrixLayout order =
        node.payload == Payload.MatrixOrder.BY_COLUMN
            ? CooperativeMatrixLayout.ColumnMajorKHR
            : CooperativeMatrixLayout.RowMajorKHR;
    List<Operand> operands = new ArrayList<>(List.of(function.memory.pointer(first)));
    if (node.result == null) operands.add(function.id(node.last()));
    operands.add(function.module.constants.u32(order.value()));
    operands.add(function.id(node.args[node.pathLength()]));
    if (AddressWriter.isAddressed(first)) {
      operands.add(Operand.of(MemoryAccess.Aligned));
      operands.add(Operand.of(Types.component(first.type()).bits() / Byte.SIZE));
    }
    return node.result == null
        ? function.emit(Op.CooperativeMatrixStoreKHR, null, operands)
        : function.emit(Op.CooperativeMatrixLoadKHR, function.type(node), operands);
  }

  private Id product(Node node) {
    Set<CooperativeMatrixOperands> options = EnumSet.noneOf(CooperativeMatrixOperands.class);
    for (int i = 0; i < node.args.length; i++) {
      if (Types.component(node.args[i].type()).isSigned()) options.add(SIGNED_OPERANDS.get(i));
    }
    if (Types.component(node.type()).isSigned()) {
      options.add(CooperativeMatrixOperands.MatrixResultSignedComponentsKHR);
    }
    if (node.operator == Operator.MATRIX_SATURATING_PRODUCT) {
      options.add(CooperativeMatrixOperands.SaturatingAccumulationKHR);
    }
    List<Operand> operands = new ArrayList<>(List.of(function.ids(node.args)));
    if (!options.isEmpty()) operands.add(Operand.of(options));
    return out.emitValue(Op.CooperativeMatrixMulAddKHR, function.type(node), operands);
  }

  /** Only a pointer can pick an element at run time. */
  private Id element(Node node) {
    Type matrix = node.args[0].type();
    Id copy = function.local(matrix, null);
    out.store(copy, function.id(node.args[0]));
    Id component = function.types.id(Types.component(matrix));
    Id element =
        out.accessChain(
            function.types.pointer(Storage.FUNCTION, component), copy, function.id(node.args[1]));
    if (node.operator == Operator.MATRIX_ELEMENT) return out.load(component, element);
    out.store(element, function.id(node.last()));
    return out.load(function.type(node), copy);
  }
}
