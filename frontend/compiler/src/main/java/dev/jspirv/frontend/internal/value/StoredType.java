package dev.jspirv.frontend.internal.value;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.function.Supplier;

/** How the values of a Java type lie in memory. */
public sealed interface StoredType {
  Type type();

  record Primitive(org.objectweb.asm.Type javaType, Type.Scalar type) implements StoredType {}

  /** A struct, or a vector for the vocabulary's own. */
  record Fields(InstanceLayout layout, List<StoredType> fields, Type type) implements StoredType {}

  /** An array whose elements lie in its record. */
  record Inline(org.objectweb.asm.Type javaType, StoredType element, Type.Array type)
      implements StoredType {}

  /**
   * A pointer as its address, or a large array as its address and its length.
   *
   * @param element the generic signature of what lies there
   */
  record Address(InstanceLayout layout, String element, Type type) implements StoredType {}

  /** A reference to other data of the host's, as an element of a buffer. */
  non-sealed interface Reference extends StoredType {
    Val load(Pointer element, Scalar position);

    /** The element that refers to a value; it refuses one that cannot be referred to. */
    Value encode(Val value);

    /** Stores into what an element refers to, if that is the element's own; false if it is not. */
    default boolean storeBehind(Supplier<Pointer> element, Val value) {
      return false;
    }
  }

  /**
   * An enum's ordinal, with -1 for null.
   *
   * @param bias what is added to that: 1 in the kernel's own memory, so that a new array holds
   *     nulls
   */
  record Ordinal(ClassInfo enumClass, int bias) implements StoredType {
    @Override
    public Type type() {
      return Type.I32;
    }
  }
}
