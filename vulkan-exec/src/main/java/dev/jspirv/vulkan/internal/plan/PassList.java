package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.vulkan.checker.CheckerException;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.admit.ProgramCall;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Completion;
import dev.jspirv.vulkan.internal.backend.Descriptor;
import dev.jspirv.vulkan.internal.backend.DeviceMemory;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@code Sequence}: its passes, the memory that it owns, and its plan, which is
 * made at the first run after a change.
 */
public final class PassList {
  private static final long LEAST_RUN_BYTES = 256 << 10;
  private static final int MOST_COPIES = 256;

  public final Lifetime lifetime;

  private final DeviceState state;
  private final List<SequencePass> passes = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();
  private String label = "";
  private final List<Lifetime> owned = new ArrayList<>();
  private final List<PrintLog> logs = new ArrayList<>();
  private @Nullable Plan plan;

  /** A submitted run, and the plan that it follows. */
  public record Run(Plan plan, Completion completion) {}

  public PassList(DeviceState state) {
    this.state = state;
    synchronized (state) {
      state.requireOpen();
      lifetime = state.own(() -> "the sequence", this::release);
    }
  }

  public void label(String text) {
    if (text.contains("\0")) throw new IllegalArgumentException("a label cannot have a NUL");
    synchronized (state) {
      lifetime.requireOpen();
      label = text;
    }
  }

  public int size() {
    synchronized (state) {
      return passes.size();
    }
  }

  public void launch(ProgramCall given) {
    given.requireRecordable(state);
    ProgramCall call = given.with(LargeArrays.placed(given.arguments(), this));
    call.requireComplete();
    call.requireSeparate();
    Optional<MemoryView> faults =
        !call.program().faults.isEmpty()
            ? Optional.of(temporaryForHost(FaultTable.WORDS * Integer.BYTES))
            : Optional.empty();
    add(new SequencePass.Launch(call, faults, logFor(call.program())));
  }

  public void move(SequencePass.Move move) {
    for (Lifetime used : move.lifetimes()) used.requireUsableBy(state);
    add(move);
  }

  /** The last two arguments are for messages. */
  public void copy(MemoryView from, MemoryView to, Object fromName, Object toName) {
    from.lifetime().requireUsableBy(state);
    to.lifetime().requireUsableBy(state);
    if (from.bytes() != to.bytes()
        || CommandUses.of(from.range()).overlaps(CommandUses.of(to.range()))) {
      String why = from.bytes() == to.bytes() ? "they overlap" : "their sizes differ";
      throw new IllegalArgumentException("cannot copy " + fromName + " to " + toName + ": " + why);
    }
    List<Command> commands =
        from.bytes() == 0 ? List.of() : List.of(new Command.Copy(from.range(), to.range()));
    add(new SequencePass.Move("copy", commands, List.of(from.lifetime(), to.lifetime())));
  }

  /** A device fills whole words only, so zeros for the odd bytes at each end are copied. */
  public void fill(MemoryView view, int word) {
    view.lifetime().requireUsableBy(state);
    DeviceMemory memory = view.range().memory();
    long start = view.range().offset();
    long end = start + view.bytes();
    long firstWord = Math.min(end, (start + 3) & -4L);
    long lastWord = Math.max(firstWord, end & -4L);
    if (word != 0 && firstWord != start) {
      throw new IllegalArgumentException("cannot fill words that start at byte " + start);
    }
    List<Command> commands = new ArrayList<>();
    if (lastWord > firstWord) {
      commands.add(
          new Command.Fill(new Descriptor.Range(memory, firstWord, lastWord - firstWord), word));
    }
    for (Descriptor.Range edge :
        List.of(
            new Descriptor.Range(memory, start, firstWord - start),
            new Descriptor.Range(memory, lastWord, end - lastWord))) {
      if (edge.bytes() == 0) continue;
      commands.add(
          new Command.Copy(temporary(BufferElements.BYTES, edge.bytes(), true).range(), edge));
    }
    add(new SequencePass.Move("fill", commands, List.of(view.lifetime())));
  }

  /** Fills with the one element of an array, by copying a run of it that stays in the cache. */
  public <A> void repeat(MemoryView view, BufferElements<A> elements, A one) {
    view.lifetime().requireUsableBy(state);
    long length = view.bytes() / elements.stride();
    long wanted = Math.max(LEAST_RUN_BYTES, view.bytes() / MOST_COPIES);
    int run = (int) Math.min(length, Math.ceilDiv(wanted, 16L * elements.stride()) * 16);
    List<Command> commands = new ArrayList<>();
    if (run > 0) {
      A pattern = elements.newArray(run);
      System.arraycopy(one, 0, pattern, 0, 1);
      for (int done = 1; done < run; done *= 2) {
        System.arraycopy(pattern, 0, pattern, done, Math.min(done, run - done));
      }
      MemoryView source = temporary(elements, run, false);
      source.write(elements, 0, pattern, 0, run);
      for (long at = 0; at < view.bytes(); at += source.bytes()) {
        long bytes = Math.min(source.bytes(), view.bytes() - at);
        commands.add(
            new Command.Copy(
                new Descriptor.Range(source.range().memory(), 0, bytes),
                new Descriptor.Range(view.range().memory(), view.range().offset() + at, bytes)));
      }
    }
    add(new SequencePass.Move("fill", commands, List.of(view.lifetime())));
  }

  /** Memory that lives as long as this list. */
  public MemoryView temporary(BufferElements<?> elements, long length, boolean zeroed) {
    synchronized (state) {
      lifetime.requireOpen();
      MemoryView view = MemoryView.allocate(state, elements, length, zeroed);
      owned.add(view.lifetime());
      return view;
    }
  }

  /** The same, for zeroed memory that the host reads after each run. */
  MemoryView temporaryForHost(int bytes) {
    synchronized (state) {
      lifetime.requireOpen();
      MemoryView view = MemoryView.allocateForHost(state, bytes);
      owned.add(view.lifetime());
      return view;
    }
  }

  /** Gives the first pass other arguments. */
  void relaunch(ProgramCall call) {
    call.requireRecordable(state);
    synchronized (state) {
      lifetime.requireOpen();
      replace(0, call);
    }
  }

  /** Replaces an argument in every dispatch that has the parameter, or else in none. */
  public void set(String name, Object value) {
    synchronized (state) {
      lifetime.requireOpen();
      Map<Integer, ProgramCall> changed = new HashMap<>();
      LoadedProgram fixed = null;
      for (int i = 0; i < passes.size(); i++) {
        if (!(passes.get(i) instanceof SequencePass.Launch launch)) continue;
        LoadedProgram program = launch.call().program();
        if (!program.parameters.has(name)) continue;
        if (program.fixedArguments) fixed = program;
        else changed.put(i, withArgument(i, name, value));
      }
      if (changed.isEmpty()) {
        String complaint = "no dispatch of this sequence has a parameter `" + name + "`";
        throw new IllegalArgumentException(
            fixed == null ? complaint : complaint + " that can be set; " + areFixed(fixed));
      }
      changed.forEach(this::replace);
    }
  }

  public void set(int pass, String name, Object value) {
    synchronized (state) {
      lifetime.requireOpen();
      replace(pass, withArgument(pass, name, value));
    }
  }

  public Run submit(Recording.Timing timing) {
    synchronized (state) {
      Plan ready = plan();
      try {
        return new Run(ready, ready.recording.submit(timing));
      } catch (CheckerException reports) {
        // The checker has run the passes by now, and what they printed may explain its reports.
        ready.print(lifetime);
        throw reports;
      }
    }
  }

  /** Passes share a log where they can, which keeps their text in order. */
  private Optional<PrintLog> logFor(LoadedProgram program) {
    if (program.logBytes == 0) return Optional.empty();
    synchronized (state) {
      for (PrintLog log : logs) {
        if (log.admit(program)) return Optional.of(log);
      }
      logs.add(new PrintLog(temporary(BufferElements.INTS, PrintLog.wordsFor(program), false)));
      logs.getLast().admit(program);
      return Optional.of(logs.getLast());
    }
  }

  /** The plan as the passes now stand, for a caller that holds the device's lock. */
  public Plan plan() {
    lifetime.requireOpen();
    if (plan == null) plan = new Plan(state, passes, labels);
    plan.requireOpen();
    return plan;
  }

  private ProgramCall withArgument(int pass, String name, Object value) {
    if (!(passes.get(pass) instanceof SequencePass.Launch launch)) {
      throw new IllegalArgumentException(
          "pass " + pass + " is a " + passes.get(pass).name() + ", not a dispatch or a draw");
    }
    if (launch.call().program().fixedArguments) {
      throw new IllegalArgumentException(
          "pass " + pass + " cannot be set; " + areFixed(launch.call().program()));
    }
    ProgramCall changed = launch.call().with(launch.call().arguments().withNamed(name, value));
    changed.requireRecordable(state);
    return changed.with(LargeArrays.placed(changed.arguments(), this));
  }

  private static String areFixed(LoadedProgram program) {
    return "the arguments of " + program.name + " are fixed: record a new sequence to change them";
  }

  private void replace(int pass, ProgramCall changed) {
    SequencePass.Launch old = (SequencePass.Launch) passes.get(pass);
    passes.set(pass, new SequencePass.Launch(changed, old.faults(), old.log()));
    if (plan != null && changed.arguments().bindsLike(old.call().arguments())) {
      plan.recording.push(plan.lastCommand[pass], changed.arguments().pushConstants());
    } else {
      dropPlan();
      List<Lifetime> kept = LargeArrays.tablesOf(changed.arguments());
      for (Lifetime table : LargeArrays.tablesOf(old.call().arguments())) {
        if (!kept.contains(table) && owned.remove(table)) table.release();
      }
    }
  }

  private void add(SequencePass pass) {
    synchronized (state) {
      lifetime.requireOpen();
      passes.add(pass);
      labels.add(label);
      dropPlan();
    }
  }

  private void dropPlan() {
    if (plan != null) plan.close();
    plan = null;
  }

  private void release() {
    dropPlan();
    owned.forEach(Lifetime::release);
  }
}
