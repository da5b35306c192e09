package dev.jspirv.cli.run;

import dev.jspirv.cli.data.Data;
import dev.jspirv.cli.io.Failure;
import dev.jspirv.frontend.KernelMethod;
import dev.jspirv.frontend.internal.declaration.KernelDeclaration;
import dev.jspirv.frontend.internal.declaration.KernelParameter;
import dev.jspirv.frontend.internal.declaration.Role;
import dev.jspirv.frontend.jvm.JvmKernel;
import dev.jspirv.spirv.internal.abi.EntryParameter;
import dev.jspirv.spirv.internal.abi.ParameterTable;
import dev.jspirv.spirv.reflect.Access;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import dev.jspirv.spirv.reflect.SpecConstant;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * One dispatch of a method on the JVM. Its parameters come from the method itself, because a kernel
 * that is being debugged may not compile: it may print, for one.
 */
final class JvmRun {
  private final List<EntryParameter> parameters = new ArrayList<>();
  private final List<Class<?>> javaTypes = new ArrayList<>();
  private final JvmKernel kernel;
  private final NamedArguments arguments;

  JvmRun(KernelMethod found, List<String> words) {
    Method method = found.load();
    kernel = JvmKernel.of(method);
    for (KernelParameter declared : KernelDeclaration.of(method).parameters()) {
      Role role = declared.role();
      if (role instanceof Role.Invocation || role instanceof Role.SharedArray) continue;
      String name = found.parameterNames().get(declared.index());
      Class<?> type = method.getParameterTypes()[declared.index()];
      try {
        if (role instanceof Role.Address) {
          LargeElements large =
              LargeElements.of(method.getGenericParameterTypes()[declared.index()])
                  .orElseThrow(JvmRun::onlyOnADevice);
          type = large.array();
          parameters.add(
              resource(
                  name,
                  Binding.Kind.STORAGE_BUFFER,
                  JavaValues.layout(type, false),
                  large.isTable() ? 0 : 1));
        } else {
          parameters.add(parameter(name, type, role));
        }
      } catch (Failure e) {
        throw e.at(found + ", parameter " + name);
      }
      javaTypes.add(type);
    }
    arguments =
        NamedArguments.read(
            new NamedParameters(found.toString(), ParameterTable.of(parameters)), words);
  }

  private EntryParameter parameter(String name, Class<?> type, Role role) {
    return switch (role) {
      case Role.SpecConstant constant ->
          new EntryParameter.Constant(
              new SpecConstant(
                  count(EntryParameter.Constant.class),
                  constant.name(),
                  JavaValues.scalar(type),
                  0));
      case Role.Sampler sampler ->
          resource(name, Binding.Kind.SAMPLER, new DataType.Opaque("sampler", 0));
      case Role.StorageImage image when image.dimensions() == 3 -> throw onlyOnADevice();
      case Role.Texture3D texture -> throw onlyOnADevice();
      case Role.TypedBuffer buffer -> throw onlyOnADevice();
      case Role.RawMemory memory -> throw onlyOnADevice();
      case Role.Descriptors images -> throw onlyOnADevice();

      case Role.StorageImage image ->
          resource(name, Binding.Kind.STORAGE_IMAGE, JvmImages.typeOf(image));
      case Role.Texture texture ->
          resource(name, Binding.Kind.STORAGE_IMAGE, JvmImages.textureType());
      case Role.UniformBuffer uniform ->
          resource(name, Binding.Kind.UNIFORM_BUFFER, JavaValues.layout(type, true));
      default ->
          type.isArray()
              ? resource(name, Binding.Kind.STORAGE_BUFFER, JavaValues.layout(type, false))
              : new EntryParameter.Pushed(name, 0, JavaValues.layout(type, false), true);
    };
  }

  private static Failure onlyOnADevice() {
    return Failure.input(
        "the command line cannot make such an argument on the JVM: use --device checker, or JvmKernel from Java");
  }

  private int count(Class<? extends EntryParameter> kind) {
    return (int) parameters.stream().filter(kind::isInstance).count();
  }

  private EntryParameter resource(String name, Binding.Kind kind, DataType type) {
    return resource(name, kind, type, 1);
  }

  private EntryParameter resource(String name, Binding.Kind kind, DataType type, int count) {
    int number = count(EntryParameter.Resource.class);
    Access any = Access.READ_WRITE;
    return new EntryParameter.Resource(
        new Binding(0, number, name, kind, count, type, any, any, List.of()), true);
  }

  NamedArguments arguments() {
    return arguments;
  }

  /** Runs, leaving the results in the arguments, and gives the time that it took. */
  Duration run(GridOptions.Size size, Optional<Integer> subgroupSize) {
    JvmKernel ready = sized(subgroupSize.map(kernel::withSubgroupSize).orElse(kernel), size);
    List<Object> given = new ArrayList<>();
    List<Runnable> copiesBack = new ArrayList<>();
    IdentityHashMap<byte[], Object> shared = new IdentityHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      Class<?> type = javaTypes.get(i);
      boolean isTable =
          parameters.get(i) instanceof EntryParameter.Resource rows && rows.binding().count() == 0;
      List<Object> objects = isTable ? new ArrayList<>() : given;
      if (isTable) given.add(objects);
      for (HostValue value : arguments.valuesOf(parameters.get(i))) {
        Object object =
            switch (value) {
              case HostValue.Sampler sampler -> JvmImages.sampler(sampler.sampling());
              case HostValue.Memory memory ->
                  shared.computeIfAbsent(
                      memory.data().bytes().array(), bytes -> toJava(memory, type, copiesBack));
            };
        if (parameters.get(i) instanceof EntryParameter.Constant constant) {
          ready = ready.withConstant(constant.label(), object);
        } else {
          objects.add(object);
        }
      }
    }
    long start = System.nanoTime();
    ready.run(given.toArray());
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    copiesBack.forEach(Runnable::run);
    return time;
  }

  private static Object toJava(HostValue.Memory memory, Class<?> type, List<Runnable> copiesBack) {
    if (memory instanceof HostValue.Image host) {
      Object image = JvmImages.read(host, type);
      copiesBack.add(() -> JvmImages.write(image, host));
      return image;
    }
    Data data = memory.data();
    Object object = JavaValues.read(data, type);
    if (type.isArray()) copiesBack.add(() -> JavaValues.write(object, data));
    return object;
  }

  private static JvmKernel sized(JvmKernel kernel, GridOptions.Size size) {
    if (Math.max(size.x(), Math.max(size.y(), size.z())) > Integer.MAX_VALUE) {
      throw Failure.usage("on the JVM, a count is at most " + Integer.MAX_VALUE);
    }
    return size.inThreads()
        ? kernel.threads((int) size.x(), (int) size.y(), (int) size.z())
        : kernel.groups((int) size.x(), (int) size.y(), (int) size.z());
  }
}
