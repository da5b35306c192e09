package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.CooperativeMatrixOperands;
import dev.jspirv.spirv.grammar.CooperativeMatrixUse;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.grammar.Scope;
import dev.jspirv.spirv.reflect.MatrixComponent;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.spirv.view.View.OpTypeCooperativeMatrixKHR;
import dev.jspirv.spirv.view.View.OpTypeFloat;
import dev.jspirv.spirv.view.View.OpTypeInt;
import java.util.Optional;

/** Reads the cooperative matrices of a module, once it is specialized. */
public final class MatrixTypes {
  /** A type. An integer's signedness is as declared; only a product says how it is read. */
  public record Matrix(
      MatrixComponent component,
      int rows,
      int columns,
      CooperativeMatrixUse use,
      boolean ofSubgroup) {
    @Override
    public String toString() {
      String role =
          switch (use) {
            case MatrixAKHR -> "left factor";
            case MatrixBKHR -> "right factor";
            case MatrixAccumulatorKHR -> "accumulator";
          };
      return rows + "x" + columns + " " + role + " of " + component;
    }
  }

  private final SpirvModule module;
  private final ConstantEvaluator constants;

  public MatrixTypes(SpirvModule module, ConstantEvaluator constants) {
    this.module = module;
    this.constants = constants;
  }

  /** The types of a shape without its sizes, as in {@code f16 * f16 + f32}. */
  public static String describe(MatrixShape shape) {
    return shape.a()
        + " * "
        + shape.b()
        + " + "
        + shape.c()
        + (shape.result() == shape.c() ? "" : " to " + shape.result())
        + (shape.saturates() ? ", saturating" : "");
  }

  /** The matrix that a type is, if it is one. */
  public Optional<Matrix> declaredBy(Id type) {
    Instruction declared = definition(type);
    if (declared.op() != Op.TypeCooperativeMatrixKHR) return Optional.empty();
    var matrix = new OpTypeCooperativeMatrixKHR(declared);
    return Optional.of(
        new Matrix(
            component(definition(matrix.componentType())),
            (int) constants.scalar(matrix.rows()),
            (int) constants.scalar(matrix.columns()),
            CooperativeMatrixUse.fromValue((int) constants.scalar(matrix.use()))
                .orElseThrow(() -> new SpirvException(type + " has an unknown use")),
            constants.scalar(matrix.scope()) == Scope.Subgroup.value()));
  }

  /** The type of a value that must be a matrix. */
  public Matrix typeOf(Id value) {
    return definition(value)
        .resultType()
        .flatMap(this::declaredBy)
        .orElseThrow(() -> new SpirvException(value + " is not a cooperative matrix"));
  }

  /** The shape of an OpCooperativeMatrixMulAddKHR. */
  public MatrixShape product(Instruction at) {
    int options = at.operandWordCount() > 3 ? at.operandWord(3) : 0;
    Matrix a = typeOf(at.operandId(0));
    Matrix result = typeOf(at.result().orElseThrow());
    return new MatrixShape(
        result.rows(),
        result.columns(),
        a.columns(),
        read(a, options, CooperativeMatrixOperands.MatrixASignedComponentsKHR),
        read(
            typeOf(at.operandId(1)), options, CooperativeMatrixOperands.MatrixBSignedComponentsKHR),
        read(
            typeOf(at.operandId(2)), options, CooperativeMatrixOperands.MatrixCSignedComponentsKHR),
        read(result, options, CooperativeMatrixOperands.MatrixResultSignedComponentsKHR),
        (options & CooperativeMatrixOperands.SaturatingAccumulationKHR.value()) != 0);
  }

  private static MatrixComponent read(
      Matrix matrix, int options, CooperativeMatrixOperands signed) {
    MatrixComponent declared = matrix.component();
    if (declared.isFloat()) return declared;
    return MatrixComponent.valueOf(((options & signed.value()) != 0 ? "I" : "U") + declared.bits());
  }

  private static MatrixComponent component(Instruction type) {
    String name = "";
    if (type.op() == Op.TypeInt) {
      name = (new OpTypeInt(type).signedness() == 0 ? "U" : "I") + new OpTypeInt(type).width();
    } else if (type.op() == Op.TypeFloat) {
      OpTypeFloat real = new OpTypeFloat(type);
      name =
          real.floatingPointEncoding()
              .map(
                  encoding ->
                      ScalarFormat.ofEncoded(real.width(), encoding.value())
                          .map(ScalarFormat::name)
                          .orElse(""))
              .orElse("F" + real.width());
    }
    for (MatrixComponent component : MatrixComponent.values()) {
      if (component.name().equals(name)) return component;
    }
    throw new SpirvException("jspirv knows no cooperative matrix of '" + type + "'");
  }

  private Instruction definition(Id id) {
    return module.definition(id).orElseThrow(() -> new SpirvException(id + " is not defined"));
  }
}
