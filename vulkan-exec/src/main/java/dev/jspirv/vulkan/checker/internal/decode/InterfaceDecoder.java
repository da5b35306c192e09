package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.view.View;
import dev.jspirv.vulkan.checker.internal.graphics.StageScalar;
import dev.jspirv.vulkan.checker.internal.source.ModuleIndex;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Takes the Input and Output variables of a vertex or fragment shader apart into scalars (Vulkan,
 * "Shader Input and Output Interfaces").
 */
final class InterfaceDecoder {
  private static final Set<BuiltIn> INPUTS =
      EnumSet.of(
          BuiltIn.VertexIndex,
          BuiltIn.InstanceIndex,
          BuiltIn.BaseVertex,
          BuiltIn.BaseInstance,
          BuiltIn.DrawIndex,
          BuiltIn.ViewIndex,
          BuiltIn.FragCoord,
          BuiltIn.PointCoord,
          BuiltIn.FrontFacing,
          BuiltIn.HelperInvocation,
          BuiltIn.SampleId,
          BuiltIn.SamplePosition,
          BuiltIn.SampleMask,
          BuiltIn.PrimitiveId,
          BuiltIn.Layer,
          BuiltIn.ViewportIndex,
          BuiltIn.ClipDistance,
          BuiltIn.CullDistance);
  private static final Set<BuiltIn> OUTPUTS =
      EnumSet.of(
          BuiltIn.Position,
          BuiltIn.PointSize,
          BuiltIn.ClipDistance,
          BuiltIn.CullDistance,
          BuiltIn.FragDepth,
          BuiltIn.SampleMask);

  /** What the decorations of a variable, and of the members on the way to a scalar, say. */
  private record Qualifiers(
      Optional<BuiltIn> builtIn, int component, StageScalar.Interpolation interpolation) {}

  private final SymbolTable symbols;
  private final Map<Integer, SourceInstruction> declarations;
  private final int[] slots;
  private final StageScalar.Owner owner;
  private final List<StageScalar> scalars = new ArrayList<>();
  private int location;
  private int firstOfBuiltIn;

  private InterfaceDecoder(
      SymbolTable symbols,
      Map<Integer, SourceInstruction> declarations,
      int[] slots,
      StageScalar.Owner owner) {
    this.symbols = symbols;
    this.declarations = declarations;
    this.slots = slots;
    this.owner = owner;
  }

  /**
   * The scalars of a variable, one for each of its slots; {@code types} holds the declarations of
   * types by id.
   */
  static List<StageScalar> scalars(
      SymbolTable symbols,
      Map<Integer, SourceInstruction> types,
      SourceInstruction variable,
      int[] slots,
      StageScalar.Owner owner) {
    var decoder = new InterfaceDecoder(symbols, types, slots, owner);
    var plain =
        new Qualifiers(
            Optional.empty(),
            0,
            new StageScalar.Interpolation(StageScalar.Mode.PERSPECTIVE, StageScalar.Point.CENTRE));
    Id target = new View.OpTypePointer(decoder.declaration(variable.type).instruction).type();
    decoder.walk(target.value(), decoder.qualify(plain, variable.result, ModuleIndex.WHOLE));
    Set<BuiltIn> known =
        new View.OpVariable(variable.instruction).is(StorageClass.Input) ? INPUTS : OUTPUTS;
    for (StageScalar scalar : decoder.scalars) {
      if (scalar.address() instanceof StageScalar.Special special
          && !known.contains(special.builtIn())) {
        throw new UnsupportedModule("the built-in " + special.builtIn());
      }
    }
    return decoder.scalars;
  }

  private Qualifiers qualify(Qualifiers outer, int id, int member) {
    Function<Decoration, OptionalInt> decoration =
        which -> symbols.module.decoration(id, member, which);
    Predicate<Decoration> has = which -> decoration.apply(which).isPresent();
    if (has.test(Decoration.PerVertexKHR)) throw new UnsupportedModule("an input for each vertex");
    if (decoration.apply(Decoration.Index).orElse(0) != 0) {
      throw new UnsupportedModule("an output for dual-source blending");
    }
    location = decoration.apply(Decoration.Location).orElse(location);
    Optional<BuiltIn> builtIn = BuiltIn.fromValue(decoration.apply(Decoration.BuiltIn).orElse(-1));
    if (builtIn.isPresent()) firstOfBuiltIn = scalars.size();
    StageScalar.Mode mode = outer.interpolation().mode();
    if (has.test(Decoration.NoPerspective)) mode = StageScalar.Mode.LINEAR;
    if (has.test(Decoration.Flat)) mode = StageScalar.Mode.FLAT;
    StageScalar.Point point = outer.interpolation().point();
    if (has.test(Decoration.Centroid)) point = StageScalar.Point.CENTROID;
    if (has.test(Decoration.Sample)) point = StageScalar.Point.SAMPLE;
    return new Qualifiers(
        builtIn,
        decoration.apply(Decoration.Component).orElse(0),
        new StageScalar.Interpolation(mode, point));
  }

  private void walk(int id, Qualifiers qualifiers) {
    SourceInstruction declared = declaration(id);
    switch (symbols.type(id)) {
      case DecodedType.Struct struct -> {
        for (int i = 0; i < struct.members().size(); i++) {
          walk(declared.operand(i), qualify(qualifiers, id, i));
        }
      }
      case DecodedType.Repeated list when list.kind() != DecodedType.Kind.VECTOR -> {
        for (long i = 0; i < list.length(); i++) walk(declared.operand(0), qualifiers);
      }
      case DecodedType vector -> add(vector, qualifiers);
    }
  }

  /** A scalar of 64 bits takes two components, so a long vector of them takes two locations. */
  private void add(DecodedType vector, Qualifiers qualifiers) {
    DecodedType.Scalar type = vector.scalar();
    int component = qualifiers.component();
    for (int i = 0; i < vector.slots(); i++) {
      StageScalar.Address address =
          qualifiers.builtIn().isPresent()
              ? new StageScalar.Special(qualifiers.builtIn().get(), scalars.size() - firstOfBuiltIn)
              : new StageScalar.Located(
                  location + component / StageScalar.COMPONENTS,
                  component % StageScalar.COMPONENTS);
      scalars.add(
          new StageScalar(
              address,
              slots[scalars.size()],
              type.isFloat(),
              type.bits(),
              qualifiers.interpolation(),
              owner,
              symbols.emitter.site()));
      component += type.bits() == Long.SIZE ? 2 : 1;
    }
    location += Math.ceilDiv(component, StageScalar.COMPONENTS);
  }

  private SourceInstruction declaration(int id) {
    return Objects.requireNonNull(declarations.get(id));
  }
}
