package dev.jspirv.ir.internal.refusal;

/**
 * The fixes that refusals suggest. {@code AdviceTest} does not compile until it follows each one.
 */
public enum Advice {
  POINTER_PARAMETER("use pointerParameter"),
  VALUE_PARAMETER("use parameter"),
  INVOKE("use invoke"),
  ARGUMENT("pass it as an argument"),
  DEFINE_EARLIER("define it earlier"),
  VARIABLE("carry it in a variable"),
  COLUMNS("use an array of columns"),
  ADDRESS("give a function the address, as a value"),
  BLOCK_ARGUMENT("pass it as a block argument"),
  CODE_VARIABLE("in a nested region, use Code.variable"),
  OWN_BLOCK("jump from it to a block of your own"),
  INSIDE_ARMS("operations belong inside its arms, not between them"),
  INSIDE_BODY("operations belong in the body of an entry point or function"),
  LARGER_STACK("build on a thread with a larger one"),
  OUT_OF_CONDITION("move it out of the condition"),
  BEFORE_DISCARD("move it before the condition or the discard"),
  ASSUME_UNIFORM("use assumeUniform if the condition cannot differ");

  private final String text;

  Advice(String text) {
    this.text = text;
  }

  @Override
  public String toString() {
    return text;
  }
}
