package dev.jspirv.bench.budget;

import static dev.jspirv.bench.budget.HostileKernel.joined;
import static dev.jspirv.bench.budget.HostileKernel.lines;
import static dev.jspirv.bench.budget.HostileKernels.doubling;

import java.util.List;

/** Kernels that come close to the limit on steps, so that the IR too has all their work to do. */
final class NearLimitKernels {
  private NearLimitKernels() {}

  static List<HostileKernel> all() {
    String locals = "int " + joined(200, ", ", "a# = x") + ";\n";
    String sum = "return " + joined(200, " + ", "a#") + ";";
    return List.of(
        doubling("NearBranches", 13, "if (x > 5) v[x]++; return v[1];"),
        doubling("NearLoops", 12, "while (x > 5) x = v[x]; return v[x] * v[1];"),
        doubling("NearCasts", 13, "return (int) Math.min((float) x, (long) (x * 1.5f));"),
        doubling("NearDivisions", 13, "return v[x] / x % v[1];"),
        doubling("NearBarriers", 12, "if (x < 0) throw new Error(); at.barrier(); return v[x];"),
        doubling("NearLoads", 8, lines(100, "v[x + #] += v[v[#]];") + "return v[x];"),
        doubling(
            "NearIntrinsics",
            11,
            "float f = x; return Float.floatToIntBits(Math.max(Math.min(f, v[0]), (float) Math.sqrt(f))) + Long.numberOfLeadingZeros(x);"),
        doubling(
            "NearFallThroughs",
            2,
            "while (v[0] > 0) switch (v[1]) {\n"
                + lines(200, "case 7#1: if (v[#]++ > 0) break; if (v[$] < 0) continue;")
                + "} return x;"),
        doubling(
            "NearBreaks",
            3,
            lines(100, "l#: while (v[#] > 0)")
                + "{\n"
                + lines(100, "if (v[$] == 7) break l#;")
                + "} return x;"),
        doubling(
            "NearLabels",
            4,
            lines(100, "l#: {")
                + lines(100, "if (v[#] == 7) break l#;")
                + "v[1]++; }".repeat(100)
                + "return x;"),
        doubling("NearLiveLocals", 4, locals + lines(200, "if (v[#] > 0) a#++;") + sum),
        doubling(
            "NearCarriedLocals",
            1,
            locals
                + lines(100, "while (v[#] > 0)")
                + "{"
                + joined(200, " ", "a#++;")
                + "}\n"
                + sum),
        new HostileKernel(
            "NearPowers", "", lines(40, "v[#] = (int) Math.pow(Math.sin(v[#]), v[$]);")),
        new HostileKernel(
            "NearTables",
            "static int[] table(int seed) { int[] t = new int[65000]; Arrays.setAll(t, i -> i * i + seed); return t; }\n"
                + lines(7, "static final int[] T# = table(#);"),
            lines(7, "v[#] = T#[v[$]];")),
        new HostileKernel(
            "DeepHierarchy",
            "static class C0 { int f(int x) { return x; } }\n"
                + lines(
                    190,
                    "static class C$ extends C# { final int n# = #; int f(int x) { return super.f(x) + n#; } }"),
            lines(100, "v[#] = new C190().f(v[#]);")),
        new HostileKernel(
            "EntangledInitialisers",
            "static class Table { static final int[] T = new int[1000]; }\n"
                + lines(150, "static class C# { static { Table.T[#]++; } static void load() {} }"),
            lines(150, "if (v[#] > 0) C#.load(); v[$] = Table.T[999];")));
  }
}
