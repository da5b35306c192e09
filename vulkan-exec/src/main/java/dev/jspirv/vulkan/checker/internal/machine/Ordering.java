package dev.jspirv.vulkan.checker.internal.machine;

/** How barriers, fences and atomics move the clocks. Each space is ordered on its own. */
public final class Ordering {
  private Ordering() {}

  /** A memory barrier, by the active lanes. */
  public static void fence(Subgroup subgroup, Semantics semantics) {
    int time = subgroup.workgroup.tick();
    for (int i = 0; i < Space.ALL.size(); i++) {
      if (!semantics.names(Space.ALL.get(i))) continue;
      Clock clock = subgroup.clocks[i];
      if (semantics.acquires()) clock.acquireFence(subgroup.active, semantics.isWide());
      if (semantics.releases()) clock.releaseFence(subgroup.active, isWide(semantics, i), time);
    }
  }

  /** A control barrier among the active lanes of a subgroup. */
  public static void subgroupBarrier(Subgroup subgroup, Semantics semantics) {
    int time = subgroup.workgroup.tick();
    long mask = subgroup.active;
    for (int i = 0; i < Space.ALL.size(); i++) {
      Clock clock = subgroup.clocks[i];
      if (semantics.names(Space.ALL.get(i))) {
        boolean isAlsoFence = semantics.scope() != Semantics.SUBGROUP_SCOPE;
        if (isAlsoFence) clock.acquireFence(mask, semantics.isWide());
        clock.meet(mask, time);
        if (isAlsoFence) clock.releaseFence(mask, isWide(semantics, i), time);
      } else if (clock.hasFence(mask) && !clock.hasUnfencedAccess(mask)) {
        clock.meet(mask, time);
      }
    }
  }

  /** A control barrier that the whole workgroup has reached. */
  static void workgroupBarrier(Workgroup group, Semantics semantics) {
    boolean bySubgroup = semantics.scope() == Semantics.SUBGROUP_SCOPE;
    if (bySubgroup) {
      for (Subgroup subgroup : group.subgroups) subgroupBarrier(subgroup, semantics);
    }
    int time = group.tick();
    for (int i = 0; i < Space.ALL.size(); i++) {
      if (bySubgroup || !semantics.names(Space.ALL.get(i))) {
        orderFenced(group, i, time);
        continue;
      }
      for (Subgroup subgroup : group.subgroups) {
        subgroup.clocks[i].acquireFence(subgroup.existing, semantics.isWide());
      }
      orderAll(group, i, time);
      if (isWide(semantics, i) && group.program.synchronizes()) {
        for (Subgroup subgroup : group.subgroups) {
          subgroup.clocks[i].releaseFence(subgroup.existing, true, time);
        }
      }
    }
  }

  /** GLSL's {@code memoryBarrierBuffer(); barrier();} orders a space that only the fence names. */
  private static void orderFenced(Workgroup group, int space, int time) {
    boolean anyFence = false;
    boolean anyUnfenced = false;
    for (Subgroup subgroup : group.subgroups) {
      anyFence |= subgroup.clocks[space].hasFence(-1L);
      anyUnfenced |= subgroup.clocks[space].hasUnfencedAccess(-1L);
    }
    if (!anyFence) return;
    if (anyUnfenced) {
      for (Subgroup subgroup : group.subgroups) subgroup.clocks[space].shareFenced();
    } else {
      orderAll(group, space, time);
    }
  }

  private static void orderAll(Workgroup group, int space, int time) {
    for (Subgroup subgroup : group.subgroups) subgroup.clocks[space].shareAll();
    group.clocks[space].time = time;
    group.clocks[space].horizon = group.horizon(time);
  }

  /** One lane's atomic has read a location. */
  public static void atomicRead(
      Subgroup subgroup, int lane, Storage storage, long address, Semantics semantics) {
    Release release = storage.releases.isEmpty() ? null : storage.releases.get(address);
    if (release == null) return;
    for (int i = 0; i < Space.ALL.size(); i++) {
      Space space = Space.ALL.get(i);
      Clock clock = subgroup.clocks[i];
      Knowledge near = release.near(space, subgroup.workgroup.index());
      Knowledge wide = semantics.isWide() ? release.wide(space) : null;
      if (semantics.acquires() && semantics.names(space)) {
        clock.learn(lane, wide);
        clock.learn(lane, near);
      } else if (subgroup.workgroup.program.hasAcquireFence()) {
        clock.see(lane, near, wide);
      }
    }
  }

  /**
   * One lane's atomic has written a location. An update continues the location's release sequence,
   * and a store starts a new one.
   */
  public static void atomicWrite(
      Subgroup subgroup, int lane, Storage storage, long address, Access access, Semantics order) {
    if (access.kind() == Access.Kind.ATOMIC_WRITE && !storage.releases.isEmpty()) {
      storage.releases.remove(address);
    }
    Workgroup group = subgroup.workgroup;
    boolean leavesGroup = order.isWide() && access.space() != Space.WORKGROUP;
    boolean nearMatters = !leavesGroup || group.program.hasNearAcquire();
    int time = order.releases() ? group.tick() : 0;
    for (int i = 0; i < Space.ALL.size(); i++) {
      Space space = Space.ALL.get(i);
      Clock clock = subgroup.clocks[i];
      boolean releases = order.releases() && order.names(space);
      Knowledge wide = null;
      Knowledge near = null;
      if (leavesGroup && space != Space.WORKGROUP) {
        wide = releases ? clock.released(lane, time) : clock.fenced(lane, true);
      }
      if (nearMatters || space == Space.WORKGROUP || !releases) {
        near = releases ? clock.released(lane, time) : clock.fenced(lane, false);
      }
      if (wide != null || near != null) {
        storage
            .releases
            .computeIfAbsent(address, unused -> new Release())
            .add(space, group.index(), wide, near);
      }
    }
  }

  private static boolean isWide(Semantics semantics, int space) {
    return semantics.isWide() && Space.ALL.get(space) != Space.WORKGROUP;
  }
}
