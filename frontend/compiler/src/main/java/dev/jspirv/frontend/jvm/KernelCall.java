package dev.jspirv.frontend.jvm;

import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.LargeArray;
import java.lang.reflect.Method;
import java.util.List;

/** A kernel method with the arguments of one dispatch. */
final class KernelCall {
  /** Where a parameter's value comes from. */
  sealed interface Argument {}

  record Self() implements Argument {}

  record SharedArray(int length, int columns) implements Argument {}

  record Given(Object value) implements Argument {}

  private final Method method;
  private final Class<?>[] types;
  private final List<Argument> arguments;
  private final Twins twins = new Twins();
  private final Object[] values;

  KernelCall(Method kernel, List<Argument> arguments) {
    this.method = TracingLoader.tracedIfNeeded(kernel);
    this.types = method.getParameterTypes();
    this.arguments = arguments;
    this.values = new Object[types.length];
    method.setAccessible(true);
    for (int i = 0; i < values.length; i++) {
      if (arguments.get(i) instanceof Given(Object value)) {
        values[i] =
            types[i] == LargeArray.class
                ? LargeArrays.of(value, method.getGenericParameterTypes()[i], twins)
                : twins.argument(value, Twins.typeFor(value, types[i], method));
      }
    }
  }

  /** Replaces the shared arrays with new ones. */
  void startWorkgroup() {
    for (int i = 0; i < values.length; i++) {
      if (arguments.get(i) instanceof SharedArray(int length, int columns)) {
        Class<?> element = types[i].getComponentType();
        values[i] =
            columns == 0 ? Values.zeros(element, length) : Values.rows(element, length, columns);
      }
    }
  }

  void invoke(Invocation invocation) throws ReflectiveOperationException {
    Object[] own = values.clone();
    for (int i = 0; i < own.length; i++) {
      if (arguments.get(i) instanceof Self) {
        own[i] = invocation;
      }
    }
    method.invoke(null, own);
  }

  void copyBack() {
    twins.copyBack();
  }
}
