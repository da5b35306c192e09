package dev.jspirv.ir;

import dev.jspirv.ir.internal.build.Place;
import dev.jspirv.ir.internal.build.TreeBuilder;
import dev.jspirv.ir.internal.check.Verifier;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.TreePrinter;
import dev.jspirv.ir.internal.tree.WalkStack;
import dev.jspirv.spirv.internal.abi.GuaranteeFlag;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A module being built: its resources, functions and entry points. A mistake throws {@link
 * IrException} from the call that made it. A module belongs to one thread at a time, and modules
 * share nothing.
 *
 * <p>A histogram of bytes:
 *
 * <pre>{@code
 * IrModule m = new IrModule();
 * Pointer data = m.buffer("data", Type.runtimeArray(Type.U32));
 * Pointer bins = m.buffer("bins", Type.array(Type.U32, 256));
 * Pointer local = m.workgroup("local", Type.array(Type.U32, 256));
 * m.entryPoint("main", 256, 1, 1, k -> {
 *   Value t = k.localIndex(), i = k.globalId().x();
 *   local.at(t).store(0);
 *   k.barrier();
 *   k.ifThen(i.lt(data.length()), () -> local.at(data.at(i).load().and(255)).atomicAdd(1));
 *   k.barrier();
 *   bins.at(t).atomicAdd(local.at(t).load());
 * });
 * Lowered histogram = m.verify().lower(TargetEnv.VULKAN_1_1);
 * }</pre>
 */
public final class IrModule extends ConstantFactory {
  /** An empty module. */
  public IrModule() {
    super(new TreeBuilder());
  }

  /** A std430 storage buffer at the lowest free binding of set 0. */
  public Pointer buffer(String name, Type type) {
    return buffer(name, type, builder.globals.nextBinding());
  }

  /** A storage buffer of any data type; it may be, or end in, a runtime array. */
  public Pointer buffer(String name, Type type, Slot binding) {
    return pointer(builder.globals.buffer(name, type, binding));
  }

  /**
   * The memory of a whole storage buffer as another type: a second variable on the same binding.
   */
  public Pointer view(String name, Pointer buffer, Type type) {
    return pointer(builder.globals.view(name, buffer.place, type));
  }

  /** Buffers in the std430 layout that are reached by their device addresses. */
  public AddressedMemory addressed(String name) {
    return addressed(name, Layout.STD430);
  }

  /** The same in any layout. */
  public AddressedMemory addressed(String name, Layout layout) {
    return new AddressedMemory(builder, builder.globals.addressed(name, layout));
  }

  /** A std140 uniform buffer at the lowest free binding of set 0. */
  public Pointer uniform(String name, Type type) {
    return uniform(name, type, builder.globals.nextBinding());
  }

  /** A uniform buffer, in the std140 or the scalar layout. */
  public Pointer uniform(String name, Type type, Slot binding) {
    return pointer(builder.globals.uniform(name, type, binding));
  }

  /** An image or a sampler at the lowest free binding of set 0. */
  public Pointer image(String name, Type type) {
    return image(name, type, builder.globals.nextBinding());
  }

  /** A storage image, a sampled image, a sampler, or the last two combined. */
  public Pointer image(String name, Type type, Slot binding) {
    return pointer(builder.globals.image(name, type, binding));
  }

  /**
   * An array of storage images, sampled images or combined images and samplers in one binding. A
   * {@code count} of 0 leaves the number to the host, which needs the feature
   * runtimeDescriptorArray.
   */
  public DescriptorArray images(String name, Type type, int count, Slot binding) {
    if (type instanceof Type.Sampler) {
      throw builder.expected(
          "images " + name, "an image type, perhaps combined with its sampler", type);
    }
    return new DescriptorArray(
        builder, builder.globals.several(count, () -> builder.globals.image(name, type, binding)));
  }

  /** An array of storage buffers in one binding; see {@link #images} for {@code count}. */
  public DescriptorArray buffers(String name, Type type, int count, Slot binding) {
    return new DescriptorArray(
        builder, builder.globals.several(count, () -> builder.globals.buffer(name, type, binding)));
  }

  /** A std430 push-constant block, usually a struct. Each entry point can use one. */
  public Pointer pushConstants(String name, Type type) {
    return pointer(builder.globals.pushConstants(name, type));
  }

  /**
   * A push-constant block that leaves its first {@code start} bytes to another stage. Its fields
   * lie where std430 would put them after fields of that size.
   */
  public Pointer pushConstants(String name, Type.Struct type, int start) {
    return pointer(builder.globals.pushConstants(name, type, start));
  }

  /** A variable that a workgroup shares. It starts undefined. */
  public Pointer workgroup(String name, Type type) {
    return pointer(builder.globals.workgroup(name, type));
  }

  /**
   * A workgroup array whose length is a 32-bit integer constant or specialization constant. With
   * the latter, its type is a {@link Type.RuntimeArray}.
   */
  public Pointer workgroupArray(String name, Type element, Value length) {
    return pointer(builder.globals.workgroupArray(name, element, length.node));
  }

  /** A global variable of each invocation, which starts as a constant. */
  public Pointer privateVariable(String name, Value initial) {
    return pointer(builder.globals.privateVariable(name, initial.node));
  }

  /** A built-in variable, in the Input storage class. */
  public Pointer input(BuiltIn which) {
    return pointer(builder.globals.builtIn(which, Storage.INPUT));
  }

  /** A built-in variable in the Output storage class: a position, a point's size or a depth. */
  public Pointer output(BuiltIn which) {
    return pointer(builder.globals.builtIn(which, Storage.OUTPUT));
  }

  /** A scalar that the host can replace, by {@code id}, when it makes a pipeline. */
  public Value specConstant(String name, int id, Value byDefault) {
    return value(builder.globals.specConstant(name, id, byDefault.node));
  }

  /**
   * ADD, SUB, MUL, DIV, SHL or SHR of two 32-bit constants or specialization constants, computed
   * when the pipeline is made, so that it can size a {@link #workgroupArray}.
   */
  public Value specOperation(Operation operation, Value left, Value right) {
    return value(builder.globals.specOperation(Operator.of(operation), left.node, right.node));
  }

  /**
   * A bool that is true where the device has been shown to keep a guarantee. jspirv's runtime tries
   * the instruction on the device and sets it; in other engines it is false. So compute the result
   * both ways and choose by this, and the driver drops the other way.
   */
  public Value guarantee(Guarantee guarantee) {
    return value(builder.globals.guarantee(GuaranteeFlag.valueOf(guarantee.name())));
  }

  /** Gives the text of a file that {@link Location}s name, for {@link DebugLevel#FULL}. */
  public void addSource(String file, String text) {
    builder
        .unfinished()
        .sources
        .put(Limits.requireText("file name", file), Objects.requireNonNull(text, "text"));
  }

  /** The instructions, decorations, types and the rest of SPIR-V that the IR has no method for. */
  public RawSpirv raw() {
    return new RawSpirv(builder);
  }

  /** Carries a string in the module, as an OpString. Strings keep their order. */
  public void addString(String text) {
    builder.unfinished().strings.add(Limits.requireText("string", text));
  }

  /**
   * Sets whether the driver may fuse and reorder the float operations built from now on. It may by
   * default; where it may not, they are decorated NoContraction.
   */
  public void allowContraction(boolean allowed) {
    builder.contraction = allowed ? Payload.Contraction.ALLOWED : Payload.Contraction.FORBIDDEN;
  }

  /**
   * Asks the device to honour NaN, infinities and the sign of zero in every float width that the
   * module uses, by the execution mode SignedZeroInfNanPreserve.
   */
  public void preserveSpecialFloats() {
    builder.unfinished().preservesSpecialFloats = true;
  }

  /**
   * Carries in the module, for each device feature, the {@link Location} that first needs it. A
   * device that lacks the feature then names that place, even if there is no debug information.
   */
  public void recordFeatureOrigins() {
    builder.unfinished().recordsFeatureOrigins = true;
  }

  /** Builds a function with a result. This can be called in the middle of building another. */
  public IrFunction function(
      String name, Type result, List<Parameter> parameters, Consumer<Code> body) {
    return define(name, builder.sized("result of " + name, result), parameters, body);
  }

  /** Builds a function with no result. This can be called in the middle of building another. */
  public IrFunction procedure(String name, List<Parameter> parameters, Consumer<Code> body) {
    return define(name, null, parameters, body);
  }

  /** Builds a compute entry point with a workgroup of x by y by z invocations. */
  public void entryPoint(String name, int x, int y, int z, Consumer<Code> body) {
    entryPoint(name, i32(x), i32(y), i32(z), body);
  }

  /**
   * Builds a compute entry point whose workgroup size is given by 32-bit integer constants or
   * specialization constants. A specialised size holds for a whole SPIR-V module, so all its entry
   * points must then have the same one.
   */
  public void entryPoint(String name, Value x, Value y, Value z, Consumer<Code> body) {
    builder.entryPoints.compute(
        name, List.of(x.node, y.node, z.node), cursor -> body.accept(new Code(builder, cursor)));
  }

  /**
   * Builds a vertex entry point. Its body declares attributes by {@link Code#input} and varyings by
   * {@link Code#output}, and writes {@link BuiltIn#POSITION}.
   */
  public void vertexShader(String name, Consumer<Code> body) {
    builder.entryPoints.shader(
        name, Stage.VERTEX, cursor -> body.accept(new Code(builder, cursor)));
  }

  /**
   * Builds a fragment entry point. Its body declares varyings by {@link Code#input} and colours by
   * {@link Code#output}.
   */
  public void fragmentShader(String name, Consumer<Code> body) {
    builder.entryPoints.shader(
        name, Stage.FRAGMENT, cursor -> body.accept(new Code(builder, cursor)));
  }

  /** All that {@link #verify} would refuse; empty if it would succeed. */
  public List<Diagnostic> check() {
    ModuleTree tree = builder.idle();
    return WalkStack.forWalking(tree).run(() -> Verifier.check(tree));
  }

  /**
   * Checks the rules that span the module, uniformity among them. After that nothing can be added.
   *
   * @throws IrException with every diagnostic, if there is any
   */
  public Verified verify() {
    List<Diagnostic> diagnostics = check();
    if (!diagnostics.isEmpty()) throw new IrException(diagnostics);
    WalkStack stack = WalkStack.forWalking(builder.tree);
    return new Verified(stack.run(builder::finish), stack);
  }

  /** The resources and finished functions as text, for people to read. */
  public String dump() {
    return WalkStack.forWalking(builder.tree).run(() -> TreePrinter.of(builder.tree));
  }

  private IrFunction define(
      String name, @Nullable Type result, List<Parameter> parameters, Consumer<Code> body) {
    return new IrFunction(
        builder,
        builder.function(
            new FunctionTree(name, result, null),
            parameters,
            cursor -> body.accept(new Code(builder, cursor))),
        parameters);
  }

  private Pointer pointer(Node global) {
    return new Pointer(builder, Place.of(global));
  }
}
