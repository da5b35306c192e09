package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.view.View.OpArrayLength;
import java.util.Map;

/**
 * Corrects OpArrayLength where a driver would mismeasure a range. Vulkan's least range holds one
 * byte; RADV, AMDVLK and Turnip round a range up to 4 bytes; and NVIDIA's driver takes its size as
 * signed.
 */
public final class CorrectArrayLengths {
  /** What is known of one length. */
  public sealed interface Correction {}

  /** The length itself. */
  public record Known(long length) implements Correction {}

  /**
   * The length modulo 4. Rounding adds at most 3, so this settles it, whether or not the driver
   * rounds. All the sizes of an array then share four pipelines.
   */
  public record Residue(int value) implements Correction {}

  private CorrectArrayLengths() {}

  /** {@code corrections} goes by the results of the OpArrayLength instructions. */
  static SpirvModule apply(SpirvModule module, Map<Id, Correction> corrections) {
    ModuleEditor editor = module.edit();
    for (Instruction at : module.instructions()) {
      if (at.op() != Op.ArrayLength) continue;
      OpArrayLength query = new OpArrayLength(at);
      Correction correction = corrections.get(query.result());
      if (correction == null) continue;
      ModuleBuilder b = editor.replacing(at);
      ModuleBuilder result = b.defining(query.result());
      Id type = query.resultType();
      switch (correction) {
        case Known(long length) -> result.copyObject(type, b.constant(type, length));
        case Residue(int residue) -> {
          Id seen = b.arrayLength(type, query.structure(), query.arrayMember());
          Id ahead = b.iSub(type, seen, b.constant(type, residue));
          result.iSub(type, seen, b.bitwiseAnd(type, ahead, b.constant(type, 3)));
        }
      }
    }
    return editor.build();
  }
}
