package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.ExceptionHandlers;
import dev.jspirv.frontend.internal.classes.NaturalLoop;
import dev.jspirv.frontend.internal.classes.SourceLine;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One function of the IR while it is built: where code goes, and where in the source it is from.
 */
public final class FunctionState {
  /**
   * A loop around the code that is being built; {@code fuel} limits a stopped invocation's passes.
   * A {@link Routine} repeats too, and has no {@code loop}.
   */
  public record EnclosingLoop(
      @Nullable NaturalLoop loop, Graph.Block header, @Nullable LoopFuel fuel) {}

  /** Most of this is spent in the IR, which structures, optimises and writes the block. */
  private static final int STEPS_PER_BLOCK = 25;

  private final ModuleState module;
  private final Code code;
  private final Flow flow;
  private final List<EnclosingLoop> loops = new ArrayList<>();
  private final List<ExceptionHandlers.Outcome> handlers = new ArrayList<>(0);
  private final List<Routine> routines = new ArrayList<>(0);
  private int meetings;
  private Site site;

  public FunctionState(ModuleState module, Code code, Graph graph, Site start) {
    this.module = module;
    this.code = code;
    this.flow = new Flow(graph, () -> spend(STEPS_PER_BLOCK));
    this.site = start;
    moveTo(start, Optional.empty());
  }

  public Code code() {
    return code;
  }

  public Flow flow() {
    return flow;
  }

  public Site site() {
    return site;
  }

  /** The loops around the code being built, in all the inlined methods; outermost first. */
  public List<EnclosingLoop> loops() {
    return loops;
  }

  /**
   * What the inlined methods would do with an exception from here, outermost first; those that let
   * it pass are left out.
   */
  public List<ExceptionHandlers.Outcome> handlers() {
    return handlers;
  }

  /** Sets where the code that follows comes from; {@code caller} is that of the site's caller. */
  public void moveTo(Site next, Optional<Location> caller) {
    // Reports about an atomic or a Math call should name the user's line, not the library's.
    List<SourceLine> shown = next.inUserCode().sourceLines();
    Location location = locate(shown.getLast(), caller);
    if (shown.size() > 1) location = locate(shown.getFirst(), Optional.of(location));
    module.sites().put(location, next);
    returnTo(next, location);
  }

  private static Location locate(SourceLine source, Optional<Location> caller) {
    Location line = Location.of(source.file(), source.number(), source.function());
    return caller.isPresent() ? line.calledFrom(caller.get()) : line;
  }

  public void returnTo(Site earlier, Location location) {
    site = earlier;
    code.at(location);
  }

  public void refuse(Unsupported cause) {
    module.refusals().add(site, cause);
  }

  public void spend(int steps) {
    spend(Budget.Work.CODE, steps);
  }

  public void spend(Budget.Work work, long steps) {
    module.budget().spend(work, steps, site);
  }

  /** A variable that is zero here, and that all later code can use, whichever way it came. */
  public Pointer variable(String name, Type type) {
    Pointer variable = flow.inPrologue(() -> code.variable(name, type));
    if (!loops.isEmpty()) variable.store(code.zero(type));
    if (!routines.isEmpty() && routines.getLast() instanceof Routine.Recursive recursive) {
      recursive.variables().add(variable);
    }
    return variable;
  }

  /**
   * A variable that carries something into a {@link Routine} or out of it, and so belongs to no
   * activation.
   */
  public Pointer channel(String name, Type type) {
    return flow.inPrologue(() -> code.variable(name, type));
  }

  /** The routines around the code being built; outermost first. */
  public List<Routine> routines() {
    return routines;
  }

  /** Builds a routine from its first block, where the loops around its first call have no say. */
  public void inRoutine(Routine routine, Graph.Block first, Runnable body) {
    List<EnclosingLoop> outer = List.copyOf(loops);
    loops.clear();
    loops.add(new EnclosingLoop(null, first, null));
    routines.add(routine);
    body.run();
    routines.removeLast();
    loops.clear();
    loops.addAll(outer);
  }

  /**
   * Notes an operation that invocations make together, which they could not do from different
   * depths of a stack.
   */
  public void noteTogether() {
    meetings++;
    if (!routines.isEmpty()) {
      throw new Unsupported(
          "invocations cannot work together inside recursion, where each may be at another depth",
          Remedy.MEETING_IN_RECURSION);
    }
  }

  /** How many such operations there have been. */
  public int meetings() {
    return meetings;
  }
}
