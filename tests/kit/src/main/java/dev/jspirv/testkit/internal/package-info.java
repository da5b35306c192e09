/** The hooks behind {@link dev.jspirv.testkit.WithDevices}. */
@NullMarked
package dev.jspirv.testkit.internal;

import org.jspecify.annotations.NullMarked;
