package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.internal.abi.FaultTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fault buffer of a checked module, and the table of the places that write to it. */
public final class FaultRecorder {
  private final IrModule module;
  private final Map<FaultTable.Site, Integer> sites = new LinkedHashMap<>();
  private @Nullable Pointer buffer;

  public FaultRecorder(IrModule module) {
    this.module = module;
  }

  public void declareBuffer(int bindingOffset) {
    buffer =
        module.buffer(
            FaultTable.NAME,
            Type.array(Type.I32, FaultTable.WORDS),
            Slot.at(FaultTable.SET, FaultTable.BINDING + bindingOffset));
  }

  /** Writes a fault to the buffer, unless another came first. */
  void record(Code code, Stage stage, Site at, String exception, Val.Text message) {
    FaultTable.Site site =
        new FaultTable.Site(exception.replace('/', '.'), message.template(), framesOf(at));
    int index = sites.computeIfAbsent(site, unused -> sites.size());
    Pointer words = Objects.requireNonNull(buffer);
    Value earlier =
        words
            .at(FaultTable.SITE_WORD)
            .atomicCompareExchange(
                code.i32(0),
                code.i32(
                    index + 1 + (stage == ShaderStage.FRAGMENT ? FaultTable.FRAGMENT_BIT : 0)));
    code.ifThen(
        earlier.eq(0),
        () -> {
          Value id = stage.invocationId(code);
          for (int axis = 0; axis < 3; axis++) {
            words.at(FaultTable.GLOBAL_ID_WORD + axis).store(id.at(axis).bitcast(Type.I32));
          }
          for (int i = 0; i < message.parts().size(); i++) {
            words.at(FaultTable.OPERAND_WORD + i).store(((Scalar) message.parts().get(i)).value());
          }
        });
  }

  /** The stack trace, without jspirv's own methods. */
  private static List<FaultTable.Frame> framesOf(Site at) {
    return at.chain().stream()
        .filter(site -> !Vocabulary.isLoopMachinery(site.method().owner().name()))
        .filter(
            site -> !site.method().owner().name().startsWith("dev/jspirv/") || !site.isBuiltIn())
        .flatMap(site -> site.sourceLines().stream())
        .map(
            line ->
                new FaultTable.Frame(
                    line.binaryName(), line.function(), line.file(), line.number()))
        .toList();
  }

  public void writeTable() {
    new FaultTable(List.copyOf(sites.keySet())).encode().forEach(module::addString);
  }
}
