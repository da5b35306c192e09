package dev.jspirv.spirv.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of the grammar, each made on first use. Racing threads at worst make one twice. */
public final class Grammar {
  public static final String REVISION = GrammarRows.REVISION;

  /** A set that the grammar lacks, whose operands are known to be ids all the same. */
  public static final int UNKNOWN_NON_SEMANTIC_SET = -1;

  public static final int UNKNOWN_SET = -2;

  private static final GrammarTable INSTRUCTIONS =
      new GrammarTable(GrammarRows.instructions(), true);
  private static final @Nullable GrammarEntry[] BY_OPCODE =
      new GrammarEntry[GrammarRows.LAST_OPCODE + 1];
  private static final @Nullable GrammarTable[] KINDS = new GrammarTable[GrammarRows.KIND_COUNT];
  private static final @Nullable GrammarTable[] SETS = new GrammarTable[GrammarRows.SET_COUNT];
  private static final String[] IMPORT_NAMES = GrammarRows.importNames();
  private static final boolean[] NON_SEMANTIC = new boolean[IMPORT_NAMES.length];
  private static final String[] GENERATORS = GrammarRows.generators();

  static {
    for (int set = 0; set < IMPORT_NAMES.length; set++) {
      NON_SEMANTIC[set] = IMPORT_NAMES[set].startsWith("NonSemantic.");
    }
  }

  private Grammar() {}

  public static GrammarTable instructions() {
    return INSTRUCTIONS;
  }

  public static @Nullable GrammarEntry instruction(int opcode) {
    if (opcode < 0 || opcode >= BY_OPCODE.length) return null;
    GrammarEntry entry = BY_OPCODE[opcode];
    return entry != null ? entry : loadInstruction(opcode);
  }

  private static @Nullable GrammarEntry loadInstruction(int opcode) {
    GrammarEntry entry = INSTRUCTIONS.find(opcode);
    BY_OPCODE[opcode] = entry;
    return entry;
  }

  /** An instruction that the caller knows the grammar to have. */
  public static GrammarEntry known(int opcode) {
    GrammarEntry entry = instruction(opcode);
    if (entry == null) throw new IllegalArgumentException("the grammar has no such opcode");
    return entry;
  }

  public static GrammarTable kind(int kind) {
    GrammarTable table = KINDS[kind];
    return table != null ? table : load(KINDS, kind, GrammarRows.kind(kind));
  }

  public static GrammarTable set(int set) {
    GrammarTable table = SETS[set];
    return table != null ? table : load(SETS, set, GrammarRows.set(set));
  }

  private static GrammarTable load(@Nullable GrammarTable[] tables, int index, String[] rows) {
    GrammarTable table = new GrammarTable(rows, false);
    tables[index] = table;
    return table;
  }

  public static String kindName(int kind) {
    return GrammarRows.kindNames()[kind];
  }

  public static boolean isId(int kind) {
    return kind >= 0 && kind <= Codes.KIND_ID_MEMORY_SEMANTICS;
  }

  public static boolean isEnum(int kind) {
    return kind > Codes.KIND_PAIR_ID_REF_ID_REF;
  }

  public static boolean isMask(int kind) {
    return GrammarRows.MASK_KINDS.charAt(kind) == 'm';
  }

  public static boolean isExtended(int opcode) {
    return opcode == Codes.OP_EXT_INST || opcode == Codes.OP_EXT_INST_WITH_FORWARD_REFS_KHR;
  }

  public static boolean isDebugInfo(int set) {
    return set == Codes.SET_DEBUG_INFO
        || set == Codes.SET_OPEN_CL_DEBUG_INFO
        || set == Codes.SET_SHADER_DEBUG_INFO;
  }

  public static boolean isNonSemantic(int set) {
    return set == UNKNOWN_NON_SEMANTIC_SET || (set >= 0 && NON_SEMANTIC[set]);
  }

  /**
   * Whether an extended instruction belongs among the globals, given whether it was written outside
   * a function.
   */
  public static boolean isGlobalExtended(int set, int number, boolean outside) {
    if (!isDebugInfo(set)) return outside && isNonSemantic(set);
    GrammarEntry instruction = set(set).find(number);
    if (instruction == null) return outside;
    return switch (instruction.name) {
      case "DebugScope", "DebugNoScope", "DebugDeclare", "DebugValue" -> false;
      case "DebugLine", "DebugNoLine", "DebugFunctionDefinition" -> false;
      default -> true;
    };
  }

  /** Whether spirv-dis knows the set's instructions by name; it prints the others as numbers. */
  public static boolean isPrintedByName(int set) {
    return set >= 0 && set != Codes.SET_DEBUG_PRINTF && set != Codes.SET_DEBUG_BREAK;
  }

  public static List<String> importNames() {
    return List.of(IMPORT_NAMES);
  }

  public static String importName(int set) {
    return IMPORT_NAMES[set];
  }

  /** The set that an import names, or one of the two negative constants. */
  public static int setNamed(String name) {
    boolean nonSemantic = name.startsWith("NonSemantic.");
    for (int set = 0; set < IMPORT_NAMES.length; set++) {
      String known = IMPORT_NAMES[set];
      if (known.equals(name)) return set;
      // A non-semantic set that ends in a version keeps its grammar under any other version.
      boolean versioned = nonSemantic && Character.isDigit(known.charAt(known.length() - 1));
      if (versioned && name.regionMatches(0, known, 0, known.lastIndexOf('.') + 1)) {
        if (isNonSemantic(set)) return set;
      }
    }
    return nonSemantic ? UNKNOWN_NON_SEMANTIC_SET : UNKNOWN_SET;
  }

  /** The registered name of a producer, or empty. */
  public static String generatorName(int tool) {
    return tool < GENERATORS.length ? GENERATORS[tool] : "";
  }
}
