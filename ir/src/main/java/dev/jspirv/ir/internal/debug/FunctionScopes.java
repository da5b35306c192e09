package dev.jspirv.ir.internal.debug;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.debug.DebugDeclarations.Frame;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.Region;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.ShaderDebugInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ties the code of one function to its scopes, lines and variables. Each variable of the source
 * lives in a SPIR-V variable, as in an unoptimised build, so that it is right whichever way control
 * came.
 */
public final class FunctionScopes {
  private record Local(Frame frame, Id declaration) {}

  private final DebugDeclarations module;
  private final DebugEncoder out;
  private final Frame own;

  // By identity, since comparing two locations walks both their chains.
  private final IdentityHashMap<Location, Frame> frames = new IdentityHashMap<>();

  private final Map<Local, Id> homes = new HashMap<>();
  private Location location;

  /** The scope and line in force, which end with each block. */
  private @Nullable Frame scope;

  private @Nullable SourceUnit file;
  private int line;

  /** Declares a function whose first block has just been opened. */
  public FunctionScopes(DebugDeclarations module, FunctionTree function, Id id) {
    this.module = module;
    out = module.out;
    Location first = firstLocation(function.body);
    while (first.caller().isPresent()) first = first.caller().get();
    location = first;
    own = module.function(function.label, first);
    if (function.isEntryPoint()) module.entryPoint(own);
    moveTo(first);
    out.add(ShaderDebugInfo.DebugFunctionDefinition, own.function(), id);
  }

  private static Location firstLocation(Region body) {
    return body.nodes.stream()
        .map(node -> node.location)
        .filter(Location::isKnown)
        .findFirst()
        .orElse(Location.UNKNOWN);
  }

  public void enterBlock() {
    scope = null;
    file = null;
  }

  /**
   * Says that a node is written next. What only gives a graph its structure was made far from where
   * it stands, and would make a debugger jump about: it is placed with its neighbours.
   */
  public void begin(Node node) {
    moveTo(shownAt(node));
  }

  private Location shownAt(Node node) {
    if (node.operator == Operator.EXIT || movesPhi(node)) return location;
    if (node.regions.length == 0) return node.location;
    if (node.args.length > 0) return node.args[0].location;
    return node.regions[0].nodes.stream()
        .filter(inner -> !movesPhi(inner))
        .findFirst()
        .map(this::shownAt)
        .orElse(location);
  }

  private static boolean movesPhi(Node node) {
    return node.pathLength() > 0
        && (node.args[0].payload == Payload.Local.PHI
            || node.args[0].payload == Payload.Local.CARRIER);
  }

  /** Code with no location stays at the last one. */
  private void moveTo(Location next) {
    if (next.isKnown()) location = next;
    Frame frame = frameOf(location);
    if (!frame.equals(scope)) {
      if (frame.inlinedAt() == null) {
        out.add(ShaderDebugInfo.DebugScope, frame.function());
      } else {
        out.add(ShaderDebugInfo.DebugScope, frame.function(), frame.inlinedAt());
      }
      scope = frame;
    }
    SourceUnit unit = module.file(location);
    if (unit.equals(file) && location.line() == line) return;
    file = unit;
    line = location.line();
    Id number = out.number(unit.clamp(line));
    out.add(ShaderDebugInfo.DebugLine, unit.source(), number, number, out.number(0), out.number(0));
  }

  private Frame frameOf(Location innermost) {
    Deque<Location> pending = new ArrayDeque<>();
    Location outer = innermost;
    while (outer.caller().isPresent() && !frames.containsKey(outer)) {
      pending.push(outer);
      outer = outer.caller().get();
    }
    Frame frame = frames.getOrDefault(outer, own);
    for (Location inner : pending) {
      Location call = inner.caller().orElseThrow();
      // A compiler may show a library's code at the line that calls it, which is then no new call.
      boolean isSamePlace =
          inner.line() == call.line()
              && inner.file().equals(call.file())
              && inner.function().equals(call.function());
      if (!isSamePlace) frame = module.inlined(inner, frame, call.line());
      frames.put(inner, frame);
    }
    return frame;
  }

  /** Shows a SPIR-V variable as the variable of the source that was declared at a location. */
  public void declare(String name, Type type, Location declared, Id variable) {
    Location current = location;
    moveTo(declared);
    module
        .local(frameOf(location), name, type, location.line())
        .ifPresent(
            local -> out.add(ShaderDebugInfo.DebugDeclare, local, variable, module.noExpression()));
    moveTo(current);
  }

  /**
   * Copies a value to a variable of the current scope, unless its type cannot be shown. It is
   * declared after its first store, so that it never shows what it held before.
   */
  public void assign(String name, Type type, Supplier<Id> newVariable, Consumer<Id> storeTo) {
    Frame frame = frameOf(location);
    Optional<Id> declaration = module.local(frame, name, type, location.line());
    if (declaration.isEmpty()) return;
    Local local = new Local(frame, declaration.get());
    boolean isNew = !homes.containsKey(local);
    Id home = homes.computeIfAbsent(local, unused -> newVariable.get());
    storeTo.accept(home);
    if (isNew) {
      out.add(ShaderDebugInfo.DebugDeclare, local.declaration(), home, module.noExpression());
    }
  }
}
