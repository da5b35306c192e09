package dev.jspirv.vulkan.checker.internal.machine;

import dev.jspirv.vulkan.Extent;
import dev.jspirv.vulkan.checker.Report;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Words the faults of a dispatch as reports, and folds their repeats. */
public final class Faults {
  /** Ends a dispatch that cannot go on. Its report has been made. */
  static final class Stop extends RuntimeException {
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

  private final Launch launch;
  private final Map<Key, Entry> entries = new LinkedHashMap<>();

  Faults(Launch launch) {
    this.launch = launch;
  }

  List<Report> reports() {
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
      Variable.@Nullable Element element,
      @Nullable Site origin,
      Report.Event... events) {
    Report report =
        new ReportRecord(
            key.kind(),
            summary,
            Optional.ofNullable(element).map(Variable.Element::variable),
            element == null ? OptionalLong.empty() : element.index(),
            List.of(events),
            Optional.ofNullable(origin).map(Site::location),
            1);
    entries.computeIfAbsent(key, unused -> new Entry(report)).count++;
  }

  void race(Subgroup subgroup, int lane, Access access, Region region, long address, long rival) {
    Stamps stamps = launch.stamps;
    Access other = launch.program.accesses().get(stamps.access(rival));
    Object here = access.site().place();
    Object there = other.site().place();
    Key key = new Key(Report.Kind.DATA_RACE, here, there, region.variable());
    if (repeats(key) || repeats(new Key(key.kind(), there, here, key.subject()))) return;
    Variable.Element element = region.element(address);
    boolean oneGroup = stamps.group(rival) == subgroup.workgroup.index();
    add(
        key,
        "nothing orders two accesses to "
            + element.path()
            + (oneGroup ? " within a workgroup" : " from different workgroups"),
        element,
        null,
        event(access.kind().words(), access.site(), subgroup, lane),
        new Report.Event(
            "earlier " + other.kind().words(),
            other.site().location(),
            invocation(stamps.group(rival), stamps.local(rival))));
  }

  /** A lane has used something that is outside its array, buffer, vector or image. */
  public void outOfBounds(
      Subgroup subgroup, int lane, Site site, String action, Origin.Outside how) {
    Key key = new Key(Report.Kind.OUT_OF_BOUNDS, site.place(), how.site().place(), how.variable());
    if (repeats(key)) return;
    var element =
        new Variable.Element(how.variable(), OptionalLong.of(how.index()), how.variable());
    add(key, how.summary().get(), element, null, event(action, site, subgroup, lane));
  }

  /** Some lanes have used an undefined value; {@code use} says how, as in "decides a branch". */
  public void observed(Subgroup subgroup, long lanes, Register value, Site site, String use) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Lanes.first(rest);
      observed(subgroup, lane, value.origin(lane), site, () -> use, null);
    }
  }

  /** A lane has put an undefined value in a buffer or an image. */
  public void stored(
      Subgroup subgroup, int lane, Origin origin, Site site, Region region, long address) {
    observed(
        subgroup,
        lane,
        origin,
        site,
        () -> "is stored in " + region.element(address).path(),
        () -> region.element(address));
  }

  private void observed(
      Subgroup subgroup,
      int lane,
      Origin origin,
      Site site,
      Supplier<String> use,
      @Nullable Supplier<Variable.Element> target) {
    if (origin instanceof Origin.Outside outside) {
      outOfBounds(subgroup, lane, site, "used", outside);
      return;
    }
    Report.Kind kind =
        origin instanceof Origin.Unspecified
            ? Report.Kind.UNDEFINED_RESULT
            : Report.Kind.UNINITIALIZED;
    Object subject = origin instanceof Origin.Unwritten unwritten ? unwritten.variable() : "";
    Key key = new Key(kind, site.place(), origin.site().place(), subject);
    if (repeats(key)) return;
    Variable.Element element = target == null ? null : target.get();
    String summary = "a value that was never set " + use.get();
    if (origin instanceof Origin.Unwritten unwritten) {
      element = unwritten.variable().element(unwritten.distance());
      summary = element.path() + " was never written, and its value " + use.get();
    } else if (origin instanceof Origin.Unspecified unspecified) {
      summary = unspecified.what() + " " + use.get();
    }
    add(key, summary, element, origin.site(), event("observed", site, subgroup, lane));
  }

  /** The active lanes have done something that has no defined behaviour at all. */
  public void undefinedBehaviour(Subgroup subgroup, Site site, String summary) {
    Key key = new Key(Report.Kind.UNDEFINED_RESULT, site.place(), site.place(), summary);
    add(key, summary, null, null, event("reached", site, subgroup, Lanes.first(subgroup.active)));
  }

  /** One subgroup is at a barrier, and some lanes of it or of another will not come. */
  Stop missedBarrier(Subgroup arrived, Subgroup other, long missing) {
    Site site = arrived.lastBlock().site;
    int lane = Lanes.first(missing);
    Block elsewhere = other == arrived ? other.waitingPlace(lane) : other.lastBlock();
    String summary = "some invocations of a workgroup do not reach this barrier";
    String action;
    Site otherSite = site;
    if (elsewhere == null || other.state == Subgroup.State.FINISHED) {
      action = "never reached";
    } else if (other == arrived) {
      action = "another path taken";
      otherSite = elsewhere.site;
    } else if (elsewhere == arrived.lastBlock()) {
      summary = "invocations of a workgroup reach this barrier in different passes of a loop";
      action = "reached in another pass";
    } else {
      summary = "invocations of a workgroup reach different barriers";
      action = "another barrier reached";
      otherSite = elsewhere.site;
    }
    add(
        new Key(Report.Kind.DIVERGENT_BARRIER, site.place(), site.place(), ""),
        summary,
        null,
        null,
        event("reached", site, arrived, Lanes.first(arrived.active)),
        event(action, otherSite, other, lane));
    return new Stop();
  }

  /** A workgroup has run out of steps, or is {@code certain} to. */
  Stop stepLimit(Subgroup subgroup, boolean certain) {
    Loop busiest = null;
    for (Loop loop = subgroup.lastBlock().loop; loop != null; loop = loop.outer()) {
      if (busiest == null || subgroup.passes[loop.number()] > subgroup.passes[busiest.number()]) {
        busiest = loop;
      }
    }
    if (certain) busiest = subgroup.spin.loop();
    Site site = busiest == null ? subgroup.lastBlock().site : busiest.site();
    String action =
        busiest == null
            ? "still running"
            : "pass " + (subgroup.passes[busiest.number()] + 1) + " of the loop";
    add(
        new Key(Report.Kind.STEP_LIMIT, site.place(), site.place(), ""),
        certain
            ? "this loop can never end: it repeats one state, and nothing that can run changes memory"
            : "a workgroup has not ended after "
                + launch.options.stepLimit()
                + " steps: an endless loop, a wait that nothing ends, or work that needs a higher limit",
        null,
        null,
        event(action, site, subgroup, Lanes.first(subgroup.active)));
    return new Stop();
  }

  private Report.Event event(String action, Site site, Subgroup subgroup, int lane) {
    return new Report.Event(
        action,
        site.location(),
        invocation(subgroup.workgroup.index(), subgroup.firstLocal + lane));
  }

  private Report.Invocation invocation(long groupIndex, int localIndex) {
    Extent size = launch.program.workgroupSize();
    Report.Id3 group = id(launch.groups, groupIndex);
    Report.Id3 local = id(size, localIndex);
    Report.Id3 global =
        new Report.Id3(
            group.x() * size.x() + local.x(),
            group.y() * size.y() + local.y(),
            group.z() * size.z() + local.z());
    return new Report.Invocation(global, local, group);
  }

  private static Report.Id3 id(Extent grid, long index) {
    return new Report.Id3(
        Launch.coordinate(grid, index, 0),
        Launch.coordinate(grid, index, 1),
        Launch.coordinate(grid, index, 2));
  }
}
