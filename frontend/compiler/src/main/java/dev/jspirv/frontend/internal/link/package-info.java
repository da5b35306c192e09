/**
 * The JVM's rules for finding the member that an instruction means (JVMS 5.4), for the translator
 * and for the evaluator of initialisers.
 */
@NullMarked
package dev.jspirv.frontend.internal.link;

import org.jspecify.annotations.NullMarked;
