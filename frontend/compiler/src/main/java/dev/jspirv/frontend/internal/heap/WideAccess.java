package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Accesses to arrays of primitives that differ in size from what the array is declared with: 16
 * bytes at once, and single elements of a {@code @Shared} array that has several to an item.
 */
public final class WideAccess {
  /** The size of a wide access. */
  public static final int BITS = 128;

  static final Type.Vector WORDS = Type.vector(Type.I32, 4);

  /** An array of the IR, each of whose items holds some elements of a Java array. */
  public record Items(Pointer array, int elementsPerItem) {}

  private record View(ArrayStorage.Variable buffer, Type item) {}

  private final ModuleState module;
  private final FunctionState function;
  private final SharedForms uses = new SharedForms();
  private final Map<View, Pointer> views = new HashMap<>();

  WideAccess(Emitter emit) {
    module = emit.module();
    function = emit.function();
  }

  /** How this translation has used the {@code @Shared} arrays. */
  public SharedForms uses() {
    return uses;
  }

  /** How many elements a wide access moves. */
  public static int elementsPerVector(Type.Scalar element) {
    return BITS / element.bits();
  }

  /** The memory of an array, for an instruction that reads or writes many elements as bytes. */
  public Items memoryOf(ArrayStorage.Variable variable) {
    if (variable.space() == ArrayStorage.Space.SHARED) uses.noteWide(variable.name());
    StoredType numbers = unwrapped(variable.element());
    if (variable.space() == ArrayStorage.Space.BUFFER && !numbers.equals(variable.element())) {
      return new Items(viewOf(variable, numbers.type()), 1);
    }
    return new Items(variable.pointer(), elementsPerItem(variable));
  }

  /** The 16 bytes at an index, as four ints or floats. */
  public Value load(ArrayStorage.Variable variable, Value index, Type.Vector type) {
    Pointer vectors = vectorsOf(variable, type);
    if (vectors != null) return vectors.at(index).load().bitcast(type);
    List<Value> items = new ArrayList<>();
    for (Pointer item : itemsAt(variable, index)) items.add(item.load());
    return pack(items).bitcast(type);
  }

  /** Writes four ints or floats to the 16 bytes at an index. */
  public void store(ArrayStorage.Variable variable, Value index, Value vector) {
    Pointer vectors = vectorsOf(variable, (Type.Vector) vector.type());
    if (vectors != null) {
      Pointer item = vectors.at(index);
      boolean truths = numbersIn(variable) == Type.BOOL;
      item.store(truths ? vector.ne(0).convert(WORDS) : vector.bitcast(item.type()));
      return;
    }
    List<Pointer> items = itemsAt(variable, index);
    for (int i = 0; i < items.size(); i++) {
      items.get(i).store(unpack(vector, (Type.Scalar) items.get(i).type(), i));
    }
  }

  /** Four ints from the elements that fill them, the first in the lowest bits. */
  public Value pack(List<Value> elements) {
    int bits = BITS / elements.size();
    List<Value> words = new ArrayList<>();
    for (int i = 0; i < elements.size(); i++) {
      Value element = elements.get(i);
      int offset = i * bits % Integer.SIZE;
      if (bits == Long.SIZE) {
        words.add(element.bitcast(Type.vector(Type.I32, 2)));
      } else if (offset == 0) {
        words.add(asInt(element));
      } else {
        words.add(insert(words.removeLast(), asInt(element), int32(offset), bits));
      }
    }
    return function.code().vector(words.toArray(Value[]::new));
  }

  /** One element of those that fill four ints or floats. */
  public Value unpack(Value vector, Type.Scalar element, int position) {
    if (element.bits() == Long.SIZE) {
      return vector.swizzle(2 * position, 2 * position + 1).bitcast(element);
    }
    if (element.bits() == Integer.SIZE) return vector.at(position).convert(element);
    return narrowAt(vector, element.bits(), position).convert(element);
  }

  /** The same for 8 or 16 bits, as an int with their sign. */
  public Value narrowAt(Value words, int bits, int position) {
    Value word = words.at(position * bits / Integer.SIZE);
    return extract(word, int32(position * bits % Integer.SIZE), bits);
  }

  /** The nearest index of a vector that an array of fixed length has. */
  public static int clamped(ArrayStorage.Variable variable, int index) {
    if (!(variable.pointer().type() instanceof Type.Array fixed)) return index;
    long vectors = (long) fixed.length() * bitsOf(fixed.element()) / BITS;
    return Math.clamp(index, 0, (int) Math.max(0, vectors - 1));
  }

  /** Whether an array's elements are narrower than any pointer into it. */
  static boolean isPacked(ArrayStorage.Variable variable) {
    return elementsPerItem(variable) > 1 && numbersIn(variable).bits() < Integer.SIZE;
  }

  /** The element of an array that is not packed, or else the word that holds it. */
  static Pointer smallestAt(ArrayStorage.Variable variable, Value position) {
    int perItem = elementsPerItem(variable);
    Pointer item = variable.pointer().at(quotient(position, perItem));
    if (!(itemOf(variable) instanceof Type.Vector vector)) return item;
    return item.at(quotient(position, perItem / vector.count()).and(vector.count() - 1));
  }

  /**
   * An element of a packed array, as an int. Other invocations may be writing its neighbours,
   * unless the array is one of vectors, which has no stores of single elements.
   */
  Value loadPacked(ArrayStorage.Variable variable, Value position) {
    Type.Scalar element = numbersIn(variable);
    Value offset = bitOffset(position, element.bits());
    Pointer word = smallestAt(variable, position);
    Value whole = itemOf(variable) == Type.I32 ? word.atomicLoad() : word.load();
    Value signed = extract(whole, offset, element.bits());
    return element.isSigned() ? signed : signed.and(Character.MAX_VALUE);
  }

  /** Changes an element's bits alone. The runtime knows these steps, as docs/abi.md gives them. */
  void storePacked(ArrayStorage.Variable variable, Value position, Value value) {
    int bits = numbersIn(variable).bits();
    Value offset = bitOffset(position, bits);
    Pointer word = smallestAt(variable, position);
    word.atomic(Atomic.AND, insert(int32(-1), int32(0), offset, bits));
    word.atomic(Atomic.OR, insert(int32(0), value, offset, bits));
  }

  void noteSingleStore(ArrayStorage.Variable variable) {
    if (variable.space() == ArrayStorage.Space.SHARED) uses.noteSingleStore(variable.name());
  }

  static int elementsPerItem(ArrayStorage.Variable variable) {
    return variable.space() == ArrayStorage.Space.SHARED
            && unwrapped(variable.element()) instanceof StoredType.Primitive element
        ? elementsPerItem(itemOf(variable), element.type())
        : 1;
  }

  /** The field of a record that only wraps a byte, a short or a char; any other type as it is. */
  public static StoredType unwrapped(StoredType element) {
    return element instanceof StoredType.Fields record
            && record.fields().size() == 1
            && record.fields().getFirst() instanceof StoredType.Primitive field
            && field.type().bits() < Integer.SIZE
        ? field
        : element;
  }

  private static Type.Scalar numbersIn(ArrayStorage.Variable variable) {
    return (Type.Scalar) unwrapped(variable.element()).type();
  }

  /** How many elements a scalar or a vector holds. */
  public static int elementsPerItem(Type item, Type.Scalar element) {
    return bitsOf(item) / element.bits();
  }

  private @Nullable Pointer vectorsOf(ArrayStorage.Variable variable, Type.Vector type) {
    if (variable.space() == ArrayStorage.Space.BUFFER) return viewOf(variable, type);
    if (numbersIn(variable) != Type.BOOL) uses.noteWide(variable.name());
    return itemOf(variable) instanceof Type.Vector ? variable.pointer() : null;
  }

  private Pointer viewOf(ArrayStorage.Variable buffer, Type item) {
    return views.computeIfAbsent(
        new View(buffer, item),
        unused -> module.ir().view(buffer.name(), buffer.pointer(), Type.runtimeArray(item)));
  }

  private static List<Pointer> itemsAt(ArrayStorage.Variable variable, Value index) {
    int count = BITS / bitsOf(itemOf(variable));
    Value first = index.mul(count);
    return IntStream.range(0, count).mapToObj(i -> variable.pointer().at(first.add(i))).toList();
  }

  private static Type itemOf(ArrayStorage.Variable variable) {
    return variable.pointer().type() instanceof Type.Array fixed
        ? fixed.element()
        : ((Type.RuntimeArray) variable.pointer().type()).element();
  }

  private static int bitsOf(Type type) {
    return type instanceof Type.Vector vector
        ? vector.count() * vector.component().bits()
        : ((Type.Scalar) type).bits();
  }

  private static Value asInt(Value element) {
    return element.type() == Type.F32 ? element.bitcast(Type.I32) : element.convert(Type.I32);
  }

  private static Value quotient(Value position, int powerOfTwo) {
    return powerOfTwo == 1 ? position : position.shr(Integer.numberOfTrailingZeros(powerOfTwo));
  }

  private static Value bitOffset(Value position, int bits) {
    return position.and(Integer.SIZE / bits - 1).mul(bits);
  }

  private Value extract(Value word, Value offset, int bits) {
    return word.apply(Operation.BIT_EXTRACT, offset, int32(bits));
  }

  private Value insert(Value word, Value part, Value offset, int bits) {
    return word.apply(Operation.BIT_INSERT, part, offset, int32(bits));
  }

  private Value int32(int number) {
    return function.code().i32(number);
  }
}
