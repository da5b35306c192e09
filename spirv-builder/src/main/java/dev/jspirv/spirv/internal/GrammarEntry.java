package dev.jspirv.spirv.internal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * An instruction, enumerant or extended instruction, decoded from its row: {@code value;names;
 * operands;capabilities;extensions;version;placement}. Immutable, so safe to publish by a race.
 */
public final class GrammarEntry {
  public final int row;
  public final int value;
  public final String name;
  public final byte[] spelling;

  /** The first sixteen bytes of the spelling, lowest first. */
  public final long spellingLow;

  public final long spellingHigh;

  /** Slots, as {@link Expected} packs them. */
  public final int[] operands;

  public final boolean hasResultType;
  public final boolean hasResult;

  /** The index of the result among the instruction's words, or 0. */
  public final int resultIndex;

  /** How many of the first operands are required ids, the result and its type included. */
  public final int leadingIds;

  public final Placement placement;

  /** The most operands that can be ids alone, or -1 if something else must follow the ids. */
  private final int mostIds;

  private final String[] fields;

  GrammarEntry(int row, String text, boolean coreInstruction) {
    this.row = row;
    fields = text.split(";", -1);
    value = Integer.parseInt(fields[0]);
    name = split(fields[1])[0];
    spelling = name.getBytes(StandardCharsets.ISO_8859_1);
    spellingLow = eightBytes(spelling, 0);
    spellingHigh = eightBytes(spelling, 8);
    int[] slots = slots(split(fields[2]));
    // The set's own grammar takes over after the instruction number.
    boolean extended = coreInstruction && Grammar.isExtended(value);
    operands = extended ? Arrays.copyOf(slots, 4) : slots;
    int ids = 0;
    while (ids < slots.length && slots[ids] <= Codes.KIND_ID_MEMORY_SEMANTICS) ids++;
    leadingIds = ids;
    int next = ids == slots.length ? Expected.OPTIONAL : slots[ids];
    boolean anyIds =
        next == (Codes.KIND_ID_REF | Expected.ANY_NUMBER)
            || next == (Codes.KIND_PAIR_ID_REF_ID_REF | Expected.ANY_NUMBER);
    mostIds = anyIds ? Integer.MAX_VALUE : (next & Expected.OPTIONAL) != 0 ? ids : -1;
    hasResultType = ids > 0 && slots[0] == Codes.KIND_ID_RESULT_TYPE;
    int resultAt = hasResultType ? 1 : 0;
    hasResult = ids > resultAt && slots[resultAt] == Codes.KIND_ID_RESULT;
    resultIndex = hasResult ? resultAt + 1 : 0;
    placement = coreInstruction ? placement(fields[6]) : Placement.BODY;
  }

  /** The index of the first word after the opcode, the result type and the result. */
  public int firstOperand() {
    return 1 + (hasResultType ? 1 : 0) + (hasResult ? 1 : 0);
  }

  /** Whether an instruction of this length is complete and all ids, so needs no decoding. */
  public boolean isAllIds(int wordCount) {
    return wordCount > leadingIds && wordCount - 1 <= mostIds;
  }

  public List<String> capabilities() {
    return List.of(split(fields[3]));
  }

  public List<String> extensions() {
    return List.of(split(fields[4]));
  }

  /** Such as "1.3", or empty if no core version has it. */
  public String version() {
    return fields[5];
  }

  private static long eightBytes(byte[] text, int from) {
    long packed = 0;
    for (int i = Math.min(text.length, from + 8) - 1; i >= from; i--) {
      packed = packed << 8 | text[i];
    }
    return packed;
  }

  private static int[] slots(String[] texts) {
    int[] slots = new int[texts.length];
    for (int i = 0; i < slots.length; i++) {
      String text = texts[i];
      int flags =
          text.endsWith("*") ? Expected.ANY_NUMBER : text.endsWith("?") ? Expected.OPTIONAL : 0;
      slots[i] = Integer.parseInt(text, 0, text.length() - (flags == 0 ? 0 : 1), 10) | flags;
    }
    return slots;
  }

  // Not valueOf, whose reflection would cost a cold process milliseconds.
  private static Placement placement(String name) {
    for (Placement placement : Placement.values()) {
      if (placement.name().equals(name)) return placement;
    }
    throw new IllegalStateException("no placement ".concat(name));
  }

  private static String[] split(String list) {
    return list.isEmpty() ? new String[0] : list.split(" ", -1);
  }
}
