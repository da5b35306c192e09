package dev.jspirv.vulkan.checker.internal.graphics;

import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.execute.Subgroup;
import dev.jspirv.vulkan.checker.internal.program.Register;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.raster.Facet;
import dev.jspirv.vulkan.checker.internal.raster.SamplePattern;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives fragments their built-ins, and their varyings by interpolation. */
final class FragmentInputs {
  /** An input, and the place among the vertex shader's outputs of what feeds it, or -1. */
  private record Varying(StageScalar input, int source) {}

  private static final int AT_CENTRE = -1;

  private final SamplePattern samples;
  private final List<StageScalar> builtIns = new ArrayList<>();
  private final Map<StageScalar.Point, List<Varying>> byPoint =
      new EnumMap<>(StageScalar.Point.class);
  private final Map<Integer, Varying> bySlot = new HashMap<>();
  private final Facet.Weights weights = new Facet.Weights();

  FragmentInputs(ShaderProgram vertex, ShaderProgram fragment, SamplePattern samples) {
    this.samples = samples;
    for (StageScalar input : fragment.inputs()) {
      if (input.address() instanceof StageScalar.Located
          || input.is(BuiltIn.ClipDistance)
          || input.is(BuiltIn.CullDistance)) {
        Varying varying = new Varying(input, vertex.output(input.address()));
        byPoint
            .computeIfAbsent(input.interpolation().point(), unused -> new ArrayList<>())
            .add(varying);
        bySlot.put(input.slot(), varying);
      } else {
        builtIns.add(input);
      }
    }
  }

  /** Whether the shader must run once for each sample. */
  boolean arePerSample() {
    return byPoint.containsKey(StageScalar.Point.SAMPLE)
        || builtIns.stream()
            .anyMatch(input -> input.is(BuiltIn.SampleId) || input.is(BuiltIn.SamplePosition));
  }

  void load(Fragment fragment, Subgroup subgroup, int lane) {
    byPoint.forEach(
        (point, varyings) -> {
          weighAt(
              fragment,
              switch (point) {
                case CENTRE -> AT_CENTRE;
                case CENTROID -> centroid(fragment);
                case SAMPLE -> fragment.sample();
              });
          for (Varying varying : varyings) {
            interpolate(
                varying, fragment.primitive(), subgroup.registers[varying.input().slot()], lane);
          }
        });
    if (builtIns.isEmpty()) return;
    weighAt(fragment, fragment.sample());
    for (StageScalar input : builtIns) {
      subgroup.registers[input.slot()].set(
          lane, builtIn((StageScalar.Special) input.address(), fragment));
    }
  }

  private long builtIn(StageScalar.Special special, Fragment fragment) {
    int index = special.index();
    double x = withinX(fragment.sample());
    double y = withinY(fragment.sample());
    return switch (special.builtIn()) {
      case FragCoord ->
          IeeeFormat.SINGLE.encode(
              switch (index) {
                case 0 -> fragment.x() + x;
                case 1 -> fragment.y() + y;
                case 2 -> fragment.facet().depth(fragment.x() + x, fragment.y() + y);
                default -> weights.inverseW;
              });
      case PointCoord -> IeeeFormat.SINGLE.encode(index == 0 ? weights.u : weights.v);
      case SamplePosition -> IeeeFormat.SINGLE.encode(index == 0 ? x : y);
      case FrontFacing -> fragment.facet().frontFacing ? 1 : 0;
      case HelperInvocation -> fragment.coverage() == 0 ? 1 : 0;
      case SampleId -> fragment.sample();
      case SampleMask -> index == 0 ? fragment.coverage() : 0;
      case PrimitiveId -> Integer.toUnsignedLong(fragment.primitive().number());
      case Layer, ViewportIndex, ViewIndex -> 0;
      default -> throw new IllegalStateException("a fragment has no " + special.builtIn());
    };
  }

  /** The centre of a pixel that is wholly covered, and otherwise a sample that is. */
  int centroid(Fragment fragment) {
    int coverage = fragment.coverage();
    return coverage == 0 || coverage == samples.all()
        ? AT_CENTRE
        : Integer.numberOfTrailingZeros(coverage);
  }

  /** Chooses the point of the next interpolations: a sample, or if it is negative the centre. */
  void weighAt(Fragment fragment, int sample) {
    weighAt(fragment, withinX(sample), withinY(sample));
  }

  /** The same by its distance from the pixel's top left corner. */
  void weighAt(Fragment fragment, double x, double y) {
    fragment.facet().weigh(fragment.x() + x, fragment.y() + y, weights);
  }

  private double withinX(int sample) {
    return sample < 0 ? 0.5 : samples.x(sample);
  }

  private double withinY(int sample) {
    return sample < 0 ? 0.5 : samples.y(sample);
  }

  /** Interpolates the input in a slot again, at the chosen point. */
  void interpolate(int slot, Primitive primitive, Register out, int lane) {
    interpolate(Objects.requireNonNull(bySlot.get(slot)), primitive, out, lane);
  }

  private void interpolate(Varying varying, Primitive primitive, Register out, int lane) {
    StageScalar input = varying.input();
    int source = varying.source();
    if (source < 0) {
      out.set(lane, 0);
      out.undefine(1L << lane, new UndefinedOrigin.Absent(input.firstUse()));
      return;
    }
    StageScalar.Mode mode = input.interpolation().mode();
    boolean flat = mode == StageScalar.Mode.FLAT;
    out.set(
        lane,
        flat
            ? primitive.vertex(0).outputs[source]
            : mixed(primitive, source, IeeeFormat.of(input.bits()), mode));
    for (int corner = 0; corner < (flat ? 1 : primitive.vertices().size()); corner++) {
      UndefinedOrigin origin = primitive.vertex(corner).origin(source);
      if (origin != null) out.undefine(1L << lane, origin);
    }
  }

  private long mixed(Primitive primitive, int source, IeeeFormat format, StageScalar.Mode mode) {
    long a = primitive.vertex(0).outputs[source];
    long b = primitive.vertex(1).outputs[source];
    long c = primitive.vertex(2).outputs[source];
    if (a == b && b == c) return a;
    boolean linear = mode == StageScalar.Mode.LINEAR;
    return format.encode(
        Facet.mix(
            format.decode(a),
            format.decode(b),
            format.decode(c),
            linear ? weights.linearSecond : weights.second,
            linear ? weights.linearThird : weights.third));
  }
}
