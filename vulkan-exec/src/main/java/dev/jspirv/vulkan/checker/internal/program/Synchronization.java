package dev.jspirv.vulkan.checker.internal.program;

/**
 * The ways in which a program orders accesses through atomics. The race detector skips the work for
 * those that it lacks.
 *
 * @param throughAtomics whether an atomic can carry a release to an acquire
 * @param hasAcquireFence whether a barrier can acquire what a relaxed atomic has read
 * @param hasNearAcquire whether an atomic acquires or reads within the workgroup only
 * @param hasGlobalAtomics whether there is an atomic on a buffer or an image
 */
public record Synchronization(
    boolean throughAtomics,
    boolean hasAcquireFence,
    boolean hasNearAcquire,
    boolean hasGlobalAtomics) {}
