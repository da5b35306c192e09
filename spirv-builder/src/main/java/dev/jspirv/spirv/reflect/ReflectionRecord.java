package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.grammar.Capability;
import java.util.List;

/** The one {@link Reflection}. It is not exported, so that it can gain components. */
record ReflectionRecord(
    List<EntryPoint> entryPoints,
    List<Binding> bindings,
    List<PushConstants> pushConstants,
    List<SpecConstant> specConstants,
    List<Capability> capabilities,
    List<String> extensions)
    implements Reflection {
  ReflectionRecord {
    entryPoints = List.copyOf(entryPoints);
    bindings = List.copyOf(bindings);
    pushConstants = List.copyOf(pushConstants);
    specConstants = List.copyOf(specConstants);
    capabilities = List.copyOf(capabilities);
    extensions = List.copyOf(extensions);
  }
}
