package dev.jspirv.conformance.advice;

import dev.jspirv.cli.source.MemoryClassLoader;
import dev.jspirv.frontend.Compilation;
import dev.jspirv.frontend.CompiledKernel;
import dev.jspirv.frontend.KernelClasses;
import dev.jspirv.frontend.KernelCompiler;
import dev.jspirv.frontend.Refusal;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.kernel.Descriptors;
import dev.jspirv.kernel.Format;
import dev.jspirv.kernel.Image2D;
import dev.jspirv.kernel.IntImage2D;
import dev.jspirv.kernels.Parallel;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.TexelFormat;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.Program;
import dev.jspirv.vulkan.Validator;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compiles and runs an example. Its kernel's first argument is {@code v}. A static method {@code
 * arguments()} gives the next ones, and images with a {@code @Format} come last. A static method
 * {@code bound()} gives a map of what to bind. An example with shaders has all its methods compiled
 * and validated, and is not run.
 */
final class LoadedExample {
  private static final int[] INPUT = {3, 1, 4, 1, 5, 9, 2, 6};

  private final Example example;
  private final Map<String, byte[]> classFiles;
  private final ClassLoader loader;

  LoadedExample(Example example, Map<String, byte[]> classFiles) {
    this.example = example;
    this.classFiles = classFiles;
    this.loader = new MemoryClassLoader(classFiles, List.of());
  }

  Compilation compile(boolean isLoaded) throws ReflectiveOperationException {
    KernelCompiler compiler = new KernelCompiler();
    for (Map.Entry<?, ?> binding : bound().entrySet()) {
      String name = (String) binding.getKey();
      compiler =
          binding.getValue() instanceof Class<?> type
              ? compiler.withElementType(name, type.asSubclass(Record.class))
              : compiler.bind(name, binding.getValue());
    }
    try (KernelClasses classes =
        isLoaded ? KernelClasses.of(loader) : KernelClasses.inMemory(classFiles, List.of())) {
      if (!example.hasShaders()) {
        return compiler.tryCompile(classes.kernel(example.className(), "run"));
      }
      List<Compilation> all =
          classes.kernelsOf(example.className()).stream().map(compiler::tryCompile).toList();
      List<Refusal> refusals = new ArrayList<>();
      for (Compilation each : all) {
        switch (each) {
          case CompiledKernel stage -> Validator.validate(stage, TargetEnv.VULKAN_1_1).orThrow();
          case Compilation.Refused refused -> refusals.addAll(refused.refusals());
        }
      }
      return refusals.isEmpty()
          ? all.getFirst()
          : new Compilation.Refused(all.getFirst().method(), refusals.stream().distinct().toList());
    }
  }

  int[] runLoops(Parallel gpu) throws Throwable {
    Method run =
        loader.loadClass(example.className()).getDeclaredMethod("run", Parallel.class, int[].class);
    run.setAccessible(true);
    int[] values = INPUT.clone();
    MethodHandles.lookup().unreflect(run).invoke(gpu, values);
    return values;
  }

  int[] runOnJvm() throws ReflectiveOperationException {
    Object[] arguments =
        arguments(
            format ->
                format.isInteger() ? new IntImage2D(2, 2, format) : new Image2D(2, 2, format));
    jvmKernel().groups(1).run(arguments);
    return (int[]) arguments[0];
  }

  int[] runOn(Device device, CompiledKernel kernel) throws ReflectiveOperationException {
    Object[] arguments = arguments(format -> device.image(format, 2, 2));
    try (Program program = device.program(kernel)) {
      program.groups(1).run(arguments);
    }
    return (int[]) arguments[0];
  }

  private JvmKernel jvmKernel() throws ReflectiveOperationException {
    JvmKernel kernel = JvmKernel.of(loader.loadClass(example.className()), "run");
    for (Map.Entry<?, ?> binding : bound().entrySet()) {
      // The JVM needs no element types.
      if (binding.getValue() instanceof Class<?>) continue;
      kernel = kernel.bind((String) binding.getKey(), binding.getValue());
    }
    return kernel;
  }

  private Object[] arguments(Function<TexelFormat, Object> image)
      throws ReflectiveOperationException {
    List<Object> arguments = new ArrayList<>(List.of(INPUT.clone()));
    call("arguments").ifPresent(more -> arguments.addAll(List.of((Object[]) more)));
    for (Parameter parameter : jvmKernel().parameters()) {
      Format format = parameter.getAnnotation(Format.class);
      if (format == null) continue;
      Descriptors several = parameter.getAnnotation(Descriptors.class);
      List<Object> images =
          Stream.generate(() -> image.apply(format.value()))
              .limit(several == null ? 1 : several.value())
              .toList();
      boolean onJvm = images.getFirst() instanceof IntImage2D;
      arguments.add(
          several == null ? images.getFirst() : onJvm ? images.toArray(new IntImage2D[0]) : images);
    }
    return arguments.toArray();
  }

  private Map<?, ?> bound() throws ReflectiveOperationException {
    return (Map<?, ?>) call("bound").orElse(Map.of());
  }

  private Optional<Object> call(String name) throws ReflectiveOperationException {
    if (!example.members().contains(" " + name + "()")) return Optional.empty();
    Method method = loader.loadClass(example.className()).getDeclaredMethod(name);
    method.setAccessible(true);
    return Optional.of(method.invoke(null));
  }
}
