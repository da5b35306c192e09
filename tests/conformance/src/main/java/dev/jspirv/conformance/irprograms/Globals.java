package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Datum;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Grid;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The resources of a program, which grow as its code asks for them. Shared memory is an array with
 * one element for each invocation, which writes no other: so no program has a race.
 */
final class Globals {
  private static final int MOST_WORKGROUP_SCALARS = 48;
  private static final Resource.Role PLAIN = new Resource.Plain();

  final Grid grid;
  final List<Resource> resources = new ArrayList<>();
  final List<TestProgram.SpecConstant> constants = new ArrayList<>();
  final List<Region> regions = new ArrayList<>();

  /** The arrays of shared memory whose elements are among {@link #regions}. */
  final List<Region> arrays = new ArrayList<>();

  /** What each entry point must do first, such as filling workgroup memory. */
  final List<Stmt> prologue = new ArrayList<>();

  private final Choices choices;
  private final TypePicker types;
  private final Place firstSlot;
  private int names;
  private int workgroupScalars;

  Globals(Choices choices, TypePicker types, ExecutionModel stage) {
    this.choices = choices;
    this.types = types;
    List<Integer> size =
        choices.among(List.of(List.of(32, 1, 1), List.of(8, 4, 1), List.of(8, 2, 2)));
    grid =
        new Grid(
            size, choices.below(3), choices.oneIn(5) && stage == ExecutionModel.GLCompute, stage);
    if (grid.specialised()) {
      constants.add(new TestProgram.SpecConstant(TestProgram.WIDTH, Type.U32, 3, size.getFirst()));
    }
    firstSlot = add(Storage.PRIVATE, Type.U32, Layout.SCALAR, PLAIN);
    prologue.add(new Stmt.Store(firstSlot, group().apply(Operation.MUL, Grid.GROUP_SIZE)));
  }

  String name(String prefix) {
    return prefix + names++;
  }

  Expr.Named named(Type type) {
    return new Expr.Named(name("v"), type);
  }

  Place add(Storage storage, Type type, Layout layout, Resource.Role role) {
    boolean blank = type instanceof Type.StorageImage;
    // The IR refuses in std140 the matrices that spirv-cross cannot translate there.
    Layout rules = layout == Layout.STD140 && hasOddMatrix(type) ? Layout.SCALAR : layout;
    resources.add(new Resource(name("g"), storage, type, rules, blank ? 0 : choices.bits(), role));
    return resources.getLast().place();
  }

  private static boolean hasOddMatrix(Type type) {
    if (type instanceof Type.Matrix matrix) {
      Scalar component = Shapes.component(type);
      return component == Type.F16 || (component == Type.F64 && matrix.rows() == 2);
    }
    return IntStream.range(0, Shapes.count(type))
        .mapToObj(i -> Shapes.part(type, i))
        .distinct()
        .anyMatch(Globals::hasOddMatrix);
  }

  /** The built-in inputs that code may read. */
  List<BuiltIn> builtIns() {
    return Stream.of(BuiltIn.values())
        .filter(each -> each.stage() == grid.stage() && each.storage() == Storage.INPUT)
        // The fragments are those of a triangle.
        .filter(each -> each != BuiltIn.POINT_COORD)
        .toList();
  }

  Place builtIn(BuiltIn which) {
    Resource input =
        new Resource(which.name(), which.storage(), which.type(), Layout.SCALAR, 0, PLAIN);
    if (!resources.contains(input)) resources.add(input);
    return input.place();
  }

  Expr localIndex() {
    return switch (grid.stage()) {
      case Vertex -> builtIn(BuiltIn.VERTEX_INDEX).load();
      case Fragment -> pixelNumber().apply(Operation.REM, Grid.GROUP_SIZE);
      default -> builtIn(BuiltIn.LOCAL_INDEX).load();
    };
  }

  Expr group() {
    return switch (grid.stage()) {
      case Vertex -> builtIn(BuiltIn.INSTANCE_INDEX).load();
      case Fragment -> pixelNumber().apply(Operation.DIV, Grid.GROUP_SIZE);
      default -> builtIn(BuiltIn.WORKGROUP_ID).at(new Index.Position(grid.axis())).load();
    };
  }

  /** A fragment's column or row. */
  Expr pixel(int axis) {
    return builtIn(BuiltIn.FRAG_COORD).at(new Index.Position(axis)).load().convert(Type.U32);
  }

  private Expr pixelNumber() {
    return pixel(1).apply(Operation.MUL, Grid.PICTURE_SIDE).apply(Operation.ADD, pixel(0));
  }

  /** The element of a shared array that belongs to an invocation of this workgroup. */
  Place element(Place array, Expr localIndex) {
    return array.at(array.storage() == Storage.WORKGROUP ? localIndex : slot(localIndex));
  }

  Expr slot(Expr localIndex) {
    return firstSlot.load().apply(Operation.ADD, localIndex);
  }

  /** This invocation's element of a new buffer that no other code knows of. */
  Place output(Type type, Resource.Role role) {
    return element(
        add(Storage.STORAGE_BUFFER, Type.runtimeArray(type), Layout.STD430, role), localIndex());
  }

  Expr specConstant(Scalar type) {
    long declared = Datum.edge(type, choices.bits()).bits();
    long actual = choices.oneIn(2) ? Datum.edge(type, choices.bits()).bits() : declared;
    constants.add(new TestProgram.SpecConstant(name("c"), type, declared, actual));
    return new Expr.Named(constants.getLast().name(), type);
  }

  /** Whether {@link #create} can make room for this type in that storage class. */
  boolean canCreate(Storage storage, Type type) {
    return switch (storage) {
      case ANY, FUNCTION, INPUT, OUTPUT -> false;
      case PRIVATE, STORAGE_BUFFER, PHYSICAL, UNIFORM_CONSTANT -> true;
      case WORKGROUP ->
          !grid.draws() && workgroupScalars + TypePicker.scalars(type) <= MOST_WORKGROUP_SCALARS;
      case UNIFORM -> count(storage) < 8;
      case PUSH_CONSTANT -> count(storage) == 0 && type instanceof Scalar;
    };
  }

  private long count(Storage storage) {
    return resources.stream().filter(resource -> resource.storage() == storage).count();
  }

  /** A new region that contains the type, and is writable if its storage class is. */
  Region create(Storage storage, Type wanted) {
    Place place =
        switch (storage) {
          case PRIVATE -> add(storage, types.perhapsAround(wanted, 2), Layout.SCALAR, PLAIN);
          case UNIFORM ->
              add(
                  storage,
                  types.perhapsAround(wanted, 3),
                  choices.oneIn(4) ? Layout.SCALAR : Layout.STD140,
                  PLAIN);
          case UNIFORM_CONSTANT -> add(storage, wanted, Layout.SCALAR, PLAIN);
          case PUSH_CONSTANT -> {
            List<Type> fields =
                new ArrayList<>(choices.several(0, 3, () -> types.scalar(scalar -> true)));
            fields.add(wanted);
            yield add(storage, types.struct(fields), Layout.STD430, PLAIN);
          }
          case WORKGROUP -> ownElement(workgroupArray(types.perhapsAround(wanted, 2)));
          case STORAGE_BUFFER, PHYSICAL ->
              ownElement(bufferArray(storage, types.perhapsAround(wanted, 3), PLAIN));
          case ANY, FUNCTION, INPUT, OUTPUT ->
              throw new IllegalArgumentException(storage + " is not made on demand");
        };
    regions.add(new Region(place, storage.isWritable(), choices.bits()));
    return regions.getLast();
  }

  Region readOnlyBuffer(Type element) {
    Place array = bufferArray(Storage.STORAGE_BUFFER, element, new Resource.ReadOnly());
    regions.add(new Region(element(array, localIndex()), false, choices.bits()));
    return regions.getLast();
  }

  /** A buffer of four words for each invocation, seen both as an array and as a vector. */
  Region viewedBuffer(Scalar word) {
    Place words =
        add(Storage.STORAGE_BUFFER, Type.runtimeArray(Type.array(word, 4)), Layout.STD430, PLAIN);
    Place vectors =
        add(
            Storage.STORAGE_BUFFER,
            Type.runtimeArray(Type.vector(word, 4)),
            Layout.STD430,
            new Resource.View(words.root()));
    regions.add(new Region(ownElement(words), true, choices.bits()));
    regions.add(new Region(ownElement(vectors), true, choices.bits()));
    return regions.getLast();
  }

  /** The arrays that have a length, as one behind an address has not. */
  List<Region> measurable() {
    return arrays.stream().filter(array -> array.place().storage() != Storage.PHYSICAL).toList();
  }

  private Place ownElement(Place array) {
    arrays.add(new Region(array, false, choices.bits()));
    return element(array, localIndex());
  }

  Place workgroupArray(Type element) {
    workgroupScalars += TypePicker.scalars(element);
    boolean specialised = choices.oneIn(4);
    var length =
        new TestProgram.SpecConstant(TestProgram.GROUP_LENGTH, Type.U32, 1, Grid.GROUP_SIZE);
    if (specialised && !constants.contains(length)) constants.add(length);
    Type type = specialised ? Type.runtimeArray(element) : Type.array(element, Grid.GROUP_SIZE);
    Place array = add(Storage.WORKGROUP, type, Layout.SCALAR, PLAIN);
    prologue.add(
        new Stmt.Store(
            element(array, localIndex()),
            new Expr.Constant(element, Datum.edge(element, choices.bits()))));
    return array;
  }

  private Place bufferArray(Storage storage, Type element, Resource.Role role) {
    Layout layout =
        choices.among(List.of(Layout.STD430, Layout.STD430, Layout.STD140, Layout.SCALAR));
    Function<Type, Place> buffer = type -> add(storage, type, layout, role);
    return choices
        .<Place>menu("buffer")
        .add("runtime array", 3, () -> buffer.apply(Type.runtimeArray(element)))
        .add("array of fixed length", 1, () -> buffer.apply(Type.array(element, Grid.INVOCATIONS)))
        .add(
            "struct that ends in a runtime array",
            2,
            () -> {
              Place whole =
                  buffer.apply(types.struct(List.of(types.any(), Type.runtimeArray(element))));
              regions.add(new Region(whole.at(new Index.Position(0)), false, choices.bits()));
              return whole.at(new Index.Field(1, "f1"));
            })
        .pick();
  }
}
