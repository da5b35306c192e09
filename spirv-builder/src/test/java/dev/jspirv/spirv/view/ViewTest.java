package dev.jspirv.spirv.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.Samples;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SwitchCase;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.ImageOperands;
import dev.jspirv.spirv.grammar.OpenClStd;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewTest {
  @Test
  void operandsFollowAStringOfAnyLength() {
    for (String name : List.of("", "abc", "main", "größe")) {
      var entry = new View.OpEntryPoint(last("OpEntryPoint GLCompute %1 \"" + name + "\" %2 %3"));
      assertThat(entry.name()).isEqualTo(name);
      assertThat(entry.function()).isEqualTo(new Id(1));
      assertThat(entry.interfaceVariables()).containsExactly(new Id(2), new Id(3));
    }
  }

  @Test
  void eachBitOfAMaskHasItsOwnParameters() {
    var sample =
        new View.ImageSample(
            last("%1 = OpImageSampleExplicitLod %2 %3 %4 Grad|ConstOffset|MinLod %5 %6 %7 %8"));
    assertThat(sample.parameters(ImageOperands.Grad)).containsExactly(new Id(5), new Id(6));
    assertThat(sample.parameters(ImageOperands.ConstOffset)).containsExactly(new Id(7));
    assertThat(sample.parameters(ImageOperands.MinLod)).containsExactly(new Id(8));
    assertThat(sample.parameters(ImageOperands.Lod)).isEmpty();
    assertThat(new View.OpLoad(last("%1 = OpLoad %2 %3")).memoryAccess()).isEmpty();
  }

  @Test
  void pairsAndWideLiteralsAreTakenApart() {
    var phi = new View.OpPhi(last("%1 = OpPhi %2 %3 %4 %5 %6"));
    assertThat(phi.variables()).containsExactly(new Id(3), new Id(5));
    assertThat(phi.parents()).containsExactly(new Id(4), new Id(6));
    String wide = "%1 = OpTypeInt 64 1 %2 = OpConstant %1 -2 ";
    assertThat(new View.OpConstant(last(wide)).bits()).isEqualTo(-2);
    assertThat(new View.OpSwitch(last(wide + "OpSwitch %2 %3 4294967296 %4")).cases())
        .containsExactly(new SwitchCase(1L << 32, new Id(4)));
  }

  @Test
  void anExtendedInstructionIsKnownByItsSetAsWellAsItsNumber() {
    var call =
        new View.OpExtInst(
            last("%1 = OpExtInstImport \"GLSL.std.450\" %2 = OpExtInst %3 %1 Floor %4"));
    assertThat(call.is(GlslStd450.Floor)).isTrue();
    assertThat(call.is(OpenClStd.fromValue(call.number()).orElseThrow())).isFalse();
  }

  @Test
  void anEnumerantNewerThanTheGrammarCanBeTestedButNotNamed() {
    var decorate = new View.OpDecorate(last("OpDecorate %1 !99999"));
    assertThat(decorate.is(Decoration.Block)).isFalse();
    assertThatExceptionOfType(BinaryException.class)
        .isThrownBy(decorate::decoration)
        .withMessageContaining("99999");
  }

  @Test
  void aViewRefusesOtherInstructions() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new View.OpLoad(last("OpReturn")))
        .withMessage("OpLoad is not a view of 'OpReturn'");
    assertThat(View.of(last("OpReturn")).instruction()).hasToString("OpReturn");
  }

  /** The generator places operands by counting, and the decoder by following the grammar. */
  @Test
  void viewsFindTheIdsThatTheDecoderFinds() throws IOException, ReflectiveOperationException {
    Set<String> forms = new HashSet<>();
    try (Stream<Path> files = Files.walk(Prerequisites.corpus().resolve("spv"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".spv")).toList()) {
        for (Instruction instruction : instructionsOf(file)) {
          View view = View.of(instruction);
          if (view instanceof UnnamedView) continue;
          if (!forms.add(instruction.op() + " " + instruction.wordCount())) continue;
          List<Object> found = new ArrayList<>();
          for (Method method : view.getClass().getDeclaredMethods()) {
            found.addAll(read(view, method));
          }
          assertThat(idsAmong(found))
              .as("%s", instruction)
              .containsExactlyInAnyOrderElementsOf(idsAmong(instruction.operands()));
        }
      }
    }
    assertThat(forms).hasSizeGreaterThan(200);
  }

  private static List<Instruction> instructionsOf(Path file) throws IOException {
    try {
      return SpirvModule.read(file).instructions();
    } catch (BinaryException malformed) {
      return List.of();
    }
  }

  private static List<?> read(View view, Method method) throws ReflectiveOperationException {
    if (method.getParameterCount() == 0) {
      return switch (method.invoke(view)) {
        case List<?> all ->
            all.stream().map(one -> one instanceof SwitchCase each ? each.target() : one).toList();
        case Optional<?> optional -> optional.stream().toList();
        case Object one -> List.of(one);
      };
    }
    List<Object> all = new ArrayList<>();
    if (method.getName().equals("parameters")) {
      for (Object bit : method.getParameterTypes()[0].getEnumConstants()) {
        all.addAll((List<?>) method.invoke(view, bit));
      }
    }
    return all;
  }

  private static List<Operand> idsAmong(List<?> things) {
    return things.stream().filter(Id.class::isInstance).map(Operand.class::cast).toList();
  }

  private static Instruction last(String text) {
    return Samples.assemble(text).instructions().getLast();
  }
}
