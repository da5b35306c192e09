package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException.Reason;
import dev.jspirv.vulkan.OnDevices;
import dev.jspirv.vulkan.internal.rewrite.DeviceTraits.Reconvergence;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RequestGuaranteesTest {
  private static final String CONTROLS = "ExecutionMode(?!.*LocalSize)|NoContraction";
  private static final String EXACT_SUM = "OpDecorate %sum NoContraction";

  private static final String BRANCHES =
      """
      %first = OpGroupNonUniformElect %bool %subgroup
      OpSelectionMerge %done None
      OpBranchConditional %first %left %right
      %left = OpLabel
      OpBranch %JOIN
      %right = OpLabel
      OpBranch %JOIN
      %extra = OpLabel
      OpBranch %done
      %done = OpLabel
      """;

  @Test
  void anExactKernelAsksForRoundingAndForSpecialValuesEverywhere() {
    assertThat(Listings.lines(apply(floats(EXACT_SUM), traits(Set.of(32), true)), CONTROLS))
        .containsExactly(
            "OpExecutionMode %main RoundingModeRTE 32",
            "OpExecutionModeId %main FPFastMathDefault %float %uint_0");
  }

  @Test
  void withoutFloatControls2ItKeepsItsOwnControls() {
    assertThat(Listings.lines(apply(floats(EXACT_SUM), traits(Set.of(32), false)), CONTROLS))
        .containsExactly(
            "OpExecutionMode %main SignedZeroInfNanPreserve 32",
            "OpExecutionMode %main RoundingModeRTE 32", EXACT_SUM);
  }

  @Test
  void aDeviceThatMayRoundOtherwiseIsRefusedByName() {
    SpirvModule module = floats(EXACT_SUM);
    OnDevices.assertFails(Reason.UNSUPPORTED, () -> apply(module, traits(Set.of(16, 64), true)))
        .hasMessageContainingAll("shaderRoundingModeRTEFloat32", "fastMath");
    DeviceTraits known = new DeviceTraits(Set.of(), Set.of(32), false, Reconvergence.NONE, true);
    assertThat(apply(module, known)).isSameAs(module);
  }

  @Test
  void aKernelThatRoundsNothingNeedsNoRoundingMode() {
    SpirvModule module = floats("", "%sum = OpFNegate %float %x");
    assertThat(apply(module, traits(Set.of(), false))).isSameAs(module);
  }

  @Test
  void contractedArithmeticAndOtherCompilersModulesAreLeftAlone() {
    DeviceTraits all = new DeviceTraits(Set.of(32), Set.of(), true, Reconvergence.MAXIMAL, true);
    for (SpirvModule module :
        List.of(floats(""), Listings.foreign(floats(EXACT_SUM)), Listings.foreign(lanes("done")))) {
      assertThat(apply(module, all)).isSameAs(module);
    }
  }

  @Test
  void aKernelWithSubgroupsAsksForTheReconvergenceOnOffer() {
    assertThat(reconvergence(lanes("done"), Reconvergence.MAXIMAL))
        .containsExactly("OpExecutionMode %main MaximallyReconvergesKHR");
    assertThat(reconvergence(lanes("done"), Reconvergence.SUBGROUP_UNIFORM))
        .containsExactly("OpExecutionMode %main SubgroupUniformControlFlowKHR");
    assertThat(reconvergence(lanes("done"), Reconvergence.NONE)).isEmpty();
    assertThat(reconvergence(Listings.kernel(Listings.head(""), "", "", ""), Reconvergence.MAXIMAL))
        .isEmpty();
  }

  @Test
  void aJoinThatMaximalReconvergenceForbidsStaysValid() {
    assertThat(reconvergence(lanes("extra"), Reconvergence.MAXIMAL)).isEmpty();
  }

  private static List<String> reconvergence(SpirvModule module, Reconvergence offered) {
    return Listings.lines(
        apply(module, new DeviceTraits(Set.of(), Set.of(), false, offered, true)), CONTROLS);
  }

  private static SpirvModule floats(String decorations) {
    return floats(decorations, "%sum = OpFAdd %float %x %x");
  }

  private static SpirvModule floats(String decorations, String code) {
    return Listings.kernel(
        "OpCapability SignedZeroInfNanPreserve\n"
            + Listings.head("")
            + "OpExecutionMode %main SignedZeroInfNanPreserve 32",
        decorations,
        "%float = OpTypeFloat 32 %x = OpSpecConstant %float 0.1",
        code);
  }

  private static SpirvModule lanes(String join) {
    return Listings.kernel(
        "OpCapability GroupNonUniform\n" + Listings.head(""),
        "",
        "%subgroup = OpConstant %uint 3",
        BRANCHES.replace("JOIN", join));
  }

  private static DeviceTraits traits(Set<Integer> rounding, boolean floatControls2) {
    return new DeviceTraits(rounding, Set.of(), floatControls2, Reconvergence.NONE, true);
  }

  private static SpirvModule apply(SpirvModule module, DeviceTraits traits) {
    try (Device checker = Device.checker()) {
      return RequestGuarantees.apply(Listings.request(module), traits, checker.info());
    }
  }
}
