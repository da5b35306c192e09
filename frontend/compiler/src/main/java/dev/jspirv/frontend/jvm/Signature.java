package dev.jspirv.frontend.jvm;

import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.kernel.Format;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.IntImage2D;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import dev.jspirv.spirv.TexelFormat;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kernel's parameters, and the values that have been fixed for some of them. */
final class Signature {
  private static final int MAX_INVOCATIONS = 1 << 16;

  private final Method method;
  private final Kernel kernel;
  private final Map<Parameter, Object> fixed;

  private Signature(Method method, Kernel kernel, Map<Parameter, Object> fixed) {
    this.method = method;
    this.kernel = kernel;
    this.fixed = fixed;
  }

  static Signature of(Method method) {
    Kernel kernel = method.getAnnotation(Kernel.class);
    if (kernel == null
        || !Modifier.isStatic(method.getModifiers())
        || method.getReturnType() != void.class) {
      throw new IllegalArgumentException(
          method.getName() + " must be static, return void and be marked @Kernel");
    }
    Map<Parameter, Object> defaults = new HashMap<>();
    for (Parameter parameter : method.getParameters()) {
      Specialized constant = parameter.getAnnotation(Specialized.class);
      if (constant != null) {
        if (!parameter.getType().isPrimitive()) {
          throw new IllegalArgumentException(
              "@Specialized " + constant.name() + " must be primitive");
        }
        defaults.put(parameter, Values.cast(constant.value(), parameter.getType()));
      }
      if (parameter.isAnnotationPresent(Shared.class) && !parameter.getType().isArray()) {
        throw new IllegalArgumentException("@Shared " + parameter.getName() + " must be an array");
      }
    }
    return new Signature(method, kernel, defaults);
  }

  Signature withConstant(String name, Object value) {
    return fix(constant(name), value);
  }

  Signature bind(String name, Object value) {
    List<Parameter> all = List.of(method.getParameters());
    // Reflection lacks the names that javac keeps under -g alone.
    List<String> names = KernelMethod.of(method).parameterNames();
    for (Parameter parameter : open()) {
      int position = all.indexOf(parameter);
      if (name.equals(names.get(position)) || name.equals("arg" + position)) {
        return fix(parameter, value);
      }
    }
    throw refusal("has no parameter " + name + " to bind; it takes " + describeOpen());
  }

  private Signature fix(Parameter parameter, Object value) {
    Map<Parameter, Object> more = new HashMap<>(fixed);
    more.put(parameter, checked(parameter, value));
    return new Signature(method, kernel, more);
  }

  List<Parameter> open() {
    return Stream.of(method.getParameters())
        .filter(parameter -> parameter.getType() != Invocation.class)
        .filter(parameter -> !parameter.isAnnotationPresent(Shared.class))
        .filter(parameter -> !fixed.containsKey(parameter))
        .toList();
  }

  Int3 workgroupSize() {
    Int3 size =
        new Int3(
            intConstant(kernel.xFrom(), kernel.x()),
            intConstant(kernel.yFrom(), kernel.y()),
            intConstant(kernel.zFrom(), kernel.z()));
    if (!size.max(Int3.all(1)).equals(size)
        || (double) size.x() * size.y() * size.z() > MAX_INVOCATIONS) {
      throw refusal(
          "needs from 1 to %d invocations in a workgroup, not %s"
              .formatted(MAX_INVOCATIONS, Sites.show(size)));
    }
    return size;
  }

  Call call(Object[] arguments) {
    List<Parameter> open = open();
    // Java spreads a lone array of records over the variable arguments.
    if (open.size() == 1 && arguments instanceof Record[] && open.getFirst().getType().isArray()) {
      return call(new Object[] {arguments});
    }
    if (arguments.length != open.size()) {
      throw refusal(
          "takes " + describeOpen() + ", but was given " + arguments.length + " arguments");
    }
    List<Call.Argument> all = new ArrayList<>();
    for (Parameter parameter : method.getParameters()) {
      Shared shared = parameter.getAnnotation(Shared.class);
      Object value = fixed.get(parameter);
      if (parameter.getType() == Invocation.class) {
        all.add(new Call.Self());
      } else if (shared != null) {
        all.add(new Call.SharedArray(sharedLength(parameter, shared)));
      } else {
        all.add(
            new Call.Given(
                value != null ? value : checked(parameter, arguments[open.indexOf(parameter)])));
      }
    }
    return new Call(method, all);
  }

  private int sharedLength(Parameter parameter, Shared shared) {
    long length = (long) shared.value() * intConstant(shared.times(), 1);
    if (length < 1 || length > Integer.MAX_VALUE) {
      throw refusal("cannot have " + length + " elements in @Shared " + parameter.getName());
    }
    return (int) length;
  }

  private Object checked(Parameter parameter, @Nullable Object value) {
    if (value == null || !Values.fits(value, parameter.getType())) {
      throw refusal(
          "needs %s for %s, but was given %s"
              .formatted(
                  parameter.getType().getSimpleName(),
                  parameter.getName(),
                  value == null ? "null" : value.getClass().getSimpleName()));
    }
    Format format = parameter.getAnnotation(Format.class);
    if (value instanceof Image2D image) {
      checkFormat(parameter, image.format(), format == null ? TexelFormat.RGBA8 : format.value());
    } else if (value instanceof IntImage2D image) {
      checkFormat(parameter, image.format(), format == null ? TexelFormat.R32I : format.value());
    }
    return value;
  }

  private void checkFormat(Parameter parameter, TexelFormat given, TexelFormat needed) {
    if (given != needed) {
      throw refusal(
          "needs an %s image for %s, but was given %s"
              .formatted(needed, parameter.getName(), given));
    }
  }

  private int intConstant(String name, int otherwise) {
    if (name.isEmpty()) {
      return otherwise;
    }
    if (fixed.get(constant(name)) instanceof Integer value) {
      return value;
    }
    throw refusal("takes a size from " + name + ", which is not an int");
  }

  private Parameter constant(String name) {
    for (Parameter parameter : method.getParameters()) {
      Specialized constant = parameter.getAnnotation(Specialized.class);
      if (constant != null && constant.name().equals(name)) {
        return parameter;
      }
    }
    throw refusal("has no @Specialized parameter named " + name);
  }

  private String describeOpen() {
    return open().stream()
        .map(parameter -> parameter.getType().getSimpleName() + " " + parameter.getName())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException(
        method.getDeclaringClass().getSimpleName() + "." + method.getName() + " " + problem);
  }
}
