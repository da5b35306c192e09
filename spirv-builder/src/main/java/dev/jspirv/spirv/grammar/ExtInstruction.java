package dev.jspirv.spirv.grammar;

/** An instruction of an extended set, such as {@link GlslStd450#Sqrt}. */
public interface ExtInstruction extends GrammarItem {
  /** The set that it belongs to. */
  ExtInstSet set();
}
