package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Atomic operations, on elements of arrays and on their fields. */
final class AtomicAccess {
  private final Translation t;

  AtomicAccess(Translation t) {
    this.t = t;
  }

  /** The result, or null if the method is plain Java. */
  @Nullable Val call(Call call) {
    if (call.isStatic()) {
      return call.name().equals("at") || call.name().endsWith("Field") ? place(call) : null;
    }
    if (!(call.argument(0) instanceof Val.Place place)) return null;
    return switch (call.name()) {
      case "ordered" ->
          new Val.Place(
              place.array(),
              place.index(),
              place.path(),
              Ordering.valueOf(Vocabulary.constantName(call.argument(1))));
      case "apply" -> apply(place, Vocabulary.constantName(call.argument(1)), call);
      default ->
          t.calls.result(
              t.classes.method(call.owner(), call.name(), call.descriptor()), call.arguments());
    };
  }

  private Val place(Call call) {
    if (t.heap.isMissing(call.argument(0))) return Val.Marker.ABSENT;
    if (!(call.argument(0) instanceof Val.Array array)) {
      throw Unsupported.misuse("use an atomic on", call.argument(0));
    }
    List<Memory.Variable> variables = t.arrays.writable(array);
    if (variables.stream().anyMatch(variable -> variable.space() == Memory.Space.LOCAL)) {
      throw new Unsupported(
          "an atomic needs a buffer or a @Shared array, and this is a local array",
          "use plain arithmetic; no other invocation can see a local array");
    }
    List<Integer> path =
        call.name().equals("at") ? List.of() : pathOf(variables.getFirst().element(), call);
    return new Val.Place(array, t.arrays.locate(array, call.scalar(1)), path, Ordering.RELAXED);
  }

  /** Gives the selector a record of marked fields, and sees which one comes back. */
  private List<Integer> pathOf(Shape element, Call call) {
    IdentityHashMap<Val, List<Integer>> paths = new IdentityHashMap<>();
    Val probe = probe(element, List.of(), paths);
    String selector = Type.getArgumentTypes(call.descriptor())[2].getInternalName();
    MethodInfo method = t.classes.require(selector).abstractMethods().getFirst();
    Val chosen =
        t.calls.result(
            new Call(
                Opcodes.INVOKEINTERFACE,
                selector,
                method.name(),
                method.descriptor(),
                List.of(call.argument(2), probe)));
    List<Integer> path = paths.get(chosen);
    if (path == null) {
      throw new Unsupported(
          "the selector of " + call + " must return one field of that very type, as it is",
          "write it as Cell::mass, or as cell -> cell.momentum().x()");
    }
    return path;
  }

  private Val probe(Shape shape, List<Integer> path, IdentityHashMap<Val, List<Integer>> paths) {
    if (shape instanceof Shape.Primitive primitive) {
      Val field = t.placeholder(primitive.javaType());
      if (Range.of(primitive.javaType()).equals(Kind.of(primitive.javaType()).fullRange())) {
        paths.put(field, path);
      }
      return field;
    }
    if (!(shape instanceof Shape.Fields record)) return Val.Marker.ABSENT;
    List<Val> fields = new ArrayList<>();
    for (Shape field : record.fields()) {
      fields.add(
          probe(field, Stream.concat(path.stream(), Stream.of(fields.size())).toList(), paths));
    }
    return new Val.Struct(record.layout(), fields);
  }

  private Val apply(Val.Place place, String operation, Call call) {
    Kind kind = call.scalar(2).kind();
    return t.arrays.inVariableOf(
        place.array(),
        variable -> {
          Pointer element = t.arrays.elementOf(variable, place.index());
          for (int step : place.path()) element = element.at(step);
          Pointer target = element;
          Scope scope = variable.space() == Memory.Space.SHARED ? Scope.WORKGROUP : Scope.DEVICE;
          // A stopped invocation may still be waiting on what it loads.
          if (operation.equals("LOAD")) {
            return new Scalar(
                kind, target.atomicLoad(scope, half(place.ordering(), Ordering.ACQUIRE)));
          }
          return new Scalar(
              kind,
              t.faults.effect(
                  kind.type(), () -> update(target, operation, scope, place.ordering(), call)));
        });
  }

  private static Value update(
      Pointer target, String operation, Scope scope, Ordering ordering, Call call) {
    Value operand = call.value(2);
    return switch (operation) {
      case "STORE" -> {
        target.atomicStore(operand, scope, half(ordering, Ordering.RELEASE));
        yield operand;
      }
      case "COMPARE_EXCHANGE" ->
          target.atomicCompareExchange(call.value(3), operand, scope, ordering);
      case "SUBTRACT" -> target.atomic(Atomic.SUB, operand, scope, ordering);
      default -> target.atomic(Atomic.valueOf(operation), operand, scope, ordering);
    };
  }

  /** A load can only acquire and a store only release, so each keeps that half of an ordering. */
  private static Ordering half(Ordering ordering, Ordering possible) {
    return ordering == possible || ordering == Ordering.ACQUIRE_RELEASE
        ? possible
        : Ordering.RELAXED;
  }
}
