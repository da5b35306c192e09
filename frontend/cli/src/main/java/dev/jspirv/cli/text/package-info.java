/**
 * The commands as and dis, with the flags of spirv-as and spirv-dis. Start-up time matters here, so
 * success runs no lambda, stream or string concatenation.
 */
@NullMarked
package dev.jspirv.cli.text;

import org.jspecify.annotations.NullMarked;
