package dev.jspirv.cli.io;

import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.spirv.text.AssemblyException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Reads a module as a binary or as assembly text, whichever it is. */
public final class Modules {
  private static final byte[] LITTLE_MAGIC = {3, 2, 0x23, 7};
  private static final byte[] BIG_MAGIC = {7, 0x23, 2, 3};

  private static final Map<String, String> SHADER_COMPILERS =
      Map.of(
          "comp", "glslang -V",
          "glsl", "glslang -V -S comp",
          "hlsl", "glslang -V -D -S comp -e main",
          "slang", "slangc -target spirv");

  private Modules() {}

  /** The module in a file, or on standard input if the file is {@code -}. */
  public static SpirvModule read(Path file, InputStream in) {
    if (UserFiles.extension(file).matches("java|class|jar")) {
      throw Failure.usage("is not a SPIR-V module; make one with 'jspirv compile'").at(file);
    }
    String compiler = SHADER_COMPILERS.get(UserFiles.extension(file));
    if (compiler != null) {
      throw Failure.input(
              "is shader source, not SPIR-V; compile it first, as with '" + compiler + "'")
          .at(file);
    }
    try {
      byte[] bytes = file.toString().equals("-") ? in.readAllBytes() : UserFiles.read(file);
      byte[] start = Arrays.copyOf(bytes, LITTLE_MAGIC.length);
      boolean binary =
          UserFiles.extension(file).equals("spv")
              || Arrays.equals(start, LITTLE_MAGIC)
              || Arrays.equals(start, BIG_MAGIC);
      return binary ? SpirvModule.parse(bytes) : Assembler.standard().assemble(bytes);
    } catch (IOException e) {
      throw Failure.input(UserFiles.reason(e)).at(file);
    } catch (AssemblyException e) {
      throw Failure.input(file + ":" + e.getMessage());
    } catch (SpirvException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(file);
    }
  }
}
