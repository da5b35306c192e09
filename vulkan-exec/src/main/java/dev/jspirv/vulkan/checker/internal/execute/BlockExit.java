package dev.jspirv.vulkan.checker.internal.execute;

/** The end of a block, which tells the subgroup where its active lanes go. */
@FunctionalInterface
public interface BlockExit {
  void take(Subgroup subgroup);
}
