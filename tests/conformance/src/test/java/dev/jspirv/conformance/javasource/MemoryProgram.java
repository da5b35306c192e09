package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.vulkan.ImageShape;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * A generated kernel that moves numbers between a buffer, a large array, shared arrays of one and
 * two dimensions, a segment and an array of volumes, by single elements, by 16 bytes, through
 * pointers and by atomics, and prints some. Between two barriers the invocations write one array,
 * each its own elements, and read only the others: so it has no race.
 */
record MemoryProgram(Class<?> element, int perVector, String source, long seed) {
  static final int LANES = 8;
  private static final int VECTOR_BYTES = 16;

  /** Two volumes of this size hold as many texels as the longest array has elements. */
  static final ImageShape VOLUME = ImageShape.volume(4, 2, 8);

  private static final List<String> ARRAYS =
      List.of("buffer", "large", "tile", "grid", "raw", "volumes");

  /** Java 21 has segments only as a preview, so there a {@code ByteBuffer} stands in. */
  private static final boolean HAS_SEGMENTS = Runtime.version().feature() >= 22;

  static MemoryProgram generate(Choices choices, String name) {
    Class<?> element =
        choices.among(List.of(byte.class, short.class, char.class, int.class, long.class));
    int perVector =
        element == byte.class ? 16 : element == int.class ? 4 : element == long.class ? 2 : 8;
    Writer writer = new Writer(choices, element, perVector, choices.oneIn(2), choices.oneIn(2));
    String box = MethodType.methodType(element).wrap().returnType().getSimpleName();
    String source =
        """
        import dev.jspirv.kernel.*;
        public class %s {
          @Kernel(x = %d)
          public static void run(Invocation at, %s[] buffer, LargeArray<%s> large, @Shared(%d) %3$s[] tile,
              @Shared(%2$d) DevicePointer<%4$s>[] links, @Descriptors(2) IntImage3D[] volumes,
              @Shared(value = %2$d, columns = %8$d) %3$s[][] grid, %9$s raw) {
            int i = at.localId().x();
            for (int k = 0; k < grid[i].length; k++) grid[i][k] = buffer[k * grid.length + i];
            links[i] = (buffer[i] & 3) == 0 ? null : large.pointerTo(buffer[i + 1] & %d);
            %s
          }
        }
        """
            .formatted(
                name,
                LANES,
                element,
                box,
                LANES * perVector,
                LANES * perVector - 1,
                writer.body(),
                perVector,
                HAS_SEGMENTS ? "java.lang.foreign.MemorySegment" : "java.nio.ByteBuffer");
    return new MemoryProgram(element, perVector, source, choices.bits());
  }

  /** A view of the last of the {@link #arguments}, as the kernel takes it. */
  static Object raw(Object bytes) throws ReflectiveOperationException {
    ByteBuffer view = ByteBuffer.wrap((byte[]) bytes);
    return HAS_SEGMENTS
        ? Class.forName("java.lang.foreign.MemorySegment")
            .getMethod("ofBuffer", java.nio.Buffer.class)
            .invoke(null, view)
        : view;
  }

  /** The buffer, the large array and the raw bytes, as they are before a run. */
  Object[] arguments() {
    Random random = new Random(seed);
    Object[] arrays = new Object[3];
    byte[] raw = new byte[LANES * VECTOR_BYTES + 1];
    random.nextBytes(raw);
    arrays[2] = raw;
    for (int a = 0; a < 2; a++) {
      arrays[a] = java.lang.reflect.Array.newInstance(element, LANES * perVector);
      for (int i = 0; i < LANES * perVector; i++) {
        long bits = random.nextLong();
        switch (arrays[a]) {
          case byte[] bytes -> bytes[i] = (byte) bits;
          case short[] shorts -> shorts[i] = (short) bits;
          case char[] chars -> chars[i] = (char) bits;
          case int[] ints -> ints[i] = (int) bits;
          default -> ((long[]) arrays[a])[i] = bits;
        }
      }
    }
    return arrays;
  }

  /** The two flags decide which form the compiler gives the shared array. */
  private record Writer(
      Choices choices, Class<?> element, int perVector, boolean isWide, boolean storesSingly) {
    String body() {
      List<String> phases = new ArrayList<>(List.of("at.barrier();", phase("tile")));
      phases.addAll(choices.several(2, 6, () -> phase(choices.among(ARRAYS))));
      phases.add(
          "for (int k = 0; k < %d; k++) buffer[k * %d + i] += tile[i * %1$d + k];"
              .formatted(perVector, LANES));
      phases.add(
          "at.barrier(); for (%s cell : grid[%d - i]) buffer[i] ^= cell;"
              .formatted(element, LANES - 1));
      return String.join("\n    ", phases);
    }

    private String phase(String target) {
      List<String> others = ARRAYS.stream().filter(array -> !array.equals(target)).toList();
      String print =
          choices.oneIn(2)
              ? ""
              : "if (i == %d) { int k = 1; %s }".formatted(choices.below(LANES), print(others));
      return print + " " + write(target, others) + " at.barrier();";
    }

    private String write(String target, List<String> others) {
      boolean mustBeWide = target.equals("tile") && !storesSingly;
      if (isWide
          && List.of("buffer", "tile").contains(target)
          && (mustBeWide || choices.oneIn(2))) {
        String from = target.equals("tile") ? "buffer" : "tile";
        return "Int4.store(%s, i, Int4.load(%s, (i + %d) %% %d).plus(Int4.all(%d)));"
            .formatted(target, from, choices.below(LANES), LANES, (int) choices.bits());
      }
      String own = choices.among(List.of("k * " + LANES + " + i", "i * " + perVector + " + k"));
      String value =
          "(%s) (%s %s %s)"
              .formatted(
                  element, read(others), choices.among(List.of("+", "^", "*")), read(others));
      String each = "for (int k = 0; k < %d; k++) ".formatted(perVector);
      if (target.equals("grid")) return each + cell(own) + " = " + value + ";";
      if (target.equals("raw")) return each + raw(own, value) + ";";
      String texel = "(%1$s) >> 1 & 3, (%1$s) >> 3 & 1, (%1$s) >> 4";
      String store =
          target.equals("volumes")
              ? choices.among(
                  List.of(
                      "volumes[(%1$s) & 1].store(" + texel + ", Int4.all((int) %2$s));",
                      "Atomics.texel(volumes[(%1$s) & 1], " + texel + ").add((int) %2$s);"))
              : target.equals("large")
                  ? choices.among(
                      List.of(
                          "large.set(%s, %s);",
                          "large.pointerTo(%s).set(%s);", "large.slice(%s, 1).set(0, %s);"))
                  : target + "[%s] = %s;";
      return each + store.formatted(own, value);
    }

    private String cell(String index) {
      return "grid[(%1$s) / %2$d][(%1$s) %% %2$d]".formatted(index, perVector);
    }

    /** A read of an element of the raw bytes, aligned or not; with a value, a write. */
    private String raw(String index, String value) {
      String offset = "(%s) * %d + %d".formatted(index, VECTOR_BYTES / perVector, choices.below(2));
      String operands = value.isEmpty() ? offset : offset + ", " + value;
      String name = element.getName();
      if (!HAS_SEGMENTS) {
        String type =
            element == byte.class ? "" : Character.toUpperCase(name.charAt(0)) + name.substring(1);
        return "raw.%s%s(%s)".formatted(value.isEmpty() ? "get" : "put", type, operands);
      }
      return "raw.%s(java.lang.foreign.ValueLayout.JAVA_%s%s, %s)"
          .formatted(
              value.isEmpty() ? "get" : "set",
              name.toUpperCase(Locale.ROOT),
              element == byte.class ? "" : "_UNALIGNED",
              operands);
    }

    private String read(List<String> arrays) {
      int last = LANES * perVector - 1;
      String index =
          choices.oneIn(4)
              ? "" + choices.below(last + 1)
              : "(i * %d + k * %d) & %d".formatted(choices.below(40), choices.below(9), last);
      String array = choices.among(arrays);
      if (array.equals("grid")) return cell(index);
      if (array.equals("raw")) return raw(index, "");
      if (array.equals("volumes")) {
        return "volumes[(%1$s) & 1].load((%1$s) >> 1 & 3, (%1$s) >> 3 & 1, (%1$s) >> 4).x()"
            .formatted(index);
      }
      if (array.equals("large")) {
        String link = "links[(i + k) %% %d]".formatted(LANES);
        return choices.oneIn(2)
            ? "large.get(" + index + ")"
            : "(%s == null ? large.get(0) : %1$s.get())".formatted(link);
      }
      if (!isWide || !choices.oneIn(3)) return array + "[" + index + "]";
      return "Int4.load(%s, (i + k) %% %d).%s"
          .formatted(
              array,
              LANES,
              choices.among(List.of("byteAt(k)", "shortAt(k & 7)", "longAt(k & 1)", "z()")));
    }

    private String print(List<String> arrays) {
      String number =
          "("
              + choices.among(List.of("byte", "short", "int", "long", "float", "double"))
              + ") (short) +"
              + read(arrays);
      return choices.among(
          List.of(
              "System.out.println(%s);".formatted(number),
              "System.out.print(\"<\" + %s + (%s > 0 ? \"+\" + i : \"-\") + (%2$s < 0));"
                  .formatted(number, read(arrays)),
              "System.out.printf(\"%%8s %%x%%n\", %s, (long) %s);"
                  .formatted(number, read(arrays))));
    }
  }
}
