package dev.jspirv.vulkan.checker.internal.emit;

import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.RegisterPlan;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Hands out slots, follows how long each is live, and at the end gives them registers by a linear
 * scan (Poletto and Sarkar, 1999). A position is the number of an instruction in the inlined
 * program.
 */
public final class SlotAllocator {
  private static final int MAX_SLOTS = 1 << 24;
  private static final int FOR_EVER = Integer.MAX_VALUE;

  /** The positions of a loop. A value from before it that is used in it lives to its end. */
  private static final class LoopRange {
    private final int start;
    private int end = FOR_EVER;

    LoopRange(int start) {
      this.start = start;
    }
  }

  private static final class LiveRange {
    private final int start;
    private int end;
    private @Nullable LoopRange throughout;
    private @Nullable Register constant;

    LiveRange(int start, int end) {
      this.start = start;
      this.end = end;
    }

    int last() {
      return throughout == null ? end : Math.max(end, throughout.end);
    }
  }

  private final int width;
  private final List<LiveRange> lives = new ArrayList<>();
  private final List<LoopRange> openLoops = new ArrayList<>();
  private final Map<Long, Integer> constants = new HashMap<>();
  private int position;

  SlotAllocator(int width) {
    this.width = width;
  }

  /** Moves on to the next instruction, and returns its position. */
  public int advance() {
    return ++position;
  }

  public void enterLoop() {
    openLoops.add(new LoopRange(advance()));
  }

  public void leaveLoop() {
    openLoops.removeLast().end = advance();
  }

  public int fresh() {
    return add(new LiveRange(position, position));
  }

  /** Consecutive slots. */
  public int[] fresh(long count) {
    int[] slots = new int[checked(count)];
    Arrays.setAll(slots, unused -> fresh());
    return slots;
  }

  /** Consecutive slots that live through the whole program. */
  public int[] permanent(long count) {
    int[] slots = new int[checked(count)];
    Arrays.setAll(slots, unused -> add(new LiveRange(0, FOR_EVER)));
    return slots;
  }

  public int[] repeated(int slot, long count) {
    int[] slots = new int[checked(count)];
    Arrays.fill(slots, slot);
    return slots;
  }

  public int constant(long bits) {
    Integer known = constants.get(bits);
    if (known != null) return known;
    Register register = new Register(width);
    Arrays.fill(register.lanes, bits);
    int slot = addConstant(register);
    constants.put(bits, slot);
    return slot;
  }

  /** A constant that holds what the register holds, defined or not. */
  public int constant(Register register) {
    return register.undefined == 0 ? constant(register.lanes[0]) : addConstant(register);
  }

  /** Consecutive slots for the same constants. */
  public int[] table(int[] entries) {
    int[] slots = new int[checked(entries.length)];
    Arrays.setAll(slots, i -> addConstant(Objects.requireNonNull(constantIn(entries[i]))));
    return slots;
  }

  public int undefined(UndefinedOrigin origin) {
    Register register = new Register(width);
    register.undefine(LaneMasks.below(width), origin);
    return addConstant(register);
  }

  /** The register of a constant, defined or not. */
  @Nullable Register constantIn(int slot) {
    return lives.get(slot).constant;
  }

  /** The bits of a defined constant. */
  public OptionalLong known(int slot) {
    Register constant = constantIn(slot);
    return constant == null || constant.undefined != 0
        ? OptionalLong.empty()
        : OptionalLong.of(constant.lanes[0]);
  }

  /** Keeps slots alive up to the current instruction. */
  public void use(int... slots) {
    for (int slot : slots) {
      LiveRange life = lives.get(slot);
      life.end = Math.max(life.end, position);
      for (int i = openLoops.size() - 1; i >= 0 && openLoops.get(i).start > life.start; i--) {
        life.throughout = openLoops.get(i);
      }
    }
  }

  public RegisterPlan plan() {
    @Nullable Register[] shared = new Register[lives.size()];
    int[] assigned = new int[lives.size()];
    PriorityQueue<Integer> live =
        new PriorityQueue<>(Comparator.comparingInt(s -> lives.get(s).last()));
    Deque<Integer> free = new ArrayDeque<>();
    int count = 0;
    for (int slot = 0; slot < assigned.length; slot++) {
      LiveRange life = lives.get(slot);
      shared[slot] = life.constant;
      if (life.constant != null) continue;
      while (!live.isEmpty() && lives.get(live.element()).last() < life.start) {
        free.push(assigned[live.remove()]);
      }
      assigned[slot] = free.isEmpty() || life.end == FOR_EVER ? count++ : free.pop();
      live.add(slot);
    }
    return new RegisterPlan(shared, assigned, count);
  }

  private int addConstant(Register register) {
    LiveRange life = new LiveRange(0, FOR_EVER);
    life.constant = register;
    return add(life);
  }

  private int add(LiveRange life) {
    checked(1);
    lives.add(life);
    return lives.size() - 1;
  }

  private int checked(long count) {
    if (lives.size() + count > MAX_SLOTS) {
      throw UnsupportedModule.limit(
          "more than " + MAX_SLOTS + " scalars in values and local variables");
    }
    return (int) count;
  }
}
