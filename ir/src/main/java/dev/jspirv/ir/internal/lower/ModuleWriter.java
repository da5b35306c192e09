package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Requirement;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.tree.Global;
import dev.jspirv.ir.internal.tree.Limits;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Refusals;
import dev.jspirv.ir.internal.tree.Routine;
import dev.jspirv.ir.internal.tree.Specialization;
import dev.jspirv.ir.internal.tree.Unit;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers one module for one target. It changes nothing in the module. */
public final class ModuleWriter {
  private static final int LONGEST_INSTRUCTION = 65_535;

  final ModuleBuilder out;
  final Needs needs;
  final TypeTable types;
  final ConstantTable constants;
  final GlobalTable globals;
  final boolean debug;

  private final Unit unit;
  private final Map<Instance.Key, Instance> instances = new HashMap<>();
  private final Deque<Instance> unwritten = new ArrayDeque<>();

  public ModuleWriter(Unit unit, TargetEnv target, boolean debug) {
    if (target.vulkanVersion().isEmpty() || target == TargetEnv.VULKAN_1_0) {
      throw Refusals.expected("target", "Vulkan 1.1 or later", target);
    }
    this.unit = unit;
    this.debug = debug;
    out = new ModuleBuilder(target);
    needs = new Needs(out);
    types = new TypeTable(out, needs);
    constants = new ConstantTable(out, types);
    globals = new GlobalTable(out, needs, types, constants);
  }

  public SpirvModule write() {
    needs.capability(Capability.Shader);
    out.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
    for (String text : unit.strings) out.string(text);
    List<Instance> entryPoints = new ArrayList<>();
    for (Routine routine : unit.routines) {
      if (routine.isEntryPoint()) {
        entryPoints.add(
            instance(new Instance.Key(routine, List.of(), List.of(routine.workgroupSize))));
      }
    }
    declareInterface(entryPoints.getFirst().key.workgroupSize());
    while (!unwritten.isEmpty()) new FunctionWriter(this, unwritten.removeFirst()).write();
    types.finish();
    globals.finish(unit.globals);
    entryPoints.forEach(this::entryPoint);
    requireRoom(out.newId());
    SpirvModule module = out.build();
    noteScalarLayout(module);
    return module;
  }

  public List<Requirement> requirements() {
    return needs.requirements;
  }

  Instance instance(Instance.Key key) {
    Instance instance = instances.get(key);
    if (instance == null) {
      instance = new Instance(key, out.newId());
      instances.put(key, instance);
      unwritten.addLast(instance);
    }
    return instance;
  }

  static void requireRoom(Id latest) {
    Limits.require(latest.value() + 1L, Limits.IDS, "ids in a module");
  }

  /** All entry points share a specialised size, so the first one's speaks for them. */
  private void declareInterface(List<Node> workgroupSize) {
    for (Node node : unit.specConstants) {
      needs.cause = node;
      constants.specialize(node, workgroupSize.contains(node));
    }
    if (!workgroupSize.stream().allMatch(Node::isConstant)) {
      Id size =
          out.specConstantComposite(
              types.id(BuiltIn.LOCAL_ID.type()),
              workgroupSize.stream().map(constants::extent).toList());
      out.decorate(size, Decoration.BuiltIn, dev.jspirv.spirv.grammar.BuiltIn.WorkgroupSize);
    }
    for (Node node : unit.globals) {
      needs.cause = node;
      if (GlobalTable.isResource(node)) globals.root(node);
    }
  }

  private void entryPoint(Instance instance) {
    String name = instance.key.routine().name;
    boolean listsAll = out.version().isAtLeast(1, 4);
    List<Id> listed = new ArrayList<>();
    for (Root root : instance.reachedGlobals()) {
      if (listsAll || root.storage() == Storage.INPUT) listed.add(root.id());
    }
    Limits.require(
        listed.size(),
        LONGEST_INSTRUCTION - 4 - name.length(),
        "global variables used by an entry point");
    out.entryPoint(ExecutionModel.GLCompute, instance.id, name, listed);
    int[] size = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      Node extent = instance.key.workgroupSize().get(axis);
      size[axis] =
          (int) (extent.detail instanceof Specialization spec ? spec.byDefault() : extent).bits;
    }
    out.executionMode(instance.id, ExecutionMode.LocalSize, size[0], size[1], size[2]);
    if (!unit.preservesSpecialFloats) return;
    for (Type.Scalar type : types.floats()) {
      types.blameFirstUse(type);
      needs.capability(Capability.SignedZeroInfNanPreserve);
      needs.feature(
          DeviceFeature.valueOf("SHADER_SIGNED_ZERO_INF_NAN_PRESERVE_FLOAT" + type.bits()));
      out.executionMode(instance.id, ExecutionMode.SignedZeroInfNanPreserve, type.bits());
    }
  }

  /** A scalar layout needs a feature only where its offsets break the usual rules. */
  private void noteScalarLayout(SpirvModule module) {
    Node blamed = null;
    for (Node node : unit.globals) {
      if (node.detail(Global.class).layout() != Layout.SCALAR) continue;
      Layout usual = node.storage() == Storage.UNIFORM ? Layout.STD140 : Layout.STD430;
      if (blamed == null
          || types.placement(usual).alignment(node.type())
              != types.placement(Layout.SCALAR).alignment(node.type())) {
        blamed = node;
      }
    }
    if (blamed == null) return;
    needs.cause = blamed;
    for (DeviceFeature feature : DeviceFeature.neededBy(module)) {
      if (feature == DeviceFeature.SCALAR_BLOCK_LAYOUT
          || feature == DeviceFeature.UNIFORM_BUFFER_STANDARD_LAYOUT) {
        needs.feature(feature);
      }
    }
  }
}
