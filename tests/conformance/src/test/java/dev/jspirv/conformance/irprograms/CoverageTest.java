package dev.jspirv.conformance.irprograms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.conformance.generate.Sample;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Routine;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.SubgroupAction;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.Atomic;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Unroll;
import dev.jspirv.spirv.TexelFormat;
import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The first programs of the long run already use all that the IR offers, and so must anything new.
 */
class CoverageTest {
  private static final int PROGRAMS = 2000;

  /**
   * An image has a texel for each invocation, which no cube can. Fragments come from a triangle.
   * The emitter, and not the program, decides which parameters take any pointer.
   */
  private static final Set<Object> LEFT_OUT =
      Set.of(Type.Dimension.CUBE, BuiltIn.POINT_COORD, Storage.ANY);

  private static final Set<Object> SEEN = new HashSet<>();
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  @BeforeAll
  static void survey() throws ReflectiveOperationException {
    for (int i = 0; i < PROGRAMS; i++) {
      Sample<TestProgram> sample = IrProof.sample(1, i);
      SEEN.addAll(sample.options());
      visit(sample.value().resources());
      visit(sample.value().entries());
      visit(sample.value().passes());
    }
  }

  private static void visit(Object part) throws ReflectiveOperationException {
    SEEN.add(part instanceof Enum<?> ? part : part.getClass());
    switch (part) {
      case Resource resource
          when (resource.storage() == Storage.INPUT || resource.storage() == Storage.OUTPUT)
              && resource.role() instanceof Resource.Plain ->
          SEEN.add(BuiltIn.valueOf(resource.name()));
      case Routine routine -> {
        for (Object parameter : routine.parameters()) {
          if (parameter instanceof Place pointer) SEEN.add(List.of("parameter", pointer.storage()));
        }
      }
      case Expr.AtomicAccess access -> SEEN.add(List.of(access.place().storage(), access.type()));
      case Expr.Extract extract ->
          SEEN.add(List.of(extract.whole().type().getClass(), extract.index().getClass()));
      case Type.Struct struct -> visit(struct.fields());
      case Optional<?> optional -> visit(optional.stream().toList());
      case List<?> list -> {
        for (Object element : list) visit(element);
      }
      default -> {}
    }
    if (part instanceof Record && part.getClass() != Expr.Constant.class) {
      for (RecordComponent component : COMPONENTS.get(part.getClass())) {
        // A collective always names a combiner, which must not count as a use of that operation.
        if (!component.getName().equals("combiner")) visit(component.getAccessor().invoke(part));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Operation.class,
        Type.Scalar.class,
        Storage.class,
        Layout.class,
        Atomic.class,
        Scope.class,
        Ordering.class,
        Memory.class,
        BuiltIn.class,
        Derivative.class,
        Interpolation.class,
        Expr.Level.class,
        SubgroupAction.class,
        Type.Dimension.class,
        TexelFormat.class,
        Unroll.class,
        Optimization.class
      })
  void everyConstantIsUsed(Class<?> enumeration) {
    assertThat(enumeration.getEnumConstants())
        .filteredOn(constant -> !SEEN.contains(constant) && !LEFT_OUT.contains(constant))
        // The IR names the formats of storage images alone.
        .filteredOn(constant -> !(constant instanceof TexelFormat format) || format.isStorable())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(classes = {Type.class, Expr.class, Stmt.class, Index.class, Resource.Role.class})
  void everyVariantIsUsed(Class<?> family) {
    assertThat(family.getPermittedSubclasses())
        // Cooperative matrices have a generator of their own, in the package numbers.
        .filteredOn(variant -> variant != Type.CooperativeMatrix.class)
        // The emitter adds raw types, as the next test shows.
        .filteredOn(variant -> variant != Type.Raw.class)
        .filteredOn(variant -> !variant.isEnum() && !SEEN.contains(variant))
        .isEmpty();
  }

  @Test
  void theEscapeHatchIsUsed() {
    String dumps =
        IntStream.range(0, 20)
            .mapToObj(i -> Emitter.build(IrProof.sample(1, i).value()).dump())
            .collect(Collectors.joining());
    assertThat(dumps).contains("Box", "OpIAdd", "OpStore");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ANY")
  void pointersOfEveryClassArePassed(Storage storage) {
    assertSeen(List.of("parameter", storage));
  }

  @Test
  void atomicsMeetEveryTypeInBothMemories() {
    for (Storage storage : Places.SHARED) {
      for (Type type : List.of(Type.I32, Type.U32, Type.I64, Type.U64, Type.F32, Type.F64)) {
        assertSeen(List.of(storage, type));
      }
    }
  }

  @Test
  void everyCompositeIsIndexedInEveryWay() {
    for (Class<?> composite : List.of(Type.Vector.class, Type.Matrix.class, Type.Array.class)) {
      assertSeen(
          List.of(composite, Index.Position.class), List.of(composite, Index.Computed.class));
    }
    assertSeen(
        List.of(Type.Struct.class, Index.Position.class),
        List.of(Type.Struct.class, Index.Field.class));
  }

  @Test
  void controlFlowTakesEveryShape() {
    assertSeen("break", "continue", "outer break", "outer continue", "early return", "divergence");
    assertSeen(
        "jump", "branch", "multiway branch", "loop tested at its top", "loop tested at its bottom");
    assertSeen(
        "jump out of the graph", "known function", "known procedure", "atomic compare-exchange");
  }

  private static void assertSeen(Object... features) {
    assertThat(features).filteredOn(feature -> !SEEN.contains(feature)).isEmpty();
  }
}
