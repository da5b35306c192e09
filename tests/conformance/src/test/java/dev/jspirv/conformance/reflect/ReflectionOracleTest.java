package dev.jspirv.conformance.reflect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DeviceFeature;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.spirv.reflect.StageVariable;
import dev.jspirv.spirv.text.Assembler;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Validator;
import dev.jspirv.vulkan.internal.tools.Natives;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.util.spvc.Spvc;

/** Reflects the whole corpus, and compares each valid Vulkan module with spirv-cross. */
class ReflectionOracleTest {
  private static final Set<DeviceFeature> LAYOUTS =
      Set.of(DeviceFeature.SCALAR_BLOCK_LAYOUT, DeviceFeature.UNIFORM_BUFFER_STANDARD_LAYOUT);

  private final List<String> differences = new ArrayList<>();
  private int bindings;
  private int stageVariables;

  @Test
  void theCorpusReflectsAsSpirvCrossReflectsIt() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(Prerequisites.corpus())) {
      files =
          all.filter(file -> file.toString().matches(".*/(asm|spv)/.*"))
              .filter(Files::isRegularFile)
              .sorted()
              .toList();
    }
    int compared = 0;
    for (Path file : files) {
      byte[] bytes = Files.readAllBytes(file);
      SpirvModule module =
          file.toString().endsWith(".spv")
              ? SpirvModule.parse(bytes)
              : Assembler.standard().assemble(bytes);
      Reflection ours = Reflection.of(module);
      Set<DeviceFeature> needs = DeviceFeature.neededBy(module);
      if (!isValid(module, LAYOUTS)) continue;
      compared++;
      compareLayoutFeatures(file, module, needs);
      Natives.withWords(
          module,
          words -> {
            try (CrossReflection theirs = new CrossReflection(words)) {
              compare(file.getFileName().toString(), ours, theirs);
            }
            return true;
          });
    }
    System.out.println(
        files.size()
            + " modules, "
            + compared
            + " compared, "
            + bindings
            + " bindings, "
            + stageVariables
            + " inputs and outputs");
    assertThat(stageVariables).isGreaterThan(100);
    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(files.size() / 2);
    assertThat(bindings).isGreaterThan(compared);
  }

  private void same(String what, Object ours, Object theirs) {
    if (!ours.equals(theirs)) differences.add(what + ": we say " + ours + ", they say " + theirs);
  }

  private static boolean isValid(SpirvModule module, Set<DeviceFeature> features) {
    return Validator.spirvTools(module, Validator.targetOf(module), features).isValid();
  }

  /** The validator accepts a module with the layout features inferred, and with no fewer. */
  private void compareLayoutFeatures(Path file, SpirvModule module, Set<DeviceFeature> needs) {
    boolean plain = needs.stream().noneMatch(LAYOUTS::contains);
    same(file + " is valid with no features", plain, isValid(module, Set.of()));
    if (!plain) same(file + " is valid with " + needs, true, isValid(module, needs));
  }

  private void compare(String file, Reflection ours, CrossReflection theirs) {
    Map<Integer, Long> defaults = new HashMap<>();
    ours.specConstants().forEach(c -> defaults.put(c.specId(), c.defaultBits() & 0xffffffffL));
    same(file, defaults, theirs.specConstants());
    for (EntryPoint entry : ours.entryPoints()) {
      Map<Integer, CrossReflection.Resource> used = theirs.usedBy(entry);
      for (Binding binding : entry.bindings()) compare(file, binding, used, theirs);
      same(file + ", further bindings", Map.of(), used);
      same(
          file,
          entry.pushConstants().map(block -> members(block.type())).stream().toList(),
          theirs.pushConstantsOf(entry));
      same(
          file,
          describe(entry.inputs()),
          theirs.stageVariables(entry, Spvc.SPVC_RESOURCE_TYPE_STAGE_INPUT));
      same(
          file,
          describe(entry.outputs()),
          theirs.stageVariables(entry, Spvc.SPVC_RESOURCE_TYPE_STAGE_OUTPUT));
      same(
          file,
          entry.executionModes().stream()
              .map(mode -> mode.mode().value())
              .collect(Collectors.toSet()),
          theirs.executionModes());
      if (entry.model() != ExecutionModel.GLCompute) continue;
      same(
          file,
          entry.workgroupSize().map(s -> List.of((long) s.x(), (long) s.y(), (long) s.z())),
          Optional.of(theirs.workgroupSize()));
    }
  }

  private void compare(
      String file,
      Binding ours,
      Map<Integer, CrossReflection.Resource> used,
      CrossReflection theirs) {
    bindings++;
    String what = file + " " + ours.label();
    int first = ours.variables().getFirst().value();
    CrossReflection.Resource resource = used.get(first);
    List<Integer> views = ours.variables().stream().map(Id::value).toList();
    same(what + " is used", true, used.keySet().removeAll(views));
    if (resource == null) return;
    same(
        what,
        new CrossReflection.Resource(
            ours.set(), ours.binding(), ours.kind(), ours.count(), members(ours.type())),
        resource);
    if (ours.kind() != Binding.Kind.STORAGE_BUFFER || views.size() > 1) return;
    same(
        what,
        ours.declared(),
        Access.of(
            !theirs.blockHas(first, Decoration.NonReadable),
            !theirs.blockHas(first, Decoration.NonWritable)));
  }

  private List<String> describe(List<StageVariable> variables) {
    stageVariables += variables.size();
    return variables.stream()
        .map(
            each ->
                each.member().isPresent()
                    ? "%" + each.variable().value() + " block"
                    : "%%%d at %d.%d index %d, %d numbers, flat %b"
                        .formatted(
                            each.variable().value(),
                            each.location(),
                            each.component(),
                            each.index(),
                            numbers(each.type()),
                            each.isFlat()))
        .distinct()
        .sorted()
        .toList();
  }

  /** Those of one element, since spirv-cross gives an array's lengths apart. */
  private static int numbers(DataType type) {
    return switch (type) {
      case DataType.Array array -> numbers(array.element());
      case DataType.Matrix matrix -> matrix.columns() * matrix.column().count();
      case DataType.Vector vector -> vector.count();
      case DataType.Struct struct -> 0;
      default -> 1;
    };
  }

  private static String members(DataType type) {
    if (!(type instanceof DataType.Struct struct)) return "";
    return struct.members().stream()
        .map(m -> "@" + m.offset() + " " + layout(m.type()))
        .toList()
        .toString();
  }

  private static String layout(DataType type) {
    List<Long> dimensions = new ArrayList<>();
    List<Long> strides = new ArrayList<>();
    DataType element = type;
    while (true) {
      if (element instanceof DataType.Array(DataType inner, long length, long stride)) {
        dimensions.add(length);
        strides.add(stride);
        element = inner;
      } else if (element instanceof DataType.RuntimeArray(DataType inner, long stride)) {
        dimensions.add(0L);
        strides.add(stride);
        element = inner;
      } else {
        break;
      }
    }
    String arrays = dimensions.isEmpty() ? "" : dimensions + " by " + strides.getFirst() + " ";
    return switch (element) {
      case DataType.Opaque address -> address.name();
      case DataType.Struct struct -> arrays + members(struct);
      case DataType.Matrix m ->
          "%s%s x%d by %d %b"
              .formatted(arrays, m.column().describe(), m.columns(), m.stride(), m.rowMajor());
      default -> arrays + element.describe();
    };
  }
}
