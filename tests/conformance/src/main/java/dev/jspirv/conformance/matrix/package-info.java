/** The conformance cases: public AmberScripts, and a matrix of storage, atomics and ids. */
@NullMarked
package dev.jspirv.conformance.matrix;

import org.jspecify.annotations.NullMarked;
