package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.declaration.KernelParameter;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Narrows the arrays of a generic kernel to the records that they are said to hold. */
final class ElementTypes {
  private ElementTypes() {}

  /** Whether the parameter is an array whose erased type admits the record. */
  static boolean admits(KernelParameter given, Class<? extends Record> element) {
    return isSubtype(element, given.type());
  }

  static KernelParameter narrowed(KernelParameter given, Class<? extends Record> element) {
    return new KernelParameter(
        given.index(),
        given.name(),
        Type.getType(element.arrayType()),
        given.role(),
        given.boundAt());
  }

  private static boolean isSubtype(@Nullable Class<?> element, Type array) {
    return element != null
        && (Type.getType(element.arrayType()).equals(array)
            || isSubtype(element.getSuperclass(), array)
            || Stream.of(element.getInterfaces()).anyMatch(each -> isSubtype(each, array)));
  }
}
