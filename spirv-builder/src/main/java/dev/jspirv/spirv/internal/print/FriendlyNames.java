package dev.jspirv.spirv.internal.print;

import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.NumberType;
import dev.jspirv.spirv.internal.Placement;

/** Names ids as spirv-dis does: after an OpName, a built-in, or what a type or constant is. */
final class FriendlyNames {
  private static final int DECORATION_BUILT_IN = 11;

  /** Names made from other names can double at each step; longer ones draw on a budget. */
  private static final int FREE_LENGTH = 256;

  private final int[] words;
  private final Survey survey;
  private final IdNames names;
  private final TextBuffer wish = new TextBuffer(64);
  private long budget;

  FriendlyNames(int[] words, Survey survey, IdNames names) {
    this.words = words;
    this.survey = survey;
    this.names = names;
    budget = (1 << 24) + 16L * words.length;
  }

  /** Takes each well-formed instruction in order. The first name that an id gets stays. */
  void visit(int at) {
    GrammarEntry entry = Grammar.known(words[at] & 0xFFFF);
    if (!entry.hasResult) {
      if (entry.value == Codes.OP_NAME || entry.value == Codes.OP_DECORATE) annotation(entry, at);
      return;
    }
    int id = words[at + entry.resultIndex];
    if (names.isNamed(id)) return;
    wish.size = 0;
    if (entry.placement == Placement.TYPE) type(entry.value, at);
    if (entry.placement == Placement.CONSTANT) constant(entry.value, at);
    if (wish.size > FREE_LENGTH) budget -= wish.size;
    if (wish.size == 0 || (wish.size > FREE_LENGTH && budget < 0)) {
      names.giveNumber(id, wish);
    } else {
      names.give(id, wish);
    }
  }

  private void annotation(GrammarEntry entry, int at) {
    if (names.isNamed(words[at + 1])) return;
    wish.size = 0;
    if (entry.value == Codes.OP_NAME) {
      wish.packedString(words, at + 2, false);
    } else if (words[at + 2] != DECORATION_BUILT_IN || !builtIn(words[at + 3])) {
      return;
    }
    names.give(words[at + 1], wish);
  }

  private boolean builtIn(int value) {
    GrammarEntry entry = Grammar.kind(Codes.KIND_BUILT_IN).find(value);
    if (entry == null) return false;
    // By value: the built-ins of graphics and compute shaders, of OpenCL, and the subgroup masks.
    if (value <= 29 || value == 42 || value == 43 || entry.name.equals("BaseInstance")) {
      wish.add("gl_").add(entry.name.replace("Id", "ID").replace("Workgroup", "WorkGroup"));
    } else if (value <= 41) {
      wish.add(entry.spelling);
    } else if (entry.name.startsWith("Subgroup") && entry.name.endsWith("Mask")) {
      wish.add(entry.spelling).add("KHR");
    }
    return wish.size > 0;
  }

  private void type(int opcode, int at) {
    switch (opcode) {
      case Codes.OP_TYPE_VOID -> wish.add("void");
      case Codes.OP_TYPE_BOOL -> wish.add("bool");
      case Codes.OP_TYPE_INT -> integerType(words[at + 2], words[at + 3] != 0);
      case Codes.OP_TYPE_FLOAT -> floatType(at);
      case Codes.OP_TYPE_VECTOR -> name(wish.add('v').unsigned(words[at + 3]), at + 2);
      case Codes.OP_TYPE_MATRIX -> name(wish.add("mat").unsigned(words[at + 3]), at + 2);
      case Codes.OP_TYPE_ARRAY -> name(name(wish.add("_arr_"), at + 2).add('_'), at + 3);
      case Codes.OP_TYPE_RUNTIME_ARRAY -> name(wish.add("_runtimearr_"), at + 2);
      case Codes.OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX -> name(wish.add("_payloadarr_"), at + 2);
      case Codes.OP_TYPE_POINTER -> name(pointer(at).add('_'), at + 3);
      case Codes.OP_TYPE_UNTYPED_POINTER_KHR -> pointer(at);
      case Codes.OP_TYPE_PIPE -> enumerant(wish.add("Pipe"), Codes.KIND_ACCESS_QUALIFIER, at + 2);
      case Codes.OP_TYPE_STRUCT -> wish.add("_struct_").unsigned(words[at + 1]);
      case Codes.OP_TYPE_OPAQUE -> {
        wish.add((words[at + 2] & 0xFF) == 0 ? "Opaque__" : "Opaque_");
        wish.packedString(words, at + 2, false);
      }
      case Codes.OP_TYPE_EVENT,
          Codes.OP_TYPE_DEVICE_EVENT,
          Codes.OP_TYPE_RESERVE_ID,
          Codes.OP_TYPE_QUEUE,
          Codes.OP_TYPE_PIPE_STORAGE,
          Codes.OP_TYPE_NAMED_BARRIER ->
          wish.add(Grammar.known(opcode).name.substring("OpType".length()));
      default -> {}
    }
  }

  private void integerType(int width, boolean signed) {
    if (!signed) wish.add('u');
    switch (width) {
      case 8 -> wish.add("char");
      case 16 -> wish.add("short");
      case 32 -> wish.add("int");
      case 64 -> wish.add("long");
      default -> wish.add(signed ? "i" : "").unsigned(width);
    }
  }

  private void floatType(int at) {
    int type = NumberType.declaredAt(words, at);
    switch (NumberType.family(type)) {
      case NumberType.BFLOAT16 -> wish.add("bfloat16");
      case NumberType.FLOAT8_E4M3 -> wish.add("fp8e4m3");
      case NumberType.FLOAT8_E5M2 -> wish.add("fp8e5m2");
      default -> {
        switch (words[at + 2]) {
          case 16 -> wish.add("half");
          case 32 -> wish.add("float");
          case 64 -> wish.add("double");
          default -> wish.add("fp").unsigned(words[at + 2]);
        }
      }
    }
  }

  private void constant(int opcode, int at) {
    if (opcode == Codes.OP_CONSTANT_TRUE) wish.add("true");
    if (opcode == Codes.OP_CONSTANT_FALSE) wish.add("false");
    if (opcode != Codes.OP_CONSTANT) return;
    int value = name(wish, at + 1).add('_').size;
    int type = survey.numberType(words[at + 1]);
    if (NumberPrinter.hasLiteralForm(type)) NumberPrinter.write(wish, type, words, at + 3);
    for (int i = value; i < wish.size; i++) {
      if (wish.bytes[i] == '-') wish.bytes[i] = 'n';
    }
  }

  private TextBuffer pointer(int at) {
    return enumerant(wish.add("_ptr_"), Codes.KIND_STORAGE_CLASS, at + 2);
  }

  private TextBuffer enumerant(TextBuffer out, int kind, int at) {
    GrammarEntry entry = Grammar.kind(kind).find(words[at]);
    return entry == null ? out : out.add(entry.spelling);
  }

  private TextBuffer name(TextBuffer out, int at) {
    names.write(out, words[at]);
    return out;
  }
}
