package dev.jspirv.spirv.internal.rules;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Decoration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/** The debug names and decorations of a module's ids and members, with groups applied. */
public final class IdAnnotations {
  private static final int WHOLE = -1;

  private final Map<Long, String> names = new HashMap<>();
  private final Map<Long, Map<Integer, Integer>> decorations = new HashMap<>();

  public IdAnnotations(SpirvModule module) {
    for (Instruction at : module.instructions()) {
      switch (at.op()) {
        case Name -> names.putIfAbsent(key(at.word(1), WHOLE), at.operandString(1));
        case MemberName -> names.putIfAbsent(key(at.word(1), at.word(2)), at.operandString(2));
        case Decorate -> decorate(key(at.word(1), WHOLE), at, 2);
        case MemberDecorate -> decorate(key(at.word(1), at.word(2)), at, 3);
        case GroupDecorate -> {
          for (int i = 2; i < at.wordCount(); i++) applyGroup(at, key(at.word(i), WHOLE));
        }
        case GroupMemberDecorate -> {
          for (int i = 2; i < at.wordCount(); i += 2) {
            applyGroup(at, key(at.word(i), at.word(i + 1)));
          }
        }
        case Function -> {
          return;
        }
        default -> {}
      }
    }
  }

  private static long key(int id, int member) {
    return (long) id << 32 | Integer.toUnsignedLong(member);
  }

  private void decorate(long target, Instruction at, int first) {
    int literal = first + 1 < at.wordCount() ? at.word(first + 1) : 0;
    decorations.computeIfAbsent(target, unused -> new HashMap<>()).put(at.word(first), literal);
  }

  private void applyGroup(Instruction at, long target) {
    Map<Integer, Integer> group = decorations.getOrDefault(key(at.word(1), WHOLE), Map.of());
    decorations.computeIfAbsent(target, unused -> new HashMap<>()).putAll(group);
  }

  public String name(Id id) {
    return name(id, WHOLE);
  }

  public String name(Id struct, int member) {
    return names.getOrDefault(key(struct.value(), member), "");
  }

  public boolean has(Id id, Decoration decoration) {
    return literal(id, WHOLE, decoration).isPresent();
  }

  public boolean has(Id struct, int member, Decoration decoration) {
    return literal(struct, member, decoration).isPresent();
  }

  public OptionalInt literal(Id id, Decoration decoration) {
    return literal(id, WHOLE, decoration);
  }

  /** The first literal of a decoration, or 0 for one that has none. */
  public OptionalInt literal(Id struct, int member, Decoration decoration) {
    Integer literal =
        decorations.getOrDefault(key(struct.value(), member), Map.of()).get(decoration.value());
    return literal == null ? OptionalInt.empty() : OptionalInt.of(literal);
  }
}
