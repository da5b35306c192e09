package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.SpirvSource;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.view.View;
import java.util.List;
import java.util.Optional;

/**
 * The places where a checked kernel can fail, and the buffer in which it says that it did.
 *
 * <p>"Faults" in docs/abi.md gives the protocol and the format.
 *
 * @param sites the places, by index
 * @param stage that of the module
 */
public record FaultTable(List<Site> sites, ExecutionModel stage) {
  /** The descriptor set of the fault buffer. */
  public static final int SET = 1;

  /** The binding number of the fault buffer, unless parameters have it or the next. */
  public static final int BINDING = 0;

  /** The debug name of the fault buffer's variable. */
  public static final String NAME = "jspirv.faults";

  /** The word that holds 0, or one more than the index of the site that failed first. */
  public static final int SITE_WORD = 0;

  /** The first of the three words that hold the global id of the invocation that failed. */
  public static final int GLOBAL_ID_WORD = 1;

  /** The first of the two words that hold the operands, such as an index and a length. */
  public static final int OPERAND_WORD = 4;

  /** Set in {@link #SITE_WORD} by a fragment shader, whose sites are not its vertex shader's. */
  public static final int FRAGMENT_BIT = 1 << 30;

  /** The length of the fault buffer. */
  public static final int WORDS = 6;

  /** Copies the list. */
  public FaultTable {
    sites = List.copyOf(sites);
  }

  /** A kernel's table. */
  public FaultTable(List<Site> sites) {
    this(sites, ExecutionModel.GLCompute);
  }

  /**
   * A place that can fail.
   *
   * @param exceptionClass the binary name of what Java would throw
   * @param message its message or empty, where <code>{0}</code> and <code>{1}</code> stand for the
   *     operands as signed integers
   * @param calls the failing line first, then its callers up to the kernel
   */
  public record Site(String exceptionClass, String message, List<Frame> calls) {
    /** Copies the list. */
    public Site {
      calls = List.copyOf(calls);
    }
  }

  /**
   * A line of a method.
   *
   * @param className the binary name of the class
   * @param method the name of the method
   * @param file the name of the source file, or empty
   * @param line the line, or 0 if it is not known
   */
  public record Frame(String className, String method, String file, int line) {}

  /**
   * A failure that happened.
   *
   * @param site where
   * @param message the site's message with its operands filled in
   * @param x the global id of the invocation, along the first axis
   * @param y along the second axis
   * @param z along the third axis
   * @param stage for a vertex, x and y are its index and instance; for a fragment, its pixel
   */
  public record Fault(Site site, String message, int x, int y, int z, ExecutionModel stage) {
    /**
     * The message with its invocation and its line, which is the nearest outside the JDK, JOML and
     * the libraries of Kotlin and Scala.
     */
    public String describe() {
      StringBuilder text = new StringBuilder();
      if (!site.calls().isEmpty()) {
        Frame frame =
            site.calls().stream()
                .filter(
                    call ->
                        !call.className().matches("(java|jdk|sun|kotlin|scala|org\\.joml)\\..*"))
                .findFirst()
                .orElse(site.calls().getFirst());
        text.append(frame.file().isEmpty() ? frame.className() : frame.file());
        text.append(frame.line() > 0 ? ":" + frame.line() + ": " : ": ");
      }
      text.append(message.isEmpty() ? site.exceptionClass() : message);
      return text
          + switch (stage) {
            case Vertex -> ", in vertex " + x + " of instance " + y;
            case Fragment -> ", at pixel (" + x + ", " + y + ")";
            default -> ", in invocation (" + x + ", " + y + ", " + z + ")";
          };
    }

    /**
     * Throws what Java would, with the kernel's calls on top of the caller's stack. Only the
     * unchecked throwables of {@code java.base} are made by name. Any other becomes a {@link
     * RuntimeException} that names it.
     */
    public void raise() {
      raise("");
    }

    /** The same, with more to say after the invocation. */
    public void raise(String more) {
      Throwable thrown = withCalls(create(describe() + more));
      if (thrown instanceof Error error) throw error;
      throw (RuntimeException) thrown;
    }

    private Throwable create(String text) {
      String name = site.exceptionClass();
      if (name.equals("java.lang.AssertionError")) return new AssertionError(text);
      if (name.equals("java.lang.MatchException")) return new MatchException(text, null);
      String named = message.isEmpty() ? text : text + " (" + name + ")";
      Class<?> type = Class.forName(Object.class.getModule(), name);
      boolean isExact = true;
      for (; type != null && isUnchecked(type); type = type.getSuperclass()) {
        try {
          return (Throwable) type.getConstructor(String.class).newInstance(isExact ? text : named);
        } catch (ReflectiveOperationException e) {
          // It takes no message, so its superclass stands in.
          isExact = false;
        }
      }
      return new RuntimeException(named);
    }

    private static boolean isUnchecked(Class<?> type) {
      return RuntimeException.class.isAssignableFrom(type) || Error.class.isAssignableFrom(type);
    }

    private <T extends Throwable> T withCalls(T thrown) {
      StackTraceElement[] host = thrown.getStackTrace();
      int depth = site.calls().size();
      StackTraceElement[] all = new StackTraceElement[depth + host.length];
      for (int i = 0; i < depth; i++) {
        Frame frame = site.calls().get(i);
        all[i] =
            new StackTraceElement(
                frame.className(),
                frame.method(),
                frame.file().isEmpty() ? null : frame.file(),
                frame.line() > 0 ? frame.line() : -1);
      }
      System.arraycopy(host, 0, all, depth, host.length);
      thrown.setStackTrace(all);
      return thrown;
    }
  }

  /**
   * The table that a module carries; it has no sites if the kernel is not checked, or if its debug
   * information was stripped.
   *
   * @throws dev.jspirv.spirv.SpirvException if the table is malformed or of a later version
   */
  public static FaultTable of(SpirvSource source) {
    SpirvModule module = source.module();
    List<Instruction> entries = module.section(Section.ENTRY_POINTS);
    // The compiler gives a checked module one entry point.
    return new FaultTable(
        FaultStrings.decode(module),
        entries.size() == 1
            ? new View.OpEntryPoint(entries.getFirst()).executionModel()
            : ExecutionModel.GLCompute);
  }

  /** Whether this is the fault buffer, which the host supplies for itself. */
  public static boolean isFaultBuffer(Binding binding) {
    return binding.set() == SET && binding.name().equals(NAME);
  }

  /** The strings that carry this table in a module, in any order. */
  public List<String> encode() {
    return FaultStrings.encode(sites);
  }

  /** The failure that the contents of a fault buffer tell of, unless it is the other stage's. */
  public Optional<Fault> read(int[] words) {
    if (words.length < WORDS) {
      throw new IllegalArgumentException(
          "a fault buffer has " + WORDS + " words, not " + words.length);
    }
    boolean isOwn = ((words[SITE_WORD] & FRAGMENT_BIT) != 0) == (stage == ExecutionModel.Fragment);
    if (words[SITE_WORD] == 0 || (!isOwn && stage != ExecutionModel.GLCompute)) {
      return Optional.empty();
    }
    int index = words[SITE_WORD] - 1 - (stage == ExecutionModel.Fragment ? FRAGMENT_BIT : 0);
    Site site =
        index >= 0 && index < sites.size()
            ? sites.get(index)
            : new Site(
                "java.lang.RuntimeException",
                "check " + index + " failed, and the module does not describe it",
                List.of());
    String message =
        site.message()
            .replace("{0}", Integer.toString(words[OPERAND_WORD]))
            .replace("{1}", Integer.toString(words[OPERAND_WORD + 1]));
    return Optional.of(
        new Fault(
            site,
            message,
            words[GLOBAL_ID_WORD],
            words[GLOBAL_ID_WORD + 1],
            words[GLOBAL_ID_WORD + 2],
            stage));
  }
}
