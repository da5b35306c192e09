package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.NaturalLoop;
import java.util.Set;

/**
 * Whether an invocation goes on after a fault, so as to meet later barriers.
 *
 * @param loopsWithBarriers filled in by the first translation, for the one that survives
 */
public record Survival(boolean isNeeded, Set<NaturalLoop> loopsWithBarriers) {}
