package dev.jspirv.spirv;

import java.nio.ByteOrder;

/** Where a {@link ModuleBuilder}'s instructions go: a new module, or a place in an edited one. */
interface Destination extends Encoder.Target {
  /** An id to be defined later. */
  Id reserve();

  /** Throws unless an instruction may define this id. */
  void requireUndefined(int id);

  /** Sets the id that the coming instruction defines; 0 leaves the choice open. */
  void chooseResult(int id);

  boolean isInBlock();

  /** Sets the header's generator word. */
  void generator(int word);

  /** The whole module so far. */
  int[] toWords();

  ByteOrder byteOrder();

  /** Whether those words may break a rule that only parsing finds. */
  boolean needsParsing();
}
