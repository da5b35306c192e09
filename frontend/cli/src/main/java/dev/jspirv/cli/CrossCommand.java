package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.ShaderLanguage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cross",
    description = "Translates a module to GLSL, HLSL or MSL, with spirv-cross.",
    footer = {"", "Example:", "  jspirv cross Scale.scale.spv --to msl -o scale.metal"})
final class CrossCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "A binary or assembly text; - is standard input.")
  private Path file = Path.of("");

  @Option(
      names = "--to",
      required = true,
      paramLabel = "LANGUAGE",
      description = "glsl, hlsl or msl.")
  private ShaderLanguage language = ShaderLanguage.GLSL;

  @Option(names = "-o", paramLabel = "FILE", description = "Write here, not to standard output.")
  private Optional<Path> output = Optional.empty();

  CrossCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    String source = translate(Modules.read(file, console.in()));
    if (output.isEmpty() || output.get().toString().equals("-")) {
      console.out().print(source);
    } else {
      UserFiles.write(output.get(), out -> out.write(source.getBytes(StandardCharsets.UTF_8)));
    }
  }

  private String translate(SpirvModule module) {
    try {
      return language.translate(module);
    } catch (SpirvException | DeviceException | IllegalArgumentException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(file);
    }
  }
}
