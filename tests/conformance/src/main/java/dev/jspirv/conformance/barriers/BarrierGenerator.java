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
import dev.jspirv.conformance.generate.Choices;
import java.util.List;

/** Makes kernels that lie close to the line between uniform and divergent, on both sides of it. */
final class BarrierGenerator {
  private final Choices choices;
  private final int width;
  private final int height;

  private BarrierGenerator(Choices choices) {
    this.choices = choices;
    width = choices.among(List.of(4, 4, 8, 6));
    height = width == 4 ? choices.between(1, 2) : 1;
  }

  static BarrierKernel generate(Choices choices) {
    BarrierGenerator generator = new BarrierGenerator(choices);
    return new BarrierKernel(generator.width, generator.height, generator.steps(3, 0, 6));
  }

  private List<Step> steps(int size, int loops, int most) {
    return choices.several(1, most, () -> step(size, loops));
  }

  private Step step(int size, int loops) {
    return choices
        .<Step>menu("step")
        .add("barrier", 6, Barrier::new)
        .add("assign", 6, () -> new Assign(variable(), number(2, loops)))
        .add("write", 3, () -> new Write(element(loops), number(1, loops)))
        .add(
            "leave",
            2,
            () -> new Leave(condition(loops), choices.below(loops + 1) - 1, choices.oneIn(2)))
        .addIf(
            size > 0,
            "branch",
            4,
            () ->
                new Branch(
                    condition(loops),
                    steps(size - 1, loops, 2),
                    choices.oneIn(3) ? steps(size - 1, loops, 2) : List.of()))
        .addIf(size > 0, "repeat", 3, () -> repeat(size, loops))
        .addIf(
            size > 1,
            "call",
            1,
            () -> new Call(variable(), number(1, loops), steps(size - 1, 0, 3)))
        .pick();
  }

  private Step repeat(int size, int loops) {
    Num from =
        choices
            .<Num>menu("from")
            .add("zero", 2, () -> new Literal(0))
            .add(
                "id",
                3,
                () -> choices.among(List.of(Input.LOCAL_INDEX, Input.LOCAL_X, Input.GLOBAL_X)))
            .add("masked", 1, () -> masked(number(1, loops), choices.among(List.of(7, 12))))
            .pick();
    Num bound =
        choices
            .<Num>menu("bound")
            .add("literal", 3, this::round)
            .add("masked", 2, () -> masked(number(1, loops), choices.among(List.of(7, 12, 24))))
            .pick();
    int stride = choices.among(List.of(width, width * height, 8, 2, 3));
    return new Repeat(
        new Counter(loops),
        from,
        choices.oneIn(4) ? "<=" : "<",
        bound,
        stride,
        steps(size - 1, loops + 1, 3));
  }

  /** A multiple of the workgroup's width, or a near miss. */
  private Literal round() {
    return new Literal(
        width * choices.between(0, 4) + choices.among(List.of(0, 0, 0, 0, -1, 1, 2)));
  }

  private Binary condition(int loops) {
    return new Binary(
        number(2, loops),
        choices.among(List.of("<", "<", ">=", ">", "<=", "==", "!=")),
        choices.oneIn(4) ? number(1, loops) : round());
  }

  private Variable variable() {
    return new Variable(choices.below(BarrierKernel.VARIABLES));
  }

  private static Num masked(Num number, int mask) {
    return new Binary(number, "&", new Literal(mask));
  }

  private Element element(int loops) {
    Num index =
        choices
            .<Num>menu("index")
            .add("fixed", 4, () -> new Literal(choices.below(2)))
            .add("own", 2, () -> new Binary(Input.LOCAL_INDEX, "+", new Literal(choices.below(3))))
            .add("computed", 1, () -> masked(number(0, loops), BarrierKernel.SHARED_LENGTH - 1))
            .pick();
    return new Element(!choices.oneIn(3), index);
  }

  private Num number(int size, int loops) {
    return choices
        .<Num>menu("number")
        .add("literal", 1, this::round)
        .add("variable", 5, this::variable)
        .add("input", 4, () -> choices.among(List.of(Input.values())))
        .addIf(loops > 0, "counter", 3, () -> new Counter(choices.below(loops)))
        .addIf(size > 0, "element", 4, () -> element(loops))
        .addIf(
            size > 0,
            "sum",
            2,
            () ->
                new Binary(
                    number(size - 1, loops),
                    choices.among(List.of("+", "+", "-", "*")),
                    number(size - 1, loops)))
        .addIf(
            size > 0,
            "scaled",
            3,
            () ->
                new Binary(
                    number(size - 1, loops),
                    choices.among(List.of("/", "/", "*", "%")),
                    new Literal(choices.among(List.of(width, width, 2, 8, 12)))))
        .addIf(
            size > 0,
            "shifted",
            2,
            () ->
                new Binary(
                    number(size - 1, loops),
                    choices.among(List.of(">>", ">>>", "<<")),
                    new Literal(choices.between(1, 3))))
        .addIf(
            size > 0,
            "masked",
            1,
            () -> masked(number(size - 1, loops), choices.among(List.of(-4, -8, 6))))
        .pick();
  }
}
