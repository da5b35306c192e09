package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.declaration.KernelParameter;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Narrows the arrays of a generic kernel to the classes that were bound to them. */
final class ElementTypes {
  private ElementTypes() {}

  /** Empty unless the value is an array class that the parameter's erased type admits. */
  static Optional<KernelParameter> narrowed(KernelParameter given, @Nullable Object value) {
    return value instanceof Class<?> type
            && type.isArray()
            && isSubtype(type.componentType(), given.type())
        ? Optional.of(
            new KernelParameter(
                given.index(), given.name(), Type.getType(type), given.role(), given.boundAt()))
        : Optional.empty();
  }

  private static boolean isSubtype(@Nullable Class<?> element, Type array) {
    return element != null
        && (Type.getType(element.arrayType()).equals(array)
            || isSubtype(element.getSuperclass(), array)
            || Stream.of(element.getInterfaces()).anyMatch(each -> isSubtype(each, array)));
  }
}
