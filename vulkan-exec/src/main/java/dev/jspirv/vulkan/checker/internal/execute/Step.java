package dev.jspirv.vulkan.checker.internal.execute;

/** One operation, decoded, which a subgroup carries out for all its active lanes. */
@FunctionalInterface
public interface Step {
  void run(Subgroup subgroup);
}
