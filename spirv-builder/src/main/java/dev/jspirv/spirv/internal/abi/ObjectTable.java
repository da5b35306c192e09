package dev.jspirv.spirv.internal.abi;

import dev.jspirv.spirv.BinaryException;
import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.spirv.reflect.Binding;
import dev.jspirv.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * How a module expects the host's objects in its buffer of words: "Rows and objects" in
 * docs/abi.md.
 *
 * @param nullable the embedded fields, and the buffers of rows, for which the module allows for
 *     null
 * @param distinct the buffers of links through which it writes, so that no object may be in one
 *     twice
 * @param links the buffers of links, by name
 * @param examined the buffers whose elements' classes or nulls the code relies on, even if it never
 *     loads one; each with {@link #ROW}, {@link #LINK}, or nothing for records
 */
public record ObjectTable(
    List<ObjectClass> classes,
    Set<String> nullable,
    Set<String> distinct,
    Map<String, Links> links,
    Map<String, String> examined) {
  /** The name of the buffer that holds the objects. */
  public static final String BUFFER = "jspirv.objects";

  /** The struct that stands for an array: where its elements start, and how many there are. */
  public static final String ROW = "jspirv.Row";

  /** The struct that stands for an object: the index of its first word, or 0 for null. */
  public static final String LINK = "jspirv.Link";

  /** An enum's constant among other objects is its tag and its ordinal. */
  public static final int CONSTANT_WORDS = 2;

  private static final String ELEMENTS = "[]";
  private static final String MARK = "jspirv.objects/";
  private static final String VERSION = "1";
  private static final int CLASS_FIELDS = 5;
  private static final int MEMBER_FIELDS = 7;

  /** How a field is kept in its object's words. */
  public enum Kind {
    PRIMITIVE,
    ENUM,
    EMBEDDED,
    LINK,
    ROW
  }

  /**
   * A field that the module uses; {@code owner} is the binary name of the class that declares it.
   */
  public record Member(
      String owner,
      String name,
      String descriptor,
      Kind kind,
      int offset,
      int words,
      boolean isWritten) {
    public String key() {
      return owner + "." + name;
    }
  }

  /** A class whose objects take so many words, of which the first is the tag. */
  public record ObjectClass(String name, int tag, int words, List<Member> members) {}

  /**
   * What a buffer of links refers to.
   *
   * @param className the binary name of the type that is declared for its elements
   * @param isSingle whether it stands for a parameter that is one object, and no array
   * @param copyWords unless 0, each element has so many words of its own, which the module may fill
   *     with another value
   */
  public record Links(String className, boolean isSingle, int copyWords) {}

  /** The table of a module that takes no objects. */
  public static ObjectTable empty() {
    return new ObjectTable(
        new ArrayList<>(), new HashSet<>(), new HashSet<>(), new HashMap<>(), new TreeMap<>());
  }

  /** The name of the buffer with the elements of all rows that a buffer or a field refers to. */
  public static String elementsOf(String owner) {
    return owner + ELEMENTS;
  }

  /** Whether the host fills a buffer from what the other arguments refer to. */
  public static boolean isDerived(String buffer) {
    return buffer.endsWith(ELEMENTS) || buffer.equals(BUFFER);
  }

  /** Whether a buffer's elements are the struct {@link #ROW} or {@link #LINK}. */
  public static boolean holds(Binding buffer, String struct) {
    return buffer.type() instanceof DataType.Struct block
        && block.members().size() == 1
        && block.members().getFirst().type() instanceof DataType.RuntimeArray array
        && array.element() instanceof DataType.Struct element
        && element.name().equals(struct);
  }

  /** The strings that carry this table in a module, in any order. */
  public List<String> encode() {
    List<String> strings = new ArrayList<>();
    for (ObjectClass type : classes) {
      List<Object> fields =
          new ArrayList<>(List.of(MARK + VERSION, "class", type.name(), type.tag(), type.words()));
      for (Member member : type.members()) {
        fields.addAll(
            List.of(
                member.owner(),
                member.name(),
                member.descriptor(),
                member.kind(),
                member.offset(),
                member.words(),
                member.isWritten() ? "rw" : "r"));
      }
      strings.add(AbiString.join(fields));
    }
    nullable.forEach(
        name -> strings.add(AbiString.join(List.of(MARK + VERSION, "nullable", name))));
    distinct.forEach(
        name -> strings.add(AbiString.join(List.of(MARK + VERSION, "distinct", name))));
    links.forEach(
        (name, to) ->
            strings.add(
                AbiString.join(
                    List.of(
                        MARK + VERSION,
                        "links",
                        name,
                        to.className,
                        to.isSingle ? "one" : "many",
                        to.copyWords))));
    examined.forEach(
        (name, struct) ->
            strings.add(AbiString.join(List.of(MARK + VERSION, "examined", name, struct))));
    return strings;
  }

  /**
   * The table that a module carries, which is empty for most.
   *
   * @throws dev.jspirv.spirv.SpirvException if it is malformed or of a later version
   */
  public static ObjectTable of(SpirvModule module) {
    ObjectTable table = empty();
    for (Instruction at : module.instructions()) {
      if (at.op() == Op.Function) break;
      if (at.op() != Op.String || !at.operandString(0).startsWith(MARK)) continue;
      String[] fields = AbiString.split(at.operandString(0));
      if (!fields[0].equals(MARK + VERSION)) {
        throw new BinaryException(
            at.wordOffset(),
            "the table of objects is " + fields[0] + ", which needs a later jspirv");
      }
      try {
        switch (fields[1]) {
          case "class" -> table.classes.add(classIn(fields));
          case "nullable" -> table.nullable.add(fields[2]);
          case "distinct" -> table.distinct.add(fields[2]);
          case "examined" -> table.examined.put(fields[2], fields[3]);
          case "links" ->
              table.links.put(
                  fields[2],
                  new Links(
                      fields[3], fields[4].equals("one"), Integer.parseUnsignedInt(fields[5])));
          default -> throw new IllegalArgumentException(fields[1]);
        }
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new BinaryException(at.wordOffset(), "a line of the table of objects is malformed");
      }
    }
    return table;
  }

  private static ObjectClass classIn(String[] fields) {
    int words = Integer.parseInt(fields[4]);
    List<Member> members = new ArrayList<>();
    for (int i = CLASS_FIELDS; i < fields.length; i += MEMBER_FIELDS) {
      Member member =
          new Member(
              fields[i],
              fields[i + 1],
              fields[i + 2],
              Kind.valueOf(fields[i + 3]),
              Integer.parseInt(fields[i + 4]),
              Integer.parseInt(fields[i + 5]),
              fields[i + 6].equals("rw"));
      Objects.checkFromIndexSize(member.offset(), member.words(), words);
      members.add(member);
    }
    return new ObjectClass(fields[2], Integer.parseInt(fields[3]), words, members);
  }
}
