package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.vulkan.ClipConversion;
import dev.jspirv.vulkan.DeviceException;
import dev.jspirv.vulkan.ShaderLanguage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cross",
    description = "Translates a module to GLSL, HLSL or MSL, with spirv-cross.",
    footer = {
      "",
      "Examples:",
      "  jspirv cross Scale.scale.spv --to msl -o scale.metal",
      "  jspirv cross Quads.shade.spv --to glsl330 -o quads.frag"
    })
final class CrossCommand implements Runnable {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "A binary or assembly text; - is standard input.")
  private Path file = Path.of("");

  @Option(
      names = "--to",
      required = true,
      paramLabel = "LANGUAGE",
      converter = LanguageName.class,
      description = "glsl (for Vulkan), hlsl or msl; glsl330 or glsl-es300 for OpenGL.")
  private ShaderLanguage language = ShaderLanguage.GLSL;

  @Option(
      names = "--clip",
      paramLabel = "FOR",
      description =
          "For OpenGL: screen (the default) keeps Vulkan's picture upright, texture keeps its rows, and none suits OpenGL's own matrices.")
  private Optional<ClipConversion> clip = Optional.empty();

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
      return clip.isPresent() ? language.translate(module, clip.get()) : language.translate(module);
    } catch (SpirvException | DeviceException | IllegalArgumentException e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(file);
    }
  }

  /** Case, hyphens and underscores do not count. */
  static final class LanguageName implements CommandLine.ITypeConverter<ShaderLanguage> {
    @Override
    public ShaderLanguage convert(String name) {
      for (ShaderLanguage each : ShaderLanguage.values()) {
        if (each.name().replace("_", "").equalsIgnoreCase(name.replaceAll("[-_]", ""))) return each;
      }
      throw new CommandLine.TypeConversionException(
          "expected glsl, hlsl, msl, glsl330 or glsl-es300, but was '" + name + "'");
    }
  }
}
