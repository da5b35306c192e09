package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Condition;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.intrinsic.PluginContext;
import dev.jspirv.frontend.internal.intrinsic.Scripts;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The uses that Java compilers make of invokedynamic. */
final class Dynamics {
  private static final char ARGUMENT_MARK = '\u0001';
  private static final char CONSTANT_MARK = '\u0002';

  private final PluginContext context;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Heap heap;
  private final RecordMethods records;

  Dynamics(PluginContext context) {
    this.context = context;
    this.scalars = context.emit().scalars();
    this.comparisons = context.emit().comparisons();
    this.heap = context.heap();
    this.records = new RecordMethods(context);
  }

  Val link(InvokeDynamicInsnNode call, List<Val> arguments) {
    return switch (call.bsm.getOwner()) {
      case LambdaClass.FACTORY -> lambda(LambdaClass.of(call), arguments);
      case "java/lang/invoke/StringConcatFactory" -> concatenate(call, arguments);
      case "java/lang/runtime/ObjectMethods" -> records.call(call, arguments);
      case "java/lang/runtime/SwitchBootstraps" ->
          patternSwitch(call.bsmArgs, arguments.get(0), (Scalar) arguments.get(1));
      default ->
          throw new Unsupported(
              "cannot compile a dynamic call through " + ClassInfo.shortName(call.bsm.getOwner()),
              Remedy.DYNAMIC_CALL);
    };
  }

  private Val lambda(LambdaClass type, List<Val> captured) {
    context
        .emit()
        .module()
        .linker()
        .initialisedByImplementing(type.interfaces())
        .forEach(heap.constants()::initialise);
    return new Val.Closure(type, captured.stream().map(Val::kept).toList());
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
        text = Scripts.append(context, text, arguments.get(argument), types[argument++]);
      } else {
        String literal =
            piece.indexOf(CONSTANT_MARK) == 0 ? call.bsmArgs[constant++].toString() : piece;
        text = Scripts.append(context, text, Val.Text.literal(literal), Texts.STRING);
      }
    }
    return text;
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
    return scalars.select(heap.unions().isNull(subject), scalars.constant(-1), chosen);
  }

  private Condition matches(Object label, Val subject) {
    if (label instanceof Type type && !Boxes.isPrimitive(type)) {
      return comparisons.isTrue(heap.typeTests().isInstance(subject, type.getInternalName()));
    }
    if (subject instanceof Val.Union union) {
      return heap.unions().holds(union, option -> matches(label, option));
    }
    if (subject == Val.Marker.NULL || subject == Val.Marker.ABSENT) return comparisons.known(false);
    if (label instanceof String name && subject instanceof Val.Enumerated constant) {
      return comparisons.compare(
          Relation.EQUAL, constant.ordinal(), constant.type().enumConstants().indexOf(name));
    }
    if (label instanceof ConstantDynamic qualified
        && qualified.getDescriptor().equals("Ljava/lang/Enum$EnumDesc;")
        && qualified.getBootstrapMethodArgument(1) instanceof ConstantDynamic owner
        && !(subject instanceof Val.Opaque)) {
      // The arguments are those of EnumDesc.of and of ClassDesc.of, after a handle of each.
      return subject instanceof Val.Enumerated constant
              && constant.type().binaryName().equals(owner.getBootstrapMethodArgument(1))
          ? matches(qualified.getBootstrapMethodArgument(2), subject)
          : comparisons.known(false);
    }
    if (label instanceof Integer number
        && subject instanceof Val.Struct box
        && Boxes.primitiveIn(box.className()) != null
        && box.parts().getFirst() instanceof Scalar content
        && content.kind() == JavaKind.INT) {
      return comparisons.compare(Relation.EQUAL, content, number);
    }
    throw Unsupported.misuse("use this kind of case label on", subject);
  }
}
