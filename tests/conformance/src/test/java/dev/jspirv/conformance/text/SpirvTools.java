package dev.jspirv.conformance.text;

import dev.jspirv.spirv.text.Disassembler.Option;
import dev.jspirv.support.Prerequisites;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.util.shaderc.SPV;

/**
 * The pinned oracle's library, called in this process. Text is Latin-1, so that each character is
 * one byte. The copy inside LWJGL will not do: its grammar is of another date.
 */
final class SpirvTools {
  private static final SharedLibrary LIBRARY =
      APIUtil.apiCreateLibrary(
          Prerequisites.installed("conda/lib/" + System.mapLibraryName("SPIRV-Tools-shared"))
              .toString());
  private static final long CONTEXT =
      JNI.invokeP(SPV.SPV_ENV_UNIVERSAL_1_6, function("spvContextCreate"));

  private SpirvTools() {}

  private interface Call {
    int run(long input, long result, long diagnostic);
  }

  static Optional<byte[]> assemble(byte[] text, boolean preserveIds) {
    int flags = preserveIds ? SPV.SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS : 0;
    return call(
        text,
        true,
        (input, result, diagnostic) ->
            JNI.invokePPPPPI(
                CONTEXT,
                input,
                (long) text.length,
                flags,
                result,
                diagnostic,
                function("spvTextToBinaryWithOptions")));
  }

  static Optional<String> disassemble(byte[] binary, Set<Option> options) {
    // The library's flags for indentation and friendly names switch them on.
    int flags =
        options.stream().mapToInt(SpirvTools::flag).sum()
            ^ (flag(Option.NO_INDENT) | flag(Option.RAW_IDS));
    return call(
            binary,
            false,
            (input, result, diagnostic) ->
                JNI.invokePPPPPI(
                    CONTEXT,
                    input,
                    binary.length / 4L,
                    flags,
                    result,
                    diagnostic,
                    function("spvBinaryToText")))
        .map(text -> new String(text, StandardCharsets.ISO_8859_1));
  }

  private static long function(String name) {
    return APIUtil.apiGetFunctionAddress(LIBRARY, name);
  }

  private static int flag(Option option) {
    return switch (option) {
      case RAW_IDS -> SPV.SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
      case NO_HEADER -> SPV.SPV_BINARY_TO_TEXT_OPTION_NO_HEADER;
      case NO_INDENT -> SPV.SPV_BINARY_TO_TEXT_OPTION_INDENT;
      case NESTED_INDENT -> SPV.SPV_BINARY_TO_TEXT_OPTION_NESTED_INDENT;
      case REORDER_BLOCKS -> SPV.SPV_BINARY_TO_TEXT_OPTION_REORDER_BLOCKS;
      case OFFSETS -> SPV.SPV_BINARY_TO_TEXT_OPTION_SHOW_BYTE_OFFSET;
      case COMMENTS -> SPV.SPV_BINARY_TO_TEXT_OPTION_COMMENT;
      case COLOR -> SPV.SPV_BINARY_TO_TEXT_OPTION_COLOR;
      case HANDLE_UNKNOWN_OPCODES -> SPV.SPV_BINARY_TO_TEXT_OPTION_HANDLE_UNKNOWN_OPCODES;
    };
  }

  private static Optional<byte[]> call(byte[] input, boolean givesWords, Call call) {
    ByteBuffer copy = MemoryUtil.memCalloc(input.length + 1).put(0, input);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer result = stack.callocPointer(1);
      PointerBuffer diagnostic = stack.callocPointer(1);
      int status = call.run(MemoryUtil.memAddress(copy), result.address(), diagnostic.address());
      JNI.invokePV(diagnostic.get(0), function("spvDiagnosticDestroy"));
      if (status != 0) return Optional.empty();
      PointerBuffer dataAndSize = MemoryUtil.memPointerBuffer(result.get(0), 2);
      byte[] output = new byte[(int) dataAndSize.get(1) * (givesWords ? 4 : 1)];
      MemoryUtil.memByteBuffer(dataAndSize.get(0), output.length).get(output);
      JNI.invokePV(result.get(0), function(givesWords ? "spvBinaryDestroy" : "spvTextDestroy"));
      return Optional.of(output);
    } finally {
      MemoryUtil.memFree(copy);
    }
  }
}
