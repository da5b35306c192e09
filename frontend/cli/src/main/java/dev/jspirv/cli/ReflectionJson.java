package dev.jspirv.cli;

import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.Version;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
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
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A module's reflection as JSON. */
final class ReflectionJson {
  /** Types are written out at each use, which a few declarations can make astronomically long. */
  private static final int MAX_TYPES = 1_000_000;

  private int types;

  /** Text that is JSON already. */
  private record Literal(String text) {}

  private ReflectionJson() {}

  static String of(
      Version version,
      Reflection module,
      Set<DeviceFeature> features,
      Set<String> deviceExtensions,
      List<MatrixShape> products,
      List<ArrayParameter> arrays) {
    ReflectionJson json = new ReflectionJson();
    Object tree =
        object(
            "version",
            version,
            "capabilities",
            module.capabilities(),
            "extensions",
            module.extensions(),
            "deviceFeatures",
            features,
            "deviceExtensions",
            deviceExtensions,
            "largeArrays",
            each(
                arrays,
                array ->
                    object(
                        "name",
                        array.name(),
                        "levels",
                        each(array.levels(), ReflectionJson::level))),
            "matrixProducts",
            each(
                products,
                shape ->
                    object(
                        "m",
                        shape.m(),
                        "n",
                        shape.n(),
                        "k",
                        shape.k(),
                        "a",
                        shape.a(),
                        "b",
                        shape.b(),
                        "c",
                        shape.c(),
                        "result",
                        shape.result(),
                        "saturates",
                        shape.saturates())),
            "entryPoints",
            each(module.entryPoints(), json::entryPoint),
            "bindings",
            each(module.bindings(), json::binding),
            "pushConstants",
            each(module.pushConstants(), json::pushConstants),
            "specConstants",
            each(module.specConstants(), ReflectionJson::constant));
    return text(tree);
  }

  static String of(PipelineReflection pipeline, TargetEnv vulkan) {
    ReflectionJson json = new ReflectionJson();
    return text(
        object(
            "vulkan", vulkan.vulkanVersion().orElseThrow(),
            "deviceFeatures", pipeline.features(),
            "deviceExtensions", pipeline.extensions(vulkan),
            "entryPoints", each(pipeline.stages(), json::entryPoint),
            "bindings", each(pipeline.descriptors(), json::descriptor),
            "pushConstantRanges",
                each(
                    pipeline.pushConstantRange().stream().toList(),
                    range ->
                        object(
                            "stages",
                            range.stages(),
                            "offset",
                            range.offset(),
                            "size",
                            range.size()))));
  }

  private static Object level(ArrayParameter.Level level) {
    return object(
        "used",
        words(level.access()),
        "stride",
        level.stride(),
        "scalars",
        each(
            level.scalars(),
            scalar -> object("offset", scalar.offset(), "type", scalar.type().describe())));
  }

  private static String text(Object tree) {
    StringBuilder text = new StringBuilder();
    write(tree, "\n", text);
    return text.toString();
  }

  static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private Object entryPoint(EntryPoint entry) {
    return object(
        "name",
        entry.name(),
        "executionModel",
        entry.model(),
        "workgroupSize",
        entry
            .workgroupSize()
            .<Object>map(size -> List.of(size.x(), size.y(), size.z()))
            .orElse(new Literal("null")),
        "workgroupMemory",
        entry.workgroupMemoryBytes(),
        "builtIns",
        entry.builtIns(),
        "executionModes",
        each(
            entry.executionModes(),
            mode -> object("mode", mode.mode(), "operands", mode.operands())),
        "inputs",
        each(entry.inputs(), this::variable),
        "outputs",
        each(entry.outputs(), this::variable),
        "usesPushConstants",
        entry.pushConstants().isPresent(),
        "bindings",
        each(
            entry.bindings(),
            b -> object("set", b.set(), "binding", b.binding(), "used", words(b.used()))));
  }

  private Object variable(StageVariable variable) {
    return object(
        "name", variable.name(),
        "location", variable.location(),
        "locations", variable.locationCount(),
        "component", variable.component(),
        "index", variable.index(),
        "decorations", variable.decorations(),
        "used", variable.isUsed(),
        "type", type(variable.type()));
  }

  private Object descriptor(PipelineReflection.Descriptor descriptor) {
    Map<String, Object> json = binding(descriptor.binding());
    json.put("stages", descriptor.stages());
    return json;
  }

  private Map<String, Object> binding(Binding binding) {
    return object(
        "set", binding.set(),
        "binding", binding.binding(),
        "name", binding.name(),
        "kind", words(binding.kind()),
        "count", binding.count(),
        "access", words(binding.declared()),
        "used", words(binding.used()),
        "type", type(binding.type()));
  }

  private Object pushConstants(PushConstants block) {
    return object("name", block.name(), "size", block.type().size(), "type", type(block.type()));
  }

  private static Object constant(SpecConstant constant) {
    String value = ScalarValues.format(constant.defaultBits(), constant.type());
    return object(
        "id", constant.specId(),
        "name", constant.name(),
        "type", constant.type().describe(),
        "default", value.matches("NaN|-?Infinity") ? value : new Literal(value));
  }

  private Object type(DataType type) {
    if (++types > MAX_TYPES) {
      throw Failure.input("its layouts, written out in full, hold over " + MAX_TYPES + " types");
    }
    Map<String, Object> json = object("name", type.describe(), "size", type.size());
    json.putAll(
        switch (type) {
          case DataType.Scalar s -> object("kind", words(s.kind()), "bits", s.bits());
          case DataType.Vector v ->
              object("kind", "vector", "count", v.count(), "component", type(v.component()));
          case DataType.Matrix m ->
              object(
                  "kind", "matrix",
                  "columns", m.columns(),
                  "stride", m.stride(),
                  "rowMajor", m.rowMajor(),
                  "column", type(m.column()));
          case DataType.Array a ->
              object(
                  "kind", "array",
                  "length", a.length(),
                  "stride", a.stride(),
                  "element", type(a.element()));
          case DataType.RuntimeArray a ->
              object("kind", "runtime-array", "stride", a.stride(), "element", type(a.element()));
          case DataType.Struct s ->
              object("kind", "struct", "members", each(s.members(), this::member));
          case DataType.Image i ->
              object(
                  "kind", "image",
                  "dim", i.dim().spelling(),
                  "arrayed", i.arrayed(),
                  "multisampled", i.multisampled(),
                  "format", i.format().spelling(),
                  "texel", type(i.texel()));
          case DataType.Opaque o -> object("kind", "opaque");
        });
    return json;
  }

  private Object member(DataType.Member member) {
    return object("name", member.name(), "offset", member.offset(), "type", type(member.type()));
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> toJson) {
    return items.stream().map(toJson).toList();
  }

  private static Map<String, Object> object(Object... keysAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
    }
    return object;
  }

  private static void write(Object value, String newline, StringBuilder text) {
    switch (value) {
      case Map<?, ?> object -> writeAll(object.entrySet(), "{}", newline, text);
      case Collection<?> array -> writeAll(array, "[]", newline, text);
      case Map.Entry<?, ?> entry -> {
        quote(entry.getKey().toString(), text);
        write(entry.getValue(), newline, text.append(": "));
      }
      case Literal literal -> text.append(literal.text);
      case Number number -> text.append(number);
      case Boolean truth -> text.append(truth);
      default -> quote(value.toString(), text);
    }
  }

  /** Items that hold nothing nested share a line. */
  private static void writeAll(
      Collection<?> items, String ends, String newline, StringBuilder text) {
    boolean nested =
        items.stream()
            .map(item -> item instanceof Map.Entry<?, ?> entry ? entry.getValue() : item)
            .anyMatch(item -> item instanceof Map || item instanceof Collection);
    String inner = nested ? newline + "  " : "";
    String separator = inner;
    text.append(ends.charAt(0));
    for (Object item : items) {
      write(item, inner, text.append(separator));
      separator = nested ? "," + inner : ", ";
    }
    text.append(nested ? newline : "").append(ends.charAt(1));
  }

  private static void quote(String string, StringBuilder text) {
    text.append('"');
    for (int i = 0; i < string.length(); i++) {
      char c = string.charAt(i);
      boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      text.append(plain ? String.valueOf(c) : "\\u%04x".formatted((int) c));
    }
    text.append('"');
  }
}
