package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.constants.Known;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.kernel.Format;
import dev.jspirv.spirv.TexelFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Declares a kernel's bindings, push constants and shared arrays, and gives them as its arguments.
 */
final class Arguments {
  private final Translation t;
  private final Signature signature;
  private final Map<Signature.Parameter, Shape> pushed = new LinkedHashMap<>();
  private int bindings;

  Arguments(Translation t, Signature signature) {
    this.t = t;
    this.signature = signature;
  }

  List<Val> declare() {
    List<Val> arguments = new ArrayList<>();
    for (Signature.Parameter parameter : signature.parameters()) {
      try {
        arguments.add(declare(parameter));
      } catch (Unsupported | UnreadableClassException e) {
        Unsupported cause =
            e instanceof UnreadableClassException missing
                ? Unsupported.of(missing)
                : (Unsupported) e;
        t.refuse(
            new Unsupported(
                "the parameter " + parameter.name() + ": " + cause.problem(), cause.remedy()));
        arguments.add(t.placeholder(parameter.type()));
      }
    }
    if (pushed.isEmpty()) return arguments;
    List<Type.Field> fields = new ArrayList<>();
    pushed.forEach((parameter, shape) -> fields.add(Type.field(parameter.name(), shape.type())));
    Pointer block = t.module.pushConstants("parameters", Type.struct("Parameters", fields));
    pushed.forEach(
        (parameter, shape) ->
            arguments.set(
                parameter.index(), scalar(parameter, shape, block.field(parameter.name()).load())));
    return arguments;
  }

  /** The host gives a small type 32 bits, which it may have filled with anything. */
  private Val scalar(Signature.Parameter parameter, Shape shape, Value value) {
    if (shape.type() != Type.I32) return t.shapes.read(shape, value);
    return t.numbers.truncate(new Scalar(Kind.INT, value), parameter.type());
  }

  private Val declare(Signature.Parameter parameter) {
    return switch (parameter.role()) {
      case INVOCATION -> Val.Marker.INVOCATION;
      case INVALID -> t.placeholder(parameter.type());
      case BOUND -> bound(parameter);
      case SPECIALIZED -> {
        Shape shape = t.shapes.of(parameter.type(), false);
        Value constant = signature.constantOf(parameter);
        yield constant.type() == shape.type()
            ? scalar(parameter, shape, constant)
            : t.placeholder(parameter.type());
      }
      case PUSHED -> {
        pushed.put(parameter, t.shapes.of(parameter.type(), false));
        yield Val.Marker.ABSENT;
      }
      case BUFFER -> buffer(parameter);
      case SHARED -> shared(parameter);
      case UNIFORM -> {
        Shape shape = t.shapes.of(parameter.type(), true);
        yield t.shapes.load(shape, t.module.uniform(parameter.name(), shape.type(), nextBinding()));
      }
      case RESOURCE ->
          new Val.Image(
              parameter.type().getInternalName(),
              t.module.image(parameter.name(), imageType(parameter), nextBinding()));
      case OBJECT -> throw unbound(parameter);
    };
  }

  private Slot nextBinding() {
    return Slot.at(0, bindings++);
  }

  private Unsupported unbound(Signature.Parameter parameter) {
    ClassInfo type = t.classes.require(parameter.type().getInternalName());
    String bind = "bind(\"" + parameter.name() + "\", ...) on the KernelCompiler";
    if (type.isRecord()) {
      return new Unsupported(
          "a record cannot be passed as it is", "mark it @Uniform, or pass its fields one by one");
    }
    if (type.isInterface()) {
      return new Unsupported(
          "calls on " + type.simpleName() + " cannot be resolved when compiling",
          "give its lambda by " + bind + ", or call this method from a kernel that passes one");
    }
    return new Unsupported(
        "the host cannot pass " + type.simpleName() + " to a device",
        "pass primitives, arrays, @Uniform records and images; or fix it by " + bind);
  }

  private Val bound(Signature.Parameter parameter) {
    Object given = Objects.requireNonNull(parameter.options().get("value"));
    Val value = t.constants.of(t.statics.snapshot(given), "the bound " + parameter.name());
    if (value instanceof Val.Opaque opaque) {
      throw new Unsupported(
          opaque.problem(),
          "bind a method reference such as MyOps::gcd, or a lambda whose interface extends Serializable");
    }
    Val adapted = new Closures(t).adapt(value, parameter.type(), parameter.type());
    boolean fits =
        switch (adapted) {
          case null -> false;
          case Scalar scalar ->
              scalar.range().isWithin(Range.of(parameter.type()))
                  && (given instanceof Boolean)
                      == (parameter.type().getSort() == org.objectweb.asm.Type.BOOLEAN);
          case Val.Closure closure ->
              parameter.type().getSort() == org.objectweb.asm.Type.OBJECT
                  && t.classes.require(parameter.type().getInternalName()).isInterface();
          case Val.Text text -> parameter.type().equals(Messages.STRING);
          default -> t.heap.isInstance(adapted, parameter.type().getInternalName()).is(1);
        };
    if (adapted != null && fits) return adapted;
    throw new Unsupported(
        "it is of type "
            + Unsupported.nameOf(parameter.type())
            + ", and is bound to "
            + Unsupported.describe(value)
            + " that does not fit",
        "bind a value of the parameter's own type");
  }

  private Val buffer(Signature.Parameter parameter) {
    Shape element = t.shapes.of(Known.elementOf(parameter.type()), true);
    Pointer pointer =
        t.module.buffer(parameter.name(), Type.runtimeArray(element.type()), nextBinding());
    return array(
        parameter,
        Memory.Space.BUFFER,
        element,
        pointer,
        t.numbers.integer(pointer.length(), Range.NATURAL));
  }

  private Val shared(Signature.Parameter parameter) {
    Shape element = t.shapes.of(Known.elementOf(parameter.type()), false);
    int count = (Integer) parameter.options().getOrDefault("value", 1);
    if (count < 1) {
      throw new Unsupported(
          "a @Shared array cannot have " + count + " elements", "give it at least 1");
    }
    String times = (String) parameter.options().getOrDefault("times", "");
    if (times.isEmpty()) {
      return array(
          parameter,
          Memory.Space.SHARED,
          element,
          t.module.workgroup(parameter.name(), Type.array(element.type(), count)),
          t.numbers.constant(count));
    }
    Value factor = signature.constantNamed(times);
    Value length =
        count == 1 ? factor : t.module.specOperation(Operation.MUL, factor, t.module.i32(count));
    return array(
        parameter,
        Memory.Space.SHARED,
        element,
        t.module.workgroupArray(parameter.name(), element.type(), length),
        t.numbers.integer(length, Range.NATURAL));
  }

  private Val array(
      Signature.Parameter parameter,
      Memory.Space space,
      Shape element,
      Pointer pointer,
      Scalar length) {
    return t.arrays.over(
        parameter.type(),
        new Memory.Variable(t.arrays.nextId(), parameter.name(), space, element, pointer),
        length);
  }

  private static Type imageType(Signature.Parameter parameter) {
    String name = parameter.type().getInternalName().substring(Vocabulary.PACKAGE.length());
    if (name.equals("Sampler")) return new Type.Sampler();
    if (name.equals("Texture2D")) return new Type.SampledImage(Type.Dimension.D2, Type.F32);
    boolean integers = name.equals("IntImage2D");
    TexelFormat byDefault = integers ? TexelFormat.R32I : TexelFormat.RGBA8;
    TexelFormat format =
        parameter.options().get("value") instanceof String[] constant
            ? TexelFormat.valueOf(constant[1])
            : byDefault;
    if (!Format.SUPPORTED.contains(format)) {
      throw new Unsupported(
          "a kernel's image cannot have the format " + format, "use one of " + Format.SUPPORTED);
    }
    if (format.isInteger() != integers) {
      throw new Unsupported(
          "an " + name + " cannot have the format " + format,
          "make it an " + (integers ? "Image2D" : "IntImage2D"));
    }
    return new Type.StorageImage(Type.Dimension.D2, format);
  }
}
