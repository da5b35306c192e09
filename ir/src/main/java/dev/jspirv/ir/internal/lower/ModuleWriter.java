package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.DebugLevel;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Requirement;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.internal.debug.DebugDeclarations;
import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.refusal.Refusals;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.ModuleTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.internal.rewrite.FloatAtomics;
import dev.jspirv.spirv.reflect.DeviceFeature;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers one module for one target. It changes nothing in the module. */
public final class ModuleWriter {

  final ModuleBuilder out;
  final RequirementLog needs;
  final TypeTable types;
  final ConstantTable constants;
  final GlobalTable globals;
  final InlinedCallTable inlinedCalls;
  final Placeholders placeholders;
  final boolean debug;

  /**
   * The results of the float atomics that SPIR-V has no instruction for, which a rewrite expands.
   */
  final Set<Id> atomicsOnBits = new HashSet<>();

  /** Present while a module with full debug information is written. */
  @Nullable DebugDeclarations source;

  /** Present while a module that uses the escape hatch is written. */
  @Nullable RawWriter raw;

  private final DebugLevel level;
  private final ModuleTree tree;
  private final Map<FunctionInstance.Key, FunctionInstance> instances = new HashMap<>();
  private final Deque<FunctionInstance> unwritten = new ArrayDeque<>();

  public ModuleWriter(ModuleTree tree, TargetEnv target, DebugLevel level) {
    if (target.vulkanVersion().isEmpty() || target == TargetEnv.VULKAN_1_0) {
      throw Refusals.expected("target", "Vulkan 1.1 or later", target);
    }
    this.tree = tree;
    this.level = level;
    debug = level != DebugLevel.NONE;
    out = new ModuleBuilder(target);
    inlinedCalls = new InlinedCallTable(out);
    needs = new RequirementLog(out);
    placeholders = new Placeholders(out);
    types = new TypeTable(out, needs);
    constants = new ConstantTable(out, types);
    globals = new GlobalTable(out, needs, types, constants);
  }

  public SpirvModule write() {
    needs.capability(Capability.Shader);

    for (String text : tree.strings) out.string(text);
    if (level == DebugLevel.FULL) {
      needs.allowNonSemantic();
      source = new DebugDeclarations(out, constants::u32, tree.sources);
    }
    List<FunctionInstance> entryPoints = new ArrayList<>();
    for (FunctionTree function : tree.functions) {
      if (function.isEntryPoint()) {
        entryPoints.add(
            instance(new FunctionInstance.Key(function, List.of(), function.entryPoint)));
      }
    }
    EntryPointWriter stages = new EntryPointWriter(out, needs, types, constants, globals);
    stages.specialize(tree.specConstants, entryPoints);
    if (tree.raw != null) raw = new RawWriter(out, needs, types, constants, tree.raw);
    for (Node node : tree.globals) {
      needs.cause = node;
      if (GlobalTable.isResource(node)) globals.root(node);
    }
    while (!unwritten.isEmpty()) new FunctionWriter(this, unwritten.removeFirst()).write();
    out.memoryModel(
        globals.usesAddresses() ? AddressingModel.PhysicalStorageBuffer64 : AddressingModel.Logical,
        MemoryModel.GLSL450);
    if (raw != null) {
      for (FunctionInstance each : entryPoints) {
        raw.executionModes(each.key.function().name, each.id);
      }
      raw.finish(global -> globals.root(global).id());
    }
    types.finish();
    globals.finish(tree.globals);
    for (FunctionInstance each : entryPoints) stages.declare(each, tree.preservesSpecialFloats);
    if (tree.recordsFeatureOrigins) needs.writeFeatureOrigins();
    requireRoom(out.newId());
    SpirvModule module = placeholders.build();

    if (!atomicsOnBits.isEmpty()) {
      module =
          FloatAtomics.byIntegers(
              module, at -> at.result().filter(atomicsOnBits::contains).isPresent(), atomicsOnBits);
      needs.dropUnused(module);
    }
    if (needs.has(Capability.VulkanMemoryModel)) module = MemoryModelUpgrade.apply(module);
    noteScalarLayout(module);
    if (raw != null) {
      // Some features follow from an instruction's operands, which only the words now show.
      needs.cause = null;
      DeviceFeature.neededBy(module).forEach(needs::feature);
    }
    return module;
  }

  public List<Requirement> requirements() {
    return needs.requirements;
  }

  FunctionInstance instance(FunctionInstance.Key key) {
    FunctionInstance instance = instances.get(key);
    if (instance == null) {
      instance = new FunctionInstance(key, out.newId());
      instances.put(key, instance);
      unwritten.addLast(instance);
    }
    return instance;
  }

  static void requireRoom(Id latest) {
    Limits.require(latest.value() + 1L, Limits.IDS, "ids in a module");
  }

  /** A scalar layout needs a feature only where its offsets break the usual rules. */
  private void noteScalarLayout(SpirvModule module) {
    Node blamed = null;
    for (Node node : tree.globals) {
      if (node.payload(Payload.Global.class).layout() != Layout.SCALAR) continue;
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
