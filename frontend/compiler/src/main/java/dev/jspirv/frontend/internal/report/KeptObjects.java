package dev.jspirv.frontend.internal.report;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.InstanceLayout;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.Identity;
import dev.jspirv.frontend.internal.value.Val;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a kernel may look at again after it has built a message: the objects that it gave to that
 * code, and the constants. A store of a reference into these, or into a table, never compiles
 * there, and so must not be left out.
 */
final class KeptObjects {
  private final List<Val> given;

  KeptObjects(List<Val> given) {
    this.given = given;
  }

  /** Whether code that has some values could store into one of these. */
  boolean areAssignableThrough(List<Val> values) {
    return Val.anyWithin(values, value -> isAssignable(value) && mayBeKept(value));
  }

  private static boolean isAssignable(Val value) {
    return switch (value) {
      case Val.Array array ->
          !array.candidates().stream().allMatch(ArrayStorage.Variable.class::isInstance);
      case Val.References array -> !array.parts().isEmpty();
      // No kernel can read a mutable field of a constant.
      case Val.Struct object -> object.identity() != Identity.HOST && hasMutableReference(object);
      default -> false;
    };
  }

  private static boolean hasMutableReference(Val.Struct object) {
    List<InstanceLayout.Slot> slots = object.layout().slots();
    return IntStream.range(0, slots.size())
        .anyMatch(
            i ->
                !slots.get(i).isFinal()
                    && !(object.parts().get(i) instanceof Val.Cell)
                    && !slots.get(i).owner().equals(ClassRepository.THROWABLE));
  }

  private boolean mayBeKept(Val value) {
    Identity identity = Val.identityOf(value);
    return identity == null
        || identity == Identity.HOST
        || Val.anyWithin(given, kept -> Val.areVersions(kept, value));
  }
}
