package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.LargeArray;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.spirv.view.View;
import dev.jspirv.support.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds docs/abi.md to real modules. It reads them as another engine would, without our reader. */
class AbiPageTest extends Cli {
  private static final String OF_OTHER_KERNELS = "jspirv.(array/|print/|objects/1\\|class|call/).*";

  private String page = "";

  @BeforeEach
  void readPage() throws IOException {
    page = Files.readString(Prerequisites.projectRoot().resolve("docs/abi.md"));
  }

  @Test
  void theParametersAreWhereThePageSays() throws IOException {
    Reflection module = Reflection.of(gather());
    List<List<String>> places = new ArrayList<>();
    for (Binding binding : module.bindings()) {
      if (binding.set() != 0) continue;
      DataType type = binding.runtimeArray().<DataType>map(array -> array).orElse(binding.type());
      places.add(List.of(binding.name(), "binding " + binding.binding(), type.describe()));
    }
    for (DataType.Member member : module.pushConstants().getFirst().type().members()) {
      places.add(
          List.of(
              member.name(), "push constant at byte " + member.offset(), member.type().describe()));
    }
    for (SpecConstant constant : module.specConstants()) {
      places.add(
          List.of(constant.name(), "SpecId " + constant.specId(), constant.type().describe()));
    }
    assertThat(table("Parameter of")).isEqualTo(places);
    assertThat(module.entryPoint("main")).isPresent();
  }

  @Test
  void theRecordsHaveThePagesOffsets() throws IOException {
    Reflection module = Reflection.of(gather());
    List<List<String>> offsets = new ArrayList<>();
    for (DataType type :
        List.of(elementOf(module, "items"), module.binding("options").orElseThrow().type())) {
      for (DataType.Member member : ((DataType.Struct) type).members()) {
        offsets.add(List.of(type.describe() + "." + member.name(), Long.toString(member.offset())));
      }
    }
    assertThat(table("Component")).isEqualTo(offsets);
  }

  @Test
  void everyPrimitiveHasThePagesTypes() throws IOException {
    List<List<String>> rows = table("Java | In a buffer");
    assertThat(rows).hasSize(8);
    StringBuilder parameters = new StringBuilder("@Uniform Matrix2 matrix");
    for (List<String> row : rows) {
      parameters.append(
          ", T[] Ts, T aT, @Specialized(name = \"T\", value = 1) T theT"
              .replace("T", row.getFirst()));
    }
    Reflection module =
        Reflection.of(
            compile(
                "Types",
                "all",
                "import dev.jspirv.kernel.*; class Types { @Kernel static void all("
                    + parameters
                    + ") {} }"));
    DataType.Struct pushed = module.pushConstants().getFirst().type();
    for (int i = 0; i < rows.size(); i++) {
      String java = rows.get(i).getFirst();
      assertThat(rows.get(i))
          .containsExactly(
              java,
              elementOf(module, java + "s").describe(),
              pushed.members().get(i).type().describe(),
              module.specConstants().get(i).type().describe());
    }
    var matrix = (DataType.Struct) module.binding(0, 0).orElseThrow().type();
    assertThat(page).contains("`Matrix2` are " + matrix.members().get(1).offset() + " bytes apart");
  }

  @Test
  void theStringsAreThoseOfThePage() throws IOException {
    SpirvModule module = gather();
    assertThat(strings(module))
        .containsExactlyElementsOf(
            blocks("text").stream()
                .flatMap(String::lines)
                .filter(line -> !line.matches(OF_OTHER_KERNELS))
                .toList());
    assertThat(Reflection.of(module).bindings())
        .filteredOn(binding -> binding.declared().writes())
        .extracting(binding -> binding.name() + " " + binding.set() + ":" + binding.binding())
        .containsExactly("heights 0:1", "jspirv.faults 1:0");
  }

  @Kernel(x = 1)
  static void others(LargeArray<LargeArray<Float>> rows, float x) {
    rows.get(0).set(0, rows.get(0).get(1));
    System.out.println("x=" + x);
  }

  @Test
  void theStringsOfArraysObjectsPrintingAndCallsAreThoseOfThePage() throws IOException {
    List<String> strings =
        new ArrayList<>(
            strings(new KernelCompiler().compile(AbiPageTest.class, "others").module()));
    strings.addAll(
        strings(
            compile(
                "Ages",
                "age",
                "import dev.jspirv.kernel.*; class Body { long age; float mass; } class Ages { @Kernel static void age(Body[] bodies) { bodies[0].age += (long) bodies[0].mass; } }")));
    write("Gather.java", blocks("java").getFirst());
    jspirv("compile ~/Gather.java --checked -g --out-dir ~/").orThrow();
    strings.addAll(strings(SpirvModule.parse(read("Gather.gather.spv"))));
    assertThat(
            blocks("text").stream()
                .flatMap(String::lines)
                .filter(line -> line.matches(OF_OTHER_KERNELS)))
        .hasSize(4)
        .isSubsetOf(strings);
  }

  @Test
  void aFaultDecodesAsThePageSays() throws IOException {
    SpirvModule module = gather();
    // Under another name, the fault buffer is ours to bind.
    write(
        "own.spvasm", jspirv("dis ~/Gather.gather.spv").orThrow().replace("jspirv.faults", "own"));
    String[] words =
        jspirv(
                "run ~/own.spvasm --device checker --groups 1 0=zeros:2 1=zeros:2 2=1,0 push:0=2 push:1=9"
                    + " 1:0=zeros --print 1:0")
            .orThrow()
            .strip()
            .split(" ", -1);
    int site = Integer.parseInt(words[0]) - 1;
    String[] fields =
        strings(module).stream()
            .filter(text -> text.startsWith("jspirv.fault/1|" + site + "|"))
            .findFirst()
            .orElseThrow()
            .split("\\|", -1);
    assertThat(page)
        .contains("the buffer ends as `" + String.join(", ", words) + "`")
        .contains(
            "site %d in invocation (%s, %s, %s): \"%s\", at `%s:%s`"
                .formatted(
                    site,
                    words[1],
                    words[2],
                    words[3],
                    fields[3].replace("{0}", words[4]).replace("{1}", words[5]),
                    fields[6],
                    fields[7]));
  }

  private SpirvModule gather() throws IOException {
    return compile("Gather", "gather", blocks("java").getFirst());
  }

  private SpirvModule compile(String owner, String method, String source) throws IOException {
    write(owner + ".java", source);
    jspirv("compile ~/" + owner + ".java --checked --out-dir ~/").orThrow();
    return SpirvModule.parse(read(owner + "." + method + ".spv"));
  }

  private static DataType elementOf(Reflection module, String buffer) {
    return module.binding(buffer).flatMap(Binding::runtimeArray).orElseThrow().element();
  }

  private static List<String> strings(SpirvModule module) {
    return module.instructions().stream()
        .filter(at -> at.op() == Op.String)
        .map(at -> new View.OpString(at).string())
        .toList();
  }

  private List<String> blocks(String language) {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  /** The rows of the table whose heading starts so, without backticks. */
  private List<List<String>> table(String heading) {
    return page.lines()
        .dropWhile(line -> !line.startsWith("| " + heading))
        .takeWhile(line -> line.startsWith("|"))
        .skip(2)
        .map(line -> List.of(line.replace("`", "").replaceAll("^\\| | \\|$", "").split(" \\| ")))
        .toList();
  }
}
