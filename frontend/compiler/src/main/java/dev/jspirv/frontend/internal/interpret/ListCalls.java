package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.intrinsic.Invoker;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Calls on a list that a loop captured, which goes to the device as an array. */
final class ListCalls {
  private static final Set<String> READS =
      Set.of(
          "size()I",
          "isEmpty()Z",
          "get(I)Ljava/lang/Object;",
          "getFirst()Ljava/lang/Object;",
          "getLast()Ljava/lang/Object;",
          "iterator()Ljava/util/Iterator;",
          "forEach(Ljava/util/function/Consumer;)V");

  private ListCalls() {}

  /** The result; null if the call never returns. */
  static @Nullable Val apply(Invoker calls, Val.Array elements, Call call) {
    if (!READS.contains(call.name() + call.descriptor())) {
      throw new Unsupported(
          "a loop cannot call "
              + call
              + ": it can only read a list, by get, size, isEmpty, getFirst, getLast, forEach and for",
          Remedy.LIST_METHOD);
    }
    List<Val> arguments = new ArrayList<>(call.arguments());
    arguments.set(0, elements);
    return calls.invoke(
        new Call(
            Opcodes.INVOKESTATIC,
            ClassRepository.SUPPORT + "Lists",
            call.name(),
            "([Ljava/lang/Object;" + call.descriptor().substring(1),
            arguments));
  }
}
