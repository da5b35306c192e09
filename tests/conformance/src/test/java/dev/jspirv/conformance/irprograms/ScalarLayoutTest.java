package dev.jspirv.conformance.irprograms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Validator;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarLayoutTest {
  /**
   * The vector lies at 4 in an element of 24 bytes: within a row in the first, not in the second.
   */
  @ParameterizedTest
  @CsvSource({"1, false", "2, true", "64, true"})
  void aVectorThatStraddlesOnlyInALaterElementNeedsTheFeature(int length, boolean needed) {
    Type element =
        Type.struct(
            "Element",
            Type.field("a", Type.I32),
            Type.field("b", Type.vector(Type.U32, 2)),
            Type.field("c", Type.U64));
    IrModule module = new IrModule();
    Pointer data =
        module.buffer("data", Type.array(element, length), Slot.at(0, 0).withLayout(Layout.SCALAR));
    module.entryPoint("main", 1, 1, 1, code -> data.at(0).field("a").store(1));
    Lowered lowered = module.verify().lower(TargetEnv.VULKAN_1_1);

    assertThat(lowered.features().contains(DeviceFeature.SCALAR_BLOCK_LAYOUT)).isEqualTo(needed);
    assertThat(Validator.spirvTools(lowered, TargetEnv.VULKAN_1_1, Set.of()).isValid())
        .isEqualTo(!needed);
  }
}
