package dev.jspirv.vulkan.internal.backend;

import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The shader stages that the runtime can run. Pipelines and barriers name theirs. */
public enum ShaderStage {
  COMPUTE(ExecutionModel.GLCompute),
  VERTEX(ExecutionModel.Vertex),
  FRAGMENT(ExecutionModel.Fragment);

  private final ExecutionModel model;

  ShaderStage(ExecutionModel model) {
    this.model = model;
  }

  /** The stage of an entry point, if it is one of these. */
  public static Optional<ShaderStage> of(EntryPoint entry) {
    return Arrays.stream(values()).filter(stage -> stage.model == entry.model()).findFirst();
  }

  public ExecutionModel model() {
    return model;
  }

  /** A module's entry points of this stage, in order. */
  public List<EntryPoint> entryPointsOf(Reflection module) {
    return module.entryPoints().stream().filter(entry -> entry.model() == model).toList();
  }

  /** The word for it in messages. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
