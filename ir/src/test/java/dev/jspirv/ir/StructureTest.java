package dev.jspirv.ir;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Graphs as javac and ecj lay them out come back as the source that they came from. */
class StructureTest {
  private static String outline(String... lines) {
    return new Script(lines).outline();
  }

  @Test
  void ifAndElse() {
    assertThat(outline("a: > b, c", "b: > c", "c:")).isEqualTo("a if { b } c");
    assertThat(outline("a: > b, c", "b: > d", "c: > d", "d:")).isEqualTo("a if { b } else { c } d");
    assertThat(outline("a: > b, e", "b: > c, d", "c: > f", "d: > f", "e: > f", "f:"))
        .isEqualTo("a if { b if { c } else { d } } else { e } f");
  }

  @Test
  void shortCircuitsNeedNoExit() {
    assertThat(outline("a: > b, d", "b: > c, d", "c: > d", "d:"))
        .isEqualTo("a if { b if { c } } d");
    assertThat(outline("a: > b, d", "b: > c, d", "c: > e", "d: > e", "e:"))
        .isEqualTo("a if { b } if { c } else { d } e");
    assertThat(outline("a: > c, b", "b: > c, d", "c: > d", "d:"))
        .isEqualTo("a unless { b } if { c } d");
    assertThat(outline("a: > b, c", "b: > d, c", "c: > d, e", "d: > f", "e: > f", "f:"))
        .isEqualTo("a if { b } unless { c } if { d } else { e } f");
  }

  @Test
  void loopsTestedAtTheTopOrTheBottom() {
    String expected = "a loop { t unless { break } b } e";
    assertThat(outline("a: > t", "t: > b, e", "b: > t", "e:")).isEqualTo(expected);
    assertThat(outline("a: > t", "b: > t", "t: > b, e", "e:")).isEqualTo(expected);
  }

  @Test
  void anInnerLoopsThreadedExitIsABreak() {
    assertThat(outline("o: > i, e", "i: > b, o", "b: > i", "e:"))
        .isEqualTo("loop { o unless { break } loop { i unless { break } b } } e");
  }

  @Test
  void continueAndBreakNeedNoFlag() {
    assertThat(
            outline("t: > a, e", "a: > b, c", "b: > n, c", "c: > e, d", "d: > n", "n: > t", "e:"))
        .doesNotContain("block");
    assertThat(outline("t: > a, e", "a: > b, d", "b: > n, c", "c: > d", "d: > n", "n: > t", "e:"))
        .isEqualTo("loop { t unless { break } a if { b if { continue } c } d } continuing { n } e");
  }

  @Test
  void aSwitchKeepsItsArms() {
    assertThat(outline("s: > c, a, b", "a: > e", "b: > e", "c: > e", "e:"))
        .isEqualTo("s switch { case [1]: a case [2]: b default: c } e");
  }

  @Test
  void aSubgroupOperationBeforeABreakStaysInsideItsLoop() {
    assertThat(outline("h: > s, n", "s: subgroup > e", "n: > h", "e:"))
        .isEqualTo("loop { h if { s subgroup break } n } e");
    assertThat(outline("h: through s > s, h", "s: subgroup > e", "e:"))
        .isEqualTo("loop { h if { s subgroup break } } e");
    assertThat(outline("h: > s, h", "s: subgroup > e", "e:"))
        .isEqualTo("loop { h if { break } } s subgroup e");
  }

  @Test
  void loopsThatShareAHeaderAreSplitForABarrier() {
    Script nested = new Script("h: > i, b", "i: > h", "b: barrier > h, e ?u", "e:");
    assertThat(nested.outline())
        .isEqualTo("loop { loop { h unless { break } i } b unless { break } } e");
    assertThat(nested.module.check()).isEmpty();
    Script single = new Script("h: barrier > a, e ?u", "a: > b, h", "b: > h", "e:");
    assertThat(single.outline()).isEqualTo("loop { h unless { break } a if { b } } e");
    assertThat(single.module.check()).isEmpty();
  }

  @Test
  void aBarrierAfterADivergentLoopIsNotPulledIntoIt() {
    assertThat(new Script("h: > b, e", "b: > h", "e: barrier").module.check()).isEmpty();
  }

  @Test
  void unreachableBlocksAreDropped() {
    assertThat(outline("a: > c", "b: > c", "c:")).isEqualTo("a c");
  }
}
