package dev.jspirv.conformance.matrix;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.Dispatch;
import dev.jspirv.vulkan.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The five ids of every invocation, and the formulas between them. Each invocation takes its row
 * from a counter, so that no id is trusted to place the others. The inputs are loaded whole, by a
 * constant index and by a run-time index.
 */
record IdCase(List<Integer> size, List<Integer> groups, boolean indirect) {
  private static final List<BuiltIn> VECTORS =
      List.of(BuiltIn.GLOBAL_ID, BuiltIn.LOCAL_ID, BuiltIn.WORKGROUP_ID, BuiltIn.NUM_WORKGROUPS);
  private static final List<AccessPath> PATHS =
      List.of(AccessPath.WHOLE, AccessPath.CONSTANT_INDEX, AccessPath.RUN_TIME_INDEX);
  private static final int AXES = 3;
  private static final int IDS = AXES * VECTORS.size();
  private static final int ROW = IDS * PATHS.size() + 1;

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (boolean indirect : List.of(false, true)) {
      for (IdCase one :
          List.of(
              new IdCase(List.of(64, 1, 1), List.of(5, 1, 1), indirect),
              new IdCase(List.of(7, 1, 1), List.of(3, 1, 1), indirect),
              new IdCase(List.of(16, 8, 1), List.of(2, 3, 1), indirect),
              new IdCase(List.of(3, 11, 1), List.of(4, 2, 1), indirect),
              new IdCase(List.of(8, 4, 2), List.of(2, 3, 4), indirect),
              new IdCase(List.of(3, 5, 7), List.of(3, 1, 2), indirect))) {
        String name = one.groups + " groups of " + one.size + (indirect ? ", indirect" : "");
        cases.add(Case.of(name, one.build(), one::trial));
      }
    }
    return cases;
  }

  private IrModule build() {
    IrModule module = new IrModule();
    Pointer counters = module.buffer("counters", Type.runtimeArray(Type.U32));
    Pointer rows = module.buffer("rows", Type.runtimeArray(Type.U32));
    module.entryPoint(
        "main",
        size.get(0),
        size.get(1),
        size.get(2),
        code -> {
          Value zero = counters.at(1).load();
          List<Value> row = new ArrayList<>();
          for (AccessPath path : PATHS) {
            VECTORS.forEach(id -> row.addAll(path.load(module.input(id), zero)));
          }
          row.add(code.localIndex());
          Value start = counters.at(0).atomicAdd(1).mul(ROW);
          for (int i = 0; i < ROW; i++) rows.at(start.add(i)).store(row.get(i));
        });
    return module;
  }

  private void trial(Program program, Findings findings) {
    Device device = program.device();
    int invocations = 1;
    for (int axis = 0; axis < AXES; axis++) invocations *= size.get(axis) * groups.get(axis);
    DeviceInts counters = device.ints(2);
    DeviceInts rows = device.ints((long) invocations * ROW);
    Dispatch dispatch =
        indirect
            ? program.indirect(device.upload(groups.stream().mapToInt(n -> n).toArray()))
            : program.groups(groups.get(0), groups.get(1), groups.get(2));
    dispatch.run(counters, rows);
    findings.equal(counters.read()[0], invocations, () -> "the number of invocations");
    int[] all = rows.read();
    Set<List<Integer>> seen = new HashSet<>();
    for (int start = 0; start < all.length; start += ROW) {
      int[] row = Arrays.copyOfRange(all, start, start + ROW);
      findings.check(
          isConsistent(row) && seen.add(List.of(row[0], row[1], row[2])),
          () -> "these ids are repeated or break a formula: " + Arrays.toString(row));
    }
  }

  private boolean isConsistent(int[] row) {
    for (int i = IDS; i < ROW - 1; i++) {
      if (row[i] != row[i % IDS]) return false;
    }
    int index = 0;
    for (int axis = AXES - 1; axis >= 0; axis--) {
      int local = row[AXES + axis];
      int group = row[2 * AXES + axis];
      if (Integer.compareUnsigned(local, size.get(axis)) >= 0
          || Integer.compareUnsigned(group, groups.get(axis)) >= 0
          || row[3 * AXES + axis] != groups.get(axis)
          || row[axis] != group * size.get(axis) + local) {
        return false;
      }
      index = index * size.get(axis) + local;
    }
    return row[ROW - 1] == index;
  }
}
