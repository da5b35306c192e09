package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.heap.Unions;
import dev.jspirv.frontend.internal.intrinsic.MessageCalls;
import dev.jspirv.frontend.internal.intrinsic.PluginContext;
import dev.jspirv.frontend.internal.intrinsic.Scripts;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Script;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The methods that the JDK's {@code ObjectMethods} gives a record. */
final class RecordMethods {
  /** About the length of the bytecode that a component would need, if these had any. */
  private static final int STEPS_PER_COMPONENT = 12;

  private final PluginContext context;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Unions unions;

  RecordMethods(PluginContext context) {
    this.context = context;
    this.scalars = context.emit().scalars();
    this.comparisons = context.emit().comparisons();
    this.unions = context.heap().unions();
  }

  Val call(InvokeDynamicInsnNode call, List<Val> arguments) {
    if (arguments.getFirst() instanceof Val.Remote object) return onRemote(call, object, arguments);
    if (!(arguments.getFirst() instanceof Val.Struct self)) {
      return scalars.placeholder(Type.getReturnType(call.desc));
    }
    context
        .emit()
        .function()
        .spend(Budget.Work.OBJECTS, (long) STEPS_PER_COMPONENT * self.parts().size());
    return switch (call.name) {
      case "hashCode" -> hash(self);
      case "equals" -> isEqual(self, arguments.get(1));
      default -> Val.Text.UNKNOWN.scripted(text(self));
    };
  }

  private @Nullable Script text(Val.Struct record) {
    // A nested class is Outer$Name, and a local one Outer$1Name.
    Script text = Script.literal(record.className().replaceAll(".*/|.*\\$\\d*", "") + "[");
    for (int i = 0; i < record.fields().size(); i++) {
      InstanceLayout.Slot slot = record.layout().slots().get(i);
      Script component =
          Scripts.of(context, MessageCalls.convert(context, record.fields().get(i)), slot.type());
      text =
          Script.joined(
              Script.joined(text, Script.literal((i == 0 ? "" : ", ") + slot.name() + "=")),
              component);
    }
    return Script.joined(text, Script.literal("]"));
  }

  /**
   * The JDK's method first asks whether the two are one object, which can be told of the host's.
   */
  private Val onRemote(InvokeDynamicInsnNode call, Val.Remote object, List<Val> arguments) {
    List<Val> copied = new ArrayList<>(arguments);
    copied.set(0, context.heap().host().copyOf(object));
    if (!call.name.equals("equals")
        || !unions.optionsOf(arguments.get(1)).stream()
            .allMatch(option -> option instanceof Val.Remote || option == Val.Marker.NULL)) {
      return call(call, copied);
    }
    return choose(
        context.heap().identity().areSame(object, arguments.get(1)),
        () -> scalars.constant(1),
        () -> (Scalar) call(call, copied));
  }

  private Scalar hash(Val.Struct self) {
    JavaArithmetic arithmetic = context.emit().arithmetic();
    Scalar hash = scalars.constant(0);
    for (int i = 0; i < self.fields().size(); i++) {
      Type type = self.layout().slots().get(i).type();
      List<Val> component = List.of(self.parts().get(i));
      Scalar part =
          Boxes.isPrimitive(type)
              ? ofBox(type, "hashCode", component)
              : unlessNull("hashCode", "()I", component, () -> scalars.constant(0));
      hash =
          arithmetic.binary(
              Opcodes.IADD, arithmetic.binary(Opcodes.IMUL, hash, scalars.constant(31)), part);
    }
    return hash;
  }

  private Scalar isEqual(Val.Struct self, Val given) {
    if (Val.areVersions(self, given)) return scalars.constant(1);
    if (unions.explicit(given) instanceof Val.Union union) {
      return (Scalar)
          Objects.requireNonNull(unions.forEach(union, option -> isEqual(self, option)));
    }
    if (given instanceof Val.Choice choice) {
      return (Scalar)
          Objects.requireNonNull(unions.forEachChosen(choice, chosen -> isEqual(self, chosen)));
    }
    if (given instanceof Val.Opaque opaque) throw opaque.refusal();
    if (given instanceof Val.Remote object && object.layout() == self.layout()) {
      return isEqual(self, context.heap().host().copyOf(object));
    }
    if (!(given instanceof Val.Struct other) || self.layout() != other.layout()) {
      return scalars.constant(0);
    }
    // The JDK goes from the last component to the first, and stops at one that differs.
    boolean mayAct = mayRunUsersCode(self);
    Condition equal = comparisons.known(true);
    for (int step = 0, count = self.fields().size(); step < count; step++) {
      int i = mayAct ? count - 1 - step : step;
      Type type = self.layout().slots().get(i).type();
      List<Val> pair = List.of(self.parts().get(i), other.parts().get(i));
      if (Boxes.isPrimitive(type)) {
        equal = comparisons.both(equal, comparisons.isTrue(ofBox(type, "compare", pair)).negated());
      } else if (mayAct) {
        equal = comparisons.isTrue(choose(equal, () -> areEqual(pair), () -> scalars.constant(0)));
      } else {
        equal = comparisons.both(equal, comparisons.isTrue(areEqual(pair)));
      }
    }
    return scalars.flag(equal);
  }

  /**
   * Whether comparing the components could run an {@code equals} that someone wrote. Otherwise no
   * branch is needed.
   */
  private boolean mayRunUsersCode(Val.Struct self) {
    return Val.anyWithin(
        self.parts(),
        part -> {
          context.emit().function().spend(Budget.Work.OBJECTS, 1);
          return part instanceof Val.Choice
              || part instanceof Val.Remote
              || (part instanceof Val.Struct struct && !hasPlainEquals(struct));
        });
  }

  private static boolean hasPlainEquals(Val.Struct struct) {
    if (Boxes.primitiveIn(struct.className()) != null) return true;
    MethodInfo equals = struct.layout().type().method("equals", "(Ljava/lang/Object;)Z");
    return equals != null && isPlainEquals(equals);
  }

  static boolean isPlainEquals(MethodInfo equals) {
    return equals.name().equals("equals")
        && equals.code().size() == 4
        && equals.code().at(2) instanceof InvokeDynamicInsnNode site
        && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
  }

  /**
   * {@code Objects.equals}. Where identity is not known, {@code equals} is trusted to be reflexive,
   * as its contract says.
   */
  private Scalar areEqual(List<Val> pair) {
    Val first = pair.getFirst();
    if (Val.areVersions(first, pair.getLast())
        && !(first instanceof Val.Opaque)
        && !(first instanceof Val.Text)) {
      return scalars.constant(1);
    }
    if (first instanceof Val.Enumerated) {
      return scalars.flag(context.heap().identity().areSame(first, pair.getLast()));
    }
    return unlessNull(
        "equals", "(Ljava/lang/Object;)Z", pair, () -> scalars.flag(unions.isNull(pair.getLast())));
  }

  private Scalar unlessNull(
      String method, String descriptor, List<Val> arguments, Supplier<Scalar> ifNull) {
    Call call =
        new Call(Opcodes.INVOKEVIRTUAL, ClassRepository.OBJECT, method, descriptor, arguments);
    return choose(
        unions.isPlainlyNull(arguments.getFirst()),
        ifNull,
        () -> (Scalar) context.calls().result(call));
  }

  private Scalar choose(Condition condition, Supplier<Scalar> ifTrue, Supplier<Scalar> ifFalse) {
    return (Scalar)
        Objects.requireNonNull(
            context
                .heap()
                .merger()
                .choose(
                    scalars.flag(condition),
                    List.of(1, 0),
                    holds -> holds == 1 ? ifTrue.get() : ifFalse.get()));
  }

  private Scalar ofBox(Type type, String method, List<Val> operands) {
    String descriptor = "(" + type.getDescriptor().repeat(operands.size()) + ")I";
    return (Scalar)
        context
            .calls()
            .result(
                new Call(Opcodes.INVOKESTATIC, Boxes.boxOf(type), method, descriptor, operands));
  }
}
