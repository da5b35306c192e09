package dev.jspirv.conformance.reflect;

import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_decoration;
import static org.lwjgl.util.spvc.Spvc.spvc_compiler_get_type_handle;

import dev.jspirv.spirv.grammar.Decoration;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.EntryPoint;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcReflectedResource;
import org.lwjgl.util.spvc.SpvcSpecializationConstant;

/** What spirv-cross says of a module, in the words that the test also puts ours in. */
final class CrossReflection implements AutoCloseable {
  private static final int[] DESCRIPTOR_TYPES = {
    Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER,
    Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER,
    Spvc.SPVC_RESOURCE_TYPE_SUBPASS_INPUT,
    Spvc.SPVC_RESOURCE_TYPE_STORAGE_IMAGE,
    Spvc.SPVC_RESOURCE_TYPE_SAMPLED_IMAGE,
    Spvc.SPVC_RESOURCE_TYPE_SEPARATE_IMAGE,
    Spvc.SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS,
    Spvc.SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE
  };

  private final MemoryStack stack = MemoryStack.stackPush();
  private final PointerBuffer pointer = stack.mallocPointer(1);
  private final PointerBuffer count = stack.mallocPointer(1);
  private final IntBuffer number = stack.mallocInt(1);
  private final long context;
  private final long compiler;

  record Resource(int set, int binding, Binding.Kind kind, long count, String layout) {}

  CrossReflection(IntBuffer words) {
    context = made(Spvc.spvc_context_create(pointer));
    long parsed = made(Spvc.spvc_context_parse_spirv(context, words, words.remaining(), pointer));
    compiler =
        made(
            Spvc.spvc_context_create_compiler(
                context, Spvc.SPVC_BACKEND_NONE, parsed, Spvc.SPVC_CAPTURE_MODE_COPY, pointer));
  }

  private long made(int status) {
    if (status != Spvc.SPVC_SUCCESS) throw new IllegalStateException("spirv-cross: " + status);
    return pointer.get(0);
  }

  /** The descriptors that an entry point uses, by variable. */
  Map<Integer, Resource> usedBy(EntryPoint entry) {
    long resources = active(entry);
    Map<Integer, Resource> used = new HashMap<>();
    for (int type : DESCRIPTOR_TYPES) {
      for (SpvcReflectedResource resource : list(resources, type)) {
        int id = resource.id();
        if (!Spvc.spvc_compiler_has_decoration(compiler, id, Spv.SpvDecorationBinding)) continue;
        long whole = spvc_compiler_get_type_handle(compiler, resource.type_id());
        used.put(
            id,
            new Resource(
                spvc_compiler_get_decoration(compiler, id, Spv.SpvDecorationDescriptorSet),
                spvc_compiler_get_decoration(compiler, id, Spv.SpvDecorationBinding),
                kindOf(type, whole),
                dimensions(whole).stream().reduce(1L, (a, b) -> a * b),
                members(resource.base_type_id())));
      }
    }
    return used;
  }

  List<String> pushConstantsOf(EntryPoint entry) {
    List<String> blocks = new ArrayList<>();
    for (var block : list(active(entry), Spvc.SPVC_RESOURCE_TYPE_PUSH_CONSTANT)) {
      blocks.add(members(block.base_type_id()));
    }
    return blocks;
  }

  /** The inputs or outputs that have locations, used or not. */
  List<String> stageVariables(EntryPoint entry, int resourceType) {
    Spvc.spvc_compiler_set_entry_point(compiler, entry.name(), entry.model().value());
    long resources = made(Spvc.spvc_compiler_create_shader_resources(compiler, pointer));
    List<String> found = new ArrayList<>();
    for (SpvcReflectedResource variable : list(resources, resourceType)) {
      int id = variable.id();
      if (Spvc.spvc_compiler_has_decoration(
          compiler, variable.base_type_id(), Spv.SpvDecorationBlock)) {
        found.add("%" + id + " block");
        continue;
      }
      long type = spvc_compiler_get_type_handle(compiler, variable.base_type_id());
      int numbers =
          Spvc.spvc_type_get_basetype(type) == Spvc.SPVC_BASETYPE_STRUCT
              ? 0
              : Spvc.spvc_type_get_vector_size(type) * Spvc.spvc_type_get_columns(type);
      found.add(
          "%%%d at %d.%d index %d, %d numbers, flat %b"
              .formatted(
                  id,
                  spvc_compiler_get_decoration(compiler, id, Spv.SpvDecorationLocation),
                  spvc_compiler_get_decoration(compiler, id, Spv.SpvDecorationComponent),
                  spvc_compiler_get_decoration(compiler, id, Spv.SpvDecorationIndex),
                  numbers,
                  Spvc.spvc_compiler_has_decoration(compiler, id, Spv.SpvDecorationFlat)));
    }
    return found.stream().sorted().toList();
  }

  /** The execution modes of the entry point last asked about. */
  Set<Integer> executionModes() {
    made(Spvc.spvc_compiler_get_execution_modes(compiler, pointer, count));
    Set<Integer> modes = new TreeSet<>();
    for (int i = 0; i < count.get(0); i++) {
      modes.add(pointer.getIntBuffer(0, (int) count.get(0)).get(i));
    }
    return modes;
  }

  private long active(EntryPoint entry) {
    Spvc.spvc_compiler_set_entry_point(compiler, entry.name(), entry.model().value());
    long variables = made(Spvc.spvc_compiler_get_active_interface_variables(compiler, pointer));
    return made(
        Spvc.spvc_compiler_create_shader_resources_for_active_variables(
            compiler, pointer, variables));
  }

  private List<SpvcReflectedResource> list(long resources, int type) {
    long address =
        made(Spvc.spvc_resources_get_resource_list_for_type(resources, type, pointer, count));
    return count.get(0) == 0
        ? List.of()
        : SpvcReflectedResource.create(address, (int) count.get(0)).stream().toList();
  }

  private static Binding.Kind kindOf(int resourceType, long type) {
    boolean texels = Spvc.spvc_type_get_image_dimension(type) == Spv.SpvDimBuffer;
    return switch (resourceType) {
      case Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER -> Binding.Kind.UNIFORM_BUFFER;
      case Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER -> Binding.Kind.STORAGE_BUFFER;
      case Spvc.SPVC_RESOURCE_TYPE_SUBPASS_INPUT -> Binding.Kind.INPUT_ATTACHMENT;
      case Spvc.SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS -> Binding.Kind.SAMPLER;
      case Spvc.SPVC_RESOURCE_TYPE_STORAGE_IMAGE ->
          texels ? Binding.Kind.STORAGE_TEXEL_BUFFER : Binding.Kind.STORAGE_IMAGE;
      case Spvc.SPVC_RESOURCE_TYPE_SAMPLED_IMAGE ->
          texels ? Binding.Kind.UNIFORM_TEXEL_BUFFER : Binding.Kind.COMBINED_IMAGE_SAMPLER;
      case Spvc.SPVC_RESOURCE_TYPE_SEPARATE_IMAGE ->
          texels ? Binding.Kind.UNIFORM_TEXEL_BUFFER : Binding.Kind.SAMPLED_IMAGE;
      default -> Binding.Kind.ACCELERATION_STRUCTURE;
    };
  }

  /** Outermost first; 0 for a run-time array. */
  private List<Long> dimensions(long type) {
    List<Long> dimensions = new ArrayList<>();
    for (int i = 0; i < Spvc.spvc_type_get_num_array_dimensions(type); i++) {
      int dimension = Spvc.spvc_type_get_array_dimension(type, i);
      boolean literal = Spvc.spvc_type_array_dimension_is_literal(type, i);
      dimensions.addFirst(literal ? dimension : constant(dimension));
    }
    return dimensions;
  }

  private long constant(int id) {
    long handle = Spvc.spvc_compiler_get_constant_handle(compiler, id);
    if (handle == 0) {
      throw new UnsupportedOperationException("spirv-cross does not work out %" + id);
    }
    return Integer.toUnsignedLong(Spvc.spvc_constant_get_scalar_u32(handle, 0, 0));
  }

  private String members(int structId) {
    long struct = spvc_compiler_get_type_handle(compiler, structId);
    if (Spvc.spvc_type_get_basetype(struct) != Spvc.SPVC_BASETYPE_STRUCT) return "";
    List<String> members = new ArrayList<>();
    for (int i = 0; i < Spvc.spvc_type_get_num_member_types(struct); i++) {
      long type =
          spvc_compiler_get_type_handle(compiler, Spvc.spvc_type_get_member_type(struct, i));
      String text = "@" + member(structId, i, Decoration.Offset);
      if (Spvc.spvc_type_get_storage_class(type) == Spv.SpvStorageClassPhysicalStorageBuffer) {
        members.add(text + " address");
        continue;
      }
      if (!dimensions(type).isEmpty()) {
        Spvc.spvc_compiler_type_struct_member_array_stride(compiler, struct, i, number);
        text += " " + dimensions(type) + " by " + number.get(0);
      }
      members.add(text + " " + element(type, structId, i));
    }
    return members.toString();
  }

  private String element(long type, int structId, int index) {
    int base = Spvc.spvc_type_get_basetype(type);
    if (base == Spvc.SPVC_BASETYPE_STRUCT) return members(Spvc.spvc_type_get_base_type_id(type));
    String kind =
        switch (base) {
          case Spvc.SPVC_BASETYPE_INT8,
              Spvc.SPVC_BASETYPE_INT16,
              Spvc.SPVC_BASETYPE_INT32,
              Spvc.SPVC_BASETYPE_INT64 ->
              "i";
          case Spvc.SPVC_BASETYPE_UINT8,
              Spvc.SPVC_BASETYPE_UINT16,
              Spvc.SPVC_BASETYPE_UINT32,
              Spvc.SPVC_BASETYPE_UINT64 ->
              "u";
          default -> "f";
        };
    int rows = Spvc.spvc_type_get_vector_size(type);
    String column = kind + Spvc.spvc_type_get_bit_width(type) + (rows > 1 ? "x" + rows : "");
    int columns = Spvc.spvc_type_get_columns(type);
    if (columns == 1) return column;
    boolean byRow =
        Spvc.spvc_compiler_has_member_decoration(
            compiler, structId, index, Spv.SpvDecorationRowMajor);
    return "%s x%d by %d %b"
        .formatted(column, columns, member(structId, index, Decoration.MatrixStride), byRow);
  }

  private int member(int structId, int index, Decoration decoration) {
    return Spvc.spvc_compiler_get_member_decoration(compiler, structId, index, decoration.value());
  }

  /** Whether a buffer's variable, or all its members, are decorated so. */
  boolean blockHas(int variable, Decoration decoration) {
    made(Spvc.spvc_compiler_get_buffer_block_decorations(compiler, variable, pointer, count));
    if (count.get(0) == 0) return false;
    IntBuffer all = pointer.getIntBuffer(0, (int) count.get(0));
    while (all.hasRemaining()) {
      if (all.get() == decoration.value()) return true;
    }
    return false;
  }

  /** The low word of each specialization constant's default, by SpecId. */
  Map<Integer, Long> specConstants() {
    long address = made(Spvc.spvc_compiler_get_specialization_constants(compiler, pointer, count));
    Map<Integer, Long> defaults = new HashMap<>();
    if (count.get(0) == 0) return defaults;
    for (var constant : SpvcSpecializationConstant.create(address, (int) count.get(0))) {
      defaults.put(constant.constant_id(), constant(constant.id()));
    }
    return defaults;
  }

  /** The size of the entry point last asked about. */
  List<Long> workgroupSize() {
    var axes = SpvcSpecializationConstant.calloc(3, stack);
    int builtIn =
        Spvc.spvc_compiler_get_work_group_size_specialization_constants(
            compiler, axes.get(0), axes.get(1), axes.get(2));
    List<Long> size = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      if (axes.get(axis).id() != 0) {
        size.add(constant(axes.get(axis).id()));
      } else if (builtIn != 0) {
        long handle = Spvc.spvc_compiler_get_constant_handle(compiler, builtIn);
        size.add((long) Spvc.spvc_constant_get_scalar_u32(handle, 0, axis));
      } else {
        size.add(
            (long)
                Spvc.spvc_compiler_get_execution_mode_argument_by_index(
                    compiler, Spv.SpvExecutionModeLocalSize, axis));
      }
    }
    return size;
  }

  @Override
  public void close() {
    Spvc.spvc_context_destroy(context);
    stack.close();
  }
}
