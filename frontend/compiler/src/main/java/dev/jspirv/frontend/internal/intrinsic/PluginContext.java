package dev.jspirv.frontend.internal.intrinsic;

import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.frontend.internal.emit.Comparisons;
import dev.jspirv.frontend.internal.emit.Emitter;
import dev.jspirv.frontend.internal.emit.Faults;
import dev.jspirv.frontend.internal.emit.JavaArithmetic;
import dev.jspirv.frontend.internal.emit.JavaScalars;
import dev.jspirv.frontend.internal.emit.Signs;
import dev.jspirv.frontend.internal.heap.ArrayAccess;
import dev.jspirv.frontend.internal.heap.Heap;
import dev.jspirv.frontend.internal.heap.Instances;
import dev.jspirv.frontend.internal.heap.StoredTypes;
import dev.jspirv.frontend.internal.value.Call;
import dev.jspirv.frontend.internal.value.Remedy;
import dev.jspirv.frontend.internal.value.StoredType;
import dev.jspirv.frontend.internal.value.Unsupported;
import dev.jspirv.ir.Code;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What a plugin may use. It sees no bytecode and no frame. */
public record PluginContext(
    Emitter emit, Heap heap, Invoker calls, @Nullable ComputeInvocation compute) {
  /** The ids and barriers of a kernel; refuses a call that needs them in a shader or a loop. */
  ComputeInvocation invocation(Call call) {
    if (compute != null && compute.isLoop()) {
      throw new Unsupported(
          "a loop's iterations are independent, and so have no subgroups: only a kernel can call "
              + call,
          Remedy.SUBGROUP_IN_LOOP);
    }
    if (compute != null) return compute;
    throw new Unsupported(
        "a shader has no workgroup, and so no barriers, invocation ids or subgroups: only a kernel can call "
            + call,
        Remedy.WORKGROUP_IN_SHADER);
  }

  public Code code() {
    return emit.function().code();
  }

  public boolean fastMath() {
    return emit.module().fastMath();
  }

  public JavaScalars scalars() {
    return emit.scalars();
  }

  public JavaArithmetic arithmetic() {
    return emit.arithmetic();
  }

  Comparisons comparisons() {
    return emit.comparisons();
  }

  Signs signs() {
    return emit.signs();
  }

  public Faults faults() {
    return emit.faults();
  }

  public ArrayAccess arrays() {
    return heap.arrays();
  }

  public StoredTypes storedTypes() {
    return heap.storedTypes();
  }

  public Instances instances() {
    return heap.instances();
  }

  /** How one of the vocabulary's vectors, such as {@code Int4}, lies in memory. */
  StoredType vector(String name) {
    return storedTypes().of(Type.getObjectType(Vocabulary.PACKAGE + name), false);
  }
}
