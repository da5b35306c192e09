/** Random Java source, compiled to SPIR-V and compared with the JVM. */
@NullMarked
package dev.jspirv.conformance.javasource;

import org.jspecify.annotations.NullMarked;
