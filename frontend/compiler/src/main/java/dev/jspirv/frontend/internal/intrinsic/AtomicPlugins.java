package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Atomic operations, on elements of arrays and on their fields. */
final class AtomicPlugins {
  private static final String KERNEL = "L" + Vocabulary.PACKAGE;

  private AtomicPlugins() {}

  static void register(Registration r) {
    switch (r.owner().substring(Vocabulary.PACKAGE.length())) {
      case "IntPlace" -> registerPlace(r, "II)I");
      case "LongPlace" -> registerPlace(r, "JJ)J");
      case "FloatPlace" -> registerPlace(r, "FF)F");
      case "DoublePlace" -> registerPlace(r, "DD)D");
      default -> {
        r.add(
            "texel",
            "(L" + Vocabulary.INT_IMAGE + ";II)" + KERNEL + "IntPlace;",
            ImagePlugins::texel);
        r.add(
            "texel",
            "(L" + Vocabulary.INT_IMAGE_3D + ";III)" + KERNEL + "IntPlace;",
            ImagePlugins::texel);
        registerFactories(r, "I", "IntPlace", "intField", "Ljava/util/function/ToIntFunction;");
        registerFactories(r, "J", "LongPlace", "longField", "Ljava/util/function/ToLongFunction;");
        registerFactories(r, "F", "FloatPlace", "floatField", KERNEL + "Atomics$FloatField;");
        registerFactories(
            r, "D", "DoublePlace", "doubleField", "Ljava/util/function/ToDoubleFunction;");
      }
    }
  }

  private static void registerFactories(
      Registration r, String primitive, String place, String field, String selector) {
    String result = ")" + KERNEL + place + ";";
    r.add(
        field.replace("Field", "At"),
        "(L" + Vocabulary.POINTER + ";" + result,
        AddressPlugins::place);
    r.add("at", "([" + primitive + "I" + result, AtomicPlugins::place);
    r.add(field, "([Ljava/lang/Record;I" + selector + result, AtomicPlugins::place);
  }

  private static void registerPlace(Registration r, String operands) {
    r.add("ordered", "(" + KERNEL + "Ordering;)L" + r.owner() + ";", AtomicPlugins::ordered);
    r.add("apply", "(" + KERNEL + "AtomicOp;" + operands, AtomicPlugins::apply);
  }

  private static @Nullable Val ordered(PluginContext c, Call call) {
    if (call.argument(0) instanceof Val.Texel texel) {
      return new Val.Texel(texel.parts(), Ordering.valueOf(call.constantName(1)));
    }
    return call.argument(0) instanceof Val.Place place
        ? new Val.Place(
            place.array(), place.index(), place.path(), Ordering.valueOf(call.constantName(1)))
        : null;
  }

  private static Val place(PluginContext c, Call call) {
    if (c.instances().isMissing(call.argument(0))) return Val.Marker.ABSENT;
    if (!(call.argument(0) instanceof Val.Array array)) {
      throw Unsupported.misuse("use an atomic on", call.argument(0));
    }
    List<ArrayStorage.Variable> variables = c.arrays().writable(array);
    if (variables.stream().anyMatch(variable -> variable.space() == ArrayStorage.Space.LOCAL)) {
      throw new Unsupported(
          "an atomic needs a buffer or a @Shared array, and this is a local array",
          Remedy.LOCAL_ATOMIC);
    }
    List<Integer> path =
        call.arguments().size() == 2 ? List.of() : pathOf(c, variables.getFirst().element(), call);
    return new Val.Place(array, c.arrays().locate(array, call.scalar(1)), path, Ordering.RELAXED);
  }

  /** Gives the selector a record of marked fields, and sees which one comes back. */
  private static List<Integer> pathOf(PluginContext c, StoredType element, Call call) {
    IdentityHashMap<Val, List<Integer>> paths = new IdentityHashMap<>();
    Val probe = probe(c, element, List.of(), paths);
    String selector = Type.getArgumentTypes(call.descriptor())[2].getInternalName();
    MethodInfo method = c.emit().module().classes().require(selector).abstractMethods().getFirst();
    Val chosen =
        c.calls()
            .result(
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
          Remedy.SELECTOR);
    }
    return path;
  }

  private static Val probe(
      PluginContext c,
      StoredType shape,
      List<Integer> path,
      IdentityHashMap<Val, List<Integer>> paths) {
    if (shape instanceof StoredType.Primitive primitive) {
      Val field = c.scalars().placeholder(primitive.javaType());
      if (Range.of(primitive.javaType()).equals(JavaKind.of(primitive.javaType()).fullRange())) {
        paths.put(field, path);
      }
      return field;
    }
    if (!(shape instanceof StoredType.Fields record)) return Val.Marker.ABSENT;
    List<Val> fields = new ArrayList<>();
    for (StoredType field : record.fields()) {
      fields.add(
          probe(c, field, Stream.concat(path.stream(), Stream.of(fields.size())).toList(), paths));
    }
    return new Val.Struct(record.layout(), fields);
  }

  private static @Nullable Val apply(PluginContext c, Call call) {
    if (call.argument(0) instanceof Val.Texel texel) {
      return access(
          c, ImagePlugins.pointerTo(c, texel, call), Scope.DEVICE, texel.ordering(), call);
    }
    if (!(call.argument(0) instanceof Val.Place place)) return null;
    return c.arrays()
        .inVariableOf(
            place.array(),
            variable -> {
              Pointer element = c.arrays().elementOf(variable, place.index());
              for (int step : place.path()) element = element.at(step);
              Pointer target = element;
              Scope scope =
                  variable.space() == ArrayStorage.Space.SHARED ? Scope.WORKGROUP : Scope.DEVICE;
              return access(c, target, scope, place.ordering(), call);
            });
  }

  private static Scalar access(
      PluginContext c, Pointer target, Scope scope, Ordering ordering, Call call) {
    String operation = call.constantName(1);
    JavaKind kind = call.scalar(2).kind();
    // A stopped invocation may still be waiting on what it loads.
    if (operation.equals("LOAD")) {
      c.faults().dropHelpers();
      Supplier<Value> load =
          () -> target.atomicLoad(scope, half(ordering, Ordering.ACQUIRE)).bitcast(kind.type());
      if (target.storage() != Storage.PHYSICAL || !c.faults().survives()) {
        return new Scalar(kind, load.get());
      }
      // It goes on with null for a pointer that it could not get.
      Pointer result = c.code().variable("result", kind.type());
      c.code().ifThen(target.address().ne(0), () -> result.store(load.get()));
      return new Scalar(kind, result.load());
    }
    if (target.type() == dev.jspirv.ir.Type.U32
        && (operation.equals("MIN") || operation.equals("MAX"))) {
      throw ImagePlugins.unfit("min and max compare with a sign, and this image is R32UI");
    }
    return new Scalar(
        kind,
        c.faults()
            .effect(
                kind.type(),
                () -> update(target, operation, scope, ordering, call).bitcast(kind.type())));
  }

  private static Value update(
      Pointer target, String operation, Scope scope, Ordering ordering, Call call) {
    Value operand = call.value(2).bitcast(target.type());
    boolean ofIntegers = call.scalar(2).kind().isInteger();
    return switch (operation) {
      case "STORE" -> {
        target.atomicStore(operand, scope, half(ordering, Ordering.RELEASE));
        yield operand;
      }
      case "COMPARE_EXCHANGE" ->
          target.atomicCompareExchange(
              call.value(3).bitcast(target.type()), operand, scope, ordering);
      case "MIN" ->
          target.atomic(ofIntegers ? Atomic.MIN : Atomic.MINIMUM, operand, scope, ordering);
      case "MAX" ->
          target.atomic(ofIntegers ? Atomic.MAX : Atomic.MAXIMUM, operand, scope, ordering);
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
