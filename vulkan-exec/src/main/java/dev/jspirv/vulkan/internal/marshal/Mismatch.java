package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.reflect.DataType;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Java value or type that does not fit a module's type. It gathers its path as it unwinds. */
public final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String complaint;

  public Mismatch(String complaint) {
    this("", complaint);
  }

  private Mismatch(String path, String complaint) {
    super(path + " " + complaint, null, false, false);
    this.path = path;
    this.complaint = complaint;
  }

  static Mismatch of(@Nullable Object value, DataType wanted) {
    return new Mismatch("is " + wanted.describe() + ", but got " + describe(value));
  }

  /** A value in a few words, for a message. */
  public static String describe(@Nullable Object value) {
    if (value == null) return "null";
    String type = nameOf(value.getClass());
    boolean brief = value instanceof Number || value instanceof Boolean;
    return brief
        ? "the " + type + " " + value
        : ("AEIOUaeiou".indexOf((type + "?").charAt(0)) < 0 ? "a " : "an ") + type;
  }

  /** The JDK's buffers and segments are of hidden classes, whose names mean nothing to a user. */
  private static String nameOf(Class<?> type) {
    if (type.getName().startsWith("jdk.internal.foreign.")) return "MemorySegment";
    Class<?> shown = type;
    while (Buffer.class.isAssignableFrom(shown) && !Modifier.isPublic(shown.getModifiers())) {
      shown = Objects.requireNonNull(shown.getSuperclass());
    }
    return shown.getSimpleName();
  }

  Mismatch within(String step) {
    return new Mismatch(step + path, complaint);
  }

  /** The exception for the user, where {@code subject} names the whole value. */
  public IllegalArgumentException about(String subject) {
    return new IllegalArgumentException(subject + path + " " + complaint);
  }
}
