package dev.jspirv.frontend.internal.loop;

import dev.jspirv.frontend.internal.emit.CallProofs;
import dev.jspirv.frontend.internal.value.SymbolicRanges;
import dev.jspirv.spirv.SpirvModule;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A loop's body as a module, for one shape of its captures: their classes, which of them are null,
 * and which are the same object. It holds none of them, and none of their classes.
 */
public final class CompiledLoop {
  /**
   * The push constants are this many words. Together with those of a split dispatch they fill what
   * every device has.
   */
  public static final int PUSHED_WORDS = 26;

  /** The buffer with the words after those. */
  public static final String MORE_WORDS = "jspirv.captures";

  /**
   * The specialization constants from this id on are the claims of {@link LoopCall#proofs}; those
   * before are the workgroup's size.
   */
  public static final int FIRST_PROOF = CallProofs.FIRST_SPEC_ID;

  /** A buffer that takes a captured array, or a captured buffer of the runtime's. */
  public record Argument(String buffer, int step) {}

  /** A {@code ByteBuffer} or a segment, and the first of the four words that say where it lies. */
  public record Memory(String name, int step, int word, boolean isRead, boolean isWritten) {}

  /** A buffer of rows, and the word for the length that they may all have. */
  public record Table(String buffer, int word) {}

  final List<CaptureStep> steps;
  final int words;
  final SymbolicRanges ranges;
  final List<CallProofs.Claim> claims;
  final List<CallProofs.SureStore> sureStores;
  private final Map<String, WeakReference<Class<?>>> classes;
  private final String name;
  private final SpirvModule module;
  private final List<Argument> arguments;
  private final List<Table> tables;
  private final List<Memory> memories;

  CompiledLoop(
      String name,
      SpirvModule module,
      CapturedValues captures,
      CallProofs proofs,
      SeenClasses seen) {
    classes = Map.copyOf(seen.byName);
    this.name = name;
    this.module = module;
    steps = List.copyOf(captures.steps());
    words = Math.max(PUSHED_WORDS, captures.words().count());
    arguments = List.copyOf(captures.arguments());
    tables = List.copyOf(captures.tables());
    memories = captures.memories();
    ranges = proofs.ranges();
    claims = proofs.claims();
    sureStores = proofs.sureStores();
  }

  /** What messages call it. */
  public String name() {
    return name;
  }

  public SpirvModule module() {
    return module;
  }

  public List<Argument> arguments() {
    return arguments;
  }

  public List<Memory> memories() {
    return memories;
  }

  public List<Table> tables() {
    return tables;
  }

  /** Reads what a body holds now; empty if that has another shape. */
  public Optional<LoopCall> bind(Object body, int[] extents, DeviceArrays buffers) {
    LoopCall call = new LoopCall(this, extents, buffers);
    return call.read(body) ? Optional.of(call) : Optional.empty();
  }

  /** Whether this is the very class that the module's table of objects means by its name. */
  public boolean isCompiledFor(Class<?> type) {
    WeakReference<Class<?>> known = classes.get(type.getName().replace('.', '/'));
    return known != null && known.refersTo(type);
  }
}
