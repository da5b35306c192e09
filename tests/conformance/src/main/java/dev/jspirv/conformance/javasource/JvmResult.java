package dev.jspirv.conformance.javasource;

import dev.jspirv.conformance.javasource.FloatWatch.Liberty;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the JVM made of one row of arguments.
 *
 * @param digest the result, or {@link #UNWRITTEN} if the method threw
 */
record JvmResult(long digest, Optional<Throwable> thrown, Set<Liberty> liberties) {
  static final long UNWRITTEN = 0xdeadbeef_deadbeefL;

  static List<JvmResult> of(Class<?> subject, long[] arguments) {
    try {
      Method run = subject.getMethod("run", long[].class, int.class);
      List<JvmResult> results = new ArrayList<>();
      for (int row = 0; row < Batch.ROWS; row++) {
        try {
          long digest = (Long) run.invoke(null, arguments, row);
          results.add(new JvmResult(digest, Optional.empty(), FloatWatch.drain()));
        } catch (InvocationTargetException e) {
          results.add(
              new JvmResult(UNWRITTEN, Optional.ofNullable(e.getCause()), FloatWatch.drain()));
        }
      }
      return results;
    } catch (NoSuchMethodException | IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String toString() {
    return thrown.map(Throwable::toString).orElse("0x" + Long.toHexString(digest));
  }
}
