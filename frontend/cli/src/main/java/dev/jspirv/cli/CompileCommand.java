package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.cli.source.CompilerFlags;
import dev.jspirv.cli.source.KernelInputs;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compile",
    description = "Compiles kernels and shaders to validated SPIR-V modules.",
    footer = {
      "",
      "Each goes to DIR/Class.method.spv; from a folder or a jar, below its package.",
      "",
      "Examples:",
      "  jspirv compile Scale.java --out-dir spv",
      "  jspirv compile com.example.Blur --classpath app.jar -g --checked",
      "  jspirv compile build/classes --source-path src --out-dir build/resources"
    })
final class CompileCommand implements Runnable {
  private final Console console;

  /** Each file to write, with the kernels that would go to it. */
  private final Map<Path, Map<String, KernelMethod>> wanted = new LinkedHashMap<>();

  private final Set<Refusal> reported = new HashSet<>();

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A .java or .class file, a class on --classpath, a folder of classes or a jar.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = {"--out-dir", "-d"},
      paramLabel = "DIR",
      description = "Where to write; by default, here.")
  private Path folder = Path.of("");

  @Option(names = "-g", description = "Keep Java's lines and local names in the module.")
  private boolean debug;

  @Option(
      names = {"-gfull", "--full-debug-info"},
      description =
          "As -g, and add the source, its calls and its locals, for debuggers such as RenderDoc.")
  private boolean fullDebug;

  @Mixin private CompilerFlags options = new CompilerFlags();

  CompileCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    try (KernelInputs inputs = options.inputs()) {
      options.compiler(inputs, debugLevel());
      findSources(inputs);
      for (String name : names) {
        if (!KernelInputs.isSource(name)) findClasses(inputs, name);
      }
      var compiler = options.compiler(inputs, debugLevel());
      wanted.forEach(
          (file, kernels) -> {
            try {
              write(file, compiler.tryCompile(only(file, kernels)));
            } catch (Failure e) {
              console.report(e);
            }
          });
    }
  }

  private DebugLevel debugLevel() {
    if (fullDebug) return DebugLevel.FULL;
    return debug ? DebugLevel.LINES : DebugLevel.NONE;
  }

  private void findSources(KernelInputs inputs) {
    List<Path> sources =
        names.stream().filter(KernelInputs::isSource).distinct().map(Path::of).toList();
    List<KernelMethod> kernels = inputs.ofSources(sources, console::report);
    kernels.forEach(kernel -> want(folder, kernel));
    // Beside a file with kernels, one without is a helper.
    if (kernels.isEmpty() && console.status() == 0) {
      sources.forEach(source -> console.report(KernelInputs.noKernel(source.toString())));
    }
  }

  private void findClasses(KernelInputs inputs, String name) {
    try {
      List<KernelMethod> kernels = inputs.kernelsOf(name);
      boolean collection = KernelInputs.isCollection(name);
      if (kernels.isEmpty() && !collection) throw KernelInputs.noKernel(name);
      if (kernels.isEmpty()) console.err().println(name + ": no kernels to compile");
      for (KernelMethod kernel : kernels) {
        String packageName = kernel.className().replaceFirst("\\.?[^.]*$", "");
        want(collection ? folder.resolve(packageName.replace('.', '/')) : folder, kernel);
      }
    } catch (Failure e) {
      console.report(e);
    }
  }

  private void want(Path parent, KernelMethod kernel) {
    wanted
        .computeIfAbsent(parent.resolve(kernel + ".spv"), file -> new LinkedHashMap<>())
        .putIfAbsent(kernel.className() + "." + kernel.name() + kernel.descriptor(), kernel);
  }

  private static KernelMethod only(Path file, Map<String, KernelMethod> kernels) {
    if (kernels.size() == 1) return kernels.values().iterator().next();
    List<String> rivals =
        kernels.values().stream()
            .map(k -> k.className() + "." + k.name() + k.parameterNames())
            .toList();
    throw Failure.input(String.join(" and ", rivals) + " would share this file; rename one")
        .at(file);
  }

  private void write(Path file, Compilation compilation) {
    switch (compilation) {
      case Compilation.Refused refused ->
          // The two shaders of a pair may be refused for one record.
          refused.refusals().stream()
              .filter(reported::add)
              .forEach(refusal -> console.report(Failure.input(refusal.toString())));
      case CompiledKernel kernel -> {
        if (Validator.validate(kernel, options.target()) instanceof Validation.Invalid invalid) {
          throw Failure.input(
                  "jspirv made an invalid module, which is its own fault: " + invalid.describe())
              .at(kernel.name());
        }
        UserFiles.write(file, out -> out.write(kernel.module().toBytes()));
        console.out().println(file);
      }
    }
  }
}
