package dev.jspirv.kernel;

/** The operators by which a subgroup combines values, with their meaning on the JVM. */
enum SubgroupOp {
  ADD,
  MULTIPLY,
  MIN,
  MAX,
  AND,
  OR,
  XOR;

  long identity(long least, long greatest) {
    return switch (this) {
      case ADD, OR, XOR -> 0;
      case MULTIPLY -> 1;
      case MIN -> greatest;
      case MAX -> least;
      case AND -> -1;
    };
  }

  long apply(long a, long b) {
    return switch (this) {
      case ADD -> a + b;
      case MULTIPLY -> a * b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
    };
  }
}
