package dev.jspirv.conformance.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import dev.jspirv.spirv.text.Disassembler;
import dev.jspirv.spirv.text.Disassembler.Option;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** Assertions that jspirv and SPIRV-Tools give the same answer. */
final class Agreement {
  /** Multiplies the number of random cases, for a long run. */
  static final int SCALE = Integer.getInteger("jspirv.scale", 1);

  private static final Assembler PRESERVING = Assembler.standard().withTarget(TargetEnv.SPV_1_6);

  private Agreement() {}

  /** Both refuse the text, or both give the same words; returns those. */
  static Optional<byte[]> onAssembly(String text, boolean preserveIds) {
    byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
    Optional<byte[]> theirs = SpirvTools.assemble(bytes, preserveIds);
    try {
      byte[] ours =
          (preserveIds ? PRESERVING : PRESERVING.withRenumberedIds()).assembleToBytes(bytes);
      if (theirs.isEmpty()) fail("SPIRV-Tools refuses%n%s", tail(text));
      if (!Arrays.equals(comparable(ours), comparable(theirs.get()))) {
        assertThat(comparable(ours)).as(tail(text)).isEqualTo(comparable(theirs.get()));
      }
    } catch (AssemblyException refusal) {
      if (theirs.isPresent()) fail("SPIRV-Tools accepts%n%s%n%s", tail(text), refusal.getMessage());
    }
    return theirs;
  }

  static void onDisassembly(byte[] binary, Set<Option> options) {
    String theirs =
        SpirvTools.disassemble(binary, options)
            .orElseThrow(
                () ->
                    new AssertionError(
                        "SPIRV-Tools cannot print\n" + tail(disassemble(binary, options))));
    sameText(disassemble(binary, options), theirs, options);
    onceParsed(binary, options, theirs);
  }

  /** A parsed module is printed from what parsing found, so that way must agree too. */
  private static void onceParsed(byte[] binary, Set<Option> options, String theirs) {
    SpirvModule module;
    try {
      module = SpirvModule.parse(binary);
    } catch (BinaryException printableOnly) {
      assertThat(printableOnly).hasMessageMatching(".*(cyclic|bound).*");
      return;
    }
    sameText(
        Disassembler.standard().with(options.toArray(new Option[0])).disassemble(module),
        new String(theirs.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8),
        options);
  }

  static void sameText(String ours, String theirs, Object context) {
    if (ours.equals(theirs)) return;
    String[] ourLines = ours.split("\n", -1);
    String[] theirLines = theirs.split("\n", -1);
    for (int i = 0; i < Math.min(ourLines.length, theirLines.length); i++) {
      assertThat(ourLines[i]).as("line %d with %s", i + 1, context).isEqualTo(theirLines[i]);
    }
    fail("%d lines, not %d, with %s", ourLines.length, theirLines.length, context);
  }

  /** Raw-id text gives the same instructions back under either assembler. */
  static void onRoundTrip(byte[] binary) {
    String text = disassemble(binary, Set.of(Option.RAW_IDS));
    int[] again = words(onAssembly(text, true).orElseThrow(() -> new AssertionError(tail(text))));
    int[] words = words(binary);
    if (!Arrays.equals(again, 5, again.length, words, 5, words.length)) {
      fail("other words came back from%n%s", tail(text));
    }
  }

  static String disassemble(byte[] binary, Set<Option> options) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try {
      Disassembler.standard().with(options.toArray(new Option[0])).disassemble(binary, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString(StandardCharsets.ISO_8859_1);
  }

  /** The words, less the generator's. */
  static int[] comparable(byte[] binary) {
    int[] words = words(binary);
    words[2] = 0;
    return words;
  }

  private static int[] words(byte[] binary) {
    int[] words = new int[binary.length / 4];
    ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  private static String tail(String text) {
    return text.substring(Math.max(0, text.length() - 400));
  }
}
