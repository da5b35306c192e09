package dev.jspirv.conformance.vendors;

import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.cli.source.MemoryClassLoader;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.GuaranteeFlag;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceOptions;
import dev.jspirv.vulkan.ProgramOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds the pipelines of the library and of the examples on a null device, which runs nothing. A
 * new example joins by being in the folder.
 */
final class BuildEverything {
  static final String BUILDING = "building ";

  private final Device device =
      Device.open("null", DeviceOptions.defaults().withoutPipelineCache());

  /** Takes the folders that hold Java files. */
  public static void main(String[] folders) throws IOException, ReflectiveOperationException {
    BuildEverything all = new BuildEverything();
    for (LibraryPrograms.Request request : LibraryPrograms.madeFor(all.device.info())) {
      all.build(request.name(), request.module(), request.options());
    }
    List<Path> sources = new ArrayList<>();
    for (String folder : folders) sources.addAll(filesOf(Path.of(folder), ".java"));
    all.buildExamples(sources);
  }

  private void buildExamples(List<Path> sources) throws IOException, ReflectiveOperationException {
    JavaSources.Classes classes = JavaSources.compile(sources, List.of(), List.of());
    try (MemoryClassLoader loader = new MemoryClassLoader(classes.classFiles(), List.of())) {
      for (String name : classes.declared()) {
        KernelMethod.allOf(loader.loadClass(name)).forEach(this::build);
      }
      // Its kernel is not written in Java. It runs on the checker, and leaves the module in a file.
      loader
          .loadClass("Backend")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[0]);
      for (Path file : filesOf(Path.of("."), ".spv")) {
        build(file.getFileName().toString(), SpirvModule.read(file), ProgramOptions.defaults());
      }
    }
  }

  /** A vertex shader is built with its fragment shaders. */
  private void build(KernelMethod method) {
    if (method.stage() == ExecutionModel.GLCompute) {
      build(method.toString(), new KernelCompiler().compile(method), ProgramOptions.defaults());
    }
    if (method.stage() == ExecutionModel.Fragment) {
      System.err.println(BUILDING + method);
      new BarePipelines(device.handles()).build(new KernelCompiler().compileShaders(method));
    }
  }

  /** The name goes where the driver writes its statistics, just before them. */
  private void build(String name, SpirvSource module, ProgramOptions options) {
    // A Navi 21 has no matrix units.
    if (DeviceFeature.neededBy(module).contains(DeviceFeature.COOPERATIVE_MATRIX)) return;
    System.err.println(BUILDING + name);
    device.program(withGuarantees(module.module()), options);
  }

  /** A null device cannot try an instruction, so it gets the code of one that passed the trials. */
  private static SpirvModule withGuarantees(SpirvModule module) {
    ModuleEditor editor = module.edit();
    for (Instruction flag : GuaranteeFlag.of(module).values()) {
      editor.replace(
          flag, Op.SpecConstantTrue, flag.resultType().orElseThrow(), flag.result().orElseThrow());
    }
    return editor.build();
  }

  private static List<Path> filesOf(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }
}
