package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.IdMap;
import dev.jspirv.spirv.internal.Imports;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Placement;
import dev.jspirv.spirv.internal.Words;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A module under construction: hands out ids, interns, and files each instruction. */
@SuppressWarnings("EnumOrdinal") // Sections are declared in the order that they are written.
final class Draft implements Destination {
  private static final int STORAGE_CLASS_FUNCTION = 7;
  private static final int DECORATION_ARRAY_STRIDE = 6;
  private static final int SECTION_COUNT = Section.FUNCTIONS.ordinal();

  private final @Nullable WordBuffer[] sections = new WordBuffer[SECTION_COUNT];
  private final @Nullable Interner[] interners = new Interner[SECTION_COUNT];
  private final Bodies bodies = new Bodies();

  /** The {@link NumberType} of each scalar type. */
  private final IdMap numberTypes = new IdMap(0);

  private final Imports imports = new Imports();

  /** By id: whether it is from {@link #reserve}, and is not defined yet. */
  private boolean[] awaited = new boolean[64];

  private final BitSet referenced = new BitSet();

  /** By id, for integer types and values not of 32 bits: the width, negated if signed. */
  private byte[] widths = {};

  /** The ArrayStride of each pointer type that has one. */
  private final IdMap pointerStrides = new IdMap(0);

  private final BitSet pointers = new BitSet();
  private final BitSet arrays = new BitSet();
  private final BitSet sharedArrays = new BitSet();
  private final BitSet laidOutArrays = new BitSet();
  private final Version version;
  private int generator;
  private int bound = 1;
  private int chosenResult;
  private boolean usesAhead;

  Draft(Version version) {
    this.version = version;
  }

  static IllegalStateException noResult(GrammarEntry entry, int chosen) {
    return new IllegalStateException(entry.name + " has no result to define %" + chosen);
  }

  static IllegalStateException sharedArray(int array) {
    return new IllegalStateException(
        "array type %"
            + array
            + " was asked for more than once, and a stride would change every use; make an"
            + " array that needs a stride with distinct()");
  }

  @Override
  public Id reserve() {
    if (bound >= awaited.length) awaited = Arrays.copyOf(awaited, 2 * bound);
    awaited[bound] = true;
    return new Id(bound++);
  }

  @Override
  public void requireUndefined(int id) {
    if (!isUndefined(id)) {
      throw new IllegalArgumentException("%" + id + " is already defined, or is not from newId()");
    }
  }

  @Override
  public void chooseResult(int id) {
    if (id != 0) requireUndefined(id);
    chosenResult = id;
  }

  @Override
  public boolean isInBlock() {
    return bodies.isInBlock();
  }

  @Override
  public int selectorType(int valueId) {
    if (isUndefined(valueId)) return NumberType.NONE;
    int width = widthOf(valueId);
    if (width == 0) return NumberType.UNSIGNED | 32;
    return (width < 0 ? NumberType.SIGNED : NumberType.UNSIGNED) | Math.abs(width);
  }

  @Override
  public int numberType(int typeId) {
    return numberTypes.get(typeId);
  }

  private int widthOf(int id) {
    return id > 0 && id < widths.length ? widths[id] : 0;
  }

  private void setWidth(int id, int width) {
    if (id >= widths.length) widths = Arrays.copyOf(widths, 2 * id);
    widths[id] = (byte) width;
  }

  private boolean isUndefined(int id) {
    return id > 0 && id < awaited.length && awaited[id];
  }

  /** Whether a type or constant refers ahead, as it must to be part of a cycle. */
  @Override
  public boolean needsParsing() {
    return usesAhead;
  }

  @Override
  public void use(Id id) {
    int value = id.value();
    if (value < 0 || value >= bound) {
      throw new IllegalArgumentException(id + " does not come from this builder");
    }
    if (isUndefined(value)) referenced.set(value);
  }

  @Override
  public int setOf(int importId) {
    return imports.setOf(importId);
  }

  @Override
  public int accept(GrammarEntry entry, int[] words) {
    if (!entry.hasResult) {
      if (chosenResult != 0) throw noResult(entry, chosenResult);
      file(entry, words, 0);
      return 0;
    }
    int resultAt = entry.resultIndex;
    int chosen = chosenResult;
    int result = chosen != 0 ? chosen : bound;
    words[resultAt] = result;
    if (entry.placement == Placement.BODY) {
      bodies.add(entry, words);
    } else if (chosen == 0 && isInterned(entry)) {
      int twin = intern(entry, words, resultAt);
      if (twin != result) return twin;
    } else {
      file(entry, words, resultAt);
    }
    if (chosen == 0) {
      bound++;
    } else {
      awaited[chosen] = false;
    }
    if (resultAt == 1) {
      noteDeclaration(entry, words);
    } else if (widthOf(words[1]) != 0) {
      setWidth(result, widthOf(words[1]));
    }
    if (chosen != 0 && (entry.placement == Placement.TYPE || entry.placement.isConstant())) {
      usesAhead |= referenced.get(chosen);
    }
    return result;
  }

  private boolean isInterned(GrammarEntry entry) {
    return switch (entry.placement) {
      case TYPE -> entry.value != Codes.OP_TYPE_STRUCT;
      case CONSTANT, IMPORT, SOURCE -> true;
      case UNDEFINED -> bodies.isOutside();
      default -> false;
    };
  }

  private int intern(GrammarEntry entry, int[] words, int resultAt) {
    Interner interner = interner(Section.of(entry.placement));
    int found = interner.intern(words, resultAt);
    if (entry.value != Codes.OP_TYPE_ARRAY && entry.value != Codes.OP_TYPE_RUNTIME_ARRAY) {
      return found;
    }
    if (laidOutArrays.get(found)) {
      interner.supersede(words, resultAt);
      found = words[resultAt];
    }
    (found == words[resultAt] ? arrays : sharedArrays).set(found);
    return found;
  }

  private void file(GrammarEntry entry, int[] words, int resultAt) {
    Section section = Section.of(entry.placement);
    switch (entry.placement) {
      case CAPABILITY, EXTENSION -> {
        interner(section).intern(words, resultAt);
        return;
      }
      case MEMORY_MODEL -> {
        if (buffer(section).size() > 0) {
          throw new IllegalStateException("the module already has its OpMemoryModel");
        }
      }
      case ANNOTATION -> noteStride(entry, words);
      case VARIABLE -> {
        if (words[3] == STORAGE_CLASS_FUNCTION) section = Section.FUNCTIONS;
      }
      case LINE -> {
        if (!bodies.isOutside()) section = Section.FUNCTIONS;
      }
      case UNDEFINED -> {
        if (bodies.isInBlock()) section = Section.FUNCTIONS;
      }
      case EXTENDED -> {
        if (!Grammar.isGlobalExtended(setOf(words[3]), words[4], bodies.isOutside())) {
          section = Section.FUNCTIONS;
        }
      }
      default -> {}
    }
    if (section.ordinal() < SECTION_COUNT) {
      buffer(section).add(words, 0, words[0] >>> 16);
    } else {
      bodies.add(entry, words);
    }
  }

  /** An array with a stride is a type of its own, so no other request may share its id. */
  private void noteStride(GrammarEntry entry, int[] words) {
    if (entry.value != Codes.OP_DECORATE || words[2] != DECORATION_ARRAY_STRIDE) return;
    if (pointers.get(words[1])) notePointerStride(words[1], words[3]);
    int array = words[1];
    if (sharedArrays.get(array)) throw sharedArray(array);
    if (arrays.get(array)) laidOutArrays.set(array);
  }

  /** A pointer is asked for at each use, so it stays shared and can have only one stride. */
  private void notePointerStride(int pointer, int stride) {
    int earlier = pointerStrides.get(pointer);
    if (earlier != 0 && earlier != stride) {
      throw new IllegalStateException(
          "pointer type %%%d already has the stride %d; make one for another stride with distinct()"
              .formatted(pointer, earlier));
    }
    pointerStrides.put(pointer, stride);
  }

  private void noteDeclaration(GrammarEntry entry, int[] words) {
    if (entry.value == Codes.OP_TYPE_POINTER || entry.value == Codes.OP_TYPE_UNTYPED_POINTER_KHR) {
      pointers.set(words[1]);
    }
    if (entry.placement == Placement.IMPORT) imports.add(words, 0, words[0] >>> 16);
    int type = NumberType.declaredAt(words, 0);
    if (type == NumberType.NONE) return;
    numberTypes.put(words[1], type);
    int width = Math.min(NumberType.width(type), Byte.MAX_VALUE);
    if (!NumberType.isInteger(type) || width == 32) return;
    setWidth(words[1], NumberType.family(type) == NumberType.SIGNED ? -width : width);
  }

  private WordBuffer buffer(Section section) {
    WordBuffer buffer = sections[section.ordinal()];
    if (buffer == null) {
      buffer = new WordBuffer();
      sections[section.ordinal()] = buffer;
    }
    return buffer;
  }

  private Interner interner(Section section) {
    Interner interner = interners[section.ordinal()];
    if (interner == null) {
      interner = new Interner(buffer(section));
      interners[section.ordinal()] = interner;
    }
    return interner;
  }

  @Override
  public void generator(int word) {
    generator = word;
  }

  @Override
  public ByteOrder byteOrder() {
    return ByteOrder.LITTLE_ENDIAN;
  }

  @Override
  public int[] toWords() {
    bodies.requireComplete();
    for (int id = referenced.nextSetBit(0); id >= 0; id = referenced.nextSetBit(id + 1)) {
      if (awaited[id]) {
        throw new IllegalStateException("%" + id + " is used but not defined");
      }
    }
    int size = Words.HEADER + bodies.size();
    for (WordBuffer section : sections) size += section == null ? 0 : section.size();
    int[] words = new int[size];
    words[0] = Words.MAGIC;
    words[1] = version.word();
    words[2] = generator;
    words[3] = bound;
    int at = Words.HEADER;
    for (WordBuffer section : sections) {
      if (section != null) at = section.copyTo(words, at);
    }
    bodies.copyTo(words, at);
    return words;
  }
}
