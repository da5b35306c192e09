package dev.jspirv.cli.amber;

import dev.jspirv.cli.amber.Script.Buffer;
import dev.jspirv.cli.amber.Script.ExpectBuffer;
import dev.jspirv.cli.amber.Script.ExpectPixels;
import dev.jspirv.cli.amber.Script.ExpectValues;
import dev.jspirv.cli.amber.Script.Tolerance;
import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.data.ScalarValues;
import dev.jspirv.cli.data.Texels;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.rules.TypeParts;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.DataType.Scalar;
import dev.jspirv.vulkan.ImageShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks what a script expects of its buffers. */
final class Expectations {
  /** Amber's allowance for a colour channel, on a scale of 0 to 1. */
  private static final double CHANNEL_TOLERANCE = 0.002;

  /** Amber's allowance in EQ and NE of floats, where a script gives none. */
  private static final Tolerance FLOAT_TOLERANCE = new Tolerance(1e-6, true);

  private final ScriptMemory memory;

  private record Place(int offset, Scalar type) {}

  Expectations(ScriptMemory memory) {
    this.memory = memory;
  }

  /** The first thing that is not as expected. */
  Optional<String> check(Script.Expectation expectation) {
    return switch (expectation) {
      case ExpectValues values -> values(values);
      case ExpectBuffer buffers -> buffers(buffers);
      case ExpectPixels pixels -> pixels(pixels);
    };
  }

  private Optional<String> values(ExpectValues expect) {
    Buffer buffer = expect.buffer();
    Data data = memory.contents(buffer);
    List<Place> item = new ArrayList<>();
    TypeParts.forEachScalar(
        buffer.type().type(), (offset, type) -> item.add(new Place(offset, type)));
    for (int i = 0; i < expect.values().size(); i++) {
      Place place = item.get(i % item.size());
      long offset = expect.offset() + i / item.size() * buffer.type().stride() + place.offset;
      if (offset + place.type.size() > data.size()) {
        return Optional.of(
            "%s has %d bytes, so no value at byte %d"
                .formatted(buffer.name(), data.size(), offset));
      }
      long actual = ScalarValues.get(data.bytes(), (int) offset, place.type);
      if (buffer.type().texel().equals(Optional.of(TexelFormat.D24))) {
        actual &= (1 << TexelFormat.D24.channelBits()) - 1;
      }
      String wanted = expect.values().get(i);
      List<Tolerance> tolerances = expect.tolerances();
      long expected = AmberNumbers.parse(wanted, place.type);
      boolean holds =
          tolerances.isEmpty()
              ? compare(actual, expect.comparison(), expected, place.type)
              : near(
                  ScalarValues.toDouble(actual, place.type),
                  ScalarValues.toDouble(expected, place.type),
                  tolerances.get(i % tolerances.size()));
      if (!holds) {
        return Optional.of(
            "%s at byte %d is %s, expected %s %s"
                .formatted(
                    buffer.name(),
                    offset,
                    ScalarValues.format(actual, place.type),
                    tolerances.isEmpty() ? expect.comparison() : "near",
                    wanted));
      }
    }
    return Optional.empty();
  }

  private static boolean compare(long actual, Script.Comparison how, long expected, Scalar type) {
    int order;
    if (type.kind() == Scalar.Kind.FLOAT) {
      double left = ScalarValues.toDouble(actual, type);
      double right = ScalarValues.toDouble(expected, type);
      if (Double.isNaN(left) != Double.isNaN(right)) return how == Script.Comparison.NE;
      boolean equality = how == Script.Comparison.EQ || how == Script.Comparison.NE;
      if (equality && near(left, right, FLOAT_TOLERANCE)) return how == Script.Comparison.EQ;
      order = left < right ? -1 : left > right ? 1 : 0;
    } else if (type.kind() == Scalar.Kind.SIGNED) {
      order =
          Long.compare(
              ScalarValues.signExtend(actual, type), ScalarValues.signExtend(expected, type));
    } else {
      order = Long.compareUnsigned(actual, expected);
    }
    return switch (how) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case LT -> order < 0;
      case LE -> order <= 0;
      case GT -> order > 0;
      case GE -> order >= 0;
    };
  }

  private static boolean near(double actual, double expected, Tolerance tolerance) {
    if (!Double.isFinite(expected)) return Double.compare(actual, expected) == 0;
    double scale = tolerance.percent() ? Math.abs(expected) / 100 : 1;
    return Math.abs(actual - expected) <= tolerance.amount() * scale;
  }

  private Optional<String> buffers(ExpectBuffer expect) {
    Data actual = memory.contents(expect.actual());
    Data expected = memory.contents(expect.expected());
    String names = expect.actual().name() + " and " + expect.expected().name();
    if (!actual.type().equals(expected.type())) {
      return Optional.of(
          "%s differ in type or length: %s and %s"
              .formatted(names, actual.type().describe(), expected.type().describe()));
    }
    List<String> first = new ArrayList<>();
    long[] differing = {0};
    double[] squares = {0};
    DataType type = actual.type();
    TypeParts.forEachScalar(
        type,
        (offset, scalar) -> {
          long left = ScalarValues.get(actual.bytes(), offset, scalar);
          long right = ScalarValues.get(expected.bytes(), offset, scalar);
          if (left == right) return;
          double error = ScalarValues.toDouble(left, scalar) - ScalarValues.toDouble(right, scalar);
          squares[0] += error * error;
          if (differing[0]++ > 0) return;
          first.add(
              "byte %d: %s and %s"
                  .formatted(
                      offset,
                      ScalarValues.format(left, scalar),
                      ScalarValues.format(right, scalar)));
        });
    if (first.isEmpty()) return Optional.empty();
    if (expect.rmse().isEmpty()) {
      return Optional.of(
          "%s differ in %d of %d values, first at %s"
              .formatted(names, differing[0], actual.scalars(), first.getFirst()));
    }
    double rmse = Math.sqrt(squares[0] / (double) actual.scalars());
    return rmse <= expect.rmse().get()
        ? Optional.empty()
        : Optional.of(names + " have a root-mean-square error of " + rmse);
  }

  private Optional<String> pixels(ExpectPixels expect) {
    Buffer buffer = expect.buffer();
    ImageShape shape =
        memory.shape(buffer).orElseThrow(() -> Failure.input(buffer.name() + " is not an image"));
    TexelFormat format = buffer.type().requireTexel(buffer.name(), expect.line());
    if (format.isDepth()) throw Failure.input(buffer.name() + " holds depths, not colours");
    if ((long) expect.x() + expect.width() > shape.width()
        || (long) expect.y() + expect.height() > shape.height()) {
      return Optional.of("the rectangle lies outside " + buffer.name() + ", which is " + shape);
    }
    Data data = memory.contents(buffer);
    int channels = Math.min(format.channels(), expect.colour().size());
    for (int y = expect.y(); y < expect.y() + expect.height(); y++) {
      for (int x = expect.x(); x < expect.x() + expect.width(); x++) {
        for (int channel = 0; channel < channels; channel++) {
          int offset =
              (y * shape.width() + x) * format.bytes()
                  + (format.isBgra() && channel < 3 ? 2 - channel : channel)
                      * format.channelBits()
                      / 8;
          double value =
              Texels.value(ScalarValues.get(data.bytes(), offset, Texels.stored(format)), format);
          double actual = format.isInteger() ? value : value * 255;
          Tolerance tolerance =
              expect.tolerances().isEmpty()
                  ? new Tolerance(CHANNEL_TOLERANCE * 255, false)
                  : expect.tolerances().get(channel % expect.tolerances().size());
          if (!near(actual, expect.colour().get(channel), tolerance)) {
            return Optional.of(
                "channel %d of %s at (%d, %d) is %d, expected %d"
                    .formatted(
                        channel,
                        buffer.name(),
                        x,
                        y,
                        Math.round(actual),
                        expect.colour().get(channel)));
          }
        }
      }
    }
    return Optional.empty();
  }
}
