package dev.jspirv.vulkan.internal.rewrite;

import java.util.Set;

/**
 * What a device can be asked to guarantee, and what it is known to do unasked.
 *
 * @param askableRounding the float widths for which it takes RoundingModeRTE
 * @param knownRounding those that it rounds to nearest in any case
 * @param floatControls2 whether it takes FPFastMathDefault
 * @param reconvergence the strongest rule for rejoining lanes that it takes
 * @param exactRanges whether OpArrayLength is known to see a range's exact size, and not that size
 *     rounded up to 4 bytes
 */
public record DeviceTraits(
    Set<Integer> askableRounding,
    Set<Integer> knownRounding,
    boolean floatControls2,
    Reconvergence reconvergence,
    boolean exactRanges) {
  /** From the weakest to the strongest. */
  public enum Reconvergence {
    NONE,
    SUBGROUP_UNIFORM,
    MAXIMAL
  }
}
