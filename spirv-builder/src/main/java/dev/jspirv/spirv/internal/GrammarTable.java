package dev.jspirv.spirv.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one part of the grammar, in order of value. Each is decoded on first use. */
public final class GrammarTable {
  /** Nearly every enumerant in use is below this. */
  private static final int SMALL = 192;

  private final String[] rows;
  private final boolean coreInstructions;
  private final int[] values;
  private final @Nullable GrammarEntry[] entries;
  private final @Nullable GrammarEntry[] bySmallValue = new GrammarEntry[SMALL];
  private @Nullable Spellings spellings;

  GrammarTable(String[] rows, boolean coreInstructions) {
    this.rows = rows;
    this.coreInstructions = coreInstructions;
    entries = new GrammarEntry[rows.length];
    values = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      values[i] = Integer.parseInt(rows[i], 0, rows[i].indexOf(';'), 10);
    }
  }

  public int size() {
    return rows.length;
  }

  public GrammarEntry entry(int row) {
    GrammarEntry entry = entries[row];
    if (entry == null) {
      entry = new GrammarEntry(row, rows[row], coreInstructions);
      entries[row] = entry;
    }
    return entry;
  }

  /** The row with this value, or a negative number. */
  public int rowOf(int value) {
    // Most tables start 0, 1, 2...
    if (value >= 0 && value < values.length && values[value] == value) return value;
    return Arrays.binarySearch(values, value);
  }

  /** The row with this name or alias, or a negative number. */
  public int rowOf(String name) {
    byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
    GrammarEntry entry = find(bytes, 0, bytes.length);
    return entry == null ? -1 : entry.row;
  }

  public @Nullable GrammarEntry find(int value) {
    GrammarEntry entry = value >= 0 && value < bySmallValue.length ? bySmallValue[value] : null;
    return entry != null ? entry : search(value);
  }

  private @Nullable GrammarEntry search(int value) {
    int row = rowOf(value);
    if (row < 0) return null;
    GrammarEntry entry = entry(row);
    if (value >= 0 && value < SMALL) bySmallValue[value] = entry;
    return entry;
  }

  public @Nullable GrammarEntry find(byte[] text, int from, int to) {
    Spellings known = spellings();
    int number = known.names.find(text, from, to);
    return number < 0 ? null : entry(known.rowOfName[number]);
  }

  /** Every name and alias. */
  public List<String> names() {
    NameTable names = spellings().names;
    List<String> all = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) all.add(names.name(i));
    return all;
  }

  private Spellings spellings() {
    Spellings known = spellings;
    if (known == null) {
      known = new Spellings(rows);
      spellings = known;
    }
    return known;
  }

  private static final class Spellings {
    final NameTable names;
    final int[] rowOfName;

    Spellings(String[] rows) {
      names = new NameTable(rows.length * 2);
      int[] found = new int[rows.length + 1];
      for (int row = 0; row < rows.length; row++) {
        byte[] text = rows[row].getBytes(StandardCharsets.ISO_8859_1);
        int end = rows[row].indexOf(';');
        do {
          int start = ++end;
          while (text[end] != ' ' && text[end] != ';') end++;
          int number = names.intern(text, start, end);
          if (number == found.length) found = Arrays.copyOf(found, number * 2);
          found[number] = row;
        } while (text[end] == ' ');
      }
      rowOfName = found;
    }
  }
}
