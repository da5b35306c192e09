package dev.jspirv.kernel;

import dev.jspirv.kernel.internal.Lane;

/** Which lanes contribute to the result that one lane gets. */
enum SubgroupSpan {
  REDUCE,
  INCLUSIVE,
  EXCLUSIVE;

  /** Returns the first lane that does not contribute. */
  int end(Lane lane) {
    return switch (this) {
      case REDUCE -> lane.subgroupSize();
      case INCLUSIVE -> lane.lane() + 1;
      case EXCLUSIVE -> lane.lane();
    };
  }
}
