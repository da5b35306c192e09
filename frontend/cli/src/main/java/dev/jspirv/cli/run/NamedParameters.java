package dev.jspirv.cli.run;

import dev.jspirv.cli.data.FlatLayout;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What NAME=VALUE can give a value to, and how a message lists it. */
record NamedParameters(String kernel, ParameterTable table) {
  static NamedParameters of(
      String kernel, Reflection module, EntryPoint entry, Map<String, ArrayParameter> arrays) {
    for (ArrayParameter array : arrays.values()) {
      if (array.levels().size() > 2) {
        throw Failure.usage(
            kernel
                + " takes the table of tables "
                + array.name()
                + ", which the command line cannot give: run it from Java");
      }
    }
    return new NamedParameters(
        kernel,
        ParameterTable.of(module, entry).withBuffersFor(arrays).and(module.specConstants()));
  }

  List<EntryParameter> all() {
    return table.all();
  }

  EntryParameter named(String name) {
    return table.named(name).orElseThrow(() -> misuse("has no parameter '" + name + "'"));
  }

  Failure misuse(String complaint) {
    String takes = all().stream().map(NamedParameters::describe).collect(Collectors.joining(", "));
    return Failure.usage(
        kernel + " " + complaint + "; it takes " + (takes.isEmpty() ? "none" : takes));
  }

  private static String describe(EntryParameter parameter) {
    DataType held = FlatLayout.unwrapped(parameter.type());
    DataType element = held instanceof DataType.RuntimeArray array ? array.element() : held;
    String fields = element instanceof DataType.Struct struct ? fieldsOf(struct) : "";
    return parameter.label() + " (" + held.describe() + fields + ")";
  }

  /** Numbers are given in the order of the fields, so a message must show it. */
  private static String fieldsOf(DataType.Struct struct) {
    return struct.members().stream()
        .map(member -> (member.type().describe() + " " + member.name()).strip())
        .collect(Collectors.joining(", ", ": ", ""));
  }
}
