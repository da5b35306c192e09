package dev.jspirv.frontend.internal.classes;

import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * The JDK's buffers, segments and value layouts. JDK 21 has the last two only as a preview, so they
 * are known by name.
 */
public final class JdkMemory {
  public static final String BYTE_BUFFER = "java/nio/ByteBuffer";
  public static final String SEGMENT = "java/lang/foreign/MemorySegment";
  public static final String VALUE_LAYOUT = "java/lang/foreign/ValueLayout";

  /** The class that stands for a constant layout. */
  public static final String KNOWN_LAYOUT = ClassRepository.SUPPORT + "KnownLayout";

  /** A layout's form is its alignment, with this bit if it is big-endian. */
  public static final int BIG_ENDIAN_LAYOUT = 1 << 30;

  private static final Map<String, String> TYPED_BUFFERS =
      Map.of(
          "java/nio/ShortBuffer", "[S",
          "java/nio/CharBuffer", "[C",
          "java/nio/IntBuffer", "[I",
          "java/nio/LongBuffer", "[J",
          "java/nio/FloatBuffer", "[F",
          "java/nio/DoubleBuffer", "[D");

  private static final ClassValue<Optional<String>> PUBLIC_CLASSES =
      new ClassValue<>() {
        @Override
        protected Optional<String> computeValue(Class<?> type) {
          return Stream.<Class<?>>iterate(type, next -> next != null, Class::getSuperclass)
              .flatMap(next -> Stream.concat(Stream.of(next), Stream.of(next.getInterfaces())))
              .map(Type::getInternalName)
              .filter(JdkMemory::has)
              .findFirst();
        }
      };

  private JdkMemory() {}

  /** The array that has the same elements as a buffer; null for any other class, and for bytes. */
  public static @Nullable Type arrayOf(String className) {
    String descriptor = TYPED_BUFFERS.get(className);
    return descriptor == null ? null : Type.getType(descriptor);
  }

  /** Whether a class is that of a primitive's layout, such as {@code ValueLayout.OfInt}. */
  public static boolean isLayout(String className) {
    return className.startsWith(VALUE_LAYOUT + "$Of");
  }

  public static boolean has(String className) {
    return className.equals(BYTE_BUFFER)
        || className.equals(SEGMENT)
        || TYPED_BUFFERS.containsKey(className)
        || isLayout(className);
  }

  /** The public class of a buffer, a segment or a layout; null for any other object. */
  public static @Nullable String classOf(Object live) {
    return live instanceof Buffer || live.getClass().getName().startsWith("jdk.internal.foreign.")
        ? PUBLIC_CLASSES.get(live.getClass()).orElse(null)
        : null;
  }

  /** A layout's alignment and byte order, in one int. */
  public static int formOf(Object layout) {
    try {
      Class<?> type = Class.forName(VALUE_LAYOUT.replace('/', '.'));
      Method alignment = type.getMethod("byteAlignment");
      boolean isBigEndian = ByteOrder.BIG_ENDIAN.equals(type.getMethod("order").invoke(layout));
      return (int) Math.min((Long) alignment.invoke(layout), BIG_ENDIAN_LAYOUT / 2)
          | (isBigEndian ? BIG_ENDIAN_LAYOUT : 0);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot read the layout " + layout, e);
    }
  }
}
