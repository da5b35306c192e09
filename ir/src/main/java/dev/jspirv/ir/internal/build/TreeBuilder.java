package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Advice;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.tree.ConstantNodes;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.type.ConstantBits;
import dev.jspirv.ir.internal.type.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of a module under construction. */
public final class TreeBuilder {
  public final ModuleTree tree = new ModuleTree();
  public final GlobalBuilder globals = new GlobalBuilder(this);
  public final EntryPointBuilder entryPoints = new EntryPointBuilder(this);
  public Payload.Contraction contraction = Payload.Contraction.ALLOWED;

  /** The pointer parameters of any storage class that atomics work on. */
  final Set<Node> atomicParameters = new HashSet<>();

  private @Nullable Cursor cursor;
  private boolean finished;

  /** The function being built. */
  public Cursor cursor() {
    if (cursor == null) {
      throw refuse("no function is being built: " + Advice.INSIDE_BODY);
    }
    return cursor;
  }

  public ModuleTree unfinished() {
    if (finished) throw refuse("the module has been verified, and nothing can be added to it");
    return tree;
  }

  public ModuleTree idle() {
    if (cursor != null) throw refuse("function " + cursor.function.name + " is still being built");
    return tree;
  }

  public ModuleTree finish() {
    finished = true;
    return tree;
  }

  public FunctionTree function(
      FunctionTree function, List<Parameter> parameters, Consumer<Cursor> body) {
    unfinished();
    Limits.require(parameters.size(), Limits.PARAMETERS, "parameters of a function", location());
    Limits.requireText("function name", function.name);
    Cursor outer = cursor;
    Cursor inner = new Cursor(this, function, parameters);
    cursor = inner;
    try {
      body.accept(inner);
      inner.finish();
    } catch (StackOverflowError overflow) {
      // Nested regions are nested calls of the caller's lambdas, whose frames can be of any size.
      if (outer != null) throw overflow;
      IrException refusal =
          Refusals.of(
              Diagnostic.Kind.LIMIT,
              "too many levels of nested control flow or functions for this thread's stack: "
                  + Advice.LARGER_STACK,
              inner.location);
      refusal.initCause(overflow);
      throw refusal;
    } finally {
      cursor = outer;
    }
    tree.functions.add(function);
    return function;
  }

  public void name(Node node, String name) {
    if (finished) unfinished();
    node.name = Limits.requireText("name", name);
  }

  public Node integer(Type.Scalar type, long number) {
    if (type.isFloat()) {
      return ConstantNodes.scalar(type, ConstantBits.nearestToInteger(type, number));
    }
    if (type == Type.BOOL) throw expected("constant", "a numeric type", type);
    int bits = type.bits();
    if (bits < 64 && (number < -(1L << (bits - 1)) || number >= 1L << bits)) {
      throw expected("constant", "a number that fits " + type, number);
    }
    return ConstantNodes.scalar(type, number);
  }

  public Node real(Type.Scalar type, double number) {
    if (!type.isFloat()) throw expected("constant " + number, "a float type", type);
    return ConstantNodes.scalar(type, ConstantBits.nearest(type, number));
  }

  public Type.Scalar literalType(Type type) {
    if (!Types.isScalarOrVector(type) && !(type instanceof Type.Matrix)) {
      throw expected("literal", "a scalar, vector or matrix", type);
    }
    return Types.component(type);
  }

  public Type sized(String what, Type type) {
    if (!Types.isSized(Objects.requireNonNull(type, "type"))) {
      throw expected(what, "a data type of fixed size", type);
    }
    return type;
  }

  public int fieldIndex(Type type, String name) {
    if (!(type instanceof Type.Struct struct)) {
      throw expected("field '" + name + "'", "a struct", type);
    }
    try {
      return struct.indexOf(name);
    } catch (IrException unknown) {
      throw refuse(unknown.diagnostics().getFirst().message());
    }
  }

  public IrException refuse(String message) {
    return Refusals.of(Diagnostic.Kind.MISUSE, message, location());
  }

  public IrException expected(String what, Object wanted, Object given) {
    return Refusals.expected(what, wanted, given, location());
  }

  Location location() {
    return cursor == null ? Location.UNKNOWN : cursor.location;
  }
}
