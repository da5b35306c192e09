package dev.jspirv.conformance.javaobjects;

import dev.jspirv.conformance.javasource.ClassFiles;
import dev.jspirv.conformance.javasource.Dialect;
import dev.jspirv.conformance.javasource.SourceCompiler;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * One way to get from a program's source to its class files.
 *
 * @param marksCases whether a class's constants of its own type get ACC_ENUM, as Scala's cases do
 */
record Toolchain(Dialect.Compiler compiler, int release, boolean debug, boolean marksCases)
    implements Serializable {
  static final List<Toolchain> ALL =
      List.of(
          new Toolchain(Dialect.Compiler.JAVAC, 21, true, false),
          new Toolchain(Dialect.Compiler.JAVAC, 21, false, false),
          new Toolchain(Dialect.Compiler.JAVAC, 8, true, false),
          new Toolchain(Dialect.Compiler.JAVAC, Runtime.version().feature(), true, false),
          new Toolchain(Dialect.Compiler.ECJ, 21, true, false),
          new Toolchain(Dialect.Compiler.JAVAC, 21, true, true));

  private static final Pattern PACKAGE = Pattern.compile("(?m)^(package|import) (app|lib)\\b");

  /** The class files of one program, by class name. */
  record Classes(String main, Map<String, byte[]> files) {
    /** The main class, in a new loader in which nothing is initialised. */
    Class<?> load() {
      return new ClassFiles(files, bytes -> bytes).load(main);
    }
  }

  boolean isModern() {
    return release >= 21;
  }

  /**
   * Compiles programs in one call, each in packages of its own.
   *
   * @throws IllegalStateException if any does not compile
   */
  List<Classes> compile(List<String> programs) {
    Map<String, String> sources = new HashMap<>();
    for (int i = 0; i < programs.size(); i++) {
      String both = PACKAGE.matcher(programs.get(i)).replaceAll("$1 $2" + i);
      int second = both.indexOf("package lib");
      sources.put("app" + i + ".Main", both.substring(0, second));
      sources.put("lib" + i + ".Lib", both.substring(second));
    }
    Map<String, byte[]> all =
        SourceCompiler.compile(new Dialect(compiler, release, debug, false), sources);
    List<Classes> compiled = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      compiled.add(new Classes("app" + i + ".Main", new HashMap<>()));
    }
    all.forEach(
        (name, bytes) -> {
          int program = Integer.parseInt(name.substring("app".length(), name.indexOf('.')));
          compiled.get(program).files().put(name, marksCases ? markCases(bytes) : bytes);
        });
    return compiled;
  }

  private static byte[] markCases(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    for (FieldNode field : node.fields) {
      if ((field.access & Opcodes.ACC_STATIC) != 0
          && (node.access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE)) == 0
          && field.desc.equals("L" + node.name + ";")) {
        field.access |= Opcodes.ACC_ENUM;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  @Override
  public String toString() {
    return compiler.name().toLowerCase(Locale.ROOT)
        + " for Java "
        + release
        + (debug ? "" : ", no debug information")
        + (marksCases ? ", ACC_ENUM on constants of their own class" : "");
  }
}
