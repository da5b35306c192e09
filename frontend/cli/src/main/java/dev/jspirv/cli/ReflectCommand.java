package dev.jspirv.cli;

import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.io.Modules;
import dev.jspirv.spirv.SpirvException;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.rules.ExtensionRules;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.MatrixShape;
import dev.jspirv.spirv.reflect.PipelineReflection;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.SpecConstant;
import dev.jspirv.spirv.reflect.StageVariable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "reflect",
    description = "Shows a module's entry points, bindings, constants and needs.",
    footer = {
      "",
      "Examples:",
      "  jspirv reflect Scale.scale.spv --json",
      "  jspirv reflect Quads.place.spv Quads.shade.spv"
    })
final class ReflectCommand implements Runnable {
  private final Console console;

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A binary or assembly text; - is standard input.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FRAGMENT",
      description =
          "A fragment shader, to show the pipeline that it makes with the vertex shader FILE.")
  private Optional<Path> fragment = Optional.empty();

  @Option(names = "--json", description = "Print JSON, not tables.")
  private boolean json;

  ReflectCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    SpirvModule module = Modules.read(file, console.in());
    Optional<SpirvModule> second = fragment.map(path -> Modules.read(path, console.in()));
    try {
      if (second.isPresent()) {
        printPipeline(module, second.get());
        return;
      }
      Reflection reflection = Reflection.of(module);
      Set<DeviceFeature> features = DeviceFeature.neededBy(module);
      List<MatrixShape> products = MatrixShape.neededBy(module, Map.of());
      List<ArrayParameter> arrays = List.copyOf(new TreeMap<>(ArrayParameter.of(module)).values());
      Set<String> extensions =
          ExtensionRules.neededOn(
              oldestVulkan(module).vulkanVersion().orElseThrow().minor(),
              module.version(),
              reflection.extensions(),
              features);
      if (json) {
        console
            .out()
            .println(
                ReflectionJson.of(
                    module.version(), reflection, features, extensions, products, arrays));
        return;
      }
      TextTable summary =
          new TextTable("SPIR-V", module.version())
              .add("capabilities", TextTable.list(reflection.capabilities()))
              .add("extensions", TextTable.list(reflection.extensions()))
              .add("device features", TextTable.list(features))
              .add("device extensions", TextTable.list(extensions));
      products.forEach(shape -> summary.add("matrix product", shape));
      summary.print(console.out(), "");
      printEntryPoints(reflection.entryPoints());
      printBindings(reflection);
      printLargeArrays(arrays);
      printConstants(reflection);
      printLayouts(reflection);
    } catch (SpirvException | Failure e) {
      throw Failure.input(String.valueOf(e.getMessage())).at(file);
    }
  }

  /** The extensions are given for this one, since it needs the most. */
  private static TargetEnv oldestVulkan(SpirvModule... modules) {
    int minor = Stream.of(modules).mapToInt(module -> module.version().minor()).max().orElseThrow();
    if (minor <= 4) return TargetEnv.VULKAN_1_1;
    return minor == 5 ? TargetEnv.VULKAN_1_2 : TargetEnv.VULKAN_1_3;
  }

  private void printPipeline(SpirvModule vertex, SpirvModule second) {
    PipelineReflection pipeline = PipelineReflection.of(vertex, second);
    TargetEnv vulkan = oldestVulkan(vertex, second);
    if (json) {
      console.out().println(ReflectionJson.of(pipeline, vulkan));
      return;
    }
    new TextTable("Vulkan", vulkan.vulkanVersion().orElseThrow())
        .add("device features", TextTable.list(pipeline.features()))
        .add("device extensions", TextTable.list(pipeline.extensions(vulkan)))
        .add(
            "push constants",
            pipeline
                .pushConstantRange()
                .map(
                    range ->
                        "%d bytes from %d, for %s"
                            .formatted(
                                range.size(), range.offset(), TextTable.list(range.stages())))
                .orElse("-"))
        .print(console.out(), "");
    printEntryPoints(pipeline.stages());
    TextTable table = new TextTable("SET", "BINDING", "NAME", "KIND", "COUNT", "STAGES");
    for (PipelineReflection.Descriptor descriptor : pipeline.descriptors()) {
      Binding binding = descriptor.binding();
      table.add(
          binding.set(),
          binding.binding(),
          named(binding.name()),
          ReflectionJson.words(binding.kind()),
          binding.count() == 0 ? "any" : binding.count(),
          TextTable.list(descriptor.stages()));
    }
    section(table);
  }

  private void section(TextTable table) {
    if (table.rows() == 1) return;
    console.out().println();
    table.print(console.out(), "");
  }

  private void printEntryPoints(List<EntryPoint> entries) {
    TextTable table =
        new TextTable(
            "ENTRY POINT", "STAGE", "WORKGROUP", "SHARED BYTES", "USES", "BUILT-INS", "MODES");
    TextTable variables = new TextTable("STAGE", "WAY", "LOCATION", "NAME", "TYPE", "QUALIFIERS");
    for (EntryPoint entry : entries) {
      table.add(
          entry.name(),
          entry.model(),
          entry.workgroupSize().map(s -> s.x() + "x" + s.y() + "x" + s.z()).orElse("-"),
          entry.workgroupMemoryBytes(),
          TextTable.list(entry.bindings().stream().map(Binding::label).toList()),
          TextTable.list(entry.builtIns()),
          TextTable.list(entry.executionModes()));
      entry.inputs().forEach(input -> addVariable(variables, entry, "in", input));
      entry.outputs().forEach(output -> addVariable(variables, entry, "out", output));
    }
    section(table);
    section(variables);
  }

  private static void addVariable(
      TextTable table, EntryPoint entry, String way, StageVariable variable) {
    List<Object> qualifiers = new ArrayList<>(variable.decorations());
    if (variable.component() > 0) qualifiers.add("Component " + variable.component());
    if (variable.index() > 0) qualifiers.add("Index " + variable.index());
    if (!variable.isUsed()) qualifiers.add("unused");
    int last = variable.location() + variable.locationCount() - 1;
    table.add(
        entry.model(),
        way,
        variable.location() + (last > variable.location() ? "-" + last : ""),
        named(variable.name()),
        variable.type().describe(),
        TextTable.list(qualifiers));
  }

  private void printBindings(Reflection reflection) {
    TextTable table =
        new TextTable("SET", "BINDING", "NAME", "KIND", "COUNT", "DECLARED", "USED", "TYPE");
    for (Binding binding : reflection.bindings()) {
      table.add(
          binding.set(),
          binding.binding(),
          named(binding.name()),
          ReflectionJson.words(binding.kind()),
          binding.count() == 0 ? "any" : binding.count(),
          ReflectionJson.words(binding.declared()),
          ReflectionJson.words(binding.used()),
          binding.type() instanceof DataType.Struct block && block.members().size() == 1
              ? block.members().getFirst().type().describe()
              : binding.type().describe());
    }
    section(table);
  }

  /** A table has a second line, for its rows. */
  private void printLargeArrays(List<ArrayParameter> arrays) {
    TextTable table = new TextTable("LARGE ARRAY", "USED", "STRIDE", "ELEMENT");
    for (ArrayParameter array : arrays) {
      String name = array.name();
      for (ArrayParameter.Level level : array.levels()) {
        table.add(
            name,
            ReflectionJson.words(level.access()),
            level.stride(),
            TextTable.list(
                level.scalars().stream()
                    .map(each -> each.type().describe() + " at " + each.offset())
                    .toList()));
        name += "[]";
      }
    }
    section(table);
  }

  private void printConstants(Reflection reflection) {
    TextTable table = new TextTable("SPEC ID", "NAME", "TYPE", "DEFAULT");
    for (SpecConstant constant : reflection.specConstants()) {
      table.add(
          constant.specId(),
          named(constant.name()),
          constant.type().describe(),
          ScalarValues.format(constant.defaultBits(), constant.type()));
    }
    section(table);
  }

  private void printLayouts(Reflection reflection) {
    TextTable table = new TextTable("LAYOUT", "TYPE", "OFFSET", "SIZE", "STRIDE");
    Set<DataType> shown = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Binding binding : reflection.bindings()) {
      if (binding.type() instanceof DataType.Struct block) {
        layOut(binding.label(), block, table, shown);
      }
    }
    for (PushConstants block : reflection.pushConstants()) {
      layOut("push constants", block.type(), table, shown);
    }
    section(table);
  }

  private static void layOut(
      String title, DataType.Struct block, TextTable table, Set<DataType> shown) {
    table.add(title, block.describe(), "", block.size(), "");
    addMembers(block, "  ", table, shown);
  }

  /** An inner struct's members are listed where it first appears. */
  private static void addMembers(
      DataType.Struct struct, String indent, TextTable table, Set<DataType> shown) {
    for (DataType.Member member : struct.members()) {
      DataType type = member.type();
      Object stride =
          switch (type) {
            case DataType.Array array -> array.stride();
            case DataType.RuntimeArray array -> array.stride();
            case DataType.Matrix matrix -> matrix.stride() + (matrix.rowMajor() ? " by row" : "");
            default -> "";
          };
      Object size = type instanceof DataType.RuntimeArray ? "-" : type.size();
      table.add(indent + named(member.name()), type.describe(), member.offset(), size, stride);
      if (innermost(type) instanceof DataType.Struct inner && shown.add(inner)) {
        addMembers(inner, indent + "  ", table, shown);
      }
    }
  }

  private static DataType innermost(DataType type) {
    return switch (type) {
      case DataType.Array array -> innermost(array.element());
      case DataType.RuntimeArray array -> innermost(array.element());
      default -> type;
    };
  }

  private static String named(String name) {
    return name.isEmpty() ? "-" : name;
  }
}
