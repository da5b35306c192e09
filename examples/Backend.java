import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import dev.jspirv.ir.Lowered;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Optimization;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.vulkan.Device;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A whole compiler, from a small language to SPIR-V. Its function {@code main} is applied to each
 * element of a buffer. Usage: {@code Backend.java [FILE [NUMBER...]]}.
 */
public final class Backend {
  private static final String SAMPLE =
      """
      fn gcd(a, b) {
        while b != 0 { let rest = a % b; a = b; b = rest; }
        return a;
      }
      # Euler's totient: how many numbers up to n share no factor with it.
      fn main(n) {
        let count = 0;
        let k = 1;
        while k <= n {
          if gcd(n, k) == 1 { count = count + 1; }
          k = k + 1;
        }
        return count;
      }
      """;

  private static final Pattern TOKEN = Pattern.compile("#.*|\\w+|[<>=!]=|\\S");

  /** The binary operators, loosest first. */
  private static final List<Map<String, Operation>> OPERATORS =
      List.of(
          Map.of("==", Operation.EQ, "!=", Operation.NE),
          Map.of("<", Operation.LT, "<=", Operation.LE, ">", Operation.GT, ">=", Operation.GE),
          Map.of("+", Operation.ADD, "-", Operation.SUB),
          Map.of("*", Operation.MUL, "/", Operation.DIV, "%", Operation.REM));

  private record Token(String text, Location location) {}

  private final IrModule module = new IrModule();
  private final Map<String, IrFunction> functions = new HashMap<>();
  private final List<Token> tokens = new ArrayList<>();
  private int next;

  private Backend(String file, String source) {
    List<String> lines = source.replace("\uFEFF", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Location location = Location.of(file, i + 1);
      TOKEN
          .matcher(lines.get(i))
          .results()
          .filter(match -> !match.group().startsWith("#"))
          .forEach(match -> tokens.add(new Token(match.group(), location)));
    }
    tokens.add(new Token("<end>", Location.of(file, Math.max(1, lines.size()))));
  }

  public static void main(String[] args) {
    try {
      run(args);
    } catch (IrException | IllegalArgumentException | IOException e) {
      System.err.println(e instanceof IOException ? "cannot use file: " + e : e.getMessage());
      System.exit(1);
    }
  }

  private static void run(String[] args) throws IOException {
    boolean sample = args.length == 0;
    String source = sample ? SAMPLE : Files.readString(Path.of(args[0]));
    Lowered kernel = new Backend(sample ? "totient.tiny" : args[0], source).compile();
    kernel.module().write(Path.of("backend.spv"));
    System.out.println("wrote backend.spv");

    int[] inputs =
        args.length > 1
            ? Arrays.stream(args).skip(1).mapToInt(Integer::parseInt).toArray()
            : IntStream.rangeClosed(1, sample ? 500 : 16).toArray();
    int[] results = inputs.clone();
    try (Device device = Device.auto()) {
      device.program(kernel).threads(results.length).run(results);
    }
    for (int i = 0; i < inputs.length; i++) {
      if (!sample || i < 12) System.out.println("main(" + inputs[i] + ") = " + results[i]);
      if (sample && results[i] != totient(inputs[i])) throw new AssertionError("at " + inputs[i]);
    }
    if (sample) System.out.println("checked: all " + results.length + " results match the JVM's");
  }

  private static long totient(int n) {
    return IntStream.rangeClosed(1, n)
        .filter(k -> BigInteger.valueOf(n).gcd(BigInteger.valueOf(k)).intValue() == 1)
        .count();
  }

  private Lowered compile() {
    while (next < tokens.size() - 1) function();
    IrFunction main = find(functions, new Token("main", peek().location()));
    Pointer numbers = module.buffer("numbers", Type.runtimeArray(Type.I32));
    module.entryPoint(
        "main",
        64,
        1,
        1,
        k -> {
          Value i = k.globalId().x();
          k.ifThen(i.lt(numbers.length()), () -> numbers.at(i).update(n -> k.call(main, n)));
        });
    return module
        .verify()
        .run(Optimization.PROMOTE_VARIABLES)
        .optimize()
        .lowerWithDebugInfo(TargetEnv.VULKAN_1_1);
  }

  /** The builder runs each lambda at once, so parsing and building can be one pass. */
  private void function() {
    expect("fn");
    Token name = name();
    if (functions.containsKey(name.text())) throw error(name, "a new function name");
    List<Parameter> parameters = new ArrayList<>();
    list(() -> parameters.add(Parameter.value(name().text(), Type.I32)));
    IrFunction function =
        module.function(
            name.text(),
            Type.I32,
            parameters,
            k -> {
              Map<String, Pointer> scope = new HashMap<>();
              for (int i = 0; i < parameters.size(); i++) {
                String parameter = parameters.get(i).name();
                scope.put(parameter, k.variable(parameter, k.parameter(i)));
              }
              block(k, scope);
            });
    functions.put(name.text(), function);
  }

  private void block(Code k, Map<String, Pointer> outer) {
    Map<String, Pointer> scope = new HashMap<>(outer);
    expect("{");
    while (!accept("}")) statement(k.at(peek().location()), scope);
  }

  private void statement(Code k, Map<String, Pointer> scope) {
    if (accept("while")) {
      k.whileLoop(() -> expression(k, scope, 0), loop -> block(k, scope));
    } else if (accept("if")) {
      Runnable otherwise =
          () -> {
            if (accept("else")) block(k, scope);
          };
      k.ifThenElse(expression(k, scope, 0), () -> block(k, scope), otherwise);
    } else if (accept("return")) {
      k.returnValue(expression(k, scope, 0));
      expect(";");
    } else {
      boolean declares = accept("let");
      Token name = name();
      expect("=");
      Value value = expression(k, scope, 0);
      if (declares) scope.put(name.text(), k.variable(name.text(), value));
      else find(scope, name).store(value);
      expect(";");
    }
  }

  /** There is no type checker: the IR refuses {@code 1 + (2 < 3)}, with its line. */
  private Value expression(Code k, Map<String, Pointer> scope, int level) {
    if (level == OPERATORS.size()) return operand(k, scope);
    Value left = expression(k, scope, level + 1);
    while (OPERATORS.get(level).containsKey(peek().text())) {
      Operation operation = OPERATORS.get(level).get(tokens.get(next++).text());
      left = left.apply(operation, expression(k, scope, level + 1));
    }
    return left;
  }

  private Value operand(Code k, Map<String, Pointer> scope) {
    if (accept("-")) return operand(k, scope).neg();
    if (accept("(")) {
      Value inner = expression(k, scope, 0);
      expect(")");
      return inner;
    }
    if (peek().text().matches("\\d{1,18}")) {
      return k.constant(Type.I32, Long.parseLong(tokens.get(next++).text()));
    }
    Token name = name();
    if (!peek().text().equals("(")) return find(scope, name).load();
    List<Value> arguments = new ArrayList<>();
    list(() -> arguments.add(expression(k, scope, 0)));
    return k.call(find(functions, name), arguments.toArray(new Value[0]));
  }

  private void list(Runnable item) {
    expect("(");
    if (accept(")")) return;
    item.run();
    while (accept(",")) item.run();
    expect(")");
  }

  private Token peek() {
    return tokens.get(next);
  }

  private Token name() {
    if (!peek().text().matches("[A-Za-z_]\\w*")) throw error(peek(), "a name");
    return tokens.get(next++);
  }

  private boolean accept(String text) {
    boolean found = peek().text().equals(text);
    if (found) next++;
    return found;
  }

  private void expect(String text) {
    if (!accept(text)) throw error(peek(), "'" + text + "'");
  }

  private static <T> T find(Map<String, T> names, Token name) {
    if (!names.containsKey(name.text())) throw error(name, "a name defined above");
    return names.get(name.text());
  }

  private static IllegalArgumentException error(Token at, String wanted) {
    return new IllegalArgumentException(
        at.location() + ": expected " + wanted + ", given '" + at.text() + "'");
  }
}
