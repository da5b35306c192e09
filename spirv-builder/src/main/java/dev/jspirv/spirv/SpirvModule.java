package dev.jspirv.spirv;

import dev.jspirv.spirv.internal.Contents;
import dev.jspirv.spirv.internal.Definitions;
import dev.jspirv.spirv.internal.Plain;
import dev.jspirv.spirv.internal.Words;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable SPIR-V module, held as its words. Two are equal when their words are.
 *
 * <p>Every module is safe to walk: instructions have the operands that their grammar requires,
 * strings end, ids are below the bound and defined at most once, and no type or constant is made of
 * itself except through a forward pointer. Opcodes and enumerants newer than the grammar are kept.
 * It need not be valid in any other way.
 */
public final class SpirvModule implements SpirvSource {
  static {
    // Not a lambda, whose linking would cost a cold process milliseconds.
    Contents.setKey(
        new Contents.Key() {
          @Override
          public Contents open(SpirvModule module) {
            return new Contents(module.words, module.plain);
          }
        });
  }

  private final int[] words;
  private final ByteOrder byteOrder;

  // Racing threads at worst miss these and work them out again.
  private @Nullable Definitions definitions;
  private @Nullable Instructions instructions;
  private @Nullable Plain plain;

  /** Takes over words that are known to be sound. */
  SpirvModule(int[] words, ByteOrder byteOrder) {
    this.words = words;
    this.byteOrder = byteOrder;
  }

  /**
   * Parses a binary of either byte order.
   *
   * @throws BinaryException if it is malformed
   */
  public static SpirvModule parse(byte[] bytes) {
    return checked(Words.fromBytes(bytes), Words.orderOf(bytes));
  }

  /**
   * Parses a copy of these words, swapping their bytes if the magic number calls for it.
   *
   * @throws BinaryException if they are malformed
   */
  public static SpirvModule parse(int[] words) {
    return checked(Words.nativeCopy(words), ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Parses a binary file.
   *
   * @throws BinaryException if it is malformed
   */
  public static SpirvModule read(Path file) throws IOException {
    return parse(Files.readAllBytes(file));
  }

  static SpirvModule checked(int[] words, ByteOrder byteOrder) {
    SpirvModule module = new SpirvModule(words, byteOrder);
    ModuleCheck check = ModuleCheck.run(words);
    module.definitions = check.definitions;
    module.plain = check.plain();
    return module;
  }

  @Override
  public SpirvModule module() {
    return this;
  }

  /** The version of SPIR-V in the header. */
  public Version version() {
    return new Version(words[1] >>> 16 & 0xFF, words[1] >>> 8 & 0xFF);
  }

  /** The header's generator word: a registered tool in the high half, its version in the low. */
  public int generator() {
    return words[2];
  }

  /** A number above every id: at most 4,194,303, or the word count if that is larger. */
  public int bound() {
    return words[3];
  }

  /** The byte order that it was parsed from; little-endian if it came from anything but bytes. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Its length in words, the header included. */
  public int wordCount() {
    return words.length;
  }

  /** One word, by its offset from the magic number. */
  public int word(int offset) {
    return words[offset];
  }

  /** A copy of its words. */
  public int[] words() {
    return words.clone();
  }

  /** A read-only view of its words. */
  public IntBuffer wordBuffer() {
    return IntBuffer.wrap(words).asReadOnlyBuffer();
  }

  /** The binary, in its own {@link #byteOrder}: for a parsed module, the bytes that were parsed. */
  public byte[] toBytes() {
    return toBytes(byteOrder);
  }

  /** The binary in the given byte order. */
  public byte[] toBytes(ByteOrder order) {
    return Words.toBytes(words, order);
  }

  /** Writes {@link #toBytes()} to a file. */
  public void write(Path file) throws IOException {
    Files.write(file, toBytes());
  }

  /** All its instructions, in order. */
  public List<Instruction> instructions() {
    return all();
  }

  /** The instructions of one section. An unknown one counts with the instruction before it. */
  public List<Instruction> section(Section section) {
    return new Instructions(Outline.section(words, all().offsets, section));
  }

  /**
   * Its functions, in order.
   *
   * @throws BinaryException if a function or a block does not end
   */
  public List<SpirvFunction> functions() {
    return Outline.functions(instructions());
  }

  /** The instruction that defines an id. */
  public Optional<Instruction> definition(Id id) {
    int offset = definitions().offsetOf(id.value());
    return offset == 0 ? Optional.empty() : Optional.of(new Instruction(this, words, offset));
  }

  /** Starts a list of changes, from which a new module is built. */
  public ModuleEditor edit() {
    return new ModuleEditor(this);
  }

  int[] sharedWords() {
    return words;
  }

  Definitions definitions() {
    Definitions known = definitions;
    if (known == null) {
      known = new Definitions(words);
      definitions = known;
    }
    return known;
  }

  private Instructions all() {
    Instructions known = instructions;
    if (known == null) {
      known = new Instructions(Words.starts(words));
      instructions = known;
    }
    return known;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SpirvModule that && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }

  @Override
  public String toString() {
    return "SPIR-V " + version() + " module of " + words.length + " words";
  }

  private final class Instructions extends AbstractList<Instruction> implements RandomAccess {
    private final int[] offsets;

    Instructions(int[] offsets) {
      this.offsets = offsets;
    }

    @Override
    public Instruction get(int index) {
      return new Instruction(SpirvModule.this, words, offsets[index]);
    }

    @Override
    public int size() {
      return offsets.length;
    }
  }
}
