package dev.jspirv.vulkan.checker.internal.execute;

import dev.jspirv.vulkan.checker.internal.program.InlinedLoop;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a subgroup goes round a loop with nothing changing, neither its registers nor any
 * memory. It will then do so until someone else changes memory, and a deadlock need not wait for
 * the step limit. States are compared as in Brent's cycle detection (1980).
 */
public final class SpinWatch {
  /** The state is noted at this pass of a loop and at each later power of two. */
  static final long FIRST_PASS = 1024;

  /** It is compared this many passes later, which finds the cycles whose length divides it. */
  private static final long PASSES_APART = 12;

  private final Subgroup subgroup;
  private @Nullable InlinedLoop loop;
  private long fingerprint;
  private long memoryVersion;
  private long barriers;
  private boolean spinning;
  private boolean avoidsBarriers;
  private boolean news;

  SpinWatch(Subgroup subgroup) {
    this.subgroup = subgroup;
  }

  void reset() {
    loop = null;
    spinning = false;
    news = false;
  }

  /** The subgroup is at the header of a loop that has gone round many times. */
  void atPass(InlinedLoop current, long pass) {
    InvocationGroup group = subgroup.group;
    if (Long.bitCount(pass) == 1) {
      if (spins(group.memoryVersion())) {
        news = true;
        return;
      }
      spinning = false;
      loop = current;
      fingerprint = subgroup.fingerprint();
      memoryVersion = group.memoryVersion();
      barriers = group.barriers();
    } else if (!spinning && Long.bitCount(pass - PASSES_APART) == 1 && current.equals(loop)) {
      spinning = memoryVersion == group.memoryVersion() && fingerprint == subgroup.fingerprint();
      avoidsBarriers = barriers == group.barriers();
      news = spinning;
    }
  }

  /** Whether it has been seen to spin since this was last asked. */
  public boolean takeNews() {
    boolean result = news;
    news = false;
    return result;
  }

  /** Whether it is known to spin for as long as memory stays at this version. */
  public boolean spins(long version) {
    return spinning && version == memoryVersion;
  }

  /** Whether it spins without ever coming to a barrier of the workgroup. */
  public boolean avoidsBarriers() {
    return avoidsBarriers;
  }

  /** The loop that it spins in. */
  public @Nullable InlinedLoop loop() {
    return loop;
  }
}
