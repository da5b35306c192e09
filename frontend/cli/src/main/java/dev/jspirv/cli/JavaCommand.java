package dev.jspirv.cli;

import dev.jspirv.cli.io.Console;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.cli.source.JavaSources;
import dev.jspirv.cli.source.MemoryClassLoader;
import dev.jspirv.cli.source.SearchPaths;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "java",
    description = "Runs a single-file program with the jspirv libraries.",
    footer = {"", "Example:", "  jspirv java examples/Histogram.java README.md"})
final class JavaCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(index = "0", paramLabel = "FILE.java", description = "The program.")
  private Path file = Path.of("");

  @Parameters(index = "1..*", paramLabel = "ARG", description = "Passed on as they are.")
  private List<String> arguments = new ArrayList<>();

  @Mixin private SearchPaths paths = new SearchPaths();

  JavaCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws ReflectiveOperationException {
    JavaSources.Classes classes =
        JavaSources.compile(List.of(file), paths.classPath(), paths.sourcePath());
    // The loader stays open for the threads that the program leaves running.
    ClassLoader loader = new MemoryClassLoader(classes.classFiles(), paths.classPath());
    Method main = findMain(classes.declared(), loader);
    // The java launcher sets this too; refusals quote their lines from it.
    System.setProperty("jdk.launcher.sourcefile", file.toAbsolutePath().toString());
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      invoke(main);
      return 0;
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      return tell(Objects.requireNonNullElse(e.getCause(), e));
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** The main method of the class that is named after the file, or else of the first with one. */
  private Method findMain(List<String> declared, ClassLoader loader) throws ClassNotFoundException {
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
    Comparator<String> likeliest =
        Comparator.comparing((String name) -> !("." + name).endsWith("." + stem))
            .thenComparing(name -> name.contains("$"));
    for (String name : declared.stream().sorted(likeliest).toList()) {
      Optional<Method> main =
          Arrays.stream(Class.forName(name, false, loader).getDeclaredMethods())
              .filter(JavaCommand::isMain)
              .max(Comparator.comparingInt(Method::getParameterCount));
      if (main.isPresent()) return main.get();
    }
    throw Failure.input("has no main method; to run a kernel by itself, use 'jspirv run'").at(file);
  }

  private static boolean isMain(Method method) {
    return method.getName().equals("main")
        && method.getReturnType() == void.class
        && !Modifier.isPrivate(method.getModifiers())
        && (method.getParameterCount() == 0
            || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}));
  }

  private void invoke(Method main) throws ReflectiveOperationException {
    Object[] given =
        main.getParameterCount() == 0
            ? new Object[0]
            : new Object[] {arguments.toArray(String[]::new)};
    main.setAccessible(true);
    main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instance(main), given);
  }

  private Object instance(Method main) throws ReflectiveOperationException {
    try {
      Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException e) {
      throw Failure.input("main is not static, and its class cannot be made without arguments")
          .at(file);
    }
  }

  /** What the libraries throw explains itself; the program's own exceptions show their stack. */
  private int tell(Throwable thrown) {
    Optional<Failure> explained = RootCommand.explain(thrown);
    if (explained.isPresent()) throw explained.get();
    List<StackTraceElement> frames = new ArrayList<>(List.of(thrown.getStackTrace()));
    int own =
        frames.stream().map(StackTraceElement::getClassName).toList().indexOf(getClass().getName());
    if (own > 0) frames.subList(own, frames.size()).clear();
    while (!frames.isEmpty() && "java.base".equals(frames.getLast().getModuleName())) {
      frames.removeLast();
    }
    thrown.setStackTrace(frames.toArray(StackTraceElement[]::new));
    console.err().print("Exception in thread \"main\" ");
    thrown.printStackTrace(console.err());
    return Failure.BAD_INPUT;
  }
}
