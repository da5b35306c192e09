package dev.jspirv.vulkan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.layout.Elements;
import java.util.List;
import java.util.Optional;

/** One step of a sequence, as its user sees it. */
sealed interface Pass {
  String name();

  /** A dispatch; that of a checked kernel has a buffer for its first fault. */
  record Launch(Dispatch dispatch, Optional<Region> faults) implements Pass {
    @Override
    public String name() {
      return dispatch.program.name();
    }

    Optional<FaultTable.Fault> fault() {
      return faults.flatMap(region -> dispatch.program.faults.read(region.readAll(Elements.INTS)));
    }

    void clearFault() {
      faults.ifPresent(
          r -> r.write(Elements.INTS, 0, new int[FaultTable.WORDS], 0, FaultTable.WORDS));
    }
  }

  /** Copies or fills; there are none where the range is empty. */
  record Move(String name, List<Command> commands, List<Lifetime> lifetimes) implements Pass {}
}
