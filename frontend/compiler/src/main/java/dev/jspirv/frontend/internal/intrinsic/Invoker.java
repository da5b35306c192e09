package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Translates calls, for the parts that the interpreter itself calls. */
public interface Invoker {
  /** The result, or the finished object for a constructor; null if the call never returns. */
  @Nullable Val invoke(Call call);

  /** Like {@link #invoke}, but reports a refusal and gives something to go on with. */
  @Nullable Val attempt(Call call);

  /** Like {@link #invoke}, once the method has been selected. */
  @Nullable Val run(MethodInfo method, Call call);

  /** The result of a call that has to return. */
  Val result(Call call);

  /** Calls one of the Java methods that stand in for instructions. */
  default Val runSupport(String className, String name, String descriptor, List<Val> arguments) {
    return result(
        new Call(
            Opcodes.INVOKESTATIC,
            ClassRepository.SUPPORT + className,
            name,
            descriptor,
            arguments));
  }

  /** The same, for one that gives a primitive. */
  default Scalar support(String className, String name, String descriptor, List<Val> arguments) {
    return (Scalar) runSupport(className, name, descriptor, arguments);
  }
}
