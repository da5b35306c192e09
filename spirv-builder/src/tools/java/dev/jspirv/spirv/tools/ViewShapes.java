package dev.jspirv.spirv.tools;

import dev.jspirv.spirv.tools.Model.Item;
import dev.jspirv.spirv.tools.Model.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Which instructions have a typed view. Each view is a class that users come to rely on, so those
 * with the same operands share one, and those of OpenCL or of one vendor have none.
 */
final class ViewShapes {
  /** A view, whose accessors are the operands of its first member. */
  record Shape(String name, List<Item> members) {}

  /** Each has a view to itself. */
  private static final String ALONE =
      """
      Capability Extension ExtInstImport ExtInst MemoryModel EntryPoint
      String Source Name MemberName Line GroupDecorate
      TypeInt TypeFloat TypeVector TypeMatrix TypeImage TypeSampledImage TypeArray TypeRuntimeArray
      TypeStruct TypePointer TypeForwardPointer TypeFunction TypeCooperativeMatrixKHR
      Constant ConstantComposite SpecConstant SpecConstantComposite SpecConstantOp
      Variable Load Store CopyMemory PtrAccessChain ArrayLength CopyObject
      Function FunctionCall Phi LoopMerge SelectionMerge Branch BranchConditional Switch ReturnValue
      Select VectorShuffle VectorExtractDynamic VectorInsertDynamic
      CompositeConstruct CompositeExtract CompositeInsert
      Image SampledImage ImageTexelPointer ImageFetch ImageGather ImageRead ImageWrite
      ControlBarrier MemoryBarrier AtomicLoad AtomicStore
      CooperativeMatrixLoadKHR CooperativeMatrixStoreKHR
      """;

  /** A view's name, then a pattern for its members. */
  private static final String FAMILIES =
      """
      OpExecutionMode OpExecutionMode(Id)?
      OpDecorate OpDecorate(Id|String)?
      OpMemberDecorate OpMemberDecorate(String)?
      OpAccessChain Op(InBounds)?AccessChain
      OpAtomicCompareExchange OpAtomicCompareExchange(Weak)?
      AtomicStep OpAtomicI(In|De)crement
      AtomicUpdate OpAtomic(Exchange|IAdd|ISub|[SU]M(in|ax)|And|Or|Xor|F(Add|Min|Max)EXT)
      ImageSample OpImageSample(Proj)?(Im|Ex)plicitLod
      GroupArithmetic OpGroupNonUniform([IF](Add|Mul)|[SUF]M(in|ax)|(Bitwise|Logical)(And|Or|Xor))
      """;

  private static final Set<String> COMPUTING =
      Set.of("Arithmetic", "Bit", "Conversion", "Derivative", "Relational_and_Logical");

  private ViewShapes() {}

  static List<Shape> of(Model model) {
    List<Shape> shapes = new ArrayList<>();
    for (String name : ALONE.strip().split("\\s+")) {
      shapes.add(matching(model, "Op" + name, "Op" + name));
    }
    for (String line : FAMILIES.lines().toList()) {
      shapes.add(matching(model, line.split(" ")[0], line.split(" ")[1]));
    }
    shapes.add(computing(model, "Unary", "OpSNegate"));
    shapes.add(computing(model, "Binary", "OpIAdd"));
    return shapes;
  }

  private static Shape matching(Model model, String name, String pattern) {
    List<Item> members =
        model.instructions().stream().filter(item -> item.name().matches(pattern)).toList();
    if (members.isEmpty() || members.stream().map(ViewShapes::kinds).distinct().count() > 1) {
      throw new IllegalStateException(pattern + " does not match instructions of one shape");
    }
    return new Shape(name, members);
  }

  /** The pure operations that have the operands of {@code example}, which comes first. */
  private static Shape computing(Model model, String name, String example) {
    Item first = matching(model, name, example).members().getFirst();
    List<Item> members = new ArrayList<>(List.of(first));
    for (Item item : model.instructions()) {
      boolean alike = COMPUTING.contains(item.group()) && kinds(item).equals(kinds(first));
      if (alike && !item.equals(first)) members.add(item);
    }
    return new Shape(name, members);
  }

  private static List<String> kinds(Item item) {
    return item.operands().stream().map(Slot::kind).toList();
  }
}
