package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.steps.ImageSteps;
import dev.jspirv.vulkan.checker.internal.steps.TextureLookup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions on images and samplers. */
final class ImageDecoder implements InstructionDecoder {
  private static final int LOD = 0x2;
  private static final int GRAD = 0x4;
  private static final int CONST_OFFSET = 0x8;
  private static final int OFFSET = 0x10;
  private static final int SAMPLE = 0x40;
  private static final int CONST_OFFSETS = 0x20;
  private static final int OFFSETS = 0x10000;

  /** The bits of the mask that are followed by an operand. */
  private static final int WITH_OPERAND = 0x3FF | OFFSETS;

  /** The image operands that matter for an image of one level. */
  private record Extras(int level, int sample, @Nullable SlotValue offset) {}

  private final SymbolTable symbols;
  private final StepEmitter emitter;

  ImageDecoder(SymbolTable symbols) {
    this.symbols = symbols;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case SampledImage -> handle(s, symbols.operand(s, 0).slot(), symbols.operand(s, 1).slot());
      case Image -> handle(s, symbols.operand(s, 0).slot());
      case ImageTexelPointer -> {
        int[] texel = {locate(s, new Extras(zero(), integer(symbols.operand(s, 2), 0), null))};
        SlotValue.Pointee image = symbols.variables.pointee(symbols.operand(s, 0));
        symbols.define(s.result, new SlotValue(symbols.type(s.type), texel, image));
      }
      case ImageRead, ImageFetch -> {
        int texel = locate(s, extras(s, 2));
        int[] targets = emitter.slots.fresh(symbols.type(s.type).slots());
        emitter.emit(ImageSteps.read(access(s, AccessInstruction.Kind.READ), texel, targets));
        symbols.define(s, targets);
      }
      case ImageWrite -> {
        int texel = locate(s, extras(s, 3));
        int[] sources = symbols.operand(s, 2).slots;
        emitter.emit(ImageSteps.write(access(s, AccessInstruction.Kind.WRITE), texel, sources));
      }
      case ImageSampleExplicitLod, ImageSampleProjExplicitLod ->
          symbols.define(s, sample(s, extras(s, 2).offset(), 0, -1));
      case ImageGather -> gather(s);
      case ImageQuerySize, ImageQuerySizeLod -> size(s);
      case ImageQuerySamples -> symbols.define(s, measure(s, ImageSteps.Measure.SAMPLES));
      case ImageQueryLevels -> symbols.define(s, emitter.constant(1));
      default -> {
        return false;
      }
    }
    return true;
  }

  private void handle(SourceInstruction s, int... slots) {
    symbols.define(
        s.result, new SlotValue(symbols.type(s.type), slots, symbols.operand(s, 0).pointee));
  }

  private DecodedType.Image imageType(SourceInstruction s) {
    DecodedType type = symbols.operand(s, 0).type;
    if (type instanceof DecodedType.Pointer pointer) type = pointer.target();
    return type instanceof DecodedType.SampledImage sampled
        ? sampled.image()
        : (DecodedType.Image) type;
  }

  private AccessInstruction access(SourceInstruction s, AccessInstruction.Kind kind) {
    return symbols.variables.access(symbols.operand(s, 0), kind, MemorySpace.IMAGE, 1);
  }

  private Extras extras(SourceInstruction s, int maskAt) {
    int mask = s.operands() > maskAt ? s.operand(maskAt) : 0;

    int level = zero();
    int sample = zero();
    SlotValue offset = null;
    int next = maskAt + 1;
    for (int bit = 1; bit <= OFFSETS; bit <<= 1) {
      if ((mask & bit & WITH_OPERAND) == 0) continue;
      SlotValue operand = symbols.operand(s, next);
      next += bit == GRAD ? 2 : 1;
      if (bit == LOD && !operand.type.scalar().isFloat()) level = integer(operand, 0);
      if (bit == SAMPLE) sample = integer(operand, 0);
      if ((bit & (OFFSET | CONST_OFFSET | OFFSETS | CONST_OFFSETS)) != 0) offset = operand;
    }
    return new Extras(level, sample, offset);
  }

  private int locate(SourceInstruction s, Extras extras) {
    DecodedType.Image type = imageType(s);
    SlotValue coordinates = symbols.operand(s, 1);
    int[] at = {zero(), zero(), zero()};
    for (int axis = 0; axis < type.dimensions(); axis++) {
      at[axis] = integer(coordinates, axis);
      if (extras.offset() != null) {
        at[axis] =
            emitter.apply(IntegerOperations.add(32), at[axis], integer(extras.offset(), axis));
      }
    }
    if (type.layered()) at[2] = integer(coordinates, type.dimensions());
    int shown = type.layered() ? 3 : type.dimensions();
    var place = new ImageSteps.Place(at[0], at[1], at[2], extras.sample(), extras.level(), shown);
    int image = symbols.operand(s, 0).slot();
    return emitter.compute(target -> ImageSteps.locate(target, image, place, emitter.site()));
  }

  /** With four offsets, each component is the first corner of a footprint of its own. */
  private void gather(SourceInstruction s) {
    SlotValue offsets = extras(s, 3).offset();
    int channel = (int) symbols.constant(s.operand(2)) & 3;
    if (offsets == null || offsets.slots.length == 2) {
      symbols.define(s, sample(s, offsets, 0, channel));
    } else {
      symbols.defineEach(s, i -> sample(s, offsets, 2 * i, channel)[3]);
    }
  }

  private int[] sample(
      SourceInstruction s, @Nullable SlotValue offset, int firstOffset, int gathered) {
    DecodedType.Image type = imageType(s);
    SlotValue point = symbols.operand(s, 1);
    LaneOperation toSingle = FloatOperations.convert(point.type.precision(), IeeeFormat.SINGLE);
    List<Integer> coordinates = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    for (int axis = 0; axis < type.dimensions() + (type.layered() ? 1 : 0); axis++) {
      int coordinate = emitter.apply(toSingle, point.slots[axis]);
      if (s.op == Op.ImageSampleProjExplicitLod) {
        int divisor = emitter.apply(toSingle, point.slots[type.dimensions()]);
        coordinate = emitter.apply(FloatOperations.divide(IeeeFormat.SINGLE), coordinate, divisor);
      }
      coordinates.add(coordinate);
      if (axis == type.dimensions()) break;
      offsets.add(offset == null ? zero() : integer(offset, firstOffset + axis));
    }
    int[] handles = symbols.operand(s, 0).slots;
    var lookup = new TextureLookup.Lookup(handles[0], handles[1], coordinates, offsets);
    int[] targets = emitter.slots.fresh(symbols.type(s.type).slots());
    emitter.emit(
        new TextureLookup(access(s, AccessInstruction.Kind.READ), lookup, targets, gathered));
    return targets;
  }

  private void size(SourceInstruction s) {
    int dimensions = imageType(s).dimensions();
    int level = s.op == Op.ImageQuerySizeLod ? symbols.operand(s, 1).slot() : zero();
    LaneOperation atLevel =
        LaneOperation.binary((size, lod) -> size)
            .undefinedIf((size, lod, c) -> lod != 0, "the size of a level that the image lacks");
    ImageSteps.Measure[] axes = ImageSteps.Measure.values();
    symbols.defineEach(
        s,
        i -> {
          int size = measure(s, i < dimensions ? axes[i] : ImageSteps.Measure.DEPTH);
          return level == zero() ? size : emitter.apply(atLevel, size, level);
        });
  }

  private int measure(SourceInstruction s, ImageSteps.Measure measure) {
    int image = symbols.operand(s, 0).slot();
    return emitter.compute(target -> ImageSteps.measure(target, image, measure, emitter.site()));
  }

  /** A component of a coordinate, as 32 bits. */
  private int integer(SlotValue value, int component) {
    int bits = value.type.bits();
    int slot = value.slots[component];
    return bits == 32 ? slot : emitter.apply(IntegerOperations.resize(bits, 32, true), slot);
  }

  private int zero() {
    return emitter.constant(0);
  }
}
