package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Location;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.internal.abi.InlinedCall;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Numbers the calls that led to each location, and writes a string for each: {@link InlinedCall}.
 */
final class InlinedCallTable {
  private record Key(int caller, int line, String file) {}

  private final ModuleBuilder out;
  private final Map<Key, Integer> numbers = new HashMap<>();

  // By identity, since comparing two locations walks both their chains.
  private final IdentityHashMap<Location, Integer> known = new IdentityHashMap<>(1);

  InlinedCallTable(ModuleBuilder out) {
    this.out = out;
  }

  /** The number of the call that a location is inside, or 0. */
  int around(Location location) {
    if (location.caller().isEmpty()) return 0;
    Deque<Location> pending = new ArrayDeque<>();
    Location outer = location;
    while (outer.caller().isPresent() && !known.containsKey(outer)) {
      pending.push(outer);
      outer = outer.caller().get();
    }
    int number = known.getOrDefault(outer, 0);
    for (Location inner : pending) {
      Location call = inner.caller().orElseThrow();
      if (call.isKnown() && !isSamePlace(inner, call)) {
        number = numberOf(new Key(number, call.line(), call.file()));
      }
      known.put(inner, number);
    }
    return number;
  }

  /** A compiler may show a library's code at the line that calls it, which is then no new call. */
  private static boolean isSamePlace(Location a, Location b) {
    return a.line() == b.line() && a.file().equals(b.file()) && a.function().equals(b.function());
  }

  private int numberOf(Key key) {
    Integer number = numbers.get(key);
    if (number != null) return number;
    InlinedCall call = new InlinedCall(numbers.size() + 1, key.caller(), key.line(), key.file());
    Limits.requireText("file name of a call", call.encode());
    out.string(call.encode());
    numbers.put(key, call.number());
    return call.number();
  }
}
