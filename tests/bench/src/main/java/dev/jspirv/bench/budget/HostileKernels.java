package dev.jspirv.bench.budget;

import static dev.jspirv.bench.budget.HostileKernel.joined;
import static dev.jspirv.bench.budget.HostileKernel.lines;

import java.util.List;
import java.util.stream.Stream;

/** The inputs, by the part of the compiler that each strains. */
final class HostileKernels {
  private static final String PAIR = "record Pair(Object left, Object right) {}\n";
  private static final String PAIRS = "Object o = v[0];\n" + lines(40, "o = new Pair(o, o);");
  private static final String COMPOSED =
      "IntUnaryOperator f = x -> x * 3 + 1;\n" + lines(40, "f = f.andThen(f);");

  private HostileKernels() {}

  static List<HostileKernel> all() {
    return Stream.of(
            sharing(),
            inlining(),
            loops(),
            unions(),
            memory(),
            initialisers(),
            NearLimitKernels.all())
        .flatMap(List::stream)
        .toList();
  }

  private static HostileKernel kernel(String name, String members, String body) {
    return new HostileKernel(name, members, body);
  }

  /** Values that are small as graphs and huge as trees. */
  private static List<HostileKernel> sharing() {
    return List.of(
        kernel("SharedOrNull", PAIR, PAIRS + "v[0] = (v[1] > 0 ? o : null) == null ? 1 : 2;"),
        kernel(
            "SharedOrOther",
            PAIR,
            PAIRS
                + "Object p = v[1];\n"
                + lines(40, "p = new Pair(p, p);")
                + "v[0] = (v[2] > 0 ? o : p) instanceof Pair ? 1 : 2;"),
        kernel(
            "SharedInLoop",
            PAIR,
            PAIRS + "while (v[1]-- > 0) o = new Pair(((Pair) o).right, ((Pair) o).left);"),
        kernel("SharedEquals", PAIR, PAIRS + "v[0] = o.equals(((Pair) o).left) ? 1 : 2;"),
        kernel("SharedHash", PAIR, PAIRS + "v[0] = o.hashCode();"),
        kernel("SharedInMessage", PAIR, PAIRS + "if (v[1] > 0) throw new Error(\"\" + o);"),
        kernel(
            "SharedStored", PAIR, PAIRS + "Object[] a = {o, o};\nv[0] = a[v[1]] == null ? 1 : 2;"),
        kernel(
            "SharedInField",
            PAIR + "static class Holder { Pair pair; }",
            PAIRS + "Holder h = new Holder();\nif (v[1] > 0) h.pair = (Pair) o;"),
        kernel(
            "SharedConstant",
            PAIR
                + "static final Object C0 = 1;\n"
                + lines(40, "static final Object C$ = new Pair(C#, C#);"),
            "v[0] = (v[1] > 0 ? C40 : C39) instanceof Pair(Pair a, Pair b) ? 1 : 2;"),
        kernel("ComposedCalled", "", COMPOSED + "v[0] = f.applyAsInt(v[0]);"),
        kernel("ComposedMerged", "", COMPOSED + "if (v[1] > 0) f = f.andThen(f);\nv[0] = 1;"),
        kernel(
            "DoubledString",
            "",
            "String s = \"ab\";\n" + lines(40, "s += s;") + "v[0] = s.length();"),
        kernel(
            "DoubledMessage",
            "",
            "String s = \"a\" + v[0];\n" + lines(40, "s += s;") + "throw new Error(s);"),
        kernel(
            "SharedConditions",
            "",
            "boolean a = v[0] > 0, b = v[1] > 0, c;\n"
                + lines(200, "c = a & b; b = a | !b; a = c ^ b;")
                + "if (a) v[0] = 1;"),
        kernel(
            "DiamondInterfaces",
            "interface A0 { default int f() { return 1; } } interface B0 {}\n"
                + lines(16, "interface A$ extends B#, A# {} interface B$ extends B#, A# {}")
                + "record Leaf() implements A16 {} interface Other {}",
            "Object o = new Leaf();\nv[0] = o instanceof Other ? 0 : ((A16) o).f();"));
  }

  /** Each method calls the next twice, down to one with the given body. */
  static HostileKernel doubling(String name, int depth, String leaf) {
    String parameters = "(Invocation at, int[] v, int x)";
    return kernel(
        name,
        lines(depth, "static int f#" + parameters + " { return f$(at, v, f$(at, v, x)); }")
            + "static int f%d%s { %s }".formatted(depth, parameters, leaf),
        "v[0] = f0(at, v, v[0]);");
  }

  private static List<HostileKernel> inlining() {
    return List.of(
        doubling("DoubledCalls", 40, "return x * x + 1;"),
        doubling("ManyCalls", 15, "return x * x + 1;"),
        doubling("DoubledBranches", 40, "if (x > 5) v[x]++; return v[1];"),
        doubling("ManyBranches", 14, "if (x > 5) v[x]++; return v[1];"),
        doubling("DoubledLoops", 40, "while (x > 5) x = v[x]; return v[x];"),
        doubling("ManyLoops", 14, "while (x > 5) x = v[x]; return v[x];"),
        doubling("ManyDivisions", 14, "return v[x] / x % v[1];"),
        doubling("ManyCasts", 14, "return (int) Math.min((float) x, (long) (x * 1.5f));"),
        doubling("ManyBarriers", 14, "if (x < 0) throw new Error(); at.barrier(); return v[x];"),
        doubling("ManyDivergentBarriers", 14, "if (v[x] > 0) at.barrier(); return v[x];"),
        doubling("ManyRefusals", 15, "return (int) System.nanoTime();"),
        doubling("ManyObjects", 13, "return new SplittableRandom(x).nextInt();"),
        kernel(
            "DeepFaults",
            lines(180, "static int g#(int[] v, int x) { return g$(v, x); }")
                + "static int g180(int[] v, int x) { return f0(v, x); }\n"
                + lines(14, "static int f#(int[] v, int x) { return f$(v, f$(v, x)); }")
                + "static int f14(int[] v, int x) { return v[x]; }",
            "v[0] = g0(v, v[0]);"),
        kernel(
            "MutualRecursion",
            lines(30, "static int f#(int x) { return x < 2 ? 1 : f$(x - 1) + f0(x - 2); }")
                + "static int f30(int x) { return f0(x); }",
            "v[0] = f0(v[0]);"),
        kernel("ManyPowers", "", lines(300, "v[#] = (int) Math.pow(Math.sin(v[#]), v[$]);")),
        kernel("ManySorts", "", lines(300, "Arrays.sort(v, #, v[#]);")));
  }

  private static List<HostileKernel> loops() {
    String variables = "int " + joined(101, ", ", "a# = 0") + ";\n";
    String shift = joined(100, " ", "a# = a$;") + " a100++;\n";
    return List.of(
        kernel(
            "NestedLoops",
            "",
            "int sum = 0;\n"
                + lines(150, "for (int i# = 0; i# < v[#]; i#++)")
                + "sum += i0 - i149;\nv[0] = sum;"),
        kernel(
            "NestedCalledLoops",
            lines(190, "static int f#(int x) { for (int i = 0; i < x; i++) x -= f$(x); return x; }")
                + "static int f190(int x) { return 1; }",
            "v[0] = f0(v[0]);"),
        kernel(
            "NestedNullLoops",
            "record Box(int n) {}",
            lines(60, "for (Box b# = null; v[#] > 0; b# = new Box(b# == null ? 0 : b#.n + 1))")
                + "v[0]--;"),
        kernel(
            "NestedShifts",
            "",
            variables + lines(60, "while (v[#] > 0)") + "{\n" + shift + "}\nv[0] = a0;"),
        kernel(
            "ShiftedNulls",
            "record Box(int n) {}",
            lines(251, "Box a# = null;")
                + "while (v[0]-- > 0) {\n"
                + joined(250, " ", "a# = a$;")
                + "\na250 = new Box(v[1]);\n}\nv[0] = a0.n;"),
        kernel(
            "ShiftedNullsBesideCalls",
            "record Box(int n) {}\n"
                + lines(13, "static int f#(int x) { return f$(f$(x)); }")
                + "static int f13(int x) { return x * x + 1; }",
            lines(101, "Box a# = null;")
                + "while (v[0]-- > 0) {\n"
                + joined(100, " ", "a# = a$;")
                + "\na100 = new Box(f0(v[1]));\n}\nv[0] = a0.n;"),
        kernel(
            "DeepBreaks",
            "",
            lines(100, "l#: while (v[#] > 0)")
                + "{\n"
                + lines(100, "if (v[$] == 7) break l#;")
                + "}"),
        kernel(
            "Unrolling",
            "",
            lines(6, "for (int i# = 0; i# < 1000; i#++) { Hints.unroll();")
                + "v[i0] += i5;\n"
                + "}".repeat(6)),
        kernel(
            "RotatedArrays",
            "",
            lines(151, "int[] a# = new int[100];")
                + "while (v[0]-- > 0) {\nint[] first = a0;\n"
                + lines(150, "a# = a$; a#[v[#]]++;")
                + "a150 = first;\n}\nv[0] = a0[1];"),
        kernel(
            "ObjectsAcrossBranches",
            "static class Cell { int n; }\n"
                + lines(13, "static void f#(int[] v) { f$(v); f$(v); }")
                + "static void f13(int[] v) { if (v[0] > 0) new Cell().n = v[1]++; }",
            lines(300, "Cell c# = new Cell();") + "f0(v);"));
  }

  private static List<HostileKernel> unions() {
    String cases =
        "interface Node { Node next(int x); int meet(Node other); int value(); }\n"
            + lines(
                120,
                "record N#(int value) implements Node { public Node next(int x) { return pick(x); }"
                    + " public int meet(Node o) { return o.value() + #; } }")
            + "static Node pick(int x) { return switch (x) {\n"
            + lines(120, "case # -> new N#(x);")
            + "default -> null; }; }";
    String constants =
        "enum E {\n"
            + lines(300, "C# { E step(int x) { return x > # ? C$ : this; } },")
            + "C300; E step(int x) { return this; } }";
    return List.of(
        kernel("WideUnion", cases, "v[0] = pick(v[0]).meet(pick(v[1]));"),
        kernel("WideUnionChain", cases, "v[0] = pick(v[0]).next(v[1]).next(v[2]).value();"),
        kernel(
            "WideUnionInLoop",
            cases,
            "Node n = null;\nwhile (v[0]-- > 0) n = n == null ? pick(v[1]) : n.next(v[2]);"),
        kernel(
            "WideEnum",
            constants,
            "E e = E.values()[v[0]];\n" + lines(50, "e = e.step(v[#]);") + "v[0] = e.ordinal();"),
        kernel(
            "NestedUnions",
            PAIR,
            "Object o = v[0];\n"
                + lines(60, "if (v[#] > 0) o = new Pair(o, v[$] > 0 ? o : null);")
                + "v[0] = o instanceof Pair ? 1 : 2;"),
        kernel(
            "OptionalSteps",
            "",
            "IntUnaryOperator f = x -> x;\n"
                + lines(60, "if (v[#] > 0) f = f.andThen(x -> x * 3 + #);")
                + "v[0] = f.applyAsInt(v[0]);"),
        kernel(
            "FallThroughs",
            "",
            "while (v[0] > 0) switch (v[1]) {\n"
                + lines(400, "case 7#1, 7#3: if (v[#]++ > 0) break; if (v[$] < 0) continue;")
                + "}"),
        kernel(
            "LongCondition",
            "",
            "if (" + lines(400, "v[#] > 0 && v[$] != 7 || v[#] < -3 &&") + "v[0] > 1) v[0] = 1;"));
  }

  private static List<HostileKernel> memory() {
    String wide = "record R0(int x) {}\n" + lines(30, "record R$(R# a, R# b) {}");
    String r11 = "R0 r0 = new R0(v[0]);\n" + lines(11, "R$ r$ = new R$(r#, r#);");
    return List.of(
        kernel("ManyLargeArrays", "", lines(300, "int[] a# = new int[65000]; v[#] = a#[v[0]]++;")),
        kernel(
            "ManyClones",
            "",
            "int[] a0 = new int[65000];\n"
                + lines(300, "int[] a$ = a#.clone(); v[0] = a$[v[#]]++;")),
        kernel("CubicArray", "", "int[][][] a = new int[60000][60000][60000];\nv[0] = a[1][2][3];"),
        kernel(
            "ManyDimensions",
            "",
            "var a = new int" + "[2]".repeat(28) + ";\nv[0] = a" + "[v[1]]".repeat(28) + ";"),
        kernel(
            "ManyReferenceArrays",
            "",
            lines(300, "Object[] a# = new Object[65000]; v[#] = a#[v[0]] == null ? 1 : 2;")),
        kernel(
            "WideRecordArray", wide, "R11[] a = new R11[60000];\nv[0] = a[v[0]] == null ? 1 : 2;"),
        kernel("WidestRecordArray", wide, "R30[] a = new R30[2];\nv[0] = a[v[0]] == null ? 1 : 2;"),
        kernel(
            "WideRecordCopies",
            wide,
            r11 + "R11[] a = {r11, r11};\n" + lines(300, "a[v[#]] = a[v[$]];")),
        kernel(
            "WideRecordMerges",
            wide,
            r11 + lines(300, "if (v[#] > 0) r11 = new R11(r11.b, new R10(r9, r11.a.a));")),
        kernel(
            "WideRecordComparisons",
            wide,
            r11 + "R11[] a = {r11, r11};\n" + lines(300, "if (a[v[#]].equals(r11)) v[0]++;")));
  }

  private static List<HostileKernel> initialisers() {
    String table =
        "static int[] table(int n, int seed) { int[] t = new int[n];"
            + " for (int i = 0; i < n; i++) t[i] = i * 65537 + seed; return t; }\n";
    String slow =
        "static int slow(int x) { for (int i = 0; i < 1_000_000; i++) x = x * 31 + i; return x; }\n";
    return List.of(
        kernel(
            "ManyTables",
            table + lines(200, "static final int[] T# = table(65000, #);"),
            lines(200, "v[#] = T#[v[$]];")),
        kernel(
            "SharedRows",
            table
                + "static final int[][] T = new int[60000][];\n"
                + "static { Arrays.fill(T, table(60000, 1)); }",
            "v[0] = T[v[1]][v[2]];"),
        kernel(
            "SharedLevels",
            "static final int[] T0 = {1, 2};\n" + lines(28, "static final Object[] T$ = {T#, T#};"),
            "v[0] = T28[v[1]] == null ? 1 : 2;"),
        kernel(
            "SquareTable",
            "static final int[][] T = new int[3000][3000];",
            "v[0] = T[v[1]][v[2]];"),
        kernel(
            "RecordTable",
            "record P(Float4 a, Float4 b) {}\nstatic final P[] T = new P[60000];\n"
                + "static { for (int i = 0; i < T.length; i++)"
                + " T[i] = new P(Float4.all(i), Float4.all(-i)); }",
            lines(100, "v[#] = (int) T[v[$]].a().x();")),
        kernel(
            "UnusedHugeArrays",
            lines(40, "static final long[] BIG# = new long[4_000_000];")
                + "static final int[] T = {1, 2};",
            "v[0] = T[v[1]];"),
        kernel(
            "SlowInitialisers",
            slow + lines(200, "static class C# { static final int N = slow(#); }"),
            lines(200, "v[#] = C#.N;")),
        kernel(
            "ChainedInitialisers",
            lines(300, "static class C# { static final int N = C$.N + 1; }")
                + "static class C300 { static final int N = Integer.signum(3); }",
            "v[0] = C0.N;"),
        kernel(
            "RecursiveInitialiser",
            "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\n"
                + "static final int N = depth(3000);",
            "v[0] = N;"),
        kernel(
            "CopyingInitialiser",
            "static final int[] T = new int[60000];\n"
                + "static { for (int i = 0; i < 20000; i++) System.arraycopy(T, 0, T, 1, 59999); }",
            "v[0] = T[v[1]];"),
        kernel(
            "LinkedConstant",
            PAIR
                + "static Object list() { Object o = null;"
                + " for (int i = 0; i < 100_000; i++) o = new Pair(i, o); return o; }\n"
                + "static final Object LIST = list();",
            "v[0] = LIST instanceof Pair(Integer head, Object tail) ? head : 0;"));
  }
}
