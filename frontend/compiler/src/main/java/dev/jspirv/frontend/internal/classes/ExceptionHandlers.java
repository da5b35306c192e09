package dev.jspirv.frontend.internal.classes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** What the exception table of a method would do. No handler is ever compiled. */
public final class ExceptionHandlers {
  /** What becomes of an exception that is thrown at some position. */
  public enum Outcome {
    PROPAGATES,
    /** A record pattern wraps what an accessor throws (JLS 14.30.2). */
    BECOMES_MATCH_EXCEPTION,
    CAUGHT
  }

  /**
   * One handler of a {@code try} that the programmer wrote.
   *
   * @param start where the statement begins
   * @param mayWrite whether the code from the handler on could write to memory
   * @param mayReturn whether that code could end other than by throwing
   */
  public record Handler(int start, boolean mayWrite, boolean mayReturn) {}

  private record Range(int start, int end, Outcome outcome) {}

  private static final Set<String> TEXT =
      Set.of(
          "java/lang/String",
          "java/lang/StringBuilder",
          ClassRepository.THROWABLE,
          "java/lang/Exception",
          "java/lang/RuntimeException");

  private final Bytecode code;
  private final List<Handler> written = new ArrayList<>(0);
  private final List<Range> ranges = new ArrayList<>(0);

  ExceptionHandlers(Bytecode code) {
    this.code = code;
    // One statement has several ranges: around its returns, and over its own handlers.
    Map<LabelNode, BitSet> seen = new HashMap<>();
    for (TryCatchBlockNode block : code.exceptionTable()) {
      int start = code.positionOf(block.start);
      int end = code.positionOf(block.end);
      int handler = code.positionOf(block.handler);
      if (releasesMonitor(block, handler)) continue;
      if (wrapsInMatchException(handler)) {
        ranges.add(new Range(start, end, Outcome.BECOMES_MATCH_EXCEPTION));
        continue;
      }
      BitSet reached = seen.get(block.handler);
      if (reached == null) {
        reached = reachedFrom(handler);
        seen.put(block.handler, reached);
        written.add(
            new Handler(
                start,
                reached.stream().anyMatch(this::mayWrite),
                reached.stream().anyMatch(this::returns)));
      }
      boolean onlyRethrows =
          block.type == null
              && reached.stream().noneMatch(at -> returns(at) || code.opcodeAt(at) == Opcodes.NEW);
      if (!onlyRethrows) ranges.add(new Range(start, end, Outcome.CAUGHT));
    }
  }

  public List<Handler> written() {
    return written;
  }

  public Outcome outcomeAt(int position) {
    if (ranges.isEmpty()) return Outcome.PROPAGATES;
    for (Range range : ranges) {
      if (range.start() <= position && position < range.end()) return range.outcome();
    }
    return Outcome.PROPAGATES;
  }

  /** The handler of a {@code synchronized} block, which is refused where it begins. */
  private boolean releasesMonitor(TryCatchBlockNode block, int handler) {
    return block.type == null
        && (code.opcodeAt(handler + 1) == Opcodes.MONITOREXIT
            || code.opcodeAt(handler + 2) == Opcodes.MONITOREXIT);
  }

  /** Whether a handler does nothing but {@code throw new MatchException(e.toString(), e)}. */
  private boolean wrapsInMatchException(int handler) {
    boolean made = false;
    for (int i = handler; i < code.size(); i++) {
      int opcode = code.opcodeAt(i);
      if (opcode == Opcodes.ATHROW) return made;
      if (code.at(i) instanceof MethodInsnNode call && ClassRepository.isJdk(call.owner)) {
        made = call.owner.equals("java/lang/MatchException");
      } else if (opcode != Opcodes.NEW
          && opcode != Opcodes.ALOAD
          && opcode != Opcodes.ASTORE
          && (opcode < Opcodes.DUP || opcode > Opcodes.SWAP)) {
        return false;
      }
    }
    return false;
  }

  private BitSet reachedFrom(int handler) {
    BitSet reached = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(handler));
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      if (next >= code.size() || reached.get(next)) continue;
      reached.set(next);
      pending.addAll(code.targetsOf(next));
    }
    return reached;
  }

  private boolean returns(int position) {
    return code.opcodeAt(position) >= Opcodes.IRETURN && code.opcodeAt(position) <= Opcodes.RETURN;
  }

  /**
   * A call can write only through a reference, and neither a string nor an exception leads to
   * memory.
   */
  private boolean mayWrite(int position) {
    int opcode = code.opcodeAt(position);
    if (code.at(position) instanceof MethodInsnNode call) {
      boolean hasReceiver = opcode != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
      boolean onException = ClassRepository.isJdk(call.owner) && call.owner.endsWith("Exception");
      if (hasReceiver && !TEXT.contains(call.owner) && !onException) return true;
      return Stream.of(Type.getArgumentTypes(call.desc))
          .anyMatch(type -> !Boxes.isPrimitive(type) && !TEXT.contains(type.getInternalName()));
    }
    return (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
        || opcode == Opcodes.PUTFIELD
        || opcode == Opcodes.PUTSTATIC;
  }
}
