package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest extends Cli {
  /** No names, an old BufferBlock, set 1, an array of descriptors and an entry point not main. */
  static final String NAMELESS =
      """
      ; Version: 1.0
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %f "sum"
      OpExecutionMode %f LocalSize 1 1 1
      OpDecorate %block BufferBlock
      OpMemberDecorate %block 0 Offset 0
      OpDecorate %pushed Block
      OpMemberDecorate %pushed 0 Offset 8
      OpDecorate %pair DescriptorSet 1
      OpDecorate %pair Binding 2
      OpDecorate %extra SpecId 5
      %void = OpTypeVoid
      %fn = OpTypeFunction %void
      %uint = OpTypeInt 32 0
      %zero = OpConstant %uint 0
      %one = OpConstant %uint 1
      %two = OpConstant %uint 2
      %extra = OpSpecConstant %uint 0
      %block = OpTypeStruct %uint
      %pushed = OpTypeStruct %uint
      %blocks = OpTypeArray %block %two
      %toBlocks = OpTypePointer Uniform %blocks
      %toUint = OpTypePointer Uniform %uint
      %toPushed = OpTypePointer PushConstant %pushed
      %pair = OpVariable %toBlocks Uniform
      %push = OpVariable %toPushed PushConstant
      %f = OpFunction %void None %fn
      %entry = OpLabel
      %from = OpAccessChain %toUint %pair %zero %zero
      %to = OpAccessChain %toUint %pair %one %zero
      %a = OpLoad %uint %from
      %all = OpLoad %pushed %push
      %b = OpCompositeExtract %uint %all 0
      %ab = OpIAdd %uint %a %b
      %abc = OpIAdd %uint %ab %extra
      OpStore %to %abc
      OpReturn
      OpFunctionEnd
      """;

  @ParameterizedTest
  @ValueSource(strings = {"checker", "jvm", "vulkan"})
  void everyDeviceTakesTheSameWords(String device) {
    if (device.equals("vulkan")) Prerequisites.require(!Device.available().isEmpty(), "a driver");
    String on = "--device " + device + " ";
    assertThat(run("scale", on + "--threads 3 0=1,-2,0x10 factor=3 --print values"))
        .isEqualTo("3 -6 48");
    assertThat(run("keep", on + "values=zeros:0 length=9 --print values --print 1"))
        .isEqualTo("values:\n1: 0");
    assertThat(run("widen", on + "out=4000000000 small=-1 letters=65535 real=1e3 --print out"))
        .isEqualTo("4000066534");
    assertThat(run("move", on + "bodies=(1,2,3),(4,5,6) step=true,0.5,-1 rename=10 --print bodies"))
        .isEqualTo("11 2.5 2.0 14 5.5 5.0");
    assertThat(run("increment", on + "from=1,2 to=same:from --print from")).isEqualTo("2 3");
    assertThat(run("invert", on + "--threads 1,2 from=1x2:0,1,2,3,4,5,6,7 to=zeros:1x2 --print to"))
        .isEqualTo("255 254 253 3 251 250 249 7");
    assertThat(run("sample", on + "texture=r32f:2x1:1,3 sampler=linear out=zeros:1 --print out"))
        .isEqualTo("2.0");
  }

  @Test
  void floatsKeepTheirBits() throws IOException {
    String printed =
        run(
            "keep",
            "values=-0,NaN,-Infinity,1.4E-45,0x7fc00001 length=0 --print values --save values=~/v");
    assertThat(printed).isEqualTo("-0.0 NaN -Infinity 1.4E-45 NaN");
    assertThat(HexFormat.of().formatHex(read("v")))
        .isEqualTo("00000080" + "0000c07f" + "000080ff" + "01000000" + "0100c07f");
    assertThat(run("keep", "values=@~/v length=0 --print values")).isEqualTo(printed);
  }

  @Test
  void aModuleWithoutNamesIsAddressedByNumbers() throws IOException {
    write("sum.spvasm", NAMELESS);
    jspirv("as ~/sum.spvasm -o ~/sum.spv").orThrow();
    for (String file : new String[] {"sum.spvasm", "sum.spv"}) {
      String command = "run ~/" + file + " --device checker --groups 1 1:2[0]=1 push:0=20 ";
      assertThat(jspirv(command + "1:2[1]=zeros spec:5=300 --print 1:2[1]").orThrow())
          .isEqualToIgnoringNewLines("321");
      assertFails(jspirv(command), 2, "no NAME=VALUE for 1:2[1]");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          values=1                           | 2 | no NAME=VALUE for factor; it takes values (i32[])
          values=1 factor=1 fator=2          | 2 | no parameter 'fator'
          values=1 factor=1.5                | 2 | factor: '1.5' is not an integer
          values=1 factor=1,2                | 2 | factor: has 2 values, but i32 takes 1
          values=2147483648 factor=1         | 2 | values: 2147483648 does not fit i32
          values=1,,2 factor=1               | 2 | missing between commas
          values=1 0=2 factor=1              | 2 | 0: is given twice
          values factor=1                    | 2 | not of the form NAME=VALUE
          values=zeros:-1 factor=1           | 2 | needs a count
          values=zeros:99999999999 factor=1  | 2 | larger than 2 GiB
          values=@~/none.bin factor=1        | 1 | none.bin: no such file
          values=@~/odd.bin factor=1         | 1 | has 5 bytes, which is not a whole number
          values=1 factor=1 --print value    | 2 | no parameter 'value'
          values=1 factor=1 --save 0=~/a.png | 2 | a picture needs a width and a height
          values=1 factor=1 --save values    | 2 | --save takes NAME=FILE
          values=1 factor=1 --threads 1,-2   | 2 | one to three counts
          values=1 factor=1 --threads 1 --groups 1   | 2 | give one of --threads
          values=1 factor=1 --device 0 --seed 1      | 2 | options of --device checker
          values=1 factor=1 --subgroup-size 3        | 2 | must be 1, 2, 4
          values=1 factor=1 --save 0=~/odd.bin/out   | 1 | cannot be written
          """)
  void aWrongArgumentGetsOneMessage(String words, int status, String message) throws IOException {
    write("odd.bin", "12345");
    Outcome outcome = tryRun("scale", words);
    assertFails(outcome, status, message);
    assertThat(outcome.err()).hasLineCount(1);
    assertThat(folder.toFile().list()).containsExactly("odd.bin");
  }

  /** The runtime's own refusal, which follows the upload, would end in advice about slices. */
  @Test
  void aBufferTooLargeToBindIsRefusedBeforeItsUpload() {
    Optional<DeviceInfo> small =
        Device.available().stream()
            .filter(d -> d.limits().maxStorageBufferBytes() <= 1 << 27)
            .findFirst();
    Prerequisites.require(small.isPresent(), "lavapipe");
    String words = "values=zeros:33554433 factor=1 --device " + small.orElseThrow().index();
    assertFails(tryRun("scale", words), 1, "values has 134,217,732 bytes", "as one storage buffer");
  }

  @Test
  void theKernelMustBeNamedAmongSeveral() {
    assertFails(tryRun("scael", ""), 2, "no kernel named scael", "Kernels.scale");
  }

  @Test
  void aReportStartsWithItsKindAndNothingIsSaved() {
    Outcome outcome = tryRun("race", "total=0 --schedule hostile --seed 7 --save total=~/t.npy");
    assertFails(outcome, 1, "Kernels.java:", "schedule hostile, seed 7");
    assertThat(outcome.err()).startsWith("data race");
    assertThat(Files.exists(folder.resolve("t.npy"))).isFalse();
  }

  @Test
  void profileAndTimeGoToTheirOwnStreams() {
    Outcome outcome =
        tryRun("strided", "out=0 --device auto --subgroup-size 16 --profile --time --print out");
    assertThat(outcome.orThrow()).startsWith("16\n").contains("Kernels.java:");
    assertThat(outcome.err()).matches("time: [0-9.]+ ms on checker\\R");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--checked", "--device jvm"})
  void aJavaFaultIsToldWithItsLine(String how) {
    Outcome outcome = tryRun("pick", "values=1,2 index=5 " + how);
    assertFails(outcome, 1, "Index 5 out of bounds for length 2", "(0, 0, 0)");
    assertThat(outcome.err()).containsPattern("^Kernels.java:[0-9]+: ");
  }

  @Test
  void theDepthOfRecursionCanBeRaised() throws IOException {
    write(
        "Deep.java",
        """
        import dev.jspirv.kernel.*;
        class Deep {
          static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
          @Kernel(x = 1) static void run(int[] n) { n[0] = sum(n[0]); }
        }
        """);
    String run = "run ~/Deep.java --device checker --checked --groups 1 n=100 --print n";
    assertFails(jspirv(run), 1, "Deep.java:3", "over 64 calls deep");
    assertThat(jspirv(run + " --stack-depth 101").orThrow()).isEqualTo("5050\n");
    assertFails(jspirv(run + " --stack-depth 0"), 2, "--stack-depth", "from 1 to 65536");
  }

  @Test
  void theJvmRunsWhatCannotBeCompiled() throws IOException {
    write(
        "Noisy.java",
        """
        import dev.jspirv.kernel.*;
        class Noisy {
          @Kernel(x = 1) static void digits(Invocation at, int[] n) {
            n[0] = new StringBuilder().append(n[0]).length();
          }
        }
        """);
    String command = "run ~/Noisy.java --threads 1 n=1234 --print n --device ";
    assertThat(jspirv(command + "jvm").orThrow()).isEqualToIgnoringNewLines("4");
    assertFails(jspirv(command + "checker"), 1, "Noisy.java:4: ");
  }
}
