package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The JDK's methods that the evaluator does itself, since their own code is native or keeps state.
 */
final class JdkModel {
  private static final int CACHED_BELOW = 128;

  private record Box(String className, Number value) {}

  private final ClassRepository classes;
  private final StaticState state;
  private final Map<Box, Known> boxCache = new HashMap<>();

  JdkModel(ClassRepository classes, StaticState state) {
    this.classes = classes;
    this.state = state;
  }

  /** The result; null if this is no such method, or its arguments are not known. */
  @Nullable Known call(MethodInsnNode call, List<Known> arguments) {
    if (arguments.isEmpty() || !(call.owner.startsWith("java/") || call.owner.startsWith("["))) {
      return null;
    }
    Known first = arguments.getFirst();
    if (Boxes.isBoxing(call.owner, call.name, call.desc)) return box(call.owner, first);
    if (first instanceof Known.Array array
        && call.name.equals("clone")
        && call.getOpcode() != Opcodes.INVOKESTATIC) {
      Known.Array copy = state.made(new Known.Array(array.type(), array.parts.length));
      System.arraycopy(array.parts, 0, copy.parts, 0, copy.parts.length);
      return copy;
    }
    List<Number> numbers = new ArrayList<>();
    for (Known argument : arguments) {
      if (argument instanceof Known.Primitive(Number value)) numbers.add(value);
    }
    return switch (call.owner) {
      case "java/lang/Class" ->
          call.name.equals("desiredAssertionStatus") ? new Known.Primitive(1) : null;
      case "java/lang/String" ->
          first instanceof Known.Text(String text)
              ? onText(text, call.name + call.desc, numbers)
              : null;
      case "java/lang/System" -> call.name.equals("arraycopy") ? copy(arguments, numbers) : null;
      default -> {
        Number result =
            numbers.size() < arguments.size()
                ? null
                : Folding.call(call.owner, call.name, call.desc, numbers);
        yield result == null ? null : new Known.Primitive(result);
      }
    };
  }

  /** Boxing gives one object for each small integer (JLS 5.1.7). */
  private Known box(String className, Known content) {
    boolean isCached =
        content instanceof Known.Primitive(Number value)
            && (value instanceof Integer || value instanceof Long)
            && value.longValue() >= -CACHED_BELOW
            && value.longValue() < CACHED_BELOW;
    if (content instanceof Known.Unknown) return content;
    Known.Instance box = new Known.Instance(classes.layout(className));
    box.parts[0] = content;
    return isCached
        ? boxCache.computeIfAbsent(
            new Box(className, ((Known.Primitive) content).value()), unused -> box)
        : box;
  }

  /** Large tables are often written as strings, which take less room in a class file. */
  private @Nullable Known onText(String text, String method, List<Number> numbers) {
    return switch (method) {
      case "length()I" -> new Known.Primitive(text.length());
      case "charAt(I)C" -> {
        if (numbers.isEmpty()) yield null;
        int index = numbers.getFirst().intValue();
        if (index < 0 || index >= text.length()) {
          throw new Lost("its initialiser throws, at the index " + index);
        }
        yield new Known.Primitive((int) text.charAt(index));
      }
      case "toCharArray()[C" -> {
        Known.Array letters =
            state.made(new Known.Array(Type.getType(char[].class), text.length()));
        Arrays.setAll(letters.parts, i -> new Known.Primitive((int) text.charAt(i)));
        yield letters;
      }
      default -> null;
    };
  }

  private @Nullable Known copy(List<Known> arguments, List<Number> numbers) {
    if (numbers.size() != 3
        || !(arguments.get(0) instanceof Known.Array from)
        || !(arguments.get(2) instanceof Known.Array to)
        || !from.type().equals(to.type())) {
      return null;
    }
    int source = numbers.get(0).intValue();
    int target = numbers.get(1).intValue();
    int count = numbers.get(2).intValue();
    if ((source | target | count) < 0
        || count > from.parts.length - source
        || count > to.parts.length - target) {
      throw new Lost("its initialiser copies outside an array");
    }
    Known[] copied = Arrays.copyOfRange(from.parts, source, source + count);
    for (int i = 0; i < count; i++) state.store(to, target + i, copied[i]);
    return new Known.Null();
  }
}
