package dev.jspirv.bench.text;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.TargetEnv;
import dev.jspirv.spirv.grammar.AddressingModel;
import dev.jspirv.spirv.grammar.Capability;
import dev.jspirv.spirv.grammar.ExecutionMode;
import dev.jspirv.spirv.grammar.ExecutionModel;
import dev.jspirv.spirv.grammar.GlslStd450;
import dev.jspirv.spirv.grammar.MemoryModel;
import dev.jspirv.spirv.grammar.StorageClass;
import java.util.Set;

/** Large modules, by what most of their instructions are. */
enum Shape {
  /** Loads, arithmetic, extended instructions, stores and branches, as a compiler emits them. */
  CODE,
  DISTINCT_TYPES,
  DISTINCT_CONSTANTS,
  EQUAL_NAMES;

  private static final int BLOCK_LENGTH = 16;

  /** A module of about this many instructions. */
  SpirvModule build(int instructions) {
    ModuleBuilder b = new ModuleBuilder(TargetEnv.VULKAN_1_1);
    b.capability(Capability.Shader);
    b.memoryModel(AddressingModel.Logical, MemoryModel.GLSL450);
    Id main = b.function(b.typeVoid(), Set.of(), b.typeFunction(b.typeVoid()));
    b.entryPoint(ExecutionModel.GLCompute, main, "main");
    b.executionMode(main, ExecutionMode.LocalSize, 64, 1, 1);
    b.label();
    Id uint = b.typeInt(32, 0);
    Id real = b.typeFloat(32);
    switch (this) {
      case CODE -> code(b, uint, real, instructions / BLOCK_LENGTH);
      case DISTINCT_TYPES -> {
        for (int i = 1; i <= instructions / 4; i++) {
          Id array = b.typeArray(real, b.constant(uint, i));
          b.typePointer(StorageClass.Private, b.typeStruct(array, uint));
        }
      }
      case DISTINCT_CONSTANTS -> {
        for (int i = 0; i < instructions / 2; i++) {
          b.constant(uint, i);
          b.constant(real, i * 0.37);
        }
      }
      case EQUAL_NAMES -> {
        Id one = b.constant(uint, 1);
        for (int i = 0; i < instructions / 2; i++) b.name(b.iAdd(uint, one, one), "value");
      }
    }
    b.returnVoid();
    b.functionEnd();
    return b.build();
  }

  private static void code(ModuleBuilder b, Id uint, Id real, int blocks) {
    Id three = b.constant(uint, 3);
    Id half = b.constant(real, 0.5);
    Id bool = b.typeBool();
    Id element = b.typePointer(StorageClass.Function, real);
    Id array = b.typePointer(StorageClass.Function, b.typeArray(real, b.constant(uint, 4)));
    Id values = b.variable(array, StorageClass.Function);
    Id counter = b.variable(b.typePointer(StorageClass.Function, uint), StorageClass.Function);
    b.name(values, "values");
    b.name(counter, "counter");
    for (int i = 0; i < blocks; i++) {
      Id count = b.iAdd(uint, b.load(uint, counter), three);
      Id slot = b.accessChain(element, values, b.bitwiseAnd(uint, count, three));
      Id scaled = b.fMul(real, b.load(real, slot), half);
      Id root = b.extInst(real, GlslStd450.Sqrt, b.fAdd(real, scaled, b.convertUToF(real, count)));
      Id small = b.fOrdLessThan(bool, root, half);
      b.store(slot, b.select(real, small, root, scaled));
      b.store(counter, count);
      Id next = b.newId();
      b.branch(next);
      b.label(next);
    }
  }
}
