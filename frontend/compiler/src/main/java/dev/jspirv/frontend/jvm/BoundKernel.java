package dev.jspirv.frontend.jvm;

import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.Image3D;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.IntImage2D;
import dev.jspirv.kernel.IntImage3D;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.spirv.TexelFormat;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kernel's parameters, and the values that have been fixed for some of them. */
final class BoundKernel {

  private final Method method;
  private final KernelDeclaration kernel;
  private final Map<Parameter, Object> fixed;

  private BoundKernel(Method method, KernelDeclaration kernel, Map<Parameter, Object> fixed) {
    this.method = method;
    this.kernel = kernel;
    this.fixed = fixed;
  }

  static BoundKernel of(Method method) {
    if (!method.isAnnotationPresent(Kernel.class)
        || !Modifier.isStatic(method.getModifiers())
        || method.getReturnType() != void.class) {
      throw new IllegalArgumentException(
          method.getName() + " must be static, return void and be marked @Kernel");
    }
    KernelDeclaration kernel = KernelDeclaration.of(method);
    Map<Parameter, Object> defaults = new HashMap<>();
    for (KernelParameter declared : kernel.parameters()) {
      Parameter parameter = method.getParameters()[declared.index()];
      if (declared.role() instanceof Role.SpecConstant constant) {
        defaults.put(parameter, Values.cast(constant.byDefault(), parameter.getType()));
      }
      // The other annotations only lay out memory, which the JVM does not do.
      if (declared.role() instanceof Role.Misannotated wrong
          && Set.of("Shared", "Specialized").contains(wrong.annotation())) {
        throw new IllegalArgumentException(
            "@" + wrong.annotation() + " " + declared.name() + " must be " + wrong.needs());
      }
    }
    return new BoundKernel(method, kernel, defaults);
  }

  BoundKernel withConstant(String name, Object value) {
    return fix(constant(name), value);
  }

  BoundKernel bind(String name, Object value) {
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

  private BoundKernel fix(Parameter parameter, Object value) {
    Map<Parameter, Object> more = new HashMap<>(fixed);
    more.put(parameter, checked(parameter, value));
    return new BoundKernel(method, kernel, more);
  }

  List<Parameter> open() {
    return Stream.of(method.getParameters())
        .filter(parameter -> !(roleOf(parameter) instanceof Role.Invocation))
        .filter(parameter -> !(roleOf(parameter) instanceof Role.SharedArray))
        .filter(parameter -> !fixed.containsKey(parameter))
        .toList();
  }

  Int3 workgroupSize() {
    int[] extents =
        kernel.workgroupSize().stream()
            .mapToInt(extent -> intConstant(extent.from(), extent.size()))
            .toArray();
    Int3 size = new Int3(extents[0], extents[1], extents[2]);
    if (!size.max(Int3.all(1)).equals(size)
        || (double) size.x() * size.y() * size.z() > KernelDeclaration.MAX_INVOCATIONS) {
      throw refusal(
          "needs from 1 to %d invocations in a workgroup, not %s"
              .formatted(KernelDeclaration.MAX_INVOCATIONS, Sites.show(size)));
    }
    return size;
  }

  KernelCall call(Object[] arguments) {
    List<Parameter> open = open();
    // Java spreads a lone array of records over the variable arguments.
    if (open.size() == 1
        && (arguments instanceof Record[]
            || arguments.getClass().componentType() == open.getFirst().getType().componentType())
        && (open.getFirst().getType().isArray() || open.getFirst().getType() == LargeArray.class)) {
      return call(new Object[] {arguments});
    }
    if (arguments.length != open.size()) {
      throw refusal(
          "takes " + describeOpen() + ", but was given " + arguments.length + " arguments");
    }
    List<KernelCall.Argument> all = new ArrayList<>();
    for (Parameter parameter : method.getParameters()) {
      Role role = roleOf(parameter);
      Object value = fixed.get(parameter);
      if (role instanceof Role.Invocation) {
        all.add(new KernelCall.Self());
      } else if (role instanceof Role.SharedArray shared) {
        all.add(new KernelCall.SharedArray(sharedLength(parameter, shared), shared.columns()));
      } else {
        all.add(
            new KernelCall.Given(
                value != null ? value : checked(parameter, arguments[open.indexOf(parameter)])));
      }
    }
    return new KernelCall(method, all);
  }

  private int sharedLength(Parameter parameter, Role.SharedArray shared) {
    if (parameter.getType().componentType().isArray()
        ? shared.columns() < 1
        : shared.columns() != 0) {
      throw refusal(
          "cannot have " + shared.columns() + " columns in @Shared " + parameter.getName());
    }
    long length = (long) shared.count() * intConstant(shared.times(), 1);
    if (length < 1 || length > Integer.MAX_VALUE) {
      throw refusal("cannot have " + length + " elements in @Shared " + parameter.getName());
    }
    return (int) length;
  }

  private Object checked(Parameter parameter, @Nullable Object value) {
    if (value == null
        || !(Values.fits(value, parameter.getType())
            || LargeArrays.canStandFor(value, parameter.getType()))) {
      throw refusal(
          "needs %s for %s, but was given %s"
              .formatted(
                  parameter.getType().getSimpleName(),
                  parameter.getName(),
                  value == null ? "null" : value.getClass().getSimpleName()));
    }
    checkImages(parameter, roleOf(parameter), value);
    return value;
  }

  private void checkImages(Parameter parameter, Role role, @Nullable Object value) {
    if (role instanceof Role.Descriptors array && value instanceof Object[] images) {
      if (array.count() != 0 && images.length != array.count()) {
        throw refusal(
            "needs %d images for %s, but was given %d"
                .formatted(array.count(), parameter.getName(), images.length));
      }
      for (Object image : images) checkImages(parameter, array.each(), image);
    } else if (role instanceof Role.StorageImage declared) {
      TexelFormat given =
          switch (value) {
            case Image2D image -> image.format();
            case IntImage2D image -> image.format();
            case Image3D image -> image.format();
            case IntImage3D image -> image.format();
            case null, default -> throw refusal("was given null among " + parameter.getName());
          };
      checkFormat(parameter, given, declared.format());
    }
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
      if (roleOf(parameter) instanceof Role.SpecConstant constant && constant.name().equals(name)) {
        return parameter;
      }
    }
    throw refusal("has no @Specialized parameter named " + name);
  }

  private Role roleOf(Parameter parameter) {
    return kernel.parameters().get(List.of(method.getParameters()).indexOf(parameter)).role();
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
