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
import java.util.List;
import java.util.stream.Collectors;

/** Writes a kernel as a Java method. */
final class JavaForm {
  private static final String SHARED =
      "Invocation at, int[] buffer, int n, int[] shared, int[] parts";

  private final String name;
  private final StringBuilder helpers = new StringBuilder();
  private int calls;

  private JavaForm(String name) {
    this.name = name;
  }

  /** The members of a class: the kernel, under a name, and the methods that it calls. */
  static String members(BarrierKernel kernel, String name) {
    JavaForm form = new JavaForm(name);
    String body = form.steps(kernel.body(), "return;");
    return """
        @Kernel(x = %d, y = %d)
        static void %s(Invocation at, int[] buffer, int n, @Shared(%d) int[] shared) {
        int v0 = 0, v1 = n;
        int[] parts = {0, n};
        if (at.localIndex() == 0) for (int i = 0; i < shared.length; i++) shared[i] = 0;
        at.barrier();
        %s}
        %s"""
        .formatted(
            kernel.width(), kernel.height(), name, BarrierKernel.SHARED_LENGTH, body, form.helpers);
  }

  private String steps(List<Step> steps, String leave) {
    return steps.stream().map(step -> step(step, leave) + "\n").collect(Collectors.joining());
  }

  private String step(Step step, String leave) {
    return switch (step) {
      case Barrier barrier -> "at.barrier();";
      case Assign assign -> text(assign.variable()) + " = " + text(assign.value()) + ";";
      case Write write -> text(write.element()) + " = " + text(write.value()) + ";";
      case Branch branch ->
          "if %s {\n%s} else {\n%s}"
              .formatted(
                  text(branch.condition()),
                  steps(branch.then(), leave),
                  steps(branch.otherwise(), leave));
      case Repeat loop ->
          "L%1$s: for (int %1$s = %2$s; %1$s %3$s %4$s; %1$s += %5$d) {\n%6$s}"
              .formatted(
                  text(loop.counter()),
                  text(loop.from()),
                  loop.comparison(),
                  text(loop.bound()),
                  loop.stride(),
                  steps(loop.body(), leave));
      case Leave exit ->
          "if "
              + text(exit.condition())
              + " "
              + (exit.depth() < 0
                  ? leave
                  : (exit.continues() ? "continue" : "break") + " Li" + exit.depth() + ";");
      case Call call -> {
        String helper = name + "Helper" + calls++;
        String body = steps(call.body(), "return v1;");
        helpers.append(
            "static int %s(%s, int v0) {\nint v1 = v0;\n%sreturn v0;\n}\n"
                .formatted(helper, SHARED, body));
        yield "%s = %s(at, buffer, n, shared, parts, %s);"
            .formatted(text(call.result()), helper, text(call.argument()));
      }
    };
  }

  private static String text(Num number) {
    return switch (number) {
      case Literal literal -> "(" + literal.value() + ")";
      case Variable(int which) -> which < 2 ? "v" + which : "parts[" + (which - 2) + "]";
      case Counter counter -> "i" + counter.depth();
      case Binary binary ->
          "(" + text(binary.left()) + " " + binary.operator() + " " + text(binary.right()) + ")";
      case Element element ->
          (element.isShared() ? "shared[" : "buffer[") + text(element.index()) + "]";
      case Input input ->
          switch (input) {
            case LOCAL_INDEX -> "at.localIndex()";
            case LOCAL_X -> "at.localId().x()";
            case LOCAL_Y -> "at.localId().y()";
            case GLOBAL_X -> "at.globalId().x()";
            case GROUP_X -> "at.workgroupId().x()";
            case PARAMETER -> "n";
          };
    };
  }
}
