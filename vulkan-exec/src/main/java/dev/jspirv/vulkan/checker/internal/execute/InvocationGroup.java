package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.PackedPointers;
import dev.jspirv.vulkan.checker.internal.race.GroupClocks;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The invocations that a stage starts together, such as a workgroup: their subgroups, their clocks
 * and the memory that they see. One object serves many groups in turn.
 */
public abstract class InvocationGroup {
  public final DecodedProgram program;
  protected final Subgroup[] subgroups;
  protected final GroupClocks clocks;
  private final MemoryRegion[][] regions;
  private @Nullable ProgramRun run;
  private long index;

  /** A group with a subgroup for each mask, which gives the lanes that hold invocations. */
  @SuppressWarnings("this-escape") // The subgroups only keep the reference.
  protected InvocationGroup(DecodedProgram program, long[] existing) {
    this.program = program;
    clocks = new GroupClocks(program.synchronization(), program.subgroupSize(), existing);
    StepBlock[] blocks = program.blocks().toArray(StepBlock[]::new);
    subgroups = new Subgroup[existing.length];
    Arrays.setAll(subgroups, i -> new Subgroup(this, i, existing[i], clocks.subgroup(i), blocks));
    regions = new MemoryRegion[program.variables().size()][];
  }

  /** How reports name an invocation of any group of the run; see {@link Subgroup#firstPosition}. */
  protected abstract Report.Invocation invocation(long group, int local);

  /** A number that grows whenever any memory that the group can see changes. */
  protected abstract long memoryVersion();

  /** A number that grows whenever the group passes a barrier or a meeting. */
  protected abstract long barriers();

  /** The lanes that must all take a derivative if this one does. */
  public long derivativeGroup(int lane) {
    return LaneMasks.quad(lane);
  }

  /** Joins a run, and sees its buffers and images. */
  protected final void join(ProgramRun joined) {
    run = joined;
    Arrays.setAll(regions, joined.memory::regions);
  }

  /** Gives a variable memory that belongs to this group alone. */
  protected final void bind(int variable, MemoryRegion region) {
    regions[variable] = new MemoryRegion[] {region};
  }

  /** Becomes the group with this index, with all its invocations at the start of the program. */
  protected final void restart(long number) {
    index = number;
    clocks.start(execution().epochs, number);
    for (Subgroup subgroup : subgroups) subgroup.start();
  }

  /** Like {@link #restart(long)}, for a group of one subgroup with so many invocations. */
  protected final void restart(long number, int invocations) {
    subgroups[0].hold(invocations);
    restart(number);
  }

  /** With no subgroup left to run: wakes some that wait at a meeting, if there are any. */
  protected final boolean endMeeting() {
    return Tangles.endMeeting(subgroups);
  }

  /** Lets go of the run's buffers, shadow memory and vector clocks. */
  protected final void leave() {
    restart(0);
    run = null;
    Arrays.fill(regions, new MemoryRegion[0]);
  }

  public final ProgramRun execution() {
    return Objects.requireNonNull(run);
  }

  /** The group's place in the run. */
  public final long index() {
    return index;
  }

  /** The memory that a pointer is in. */
  public final MemoryRegion region(long pointer) {
    return regions[PackedPointers.variable(pointer)][PackedPointers.descriptor(pointer)];
  }

  /** The number of descriptors of the variable that a pointer is in. */
  public final int descriptors(long pointer) {
    return regions[PackedPointers.variable(pointer)].length;
  }
}
