package dev.jspirv.vulkan.internal.marshal;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells from a record's class file (JVMS chapter 4) whether an accessor only returns its field.
 * Reflection cannot tell a declared accessor from the implicit one.
 */
final class PlainAccessors {
  private static final int ALOAD_0 = 0x2a;
  private static final int GETFIELD = 0xb4;
  private static final int IRETURN = 0xac;
  private static final int ARETURN = 0xb0;

  private final DataInputStream in;

  /** For each constant: a Utf8 as its string, and a reference or a name and type as its word. */
  private final Map<Integer, Object> pool = new HashMap<>();

  private PlainAccessors(InputStream classFile) {
    in = new DataInputStream(classFile);
  }

  /** False also if the class file cannot be read. */
  static boolean isPlain(Method accessor) {
    Class<?> owner = accessor.getDeclaringClass();
    try (InputStream file =
        owner.getResourceAsStream("/" + owner.getName().replace('.', '/') + ".class")) {
      return file != null && new PlainAccessors(file).find(accessor);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private boolean find(Method accessor) throws IOException {
    in.skipNBytes(8); // magic and version
    readConstantPool();
    in.skipNBytes(6); // flags, this class and its superclass
    in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
    String descriptor = MethodType.methodType(accessor.getReturnType()).toMethodDescriptorString();
    // The fields and then the methods, which have one form.
    for (int table = 0; table < 2; table++) {
      for (int members = in.readUnsignedShort(); members > 0; members--) {
        in.skipNBytes(2); // flags
        boolean named = accessor.getName().equals(nextConstant());
        boolean wanted = descriptor.equals(nextConstant()) && named;
        for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
          boolean code = "Code".equals(nextConstant());
          int length = in.readInt();
          if (wanted && code) return returnsField(accessor.getName());
          in.skipNBytes(length);
        }
      }
    }
    return false;
  }

  private boolean returnsField(String name) throws IOException {
    in.skipNBytes(8); // the sizes of the stack, the locals and the code
    if (in.readUnsignedByte() != ALOAD_0 || in.readUnsignedByte() != GETFIELD) return false;
    boolean ownField =
        nextConstant() instanceof Integer reference
            && pool.get(reference & 0xffff) instanceof Integer nameAndType
            && name.equals(pool.get(nameAndType >>> 16));
    int last = in.readUnsignedByte();
    return ownField && last >= IRETURN && last <= ARETURN;
  }

  private @Nullable Object nextConstant() throws IOException {
    return pool.get(in.readUnsignedShort());
  }

  /** The tags and sizes are those of JVMS 4.4. */
  private void readConstantPool() throws IOException {
    int count = in.readUnsignedShort();
    for (int index = 1; index < count; index++) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> pool.put(index, in.readUTF());
        case 3, 4, 9, 10, 11, 12, 17, 18 -> pool.put(index, in.readInt());
        case 5, 6 -> {
          in.skipNBytes(8);
          index++;
        }
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> throw new IOException("unknown constant tag " + tag);
      }
    }
  }
}
