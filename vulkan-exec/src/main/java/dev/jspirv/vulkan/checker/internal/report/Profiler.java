package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.vulkan.checker.Profile;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts bank conflicts, divergent branches and memory segments, for each instruction. */
public final class Profiler {
  private static final int BANKS = 32;
  private static final int BANK_BYTES = 4;
  private static final int SEGMENT_BYTES = 128;

  /** Banks serve this many lanes at once. */
  private static final int BANK_LANES = 32;

  private final List<AccessInstruction> accessTable;
  private final List<InstructionSite> branchTable;
  private final long[] accesses;
  private final long[] costs;
  private final long[] branches;
  private final long[] divergences;
  private final int[] wordsInBank = new int[BANKS];
  private long[] units = new long[Long.SIZE];

  /** Counters for the accesses and the branches of a program, which go by their numbers. */
  public Profiler(List<AccessInstruction> accessTable, List<InstructionSite> branchTable) {
    this.accessTable = accessTable;
    this.branchTable = branchTable;
    accesses = new long[accessTable.size()];
    costs = new long[accesses.length];
    branches = new long[branchTable.size()];
    divergences = new long[branches.length];
  }

  public void branch(int number, boolean divergent) {
    branches[number]++;
    if (divergent) divergences[number]++;
  }

  /** The lanes of {@code mask} each access {@code bytes} bytes at their address. */
  public void access(AccessInstruction access, long mask, long[] addresses, long bytes) {
    if (mask == 0 || bytes == 0) return;
    int number = access.number();
    accesses[number]++;
    if (access.space() == MemorySpace.WORKGROUP) {
      long half = LaneMasks.below(BANK_LANES);
      costs[number] += conflicts(mask & half, addresses, bytes);
      costs[number] += conflicts(mask & ~half, addresses, bytes);
    } else {
      costs[number] += distinctUnits(mask, addresses, bytes, SEGMENT_BYTES);
    }
  }

  /** The extra passes that the busiest bank needs. Lanes that use one word share a pass. */
  private int conflicts(long mask, long[] addresses, long bytes) {
    int words = distinctUnits(mask, addresses, bytes, BANK_BYTES);
    Arrays.fill(wordsInBank, 0);
    int passes = 0;
    for (int i = 0; i < words; i++) {
      passes = Math.max(passes, ++wordsInBank[(int) (units[i] % BANKS)]);
    }
    return passes - Math.ceilDiv(words, BANKS);
  }

  /** Leaves the distinct aligned units that are touched at the start of {@code units}. */
  private int distinctUnits(long mask, long[] addresses, long bytes, int unitBytes) {
    int count = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      long address = addresses[LaneMasks.first(rest)];
      for (long unit = address / unitBytes; unit <= (address + bytes - 1) / unitBytes; unit++) {
        if (count == units.length) units = Arrays.copyOf(units, 2 * count);
        units[count++] = unit;
      }
    }
    Arrays.sort(units, 0, count);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
      if (distinct == 0 || units[i] != units[distinct - 1]) units[distinct++] = units[i];
    }
    return distinct;
  }

  public Profile profile() {
    List<Profile.Line> lines = new ArrayList<>();
    for (AccessInstruction access : accessTable) {
      long count = accesses[access.number()];
      long cost = costs[access.number()];
      if (count == 0) continue;
      Profile.Counts counts =
          access.space() == MemorySpace.WORKGROUP
              ? new CountsRecord(count, cost, 0, 0, 0, 0)
              : new CountsRecord(0, 0, 0, 0, count, cost);
      lines.add(new Profile.Line(access.site().location(), counts));
    }
    for (int i = 0; i < branches.length; i++) {
      if (branches[i] == 0) continue;
      Profile.Counts counts = new CountsRecord(0, 0, branches[i], divergences[i], 0, 0);
      lines.add(new Profile.Line(branchTable.get(i).location(), counts));
    }
    return new Profile(lines);
  }
}
