package dev.jspirv.vulkan.checker.internal.machine;

/** The end of a block, which tells the subgroup where its active lanes go. */
@FunctionalInterface
public interface Exit {
  void take(Subgroup subgroup);
}
