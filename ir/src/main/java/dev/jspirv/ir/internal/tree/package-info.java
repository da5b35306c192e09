/** The data of the IR: functions as trees of regions and nodes. */
@NullMarked
package dev.jspirv.ir.internal.tree;

import org.jspecify.annotations.NullMarked;
