package dev.jspirv.frontend.internal.translate;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.constants.StaticValues;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Graph;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Location;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.objectweb.asm.Type;

/**
 * The state of translating one kernel, and the parts of the translator, which all call each other.
 */
final class Translation {
  /** The most bytecode instructions in a kernel once every call is inlined, as drivers do too. */
  static final int MAX_INSTRUCTIONS = 1_000_000;

  /** Ends the whole translation, with the refusals so far. */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  final Options options;
  final boolean fastMath;
  final StaticValues statics;
  final ClassRepository classes;
  final IrModule module;
  final Code code;
  final Refusals refusals;
  final Flow flow;
  final Faults faults;
  final Numbers numbers = new Numbers(this);
  final Signs signs = new Signs();
  final Comparisons comparisons = new Comparisons(this);
  final Merger merger = new Merger(this);
  final Shapes shapes = new Shapes(this);
  final Tables tables = new Tables(this);
  final ArrayAccess arrays = new ArrayAccess(this);
  final Heap heap = new Heap(this);
  final Constants constants = new Constants(this);
  final Singletons singletons = new Singletons(this);
  final Calls calls = new Calls(this);
  final Ids ids;
  final Widenings widenings;
  final Unions unions;

  /** The kinds of memory that the kernel has, which a full barrier orders. */
  final dev.jspirv.ir.Memory[] ordered;

  private final IdentityHashMap<Location, Site> sites;
  private Site site;
  private int instructions;

  Translation(KernelTranslator kernel, Signature signature, Code code, Graph graph) {
    this.options = kernel.options;
    this.fastMath = signature.fastMath();
    this.statics = kernel.statics;
    this.classes = statics.classes();
    this.module = kernel.module;
    this.refusals = kernel.refusals;
    this.sites = kernel.sites;
    this.site = kernel.start;
    this.code = code;
    ordered = signature.memories();
    widenings = kernel.widenings;
    unions = new Unions(this, widenings.tags);
    flow = new Flow(graph);
    faults = new Faults(this, kernel.survivesFaults, kernel.loopsWithBarriers);
    ids = new Ids(this, signature.size());
  }

  Site site() {
    return site;
  }

  /** Sets where the code that follows comes from; {@code caller} is that of the site's caller. */
  Location moveTo(Site next, Optional<Location> caller) {
    // Reports about an atomic or a Math call should name the user's line, not the library's.
    Site shown = next.inUserCode();
    MethodInfo method = shown.method();
    Location line = Location.of(method.owner().sourceFile(), shown.line(), method.name());
    Location location = caller.isPresent() ? line.calledFrom(caller.get()) : line;
    sites.put(location, next);
    returnTo(next, location);
    return location;
  }

  void returnTo(Site earlier, Location location) {
    site = earlier;
    code.at(location);
  }

  void refuse(Unsupported cause) {
    refusals.add(site, cause);
  }

  /**
   * Counts work against the limit, which cuts off a call graph that inlines to exponential size.
   */
  void spend(int work) {
    instructions += work;
    if (instructions <= MAX_INSTRUCTIONS) return;
    refusals.insist(
        site,
        new Unsupported(
            "the kernel has over "
                + MAX_INSTRUCTIONS
                + " instructions once its calls are inlined, as a GPU needs them to be",
            "call large methods from one place in a loop, instead of from many places"));
    throw new Abandoned();
  }

  /** A value of a type, to go on with after a refusal or a fault. */
  Val placeholder(Type type) {
    if (type.getSort() == Type.VOID) return Val.Marker.VOID;
    if (!Boxes.isPrimitive(type)) return Val.Marker.ABSENT;
    return new Scalar(Kind.of(type), code.zero(Kind.of(type).type()).assumeUniform());
  }
}
