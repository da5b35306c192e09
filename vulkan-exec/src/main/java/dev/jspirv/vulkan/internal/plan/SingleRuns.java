package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.vulkan.internal.admit.Argument;
import dev.jspirv.vulkan.internal.admit.DispatchCall;
import dev.jspirv.vulkan.internal.admit.HostOverlap;
import dev.jspirv.vulkan.internal.admit.LoadedProgram;
import dev.jspirv.vulkan.internal.admit.ProgramCall;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.backend.Recording;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.DeviceState;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Runs calls that are in no sequence. Programs are mostly run again and again on like arguments, so
 * each one's last small run is kept and replayed: with its recording, the device's copies of its
 * Java arrays, and mirrors of those in host memory, from which results come with no second
 * submission.
 */
public final class SingleRuns {
  private static final int MOST_PROGRAMS = 64;

  /** Above this, the transfers outweigh what a replay saves. */
  private static final long SMALL_BYTES = 64 << 10;

  /**
   * What a replay cannot change.
   *
   * @param copies for each binding with host data, its size and the first binding that has the same
   *     data
   */
  private record Form(Command.Grid grid, List<Lifetime> lifetimes, List<Long> copies) {}

  private static final class Kept {
    final Form form;
    final PassList passes;
    final List<MemoryView> copies = new ArrayList<>();
    final Map<MemoryView, MemoryView> mirrors = new HashMap<>();

    Kept(Form form, PassList passes) {
      this.form = form;
      this.passes = passes;
    }
  }

  private final DeviceState state;
  private final SequencedMap<LoadedProgram, Kept> kept = new LinkedHashMap<>();

  public SingleRuns(DeviceState state) {
    this.state = state;
  }

  /**
   * Runs a call with its Java arrays on the device meanwhile. {@code submit} submits the passes and
   * waits for them.
   */
  public <T> T run(ProgramCall given, Recording.Timing timing, Function<PassList, T> submit) {
    ProgramCall call = given.with(given.arguments().withNestedSorted());
    call.arguments().requireComplete();
    HostOverlap.require(call.arguments());
    Optional<Form> form = timing == Recording.Timing.NONE ? formOf(call) : Optional.empty();
    if (form.isPresent()) return replay(call, form.get(), submit);
    PassList passes = new PassList(state);
    try {
      HostArrays arrays =
          new HostArrays(
              call.arguments(),
              passes,
              (elements, length) -> passes.temporary(elements, length, false));
      passes.launch(call.with(arrays.uploaded()));
      T result = submit.apply(passes);
      arrays.download(UnaryOperator.identity());
      return result;
    } finally {
      passes.lifetime.release();
    }
  }

  private <T> T replay(ProgramCall call, Form form, Function<PassList, T> submit) {
    Kept run = take(call.program(), form);
    boolean isNew = run.passes.size() == 0;
    boolean hasEnded = false;
    try {
      Iterator<MemoryView> earlier = List.copyOf(run.copies).iterator();
      HostArrays arrays =
          new HostArrays(
              call.arguments(),
              run.passes,
              (elements, length) -> {
                if (!isNew) return earlier.next();
                run.copies.add(
                    run.passes.temporary(BufferElements.BYTES, length * elements.stride(), false));
                return run.copies.getLast();
              });
      if (isNew) {
        run.passes.launch(call.with(arrays.uploaded()));
        for (MemoryView copy : arrays.written()) {
          MemoryView mirror = run.passes.temporaryForHost((int) copy.bytes());
          run.mirrors.put(copy, mirror);
          run.passes.copy(copy, mirror, "a result", "the host");
        }
      } else {
        run.passes.relaunch(call.with(arrays.uploaded()));
      }
      T result = submit.apply(run.passes);
      arrays.download(copy -> Objects.requireNonNull(run.mirrors.get(copy)));
      hasEnded = true;
      return result;
    } finally {
      // A run that timed out may yet leave a fault behind, which is not the next one's.
      if (hasEnded) putBack(call.program(), run);
      else run.passes.lifetime.release();
    }
  }

  /** No other thread gets a run while it is taken. */
  private Kept take(LoadedProgram program, Form form) {
    synchronized (state) {
      Kept run = kept.remove(program);
      if (run != null && run.form.equals(form)) return run;
      if (run != null) run.passes.lifetime.release();
      return new Kept(form, new PassList(state));
    }
  }

  private void putBack(LoadedProgram program, Kept run) {
    synchronized (state) {
      Kept displaced = kept.put(program, run);
      if (displaced == null && kept.size() > MOST_PROGRAMS) {
        displaced = kept.pollFirstEntry().getValue();
      }
      if (displaced != null) displaced.passes.lifetime.release();
    }
  }

  /** Empty for a call that is not worth keeping, or whose memory goes by addresses. */
  private static Optional<Form> formOf(ProgramCall call) {
    if (!(call instanceof DispatchCall dispatch) || call.program().usesAddresses) {
      return Optional.empty();
    }
    List<Long> copies = new ArrayList<>();
    IdentityHashMap<Object, Long> firstBindings = new IdentityHashMap<>(4);
    for (int i = 0; i < call.program().parameters.bindingCount; i++) {
      Argument argument = call.arguments().get(i);
      if (!(argument instanceof Argument.OnHost)) continue;
      long bytes =
          argument instanceof Argument.Flat host
              ? host.bytes()
              : ((Argument.Sorted) argument).data().bytes();
      if (bytes > SMALL_BYTES) return Optional.empty();
      Long first =
          argument instanceof Argument.Flat host
              ? firstBindings.putIfAbsent(host.array(), (long) i)
              : null;
      copies.addAll(List.of((long) i, bytes, first == null ? i : first));
    }
    return Optional.of(new Form(dispatch.grid(), dispatch.lifetimes(), copies));
  }
}
