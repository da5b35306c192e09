package dev.jspirv.frontend.jvm;

import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.kernel.Int3;
import dev.jspirv.kernel.Invocation;
import dev.jspirv.kernel.Kernel;
import dev.jspirv.kernel.Shared;
import dev.jspirv.kernel.Specialized;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kernel method, ready to run on the JVM. Instances are immutable and can be shared.
 *
 * <pre>{@code
 * JvmKernel.of(Example.class, "total").threads(values.length).run(values, result, 3);
 * }</pre>
 *
 * <p>One invocation runs at a time, in the same order on every run: each goes on until it ends or
 * has to wait for others, and a workgroup ends before the next starts.
 */
public final class JvmKernel {
  private static final int DEFAULT_SUBGROUP_SIZE = 32;
  private static final int MAX_SUBGROUP_SIZE = 128;

  /** The size of a dispatch, which may not be known in workgroups until the constants are. */
  private record Size(Int3 count, boolean inThreads) {
    Int3 groups(Int3 workgroup) {
      return inThreads
          ? new Int3(
              Math.ceilDiv(count.x(), workgroup.x()),
              Math.ceilDiv(count.y(), workgroup.y()),
              Math.ceilDiv(count.z(), workgroup.z()))
          : count;
    }
  }

  private final BoundKernel signature;
  private final int subgroupSize;
  private final @Nullable Size size;

  private JvmKernel(BoundKernel signature, int subgroupSize, @Nullable Size size) {
    this.signature = signature;
    this.subgroupSize = subgroupSize;
    this.size = size;
  }

  /** Takes a static void method that is marked {@link Kernel}. */
  public static JvmKernel of(Method method) {
    return new JvmKernel(BoundKernel.of(method), DEFAULT_SUBGROUP_SIZE, null);
  }

  /** Takes the only kernel of a class. */
  public static JvmKernel of(Class<?> type) {
    return of(KernelMethod.of(type).load());
  }

  /** Takes the kernel of a class that has a name. */
  public static JvmKernel of(Class<?> type, String name) {
    return of(KernelMethod.of(type, name).load());
  }

  /** Sets the subgroup size, a power of two up to 128. It starts as 32. */
  public JvmKernel withSubgroupSize(int lanes) {
    if (Integer.bitCount(lanes) != 1 || lanes < 1 || lanes > MAX_SUBGROUP_SIZE) {
      throw new IllegalArgumentException(
          "the subgroup size must be a power of two from 1 to 128, not " + lanes);
    }
    return new JvmKernel(signature, lanes, size);
  }

  /** Sets a {@link Specialized} constant to a boxed value. */
  public JvmKernel withConstant(String name, Object value) {
    return new JvmKernel(signature.withConstant(name, value), subgroupSize, size);
  }

  /**
   * Fixes the value of a parameter, such as an operator, which {@link #run} then does not take. As
   * for the compiler, it goes by its name, or by its position as {@code arg0}, {@code arg1}...
   */
  public JvmKernel bind(String parameter, Object value) {
    return new JvmKernel(signature.bind(parameter, value), subgroupSize, size);
  }

  /** Sets the number of invocations, which is rounded up to whole workgroups. */
  public JvmKernel threads(int x) {
    return threads(x, 1, 1);
  }

  /** Sets the number of invocations along two axes, each rounded up to whole workgroups. */
  public JvmKernel threads(int x, int y) {
    return threads(x, y, 1);
  }

  /** Sets the number of invocations along three axes, each rounded up to whole workgroups. */
  public JvmKernel threads(int x, int y, int z) {
    return sized(new Int3(x, y, z), true);
  }

  /** Sets the number of workgroups. */
  public JvmKernel groups(int x) {
    return groups(x, 1, 1);
  }

  /** Sets the number of workgroups along two axes. */
  public JvmKernel groups(int x, int y) {
    return groups(x, y, 1);
  }

  /** Sets the number of workgroups along three axes. */
  public JvmKernel groups(int x, int y, int z) {
    return sized(new Int3(x, y, z), false);
  }

  private JvmKernel sized(Int3 count, boolean inThreads) {
    if ((count.x() | count.y() | count.z()) < 0) {
      throw new IllegalArgumentException(
          "the size of a dispatch cannot be negative: " + Sites.show(count));
    }
    return new JvmKernel(signature, subgroupSize, new Size(count, inThreads));
  }

  /** Returns the parameters for which {@link #run} takes arguments, in order. */
  public List<Parameter> parameters() {
    return signature.open();
  }

  /**
   * Runs the dispatch. Arrays and images are changed in place.
   *
   * @param arguments one for each parameter that is not the {@link Invocation}, {@link Shared},
   *     {@link Specialized} or bound
   * @throws IllegalArgumentException if the arguments do not fit; nothing has then run
   * @throws JvmKernelException if an invocation throws or a barrier diverges
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
   */
  public void run(Object... arguments) {
    if (size == null) {
      throw new IllegalStateException("say how much to run, with threads(...) or groups(...)");
    }
    Int3 workgroup = signature.workgroupSize();
    KernelCall call = signature.call(arguments);
    try {
      new Scheduler(call, new Grid(size.groups(workgroup), workgroup, subgroupSize)).run();
    } finally {
      call.copyBack();
    }
  }
}
