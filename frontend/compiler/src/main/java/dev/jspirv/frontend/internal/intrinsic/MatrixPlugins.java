package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.CooperativeMatrix.Use;
import dev.jspirv.ir.Value;

/** The instructions behind {@code CooperativeMatrix}. */
final class MatrixPlugins {
  private static final String MATRIX = "L" + MatrixVariable.CLASS + ";";
  private static final int MOST_IN_AN_ARRAY = 1024;

  /** Translates a call whose receiver is a matrix. */
  private interface OnMatrix {
    Val apply(PluginContext c, MatrixVariable matrix, Call call);
  }

  private MatrixPlugins() {}

  static void register(Registration r) {
    r.add(
        "create",
        "(L"
            + Vocabulary.PACKAGE
            + "MatrixUse;Ldev/jspirv/spirv/reflect/MatrixComponent;III)["
            + MATRIX,
        MatrixPlugins::create);
    String access = "(Ljava/lang/Object;IIL" + MatrixVariable.CLASS + "$Order;)V";
    r.add(
        "read", access, on((c, matrix, call) -> MatrixTransfer.translate(c, matrix, call, false)));
    r.add(
        "write", access, on((c, matrix, call) -> MatrixTransfer.translate(c, matrix, call, true)));
    r.add("addProduct", "(" + MATRIX + MATRIX + ")V", on(MatrixPlugins::addProduct));
    r.add("copyFrom", "(" + MATRIX + ")V", on(MatrixPlugins::copyFrom));
    r.addEach(
        "IF",
        "fill",
        "(#)V",
        on(
            (c, matrix, call) ->
                matrix.assign(
                    c,
                    c.code().matrices().filled(matrix.type(), asElement(matrix, call.value(1))))));
    r.add("length", "()I", on((c, matrix, call) -> length(c, matrix)));
    r.add(
        "get",
        "(I)F",
        on(
            (c, matrix, call) ->
                new Scalar(JavaKind.FLOAT, element(c, matrix, call).convert(Type.F32))));
    r.add("getInt", "(I)I", on(MatrixPlugins::getInt));
    r.addEach("IF", "set", "(I#)V", on(MatrixPlugins::set));
  }

  private static Plugin on(OnMatrix plugin) {
    return (c, call) ->
        call.arguments().stream()
                .anyMatch(
                    argument -> !(argument instanceof Scalar) && c.instances().isMissing(argument))
            ? c.scalars().placeholder(call.returnType())
            : plugin.apply(c, MatrixVariable.of(call.argument(0)), call);
  }

  private static Val create(PluginContext c, Call call) {
    // The lanes of a subgroup hold a matrix between them.
    c.invocation(call);
    // No routine may make one, since all its calls would share the variable.
    c.emit().function().noteTogether();
    Type.Scalar component = Type.Scalar.valueOf(call.constantName(1));
    if (MatrixTransfer.arraysOf(component).isEmpty()) {
      throw new Unsupported(
          "a kernel's cooperative matrix cannot hold " + component, Remedy.MATRIX_COMPONENT);
    }
    Type.CooperativeMatrix type;
    try {
      type =
          c.code()
              .cooperativeMatrix(
                  component, call.value(2), call.value(3), Use.valueOf(call.constantName(0)));
    } catch (IrException e) {
      throw new Unsupported(
          "the size of a cooperative matrix must be positive, and known before the kernel runs",
          Remedy.MATRIX_SIZE);
    }
    Scalar count = call.scalar(4);
    if (!count.isConstant() || count.intValue() < 1 || count.intValue() > MOST_IN_AN_ARRAY) {
      throw new Unsupported(
          "the length of an array of matrices must be a constant from 1 to " + MOST_IN_AN_ARRAY,
          Remedy.MATRIX_COUNT);
    }
    return MatrixVariable.array(c, call, type, count.intValue());
  }

  private static Val addProduct(PluginContext c, MatrixVariable sums, Call call) {
    Value left = MatrixVariable.of(call.argument(1)).load();
    Value right = MatrixVariable.of(call.argument(2)).load();
    c.faults().noteBarrier();
    try {
      return sums.assign(c, c.code().matrices().multiplyAdd(left, right, sums.load()));
    } catch (IrException e) {
      throw new Unsupported(
          "cannot add the product of "
              + left.type()
              + " and "
              + right.type()
              + " to "
              + sums.type(),
          Remedy.MATRIX_PRODUCT);
    }
  }

  private static Val copyFrom(PluginContext c, MatrixVariable target, Call call) {
    MatrixVariable source = MatrixVariable.of(call.argument(1));
    if (!source.type().of(target.component()).equals(target.type())) {
      throw new Unsupported(
          "cannot copy "
              + source.type()
              + " to "
              + target.type()
              + ", which has another shape or use",
          Remedy.MATRIX_COPY);
    }
    return target.assign(c, convert(source.load(), source.component(), target.component()));
  }

  private static Value asElement(MatrixVariable matrix, Value number) {
    return convert(number, (Type.Scalar) number.type(), matrix.component());
  }

  private static Value convert(Value value, Type.Scalar from, Type.Scalar to) {
    if (from == to) return value;
    if (from.isFloat() && !to.isFloat()) {
      throw new Unsupported(
          "a matrix does not convert " + from + " to " + to + " by itself",
          Remedy.MATRIX_TRUNCATION);
    }
    // A matrix of f32 in between might be of a type that the device lacks.
    boolean throughFloat = to.isFloat() && value.type() == from;
    return (throughFloat ? value.convert(Type.F32) : value).convert(to);
  }

  private static Scalar length(PluginContext c, MatrixVariable matrix) {
    return c.scalars().integer(c.code().matrices().length(matrix.load()), Range.NATURAL);
  }

  private static Value index(PluginContext c, MatrixVariable matrix, Call call) {
    return c.faults().checkIndex(call.scalar(1), length(c, matrix)).value();
  }

  private static Value element(PluginContext c, MatrixVariable matrix, Call call) {
    Value index = index(c, matrix, call);
    return c.code().matrices().element(matrix.load(), index);
  }

  private static Val getInt(PluginContext c, MatrixVariable matrix, Call call) {
    return new Scalar(
        JavaKind.INT, convert(element(c, matrix, call), matrix.component(), Type.I32));
  }

  private static Val set(PluginContext c, MatrixVariable matrix, Call call) {
    Value element = asElement(matrix, call.value(2));
    Value index = index(c, matrix, call);
    return matrix.assign(c, c.code().matrices().withElement(matrix.load(), index, element));
  }
}
