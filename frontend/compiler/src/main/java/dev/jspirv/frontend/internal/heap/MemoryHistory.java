package dev.jspirv.frontend.internal.heap;

import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What earlier translations of a kernel found out about its mutable objects and local arrays. */
public final class MemoryHistory {
  /** A chain of objects that grows with each store would ask for more without end. */
  private static final int MAX_RESTARTS = 8;

  /** Where a memory was made; {@code role} tells a loop's home from the others of that line. */
  record Origin(Site site, @Nullable Object role) {}

  final IdentityHashMap<ArrayStorage, Origin> origins = new IdentityHashMap<>();
  private final Map<InstanceLayout.Slot, List<Val>> samples = new HashMap<>();
  private boolean isMovable;
  private boolean wantsMovable;
  private final List<Map.Entry<InstanceLayout.Slot, Val>> news = new ArrayList<>();
  private int restarts;

  /**
   * Whether each mutable field is an array of one element, so that a reference can be to one of
   * several, and whether loops move memory. Only the kernels that need this pay for it.
   */
  public boolean isMovable() {
    return isMovable;
  }

  public void askForMovable() {
    wantsMovable = true;
  }

  /** Takes on what a translation found; true if another would do better. */
  public boolean learn(boolean wasRefused) {
    boolean changed = !news.isEmpty() || (wantsMovable && wasRefused && !isMovable);
    isMovable |= changed;
    restarts += changed ? 1 : 0;
    news.forEach(
        sample ->
            samples
                .computeIfAbsent(sample.getKey(), unused -> new ArrayList<>())
                .add(sample.getValue()));
    news.clear();
    return changed;
  }

  public void makeMovable() {
    isMovable = true;
  }

  /** Values that a field of references has been given, of which only the shapes count. */
  List<Val> samplesFor(InstanceLayout.Slot field) {
    return samples.getOrDefault(field, List.of());
  }

  /** Notes a value that a field must be able to hold; false if none could. */
  boolean addSample(InstanceLayout.Slot field, Val value) {
    if (restarts >= MAX_RESTARTS || Val.anyWithin(List.of(value), part -> !isPlain(part))) {
      return false;
    }
    news.add(Map.entry(field, value));
    return true;
  }

  private static boolean isPlain(Val part) {
    return switch (part) {
      case Val.Struct struct -> !struct.isBeingBuilt();
      case Val.Text text ->
          text.isLiteral()
              || (text.isUnknown() && (text.script() == null || text.script().builder() == null));
      default ->
          part instanceof Scalar
              || part instanceof Val.Marker
              || part instanceof Val.Remote
              || part instanceof Val.Enumerated
              || part instanceof Val.Union
              || part instanceof Val.Closure;
    };
  }
}
