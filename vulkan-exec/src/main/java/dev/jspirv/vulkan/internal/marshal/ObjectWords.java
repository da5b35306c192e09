package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.spirv.internal.abi.ObjectTable.Member;
import dev.jspirv.spirv.internal.abi.ObjectTable.ObjectClass;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The objects of one run as words, by a module's {@link ObjectTable}. Word 0 stands for null. */
final class ObjectWords implements HostBuffer {
  /** Where the arrays in fields go, and what the module did not allow for. */
  interface Surroundings {
    /** The start of an array's elements in their pool. */
    int place(String pool, Class<?> arrayType, Object array);

    void meetNull(String key);

    /** Whether this is the class that the module means by its name; if not, that is noted. */
    boolean admits(Class<?> type, boolean isListed);
  }

  /** A class of the table, with the field for each of its members. */
  private record Bound(ObjectClass layout, InstanceFields access, List<Field> fields) {}

  /** An array whose elements each have {@code words} of their own, from {@code start} on. */
  private static final class Copies {
    final @Nullable Object[] array;
    final int start;
    final int words;

    Copies(@Nullable Object[] array, int start, int words) {
      this.array = array;
      this.start = start;
      this.words = words;
    }
  }

  private final List<Copies> copies = new ArrayList<>();
  private final Map<String, ObjectClass> byName = new HashMap<>();
  private final Map<Integer, ObjectClass> byTag = new HashMap<>();
  private final Map<Class<?>, Optional<Bound>> bound = new HashMap<>();
  private final IdentityHashMap<Object, Integer> addresses = new IdentityHashMap<>();
  private final List<Object> objects = new ArrayList<>();
  private final Surroundings surroundings;
  private int[] starts = new int[16];
  private int[] words = new int[16];
  private int size = 1;
  private int filled;

  ObjectWords(ObjectTable table, Surroundings surroundings) {
    this.surroundings = surroundings;
    for (ObjectClass type : table.classes()) {
      byName.put(type.name(), type);
      byTag.put(type.tag(), type);
    }
  }

  /** The link to an object, whose words {@link #fill} will write. */
  int linkTo(@Nullable Object object) {
    if (object == null) return 0;
    Integer known = addresses.get(object);
    if (known != null) return known;
    Bound type = bind(classOf(object));
    if (type == null) return 0;
    int address = allocate(type.layout().words());
    if (objects.size() == starts.length) starts = Arrays.copyOf(starts, 2 * starts.length);
    starts[objects.size()] = address;
    objects.add(object);
    addresses.put(object, address);
    return address;
  }

  private int allocate(int count) {
    size = Math.addExact(size, count);
    if (size > words.length) {
      words = Arrays.copyOf(words, Math.max(size, words.length + words.length / 2));
    }
    return size - count;
  }

  /** Gives each element of an array of values so many words, and tells where the first's are. */
  int copyElements(@Nullable Object[] array, int wordsEach) {
    Class<?> declared = array.getClass().componentType();
    if (byName.containsKey(declared.getName())) {
      InstanceFields.of(declared).requireDistinctConstants();
    }
    int start = allocate(Math.multiplyExact(array.length, wordsEach));
    copies.add(new Copies(array, start, wordsEach));
    for (int i = 0; i < array.length; i++) {
      Object element = array[i];
      if (element != null) write(element, start + i * wordsEach);
    }
    return start;
  }

  /** The object behind a link that a kernel wrote. */
  @Nullable Object at(int link) {
    if (link == 0) return null;
    int ordinal = Arrays.binarySearch(starts, 0, objects.size(), link);
    if (ordinal < 0) {
      throw new IllegalStateException(
          "the kernel wrote the link " + link + ", which leads to no object");
    }
    return objects.get(ordinal);
  }

  /** Writes the words of the objects that have none yet; false if there were no such objects. */
  boolean fill() {
    int before = filled;
    for (; filled < objects.size(); filled++) write(objects.get(filled), starts[filled]);
    return filled > before;
  }

  private static Class<?> classOf(Object object) {
    return object instanceof Enum<?> constant ? constant.getDeclaringClass() : object.getClass();
  }

  private @Nullable Bound bind(Class<?> type) {
    Optional<Bound> known = bound.get(type);
    if (known == null) {
      ObjectClass layout = byName.get(type.getName());
      known =
          surroundings.admits(type, layout != null) && layout != null
              ? Optional.of(bind(type, layout))
              : Optional.empty();
      bound.put(type, known);
      known.ifPresent(this::requireCreatableValues);
    }
    return known.orElse(null);
  }

  private static Bound bind(Class<?> type, ObjectClass layout) {
    InstanceFields access = InstanceFields.of(type);
    List<Field> fields = new ArrayList<>();
    for (Member member : layout.members()) {
      fields.add(
          access.all().stream()
              .filter(
                  field ->
                      field.getName().equals(member.name())
                          && field.getDeclaringClass().getName().equals(member.owner())
                          && field.getType().descriptorString().equals(member.descriptor()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          member.key()
                              + " has changed since the kernel was compiled: compile it again")));
    }
    return new Bound(layout, access, fields);
  }

  /** Finds out now, while nothing has changed, whether what the kernel makes can come back. */
  private void requireCreatableValues(Bound type) {
    for (int i = 0; i < type.fields().size(); i++) {
      Member member = type.layout().members().get(i);
      Class<?> held = type.fields().get(i).getType();
      if (member.isWritten()
          && member.kind() == ObjectTable.Kind.EMBEDDED
          && byName.containsKey(held.getName())) {
        InstanceFields.of(held).requireCreatable();
      }
    }
  }

  private void write(Object object, int address) {
    Bound type = bind(classOf(object));
    if (type == null) return;
    words[address] = type.layout().tag();
    if (object instanceof Enum<?>) words[address + 1] = ordinalOf(object);
    for (int i = 0; i < type.fields().size(); i++) {
      Member member = type.layout().members().get(i);
      Field field = type.fields().get(i);
      Object value = type.access().get(object, field);
      int at = address + member.offset();
      long bits =
          switch (member.kind()) {
            case PRIMITIVE -> bitsOf(Objects.requireNonNull(value));
            case ENUM -> value == null ? 0 : ordinalOf(value) + 1;
            case LINK -> linkTo(value);
            case ROW -> rowOf(ObjectTable.elementsOf(member.key()), field.getType(), value);
            case EMBEDDED -> 0;
          };
      if (member.kind() != ObjectTable.Kind.EMBEDDED) {
        words[at] = (int) bits;
        if (member.words() == 2) words[at + 1] = (int) (bits >>> Integer.SIZE);
      } else if (value != null) {
        write(value, at);
      } else {
        surroundings.meetNull(member.key());
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is how a constant crosses to the device.
  private static int ordinalOf(Object constant) {
    return ((Enum<?>) constant).ordinal();
  }

  /** The start of an array's elements in the low half, and their number in the high half. */
  long rowOf(String pool, Class<?> arrayType, @Nullable Object array) {
    if (array != null) {
      return (long) Array.getLength(array) << Integer.SIZE
          | surroundings.place(pool, arrayType, array);
    }
    surroundings.meetNull(pool);
    return -1L << Integer.SIZE;
  }

  private static long bitsOf(Object box) {
    return switch (box) {
      case Float number -> Float.floatToRawIntBits(number);
      case Double number -> Double.doubleToRawLongBits(number);
      case Boolean flag -> flag ? 1 : 0;
      case Character letter -> letter;
      default -> ((Number) box).longValue();
    };
  }

  @Override
  public String name() {
    return "the objects";
  }

  @Override
  public long bytes() {
    return (long) size * Integer.BYTES;
  }

  @Override
  public void upload(DeviceMemory memory) {
    BufferElements.INTS.write(memory, 0, words, 0, size);
  }

  /**
   * Assigns only the fields that changed, so a value that the kernel left alone keeps its identity.
   */
  @Override
  public void download(DeviceMemory memory) {
    int[] now = new int[size];
    BufferElements.INTS.read(memory, 0, now, 0, size);
    copies.forEach(each -> replaceElements(each, now));
    for (int ordinal = 0; ordinal < objects.size(); ordinal++) {
      Object object = objects.get(ordinal);
      Bound type = Objects.requireNonNull(bind(classOf(object)));
      for (int i = 0; i < type.fields().size(); i++) {
        Member member = type.layout().members().get(i);
        int from = starts[ordinal] + member.offset();
        int to = from + member.words();
        if (!member.isWritten() || Arrays.equals(words, from, to, now, from, to)) continue;
        try {
          type.access()
              .set(object, type.fields().get(i), read(now, from, member, type.fields().get(i)));
        } catch (Mismatch mismatch) {
          throw mismatch.about(member.key());
        }
      }
    }
  }

  private void replaceElements(Copies each, int[] now) {
    Class<?> declared = each.array.getClass().componentType();
    for (int i = 0, at = each.start; i < each.array.length; i++, at += each.words) {
      if (Arrays.equals(words, at, at + each.words, now, at, at + each.words)) continue;
      try {
        each.array[i] = now[at] == 0 ? null : create(now, at, declared.getClassLoader());
      } catch (Mismatch mismatch) {
        throw mismatch.about(declared.getSimpleName() + "[" + i + "]");
      }
    }
  }

  private @Nullable Object read(int[] now, int at, Member member, Field field) {
    Class<?> type = field.getType();
    return switch (member.kind()) {
      case PRIMITIVE ->
          boxed(
              type,
              member.words() == 1
                  ? now[at]
                  : (long) now[at + 1] << Integer.SIZE | Integer.toUnsignedLong(now[at]));
      case ENUM -> now[at] == 0 ? null : type.getEnumConstants()[now[at] - 1];
      case LINK -> at(now[at]);
      case EMBEDDED ->
          now[at] == 0 ? null : create(now, at, field.getDeclaringClass().getClassLoader());
      case ROW ->
          throw new IllegalStateException("a kernel cannot replace the array in " + member.key());
    };
  }

  private Object create(int[] now, int address, @Nullable ClassLoader loader) {
    ObjectClass layout =
        Objects.requireNonNull(byTag.get(now[address]), "the kernel wrote a tag of no class");
    Class<?> made;
    try {
      made = Class.forName(layout.name(), false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "cannot find " + layout.name() + ", which the kernel made", e);
    }
    if (made.isEnum()) return made.getEnumConstants()[now[address + 1]];
    Bound type = Objects.requireNonNull(bind(made));
    @Nullable Object[] values = new Object[type.access().all().size()];
    for (int i = 0; i < type.fields().size(); i++) {
      Member member = layout.members().get(i);
      Field field = type.fields().get(i);
      values[type.access().all().indexOf(field)] =
          read(now, address + member.offset(), member, field);
    }
    return type.access().create(values);
  }

  private static Object boxed(Class<?> primitive, long bits) {
    return switch (primitive.descriptorString()) {
      case "Z" -> bits != 0;
      case "B" -> (byte) bits;
      case "C" -> (char) bits;
      case "S" -> (short) bits;
      case "I" -> (int) bits;
      case "F" -> Float.intBitsToFloat((int) bits);
      case "D" -> Double.longBitsToDouble(bits);
      default -> bits;
    };
  }
}
