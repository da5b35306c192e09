package dev.jspirv.ir.internal.debug;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The files, functions, inlined calls and variables of one module's source, each declared once. */
public final class DebugDeclarations {
  /** The name of the file of code that has no location. */
  private static final String NO_FILE = "unknown";

  /** A function of the source, as it was called: directly, or inlined at a chain of calls. */
  record Frame(SourceUnit file, Id function, @Nullable Id inlinedAt) {}

  private record FunctionName(String file, String name) {}

  private record CallSite(Frame caller, int line) {}

  private record LocalName(Id function, String name, Type type) {}

  final DebugEncoder out;
  private final Map<String, String> texts;
  private final DebugTypes types;
  private final Map<String, SourceUnit> files = new HashMap<>();
  private final Map<FunctionName, Id> inlinedFunctions = new HashMap<>();
  private final Map<CallSite, Id> calls = new HashMap<>();
  private final Map<LocalName, Id> locals = new HashMap<>();
  private final Id signature;
  private final Id noExpression;

  /** The texts are by file name; {@code u32} gives the id of a constant. */
  public DebugDeclarations(ModuleBuilder module, LongFunction<Id> u32, Map<String, String> texts) {
    out = new DebugEncoder(module, u32);
    this.texts = texts;
    types = new DebugTypes(out);
    // Debuggers show parameters as the locals that they are, and read nothing from this.
    signature = out.add(ShaderDebugInfo.DebugTypeFunction, out.number(0), module.typeVoid());
    noExpression = out.add(ShaderDebugInfo.DebugExpression);
  }

  Id noExpression() {
    return noExpression;
  }

  SourceUnit file(Location location) {
    return files.computeIfAbsent(
        location.file(),
        name -> SourceUnit.declare(out, name.isEmpty() ? NO_FILE : name, texts.get(name)));
  }

  /** A function of the module, which begins at a location. */
  Frame function(String name, Location start) {
    SourceUnit file = file(start);
    Id line = out.number(file.clamp(start.line()));
    Id zero = out.number(0);
    return new Frame(
        file,
        out.add(
            ShaderDebugInfo.DebugFunction,
            out.text(name),
            signature,
            file.source(),
            line,
            zero,
            file.unit(),
            out.text(name),
            zero,
            line),
        null);
  }

  /** The function that holds a location, as inlined at a line of its caller. */
  Frame inlined(Location inside, Frame caller, int line) {
    Id function =
        inlinedFunctions.computeIfAbsent(
            new FunctionName(inside.file(), inside.function()),
            key -> function(key.name(), inside).function());
    Id call =
        calls.computeIfAbsent(
            new CallSite(caller, line),
            unused -> {
              List<Id> operands =
                  new ArrayList<>(
                      List.of(out.number(caller.file().clamp(line)), caller.function()));
              if (caller.inlinedAt() != null) operands.add(caller.inlinedAt());
              return out.add(ShaderDebugInfo.DebugInlinedAt, operands);
            });
    return new Frame(file(inside), function, call);
  }

  /** Empty if its type cannot be shown. */
  Optional<Id> local(Frame frame, String name, Type type, int line) {
    SourceUnit file = frame.file();
    return types
        .of(type, file)
        .map(
            shown ->
                locals.computeIfAbsent(
                    new LocalName(frame.function(), name, type),
                    unused ->
                        out.add(
                            ShaderDebugInfo.DebugLocalVariable,
                            out.text(name),
                            shown,
                            file.source(),
                            out.number(file.clamp(line)),
                            out.number(0),
                            frame.function(),
                            out.number(0))));
  }

  void entryPoint(Frame frame) {
    out.add(
        ShaderDebugInfo.DebugEntryPoint,
        frame.function(),
        frame.file().unit(),
        out.text("jspirv"),
        out.text(""));
  }
}
