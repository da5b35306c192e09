package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.constants.Lambdas;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.ReferenceEquality;
import dev.jspirv.frontend.internal.heap.TypeTests;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The uses that Java compilers make of invokedynamic. */
final class Dynamics {
  private static final char ARGUMENT_MARK = '\u0001';
  private static final char CONSTANT_MARK = '\u0002';

  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final JavaArithmetic arithmetic;
  private final Unions unions;
  private final ReferenceEquality identity;
  private final TypeTests typeTests;
  private final Instances instances;

  private final Invoker calls;

  Dynamics(Emitter emit, Heap heap, Invoker calls) {
    this.scalars = emit.scalars();
    this.comparisons = emit.comparisons();
    this.arithmetic = emit.arithmetic();
    this.unions = heap.unions();
    this.identity = heap.identity();
    this.typeTests = heap.typeTests();
    this.instances = heap.instances();
    this.calls = calls;
  }

  Val link(InvokeDynamicInsnNode call, List<Val> arguments) {
    return switch (call.bsm.getOwner()) {
      case Lambdas.FACTORY ->
          new Val.Closure((Handle) call.bsmArgs[1], arguments.stream().map(Val::kept).toList());
      case "java/lang/invoke/StringConcatFactory" -> concatenate(call, arguments);
      case "java/lang/runtime/ObjectMethods" -> recordMethod(call, arguments);
      case "java/lang/runtime/SwitchBootstraps" ->
          patternSwitch(call.bsmArgs, arguments.get(0), (Scalar) arguments.get(1));
      default ->
          throw new Unsupported(
              "cannot compile a dynamic call through " + ClassInfo.shortName(call.bsm.getOwner()),
              "write this part in Java, with static types");
    };
  }

  private Val concatenate(InvokeDynamicInsnNode call, List<Val> arguments) {
    Type[] types = Type.getArgumentTypes(call.desc);
    String recipe =
        call.bsmArgs.length > 0
            ? (String) call.bsmArgs[0]
            : String.valueOf(ARGUMENT_MARK).repeat(types.length);
    Val.Text text = Val.Text.EMPTY;
    int argument = 0;
    int constant = 1;
    for (String piece : recipe.splitWithDelimiters("[" + ARGUMENT_MARK + CONSTANT_MARK + "]", 0)) {
      if (piece.indexOf(ARGUMENT_MARK) == 0) {
        text = Texts.append(text, arguments.get(argument), types[argument++]);
      } else {
        String literal =
            piece.indexOf(CONSTANT_MARK) == 0 ? call.bsmArgs[constant++].toString() : piece;
        text = Texts.append(text, Val.Text.literal(literal), Texts.STRING);
      }
    }
    return text;
  }

  private Val recordMethod(InvokeDynamicInsnNode call, List<Val> arguments) {
    if (!(arguments.getFirst() instanceof Val.Struct self)) {
      return scalars.placeholder(Type.getReturnType(call.desc));
    }
    if (call.name.equals("toString")) return Val.Text.UNKNOWN;
    List<InstanceLayout.Slot> slots = self.layout().slots();
    if (call.name.equals("hashCode")) {
      Scalar hash = scalars.constant(0);
      for (int i = 0; i < slots.size(); i++) {
        Scalar part =
            onComponent("hashCode", "hashCode", slots.get(i).type(), List.of(self.parts().get(i)));
        hash =
            arithmetic.binary(
                Opcodes.IADD, arithmetic.binary(Opcodes.IMUL, hash, scalars.constant(31)), part);
      }
      return hash;
    }
    if (unions.explicit(arguments.get(1)) instanceof Val.Union union) {
      return Objects.requireNonNull(
          unions.forEach(union, option -> recordMethod(call, List.of(self, option))));
    }
    if (arguments.get(1) instanceof Val.Choice choice) {
      return Objects.requireNonNull(
          unions.forEachChosen(choice, chosen -> recordMethod(call, List.of(self, chosen))));
    }
    if (arguments.get(1) instanceof Val.Opaque opaque) throw opaque.refusal();
    if (!(arguments.get(1) instanceof Val.Struct other) || !self.hasShapeOf(other)) {
      return scalars.constant(0);
    }
    Condition equal = comparisons.known(true);
    for (int i = 0; i < slots.size(); i++) {
      Type type = slots.get(i).type();
      Condition answer =
          comparisons.isTrue(
              onComponent(
                  "compare", "equals", type, List.of(self.parts().get(i), other.parts().get(i))));
      equal = comparisons.both(equal, Boxes.isPrimitive(type) ? answer.negated() : answer);
    }
    return scalars.flag(equal);
  }

  /** Calls a static method of a primitive's box, or a method of an object. */
  private Scalar onComponent(String ofBox, String ofObject, Type type, List<Val> operands) {
    if (Boxes.isPrimitive(type)) {
      String descriptor = "(" + type.getDescriptor().repeat(operands.size()) + ")I";
      return (Scalar)
          calls.result(
              new Call(Opcodes.INVOKESTATIC, Boxes.boxOf(type), ofBox, descriptor, operands));
    }
    if (unions.explicit(operands.getFirst()) instanceof Val.Union union) {
      return (Scalar)
          Objects.requireNonNull(
              unions.forEach(
                  union,
                  option ->
                      onComponent(
                          ofBox,
                          ofObject,
                          type,
                          Stream.concat(Stream.of(option), operands.stream().skip(1)).toList())));
    }
    if (operands.getFirst() == Val.Marker.NULL
        || (operands.size() == 2 && operands.getFirst() instanceof Val.Enumerated)) {
      return operands.size() == 1
          ? scalars.constant(0)
          : scalars.flag(identity.areSame(operands.get(0), operands.get(1)));
    }
    String descriptor = operands.size() == 1 ? "()I" : "(Ljava/lang/Object;)Z";
    return (Scalar)
        calls.result(
            new Call(
                Opcodes.INVOKEVIRTUAL, ClassRepository.OBJECT, ofObject, descriptor, operands));
  }

  /** The index of the first label, from {@code restart} on, that matches. */
  private Scalar patternSwitch(Object[] labels, Val subject, Scalar restart) {
    Scalar chosen = scalars.constant(labels.length);
    for (int i = labels.length - 1; i >= 0; i--) {
      Condition applies =
          comparisons.both(
              comparisons.compare(Relation.LESS_OR_EQUAL, restart, i), matches(labels[i], subject));
      chosen = scalars.select(applies, scalars.constant(i), chosen);
    }
    boolean mayBeNull =
        subject == Val.Marker.NULL
            || subject instanceof Val.Enumerated
            || subject instanceof Val.Union
            || subject instanceof Val.Struct;
    return mayBeNull
        ? scalars.select(identity.areSame(subject, Val.Marker.NULL), scalars.constant(-1), chosen)
        : chosen;
  }

  private Condition matches(Object label, Val subject) {
    if (label instanceof Type type && !Boxes.isPrimitive(type)) {
      return comparisons.isTrue(typeTests.isInstance(subject, type.getInternalName()));
    }
    if (label instanceof String name && subject instanceof Val.Enumerated constant) {
      return comparisons.compare(
          Relation.EQUAL, constant.ordinal(), constant.type().enumConstants().indexOf(name));
    }
    if (label instanceof Integer number && subject instanceof Val.Struct box) {
      return comparisons.compare(Relation.EQUAL, (Scalar) box.parts().getFirst(), number);
    }
    if (instances.isMissing(subject)) return comparisons.known(false);
    throw Unsupported.misuse("use this kind of case label on", subject);
  }
}
