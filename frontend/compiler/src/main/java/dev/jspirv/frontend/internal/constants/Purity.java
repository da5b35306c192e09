package dev.jspirv.frontend.internal.constants;

import dev.jspirv.frontend.internal.classes.Boxes;
import dev.jspirv.frontend.internal.classes.Bytecode;
import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.UnreadableClassException;
import dev.jspirv.frontend.internal.link.LambdaClass;
import dev.jspirv.frontend.internal.link.Linker;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells whether initialising a class only computes, so that it does the same on every machine. */
final class Purity {
  private static final Pattern PURE_CLASSES =
      Pattern.compile(
          "java/lang/(Object|Enum|Record|Number|Comparable|Iterable|Math|StrictMath|String|StringBuilder|CharSequence|Throwable|\\w*(Exception|Error))"
              + "|java/util/(Arrays|Objects|Optional\\w*|Comparator|Iterator|Collections?|BitSet|(Array)?List|Map|Set|Enum(Map|Set)|function/\\w+|stream/\\w+)");
  private static final Pattern PURE_LIBRARY =
      Pattern.compile(
          "kotlin/(jvm/internal|enums|ranges)/.+|scala/(runtime|reflect)/[^/]+|scala/(Array|Product)\\$?");
  private static final Set<String> PURE_METHODS =
      Set.of("java/lang/System.arraycopy", "java/lang/Class.desiredAssertionStatus");

  /** Methods of those classes and of the boxes that read or change the world after all. */
  private static final Pattern IMPURE_NAMES =
      Pattern.compile("random|get(Integer|Long|Boolean)|printStackTrace|wait|parallel\\w*");

  private final Linker linker;
  private final Footprints footprints;
  private final Map<ClassInfo, Boolean> alone = new HashMap<>();

  Purity(Linker linker, Footprints footprints) {
    this.linker = linker;
    this.footprints = footprints;
  }

  /** Whether that holds for these classes and for all whose initialisation they may start. */
  boolean holdsFor(List<ClassInfo> types) {
    Set<ClassInfo> seen = new HashSet<>(types);
    for (Deque<ClassInfo> pending = new ArrayDeque<>(types); !pending.isEmpty(); ) {
      ClassInfo next = pending.removeLast();
      Footprint footprint = footprints.ofInitialising(next);
      if (!alone.computeIfAbsent(
          next, unused -> footprint.methods().stream().allMatch(this::isPure))) {
        return false;
      }
      footprint.initialised().stream().filter(seen::add).forEach(pending::add);
    }
    return true;
  }

  private boolean isPure(MethodInfo method) {
    Bytecode code = method.code();
    try {
      return !method.isNative()
          && IntStream.range(0, code.size()).mapToObj(code::at).allMatch(this::isPure);
    } catch (UnreadableClassException e) {
      // The class may be there when the kernel runs.
      return false;
    }
  }

  private boolean isPure(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) return isPure(call.owner, call.name, call.desc);
    if (instruction instanceof FieldInsnNode access) {
      return !Initialisers.isToolchain(
          linker.resolveField(access.owner, access.name, access.desc).owner().name());
    }
    if (!(instruction instanceof InvokeDynamicInsnNode site)) return true;
    if (!site.bsm.getOwner().equals(LambdaClass.FACTORY)) {
      return ClassRepository.isJdk(site.bsm.getOwner());
    }
    Handle target = LambdaClass.of(site).target();
    return isPure(target.getOwner(), target.getName(), target.getDesc());
  }

  private boolean isPure(String owner, String name, String descriptor) {
    if (owner.startsWith("[")) return true;
    if (Initialisers.isToolchain(owner)) return false;
    String declarer =
        ClassRepository.isJdk(owner)
            ? owner
            : linker.resolveMethod(owner, name, descriptor).owner().name();
    if (ClassRepository.isLanguageLibrary(declarer)) {
      return PURE_LIBRARY.matcher(declarer).matches();
    }
    if (!ClassRepository.isJdk(declarer) || PURE_METHODS.contains(declarer + "." + name)) {
      return true;
    }
    return (Boxes.primitiveIn(declarer) != null || PURE_CLASSES.matcher(declarer).matches())
        && !IMPURE_NAMES.matcher(name).matches();
  }
}
