package dev.jspirv.spirv.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Khronos grammars, read into records. */
record Model(
    String revision,
    List<Item> instructions,
    List<Kind> kinds,
    List<ExtSet> sets,
    Map<Integer, String> generators) {

  /** An operand; {@code quantifier} is empty, "?" or "*". */
  record Slot(String kind, String quantifier, String name) {}

  /** An instruction or an enumerant. */
  record Item(
      int value,
      String name,
      List<String> aliases,
      List<Slot> operands,
      List<String> capabilities,
      List<String> extensions,
      String version,
      String group) {
    boolean has(String kind) {
      return operands.stream().anyMatch(slot -> slot.kind().equals(kind));
    }
  }

  /** An operand kind; {@code owner} is its extended set's class, or empty for the core. */
  record Kind(String owner, String name, String category, List<Item> items) {
    String key() {
      return owner + name;
    }

    boolean isMask() {
      return category.equals("BitEnum");
    }

    boolean hasParameters() {
      return items.stream().anyMatch(item -> !item.operands().isEmpty());
    }
  }

  record ExtSet(String className, String importName, List<Item> instructions) {}

  /** Kinds that code must treat one by one. They come first, ids before the rest. */
  static final List<String> BASIC_KINDS =
      List.of(
          "IdResultType",
          "IdResult",
          "IdRef",
          "IdScope",
          "IdMemorySemantics",
          "LiteralInteger",
          "LiteralString",
          "LiteralFloat",
          "LiteralContextDependentNumber",
          "LiteralExtInstInteger",
          "LiteralSpecConstantOpInteger",
          "PairLiteralIntegerIdRef",
          "PairIdRefLiteralInteger",
          "PairIdRefIdRef");

  /** File, class and import name: the grammars do not say what a set is imported as. */
  private static final String SETS =
      """
      glsl.std.450 GlslStd450 GLSL.std.450
      opencl.std.100 OpenClStd OpenCL.std
      debuginfo DebugInfo DebugInfo
      opencl.debuginfo.100 OpenClDebugInfo OpenCL.DebugInfo.100
      nonsemantic.shader.debuginfo ShaderDebugInfo NonSemantic.Shader.DebugInfo.100
      nonsemantic.clspvreflection ClspvReflection NonSemantic.ClspvReflection.REVISION
      nonsemantic.vkspreflection VkspReflection NonSemantic.VkspReflection.REVISION
      nonsemantic.debugprintf DebugPrintf NonSemantic.DebugPrintf
      nonsemantic.debugbreak DebugBreak NonSemantic.DebugBreak
      spv-amd-gcn-shader AmdGcnShader SPV_AMD_gcn_shader
      spv-amd-shader-ballot AmdShaderBallot SPV_AMD_shader_ballot
      spv-amd-shader-explicit-vertex-parameter AmdExplicitVertexParameter \
      SPV_AMD_shader_explicit_vertex_parameter
      spv-amd-shader-trinary-minmax AmdTrinaryMinMax SPV_AMD_shader_trinary_minmax
      tosa.001000.1 Tosa TOSA.001000.1
      arm.motion-engine.100 ArmMotionEngine Arm.MotionEngine.100
      """;

  static Model read(Path folder) throws IOException {
    Json core = Json.parse(Files.readString(folder.resolve("spirv.core.grammar.json")));
    List<Kind> kinds = new ArrayList<>();
    for (String name : BASIC_KINDS) kinds.add(new Kind("", name, "Basic", List.of()));
    kinds.addAll(enumKinds(core, ""));
    List<ExtSet> sets = new ArrayList<>();
    for (String line : SETS.lines().toList()) {
      String[] fields = line.split(" ");
      Path file = folder.resolve("extinst." + fields[0] + ".grammar.json");
      Json set = Json.parse(Files.readString(file));
      List<Kind> own = enumKinds(set, fields[1]);
      kinds.addAll(own);
      String importName = fields[2].replace("REVISION", set.text("revision"));
      sets.add(new ExtSet(fields[1], importName, items(set.list("instructions"), own)));
    }
    String revision =
        "%s.%s, revision %s"
            .formatted(
                core.text("major_version"), core.text("minor_version"), core.text("revision"));
    List<Item> instructions = items(core.list("instructions"), List.of());
    return new Model(
        revision, instructions, kinds, sets, generators(folder.resolveSibling("spir-v.xml")));
  }

  Kind kind(String key) {
    return kinds.get(kindNumber(key));
  }

  int kindNumber(String key) {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).key().equals(key)) return i;
    }
    throw new IllegalArgumentException("the generator does not know the operand kind " + key);
  }

  private static List<Kind> enumKinds(Json grammar, String owner) {
    List<Kind> kinds = new ArrayList<>();
    for (Json kind : grammar.list("operand_kinds")) {
      if (!kind.has("enumerants")) continue;
      List<Item> items = items(kind.list("enumerants"), List.of());
      kinds.add(new Kind(owner, kind.text("kind"), kind.text("category"), items));
    }
    return kinds;
  }

  private static List<Item> items(List<Json> rows, List<Kind> ownKinds) {
    return rows.stream()
        .map(row -> item(row, ownKinds))
        .sorted(Comparator.comparingInt(Item::value))
        .toList();
  }

  private static Item item(Json row, List<Kind> ownKinds) {
    boolean instruction = row.has("opname");
    List<Slot> operands = new ArrayList<>();
    for (Json slot : row.list(instruction ? "operands" : "parameters")) {
      String kind = slot.text("kind");
      for (Kind own : ownKinds) {
        if (own.name().equals(slot.text("kind"))) kind = own.key();
      }
      operands.add(new Slot(kind, slot.text("quantifier"), slot.text("name")));
    }
    return new Item(
        Long.decode(row.text(instruction ? "opcode" : "value")).intValue(),
        row.text(instruction ? "opname" : "enumerant"),
        row.texts("aliases"),
        operands,
        row.texts("capabilities"),
        row.texts("extensions"),
        row.text("version").replace("None", ""),
        row.text("class"));
  }

  private static Map<Integer, String> generators(Path registry) throws IOException {
    Pattern id =
        Pattern.compile("<id value=\"(\\d+)\"\\s+vendor=\"([^\"]*)\"(?:\\s+tool=\"([^\"]*)\")?");
    Map<Integer, String> names = new TreeMap<>();
    for (Matcher found = id.matcher(Files.readString(registry)); found.find(); ) {
      String tool = found.group(3) == null ? "" : " " + found.group(3);
      names.put(Integer.valueOf(found.group(1)), found.group(2) + tool);
    }
    return names;
  }
}
