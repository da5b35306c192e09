package dev.jspirv.conformance.backend;

import dev.jspirv.ir.Code;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.SpirvType;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Term;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.Verified;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A naive compiler for a little of C: ints, structs, arrays, pointer parameters, if and while.
 * Every variable and parameter gets memory, as in clang. {@code main} sees the buffer {@code data},
 * the workgroup array {@code shared} and the specialization constant {@code N}.
 */
final class TinyC {
  private static final List<Map<String, Operation>> OPERATORS =
      List.of(
          Map.of("==", Operation.EQ, "<", Operation.LT),
          Map.of("+", Operation.ADD, "-", Operation.SUB),
          Map.of("*", Operation.MUL, "/", Operation.DIV, "%", Operation.REM));

  private final IrModule module = new IrModule();
  private final Deque<String> tokens;
  private final Map<String, Type> types = new HashMap<>(Map.of("int", Type.I32));
  private final Map<String, Term> names = new HashMap<>();
  private final Map<String, IrFunction> functions = new HashMap<>();

  private TinyC(String source) {
    tokens =
        Pattern.compile("\\w+|==|->|\\S")
            .matcher(source)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.toCollection(ArrayDeque::new));
    names.put("data", module.buffer("data", Lowerings.INTS));
    names.put("shared", module.workgroup("shared", Type.array(Type.I32, 4)));
    names.put("N", module.specConstant("N", 0, module.i32(2)));
  }

  static Verified compile(String source) {
    TinyC compiler = new TinyC(source);
    while (!compiler.tokens.isEmpty()) compiler.definition();
    return compiler.module.verify();
  }

  private boolean accept(String token) {
    return token.equals(tokens.peek()) && tokens.remove().equals(token);
  }

  private <T> T then(T parsed, String token) {
    if (!accept(token)) throw new IllegalArgumentException("expected " + token + " at " + tokens);
    return parsed;
  }

  private <T> List<T> until(String end, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!accept(end)) {
      items.add(item.get());
      accept(",");
    }
    return items;
  }

  private Type type() {
    return Objects.requireNonNull(types.get(tokens.remove()));
  }

  private void definition() {
    if (accept("struct")) {
      String name = then(tokens.remove(), "{");
      types.put(
          name,
          Type.struct(
              name,
              until(
                  "}",
                  () -> {
                    Type type = type();
                    return Type.field(then(tokens.remove(), ";"), type);
                  })));
      return;
    }
    Optional<Type> result = accept("void") ? Optional.empty() : Optional.of(type());
    String name = then(tokens.remove(), "(");
    List<Parameter> parameters =
        until(
            ")",
            () -> {
              Type type = type();
              return accept("*")
                  ? Parameter.pointer(tokens.remove(), type, Storage.ANY)
                  : Parameter.value(tokens.remove(), type);
            });
    Consumer<Code> body =
        k -> {
          for (int i = 0; i < parameters.size(); i++) {
            Parameter each = parameters.get(i);
            names.put(
                each.name(),
                each.type() instanceof SpirvType.Pointer
                    ? k.pointerParameter(i)
                    : k.variable(each.name(), k.parameter(i)));
          }
          statement(k);
        };
    if (name.equals("main")) {
      module.entryPoint(name, 1, 1, 1, body);
    } else {
      functions.put(
          name,
          result
              .map(type -> module.function(name, type, parameters, body))
              .orElseGet(() -> module.procedure(name, parameters, body)));
    }
  }

  private void statement(Code k) {
    if (accept("{")) {
      while (!accept("}")) statement(k);
    } else if (accept("if")) {
      k.ifThenElse(
          value(primary(k)),
          () -> statement(k),
          () -> {
            if (accept("else")) statement(k);
          });
    } else if (accept("while")) {
      k.whileLoop(() -> value(primary(k)), loop -> statement(k));
    } else if (accept("return")) {
      k.returnValue(then(expression(k), ";"));
    } else if (types.containsKey(tokens.peek())) {
      Type type = type();
      String name = tokens.remove();
      Pointer variable =
          accept("[")
              ? k.uninitializedArray(name, type, then(expression(k), "]"))
              : k.uninitialized(name, type);
      names.put(name, variable);
      assignment(k, variable);
    } else {
      assignment(k, primary(k));
    }
  }

  private void assignment(Code k, Term place) {
    if (accept("=")) ((Pointer) place).store(expression(k));
    then(place, ";");
  }

  private static Value value(Term term) {
    return term instanceof Pointer pointer ? pointer.load() : (Value) term;
  }

  private Value expression(Code k) {
    return binary(k, 0);
  }

  private Value binary(Code k, int level) {
    if (level == OPERATORS.size()) return value(primary(k));
    Value left = binary(k, level + 1);
    while (OPERATORS.get(level).containsKey(tokens.peek())) {
      left =
          left.apply(
              Objects.requireNonNull(OPERATORS.get(level).get(tokens.remove())),
              binary(k, level + 1));
    }
    return left;
  }

  private Term primary(Code k) {
    if (accept("(")) return then(expression(k), ")");
    if (accept("*")) return primary(k);
    String word = tokens.remove();
    if (Character.isDigit(word.charAt(0))) return k.i32(Integer.parseInt(word));
    if (accept("(")) return call(k, Objects.requireNonNull(functions.get(word)));
    Term term = Objects.requireNonNull(names.get(word), word);
    while (true) {
      if (accept("[")) {
        term = ((Pointer) term).at(then(expression(k), "]"));
      } else if (accept(".") || accept("->")) {
        term = ((Pointer) term).field(tokens.remove());
      } else {
        return term;
      }
    }
  }

  private Value call(Code k, IrFunction function) {
    Term[] arguments =
        until(")", () -> accept("&") ? primary(k) : expression(k)).toArray(Term[]::new);
    if (function.result() instanceof SpirvType.Value) return k.call(function, arguments);
    k.invoke(function, arguments);
    return k.i32(0);
  }
}
