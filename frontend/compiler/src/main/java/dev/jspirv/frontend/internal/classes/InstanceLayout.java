package dev.jspirv.frontend.internal.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** The instance fields of a class, inherited ones first. There is one layout for each class. */
public final class InstanceLayout {
  /** One field; {@code owner} declares it. */
  public record Slot(String owner, String name, Type type, boolean isFinal, String signature) {}

  private final ClassInfo type;
  private final List<Slot> slots;

  InstanceLayout(ClassInfo type, ClassRepository classes) {
    this.type = type;
    List<Slot> all = new ArrayList<>();
    for (String name : List.copyOf(classes.supertypesOf(type.name())).reversed()) {
      for (FieldNode field : classes.require(name).fields()) {
        if ((field.access & Opcodes.ACC_STATIC) != 0) continue;
        boolean isFinal = (field.access & Opcodes.ACC_FINAL) != 0;
        all.add(
            new Slot(
                name,
                field.name,
                Type.getType(field.desc),
                isFinal,
                field.signature == null ? field.desc : field.signature));
      }
    }
    slots = List.copyOf(all);
  }

  public ClassInfo type() {
    return type;
  }

  public List<Slot> slots() {
    return slots;
  }

  /** What {@code @Length} says of one of this class's own fields. */
  public OptionalInt lengthOf(Slot slot) {
    for (FieldNode field : type.fields()) {
      Map<String, Object> length =
          field.name.equals(slot.name())
              ? MethodInfo.elements(field.visibleAnnotations, "L" + Vocabulary.PACKAGE + "Length;")
              : null;
      if (length != null && length.get("value") instanceof Integer count) {
        return OptionalInt.of(count);
      }
    }
    return OptionalInt.empty();
  }

  /** The position of a field, or -1. */
  public int indexOf(FieldInfo field) {
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      if (slot.name().equals(field.name())
          && slot.owner().equals(field.owner().name())
          && slot.type().equals(field.type())) {
        return i;
      }
    }
    return -1;
  }

  /** The position of the field that {@code declarer} declares under this name, or -1. */
  public int indexOf(String declarer, String name) {
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).name().equals(name) && slots.get(i).owner().equals(declarer)) return i;
    }
    return -1;
  }
}
