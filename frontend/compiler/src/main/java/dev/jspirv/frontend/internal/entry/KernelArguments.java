package dev.jspirv.frontend.internal.entry;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.Descriptors;
import dev.jspirv.frontend.internal.classes.JdkMemory;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.FunctionState;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.ModuleState;
import dev.jspirv.frontend.internal.emit.ShaderStage;
import dev.jspirv.frontend.internal.heap.AddressValues;
import dev.jspirv.frontend.internal.heap.ArrayAccess;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.HostData;
import dev.jspirv.frontend.internal.heap.KnownValues;
import dev.jspirv.frontend.internal.heap.MemoryViews;
import dev.jspirv.frontend.internal.heap.SharedForms;
import dev.jspirv.frontend.internal.heap.StoredTypes;
import dev.jspirv.frontend.internal.heap.TypeTests;
import dev.jspirv.frontend.internal.heap.WideAccess;
import dev.jspirv.frontend.internal.interpret.Conversions;
import dev.jspirv.frontend.internal.value.ArrayStorage;
import dev.jspirv.frontend.internal.value.JavaKind;
import dev.jspirv.frontend.internal.value.Range;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.Scalar;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Texts;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.frontend.internal.value.Val;
import dev.jspirv.ir.DescriptorArray;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import dev.jspirv.kernel.Format;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.spirv.internal.abi.ArrayParameter;
import dev.jspirv.spirv.internal.abi.EnumParameter;
import dev.jspirv.spirv.internal.abi.PackedArrays;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/**
 * Declares a kernel's bindings, push constants and shared arrays, and gives them as its arguments.
 */
final class KernelArguments {
  private static final int MOST_DESCRIPTORS = 1 << 14;
  private static final Pattern CLASS_IN_SIGNATURE = Pattern.compile("<[+-]?L([^;<]+);");

  private final ModuleState module;
  private final ClassRepository classes;
  private final FunctionState function;
  private final JavaScalars scalars;
  private final JavaArithmetic arithmetic;
  private final StoredTypes storedTypes;
  private final ArrayAccess arrays;
  private final HostData host;
  private final KnownValues constants;
  private final TypeTests typeTests;
  private final KernelInterface kernel;
  private final Conversions conversions;
  private final Map<KernelParameter, StoredType> pushed =
      new TreeMap<>(Comparator.comparingInt(KernelParameter::index));
  private final SharedForms sharedForms;
  private boolean packs;
  private final ShaderInputs shaderInputs;
  private final ConstantShapes constantShapes;

  KernelArguments(Emitter emit, Heap heap, KernelInterface kernel, SharedForms sharedForms) {
    this.sharedForms = sharedForms;
    this.module = emit.module();
    this.classes = emit.module().classes();
    this.function = emit.function();
    this.scalars = emit.scalars();
    this.arithmetic = emit.arithmetic();
    this.storedTypes = heap.storedTypes();
    this.arrays = heap.arrays();
    this.host = heap.host();
    host.bindAt(kernel::spareSlot);
    this.constants = heap.constants();
    this.typeTests = heap.typeTests();
    this.kernel = kernel;
    this.conversions = new Conversions(emit, heap);
    this.shaderInputs = new ShaderInputs(emit, heap, kernel);
    this.constantShapes = new ConstantShapes(storedTypes, emit.stage() instanceof ShaderStage);
  }

  List<Val> declare() {
    List<Val> arguments = new ArrayList<>();
    for (KernelParameter parameter : kernel.declaration().parameters()) {
      try {
        arguments.add(declare(parameter));
        describeEnums(parameter);
      } catch (Unsupported | UnreadableClassException e) {
        Unsupported cause =
            e instanceof UnreadableClassException missing
                ? Unsupported.of(missing)
                : (Unsupported) e;
        function.refuse(
            new Unsupported(
                "the parameter " + parameter.name() + ": " + cause.problem(), cause.remedy()));
        arguments.add(scalars.placeholder(parameter.type()));
      }
    }
    if (packs) module.ir().addString(PackedArrays.MARK);
    if (pushed.isEmpty()) return arguments;
    List<Type.Field> fields = new ArrayList<>();
    pushed.forEach((parameter, shape) -> fields.add(Type.field(parameter.name(), shape.type())));
    int start = kernel.vertexShader().map(constantShapes::endOfPushConstants).orElse(0);
    Pointer block =
        module.ir().pushConstants("parameters", Type.struct("Parameters", fields), start);
    pushed.forEach(
        (parameter, shape) ->
            arguments.set(
                parameter.index(), pushedValue(parameter, shape, block.field(parameter.name()))));
    return arguments;
  }

  /** An ordinal does not tell whose it is, so the runtime is told. */
  private void describeEnums(KernelParameter parameter) {
    org.objectweb.asm.Type held = parameter.type();
    if (held.getSort() == org.objectweb.asm.Type.ARRAY) held = held.getElementType();
    if (Boxes.isPrimitive(held)) return;
    boolean isData =
        switch (parameter.role()) {
          case Role.StorageBuffer role -> true;
          case Role.UniformBuffer role -> true;
          default -> pushed.containsKey(parameter);
        };
    if (!isData || kernel.boundTo(parameter) != null) return;
    Map<String, Integer> sizes = new TreeMap<>();
    Set<String> seen = new HashSet<>();
    findEnums(parameter.type(), seen, sizes);
    if (parameter.role() instanceof Role.Address) {
      // Only its generic signature tells what a large array holds.
      CLASS_IN_SIGNATURE
          .matcher(signatureOf(parameter))
          .results()
          .forEach(
              name -> findEnums(org.objectweb.asm.Type.getObjectType(name.group(1)), seen, sizes));
    }
    if (!sizes.isEmpty()) {
      module.ir().addString(new EnumParameter(parameter.name(), sizes).encode());
    }
  }

  private void findEnums(
      org.objectweb.asm.Type declared, Set<String> seen, Map<String, Integer> sizes) {
    var element =
        declared.getSort() == org.objectweb.asm.Type.ARRAY ? declared.getElementType() : declared;
    if (Boxes.isPrimitive(element) || !seen.add(element.getInternalName())) return;
    ClassInfo type = classes.require(element.getInternalName());
    if (type.isEnum()) sizes.put(type.binaryName(), type.enumConstants().size());
    if (type.isRecord()) {
      classes.layout(type.name()).slots().forEach(slot -> findEnums(slot.type(), seen, sizes));
    }
  }

  private Val pushedValue(KernelParameter parameter, StoredType shape, Pointer member) {
    if (parameter.role() instanceof Role.RawMemory) return rawMemory(parameter, member);
    return shape instanceof StoredType.Fields
        ? storedTypes.load(shape, member)
        : scalar(parameter, shape, member.load());
  }

  private int resourcesBefore(KernelParameter parameter) {
    return (int)
        kernel.open().stream()
            .filter(
                other ->
                    other.index() < parameter.index() && KernelInterface.takesBinding(other.role()))
            .count();
  }

  private Val rawMemory(KernelParameter parameter, Pointer member) {
    MemoryViews.Bytes bytes =
        host.views().bytes(member.at(0).load(), member.at(1).load(), cursor());
    arrays
        .addressed()
        .describe(
            () ->
                new ArrayParameter(
                    parameter.name(),
                    resourcesBefore(parameter),
                    List.of(ArrayParameter.Level.raw(bytes.isRead(), bytes.isWritten()))));
    return host.views().add(parameter.type().getInternalName(), bytes);
  }

  private Val typedBuffer(KernelParameter parameter) {
    String className = parameter.type().getInternalName();
    Val.Array array =
        host.array(
            parameter.name(),
            Objects.requireNonNull(JdkMemory.arrayOf(className)),
            () -> kernel.slotOf(parameter));
    arrays.addressed().noteBuffer(arrays.writable(array).getFirst().pointer());
    return host.views().add(className, new MemoryViews.Elements(array, cursor()));
  }

  /** The runtime takes a NIO buffer only at position 0, and only up to its limit. */
  private MemoryViews.Cursor cursor() {
    return new MemoryViews.Cursor(
        () -> scalars.constant(0),
        () -> {
          throw new Unsupported(
              "a kernel gets a buffer only up to its limit, and does not know its capacity",
              Remedy.BUFFER_CAPACITY);
        });
  }

  /** The host gives a small type 32 bits, which it may have filled with anything. */
  private Val scalar(KernelParameter parameter, StoredType shape, Value value) {
    if (shape.type() != Type.I32 || shape instanceof StoredType.Ordinal) {
      return storedTypes.read(shape, value);
    }
    return arithmetic.truncate(new Scalar(JavaKind.INT, value), parameter.type());
  }

  private Val declare(KernelParameter parameter) {
    Object given = kernel.boundTo(parameter);
    if (given != null) return bound(parameter, given);
    return switch (parameter.role()) {
      case Role.Invocation role -> Val.Marker.INVOCATION;
      case Role.Misannotated role -> scalars.placeholder(parameter.type());
      case Role.SpecConstant role -> {
        StoredType shape = storedTypes.of(parameter.type(), false);
        Value constant = kernel.valueOf(role);
        yield constant.type() == shape.type()
            ? scalar(parameter, shape, constant)
            : scalars.placeholder(parameter.type());
      }
      case Role.PushConstant role -> push(parameter);
      case Role.BuiltIns role -> shaderInputs.builtIns(parameter, role);
      case Role.Attributes role -> shaderInputs.attributes(parameter, role);
      case Role.Address role -> {
        pushed.put(
            parameter,
            arrays
                .addressed()
                .parameter(parameter.name(), signatureOf(parameter), resourcesBefore(parameter)));
        yield Val.Marker.ABSENT;
      }
      case Role.RawMemory role -> {
        pushed.put(
            parameter,
            new StoredType.Address(
                classes.layout(Vocabulary.LARGE_ARRAY),
                "",
                AddressValues.typeOf(parameter.type())));
        yield Val.Marker.ABSENT;
      }
      case Role.TypedBuffer role -> typedBuffer(parameter);
      case Role.StorageBuffer role -> buffer(parameter);
      case Role.SharedArray role -> shared(parameter, role);
      case Role.UniformBuffer role -> {
        StoredType shape = constantShapes.of(parameter);
        yield arrays.uniform(
            parameter.name(),
            shape,
            module.ir().uniform(parameter.name(), shape.type(), kernel.slotOf(parameter)));
      }
      case Role.StorageImage role -> image(parameter);
      case Role.Texture role -> image(parameter);
      case Role.TextureArray role -> image(parameter);
      case Role.TextureCube role -> image(parameter);
      case Role.Texture3D role -> image(parameter);
      case Role.Sampler role -> image(parameter);
      case Role.Descriptors role -> images(parameter, role);
      case Role.HostObject role -> record(parameter);
      case Role.LinkedObject role ->
          host.object(parameter.name(), parameter.type(), kernel.slotOf(parameter));
    };
  }

  /** Its value comes later, once the whole block is known. */
  private Val push(KernelParameter parameter) {
    pushed.put(parameter, constantShapes.of(parameter));
    return Val.Marker.ABSENT;
  }

  private Val record(KernelParameter parameter) {
    ClassInfo type = classes.require(parameter.type().getInternalName());
    if (type.isEnum()) return push(parameter);
    if (!type.isRecord()) throw unbound(type);
    try {
      storedTypes.of(parameter.type(), false);
    } catch (Unsupported unfit) {
      if (shaderInputs.refuseAsVaryings(parameter, unfit)) return Val.Marker.ABSENT;
      throw unpushable(parameter);
    }
    return shaderInputs.varyings(parameter).orElseGet(() -> push(parameter));
  }

  private Unsupported unpushable(KernelParameter parameter) {
    try {
      storedTypes.ofBound(parameter.type(), "");
    } catch (Unsupported unfit) {
      return new Unsupported(
          "this record cannot be passed, nor as a @Uniform: " + unfit.problem(),
          Remedy.UNFIT_RECORD_PARAMETER);
    }
    return new Unsupported("a push constant cannot hold an array", Remedy.PUSHED_ARRAY);
  }

  private static Type descriptorType(Role role) {
    return switch (role) {
      case Role.StorageImage image -> imageType(image);
      case Role.Texture texture -> new Type.SampledImage(Type.Dimension.D2, Type.F32);
      case Role.TextureArray layers -> new Type.SampledImage(Type.Dimension.D2_ARRAY, Type.F32);
      case Role.TextureCube cube -> new Type.SampledImage(Type.Dimension.CUBE, Type.F32);
      case Role.Texture3D volume -> new Type.SampledImage(Type.Dimension.D3, Type.F32);
      default -> new Type.Sampler();
    };
  }

  private Val images(KernelParameter parameter, Role.Descriptors role) {
    if (role.count() < 1 || role.count() > MOST_DESCRIPTORS) {
      throw new Unsupported(
          "an array of images needs a length from 1 to " + MOST_DESCRIPTORS + " when compiling",
          Remedy.DESCRIPTOR_COUNT);
    }
    DescriptorArray array =
        module
            .ir()
            .images(
                parameter.name(),
                descriptorType(role.each()),
                role.count(),
                kernel.slotOf(parameter));
    String className = Descriptors.elementOf(parameter.type()).getInternalName();
    return new Val.References(
        parameter.type(),
        IntStream.range(0, role.count())
            .<Val>mapToObj(i -> new Val.Selected(className, array, scalars.constant(i)))
            .toList(),
        null);
  }

  private Val image(KernelParameter parameter) {
    Type type = descriptorType(parameter.role());
    return new Val.Image(
        parameter.type().getInternalName(),
        module.ir().image(parameter.name(), type, kernel.slotOf(parameter)));
  }

  private Unsupported unbound(ClassInfo type) {
    if (isFunctional(type)) {
      return new Unsupported(
          "calls on " + type.simpleName() + " cannot be resolved when compiling",
          Remedy.UNBOUND_LAMBDA);
    }
    return new Unsupported(
        "the host cannot pass " + type.simpleName() + " to a device",
        ClassRepository.isJdk(type.name()) ? Remedy.JDK_PARAMETER : Remedy.OBJECT_PARAMETER);
  }

  private boolean isFunctional(ClassInfo type) {
    return type.isInterface()
        && classes.supertypesOf(type.name()).stream()
                .flatMap(name -> classes.require(name).abstractMethods().stream())
                .filter(method -> !method.name().equals("equals"))
                .map(MethodInfo::name)
                .distinct()
                .count()
            == 1;
  }

  private Val bound(KernelParameter parameter, Object given) {
    Val value = constants.of(module.statics().snapshot(given), "the bound " + parameter.name());
    if (value instanceof Val.Opaque opaque) {
      if (!given.getClass().isHidden()) throw opaque.refusal();
      throw new Unsupported(opaque.problem(), Remedy.UNREADABLE_LAMBDA);
    }
    Val adapted = conversions.adapt(value, parameter.type(), parameter.type());
    boolean fits =
        switch (adapted) {
          case null -> false;
          case Scalar scalar ->
              scalar.range().isWithin(Range.of(parameter.type()))
                  && (given instanceof Boolean)
                      == (parameter.type().getSort() == org.objectweb.asm.Type.BOOLEAN);
          case Val.Closure closure ->
              parameter.type().getSort() == org.objectweb.asm.Type.OBJECT
                  && classes.require(parameter.type().getInternalName()).isInterface();
          case Val.Text text -> parameter.type().equals(Texts.STRING);
          default -> typeTests.isInstance(adapted, parameter.type().getInternalName()).is(1);
        };
    if (fits && adapted instanceof Val.Closure closure) {
      String wanted = parameter.type().getInternalName();
      return closure.type().isSubtypeOf(wanted, classes)
          ? closure
          : new Val.Closure(closure.type().adaptedTo(wanted), closure.parts());
    }
    if (adapted != null && fits) return adapted;
    throw new Unsupported(
        "it is of type "
            + Unsupported.nameOf(parameter.type())
            + ", and is bound to "
            + Unsupported.describe(value)
            + " that does not fit",
        Remedy.BOUND_TYPE);
  }

  private String signatureOf(KernelParameter parameter) {
    return function.site().method().parameterSignature(parameter.index());
  }

  private Val buffer(KernelParameter parameter) {
    org.objectweb.asm.Type held = Descriptors.elementOf(parameter.type());
    // The two shaders of a pair could not tell their rows and objects apart.
    StoredType element =
        kernel.stage() instanceof ShaderStage
            ? storedTypes.ofBound(held, signatureOf(parameter))
            : host.elementOf(parameter.name(), held, signatureOf(parameter));
    Pointer pointer =
        module
            .ir()
            .buffer(parameter.name(), Type.runtimeArray(element.type()), kernel.slotOf(parameter));
    if (!(element instanceof StoredType.Reference)) arrays.addressed().noteBuffer(pointer);
    return arrays.over(
        parameter.type(),
        arrays.buffer(parameter.name(), element, pointer),
        scalars.integer(pointer.length(), Range.NATURAL));
  }

  private Val shared(KernelParameter parameter, Role.SharedArray role) {
    if (kernel.stage() instanceof ShaderStage) {
      throw new Unsupported(
          "a shader has no workgroup, so only a kernel can have a @Shared array",
          Remedy.SHARED_IN_SHADER);
    }
    boolean hasRows = parameter.type().getDimensions() > 1;
    if (hasRows ? role.columns() < 1 : role.columns() != 0) {
      throw new Unsupported(
          "a @Shared "
              + Unsupported.nameOf(parameter.type())
              + " cannot have "
              + role.columns()
              + " columns",
          Remedy.SHARED_COLUMNS);
    }
    org.objectweb.asm.Type flat =
        hasRows ? Descriptors.elementOf(parameter.type()) : parameter.type();
    StoredType element =
        storedTypes.ofShared(
            Descriptors.elementOf(flat), signatureOf(parameter).substring(hasRows ? 1 : 0));
    long total = (long) role.count() * Math.max(role.columns(), 1);
    if (total < 1 || total > Integer.MAX_VALUE) {
      throw new Unsupported(
          "a @Shared array cannot have " + total + " elements", Remedy.EMPTY_SHARED_ARRAY);
    }
    int count = (int) total;
    String times = role.times();
    Type item = element.type();
    int perItem = 1;
    if (WideAccess.unwrapped(element) instanceof StoredType.Primitive primitive) {
      item = sharedForms.itemOf(parameter.name(), primitive.type());
      perItem = WideAccess.elementsPerItem(item, primitive.type());
      if (item == Type.I32 && perItem > 1) packs = true;
    }
    IrModule ir = module.ir();
    Value length = ir.i32(count);
    if (!times.isEmpty()) {
      Value factor = kernel.constantNamed(times);
      length = count == 1 ? factor : ir.specOperation(Operation.MUL, factor, length);
    }
    Value items = length;
    if (perItem > 1) {
      Value full =
          ir.specOperation(
              Operation.DIV, ir.specOperation(Operation.SUB, length, ir.i32(1)), ir.i32(perItem));
      items = ir.specOperation(Operation.ADD, full, ir.i32(1));
    }
    Pointer pointer = ir.workgroupArray(parameter.name(), item, items);
    Scalar all = times.isEmpty() ? scalars.constant(count) : scalars.integer(length, Range.NATURAL);
    Val.Array cells = arrays.over(flat, sharedMemory(parameter.name(), element, pointer), all);
    if (!hasRows) return cells;
    Scalar columns = scalars.constant(role.columns());
    return arrays.over(
        parameter.type(),
        sharedMemory(
            "the rows of " + parameter.name(),
            new SharedRow(arithmetic, parameter.name(), cells, columns),
            pointer),
        arithmetic.binary(Opcodes.IDIV, all, columns));
  }

  private ArrayStorage sharedMemory(String name, StoredType element, Pointer pointer) {
    return new ArrayStorage.Variable(
        arrays.nextId(), name, ArrayStorage.Space.SHARED, element, pointer);
  }

  private static Type imageType(Role.StorageImage image) {
    boolean integers = image.holdsIntegers();
    TexelFormat format = image.format();
    if (!Format.SUPPORTED.contains(format)) {
      throw new Unsupported(
          "a kernel's image cannot have the format " + format + ", only " + Format.SUPPORTED,
          Remedy.IMAGE_FORMAT);
    }
    if (format.isInteger() != integers) {
      throw new Unsupported(
          "an "
              + (integers
                  ? "IntImage" + image.dimensions() + "D"
                  : "Image" + image.dimensions() + "D")
              + " cannot have the format "
              + format,
          integers ? Remedy.FLOAT_FORMAT : Remedy.INTEGER_FORMAT);
    }
    return new Type.StorageImage(
        image.dimensions() == 2 ? Type.Dimension.D2 : Type.Dimension.D3, format);
  }
}
