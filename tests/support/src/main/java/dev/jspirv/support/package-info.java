/** What the project's own tests share: outside tools, public test data and child processes. */
@NullMarked
package dev.jspirv.support;

import org.jspecify.annotations.NullMarked;
