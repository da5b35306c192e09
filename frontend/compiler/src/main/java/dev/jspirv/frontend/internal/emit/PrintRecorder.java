package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.PrintSite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The log of a module that prints, and the table of the calls that write to it. */
public final class PrintRecorder {
  private final IrModule module;
  private final int bindingOffset;
  private final Map<Integer, PrintSite> sites = new HashMap<>();
  private @Nullable Pointer log;

  public PrintRecorder(IrModule module, int bindingOffset) {
    this.bindingOffset = bindingOffset;
    this.module = module;
  }

  /** Appends an entry to the log, or counts it as dropped if there is no room. */
  public void record(Code code, PrintSite site, List<Scalar> operands) {
    if (log == null) {
      log =
          module.buffer(
              PrintSite.NAME,
              Type.runtimeArray(Type.U32),
              Slot.at(PrintSite.SET, PrintSite.BINDING + bindingOffset));
    }
    Pointer words = log;
    List<Value> entry = new ArrayList<>(List.of(code.u32(idOf(site))));
    for (Scalar operand : operands) entry.addAll(wordsOf(code, operand));
    Value room = words.length().sub(PrintSite.HEADER_WORDS);
    Pointer claimed = words.at(PrintSite.CLAIMED_WORD);
    // Once the log is full nothing more is claimed, so the count cannot wrap round.
    Pointer start = code.variable("entry", claimed.atomicLoad());
    code.ifThen(start.load().lt(room), () -> start.store(claimed.atomicAdd(entry.size())));
    Value at = start.load();
    code.ifThenElse(
        at.add(entry.size()).le(room),
        () -> {
          for (int i = 0; i < entry.size(); i++) {
            words.at(at.add(PrintSite.HEADER_WORDS + i)).store(entry.get(i));
          }
        },
        () -> {
          words.at(PrintSite.DROPPED_WORD).atomicAdd(1);
          code.ifThen(at.lt(room), () -> words.at(at.add(PrintSite.HEADER_WORDS)).store(0));
        });
  }

  private int idOf(PrintSite site) {
    int id = site.preferredId();
    while (!sites.getOrDefault(id, site).equals(site)) id += 2;
    if (sites.put(id, site) == null) module.addString(site.encode(id));
    return id;
  }

  /** A constant is split here, so that it needs no 64-bit type on the device. */
  private static List<Value> wordsOf(Code code, Scalar operand) {
    if (!operand.kind().isWide()) return List.of(operand.value().bitcast(Type.U32));
    OptionalLong bits = operand.value().constantBits();
    if (bits.isPresent()) {
      return List.of(
          code.u32((int) bits.getAsLong()), code.u32((int) (bits.getAsLong() >>> Integer.SIZE)));
    }
    Value halves = operand.value().bitcast(Type.vector(Type.U32, 2));
    return List.of(halves.x(), halves.y());
  }
}
