package dev.jspirv.conformance.javaobjects.grammar;

import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.EXCEPTION;
import static dev.jspirv.conformance.javaobjects.grammar.ValueType.Builtin.INT;

import dev.jspirv.conformance.generate.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A generated program: the classes {@code app.Main} and {@code lib.Lib}, with all the others nested
 * in them. Its kernel takes one array, in which the inputs come before the outputs.
 */
public final class ObjectProgram {
  public static final int INPUTS = 2;
  public static final int OUTPUTS = 10;

  private static final String IMPORTS = "import java.util.*;\nimport java.util.function.*;\n";

  private ObjectProgram() {}

  /** Both source files, one after the other. With {@code modern} they may use what Java 8 lacks. */
  public static Syntax generate(Choices choices, boolean modern) {
    if (choices.oneIn(5)) return files(AliasProgram.generate(choices), Syntax.of(""));
    Productions grammar = new Productions(choices, modern);
    Declarations declarations = new Declarations(grammar);
    List<Syntax> app = new ArrayList<>();
    List<Syntax> lib = new ArrayList<>();
    for (ClassModel model : grammar.hierarchy.own()) {
      (model.home == Home.APP ? app : lib).add(declarations.of(model));
    }
    lib.add(
        Syntax.optional(
            "public static class Failure extends IllegalStateException {\npublic Failure() {}\npublic Failure(String message) {\nsuper(message);\n}\n}\n"));
    for (int i = choices.below(3); i > 0; i--) app.add(helper(grammar));
    app.add(kernel(grammar, declarations));
    return files(Syntax.join("", app), Syntax.join("", lib));
  }

  private static Syntax files(Syntax app, Syntax lib) {
    return Syntax.of(
        "package app;\n#import lib.Lib.*;\npublic class Main {\n#}\npackage lib;\n#import app.Main.*;\npublic class Lib {\n#}\n",
        IMPORTS,
        app,
        IMPORTS,
        lib);
  }

  private static Syntax helper(Productions grammar) {
    Surroundings outside =
        new Surroundings(
            Home.APP, null, Surroundings.Role.METHOD, MethodSignature.TOP, null, 2, List.of());
    ValueType result =
        grammar.choices.among(
            List.of(
                INT,
                INT,
                EXCEPTION,
                grammar.referenceType(outside),
                grammar.referenceType(outside)));
    List<ValueType> types = new ArrayList<>(List.of(INT));
    if (grammar.choices.oneIn(2)) types.addFirst(grammar.referenceType(outside));
    List<Surroundings.Local> parameters =
        types.stream()
            .map(type -> new Surroundings.Local(grammar.fresh("p"), type, false, false))
            .toList();
    Syntax body =
        grammar.statements.body(
            new Surroundings(
                Home.APP,
                null,
                Surroundings.Role.METHOD,
                MethodSignature.TOP,
                result,
                2,
                parameters));
    String name = grammar.fresh("help");
    grammar.helpers.add(new Productions.Helper(name, types, result));
    return Syntax.optional(
        "static # #(#) {\n#}\n",
        result,
        name,
        parameters.stream()
            .map(each -> each.type() + " " + each.name())
            .collect(Collectors.joining(", ")),
        body);
  }

  private static Syntax kernel(Productions grammar, Declarations declarations) {
    Surroundings at =
        new Surroundings(
                Home.APP, null, Surroundings.Role.KERNEL, MethodSignature.TOP, null, 3, List.of())
            .withParameter("a", INT)
            .withParameter("b", INT);
    Choices choices = grammar.choices;
    List<Syntax> loads =
        choices.several(
            0,
            grammar.uses(Feature.STATIC_BLOCKS) ? 2 : 0,
            () -> declarations.load().as(Syntax.Sort.STATEMENT));
    Syntax statements =
        grammar.statements.blockThen(
            at,
            2,
            5,
            after ->
                Syntax.join(
                    "", choices.several(2, 4, () -> grammar.statements.observation(after))));
    return Syntax.of(
        "@dev.jspirv.kernel.Kernel\npublic static void kernel(int[] v) {\nint a = v[0], b = v[1];\n##}\n",
        Syntax.join("", loads),
        statements);
  }
}
