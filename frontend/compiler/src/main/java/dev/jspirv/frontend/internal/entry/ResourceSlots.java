package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Slot;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.internal.abi.PrintSite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The descriptor slots of one entry point's buffers, images and samplers. */
final class ResourceSlots {
  private final Map<KernelParameter, Slot> slots = new HashMap<>();
  private final Map<Slot, KernelParameter> owners = new HashMap<>();

  /**
   * Gives each parameter the slot that it names, and the others the free ones of set 0 in order.
   *
   * @param earlier those of the vertex shader, which a fragment shader shares by naming them
   */
  ResourceSlots(
      List<KernelParameter> resources,
      @Nullable ResourceSlots earlier,
      boolean checked,
      Consumer<Unsupported> refuse) {
    Map<Slot, KernelParameter> shared = earlier == null ? Map.of() : earlier.owners;
    for (KernelParameter parameter : resources) {
      KernelParameter.BoundAt named = parameter.boundAt().orElse(null);
      if (named == null) continue;
      Optional<String> obstacle = obstacle(parameter, named, shared, checked);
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
      if (slots.containsKey(parameter)) continue;
      while (owners.containsKey(Slot.at(0, next)) || shared.containsKey(Slot.at(0, next))) next++;
      take(parameter, Slot.at(0, next));
    }
  }

  private Optional<String> obstacle(
      KernelParameter parameter,
      KernelParameter.BoundAt named,
      Map<Slot, KernelParameter> shared,
      boolean checked) {
    if (named.set() < 0 || named.binding() < 0) return Optional.of("both count from 0");
    if (checked && named.set() == FaultTable.SET && named.binding() == FaultTable.BINDING) {
      return Optional.of("with checks on, the fault buffer is there");
    }
    if (named.set() == PrintSite.SET && named.binding() == PrintSite.BINDING) {
      return Optional.of("that is kept for the log of printed text");
    }
    Slot slot = Slot.at(named.set(), named.binding());
    KernelParameter own = owners.get(slot);
    if (own != null) return Optional.of(own.name() + " is there");
    return Optional.ofNullable(shared.get(slot))
        .filter(
            other ->
                !other.type().equals(parameter.type()) || !other.role().equals(parameter.role()))
        .map(
            other ->
                "the vertex shader has " + other.name() + " there, which is declared differently");
  }

  private void take(KernelParameter parameter, Slot slot) {
    slots.put(parameter, slot);
    owners.put(slot, parameter);
  }

  Slot of(KernelParameter parameter) {
    return Objects.requireNonNull(slots.get(parameter));
  }
}
