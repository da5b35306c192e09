package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.constants.Folding;
import dev.jspirv.frontend.internal.emit.CallProofs;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.frontend.internal.value.SymbolicRanges.Source;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of one call of a loop, and what they prove. */
public final class LoopCall {
  private final CompiledLoop loop;
  private final int[] extents;
  private final DeviceArrays buffers;
  private final @Nullable Object[] values;
  private final int[] words;
  private final Range[] rowLengths;
  private final int[] strides;
  private final Map<Integer, Range> elements = new HashMap<>();

  private final SymbolicRanges.Inputs inputs =
      new SymbolicRanges.Inputs() {
        @Override
        public Range rangeOf(Source source, int which) {
          return switch (source) {
            case INDEX -> new Range(0, Math.max(0, extents[which] - 1));
            case WORD -> new Range(words[which], words[which]);
            case LENGTH -> new Range(lengthOf(which), lengthOf(which));
            case ROW_LENGTH -> rowLengths[which];
            case ELEMENT -> elements.getOrDefault(which, Range.INT);
          };
        }

        @Override
        public int strideOf(int table) {
          return strides[table];
        }
      };

  LoopCall(CompiledLoop loop, int[] extents, DeviceArrays buffers) {
    this.loop = loop;
    this.extents = extents;
    this.buffers = buffers;
    values = new Object[loop.steps.size()];
    words = new int[loop.words];
    System.arraycopy(extents, 0, words, 0, extents.length);
    rowLengths = new Range[loop.tables().size()];
    strides = new int[rowLengths.length];
    Arrays.fill(rowLengths, Range.INT);
    Arrays.fill(strides, -1);
  }

  /** False at the first value that the code was not compiled for. */
  boolean read(Object body) {
    for (int i = 0; i < values.length; i++) {
      CaptureStep step = loop.steps.get(i);
      if (!step.reader().isAlive()) return false;
      Object value =
          step.reader().read(step.holder() == CaptureStep.BODY ? body : valueOf(step.holder()));
      values[i] = value;
      if (!take(i, step.expected(), value)) return false;
    }
    return true;
  }

  @SuppressWarnings("EnumOrdinal") // The ordinal is how a constant crosses to the device.
  private boolean take(int step, CaptureStep.Expected expected, @Nullable Object value) {
    return switch (expected) {
      case CaptureStep.Primitive(int word, int count) -> {
        long bits = bitsOf(Objects.requireNonNull(value));
        words[word] = (int) bits;
        if (count == 2) words[word + 1] = (int) (bits >>> Integer.SIZE);
        yield true;
      }
      case CaptureStep.Constant(WeakReference<Class<?>> type, int word) -> {
        if (!(value instanceof Enum<?> constant)) yield value == null;
        words[word] = constant.ordinal() + 1;
        yield type.refersTo(constant.getDeclaringClass());
      }
      case CaptureStep.Null() -> value == null;
      case CaptureStep.Linked linked -> true;
      case CaptureStep.Memory(String className, int first) ->
          value != null && className.equals(JdkMemory.classOf(value)) && firstWith(step) == first;
      case CaptureStep.Copied(WeakReference<Class<?>> type) ->
          value != null && type.refersTo(value.getClass());
      case CaptureStep.Distinct(WeakReference<Class<?>> type, boolean isBuffer, int first) -> {
        Class<?> found =
            value == null ? null : isBuffer ? buffers.arrayTypeOf(value) : value.getClass();
        yield found != null && type.refersTo(found) && firstWith(step) == first;
      }
    };
  }

  private int firstWith(int step) {
    int first = 0;
    while (values[first] != values[step]
        || loop.steps.get(first).expected().getClass()
            != loop.steps.get(step).expected().getClass()) {
      first++;
    }
    return first;
  }

  private static long bitsOf(Object box) {
    return switch (box) {
      case Float number -> Float.floatToRawIntBits(number);
      case Double number -> Double.doubleToRawLongBits(number);
      default -> Folding.numberOf(box).longValue();
    };
  }

  /** The array or the buffer that a step gave. */
  public Object valueOf(int step) {
    return Objects.requireNonNull(values[step]);
  }

  private int lengthOf(int step) {
    Object array = valueOf(step);
    if (array instanceof Buffer buffer) return buffer.limit();
    return array.getClass().isArray() ? Array.getLength(array) : buffers.lengthOf(array);
  }

  /** The names of the captures that are null. */
  public List<String> nulls() {
    return IntStream.range(0, values.length)
        .filter(i -> values[i] == null)
        .mapToObj(i -> loop.steps.get(i).name())
        .distinct()
        .toList();
  }

  /** Gives each object that lies on the device its link. */
  public void link(ToIntFunction<@Nullable Object> linkTo) {
    for (int i = 0; i < values.length; i++) {
      if (loop.steps.get(i).expected() instanceof CaptureStep.Linked(int word)) {
        words[word] = linkTo.applyAsInt(values[i]);
      }
    }
  }

  /** Tells where one of the loop's {@linkplain CompiledLoop#memories memories} lies. */
  public void setMemory(CompiledLoop.Memory memory, long address, long lengthAndForm) {
    words[memory.word()] = (int) address;
    words[memory.word() + 1] = (int) (address >>> Integer.SIZE);
    words[memory.word() + 2] = (int) lengthAndForm;
    words[memory.word() + 3] = (int) (lengthAndForm >>> Integer.SIZE);
  }

  /** Tells of the rows in one of the loop's {@linkplain CompiledLoop#tables tables}. */
  public void setRows(int table, int shortest, int longest, boolean isRectangular) {
    rowLengths[table] = new Range(shortest, longest);
    strides[table] = isRectangular ? shortest : -1;
    words[loop.tables().get(table).word()] = Math.max(0, shortest);
  }

  /** Tells the least and the greatest int in a step's array, which the loop must not write. */
  public void setElements(int step, int least, int greatest) {
    elements.put(step, new Range(least, greatest));
  }

  /** The loop's size, then its scalars and links. */
  public int[] words() {
    return words;
  }

  /** The claims that hold in this call, by their place among the specialization constants. */
  public BitSet proofs() {
    @Nullable Range[] ranges = loop.ranges.evaluate(inputs);
    BitSet proved = new BitSet();
    for (int i = 0; i < loop.claims.size(); i++) {
      proved.set(
          i,
          switch (loop.claims.get(i)) {
            case CallProofs.Rectangular(int table) -> strides[table] >= 0;
            case CallProofs.InBounds claim -> {
              Range index = ranges[claim.index()];
              Range length = ranges[claim.length()];
              yield index == null
                  || length == null
                  || (index.isNatural() && index.high() < length.low());
            }
          });
    }
    return proved;
  }

  /** Whether the iterations are sure to assign every element of a buffer between them. */
  public boolean overwrites(String buffer, int length) {
    int width = extents[0];
    int height = extents.length > 1 ? extents[1] : 1;
    int depth = extents.length > 2 ? extents[2] : 1;
    if ((double) width * height * depth != length) return false;
    for (CallProofs.SureStore store : loop.sureStores) {
      if (!store.buffer().equals(buffer)) continue;
      SymbolicRanges.Affine at = loop.ranges.affine(store.position(), inputs).orElse(null);
      if (at != null
          && at.constant() == 0
          && numbersAll(new int[][] {{at.x(), width}, {at.y(), height}, {at.z(), depth}})) {
        return true;
      }
    }
    return false;
  }

  /** Whether axes, each a step and an extent, count through 0, 1, 2... in some order. */
  private static boolean numbersAll(int[][] axes) {
    Arrays.sort(axes, Comparator.comparingInt(axis -> axis[0]));
    int expected = 1;
    for (int[] axis : axes) {
      if (axis[1] > 1 && axis[0] != expected) return false;
      expected *= axis[1];
    }
    return true;
  }
}
