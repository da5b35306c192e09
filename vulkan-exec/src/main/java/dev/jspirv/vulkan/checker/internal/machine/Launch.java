package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.CheckerOptions;
import dev.jspirv.vulkan.checker.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One dispatch, from its start to its reports. */
public final class Launch {
  /** The heap that the registers of all workgroups in flight may take. */
  private static final long RESIDENT_BYTES = 192L << 20;

  public final Extent groups;
  public final Scheduler scheduler;
  public final @Nullable Profiler profiler;

  /** Room for the order of an atomic's lanes. */
  public final int[] laneOrder;

  final Code program;
  final CheckerOptions options;
  final Stamps stamps;
  final Faults faults;
  private final List<Storage> storages = new ArrayList<>();

  /** A dispatch of at least one workgroup. */
  public Launch(Code program, CheckerOptions options, Extent groups) {
    this.program = program;
    this.options = options;
    this.groups = groups;
    stamps =
        new Stamps(
            groups.count(),
            program.invocations(),
            program.subgroupSize(),
            program.accesses().size());
    scheduler = new Scheduler(options, groups.count());
    profiler = options.profiler().isPresent() ? new Profiler(program) : null;
    laneOrder = new int[program.subgroupSize()];
    faults = new Faults(this);
  }

  /**
   * Runs the dispatch, and returns its reports.
   *
   * @param resources for each of the program's variables, its descriptors
   * @param pool workgroup objects of this program, which is added to as needed
   */
  public List<Report> run(List<List<Resource>> resources, List<Workgroup> pool) {
    Region[][] regions = regions(resources);
    List<Workgroup> used = new ArrayList<>();
    Supplier<Workgroup> source =
        () -> {
          if (used.size() == pool.size()) pool.add(new Workgroup(program));
          Workgroup group = pool.get(used.size());
          used.add(group);
          group.attach(this, regions);
          return group;
        };
    try {
      scheduler.run(source, resident());
    } catch (Faults.Stop stop) {
      // The fault that ends a dispatch is among the reports.
    } finally {
      used.forEach(Workgroup::detach);
      storages.forEach(storage -> storage.releases.clear());
    }
    return faults.reports();
  }

  /** How many writes have changed the buffers and images. */
  long changes() {
    long sum = 0;
    for (Storage storage : storages) sum += storage.changes;
    return sum;
  }

  /** Without atomics between them, workgroups in flight together show nothing new. */
  private int resident() {
    if (!program.hasGlobalAtomics()) return 1;
    long affordable = Math.max(2, RESIDENT_BYTES / program.workgroupBytes());
    return (int) Math.min(options.residentWorkgroups(), affordable);
  }

  private Region[][] regions(List<List<Resource>> resources) {
    Map<Storage, Usage> usages = new HashMap<>();
    for (int number = 0; number < resources.size(); number++) {
      for (Resource resource : resources.get(number)) {
        Resource.Texels texels = resource.texels();
        usages
            .computeIfAbsent(resource.storage(), unused -> new Usage())
            .add(
                program.variables().get(number).usage,
                texels == null ? 0 : texels.format().bytes());
      }
    }
    storages.addAll(usages.keySet());
    Map<Storage, @Nullable Shadow> shadows = new HashMap<>();
    usages.forEach((storage, usage) -> shadows.put(storage, usage.shadow(storage.size())));
    Region[][] regions = new Region[resources.size()][];
    for (int number = 0; number < regions.length; number++) {
      List<Resource> descriptors = resources.get(number);
      regions[number] = new Region[descriptors.size()];
      for (int i = 0; i < descriptors.size(); i++) {
        Resource resource = descriptors.get(i);
        long start = Pointers.to(number) + i * Pointers.DESCRIPTOR_STRIDE;
        Variable variable = program.variables().get(number);
        regions[number][i] = new Region(variable, start, resource, shadows.get(resource.storage()));
      }
    }
    return regions;
  }

  /** One component of the id of the {@code index}th element of a grid, counted with x fastest. */
  public static long coordinate(Extent grid, long index, int axis) {
    return switch (axis) {
      case 0 -> index % grid.x();
      case 1 -> index / grid.x() % grid.y();
      default -> index / grid.x() / grid.y();
    };
  }
}
