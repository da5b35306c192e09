package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.StageInterface;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.internal.rules.FeatureRules;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes what depends on an entry point's stage: its interface and its execution modes. */
final class EntryPointWriter {
  private static final int LONGEST_INSTRUCTION = 65_535;

  private final ModuleBuilder out;
  private final RequirementLog needs;
  private final TypeTable types;
  private final ConstantTable constants;
  private final GlobalTable globals;

  EntryPointWriter(
      ModuleBuilder out,
      RequirementLog needs,
      TypeTable types,
      ConstantTable constants,
      GlobalTable globals) {
    this.globals = globals;
    this.out = out;
    this.needs = needs;
    this.types = types;
    this.constants = constants;
  }

  /**
   * Declares the specialization constants. Those that size a workgroup also make the WorkgroupSize
   * built-in, which holds for the whole module, so any one kernel speaks for all.
   */
  void specialize(List<Node> specConstants, List<FunctionInstance> entryPoints) {
    StageInterface.Compute kernel = null;
    for (FunctionInstance each : entryPoints) {
      if (kernel == null && each.key.entryPoint() instanceof StageInterface.Compute compute) {
        kernel = compute;
      }
    }
    List<Node> size = kernel == null ? List.of() : kernel.workgroupSize();
    for (Node node : specConstants) {
      needs.cause = node;
      constants.specialize(node, size.contains(node));
    }
    if (kernel == null || !kernel.isSpecialized()) return;
    Id builtIn =
        out.specConstantComposite(
            types.id(BuiltIn.LOCAL_ID.type()), size.stream().map(constants::extent).toList());
    out.decorate(builtIn, Decoration.BuiltIn, dev.jspirv.spirv.grammar.BuiltIn.WorkgroupSize);
  }

  void declare(FunctionInstance instance, boolean preservesSpecialFloats) {
    FunctionTree function = instance.key.function();
    StageInterface entryPoint = Objects.requireNonNull(function.entryPoint);
    if (entryPoint instanceof StageInterface.Shader shader) {
      // One that is unused still has its place in a vertex buffer, and its match in the other
      // stage.
      for (Node located : shader.located()) {
        needs.cause = located;
        instance.use(globals.root(located));
      }
    }
    out.entryPoint(entryPoint.stage().model(), instance.id, function.name, variables(instance));
    if (entryPoint instanceof StageInterface.Compute kernel) {
      localSize(instance.id, kernel.workgroupSize());
    } else {
      shader(instance, entryPoint.stage());
    }
    if (preservesSpecialFloats) preserveSpecialFloats(instance.id);
  }

  private void shader(FunctionInstance instance, Stage stage) {
    if (stage == Stage.FRAGMENT) out.executionMode(instance.id, ExecutionMode.OriginUpperLeft);
    for (RootVariable root : instance.reachedGlobals()) {
      Node global = root.global();
      if (global == null) continue;
      if (global.payload instanceof Payload.Input input && input.builtIn() == BuiltIn.FRAG_DEPTH) {
        out.executionMode(instance.id, ExecutionMode.DepthReplacing);
      }
      if (globals.isWritten(global)) {
        needs.cause = global;
        needs.feature(
            stage == Stage.FRAGMENT
                ? DeviceFeature.FRAGMENT_STORES_AND_ATOMICS
                : DeviceFeature.VERTEX_PIPELINE_STORES_AND_ATOMICS);
      }
    }
  }

  /**
   * OpEntryPoint lists the inputs and outputs that are used, and from SPIR-V 1.4 on every global
   * that is.
   */
  private List<Id> variables(FunctionInstance instance) {
    boolean listsAll = out.version().isAtLeast(1, 4);
    List<Id> listed = new ArrayList<>();
    for (RootVariable root : instance.reachedGlobals()) {
      if (listsAll || root.storage() == Storage.INPUT || root.storage() == Storage.OUTPUT) {
        listed.add(root.id());
      }
    }
    Limits.require(
        listed.size(),
        LONGEST_INSTRUCTION - 4 - instance.key.function().name.length(),
        "global variables used by an entry point");
    return listed;
  }

  private void localSize(Id function, List<Node> extents) {
    int[] size = new int[extents.size()];
    for (int axis = 0; axis < size.length; axis++) {
      Node extent = extents.get(axis);
      Node known = extent.payload instanceof Payload.Settable spec ? spec.byDefault() : extent;
      size[axis] = (int) known.bits();
    }
    out.executionMode(function, ExecutionMode.LocalSize, size[0], size[1], size[2]);
  }

  private void preserveSpecialFloats(Id function) {
    ExecutionMode mode = ExecutionMode.SignedZeroInfNanPreserve;
    for (Type.Scalar type : types.floats()) {
      types.blameFirstUse(type);
      needs.capability(Capability.SignedZeroInfNanPreserve);
      needs.feature(FeatureRules.ofFloatControl(mode, type.bits()).orElseThrow());
      out.executionMode(function, mode, type.bits());
    }
  }
}
