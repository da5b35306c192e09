package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.FieldInfo;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The few methods of Kotlin's and Scala's libraries whose own code walks the stack, keeps a cache
 * or fills an array of references.
 */
public final class LanguagePlugins {
  static final String KOTLIN_CHECKS = "kotlin/jvm/internal/Intrinsics";
  static final String SCALA_ARRAYS = "scala/Array$";
  static final String SCALA_FENCE = "scala/runtime/Statics";
  static final String SCALA_STRINGS = "scala/collection/StringOps$";
  static final String SCALA_TAGS = "scala/reflect/ClassTag$";

  private static final int MAX_RANK = 3;
  private static final String RUNTIME = "scala/runtime/ScalaRunTime$";
  private static final String TAG = "Lscala/reflect/ClassTag;";
  private static final String OBJECT = "Ljava/lang/Object;";

  /** The classes that have a tag of their own, by the method that gives it. */
  private static final Map<String, String> OWN_TAGS =
      Map.of(
          "java.lang.Object",
          "Object",
          "scala.runtime.Nothing$",
          "Nothing",
          "scala.runtime.Null$",
          "Null");

  private LanguagePlugins() {}

  static void register(Registration r) {
    switch (r.owner()) {
      case KOTLIN_CHECKS -> {
        r.add(
            "sanitizeStackTrace",
            "(Ljava/lang/Throwable;)Ljava/lang/Throwable;",
            (c, call) -> call.argument(0));
        r.add(
            "createParameterIsNullExceptionMessage",
            "(Ljava/lang/String;)Ljava/lang/String;",
            (c, call) ->
                Texts.append(
                    Val.Text.literal("Parameter specified as non-null is null: "),
                    call.argument(0),
                    Texts.STRING));
      }
      case SCALA_STRINGS ->
          r.add(
              "format$extension",
              "(Ljava/lang/String;Lscala/collection/immutable/Seq;)Ljava/lang/String;",
              LanguagePlugins::format);
      // No other invocation can see the objects that one makes.
      case SCALA_FENCE -> r.add("releaseFence", "()V", (c, call) -> Val.Marker.VOID);
      case SCALA_TAGS -> r.add("apply", "(Ljava/lang/Class;)" + TAG, LanguagePlugins::tagOf);
      default -> {
        r.add(
            "apply",
            "(Lscala/collection/immutable/Seq;" + TAG + ")" + OBJECT,
            LanguagePlugins::listed);
        for (int rank = 1; rank <= MAX_RANK; rank++) {
          String lengths = "(" + "I".repeat(rank);
          String result = TAG + ")" + "[".repeat(rank - 1) + OBJECT;
          r.add("fill", lengths + "Lscala/Function0;" + result, LanguagePlugins::generated);
          r.add(
              "tabulate",
              lengths + "Lscala/Function" + rank + ";" + result,
              LanguagePlugins::generated);
        }
      }
    }
  }

  /**
   * The {@code fromOrdinal} that Scala gives an enum, where it would catch a bad index; null for
   * any other method.
   */
  public static @Nullable Val standIn(PluginContext c, MethodInfo method, Call call) {
    if (!method.name().equals("fromOrdinal")
        || method.isNative()
        || method.isAbstract()
        || method.graph().handlers().written().isEmpty()) return null;
    FieldInfo values = method.owner().field("$values", "[" + call.returnType().getDescriptor());
    if (values == null || !values.isStatic()) return null;
    Val cases = c.heap().constants().ofStatic(values);
    Scalar ordinal = call.scalar(1);
    Scalar index =
        c.faults()
            .checkIndex(
                ordinal,
                c.arrays().length(cases),
                "java/util/NoSuchElementException",
                () ->
                    new Val.Text("the enum has no case with ordinal {0}", List.of(ordinal), false));
    return c.arrays().load(cases, index, call.returnType());
  }

  private static Val on(
      PluginContext c, Val receiver, String owner, String name, String descriptor, Val... more) {
    return c.calls()
        .result(
            new Call(
                name.equals("<init>") ? Opcodes.INVOKESPECIAL : Opcodes.INVOKEVIRTUAL,
                owner,
                name,
                descriptor,
                Stream.concat(Stream.of(receiver), Stream.of(more)).toList()));
  }

  /** The array in which Scala passes any number of references; null for another sequence. */
  private static @Nullable Val varargs(Val sequence) {
    if (!(sequence instanceof Val.Struct struct)) return null;
    int index = struct.layout().indexOf("scala/collection/immutable/ArraySeq$ofRef", "unsafeArray");
    return index < 0 ? null : struct.parts().get(index);
  }

  private static @Nullable Val format(PluginContext c, Call call) {
    if (!(varargs(call.argument(2)) instanceof Val.References arguments)) return null;
    MessageCalls.convertElements(c, arguments);
    return Val.Text.UNKNOWN;
  }

  private static @Nullable Val tagOf(PluginContext c, Call call) {
    if (!(call.argument(1) instanceof Val.Mirror(Type type))) return null;
    String name = type.getClassName();
    if (Boxes.isPrimitive(type)) {
      String own = Character.toUpperCase(name.charAt(0)) + name.substring(1);
      return on(
          c,
          call.argument(0),
          SCALA_TAGS,
          own,
          "()Lscala/reflect/ManifestFactory$" + own + "Manifest;");
    }
    String getter = OWN_TAGS.get(name);
    if (getter != null) {
      return on(c, call.argument(0), SCALA_TAGS, getter, "()" + TAG);
    }
    String generic = SCALA_TAGS + "GenericClassTag";
    return Val.finished(
        on(
            c,
            c.instances().create(generic),
            generic,
            "<init>",
            "(Ljava/lang/Class;)V",
            call.argument(1)));
  }

  /** The type of the array that a call's tag asks for; null unless that is known. */
  private static @Nullable Type arrayTypeOf(PluginContext c, Call call) {
    return on(
                c,
                call.arguments().getLast(),
                "scala/reflect/ClassTag",
                "runtimeClass",
                "()Ljava/lang/Class;")
            instanceof Val.Mirror(Type element)
        ? Type.getType("[" + element.getDescriptor())
        : null;
  }

  /** {@code Array(a, b)}, for references. */
  private static @Nullable Val listed(PluginContext c, Call call) {
    return varargs(call.argument(1)) instanceof Val.References given
            && given.type().equals(arrayTypeOf(c, call))
        ? new Val.References(given.type(), given.parts(), new Identity())
        : null;
  }

  /**
   * {@code Array.fill} and {@code tabulate}, for an array that only the compiler can hold, and so
   * no loop can fill.
   */
  private static @Nullable Val generated(PluginContext c, Call call) {
    List<Val> lengths = call.arguments().subList(1, call.arguments().size() - 2);
    Type row = arrayTypeOf(c, call);
    if (row == null
        || !lengths.stream()
            .allMatch(length -> length instanceof Scalar n && n.isConstant() && n.intValue() > 0)
        || (lengths.size() == 1
            && c.storedTypes().ofLocalElement(Descriptors.elementOf(row)) != null)) {
      return null;
    }
    return generated(
        c, call, Type.getType("[".repeat(lengths.size() - 1) + row.getDescriptor()), List.of());
  }

  /** The part of such an array that is at some indices. */
  private static Val generated(PluginContext c, Call call, Type type, List<Val> indices) {
    int rank = call.arguments().size() - 3;
    if (indices.size() == rank) {
      List<Val> given = call.name().equals("fill") ? List.of() : indices;
      return on(
          c,
          call.argument(rank + 1),
          "scala/Function" + given.size(),
          "apply",
          "(" + OBJECT.repeat(given.size()) + ")" + OBJECT,
          given.toArray(Val[]::new));
    }
    Type element = Descriptors.elementOf(type);
    Scalar length = call.scalar(indices.size() + 1);
    Val stored =
        c.storedTypes().ofLocalElement(element) == null
            ? null
            : c.arrays().create(type, List.of(length));
    List<Val> elements = new ArrayList<>();
    for (int i = 0; i < length.intValue(); i++) {
      Scalar index = c.scalars().constant(i);
      Val value =
          generated(
              c,
              call,
              element,
              Stream.concat(
                      indices.stream(), Stream.of(c.instances().box("java/lang/Integer", index)))
                  .toList());
      if (stored == null) {
        elements.add(Val.kept(value));
      } else {
        on(
            c,
            c.heap()
                .constants()
                .ofStatic(
                    c.emit()
                        .module()
                        .linker()
                        .resolveField(RUNTIME, "MODULE$", "L" + RUNTIME + ";")),
            RUNTIME,
            "array_update",
            "(" + OBJECT + "I" + OBJECT + ")V",
            stored,
            index,
            value);
      }
    }
    return stored != null ? stored : new Val.References(type, elements, new Identity());
  }
}
