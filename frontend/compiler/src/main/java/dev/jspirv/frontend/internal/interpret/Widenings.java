package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.heap.Moves;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What loops turned out to carry round that their headers did not allow for, such as a record in a
 * local that starts as null. The kernel is then translated again, with wider headers.
 */
public final class Widenings {
  /** A chain of objects that grows with each pass would ask for more without end. */
  private static final int MAX_RESTARTS = 8;

  /** Starts the translation again. */
  public static final class Restart extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Restart() {
      super(null, null, false, false);
    }
  }

  /** A local of the loop whose header is at a site. */
  record Local(Site site, int header, int slot) {}

  private final Map<Local, List<Val>> samples = new HashMap<>();
  final CallHistory calls = new CallHistory();
  private int restarts;
  private boolean learned;

  /** Values of earlier translations, of which only the shapes count. */
  List<Val> samplesFor(Local local) {
    return samples.getOrDefault(local, List.of());
  }

  /** Notes a value that a local must be able to hold; false if no header could allow for it. */
  boolean learn(Local local, Val value, Moves moves) {
    boolean isMovable = moves.history().isMovable();
    if (restarts >= (isMovable ? 2 : 1) * MAX_RESTARTS) return false;
    if (!isPlainData(value, isMovable && moves.isTraceable(value))) {
      moves.history().askForMovable();
      return false;
    }
    samples.computeIfAbsent(local, unused -> new ArrayList<>()).add(value);
    learned = true;
    return true;
  }

  /** Drops all samples, whose objects are laid out as they no longer will be. */
  public void forget() {
    samples.clear();
    learned = false;
    restarts = 0;
  }

  /** Whether any call has been made a function's; none is from now on. */
  public boolean stopOutlining() {
    return calls.stopOutlining();
  }

  public void restartIfLearned() {
    if (!learned) return;
    learned = false;
    restarts++;
    throw new Restart();
  }

  /** Whether a value has no memory of its own, which two passes would have to share. */
  private static boolean isPlainData(Val value, boolean canMove) {
    return !Val.anyWithin(
        List.of(value),
        part ->
            (!canMove && (part instanceof Val.Array || part instanceof Val.References))
                || part instanceof Val.Choice
                || part instanceof Val.Cell
                || part instanceof Val.Image
                || part instanceof Val.Selected
                || (part instanceof Val.Opaque opaque && opaque.hidesKernelValue())
                || (part instanceof Val.Struct struct && struct.isBeingBuilt()));
  }
}
