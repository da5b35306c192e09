package dev.jspirv.frontend.internal.interpret;

import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.heap.Shapes;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The variables by which the contents of shapes go into routines and come out. Each is read at
 * once, so all can share them.
 */
final class Channels {
  private final FunctionState function;
  private final Shapes shapes;
  private final Map<Type, List<Pointer>> variables = new HashMap<>();

  Channels(FunctionState function, Shapes shapes) {
    this.function = function;
    this.shapes = shapes;
  }

  void send(List<Val> wanted, List<Val> values) {
    Function<Type, Pointer> next = inOrder();
    for (int i = 0; i < wanted.size(); i++) {
      for (Value content : shapes.contents(wanted.get(i), values.get(i))) {
        next.apply(content.type()).store(content);
      }
    }
  }

  List<Val> receive(List<Val> wanted) {
    Function<Type, Pointer> next = inOrder();
    List<Val> values = new ArrayList<>();
    for (Val shape : wanted) {
      values.add(shapes.filled(shape, kind -> next.apply(kind.type()).load()));
    }
    return values;
  }

  private Function<Type, Pointer> inOrder() {
    Map<Type, Integer> taken = new HashMap<>();
    return type -> {
      function.spend(2);
      List<Pointer> ofType = variables.computeIfAbsent(type, unused -> new ArrayList<>());
      int position = taken.merge(type, 1, Integer::sum) - 1;
      if (position == ofType.size()) ofType.add(function.channel("passed", type));
      return ofType.get(position);
    };
  }
}
