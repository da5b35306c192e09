package dev.jspirv.frontend.internal.interpret;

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
  private int restarts;
  private boolean learned;

  /** Values of earlier translations, of which only the shapes count. */
  List<Val> samplesFor(Local local) {
    return samples.getOrDefault(local, List.of());
  }

  /** Notes a value that a local must be able to hold; false if no header could allow for it. */
  boolean learn(Local local, Val value) {
    if (restarts == MAX_RESTARTS || !isPlainData(value)) return false;
    samples.computeIfAbsent(local, unused -> new ArrayList<>()).add(value);
    learned = true;
    return true;
  }

  public void restartIfLearned() {
    if (!learned) return;
    learned = false;
    restarts++;
    throw new Restart();
  }

  /** Whether a value has no memory of its own, which two passes would have to share. */
  private static boolean isPlainData(Val value) {
    return !Val.anyWithin(
        List.of(value),
        part ->
            part instanceof Val.Array
                || part instanceof Val.References
                || part instanceof Val.Choice
                || part instanceof Val.Cell
                || part instanceof Val.Image
                || part instanceof Val.Selected
                || (part instanceof Val.Opaque opaque && opaque.hidesKernelValue())
                || (part instanceof Val.Struct struct && struct.isBeingBuilt()));
  }
}
