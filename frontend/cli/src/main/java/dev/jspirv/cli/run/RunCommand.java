package dev.jspirv.cli.run;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.cli.io.UserFiles;
import dev.jspirv.cli.source.CompilerFlags;
import dev.jspirv.cli.source.KernelInputs;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.internal.abi.FaultTable;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Validation;
import dev.jspirv.vulkan.Validator;
import dev.jspirv.vulkan.checker.Profile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    sortOptions = false,
    description = "Runs one kernel on a Vulkan device, the checker or the JVM.",
    customSynopsis = "jspirv run FILE --threads X[,Y[,Z]] [OPTION]... [NAME=VALUE]...",
    footer = {
      "",
      "NAME is a parameter's name, or a binding's number: 2, or 1:2 for set 1.",
      "VALUE is one of:",
      "  42  1,2,3     numbers, in the order of their fields and elements",
      "  zeros:N       N zeroed elements; zeros:WxH for an image",
      "  @FILE         a .npy file, a picture, or else raw little-endian bytes",
      "  same:NAME     the very buffer that an earlier argument got",
      "",
      "Examples:",
      "  jspirv run Scale.java --threads 3 values=1,2,3 factor=2 --print values",
      "  jspirv run blur.spv --threads 640,480 0=@in.png 1=zeros:640x480 \\",
      "      --save 1=out.png --time",
      "  jspirv run Sum.java --groups 2 --device checker in=@a.npy out=zeros:2"
    })
public final class RunCommand implements Runnable {
  private final Console console;

  @picocli.CommandLine.Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A .java, .class, .spv or .spvasm file, or a class on --classpath.")
  private String file = "";

  @picocli.CommandLine.Parameters(
      index = "1..*",
      paramLabel = "NAME=VALUE",
      description = "The arguments; see below.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "The method or entry point, if there are several.")
  private Optional<String> kernel = Optional.empty();

  @Mixin private GridOptions grid = new GridOptions();

  @Option(names = "--print", paramLabel = "NAME", description = "Print an argument afterwards.")
  private List<String> printed = new ArrayList<>();

  @Option(
      names = "--save",
      paramLabel = "NAME=FILE",
      description = "Save an argument afterwards, in the format of the file's extension.")
  private List<String> saved = new ArrayList<>();

  @Option(names = "--time", description = "Tell how long the device took, without transfers.")
  private boolean timed;

  @Option(
      names = "--profile",
      description = "Checker: count bank conflicts, divergent branches and memory segments.")
  private boolean profiling;

  @Mixin private DeviceSelection devices = new DeviceSelection();
  @Mixin private CompilerFlags compiling = new CompilerFlags();

  public RunCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    GridOptions.Size size = grid.size();
    boolean checker = devices.wantsChecker(profiling);
    try {
      if (isModule()) {
        runModule(size, checker);
      } else {
        runJava(size, checker);
      }
    } catch (IllegalArgumentException refusedByLibrary) {
      throw Failure.input(String.valueOf(refusedByLibrary.getMessage()));
    }
  }

  private boolean isModule() {
    String extension = UserFiles.extension(Path.of(file));
    if (extension.matches("java|class|jar") || Files.isDirectory(Path.of(file))) return false;
    return extension.startsWith("spv") || file.equals("-") || Files.exists(Path.of(file));
  }

  private void runModule(GridOptions.Size size, boolean checker) {
    if (devices.isJvm()) throw Failure.usage("--device jvm runs a Java method, not " + file);
    SpirvModule module = Modules.read(Path.of(file), console.in());
    // Arguments are laid out by the module's decorations, which must first be known to be sound.
    Set<DeviceFeature> anyLayout = EnumSet.allOf(DeviceFeature.class);
    if (Validator.spirvTools(module, Validator.targetOf(module), anyLayout)
        instanceof Validation.Invalid invalid) {
      throw Failure.input(invalid.describe()).at(file);
    }
    if (compiling.checked()
        && Reflection.of(module).bindings().stream().noneMatch(FaultTable::isFaultBuffer)) {
      throw Failure.usage(
          file
              + " was compiled without --checked: compile it with that flag, or replace the flag here by --device checker");
    }
    runOnDevice(new DeviceRun(file, module, kernel, words), size, checker);
  }

  private void runJava(GridOptions.Size size, boolean checker) {
    try (KernelInputs inputs = compiling.inputs()) {
      List<KernelMethod> kernels =
          inputs.kernelsOf(file).stream()
              .filter(method -> method.stage() == ExecutionModel.GLCompute)
              .toList();
      if (kernels.isEmpty()) throw KernelInputs.noKernel(file);
      KernelMethod method =
          pick(
              file,
              kernels,
              kernel,
              k -> List.of(k.toString(), k.name(), k.className() + "." + k.name()));
      if (devices.isJvm()) {
        JvmRun run = new JvmRun(method, words);
        RunOutputs outputs = new RunOutputs(run.arguments(), printed, saved);
        Duration time = run.run(size, devices.subgroupSize());
        if (timed) tell(time, "the JVM");
        outputs.write(console.out(), console::report);
      } else {
        CompiledKernel compiled = compiling.compiler(inputs, DebugLevel.LINES).compile(method);
        runOnDevice(
            new DeviceRun(compiled.name(), compiled, Optional.empty(), words), size, checker);
      }
    }
  }

  private void runOnDevice(DeviceRun run, GridOptions.Size size, boolean checker) {
    RunOutputs outputs = new RunOutputs(run.arguments(), printed, saved);
    List<Profile> profiles = new ArrayList<>();
    Optional<Consumer<Profile>> profiler =
        profiling ? Optional.of(profiles::add) : Optional.empty();
    try (Device device = devices.open(profiler, false)) {
      run.run(device, size, checker ? Optional.empty() : devices.subgroupSize(), timed)
          .ifPresent(time -> tell(time, device.info().name()));
    }
    outputs.write(console.out(), console::report);
    if (profiling) console.out().println(Profile.sum(profiles).toString().stripTrailing());
  }

  private void tell(Duration time, String where) {
    console.err().printf(Locale.ROOT, "time: %.3f ms on %s%n", time.toNanos() / 1e6, where);
  }

  /** The only kernel, or the only one that answers to {@code --kernel}. */
  static <K> K pick(
      String file, List<K> kernels, Optional<String> name, Function<K, List<String>> namesOf) {
    List<K> named =
        kernels.stream().filter(k -> name.map(namesOf.apply(k)::contains).orElse(true)).toList();
    if (named.size() == 1) return named.getFirst();
    List<String> choices = new ArrayList<>();
    for (K kernel : kernels) {
      namesOf.apply(kernel).stream()
          .filter(own -> kernels.stream().filter(k -> namesOf.apply(k).contains(own)).count() == 1)
          .findFirst()
          .ifPresent(choices::add);
    }
    // Overloads have no name of their own.
    List<K> meant = named.isEmpty() ? kernels : named;
    if (meant.stream().allMatch(k -> Collections.disjoint(namesOf.apply(k), choices))) {
      throw Failure.usage("has several kernels of one name; rename one").at(file);
    }
    String complaint =
        named.isEmpty() ? "has no kernel named " + name.orElse("") : "has several kernels";
    throw Failure.usage(complaint + "; give --kernel one of " + String.join(", ", choices))
        .at(file);
  }
}
