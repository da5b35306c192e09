package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.internal.abi.PrintSite;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Map;

/** A buffer that the passes of one sequence print to, and the calls that its entries stand for. */
final class PrintLog {
  final MemoryView memory;
  private final Map<Integer, PrintSite> sites = new HashMap<>();

  PrintLog(MemoryView memory) {
    this.memory = memory;
    clear();
  }

  static long wordsFor(LoadedProgram program) {
    return (long) PrintSite.HEADER_WORDS + program.logBytes / Integer.BYTES;
  }

  /** Takes on a program's sites, unless it wants another size or has another use for a number. */
  boolean admit(LoadedProgram program) {
    boolean fits =
        memory.bytes() == Integer.BYTES * wordsFor(program)
            && program.prints.entrySet().stream()
                .allMatch(
                    site ->
                        sites.getOrDefault(site.getKey(), site.getValue()).equals(site.getValue()));
    if (fits) sites.putAll(program.prints);
    return fits;
  }

  /** Prints what has been written since the last call, once the work so far has ended. */
  void drain() {
    int[] header = read(0, PrintSite.HEADER_WORDS);
    long room = memory.bytes() / Integer.BYTES - PrintSite.HEADER_WORDS;
    long claimed = Integer.toUnsignedLong(header[PrintSite.CLAIMED_WORD]);
    long dropped = Integer.toUnsignedLong(header[PrintSite.DROPPED_WORD]);
    if (claimed == 0) return;
    IntBuffer entries = IntBuffer.wrap(read(PrintSite.HEADER_WORDS, (int) Math.min(claimed, room)));
    clear();
    StringBuilder pending = new StringBuilder();
    PrintStream stream = System.out;
    IllegalFormatException failure = null;
    while (entries.hasRemaining()) {
      PrintSite site = sites.get(entries.get());
      if (site == null || site.text().words() > entries.remaining()) break;
      PrintStream next = site.toError() ? System.err : System.out;
      if (next != stream) flush(pending, stream);
      stream = next;
      IntBuffer operands = entries.slice();
      entries.position(entries.position() + site.text().words());
      try {
        pending.append(site.text().read(operands));
      } catch (IllegalFormatException e) {
        // Java would have thrown in that invocation alone, so the others' text is still printed.
        if (failure == null) failure = e;
      }
    }
    flush(pending, stream);
    if (dropped > 0) reportOverflow(room, dropped);
    if (failure != null) throw failure;
  }

  private static void reportOverflow(long room, long dropped) {
    System.err.printf(
        Locale.ROOT,
        "jspirv: the log of %,d bytes overflowed, and %,d calls that print were lost: print less, or raise ProgramOptions.withLogBytes%n",
        Integer.BYTES * room,
        dropped);
  }

  private static void flush(StringBuilder pending, PrintStream stream) {
    stream.print(pending);
    stream.flush();
    pending.setLength(0);
  }

  private int[] read(int at, int count) {
    int[] words = new int[count];
    memory.read(BufferElements.INTS, at, words, 0, count);
    return words;
  }

  private void clear() {
    memory.write(
        BufferElements.INTS, 0, new int[PrintSite.HEADER_WORDS], 0, PrintSite.HEADER_WORDS);
  }
}
