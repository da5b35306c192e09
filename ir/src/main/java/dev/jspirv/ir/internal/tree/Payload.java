package dev.jspirv.ir.internal.tree;

import dev.jspirv.ir.BuiltIn;
import dev.jspirv.ir.Interpolation;
import dev.jspirv.ir.Layout;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.RawEffect;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Slot;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Unroll;
import dev.jspirv.ir.internal.table.Operator;
import dev.jspirv.ir.internal.type.ConstantBits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a node holds besides its operator, type and arguments. */
public sealed interface Payload {
  /** The payload of most nodes. */
  enum None implements Payload {
    NONE
  }

  /** Of a scalar constant: its bits, as {@link ConstantBits} holds them. */
  record Literal(long bits) implements Payload {}

  /** Of a specialization constant. */
  sealed interface Specialization extends Payload {
    /** Its value if the host sets nothing. */
    Node byDefault();
  }

  /** The host sets it, by its id. */
  record Settable(int id, Node byDefault) implements Specialization {}

  /** The runtime sets it, by its name, where it knows better than the default. */
  record Promised(Node byDefault) implements Specialization {}

  /** It is an operation on the node's two arguments. */
  record Derived(Operator operator, Node byDefault) implements Specialization {}

  /** Of a module-level variable. */
  sealed interface Global extends Payload {
    Storage storage();

    /** Present exactly for memory that the host sees. */
    default @Nullable Layout layout() {
      return null;
    }

    /** Present exactly for what the host binds. */
    default @Nullable Slot binding() {
      return null;
    }
  }

  /**
   * A storage or uniform buffer.
   *
   * @param viewed the buffer whose memory this one shares
   */
  record Buffer(Storage storage, Slot binding, Layout layout, @Nullable Node viewed)
      implements Global {}

  /**
   * Memory that is reached by addresses, or else a {@code memory} seen as the node's type.
   *
   * @param alignment what its addresses are promised to be multiples of
   */
  record Addressed(Layout layout, @Nullable Node memory, int alignment) implements Global {
    @Override
    public Storage storage() {
      return Storage.PHYSICAL;
    }
  }

  /**
   * An array of descriptors, each of the node's type. A path into it goes on with the index.
   *
   * @param count 0 if the host chooses it
   */
  record Descriptors(Global each, int count) implements Global {
    @Override
    public Storage storage() {
      return each.storage();
    }

    @Override
    public @Nullable Layout layout() {
      return each.layout();
    }

    @Override
    public @Nullable Slot binding() {
      return each.binding();
    }
  }

  /** An image or a sampler. */
  record Handle(Slot binding) implements Global {
    @Override
    public Storage storage() {
      return Storage.UNIFORM_CONSTANT;
    }
  }

  /** Its fields lie after the first {@code start} bytes, which are another stage's. */
  record PushConstants(Layout layout, int start) implements Global {
    @Override
    public Storage storage() {
      return Storage.PUSH_CONSTANT;
    }
  }

  /** Workgroup memory; an array may take its {@code length} from a specialization constant. */
  record Shared(@Nullable Node length) implements Global {
    @Override
    public Storage storage() {
      return Storage.WORKGROUP;
    }
  }

  record Private(Node initial) implements Global {
    @Override
    public Storage storage() {
      return Storage.PRIVATE;
    }
  }

  /** A built-in, which is an input or an output. */
  record Input(BuiltIn builtIn) implements Global {
    @Override
    public Storage storage() {
      return builtIn.storage();
    }
  }

  /** An input or an output of one entry point, at a location. */
  record Located(Storage storage, int location, Interpolation interpolation) implements Global {}

  /** Of a pointer parameter. */
  record PointsInto(Storage storage) implements Payload {}

  /** Of a variable of a function. */
  enum Local implements Payload {
    PLAIN,
    /** It stands for a block parameter, and so is read in one place alone. */
    PHI,
    /** It takes one value out of its region, and so is written in one place alone. */
    CARRIER
  }

  /** Of an array of a function that takes its length from a specialization constant. */
  record LocalArray(Node length) implements Payload {}

  /** Of an operation or conversion: whether a driver may fuse it with another. */
  enum Contraction implements Payload {
    ALLOWED,
    FORBIDDEN
  }

  /** Of a load or a store of a cooperative matrix: which of its elements are adjacent in memory. */
  enum MatrixOrder implements Payload {
    BY_ROW,
    BY_COLUMN
  }

  /** The variable of the source whose value a debugger is told. */
  record SourceVariable(String name) implements Payload {}

  record Swizzle(List<Integer> components) implements Payload {}

  /** Of an atomic. */
  record MemoryOrder(Scope scope, Ordering ordering) implements Payload {}

  record Barrier(Scope scope, Ordering ordering, Set<Memory> memory) implements Payload {}

  /** Of a subgroup reduction or scan: the operation that combines the values. */
  record Combiner(Operator operator) implements Payload {}

  /** Of a node that may take several paths among its arguments. */
  sealed interface WithPaths extends Payload {
    /** For each operand, how many arguments of the node make it up. */
    List<Integer> spans();

    /** The same operands, with paths of other lengths. */
    WithPaths withSpans(List<Integer> lengths);
  }

  /** The callee, and for each of its parameters how many arguments of the node go to it. */
  record Call(FunctionTree callee, List<Integer> spans) implements WithPaths {
    @Override
    public WithPaths withSpans(List<Integer> lengths) {
      return new Call(callee, lengths);
    }
  }

  /** Of an instruction that the IR does not know. */
  record Raw(RawForm form, Set<RawEffect> effects, List<Integer> spans) implements WithPaths {
    @Override
    public WithPaths withSpans(List<Integer> lengths) {
      return new Raw(form, effects, lengths);
    }
  }

  /** Of a module-level variable that only raw decorations describe. */
  record RawVariable(Storage storage) implements Global {}

  record Block(JumpTarget end) implements Payload {}

  /** The selector's values for each arm but the default. */
  record Switch(JumpTarget end, List<List<Long>> cases) implements Payload {}

  /** A break goes to its {@code end}, and a continue to {@code nextPass}. */
  record Loop(JumpTarget end, JumpTarget nextPass, Unroll unroll) implements Payload {
    public static Loop fresh(Unroll unroll) {
      return new Loop(new JumpTarget(), new JumpTarget(), unroll);
    }
  }

  record Exit(JumpTarget target) implements Payload {}
}
