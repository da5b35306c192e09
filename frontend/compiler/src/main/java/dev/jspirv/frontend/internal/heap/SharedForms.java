package dev.jspirv.frontend.internal.heap;

import dev.jspirv.ir.Type;
import java.util.HashSet;
import java.util.Set;

/**
 * Chooses what each {@code @Shared} array of numbers is an array of, by how the kernel uses it.
 * Workgroup memory cannot be seen as two types without a device feature, so one has to serve.
 */
public final class SharedForms {
  private final Set<String> wide = new HashSet<>();
  private final Set<String> storedSingly = new HashSet<>();

  /** The type of the items in which the array of this name keeps its elements. */
  public Type itemOf(String array, Type.Scalar element) {
    boolean narrow = element.bits() < Integer.SIZE;
    if (element == Type.BOOL) return element;
    if (!wide.contains(array)) return narrow ? Type.I32 : element;
    if (!narrow) return Type.vector(element, WideAccess.BITS / element.bits());
    return storedSingly.contains(array) ? element : WideAccess.WORDS;
  }

  /** Takes on the uses that a translation found; true if it declared an array in another form. */
  public boolean learn(SharedForms found) {
    boolean changed = wide.addAll(found.wide);
    for (String array : found.storedSingly) {
      changed |= storedSingly.add(array) && wide.contains(array);
    }
    return changed;
  }

  void noteWide(String array) {
    wide.add(array);
  }

  void noteSingleStore(String array) {
    storedSingly.add(array);
  }
}
