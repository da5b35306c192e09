package dev.jspirv.vulkan.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.ImageShape;
import dev.jspirv.vulkan.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kernels that use most of the instruction set give a driver's results, optimized or not. */
class DriverAgreementTest {
  private static final int INVOCATIONS = 64;
  private static final int RESULTS = 400;
  private static final String FRAME =
      """
      SIZE(32) BUFFER(0, uint, inputs) BUFFER(1, uint, results)
      uint next = 0;
      void put(uint x) { results[GID * 400 + next++] = x; }
      void put(int x) { put(uint(x)); }
      void put(bool x) { put(uint(x)); }
      void put(float x) { put(floatBitsToUint(x)); }
      void put(uvec4 x) { put(x.x); put(x.y); put(x.z); put(x.w); }
      void put(ivec4 x) { put(uvec4(x)); }
      void put(vec2 x) { put(x.x); put(x.y); }
      void put(vec3 x) { put(x.xy); put(x.z); }
      void put(vec4 x) { put(x.xyz); put(x.w); }
      void put(uint64_t x) { put(unpack32(x).x); put(unpack32(x).y); }
      void put(int64_t x) { put(uint64_t(x)); }
      %s
      void main() {
        uint a = inputs[GID], b = inputs[GID + 64], c = inputs[GID + 128];
        int i = int(a), j = int(b);
        float x = float(int(a %% 2001) - 1000) / 128, y = float(b %% 1000 + 1) / 64;
        float t = float(c %% 99 + 1) / 128;
        %s
      }
      """;

  private static Device driver;

  @BeforeAll
  static void openDriver() {
    Prerequisites.require(!Device.available().isEmpty(), "a Vulkan driver");
    driver = Device.vulkan();
  }

  @AfterAll
  static void closeDriver() {
    if (driver != null) driver.close();
  }

  private static int[] inputs() {
    int[] edges = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 0xFFFF, 0x80};
    Random random = new Random(3);
    return IntStream.range(0, 3 * INVOCATIONS)
        .map(i -> random.nextInt(3) == 0 ? edges[random.nextInt(edges.length)] : random.nextInt())
        .toArray();
  }

  /** Compares bits, or with a tolerance above 0 floats. */
  private static void compare(double tolerance, String declarations, String body) {
    compare(tolerance, declarations, body, device -> List.of());
  }

  private static void compare(
      double tolerance, String declarations, String body, Function<Device, List<Object>> more) {
    String text = FRAME.formatted(declarations, body);

    CheckerOptions options =
        CheckerOptions.defaults().withSubgroupSize(driver.info().subgroupSize());
    for (SpirvModule module : List.of(Glsl.compile(text), Glsl.optimize(text))) {
      int[] expected = run(driver, module, more);
      assertThat(IntStream.of(expected).distinct().count()).isGreaterThan(10);
      try (Device checker = Device.checker(options)) {
        int[] actual = run(checker, module, more);
        for (int i = 0; i < actual.length; i++) {
          if (actual[i] == expected[i]) continue;
          String where = "result " + i % RESULTS + " of invocation " + i / RESULTS;
          if (tolerance == 0) assertThat(actual[i]).as(where).isEqualTo(expected[i]);
          double wanted = Float.intBitsToFloat(expected[i]);
          assertThat((double) Float.intBitsToFloat(actual[i]))
              .as(where)
              .isCloseTo(wanted, within(tolerance * Math.max(1, Math.abs(wanted))));
        }
      }
    }
  }

  private static int[] run(Device device, SpirvModule module, Function<Device, List<Object>> more) {
    int[] results = new int[INVOCATIONS * RESULTS];
    List<Object> arguments = new ArrayList<>(List.of(inputs(), results));
    arguments.addAll(more.apply(device));
    device.program(module).threads(INVOCATIONS).run(arguments.toArray());
    return results;
  }

  @Test
  void integersOfEveryWidth() {
    String each =
        """
        #define ALL(T, BITS) { T p = T(pack64(uvec2(a, c))), q = T(pack64(uvec2(b, a))), n = T(c % BITS); \\
          T d = q == T(0) || q == T(-1) ? T(3) : q; \\
          put(int64_t(p + q)); put(int64_t(p - q)); put(int64_t(p * q)); put(int64_t(p / d)); \\
          put(int64_t(-p)); put(int64_t(~p & q ^ p | n)); put(int64_t(p << n)); put(int64_t(p >> n)); \\
          put(int64_t(min(p, q))); put(int64_t(max(p, q))); put(int64_t(clamp(p, T(3), T(99)))); \\
          put(p < q); put(p <= q); put(p > q); put(p >= q); put(p == q); put(p != q); put(float(p)); }
        """;
    compare(
        0,
        each,
        """
        ALL(int8_t, 8) ALL(uint8_t, 8) ALL(int16_t, 16) ALL(uint16_t, 16)
        ALL(int, 32) ALL(uint, 32) ALL(int64_t, 64) ALL(uint64_t, 64)
        put(a % (b | 1)); put(abs(i)); put(sign(i)); put(bitCount(a)); put(bitfieldReverse(a));
        put(findLSB(a)); put(findMSB(a)); put(findMSB(i));
        int at = int(b % 17), count = int(c % 17);
        put(bitfieldExtract(a, at, count)); put(bitfieldExtract(i, at, count));
        put(bitfieldInsert(a, c, at, count)); put(bitfieldInsert(a, c, 0, 32));
        uint high, low; put(uaddCarry(a, b, high)); put(high); put(usubBorrow(a, b, high)); put(high);
        umulExtended(a, b, high, low); put(high); put(low);
        int signedHigh, signedLow; imulExtended(i, j, signedHigh, signedLow); put(signedHigh);
        put(uvec4(unpack8(a))); put(pack32(u16vec2(a, b)));
        """);
  }

  @Test
  void exactFloats() {
    compare(
        0,
        "",
        """
        put(x + y); put(x - y); put(x * y); put(-x); put(abs(x)); put(floor(x)); put(ceil(x));
        put(trunc(x)); put(roundEven(x)); put(fract(x)); put(min(x, y)); put(max(x, y));
        put(clamp(x, -t, y)); put(step(x, y)); put(int(x)); put(uint(y)); put(int64_t(x * 1e12));
        put(uint64_t(y * 1e18)); put(ldexp(x, int(c % 9) - 4)); put(sign(y - 4));
        int exponent; put(frexp(x, exponent)); put(exponent); float whole; put(modf(y, whole)); put(whole);
        float n = uintBitsToFloat(a % 3 == 0 ? 0x7FC00000u : a % 3 == 1 ? 0x7F800000u : 0);
        put(isnan(n)); put(isinf(n)); put(n < x); put(n <= x); put(n > x); put(n >= x); put(n != x);
        put(any(lessThan(vec2(x, y), vec2(t)))); put(all(lessThan(vec2(x, y), vec2(9))));
        put(doubleBitsToUint64(double(i) * double(y) + double(b))); put(float(double(i) / 4));
        put(float(float16_t(x) + float16_t(y)));
        put(packUnorm4x8(vec4(x, y, t, 0))); put(packSnorm4x8(vec4(x, y, t, -t)));
        put(packUnorm2x16(vec2(x, t))); put(packSnorm2x16(vec2(x, -t))); put(packHalf2x16(vec2(x, y)));
        put(unpackHalf2x16(a & 0xBFFFBFFFu | 0x04000400u)); put(unpackDouble2x32(double(x)).y);
        """);
  }

  @Test
  void functionsVectorsAndMatrices() {
    compare(
        1e-3,
        "",
        """
        put(x / y); put(mod(x, 3.0)); put(sqrt(y)); put(inversesqrt(y)); put(pow(y, t)); put(exp(x));
        put(log(y)); put(exp2(x)); put(log2(y)); put(sin(x)); put(cos(x)); put(tan(t)); put(asin(t));
        put(acos(t)); put(atan(x)); put(atan(x, y)); put(sinh(x)); put(cosh(x)); put(tanh(x));
        put(asinh(x)); put(acosh(y + 1)); put(atanh(t)); put(radians(x)); put(degrees(x));
        put(mix(x, y, t)); put(smoothstep(-9, y, x)); put(fma(x, y, t));
        vec3 u = vec3(x, y, t), v = normalize(vec3(t, -x, y));
        put(v); put(dot(u, v)); put(cross(u, v)); put(length(u)); put(distance(u, v));
        put(reflect(u, v)); put(refract(normalize(u), v, 2 * t)); put(faceforward(u, v, u));
        put(unpackUnorm4x8(a)); put(unpackSnorm4x8(a)); put(unpackUnorm2x16(a)); put(unpackSnorm2x16(a));
        mat2x3 m = mat2x3(u, v) * t; mat3 square = m * transpose(m) + outerProduct(u, v) / 9 + mat3(40);
        put(m * vec2(x, y)); put(u * m); put(square[a % 3]); put(determinant(square));
        put(inverse(square)[b % 3] * 40);
        mat4 big = mat4(square); big[3] = vec4(u, 5); big[0].w = t;
        put(determinant(big)); put(inverse(big)[c % 4]); put(inverse(mat2(square))[1] * 40);
        """);
  }

  @Test
  void controlFlowCallsAndAggregates() {
    compare(
        0,
        """
        struct Pair { uint first; uint rest[3]; };
        layout(constant_id = 0) const uint LENGTH = 3;
        shared Pair pairs[32]; shared uint padded[LENGTH * 11];
        uint collatz(uint n, out uint steps) {
          for (steps = 0; steps < 40; steps++) {
            if (n <= 1) return n;
            if (n % 2 == 0) { n /= 2; continue; }
            n = 3 * n + 1;
            if (n % 7 == 0) break;
          }
          return n + 1;
        }
        Pair rotate(Pair p) { return Pair(p.rest[0], uint[](p.rest[1], p.rest[2], p.first)); }
        """,
        """
        uint steps; put(collatz(a % 99, steps)); put(steps); put(collatz(b, steps)); put(steps);
        uint p = a, q = b;
        for (uint k = 0; k < c % 7; k++) {
          uint old = p; p = q; q = old;
          switch ((p + k) % 6) {
            case 0: p++;
            case 1: q ^= p; break;
            case 3: continue;
            default: do { p >>= 3; } while (p > 999 && (q += 5) % 4 != 0);
            case 4: q += 9;
          }
          p += k;
        }
        put(p); put(q);
        Pair own = Pair(a, uint[](b, c, p)); own.rest[a % 3] = q;
        pairs[LID] = rotate(own); padded[LID] = a; barrier();
        Pair other = pairs[b % 32]; put(other.first); put(other.rest[c % 3]); put(padded[31 - LID]);
        uvec4 v = uvec4(a, b, c, p); v[q % 4] = 5; put(v.wzyx); put((v + 1)[a % 4]);
        """);
  }

  @Test
  void subgroupsReconvergeAfterEveryConstruct() {
    compare(
        0,
        """
        void everything(uint a, int i, float x) {
          put(subgroupBallot(a % 3 == 0)); put(subgroupElect()); put(subgroupBroadcastFirst(a));
          put(subgroupAll(i > 0)); put(subgroupAny(i > 0)); put(subgroupAllEqual(a % 2));
          put(subgroupAdd(a)); put(subgroupMul(a | 1)); put(subgroupMin(a)); put(subgroupMax(a));
          put(subgroupMin(i)); put(subgroupMax(i)); put(subgroupAnd(a)); put(subgroupOr(a));
          put(subgroupInclusiveXor(a)); put(subgroupExclusiveAdd(a)); put(subgroupExclusiveMin(i));
          put(subgroupExclusiveMax(i)); put(subgroupExclusiveMin(a)); put(subgroupInclusiveAdd(x));
          put(subgroupExclusiveMin(x)); put(subgroupMax(x)); put(subgroupAdd(uint64_t(a)));
          uvec4 votes = subgroupBallot(true);
          put(subgroupBallotBitCount(votes)); put(subgroupBallotInclusiveBitCount(votes));
          put(subgroupBallotExclusiveBitCount(votes)); put(subgroupBallotFindLSB(votes));
          put(subgroupBallotFindMSB(votes)); put(subgroupBallotBitExtract(votes, 2));
        }
        """,
        """
        if (b % 3 == 0) everything(a, i, x); else everything(b, j, y);
        for (uint k = 0; ; k++) if (k == c % 4) { put(subgroupAdd(1u)); break; }
        everything(a, i, x);
        put(subgroupShuffle(a, b % gl_SubgroupSize)); put(subgroupShuffleXor(a, 3));
        uint up = subgroupShuffleUp(a, 2), down = subgroupShuffleDown(a, 1);
        put(LANE >= 2 ? up : 0); put(LANE + 1 < gl_SubgroupSize ? down : 0);
        put(subgroupBroadcast(a, 1)); put(subgroupClusteredAdd(a, 4)); put(subgroupQuadBroadcast(a, 2));
        put(subgroupQuadSwapHorizontal(a)); put(subgroupQuadSwapVertical(a)); put(subgroupQuadSwapDiagonal(a));
        put(gl_SubgroupEqMask); put(gl_SubgroupGeMask); put(gl_SubgroupGtMask); put(gl_SubgroupLeMask);
        put(gl_SubgroupLtMask); put(subgroupInverseBallot(uvec4(5))); put(gl_SubgroupID); put(gl_NumSubgroups);
        """);
  }

  @Test
  void rowMajorAndPaddedLayouts() {
    compare(
        0,
        """
        struct Odd { float f; vec3 v; float list[2]; };
        layout(binding = 2, std140) uniform Table {
          layout(row_major) mat2x3 rows[2]; mat3x2 columns; Odd odd[2];
        } table;
        """,
        """
        put(table.rows[a % 2][b % 2]); put(table.rows[1][b % 2][c % 3]); put(table.columns[a % 3]);
        mat2x3 whole = table.rows[a % 2]; put(whole[0]); put(whole[1]);
        Odd odd = table.odd[b % 2]; put(odd.f); put(odd.v); put(odd.list[c % 2]);
        """,
        device -> List.of(device.upload(ramp(68)).untyped()));
  }

  private static float[] ramp(int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) values[i] = (i * 7 % 31) / 31f;
    return values;
  }

  @ParameterizedTest
  @EnumSource(Sampling.Edge.class)
  void sampling(Sampling.Edge edge) {
    compare(
        0.02,
        """
        layout(binding = 2) uniform sampler2D plane; layout(binding = 3) uniform sampler3D volume;
        layout(binding = 4) uniform texture2DArray layers; layout(binding = 5) uniform sampler nearest;
        """,
        """
        vec3 p = vec3(x / 4, y / 8 - 0.5, t) + 0.003;
        put(textureLod(plane, p.xy, 0)); put(textureLodOffset(plane, p.xy, 0, ivec2(1, -1)));
        put(textureGather(plane, p.xy, 1)); put(texelFetch(plane, ivec2(a % 4, b % 2), 0));
        put(textureProjLod(plane, vec3(p.xy, 2), 0));
        const ivec2 AROUND[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(2, 1));
        put(textureGatherOffsets(plane, p.xy, AROUND, 2));
        put(textureLod(volume, p, 0)); put(vec3(textureSize(volume, 0)));
        put(textureLod(sampler2DArray(layers, nearest), vec3(p.xy, 4 * t - 1), 0));
        """,
        device -> {
          Sampling linear = Sampling.of(Sampling.Filter.LINEAR, edge);
          TexelFormat format = TexelFormat.RGBA32F;
          return List.of(
              device.image(format, 4, 2).write(ramp(32)).sampledBy(linear),
              device.image(format, ImageShape.volume(4, 2, 3)).write(ramp(96)).sampledBy(linear),
              device.image(format, ImageShape.layers(4, 2, 3)).write(ramp(96)),
              Sampling.of(Sampling.Filter.NEAREST, edge));
        });
  }

  @ParameterizedTest
  @EnumSource(
      names = {"RGBA8", "RGBA8_SNORM", "RG16", "RGBA16F", "R32F", "RGBA8I", "RG16UI", "R32I"})
  void storageImageFormats(TexelFormat format) {
    String prefix =
        switch (format.encoding()) {
          case SINT -> "i";
          case UINT -> "u";
          default -> "";
        };
    String texel =
        prefix.isEmpty()
            ? "x, t, -t, y"
            : "a % 99, b % 99, " + (prefix.equals("i") ? "-5" : "5") + ", 7";
    compare(
        prefix.isEmpty() ? 1e-3 : 0,
        "layout(binding = 2, %s) uniform %simage2D picture;"
            .formatted(format.name().toLowerCase(Locale.ROOT), prefix),
        "ivec2 p = ivec2(LID, GROUP); imageStore(picture, p, %svec4(%s)); put(imageLoad(picture, p));"
            .formatted(prefix, texel),
        device -> List.of(device.image(format, 32, 2)));
  }
}
