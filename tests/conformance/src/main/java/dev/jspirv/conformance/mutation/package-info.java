/** Plants faults in correct kernels, and counts how many the test kit and a driver catch. */
@NullMarked
package dev.jspirv.conformance.mutation;

import org.jspecify.annotations.NullMarked;
