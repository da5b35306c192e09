package dev.jspirv.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.Placement;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Calls every generated method, and reads back what it wrote. */
class InstructionMethodsTest {
  private static final Map<String, Op> BY_LOWER_NAME =
      Arrays.stream(Op.values()).collect(Collectors.toMap(op -> lower(op.name()), op -> op));

  @Test
  void everyInstructionHasAMethodThatWritesIt() throws ReflectiveOperationException {
    Set<Op> missing = EnumSet.allOf(Op.class);
    for (Method method : InstructionMethods.class.getDeclaredMethods()) {
      if (!Modifier.isPublic(method.getModifiers())) continue;
      Op op = BY_LOWER_NAME.getOrDefault(lower(method.getName()), Op.Return);
      SpirvModule module = SpirvModule.parse(callInContext(method, op).words());
      assertThat(module.instructions().stream().map(Instruction::op)).as("%s", method).contains(op);
      assertThat(Samples.text(module)).as("%s", method).doesNotContain("OpUnknown", "!1");
      missing.remove(op);
    }
    // These are written by hand, and tested with the rest of the builder.
    assertThat(missing)
        .containsExactly(Op.Constant, Op.SpecConstant, Op.SpecConstantOp, Op.Switch, Op.Unknown);
  }

  private static SpirvModule callInContext(Method method, Op op)
      throws ReflectiveOperationException {
    ModuleBuilder b = new ModuleBuilder(TargetEnv.SPV_1_6);
    Id any = b.extInstImport("NonSemantic.Test");
    Placement placement = Grammar.known(op.value()).placement;
    boolean inFunction =
        Section.of(placement) == Section.FUNCTIONS && placement != Placement.FUNCTION;
    if (inFunction) b.function(any, Set.of(), any);
    if (placement == Placement.GRAPH_END) b.graphARM(any);
    if (Set.of(Placement.BODY, Placement.MERGE, Placement.TERMINATOR).contains(placement)) {
      b.label();
    }
    method.invoke(
        b, Arrays.stream(method.getParameterTypes()).map(type -> sample(type, any, op)).toArray());
    if (b.isInBlock()) b.branch(any);
    if (placement == Placement.GRAPH) b.graphEndARM();
    if (Section.of(placement) == Section.FUNCTIONS && op != Op.FunctionEnd) b.functionEnd();
    return b.build();
  }

  private static Object sample(Class<?> type, Id id, Op op) {
    if (type == Id.class) return id;
    if (type == int.class) return 16;
    if (type == String.class) return "GLSL.std.450";
    if (type == Set.class) return Set.of();
    if (type == List.class) return List.of();
    if (type == Id[].class) return new Id[] {id, id};
    boolean invocations = op.name().startsWith("ExecutionMode") && type == Operand[].class;
    if (invocations) return new Operand[] {Operand.of(1)};
    return type.isArray() ? Array.newInstance(type.componentType(), 0) : type.getEnumConstants()[0];
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
