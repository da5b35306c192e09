/**
 * The methods that become instructions, or get another body on the device, in one registry. The
 * model is the invocation plugins of Graal.
 */
@NullMarked
package dev.jspirv.frontend.internal.intrinsic;

import org.jspecify.annotations.NullMarked;
