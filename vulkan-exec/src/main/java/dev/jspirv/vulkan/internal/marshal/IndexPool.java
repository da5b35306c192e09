package dev.jspirv.vulkan.internal.marshal;

import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Arrays whose elements refer to other arrays, or to objects. Each element becomes a row or a link.
 */
public final class IndexPool extends ArrayPool {
  final boolean holdsRows;
  private final ObjectWords objects;
  private int[] words = new int[0];

  /** How many of the arrays have their words. */
  int filled;

  IndexPool(String name, boolean holdsRows, ObjectWords objects) {
    super(name);
    this.holdsRows = holdsRows;
    this.objects = objects;
  }

  private int wordsEach() {
    return holdsRows ? 2 : 1;
  }

  void set(int index, int word, int value) {
    int needed = Math.multiplyExact(length(), wordsEach());
    if (words.length < needed) {
      words = Arrays.copyOf(words, Math.max(needed, words.length + words.length / 2));
    }
    words[index * wordsEach() + word] = value;
  }

  /** The lengths of its rows, among which null counts as -1. */
  public IntSummaryStatistics rowLengths() {
    IntSummaryStatistics lengths = new IntSummaryStatistics();
    for (int i = 0; i < length(); i++) lengths.accept(words[2 * i + 1]);
    return lengths;
  }

  /** Whether its rows have one length and follow each other, so that an index alone finds each. */
  public boolean isRectangular() {
    for (int i = 0; i < length(); i++) {
      if (words[2 * i + 1] != words[1] || words[2 * i] != (long) i * words[1] || words[1] < 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long bytes() {
    return (long) length() * wordsEach() * Integer.BYTES;
  }

  @Override
  public void upload(DeviceMemory memory) {
    BufferElements.INTS.write(memory, 0, words, 0, length() * wordsEach());
  }

  /** Only links can be written. */
  @Override
  public void download(DeviceMemory memory) {
    int[] now = new int[length()];
    BufferElements.INTS.read(memory, 0, now, 0, now.length);
    for (int ordinal = 0; ordinal < arrays.size(); ordinal++) {
      @Nullable Object[] array = (Object[]) arrays.get(ordinal);
      for (int i = 0, at = startOf(ordinal); i < array.length; i++, at++) {
        if (now[at] != words[at]) array[i] = objects.at(now[at]);
      }
    }
  }
}
