package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.Diagnostic;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Constants;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Refusals;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Types;
import dev.jspirv.ir.internal.tree.Unit;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of a module under construction. */
public final class Builder {
  public final Unit unit = new Unit();
  public final Globals globals = new Globals(this);
  public boolean contraction = true;

  private final Set<String> entryNames = new HashSet<>();
  private Node[] firstSize = Node.NONE;
  private @Nullable Cursor cursor;
  private boolean finished;

  /** The function being built. */
  public Cursor cursor() {
    if (cursor == null) {
      throw refuse(
          "no function is being built: operations belong in the body of an entry point or function");
    }
    return cursor;
  }

  public Unit unfinished() {
    if (finished) throw refuse("the module has been verified, and nothing can be added to it");
    return unit;
  }

  public Unit idle() {
    if (cursor != null) throw refuse("function " + cursor.routine.name + " is still being built");
    return unit;
  }

  public Unit finish() {
    finished = true;
    return unit;
  }

  public Routine function(
      String name, @Nullable Type result, List<Parameter> parameters, Consumer<Cursor> body) {
    unfinished();
    Limits.require(parameters.size(), Limits.PARAMETERS, "parameters of a function", location());
    Routine routine = new Routine(Limits.requireText("function name", name), result);
    Cursor outer = cursor;
    Cursor inner = new Cursor(this, routine, parameters);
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
              "too many levels of nested control flow or functions for this thread's stack: build on a thread with a larger one",
              inner.location);
      refusal.initCause(overflow);
      throw refusal;
    } finally {
      cursor = outer;
    }
    unit.routines.add(routine);
    return routine;
  }

  public void entryPoint(String name, Node[] size, Consumer<Cursor> body) {
    long invocations = 1;
    for (Node extent : size) {
      globals.requireExtent("workgroup size", extent);
      invocations *= globals.byDefault(extent).bits;
      Limits.require(invocations, Integer.MAX_VALUE, "invocations in a workgroup", location());
      if (extent.args.length > 0) {
        throw expected("workgroup size", "a value that the host sets directly", "a specOperation");
      }
    }
    requireNewEntryPoint(name, size);
    Routine routine =
        function(
            name,
            null,
            List.of(),
            inner -> {
              body.accept(inner);
              // The body may have built other entry points.
              requireNewEntryPoint(name, size);
            });
    routine.workgroupSize = size;
    if (entryNames.add(name) && firstSize.length == 0) firstSize = size;
  }

  private void requireNewEntryPoint(String name, Node[] size) {
    if (name.isEmpty() || entryNames.contains(name)) {
      throw expected("entry point", "a new name", "'" + name + "'");
    }
    for (int axis = 0; axis < firstSize.length; axis++) {
      boolean fixed =
          Arrays.stream(size).allMatch(Node::isConstant)
              && Arrays.stream(firstSize).allMatch(Node::isConstant);
      boolean equal =
          size[axis] == firstSize[axis]
              || (size[axis].isConstant() && size[axis].bits == firstSize[axis].bits);
      if (!fixed && !equal) {
        throw expected(
            "entry point " + name,
            "the workgroup size "
                + Arrays.toString(firstSize)
                + " of the others, since a specialised size holds for the whole module",
            Arrays.toString(size));
      }
    }
  }

  public void name(Node node, String name) {
    if (finished) unfinished();
    node.name = Limits.requireText("name", name);
  }

  public Node integer(Type.Scalar type, long number) {
    if (type.isFloat()) {
      return Constants.real(type, type == Type.F32 ? (float) number : (double) number);
    }
    if (type == Type.BOOL) throw expected("constant", "a numeric type", type);
    int bits = type.bits();
    if (bits < 64 && (number < -(1L << (bits - 1)) || number >= 1L << bits)) {
      throw expected("constant", "a number that fits " + type, number);
    }
    return Constants.scalar(type, number);
  }

  public Node real(Type.Scalar type, double number) {
    if (!type.isFloat()) throw expected("constant " + number, "a float type", type);
    return Constants.real(type, number);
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
