package dev.jspirv.cli.run;

import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.host.FaultTable;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.PushConstants;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A kernel's parameters, by every name that they answer to. */
final class Parameters {
  private final String kernel;
  private final List<Parameter> all;
  private final Map<String, Parameter> byName = new HashMap<>();

  Parameters(String kernel, List<Parameter> all) {
    this.kernel = kernel;
    this.all = all;
    all.forEach(parameter -> byName.putIfAbsent(parameter.label(), parameter));
    int pushed = 0;
    for (Parameter parameter : all) {
      List<String> names =
          switch (parameter) {
            case Parameter.Resource resource -> otherNames(resource);
            case Parameter.Pushed member -> List.of("push:" + pushed++);
            case Parameter.Constant constant -> List.of("spec:" + constant.constant().specId());
          };
      names.forEach(name -> byName.putIfAbsent(name, parameter));
    }
    byName.remove("");
  }

  /** A binding that the entry point ignores may be given, unless it could be another's. */
  static Parameters of(String kernel, Reflection module, EntryPoint entry) {
    boolean alone = module.entryPoints().size() == 1;
    List<Parameter> all = new ArrayList<>();
    for (Binding binding : alone ? module.bindings() : entry.bindings()) {
      if (FaultTable.isFaultBuffer(binding)) continue;
      boolean used =
          entry.bindings().stream().anyMatch(b -> b.variables().equals(binding.variables()));
      all.add(new Parameter.Resource(binding, used));
    }
    Optional<PushConstants> block =
        entry
            .pushConstants()
            .or(() -> module.pushConstants().stream().filter(b -> alone).findFirst());
    List<DataType.Member> members = block.map(b -> b.type().members()).orElse(List.of());
    for (int i = 0; i < members.size(); i++) {
      DataType.Member member = members.get(i);
      String label = member.name().isEmpty() ? "push:" + i : member.name();
      all.add(
          new Parameter.Pushed(
              label, member.offset(), member.type(), entry.pushConstants().isPresent()));
    }
    module.specConstants().forEach(constant -> all.add(new Parameter.Constant(constant)));
    return new Parameters(kernel, all);
  }

  private static List<String> otherNames(Parameter.Resource resource) {
    List<String> names = new ArrayList<>(List.of(resource.slot()));
    if (resource.binding().set() == 0) names.add(Integer.toString(resource.binding().binding()));
    if (resource.type() instanceof DataType.Struct block) {
      // GLSL code knows a block without an instance name by its members.
      names.add(block.name());
      if (block.members().size() == 1) names.add(block.members().getFirst().name());
    }
    return names;
  }

  List<Parameter> all() {
    return all;
  }

  Parameter named(String name) {
    Parameter parameter = byName.get(name);
    if (parameter == null) throw misuse("has no parameter '" + name + "'");
    return parameter;
  }

  Failure misuse(String complaint) {
    String takes = all.isEmpty() ? "none" : describe(all.stream());
    return Failure.usage(kernel + " " + complaint + "; it takes " + takes);
  }

  private static String describe(Stream<Parameter> parameters) {
    return parameters.map(Parameter::describe).collect(Collectors.joining(", "));
  }
}
