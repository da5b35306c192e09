/**
 * Where the translator is in the source, what it has refused, and how much work it may still do.
 */
@NullMarked
package dev.jspirv.frontend.internal.report;

import org.jspecify.annotations.NullMarked;
