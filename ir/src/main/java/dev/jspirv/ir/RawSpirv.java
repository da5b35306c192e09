package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.build.RawBuilder;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import java.util.EnumSet;
import java.util.Objects;

/**
 * The way to all of SPIR-V that the IR has no method for. Instructions go into the function being
 * built, and each thing brings the capability and the extension that the grammar lists for it.
 *
 * <p>The IR checks operands against the grammar and against their scopes, and believes the declared
 * types and effects. So a module that uses any of this can pass {@link IrModule#verify} and still
 * be invalid: give it to the validator, as the runtime does.
 *
 * <pre>{@code
 * RawInstruction clock = RawInstruction.of(Op.ReadClockKHR).with(Scope.Subgroup); // the grammar's
 * Value ticks = m.raw().value(clock, Type.U64, RawEffect.SIDE_EFFECT, RawEffect.VARIES);
 * }</pre>
 */
public final class RawSpirv {
  private final TreeBuilder builder;
  private final RawBuilder raw;

  RawSpirv(TreeBuilder builder) {
    this.builder = builder;
    raw = new RawBuilder(builder);
  }

  /**
   * Declares a capability. Where the grammar offers several for a thing, this chooses among them.
   */
  public void capability(Capability capability) {
    raw.declarations().capabilities.add(Objects.requireNonNull(capability, "capability"));
  }

  /** Declares a SPIR-V extension, such as {@code SPV_KHR_shader_clock}. */
  public void extension(String name) {
    if (!Limits.requireText("extension", name).startsWith("SPV_")) {
      throw builder.expected("extension", "SPIR-V's name for it, which starts with SPV_", name);
    }
    raw.declarations().extensions.add(name);
  }

  /** Adds an instruction that has a result. */
  public Value value(RawInstruction instruction, Type result, RawEffect effect, RawEffect... more) {
    return new Value(
        builder,
        raw.instruction(
            instruction.call, Objects.requireNonNull(result, "result"), EnumSet.of(effect, more)));
  }

  /**
   * Adds an instruction that has no result, or an extended one of the type void. One that ends the
   * invocation, such as OpTerminateInvocation, ends the region.
   */
  public void run(RawInstruction instruction, RawEffect effect, RawEffect... more) {
    raw.instruction(instruction.call, null, EnumSet.of(effect, more));
  }

  /** Declares a type, under a new name. Its operands are literals, types and constants. */
  public Type.Raw type(String name, RawInstruction declaration) {
    return raw.type(name, declaration.call);
  }

  /**
   * A module-level variable with no decoration, in INPUT, OUTPUT, PRIVATE or WORKGROUP. An input is
   * taken to differ between invocations.
   */
  public Pointer variable(String name, Type type, Storage storage) {
    return new Pointer(builder, Place.of(raw.variable(name, type, storage)));
  }

  /** A {@linkplain #variable variable} that is decorated as a built-in. */
  public Pointer builtIn(dev.jspirv.spirv.grammar.BuiltIn which, Type type, Storage storage) {
    Pointer variable = variable(which.spelling(), type, storage);
    decorate(variable, RawInstruction.of(Decoration.BuiltIn).with(which));
    return variable;
  }

  /** A resource of a raw type in UNIFORM_CONSTANT, such as a texel buffer. */
  public Pointer resource(String name, Type.Raw type, Slot binding) {
    return new Pointer(builder, Place.of(raw.resource(name, type, binding)));
  }

  /**
   * Decorates a whole variable, or a result of the function being built. No pass shares a decorated
   * result or splits a decorated variable; a result that is folded away loses its decoration.
   */
  public void decorate(Term target, RawInstruction decoration) {
    switch (target) {
      case Value value -> raw.decorate(value.node, decoration.call);
      case Pointer pointer -> raw.decorate(pointer.place, decoration.call);
    }
  }

  /** Decorates a field of a struct, in every layout in which the module uses that struct. */
  public void decorate(Type.Struct struct, String field, RawInstruction decoration) {
    raw.decorate(struct, builder.fieldIndex(struct, field), decoration.call);
  }

  /** Gives an execution mode to the entry point being built. */
  public void executionMode(RawInstruction mode) {
    raw.executionMode(mode.call);
  }
}
