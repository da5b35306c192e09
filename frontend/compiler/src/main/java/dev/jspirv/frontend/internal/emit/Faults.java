package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.ExceptionHandlers;
import dev.jspirv.frontend.internal.classes.NaturalLoop;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What happens where Java would throw. The invocation stops, and a checked kernel records why.
 *
 * <p>Stopping is a plain return, unless a barrier may follow, where the others would wait for ever.
 * Then the invocation <em>survives</em>: it sets a flag and goes on as if the test had passed, with
 * its writes suppressed, its indices kept in bounds and its loops cut short.
 *
 * <p>A fragment stops by being discarded, and survives that if a derivative may follow, for which
 * its quad needs it. That is SPIR-V's demotion to a helper, which OpenGL and some devices lack.
 */
public final class Faults {

  /** Starts the translation again, since a barrier turned out to follow a fault. */
  public static final class MustSurvive extends RuntimeException {
    private static final long serialVersionUID = 1;

    MustSurvive() {
      super(null, null, false, false);
    }
  }

  private final boolean survives;

  private @Nullable Pointer stopped;

  private boolean hasStopped;
  private int stops;
  private boolean hasWaited;
  private boolean mustSurvive;

  private final ModuleState module;
  private final FunctionState function;
  private final Stage stage;
  private final JavaScalars scalars;
  private final Comparisons comparisons;
  private final Set<NaturalLoop> loopsWithBarriers;

  Faults(
      ModuleState module,
      FunctionState function,
      Stage stage,
      JavaScalars scalars,
      Comparisons comparisons,
      Survival survival) {
    this.module = module;
    this.function = function;
    this.stage = stage;
    this.scalars = scalars;
    this.comparisons = comparisons;
    this.survives = survival.isNeeded();
    this.loopsWithBarriers = survival.loopsWithBarriers();
  }

  /** Declares what faults need. The IR cannot leave a structured statement to do that later. */
  public void prepare() {
    if (survives) stopped = function.variable("stopped", Type.BOOL);
  }

  /** An index that is safe to use if checks are on, or if the invocation may have stopped. */
  public Scalar checkIndex(Scalar index, Scalar length) {
    return checkIndex(
        index,
        length,
        () ->
            new Val.Text("Index {0} out of bounds for length {1}", List.of(index, length), false));
  }

  /** The same, with a message of its own. */
  public Scalar checkIndex(Scalar index, Scalar length, Supplier<Val.Text> message) {
    return checkIndex(index, length, "java/lang/ArrayIndexOutOfBoundsException", message);
  }

  /** The same, with an exception of its own. */
  public Scalar checkIndex(
      Scalar index, Scalar length, String exception, Supplier<Val.Text> message) {
    boolean certain = index.range().high() < 0 || index.range().low() >= length.range().high();
    if (!module.checked() && !survives && !certain) return index;
    Condition outside = comparisons.isOutside(index, length);
    Condition unproved =
        outside instanceof Condition.Settled ? null : scalars.proofs().mayBeOutside(index, length);
    if (unproved != null) outside = comparisons.both(unproved, outside);
    if (module.checked() || certain) {
      check(outside, exception, message.get());
    }
    return survives || certain
        ? scalars.select(certain ? outside : ifStopped(outside), scalars.constant(0), index)
        : index;
  }

  public Scalar checkDivisor(Scalar divisor) {
    boolean certain = divisor.is(0);
    if (!module.checked() && !survives && !certain) return divisor;
    Condition zero = comparisons.compare(Relation.EQUAL, divisor, 0);
    if (module.checked() || certain) {
      check(zero, "java/lang/ArithmeticException", Val.Text.literal("/ by zero"));
    }
    return survives || certain
        ? scalars.select(
            certain ? zero : ifStopped(zero), scalars.constant(divisor.kind().cast(1)), divisor)
        : divisor;
  }

  /**
   * Without checks, a fragment that was not discarded keeps its bad operand, so that the checker
   * can report it. That differs between fragments only where it is undefined.
   */
  private Condition ifStopped(Condition isBad) {
    if (module.checked() || stage != ShaderStage.FRAGMENT) return isBad;
    return comparisons.both(
        isBad, comparisons.isTrue(scalars.flag(stopped().load().assumeUniform())));
  }

  /** A fault that is sure to happen if control gets here. The code that follows is still built. */
  public void fail(String exception, Val.Text message) {
    check(comparisons.known(true), exception, message);
  }

  public void check(Condition fails, String exception, Val.Text message) {
    // The rest of a call to the JDK that is left out works on stale values, so its faults are not
    // Java's.
    if (fails.isNever() || module.refusals().hasFailed(function.site())) return;
    function.code().ifThen(fails.value(), () -> stop(exception, message));
  }

  /** A {@code throw}; true if the invocation survives it. */
  public boolean raise(String exception, Val.Text message) {
    stop(exception, message);
    return survives;
  }

  private void stop(String thrown, Val.Text detail) {
    boolean isWrapped =
        function.handlers().contains(ExceptionHandlers.Outcome.BECOMES_MATCH_EXCEPTION);
    String exception = isWrapped ? "java/lang/MatchException" : thrown;
    Val.Text message = isWrapped ? Val.Text.literal(thrown.replace('/', '.')) : detail;
    module.refusals().noteFault(exception, module.checked());
    if (function.handlers().contains(ExceptionHandlers.Outcome.CAUGHT)) {
      module.refusals().noteCaughtFault(module.checked());
    }
    if (module.checked()) record(exception, message);
    halt();
  }

  private void record(String exception, Val.Text message) {
    Code code = function.code();
    Runnable record =
        () -> module.faultRecorder().record(code, stage, function.site(), exception, message);
    if (stage != ShaderStage.FRAGMENT) {
      record.run();
      return;
    }
    // A helper lies outside its primitive, and Java would not have run on after a discard.
    Value isHelper = code.builtIn(BuiltIn.HELPER_INVOCATION);
    code.ifThen((survives ? isHelper.or(stopped().load()) : isHelper).not(), record);
  }

  /** Notes code that can stop the invocation. */
  public void noteStop() {
    mustSurvive |= hasWaited && !function.loops().isEmpty();
    hasStopped = true;
    stops++;
  }

  /** How many places so far can stop the invocation. */
  public int stops() {
    return stops;
  }

  private void halt() {
    noteStop();
    if (survives) {
      stopped().store(function.code().bool(true));
    } else {
      leave();
    }
  }

  /** Ends an invocation that has stopped, and with it the region. */
  public void leave() {
    if (stage == ShaderStage.FRAGMENT) {
      function.code().discard();
      return;
    }
    for (Routine routine : function.routines().reversed()) {
      if (routine instanceof Routine.Called(Graph.Procedure procedure, Pointer hasEnded)) {
        stops++;
        hasEnded.store(function.code().bool(true));
        procedure.leave();
        return;
      }
    }
    function.code().returnVoid();
  }

  /** Stops a fragment, with no fault. The code that follows is still built. */
  public void discard() {
    module.refusals().noteEffect();
    function.code().ifThen(function.code().bool(true), this::halt);
  }

  /** Stops a helper fragment before an atomic, whose undefined result could keep it in a loop. */
  public void dropHelpers() {
    if (stage == ShaderStage.FRAGMENT) {
      function.code().ifThen(function.code().builtIn(BuiltIn.HELPER_INVOCATION), this::halt);
    }
  }

  /** Whether any code so far can stop the invocation. */
  public boolean mayHaveStopped() {
    return hasStopped;
  }

  /** The flag that tells whether an invocation that survives has stopped. */
  public Pointer stopped() {
    return Objects.requireNonNull(stopped);
  }

  /**
   * Ends the function, or has it translated again if its invocations turned out to need to survive.
   */
  public void finish() {
    if (mustSurvive && !survives) throw new MustSurvive();
  }

  public boolean survives() {
    return survives;
  }

  /** Does something that others can see, unless the invocation has stopped. */
  public void effect(Runnable action) {
    module.refusals().noteEffect();
    if (survives) {
      function.code().ifThen(stopped().load().not(), action);
    } else {
      action.run();
    }
  }

  /** The same, for an effect with a result; that is zero if it did not happen. */
  public Value effect(Type type, Supplier<Value> action) {
    module.refusals().noteEffect();
    dropHelpers();
    if (!survives) return action.get();
    Pointer result = function.code().variable("result", type);
    effect(() -> result.store(action.get()));
    return result.load();
  }

  /** Notes a barrier of the whole workgroup, which a stopped invocation has to meet too. */
  public void noteBarrier() {
    module.refusals().noteEffect();
    noteMeeting();
  }

  /**
   * Notes a point that a stopped invocation has to reach with the others: a barrier or a
   * derivative.
   */
  public void noteMeeting() {
    function.noteTogether();
    mustSurvive |= hasStopped;
    hasWaited = true;
    for (FunctionState.EnclosingLoop enclosing : function.loops()) {
      loopsWithBarriers.add(Objects.requireNonNull(enclosing.loop()));
    }
  }

  /** What limits the calls of the recursion that is about to begin, if invocations survive. */
  public @Nullable LoopFuel fuelForCalls() {
    if (!survives) return null;
    LoopFuel fuel = new LoopFuel(function.channel("calls", Type.I32), stopped());
    fuel.refill();
    return fuel;
  }

  /** What limits the loop that is about to begin, if invocations survive. */
  public @Nullable LoopFuel fuelFor(NaturalLoop loop) {
    return survives && !loopsWithBarriers.contains(loop)
        ? new LoopFuel(function.variable("passes", Type.I32), stopped())
        : null;
  }
}
