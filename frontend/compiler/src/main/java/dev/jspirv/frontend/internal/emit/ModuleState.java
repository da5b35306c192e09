package dev.jspirv.frontend.internal.emit;

import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.frontend.internal.link.Linker;
import dev.jspirv.frontend.internal.report.Budget;
import dev.jspirv.frontend.internal.report.RefusalLog;
import dev.jspirv.frontend.internal.report.Site;
import dev.jspirv.ir.DebugLevel;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import java.util.IdentityHashMap;

/**
 * What all the functions of one module share.
 *
 * @param checked whether a fault is reported to the host
 * @param debug how much of the source the module keeps
 * @param stackDepth how many calls of one recursion may be active at once
 * @param sites the site behind each location that was given to the IR, to explain its diagnostics
 */
public record ModuleState(
    IrModule ir,
    boolean checked,
    DebugLevel debug,
    boolean fastMath,
    int stackDepth,
    StaticValues statics,
    RefusalLog refusals,
    Budget budget,
    FaultRecorder faultRecorder,
    PrintRecorder printRecorder,
    IdentityHashMap<Location, Site> sites) {
  public ClassRepository classes() {
    return statics.classes();
  }

  public Linker linker() {
    return statics.linker();
  }
}
