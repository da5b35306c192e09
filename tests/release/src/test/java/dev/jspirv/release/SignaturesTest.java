package dev.jspirv.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is a type, a passage of its source, and what a later release puts in its place. */
class SignaturesTest {
  @TempDir private Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface A { void f(); }                       | void f();     | void f(); void g();
          interface A { void f(); }                       | void f();     | void f(); void f(int x);
          interface A { default void f() {} }             | default void f() {} | void f();
          interface A { default void f() {} }             | A {           | A extends Runnable {
          interface A { record B() implements A {} }      | interface A   | sealed interface A
          sealed interface A { record B() implements A {} } | record B    | record C() implements A {} record B
          record A(int x) {}                              | (int x) {}    | (int x, int y) { public A(int x) { this(x, 0); } }
          record A(int x, int y) {}                       | int x, int y  | int y, int x
          enum A { X, Y }                                 | X, Y          | X
          class A {}                                      | class         | final class
          class A {}                                      | class         | abstract class
          class A {}                                      | {}            | { A() {} }
          class A implements Cloneable {}                 | implements Cloneable | ''
          class A extends RuntimeException {}             | RuntimeException | Exception
          class A<T> {}                                   | <T>           | <T extends Number>
          class A { public static class B {} }            | public static | static
          class A { public static class B {} }            | static        | ''
          class A { public void f() {} }                  | void          | final void
          abstract class A {}                             | {}            | { protected abstract void f(); }
          final class A { public void f() {} }            | f()           | g()
          final class A { public void f() {} }            | public        | ''
          final class A { public void f() {} }            | void          | static void
          final class A { public void f() {} }            | f()           | f() throws Exception
          final class A { public void f(int x) {} }       | int           | long
          final class A { public void f(int... x) {} }    | int...        | int[]
          final class A { public int f() { return 0; } }  | int           | long
          final class A { public void f(Class<?> x) {} }  | <?>           | <A>
          final class A { public int x = 1; }             | int           | final int
          final class A { public static final int X = 1; } | = 1          | = 2
          @interface A {}                                 | {}            | { int x(); }
          @interface A { int x() default 1; }             | default 1     | ''
          @interface A { int x() default 1; }             | default 1     | default 2
          @Target({METHOD, FIELD}) @interface A {}        | ', FIELD'     | ''
          @Retention(RUNTIME) @interface A {}             | RUNTIME       | SOURCE
          """)
  void aBreakLosesAFact(String type, String passage, String replacement) throws Exception {
    assertThat(lost(type, passage, replacement)).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          interface A { void f(); }                       | void f();     | void f(); default void g() {}
          sealed interface A {} non-sealed interface B extends A {} | A {} non | A { void f(); } non
          record A(int x) {}                              | {}            | { public int twice() { return 2 * x; } }
          enum A { X, Y }                                 | X, Y          | X, Z, Y
          final class A { public void f(int x) {} }       | {} }          | {} public void f() {} }
          final class A { public void f(int x) {} }       | int x         | int renamed
          @interface A {}                                 | {}            | { int x() default 1; }
          """)
  void growthLosesNone(String type, String passage, String replacement) throws Exception {
    assertThat(lost(type, passage, replacement)).isEmpty();
  }

  @Test
  void recordsWhatProgramsDependOn() {
    assertThat(Signatures.of(Comparable.class))
        .containsExactlyInAnyOrder(
            "Comparable: is interface<T extends Object>",
            "Comparable: requires [compareTo]",
            "Comparable: int compareTo(T)");
    assertThat(Signatures.of(AutoCloseable.class))
        .contains("AutoCloseable: void close() throws Exception");
  }

  private Set<String> lost(String type, String passage, String replacement) throws Exception {
    assertThat(type).containsOnlyOnce(passage);
    Set<String> facts = factsOf(type);
    facts.removeAll(factsOf(type.replace(passage, replacement)));
    return facts;
  }

  private Set<String> factsOf(String type) throws IOException, ClassNotFoundException {
    Path folder = Files.createTempDirectory(scratch, "release");
    Path source =
        Files.writeString(
            folder.resolve("A.java"),
            """
            import java.lang.annotation.*;
            import static java.lang.annotation.ElementType.*;
            import static java.lang.annotation.RetentionPolicy.*;
            public
            """
                + type);
    String[] arguments = {"-proc:none", "-cp", folder.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Set<String> facts = new TreeSet<>();
      for (Class<?> member : loader.loadClass("A").getNestMembers()) {
        facts.addAll(Signatures.of(member));
      }
      return facts;
    }
  }
}
