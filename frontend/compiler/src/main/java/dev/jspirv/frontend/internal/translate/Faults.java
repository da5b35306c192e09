package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Loop;
import dev.jspirv.frontend.internal.classes.Relation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.FaultTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * What happens where Java would throw. The invocation stops, and a checked kernel records why.
 *
 * <p>Stopping is a plain return, unless a barrier may follow, where the others would wait for ever.
 * Then the invocation <em>survives</em>: it sets a flag and goes on as if the test had passed, with
 * its writes suppressed, its indices kept in bounds and its loops cut short.
 */
final class Faults {
  /** The passes that a stopped invocation makes of a loop without barriers before it leaves. */
  private static final int FUEL = 1024;

  /** Starts the translation again, since a barrier turned out to follow a fault. */
  static final class MustSurvive extends RuntimeException {
    private static final long serialVersionUID = 1;

    MustSurvive() {
      super(null, null, false, false);
    }
  }

  private final Translation t;
  private final boolean survives;
  private final Set<Loop> loopsWithBarriers;
  private final Map<FaultTable.Site, Integer> sites = new LinkedHashMap<>();
  private @Nullable Pointer buffer;
  private @Nullable Pointer stopped;
  private @Nullable Census census;
  private boolean hasStopped;
  private boolean hasWaited;
  private boolean mustSurvive;

  /** The first translation fills in {@code loopsWithBarriers}, for the one that survives. */
  Faults(Translation t, boolean survives, Set<Loop> loopsWithBarriers) {
    this.loopsWithBarriers = loopsWithBarriers;
    this.t = t;
    this.survives = survives;
  }

  /** An index that is safe to use if checks are on, or if the invocation may have stopped. */
  Scalar checkIndex(Scalar index, Scalar length) {
    return checkIndex(
        index,
        length,
        () ->
            new Val.Text("Index {0} out of bounds for length {1}", List.of(index, length), false));
  }

  /** The same, for an index that counts vectors in an array of scalars. */
  Scalar checkVectorIndex(Scalar index, Scalar length, int width) {
    Scalar vectors = t.numbers.binary(Opcodes.IDIV, length, t.numbers.constant(width));
    return checkIndex(
        index,
        vectors,
        () ->
            new Val.Text(
                "Vector {0} of " + width + " elements out of bounds for length {1}",
                List.of(index, length),
                false));
  }

  /** The same, for one coordinate of an image. */
  Scalar checkCoordinate(Scalar index, Scalar extent, String axis) {
    return checkIndex(
        index,
        extent,
        () ->
            new Val.Text(
                "Coordinate {0} out of bounds for " + axis + " {1}",
                List.of(index, extent),
                false));
  }

  private Scalar checkIndex(Scalar index, Scalar length, Supplier<Val.Text> message) {
    boolean certain = index.range().high() < 0 || index.range().low() >= length.range().high();
    if (!t.options.checked() && !survives && !certain) return index;
    Condition outside = t.comparisons.isOutside(index, length);
    if (t.options.checked() || certain) {
      check(outside, "java/lang/ArrayIndexOutOfBoundsException", message.get());
    }
    return survives || certain ? t.numbers.select(outside, t.numbers.constant(0), index) : index;
  }

  Scalar checkDivisor(Scalar divisor) {
    boolean certain = divisor.is(0);
    if (!t.options.checked() && !survives && !certain) return divisor;
    Condition zero = t.comparisons.compare(Relation.EQUAL, divisor, 0);
    if (t.options.checked() || certain) {
      check(zero, "java/lang/ArithmeticException", Val.Text.literal("/ by zero"));
    }
    return survives || certain
        ? t.numbers.select(zero, t.numbers.constant(divisor.kind().cast(1)), divisor)
        : divisor;
  }

  /** A fault that is sure to happen if control gets here. The code that follows is still built. */
  void fail(String exception, Val.Text message) {
    check(t.comparisons.known(true), exception, message);
  }

  void check(Condition fails, String exception, Val.Text message) {
    if (!fails.isNever()) t.code.ifThen(fails.value(), () -> stop(exception, message));
  }

  /** A {@code throw}; true if the invocation survives it. */
  boolean raise(Val exception) {
    if (exception instanceof Val.Thrown thrown) {
      stop(inJdk(thrown.className()), Messages.detailOf(thrown));
    } else {
      stop(
          exception == Val.Marker.NULL
              ? "java/lang/NullPointerException"
              : "java/lang/RuntimeException",
          Val.Text.EMPTY);
    }
    return survives;
  }

  /**
   * The host makes only the JDK's exceptions, so another comes back as its nearest superclass
   * there.
   */
  private String inJdk(String exception) {
    return t.classes.supertypesOf(exception).stream()
        .filter(ClassRepository::isJdk)
        .findFirst()
        .orElse(exception);
  }

  private void stop(String exception, Val.Text message) {
    mustSurvive |= hasWaited && !t.calls.loops().isEmpty();
    hasStopped = true;
    if (t.options.checked()) record(exception, message);
    if (survives) {
      stopped().store(t.code.bool(true));
    } else {
      t.code.returnVoid();
    }
  }

  /** Declares what faults need. The IR cannot leave a structured statement to do that later. */
  void prepare() {
    if (t.options.checked()) {
      buffer =
          t.module.buffer(
              FaultTable.NAME,
              Type.array(Type.I32, FaultTable.WORDS),
              Slot.at(FaultTable.SET, FaultTable.BINDING));
    }
    if (survives) stopped = t.arrays.variable("stopped", Type.BOOL);
  }

  private Pointer stopped() {
    return Objects.requireNonNull(stopped);
  }

  private void record(String exception, Val.Text message) {
    List<FaultTable.Frame> calls =
        t.site().chain().stream()
            .filter(
                site ->
                    !site.method().owner().name().startsWith("dev/jspirv/") || !site.isBuiltIn())
            .map(
                site ->
                    new FaultTable.Frame(
                        site.method().owner().binaryName(),
                        site.method().name(),
                        site.method().owner().sourceFile(),
                        site.line()))
            .toList();
    FaultTable.Site site =
        new FaultTable.Site(exception.replace('/', '.'), message.template(), calls);
    int index = sites.computeIfAbsent(site, unused -> sites.size());
    Pointer words = Objects.requireNonNull(buffer);
    Value earlier =
        words.at(FaultTable.SITE_WORD).atomicCompareExchange(t.code.i32(0), t.code.i32(index + 1));
    t.code.ifThen(
        earlier.eq(0),
        () -> {
          Value id = t.code.globalId();
          for (int axis = 0; axis < 3; axis++) {
            words.at(FaultTable.GLOBAL_ID_WORD + axis).store(id.at(axis).bitcast(Type.I32));
          }
          for (int i = 0; i < message.parts().size(); i++) {
            words.at(FaultTable.OPERAND_WORD + i).store(((Scalar) message.parts().get(i)).value());
          }
        });
  }

  /** Puts the table of sites into the module. */
  void finish() {
    if (mustSurvive && !survives) throw new MustSurvive();
    if (t.options.checked()) {
      new FaultTable(List.copyOf(sites.keySet())).encode().forEach(t.module::addString);
    }
  }

  /** Does something that others can see, unless the invocation has stopped. */
  void effect(Runnable action) {
    t.refusals.noteEffect();
    if (survives) {
      t.code.ifThen(stopped().load().not(), action);
    } else {
      action.run();
    }
  }

  /** The same, for an effect with a result; that is zero if it did not happen. */
  Value effect(Type type, Supplier<Value> action) {
    t.refusals.noteEffect();
    if (!survives) return action.get();
    Pointer result = t.code.variable("result", type);
    effect(() -> result.store(action.get()));
    return result.load();
  }

  /** A barrier of the whole workgroup. */
  void barrier(Runnable wait) {
    t.refusals.noteEffect();
    mustSurvive |= hasStopped;
    for (OpenLoop loop : t.calls.loops()) loopsWithBarriers.add(loop.loop());
    hasWaited = true;
    if (!survives || t.calls.loops().isEmpty()) {
      wait.run();
      return;
    }
    for (OpenLoop loop : t.calls.loops()) {
      Fuel fuel = loop.fuel();
      if (fuel != null) fuel.passes.store(0);
    }
    if (census == null) census = t.flow.inPrologue(Census::new);
    census.take(wait);
  }

  /**
   * A loop with a barrier may wait for something that a stopped invocation will never do. So the
   * workgroup counts those, and leaves together once all have stopped; when checked, once any has.
   */
  private final class Census {
    private final Pointer count = t.module.workgroup("jspirv.stopped", Type.U32);
    private final Pointer counted = t.code.variable("counted", Type.BOOL);

    Census() {
      t.code.ifThen(t.code.localIndex().eq(0), () -> count.store(0));
      waitForCount();
    }

    private void waitForCount() {
      t.code.barrier(Scope.WORKGROUP, dev.jspirv.ir.Memory.WORKGROUP);
    }

    void take(Runnable wait) {
      t.code.ifThen(
          stopped().load().and(counted.load().not()),
          () -> {
            count.atomicAdd(1);
            counted.store(t.code.bool(true));
          });
      wait.run();
      Value seen = count.load();
      waitForCount();
      Value size = t.code.workgroupSize();
      Value enough = t.options.checked() ? t.code.u32(1) : size.x().mul(size.y()).mul(size.z());
      t.code.ifThen(seen.ge(enough).assumeUniform(), t.code::returnVoid);
    }
  }

  /** What limits the loop that is about to begin, if invocations survive. */
  @Nullable Fuel fuelFor(Loop loop) {
    return survives && !loopsWithBarriers.contains(loop) ? new Fuel() : null;
  }

  /**
   * Gets a stopped invocation out of a loop that its made-up values keep it in. It does not leave
   * at once, since the loop may compute something on which a later barrier depends.
   */
  final class Fuel {
    private final Pointer passes = t.arrays.variable("passes", Type.I32);

    /** Counts a pass, and tells whether it is one too many. That hides from uniformity analysis. */
    Value burn() {
      Value count = passes.load().add(stopped().load().convert(Type.I32));
      passes.store(count);
      return count.gt(FUEL).assumeUniform();
    }
  }
}
