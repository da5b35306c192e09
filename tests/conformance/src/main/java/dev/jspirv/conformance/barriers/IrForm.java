package dev.jspirv.conformance.barriers;

import dev.jspirv.conformance.barriers.BarrierKernel.Assign;
import dev.jspirv.conformance.barriers.BarrierKernel.Barrier;
import dev.jspirv.conformance.barriers.BarrierKernel.Binary;
import dev.jspirv.conformance.barriers.BarrierKernel.Branch;
import dev.jspirv.conformance.barriers.BarrierKernel.Call;
import dev.jspirv.conformance.barriers.BarrierKernel.Counter;
import dev.jspirv.conformance.barriers.BarrierKernel.Element;
import dev.jspirv.conformance.barriers.BarrierKernel.Input;
import dev.jspirv.conformance.barriers.BarrierKernel.Leave;
import dev.jspirv.conformance.barriers.BarrierKernel.Literal;
import dev.jspirv.conformance.barriers.BarrierKernel.Num;
import dev.jspirv.conformance.barriers.BarrierKernel.Repeat;
import dev.jspirv.conformance.barriers.BarrierKernel.Step;
import dev.jspirv.conformance.barriers.BarrierKernel.Variable;
import dev.jspirv.conformance.barriers.BarrierKernel.Write;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Label;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Builds one function of a kernel as a compiler of C would: every variable is in memory. */
final class IrForm {
  private static final Type PARTS =
      Type.struct("Parts", Type.field("a", Type.I32), Type.field("b", Type.I32));
  private static final Map<String, Operation> OPERATIONS =
      Map.ofEntries(
          Map.entry("+", Operation.ADD),
          Map.entry("-", Operation.SUB),
          Map.entry("*", Operation.MUL),
          Map.entry("/", Operation.DIV),
          Map.entry("%", Operation.REM),
          Map.entry("&", Operation.AND),
          Map.entry("<<", Operation.SHL),
          Map.entry(">>", Operation.SHR),
          Map.entry(">>>", Operation.SHR_LOGICAL),
          Map.entry("<", Operation.LT),
          Map.entry("<=", Operation.LE),
          Map.entry(">", Operation.GT),
          Map.entry(">=", Operation.GE),
          Map.entry("==", Operation.EQ),
          Map.entry("!=", Operation.NE));

  private record Globals(IrModule module, Pointer buffer, Pointer parameter, Pointer shared) {}

  private final Globals globals;
  private final Code code;
  private final List<Pointer> variables;
  private final Pointer parts;
  private final boolean isEntryPoint;
  private final List<Pointer> counters = new ArrayList<>();
  private final List<Label> loops = new ArrayList<>();

  private IrForm(
      Globals globals, Code code, List<Value> start, Pointer parts, boolean isEntryPoint) {
    this.globals = globals;
    this.code = code;
    this.parts = parts;
    this.isEntryPoint = isEntryPoint;
    variables =
        List.of(
            code.variable("v0", start.getFirst()),
            code.variable("v1", start.getLast()),
            parts.at(0),
            parts.at(1));
  }

  static IrModule build(BarrierKernel kernel) {
    IrModule m = new IrModule();
    Globals globals =
        new Globals(
            m,
            m.buffer("buffer", Type.runtimeArray(Type.I32)),
            m.pushConstants("n", Type.I32),
            m.workgroup("shared", Type.array(Type.I32, BarrierKernel.SHARED_LENGTH)));
    m.entryPoint(
        "main",
        kernel.width(),
        kernel.height(),
        1,
        k -> {
          Value n = globals.parameter().load();
          k.ifThen(
              k.localIndex().eq(0), () -> globals.shared().store(k.zero(globals.shared().type())));
          k.barrier();
          new IrForm(
                  globals,
                  k,
                  List.of(k.i32(0), n),
                  k.variable("parts", k.composite(PARTS, k.i32(0), n)),
                  true)
              .steps(kernel.body());
        });
    return m;
  }

  private void steps(List<Step> steps) {
    for (Step step : steps) {
      switch (step) {
        case Barrier barrier -> code.barrier();
        case Assign assign -> place(assign.variable()).store(value(assign.value()));
        case Write write -> place(write.element()).store(value(write.value()));
        case Branch branch ->
            code.ifThenElse(
                value(branch.condition()),
                () -> steps(branch.then()),
                () -> steps(branch.otherwise()));
        case Repeat loop -> repeat(loop);
        case Leave exit -> code.ifThen(value(exit.condition()), () -> leave(exit));
        case Call call ->
            place(call.result())
                .store(code.call(function(call.body()), value(call.argument()), parts));
      }
    }
  }

  private void repeat(Repeat loop) {
    Pointer counter = code.variable("i", value(loop.from()));
    counters.add(counter);
    code.loop(
        label -> {
          loops.add(label);
          code.ifThen(
              value(new Binary(loop.counter(), loop.comparison(), loop.bound())).not(),
              () -> code.breakOut(label));
          steps(loop.body());
        },
        () -> counter.update(i -> i.add(loop.stride())));
    loops.removeLast();
    counters.removeLast();
  }

  private void leave(Leave exit) {
    if (exit.depth() >= 0 && exit.continues()) {
      code.continueLoop(loops.get(exit.depth()));
    } else if (exit.depth() >= 0) {
      code.breakOut(loops.get(exit.depth()));
    } else if (isEntryPoint) {
      code.returnVoid();
    } else {
      code.returnValue(variables.get(1).load());
    }
  }

  private IrFunction function(List<Step> body) {
    List<Parameter> parameters =
        List.of(Parameter.value("x", Type.I32), Parameter.pointer("parts", PARTS, Storage.ANY));
    return globals
        .module()
        .function(
            "helper",
            Type.I32,
            parameters,
            f -> {
              IrForm inner =
                  new IrForm(globals, f, List.of(f.parameter(0)), f.pointerParameter(1), false);
              inner.steps(body);
              f.returnValue(inner.variables.getFirst().load());
            });
  }

  private Pointer place(Variable variable) {
    return variables.get(variable.number());
  }

  private Pointer place(Element element) {
    return (element.isShared() ? globals.shared() : globals.buffer()).at(value(element.index()));
  }

  private Value value(Num number) {
    return switch (number) {
      case Literal literal -> code.i32(literal.value());
      case Variable variable -> place(variable).load();
      case Counter counter -> counters.get(counter.depth()).load();
      case Element element -> place(element).load();
      case Binary binary ->
          code.apply(
              Objects.requireNonNull(OPERATIONS.get(binary.operator())),
              value(binary.left()),
              value(binary.right()));
      case Input input -> input(input).bitcast(Type.I32);
    };
  }

  private Value input(Input input) {
    return switch (input) {
      case LOCAL_INDEX -> code.localIndex();
      case LOCAL_X -> code.localId().x();
      case LOCAL_Y -> code.localId().y();
      case GLOBAL_X -> code.globalId().x();
      case GROUP_X -> code.workgroupId().x();
      case PARAMETER -> globals.parameter().load();
    };
  }
}
