package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.grammar.BuiltIn;
import dev.jspirv.spirv.grammar.ExecutionModel;
import java.util.List;
import java.util.Optional;

/** An entry point, with all that it and the functions it calls use. */
public sealed interface EntryPoint permits EntryPointRecord {
  /** Its name. */
  String name();

  /** Its stage. */
  ExecutionModel model();

  /** Its function. */
  Id function();

  /**
   * The size of its workgroups: from the WorkgroupSize built-in, else LocalSizeId, else LocalSize.
   */
  Optional<WorkgroupSize> workgroupSize();

  /** The bindings that it uses, by set and number. */
  List<Binding> bindings();

  /** The block of push constants that it uses. */
  Optional<PushConstants> pushConstants();

  /** The bytes of the Workgroup variables that it uses. */
  long workgroupMemoryBytes();

  /** The built-in variables that it uses. */
  List<BuiltIn> builtIns();

  /** Its inputs that have locations, used or not, by location. */
  List<StageVariable> inputs();

  /** Its outputs that have locations, used or not, by location. */
  List<StageVariable> outputs();

  /** Its execution modes as declared, without any that are newer than the grammar. */
  List<DeclaredMode> executionModes();
}
