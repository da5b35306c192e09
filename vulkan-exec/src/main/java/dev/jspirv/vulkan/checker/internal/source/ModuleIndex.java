package dev.jspirv.vulkan.checker.internal.source;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.abi.InlinedCall;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.SourceLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A module, sorted into what the decoder looks up. */
public final class ModuleIndex {
  /** The one non-semantic set whose instructions run. */
  public static final String DEBUG_PRINTF = "NonSemantic.DebugPrintf";

  /** The member number that stands for a whole id. */
  public static final int WHOLE = -1;

  /** A report shows at most this many of the innermost calls that a compiler has inlined. */
  private static final int INLINED_CALLS_SHOWN = 32;

  private static final int DEBUG_SOURCE = 35;
  private static final int DEBUG_LINE = 103;
  private static final int DEBUG_NO_LINE = 104;

  private record Target(int id, int member) {}

  public final List<SourceInstruction> entryPoints = new ArrayList<>();
  public final List<SourceInstruction> executionModes = new ArrayList<>();

  /** Types, constants and variables, in order. */
  public final List<SourceInstruction> globals = new ArrayList<>();

  private final Map<Target, String> names = new HashMap<>();
  private final Map<Target, Map<Integer, Integer>> decorations = new HashMap<>();
  private final Map<Integer, String> strings = new HashMap<>();
  private final Map<Integer, Integer> smallConstants = new HashMap<>();
  private final Map<Integer, FunctionGraph> functions = new HashMap<>();
  private final int bound;
  private final BitSet mentioned = new BitSet();

  // The ids that are used as anything but the pointer of a load or the base of an access chain.
  private final BitSet escaping = new BitSet();
  private final List<SourceInstruction> chains = new ArrayList<>();
  private boolean usesSubgroups;
  private final Map<Integer, InlinedCall> inlinedCalls = new HashMap<>();
  private List<SourceLine> calls = List.of();
  private @Nullable SourceLine line;
  private @Nullable FunctionGraph function;
  private FunctionGraph.@Nullable BasicBlock node;

  public ModuleIndex(SpirvModule module) {
    bound = module.bound();
    for (Instruction instruction : module.instructions()) {
      SourceInstruction statement =
          new SourceInstruction(instruction, line, line == null ? List.of() : calls);

      if (!readDebugging(statement) && !readDecoration(statement)) readCode(statement);
    }
    for (SourceInstruction chain : chains.reversed()) {
      if (escaping.get(chain.result)) escaping.set(chain.operand(0));
    }
  }

  private boolean readDebugging(SourceInstruction s) {
    switch (s.op) {
      case String -> {
        strings.put(s.result, new View.OpString(s.instruction).string());
        InlinedCall.decode(s.instruction).ifPresent(call -> inlinedCalls.put(call.number(), call));
      }
      case ExtInstImport -> strings.put(s.result, new View.OpExtInstImport(s.instruction).name());
      case Name -> {
        var name = new View.OpName(s.instruction);
        names.put(new Target(name.target().value(), WHOLE), name.name());
      }
      case MemberName -> {
        var name = new View.OpMemberName(s.instruction);
        names.put(new Target(name.type().value(), name.member()), name.name());
      }
      case Line -> {
        var place = new View.OpLine(s.instruction);
        line = new SourceLine(string(place.file().value()), place.line());
        calls = callsUpTo(place.column());
      }
      case NoLine -> line = null;
      case ExtInst, ExtInstWithForwardRefsKHR -> {
        String set = string(s.operand(0));
        if (set.startsWith("NonSemantic.Shader.DebugInfo.")) readShaderDebugInfo(s);
        return (set.startsWith("NonSemantic.") && !set.equals(DEBUG_PRINTF))
            || set.contains("DebugInfo");
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** The lines of an inlined call and of those around it, the outermost first. */
  private List<SourceLine> callsUpTo(int number) {
    if (inlinedCalls.isEmpty()) return List.of();
    List<SourceLine> lines = new ArrayList<>();
    for (InlinedCall call = inlinedCalls.get(number);
        call != null && lines.size() < INLINED_CALLS_SHOWN;
        call = inlinedCalls.get(call.caller())) {
      lines.add(new SourceLine(call.file(), call.line()));
    }
    return lines.reversed();
  }

  private void readShaderDebugInfo(SourceInstruction s) {
    switch (s.operand(1)) {
      case DEBUG_SOURCE -> strings.put(s.result, string(s.operand(2)));
      case DEBUG_LINE -> {
        int number = smallConstants.getOrDefault(s.operand(3), 0);
        line = new SourceLine(string(s.operand(2)), number);
      }
      case DEBUG_NO_LINE -> line = null;
      default -> {}
    }
  }

  private boolean readDecoration(SourceInstruction s) {
    switch (s.op) {
      case Decorate -> decorate(new Target(s.operand(0), WHOLE), s, 1);
      case MemberDecorate -> decorate(new Target(s.operand(0), s.operand(1)), s, 2);
      case GroupDecorate, GroupMemberDecorate -> {
        Map<Integer, Integer> group = Map.copyOf(decorationsOf(new Target(s.operand(0), WHOLE)));
        boolean members = s.op == Op.GroupMemberDecorate;
        for (int i = 1; i < s.operands(); i += members ? 2 : 1) {
          decorationsOf(new Target(s.operand(i), members ? s.operand(i + 1) : WHOLE)).putAll(group);
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void decorate(Target target, SourceInstruction s, int at) {
    decorationsOf(target).put(s.operand(at), s.operands() > at + 1 ? s.operand(at + 1) : 0);
  }

  private Map<Integer, Integer> decorationsOf(Target target) {
    return decorations.computeIfAbsent(target, unused -> new HashMap<>());
  }

  private void readCode(SourceInstruction s) {
    switch (s.op) {
      case Capability ->
          usesSubgroups |=
              new View.OpCapability(s.instruction)
                  .capability()
                  .name()
                  .startsWith("GroupNonUniform");
      case EntryPoint -> entryPoints.add(s);
      case ExecutionMode, ExecutionModeId -> executionModes.add(s);
      case Function -> {
        function = new FunctionGraph();
        functions.put(s.result, function);
      }
      case FunctionParameter -> Objects.requireNonNull(function).parameters.add(s.result);
      case Label -> node = Objects.requireNonNull(function).addNode(s.result);
      case FunctionEnd -> function = null;
      default -> {
        if (node != null) {
          addToBlock(node, s);
        } else if (s.result != 0 && s.op != Op.DecorationGroup) {
          globals.add(s);
          if (s.op == Op.Variable) {
            new View.OpVariable(s.instruction)
                .initializer()
                .ifPresent(id -> escaping.set(id.value()));
          }
          if (s.op == Op.Constant) smallConstants.put(s.result, s.operand(0));
        }
      }
    }
  }

  private void addToBlock(FunctionGraph.BasicBlock block, SourceInstruction s) {
    if (s.op == Op.LoopMerge) {
      var loop = new View.OpLoopMerge(s.instruction);
      block.merge = loop.mergeBlock().value();
      block.continueTarget = loop.continueTarget().value();
      return;
    }
    if (s.op == Op.SelectionMerge) {
      block.merge = new View.OpSelectionMerge(s.instruction).mergeBlock().value();
      return;
    }
    block.statements.add(s);
    noteUses(s);
    if (s.op.isTerminator()) {
      node = null;
      line = null;
    }
  }

  /** A literal that equals an id counts as a use of it, which errs on the safe side. */
  private void noteUses(SourceInstruction s) {
    boolean chain = s.op == Op.AccessChain || s.op == Op.InBoundsAccessChain;
    if (chain) chains.add(s);
    for (int i = 0; i < s.operands(); i++) {
      int id = s.operand(i);
      if (id <= 0 || id >= bound) continue;
      mentioned.set(id);
      if (i > 0 || !(chain || s.op == Op.Load)) escaping.set(id);
    }
  }

  /** False only if nothing is ever stored in the variable. */
  public boolean mayBeWritten(int variable) {
    return escaping.get(variable);
  }

  /** Whether a program could tell how its invocations fall into subgroups. */
  public boolean usesSubgroups() {
    return usesSubgroups;
  }

  public int bound() {
    return bound;
  }

  /** False only if no instruction uses the id. */
  public boolean mayBeUsed(int id) {
    return mentioned.get(id);
  }

  /** The text of an {@code OpString}, or the name of an imported instruction set. */
  public String string(int id) {
    return strings.getOrDefault(id, "");
  }

  /** The debug name, or the empty string. */
  public String name(int id, int member) {
    return names.getOrDefault(new Target(id, member), "");
  }

  /** The decoration's first operand, or 0 if it has none. */
  public OptionalInt decoration(int id, int member, Decoration decoration) {
    Integer value =
        decorations.getOrDefault(new Target(id, member), Map.of()).get(decoration.value());
    return value == null ? OptionalInt.empty() : OptionalInt.of(value);
  }

  public OptionalInt decoration(int id, Decoration decoration) {
    return decoration(id, WHOLE, decoration);
  }

  public FunctionGraph function(int id) {
    return Objects.requireNonNull(functions.get(id));
  }
}
