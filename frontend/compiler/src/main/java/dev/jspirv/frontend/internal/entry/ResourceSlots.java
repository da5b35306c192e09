package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Slot;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.internal.abi.FaultTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The descriptor slots of one entry point's buffers, images and samplers. */
final class ResourceSlots {
  /** The fault buffer and the log of printed text. */
  private static final int OWN_BINDINGS = 2;

  private final int ownOffset;
  private final Map<Integer, Slot> slots = new HashMap<>();
  private final Map<Slot, KernelParameter> owners = new HashMap<>();
  private int nextSpare;

  /**
   * Gives each parameter the slot that it names, and the others the free ones of set 0 in order.
   *
   * @param earlier those of the vertex shader, which a fragment shader shares by naming them
   */
  ResourceSlots(
      MethodInfo method,
      List<KernelParameter> resources,
      @Nullable ResourceSlots earlier,
      boolean checked,
      Consumer<Unsupported> refuse) {
    Map<Slot, KernelParameter> shared = earlier == null ? Map.of() : earlier.owners;
    for (KernelParameter parameter : resources) {
      KernelParameter.BoundAt named = parameter.boundAt().orElse(null);
      if (named == null) continue;
      Optional<String> obstacle = obstacle(parameter, named, earlier, checked);
      if (obstacle.isEmpty()) {
        take(parameter, Slot.at(named.set(), named.binding()));
      } else {
        refuse.accept(
            new Unsupported(
                parameter.name() + " cannot be bound at " + named + ": " + obstacle.get(),
                Remedy.SLOT_TAKEN));
      }
    }
    int next = 0;
    for (KernelParameter parameter : resources) {
      if (slots.containsKey(parameter.index())) continue;
      Slot free = Slot.at(0, next++);
      while (owners.containsKey(free) || shared.containsKey(free)) free = Slot.at(0, next++);
      take(parameter, free);
    }
    Set<Integer> named = namedInOwnSet(method);
    for (Slot slot : shared.keySet()) {
      if (slot.set() == FaultTable.SET) named.add(slot.binding());
    }
    int offset = 0;
    while (named.contains(offset) || named.contains(offset + 1)) offset += OWN_BINDINGS;
    ownOffset = offset;
  }

  /** A vertex shader does not know its fragment shader, so it heeds all those of its class. */
  private static Set<Integer> namedInOwnSet(MethodInfo method) {
    boolean isVertex = KernelDeclaration.stageOf(method) == ExecutionModel.Vertex;
    Set<Integer> named = new HashSet<>();
    for (MethodInfo other : isVertex ? method.owner().entryPoints() : List.of(method)) {
      if (other != method && KernelDeclaration.stageOf(other) != ExecutionModel.Fragment) continue;
      for (KernelParameter parameter : KernelDeclaration.of(other).parameters()) {
        KernelParameter.BoundAt slot = parameter.boundAt().orElse(null);
        if (slot != null && slot.set() == FaultTable.SET) named.add(slot.binding());
      }
    }
    return named;
  }

  /** How far the compiler's own buffers move up in their set, to leave the named slots free. */
  int ownOffset() {
    return ownOffset;
  }

  private Optional<String> obstacle(
      KernelParameter parameter,
      KernelParameter.BoundAt named,
      @Nullable ResourceSlots earlier,
      boolean checked) {
    if (named.set() < 0 || named.binding() < 0) return Optional.of("both count from 0");
    if (checked
        && earlier != null
        && named.set() == FaultTable.SET
        && named.binding() == earlier.ownOffset + FaultTable.BINDING) {
      return Optional.of(
          "the vertex shader, which is in another class, has its fault buffer there");
    }
    Slot slot = Slot.at(named.set(), named.binding());
    KernelParameter own = owners.get(slot);
    if (own != null) return Optional.of(own.name() + " is there");
    return Optional.ofNullable(earlier)
        .map(vertex -> vertex.owners.get(slot))
        .filter(
            other ->
                !other.type().equals(parameter.type()) || !other.role().equals(parameter.role()))
        .map(
            other ->
                "the vertex shader has " + other.name() + " there, which is declared differently");
  }

  private void take(KernelParameter parameter, Slot slot) {
    slots.put(parameter.index(), slot);
    owners.put(slot, parameter);
  }

  /** The next free binding of set 0. */
  Slot spare() {
    while (owners.containsKey(Slot.at(0, nextSpare))) nextSpare++;
    return Slot.at(0, nextSpare++);
  }

  Slot of(KernelParameter parameter) {
    return Objects.requireNonNull(slots.get(parameter.index()));
  }
}
