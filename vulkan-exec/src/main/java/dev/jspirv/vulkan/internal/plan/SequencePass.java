package dev.jspirv.vulkan.internal.plan;

import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.vulkan.internal.admit.ProgramCall;
import dev.jspirv.vulkan.internal.backend.Command;
import dev.jspirv.vulkan.internal.marshal.BufferElements;
import dev.jspirv.vulkan.internal.resource.Lifetime;
import dev.jspirv.vulkan.internal.resource.MemoryView;
import java.util.List;
import java.util.Optional;

/** One step of a sequence, as its user sees it. */
public sealed interface SequencePass {
  String name();

  /** A dispatch or a draw; that of a checked program has a buffer for its first fault. */
  record Launch(ProgramCall call, Optional<MemoryView> faults, Optional<PrintLog> log)
      implements SequencePass {
    @Override
    public String name() {
      return call.program().name;
    }

    Optional<FaultTable.Fault> fault() {
      return faults
          .map(view -> view.readAll(BufferElements.INTS))
          .flatMap(
              words ->
                  call.program().faults.stream()
                      .flatMap(table -> table.read(words).stream())
                      .findFirst());
    }

    void clearFault() {
      faults.ifPresent(
          r -> r.write(BufferElements.INTS, 0, new int[FaultTable.WORDS], 0, FaultTable.WORDS));
    }
  }

  /** Work that runs no shader, such as copies or fills; there are none where the range is empty. */
  record Move(String name, List<Command> commands, List<Lifetime> lifetimes)
      implements SequencePass {}
}
