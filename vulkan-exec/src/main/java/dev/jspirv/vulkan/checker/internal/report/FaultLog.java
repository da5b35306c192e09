package dev.jspirv.vulkan.checker.internal.report;

import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.internal.abi.ObjectTable;
import dev.jspirv.vulkan.checker.Report;
import dev.jspirv.vulkan.checker.internal.memory.ByteStore;
import dev.jspirv.vulkan.checker.internal.memory.MemoryRegion;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.InstructionSite;
import dev.jspirv.vulkan.checker.internal.program.LaneMasks;
import dev.jspirv.vulkan.checker.internal.program.ModuleVariable;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the faults of a run as reports. A fault that repeats only adds to a count. */
public final class FaultLog {
  /** Ends a run that cannot go on. Its report has been made. */
  public static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Stop() {
      super(null, null, false, false);
    }
  }

  private record Key(Report.Kind kind, Object place, Object otherPlace, Object subject) {}

  private static final class Entry {
    private final Report first;
    private long count;

    Entry(Report first) {
      this.first = first;
    }
  }

  private record Scalar(ByteStore storage, long address, int bytes) {}

  private final Map<Key, Entry> entries = new LinkedHashMap<>();

  /** Scalars of buffers that were written in part, each with the report to make if it stays so. */
  private final Map<Scalar, Runnable> unfinished = new LinkedHashMap<>();

  /** Ends the run, and returns its reports by kind and then by first occurrence. */
  public List<Report> finish() {
    unfinished.forEach(
        (scalar, report) -> {
          if (!scalar.storage().isDefined(scalar.address(), scalar.bytes())) report.run();
          scalar.storage().define(scalar.address(), scalar.bytes());
        });
    return entries.values().stream()
        .map(entry -> counted(entry.first, entry.count))
        .sorted(Comparator.comparing(Report::kind))
        .toList();
  }

  private static Report counted(Report r, long count) {
    return new ReportRecord(
        r.kind(), r.summary(), r.variable(), r.index(), r.events(), r.origin(), count);
  }

  /** Counts a repeat, and says whether it was one. */
  private boolean repeats(Key key) {
    Entry entry = entries.get(key);
    if (entry != null) entry.count++;
    return entry != null;
  }

  private void add(
      Key key,
      String summary,
      ModuleVariable.@Nullable Element element,
      @Nullable InstructionSite origin,
      Report.Event... events) {
    Report report =
        new ReportRecord(
            key.kind(),
            summary,
            Optional.ofNullable(element).map(ModuleVariable.Element::variable),
            element == null ? OptionalLong.empty() : element.index(),
            List.of(events),
            Optional.ofNullable(origin).map(InstructionSite::location),
            1);
    entries.computeIfAbsent(key, unused -> new Entry(report)).count++;
  }

  /** A lane's access to an address has raced with an earlier one, which {@code rival} made. */
  public void race(
      LaneNames subgroup,
      int lane,
      AccessInstruction access,
      MemoryRegion region,
      long address,
      AccessInstruction earlier,
      Supplier<Report.Invocation> rival) {
    Object here = access.site().place();
    Object there = earlier.site().place();
    Key key = new Key(Report.Kind.DATA_RACE, here, there, region.variable());
    if (repeats(key) || repeats(new Key(key.kind(), there, here, key.subject()))) return;
    ModuleVariable.Element element = region.element(address);
    Report.Event second = subgroup.event(access.kind().words(), access.site(), lane);
    Report.Event first =
        new Report.Event(
            "earlier " + earlier.kind().words(), earlier.site().location(), rival.get());
    boolean oneGroup = first.invocation().workgroup().equals(second.invocation().workgroup());
    String between =
        second.invocation().stage() != ExecutionModel.GLCompute
            ? " within a draw"
            : oneGroup ? " within a workgroup" : " from different workgroups";
    add(
        key,
        "nothing orders two accesses to "
            + (element.variable().equals(ObjectTable.BUFFER)
                ? "a field of one object"
                : element.path())
            + between,
        element,
        null,
        second,
        first);
  }

  /** A lane has used something that is outside its array, buffer, vector or image. */
  public void outOfBounds(
      LaneNames subgroup,
      int lane,
      InstructionSite site,
      String action,
      UndefinedOrigin.Outside how) {
    if (subgroup.isHelper(lane)) return;
    Key key = new Key(Report.Kind.OUT_OF_BOUNDS, site.place(), how.site().place(), how.variable());
    if (repeats(key)) return;
    var element =
        new ModuleVariable.Element(how.variable(), OptionalLong.of(how.index()), how.variable());
    add(key, how.summary().get(), element, null, subgroup.event(action, site, lane));
  }

  /** Some lanes have used an undefined value; {@code use} says how, as in "decides a branch". */
  public void observed(
      LaneNames subgroup, long lanes, Register value, InstructionSite site, String use) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = LaneMasks.first(rest);
      observed(subgroup, lane, value.origin(lane), site, () -> use, null);
    }
  }

  /** A lane has put an undefined value in a buffer or an image. */
  public void stored(
      LaneNames subgroup,
      int lane,
      UndefinedOrigin origin,
      InstructionSite site,
      MemoryRegion region,
      long address) {
    observed(
        subgroup,
        lane,
        origin,
        site,
        () -> "is stored in " + region.element(address).path(),
        () -> region.element(address));
  }

  /** A lane has written only some bits of a scalar in a buffer. The run must write the rest. */
  public void storedInPart(
      LaneNames subgroup,
      int lane,
      UndefinedOrigin origin,
      InstructionSite site,
      MemoryRegion region,
      long address,
      int bytes) {
    Report.Invocation writer = subgroup.invocation(lane);
    unfinished.putIfAbsent(
        new Scalar(region.storage(), address, bytes),
        () -> stored(anyLane -> writer, lane, origin, site, region, address));
  }

  private void observed(
      LaneNames subgroup,
      int lane,
      UndefinedOrigin origin,
      InstructionSite site,
      Supplier<String> use,
      @Nullable Supplier<ModuleVariable.Element> target) {
    if (subgroup.isHelper(lane)) return;
    if (origin instanceof UndefinedOrigin.Outside outside) {
      outOfBounds(subgroup, lane, site, "used", outside);
      return;
    }
    Report.Kind kind =
        origin instanceof UndefinedOrigin.Unspecified
            ? Report.Kind.UNDEFINED_RESULT
            : Report.Kind.UNINITIALIZED;
    Object subject =
        origin instanceof UndefinedOrigin.Unwritten unwritten ? unwritten.variable() : "";
    Key key = new Key(kind, site.place(), origin.site().place(), subject);
    if (repeats(key)) return;
    ModuleVariable.Element element = target == null ? null : target.get();
    String summary = "a value that was never set " + use.get();
    if (origin instanceof UndefinedOrigin.Unwritten unwritten) {
      element = unwritten.variable().element(unwritten.distance());
      summary = element.path() + " was never written, and its value " + use.get();
    } else if (origin instanceof UndefinedOrigin.Unspecified unspecified) {
      summary = unspecified.what() + " " + use.get();
    }
    add(key, summary, element, origin.site(), subgroup.event("observed", site, lane));
  }

  /** A lane has done something that has no defined behaviour at all. */
  public void undefinedBehaviour(
      LaneNames subgroup, int lane, InstructionSite site, String summary) {
    reached(Report.Kind.UNDEFINED_RESULT, subgroup, lane, site, summary);
  }

  /** A lane has come to an instruction that is a fault of some kind. */
  public void reached(
      Report.Kind kind, LaneNames subgroup, int lane, InstructionSite site, String summary) {
    Key key = new Key(kind, site.place(), site.place(), summary);
    if (subgroup.isHelper(lane) || repeats(key)) return;
    add(key, summary, null, null, subgroup.event("reached", site, lane));
  }

  /** Reports a fault after which the run cannot go on, and returns what the caller must throw. */
  public Stop fatal(
      Report.Kind kind, InstructionSite site, String summary, Report.Event... events) {
    return fatalAt(null, kind, site, summary, events);
  }

  /** The same, for a fault that concerns one element. */
  public Stop fatalAt(
      ModuleVariable.@Nullable Element element,
      Report.Kind kind,
      InstructionSite site,
      String summary,
      Report.Event... events) {
    add(new Key(kind, site.place(), site.place(), ""), summary, element, null, events);
    return new Stop();
  }
}
