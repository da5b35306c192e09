package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.RawDeclarations;
import dev.jspirv.ir.internal.tree.RawDeclarations.Declaration;
import dev.jspirv.ir.internal.tree.RawForm;
import dev.jspirv.ir.internal.type.Types;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExtInstruction;
import dev.jspirv.spirv.grammar.GrammarItem;
import dev.jspirv.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds what comes through the escape hatch, checking all that can be known of it. */
public final class RawBuilder {
  /** What gives a module and its functions their structure, which the IR must own. */
  private static final Set<Op> STRUCTURAL =
      EnumSet.of(
          Op.Label,
          Op.Phi,
          Op.SelectionMerge,
          Op.LoopMerge,
          Op.Branch,
          Op.BranchConditional,
          Op.Switch,
          Op.Return,
          Op.ReturnValue,
          Op.Function,
          Op.FunctionParameter,
          Op.FunctionEnd,
          Op.FunctionCall,
          Op.Variable,
          Op.MemoryModel,
          Op.EntryPoint,
          Op.Capability,
          Op.Extension,
          Op.ExtInstImport,
          Op.ExtInst,
          Op.ExecutionMode,
          Op.ExecutionModeId,
          Op.Decorate,
          Op.DecorateId,
          Op.DecorateString,
          Op.MemberDecorate,
          Op.MemberDecorateString);

  private static final Set<Storage> UNBOUND =
      EnumSet.of(Storage.PRIVATE, Storage.WORKGROUP, Storage.INPUT, Storage.OUTPUT);

  private final TreeBuilder builder;

  public RawBuilder(TreeBuilder builder) {
    this.builder = builder;
  }

  public RawDeclarations declarations() {
    ModuleTree tree = builder.unfinished();
    if (tree.raw == null) tree.raw = new RawDeclarations();
    return tree.raw;
  }

  public Node instruction(RawCall call, @Nullable Type result, Set<RawEffect> effects) {
    Cursor cursor = builder.cursor();
    RawForm form = call.form();
    String what = form.head().spelling();
    requireInstruction(form.head(), result);
    if (effects.contains(RawEffect.PURE) && (effects.size() > 1 || result == null)) {
      throw cursor.expected(what, "PURE alone, and only with a result", effects);
    }
    if (result != null) {
      requireDeclared(Types.isOpaque(result) ? result : builder.sized("result of " + what, result));
    }
    requireGrammar(form, result != null);
    List<Node> args = new ArrayList<>();
    List<Integer> spans = new ArrayList<>();
    for (Place argument : call.arguments()) {
      if (argument.path()[0].operator.isRoot()) access(cursor, what, argument, effects);
      Collections.addAll(args, argument.path());
      spans.add(argument.path().length);
    }
    Node node =
        cursor.add(
            operatorFor(form, effects),
            new Payload.Raw(form, effects, spans),
            result,
            args.toArray(Node.NONE));
    if (effects.contains(RawEffect.NEEDS_UNIFORM_CONTROL)
        || effects.contains(RawEffect.NEEDS_UNIFORM_SUBGROUP)) {
      cursor.barriers++;
    }
    for (Place argument : call.arguments()) {
      if (effects.contains(RawEffect.WRITES) && argument.path()[0].operator.isRoot()) {
        argument.markWritten();
      }
    }
    return node;
  }

  private void requireInstruction(GrammarItem head, @Nullable Type result) {
    if (head instanceof ExtInstruction) return;
    if (!(head instanceof Op op)
        || op.isType()
        || STRUCTURAL.contains(op)
        || op.hasResult() != op.hasResultType()) {
      throw builder.expected(
          "raw instruction",
          "an operation, and no declaration or control flow, which have methods of their own",
          head.spelling());
    }
    if (op.hasResult() != (result != null)) {
      throw builder.expected(
          op.hasResult() ? "run" : "value",
          "an instruction that has " + (op.hasResult() ? "no result" : "a result"),
          op.spelling());
    }
  }

  private static void access(Cursor cursor, String what, Place place, Set<RawEffect> effects) {
    boolean isRawHandle =
        place.storage() == Storage.UNIFORM_CONSTANT
            && place.type() instanceof Type.Raw
            && !place.isReadOnly();
    if (effects.contains(RawEffect.WRITES) && !isRawHandle) place.requireWritable(cursor, what);
    place.requireStage(cursor);
  }

  private static Operator operatorFor(RawForm form, Set<RawEffect> effects) {
    if (form.head() instanceof Op op && op.isTerminator()) return Operator.RAW_END;
    if (effects.contains(RawEffect.PURE)) return Operator.RAW_PURE;
    return EnumSet.of(RawEffect.READS, RawEffect.VARIES).containsAll(effects)
        ? Operator.RAW_READ
        : Operator.RAW_EFFECT;
  }

  /**
   * Writes a form into a module of its own, with any id for each of its ids, to hear the builder's
   * complaint.
   */
  private void requireGrammar(RawForm form, boolean takesFirst) {
    declarations();
    ModuleBuilder trial = new ModuleBuilder(TargetEnv.VULKAN_1_3);
    Id any = trial.typeInt(Integer.SIZE, 0);
    trial.function(any, Set.of(), trial.typeFunction(any));
    trial.label(trial.newId());
    List<Operand> operands = new ArrayList<>();
    for (RawForm.Part part : form.operands()) {
      if (part instanceof RawForm.OfType(Type type)) {
        requireDeclared(
            Types.isOpaque(type)
                ? type
                : builder.sized("operand of " + form.head().spelling(), type));
      }
      operands.add(part instanceof RawForm.Literal(Operand literal) ? literal : any);
    }
    try {
      form.write(trial, takesFirst ? any : null, operands);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw builder.refuse(String.valueOf(e.getMessage()));
    }
  }

  private void requireDeclared(Type type) {
    if (type instanceof Type.Raw raw && !declarations().types.containsKey(raw)) {
      throw builder.expected("raw type", "one that this module has declared", raw);
    }
  }

  public Type.Raw type(String name, RawCall call) {
    Type.Raw type = new Type.Raw(Limits.requireText("type name", name));
    if (declarations().types.containsKey(type)) {
      throw builder.expected("raw type", "a new name", "'" + name + "'");
    }
    boolean isType = call.form().head() instanceof Op op && op.isType() && op.hasResult();
    Declaration declaration =
        declaration("type " + name, isType, "the declaration of a type", call, false);
    declarations().types.put(type, declaration);
    return type;
  }

  public Node variable(String name, Type type, Storage storage) {
    declarations();
    if (!UNBOUND.contains(storage)) {
      throw builder.expected("raw variable " + name, "one of " + UNBOUND, storage);
    }
    requireDeclared(builder.sized("raw variable " + name, type));
    return builder.globals.declare(name, type, new Payload.RawVariable(storage));
  }

  public Node resource(String name, Type.Raw type, Slot binding) {
    requireDeclared(type);
    return builder.globals.bind(name, type, binding, new Payload.Handle(binding));
  }

  public void decorate(Place variable, RawCall call) {
    Node root = variable.path()[0];
    if (variable.path().length > 1 || root.operator == Operator.POINTER_PARAMETER) {
      throw builder.expected(call.form().head().spelling(), "a whole variable", variable);
    }
    if (root.operator == Operator.VARIABLE) {
      decorate(root, call);
    } else if (builder.globals.owns(root)) {
      Declaration decoration = decoration(call);
      declarations()
          .globalDecorations
          .computeIfAbsent(root, unused -> new ArrayList<>())
          .add(decoration);
    } else {
      throw builder.refuse(root + " belongs to another module");
    }
  }

  public void decorate(Node result, RawCall call) {
    if (result.index < 0
        || result.operator == Operator.BLOCK_PARAMETER
        || result.operator == Operator.ASSUME_UNIFORM) {
      throw builder.expected(
          call.form().head().spelling(), "the result of an operation", Cursor.describe(result));
    }
    builder.cursor().use(result);
    builder.cursor().function.decorate(result, List.of(decoration(call)));
  }

  public void decorate(Type.Struct struct, int field, RawCall call) {
    Declaration decoration = decoration(call);
    if (!call.arguments().isEmpty()) {
      throw builder.expected("decoration of a field", "literals alone", "a constant");
    }
    declarations().fieldDecorations.add(new RawDeclarations.OfField(struct, field, decoration));
  }

  private Declaration decoration(RawCall call) {
    return declaration(
        "decorate", call.form().head() instanceof Decoration, "a decoration", call, true);
  }

  public void executionMode(RawCall call) {
    FunctionTree function = builder.cursor().function;
    if (!function.isEntryPoint()) {
      throw builder.expected("executionMode", "an entry point", "the function " + function.name);
    }
    Declaration mode =
        declaration(
            "executionMode",
            call.form().head() instanceof ExecutionMode,
            "an execution mode",
            call,
            true);
    declarations()
        .executionModes
        .computeIfAbsent(function.name, unused -> new ArrayList<>())
        .add(mode);
  }

  private Declaration declaration(
      String what, boolean fits, String wanted, RawCall call, boolean hasTarget) {
    if (!fits) throw builder.expected(what, wanted, call.form().head().spelling());
    requireGrammar(call.form(), hasTarget);
    List<Node> constants = call.arguments().stream().map(argument -> argument.path()[0]).toList();
    for (Node constant : constants) {
      if (!builder.globals.byDefault(constant).isConstant()) {
        throw builder.expected(
            what,
            "constants, or specialization constants of this module",
            Cursor.describe(constant));
      }
    }
    return new Declaration(call.form(), constants);
  }
}
