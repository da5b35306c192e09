import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceInts;
import dev.jspirv.vulkan.DeviceRecords;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.checker.CheckerException;
import java.util.Arrays;

/**
 * Shows the five ids of a 2D dispatch, an indirect dispatch, and the checker catching a wrong id.
 *
 * <pre>jspirv java InvocationIds.java [GROUPS_ACROSS GROUPS_DOWN]</pre>
 */
public final class InvocationIds {
  private InvocationIds() {}

  public record Ids(Int3 global, Int3 local, int index, Int3 workgroup, Int3 workgroups) {}

  /** Writes the workgroup counts of the next dispatch, so that the host never sees them. */
  @Kernel
  public static void plan(int[] workgroups, int width, int height) {
    workgroups[0] = (width + 3) / 4;
    workgroups[1] = (height + 1) / 2;
    workgroups[2] = 1;
  }

  @Kernel(x = 4, y = 2)
  public static void report(Invocation at, Ids[] ids) {
    Int3 global = at.globalId();
    int width = at.numWorkgroups().x() * at.workgroupSize().x();
    ids[global.y() * width + global.x()] =
        new Ids(global, at.localId(), at.localIndex(), at.workgroupId(), at.numWorkgroups());
  }

  /** Wrong: shared memory belongs to one workgroup, so its index must be a local id. */
  @Kernel(x = 4)
  public static void reverseFours(Invocation at, int[] values, @Shared(4) int[] four) {
    int i = at.globalId().x();
    four[i] = values[i];
    at.barrier();
    values[i] = four[3 - at.localIndex()];
  }

  public static void main(String[] args) {
    if (args.length != 0 && args.length != 2) {
      fail(2, "usage: InvocationIds.java [GROUPS_ACROSS GROUPS_DOWN]");
    }
    int across = args.length == 2 ? number("GROUPS_ACROSS", args[0], 1, 256) : 2;
    int down = args.length == 2 ? number("GROUPS_DOWN", args[1], 1, 256) : 2;
    KernelCompiler compiler = new KernelCompiler().withDebugInfo(true);

    try (Device device = Device.auto()) {
      DeviceInts workgroups = device.ints(3);
      DeviceRecords<Ids> ids = device.records(Ids.class, across * down * 8L);
      device
          .sequence()
          .dispatch(
              device
                  .program(compiler.compile(InvocationIds::plan))
                  .groups(1)
                  .args(workgroups, across * 4, down * 2))
          .dispatch(
              device
                  .program(compiler.compile(InvocationIds::report))
                  .indirect(workgroups)
                  .args(ids))
          .run();
      printAndCheck(ids.read(), new Int3(across, down, 1));
    }

    try (Device checker = Device.checker()) {
      Program reverse = checker.program(compiler.compile(InvocationIds::reverseFours));
      int[] values = {1, 2, 3, 4};
      reverse.groups(1).run(values);
      System.out.println(
          "\nWith one workgroup, a global id passes for a local one: " + Arrays.toString(values));
      reverse.groups(2).run(new int[8]);
      fail(1, "the checker missed the wrong id");
    } catch (CheckerException caught) {
      System.out.println("With two, the checker says:\n" + caught.reports().getFirst());
    }
  }

  private static void printAndCheck(Ids[] all, Int3 workgroups) {
    Int3 size = new Int3(4, 2, 1);
    int width = workgroups.x() * size.x();
    String row = "%-12s %-12s %-11s %-12s %s%n";
    System.out.printf(row, "globalId", "localId", "localIndex", "workgroupId", "numWorkgroups");
    for (int i = 0; i < all.length; i++) {
      Ids ids = all[i];
      System.out.printf(
          row,
          show(ids.global()),
          show(ids.local()),
          ids.index(),
          show(ids.workgroup()),
          show(ids.workgroups()));
      boolean holds =
          ids.global().equals(new Int3(i % width, i / width, 0))
              && ids.global().equals(ids.workgroup().times(size).plus(ids.local()))
              && ids.index() == ids.local().y() * size.x() + ids.local().x()
              && ids.workgroups().equals(workgroups);
      if (!holds) fail(1, "the formulas do not hold for " + ids);
    }
    System.out.println("checked: globalId = workgroupId * workgroupSize + localId");
    System.out.println("checked: localIndex = localId.y * workgroupSize.x + localId.x");
  }

  private static String show(Int3 id) {
    return id.x() + "," + id.y() + "," + id.z();
  }

  private static int number(String name, String text, int min, int max) {
    long value = text.matches("-?\\d{1,10}") ? Long.parseLong(text) : min - 1L;
    if (value < min || value > max) {
      fail(2, "%s must be from %d to %d, but is %s".formatted(name, min, max, text));
    }
    return (int) value;
  }

  private static void fail(int status, String message) {
    System.err.println(message);
    System.exit(status);
  }
}
