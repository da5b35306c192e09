package dev.jspirv.spirv;

import dev.jspirv.spirv.Patch.Side;
import dev.jspirv.spirv.grammar.StorageClass;
import dev.jspirv.spirv.internal.Codes;
import dev.jspirv.spirv.internal.Grammar;
import dev.jspirv.spirv.internal.GrammarEntry;
import dev.jspirv.spirv.internal.Placement;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A place in an edited module. An instruction goes there if the place is in its section, and
 * otherwise at the end of its section.
 */
final class InsertionPoint implements Destination {
  /** The offset of a cursor that stands at no instruction, and so writes whole functions. */
  static final int AT_END = 0;

  private final Patch patch;
  private final PatchInterner interner;
  private final int offset;
  private final Side side;
  private int chosenResult;

  InsertionPoint(Patch patch, PatchInterner interner, int offset, Side side) {
    this.patch = patch;
    this.interner = interner;
    this.offset = offset;
    this.side = side;
  }

  @Override
  public int accept(GrammarEntry entry, int[] words) {
    if (chosenResult != 0 && !entry.hasResult) throw Draft.noResult(entry, chosenResult);
    int[] instruction = Arrays.copyOf(words, words[0] >>> 16);
    Section section = sectionOf(entry, instruction);
    boolean inNewFunction = offset == AT_END && section.compareTo(Section.FUNCTIONS) >= 0;
    long place = inNewFunction ? patch.endOf(section) : placeFor(entry, section);
    if (chosenResult == 0 && PatchInterner.interns(entry)) {
      return interner.intern(entry, instruction, place);
    }
    if (entry.value == Codes.OP_DECORATE) interner.decorate(instruction[1], instruction[2]);
    if (entry.hasResult) {
      instruction[entry.resultIndex] = chosenResult != 0 ? chosenResult : patch.newId();
    }
    if (inNewFunction) patch.functions.add(entry, instruction);
    else patch.add(place, instruction);
    patch.define(entry, instruction);
    if (chosenResult != 0) interner.noteChosen(entry, instruction, place);
    return entry.hasResult ? instruction[entry.resultIndex] : 0;
  }

  private Section sectionOf(GrammarEntry entry, int[] instruction) {
    boolean local =
        switch (entry.placement) {
          case VARIABLE -> instruction[3] == StorageClass.Function.value();
          case LINE -> isInFunction();
          case EXTENDED ->
              !Grammar.isGlobalExtended(setOf(instruction[3]), instruction[4], !isInFunction());
          default -> false;
        };
    return local ? Section.FUNCTIONS : Section.of(entry.placement);
  }

  private long placeFor(GrammarEntry entry, Section section) {
    Section here = offset == AT_END ? null : patch.sectionAt(offset);
    if (section.compareTo(Section.FUNCTIONS) < 0) {
      return section == here ? Patch.place(offset, side) : patch.endOf(section);
    }
    if (here == null || here.compareTo(Section.FUNCTIONS) < 0) {
      throw new IllegalStateException(entry.name + " cannot go here: it is part of a function");
    }
    boolean variable = entry.placement == Placement.VARIABLE;
    return variable ? patch.variablesOf(offset) : Patch.place(offset, side);
  }

  private boolean isInFunction() {
    if (offset == AT_END) return !patch.functions.isOutside();
    return offset >= patch.codeStart();
  }

  @Override
  public boolean isInBlock() {
    return offset == AT_END ? patch.functions.isInBlock() : isInFunction();
  }

  @Override
  public Id reserve() {
    return new Id(patch.newId());
  }

  @Override
  public void requireUndefined(int id) {
    if (!patch.isId(id) || patch.isDefined(id)) {
      throw new IllegalArgumentException(
          "%" + id + " is already defined, or is neither the module's nor from newId()");
    }
  }

  @Override
  public void chooseResult(int id) {
    if (id != 0) requireUndefined(id);
    chosenResult = id;
  }

  @Override
  public void use(Id id) {
    patch.use(id);
    patch.await(id.value());
  }

  @Override
  public int setOf(int importId) {
    return patch.setOf(importId);
  }

  @Override
  public int numberType(int typeId) {
    return patch.numberType(typeId);
  }

  @Override
  public int selectorType(int valueId) {
    return patch.selectorType(valueId);
  }

  @Override
  public void generator(int word) {
    patch.generator(word);
  }

  @Override
  public int[] toWords() {
    return patch.toWords();
  }

  @Override
  public ByteOrder byteOrder() {
    return patch.byteOrder;
  }

  @Override
  public boolean needsParsing() {
    return true;
  }
}
