package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.generate.Choices;
import dev.jspirv.conformance.irprograms.Context.Known;
import dev.jspirv.conformance.irprograms.Context.Region;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Resource;
import dev.jspirv.conformance.irprograms.model.Routine;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.TestProgram;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes one program, and holds the parts of the generator, which call each other. */
final class ProgramGenerator {
  static final List<TargetEnv> TARGETS =
      List.of(TargetEnv.VULKAN_1_1, TargetEnv.VULKAN_1_2, TargetEnv.VULKAN_1_3);
  private static final int PROGRAM_SIZE = 14;
  private static final int MOST_BLOCKS = 24;

  /** What a program is mostly made of. */
  enum Family {
    PROGRAMS,
    GRAPHS,
    VERTEX_SHADERS,
    FRAGMENT_SHADERS;

    ExecutionModel stage() {
      return switch (this) {
        case PROGRAMS, GRAPHS -> ExecutionModel.GLCompute;
        case VERTEX_SHADERS -> ExecutionModel.Vertex;
        case FRAGMENT_SHADERS -> ExecutionModel.Fragment;
      };
    }
  }

  final Choices choices;
  final TypePicker types;
  final Globals globals;
  final Values values;
  final Places places;
  final Arithmetic arithmetic;
  final Measurements measurements;
  final AtomicAccesses atomics;
  final ImageAccesses images;
  final Routines routines;
  final Cooperation cooperation;
  final Control control;
  final Statements statements;
  final Optional<Drawing> drawing;

  private ProgramGenerator(Choices choices, ExecutionModel stage) {
    this.choices = choices;
    types = new TypePicker(choices);
    globals = new Globals(choices, types, stage);
    values = new Values(this);
    places = new Places(this);
    arithmetic = new Arithmetic(this);
    measurements = new Measurements(this);
    atomics = new AtomicAccesses(this);
    images = new ImageAccesses(this);
    routines = new Routines(this);
    cooperation = new Cooperation(this);
    control = new Control(this);
    statements = new Statements(this);
    drawing = globals.grid.draws() ? Optional.of(new Drawing(this)) : Optional.empty();
  }

  /** The generator of a family. */
  static Function<Choices, TestProgram> of(Family family) {
    return choices -> new ProgramGenerator(choices, family.stage()).program(family);
  }

  private TestProgram program(Family family) {
    Place traces = globals.output(Type.U32, new Resource.Plain());
    Place noise = globals.readOnlyBuffer(Type.U32).place();
    List<Routine> entries = new ArrayList<>();
    entries.add(entry(TestProgram.ENTRY, traces, noise, context -> body(family, context, traces)));
    Function<Context, List<Stmt>> other = context -> statements.sequence(context, 2);
    List<Routine> others =
        choices.several(
            0,
            choices.oneIn(2) && drawing.isEmpty() ? 1 : 0,
            () -> entry("other", traces, noise, other));
    entries.addAll(choices.below(2), others);
    entries.forEach(entry -> entry.body().addAll(0, globals.prologue));
    List<Optimization> passes =
        choices
            .<List<Optimization>>menu("passes")
            .add("no passes", 2, List::of)
            .add("all passes", 2, () -> List.of(Optimization.values()))
            .add(
                "some passes",
                3,
                () -> choices.several(1, 4, () -> choices.among(List.of(Optimization.values()))))
            .pick();
    return new TestProgram(
        globals.grid,
        globals.constants,
        globals.resources,
        entries,
        passes,
        choices.oneIn(4),
        choices.among(TARGETS));
  }

  private Routine entry(
      String name, Place traces, Place noise, Function<Context, List<Stmt>> body) {
    Stmt publish = new Stmt.Store(traces, statements.trace.load());
    List<Stmt> exit = new ArrayList<>(List.of(publish, new Stmt.Return(Optional.empty())));
    drawing.ifPresent(stage -> exit.addFirst(stage.paint()));
    Context context = Context.of(at -> exit, true);
    Expr.Named input = globals.named(Type.U32);
    context.values().add(new Known(input, choices.bits()));
    List<Stmt> all = new ArrayList<>(List.of(new Stmt.Let(input, noise.load())));
    drawing.ifPresent(stage -> all.addAll(stage.begin(context)));
    all.addAll(body.apply(context));
    return new Routine(name, Optional.empty(), List.of(), all);
  }

  /** Some work together, then some apart, in which an invocation may return on its own. */
  private List<Stmt> body(Family family, Context context, Place traces) {
    boolean together = choices.oneIn(4);
    List<Stmt> body = new ArrayList<>();
    if (family != Family.GRAPHS) body.addAll(statements.sequence(context, PROGRAM_SIZE));
    if (family == Family.GRAPHS && together) {
      body.addAll(new ReducibleGraph(this, context).statements(MOST_BLOCKS, MOST_BLOCKS));
    }
    Context apart = context.apart();
    drawing.ifPresent(stage -> stage.allowDiscard(new Stmt.Store(traces, statements.trace.load())));
    List<Stmt> rest = new ArrayList<>();
    if (family != Family.GRAPHS) rest.addAll(statements.sequence(apart, PROGRAM_SIZE));
    if (family == Family.GRAPHS && !together) {
      rest.addAll(new ReducibleGraph(this, apart).statements(MOST_BLOCKS, MOST_BLOCKS));
    }
    // The host sees buffers itself, but not the rest of memory.
    for (Region region : List.copyOf(globals.regions)) {
      if (region.isWritable()
          && region.place().storage() != Storage.STORAGE_BUFFER
          && region.place().storage() != Storage.PHYSICAL) {
        rest.add(statements.observe(region.place().load()));
      }
    }
    rest.addAll(apart.exit().orElseThrow().apply(apart));
    body.add(new Stmt.Alone(rest));
    return body;
  }
}
