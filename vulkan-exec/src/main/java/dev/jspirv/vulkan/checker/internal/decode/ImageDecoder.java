package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.IntegerOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.steps.ImageSteps;
import org.jspecify.annotations.Nullable;

/** Instructions on images, and on their single texels. */
final class ImageDecoder implements InstructionDecoder {
  /** The image operands that place a texel. */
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
        int[] texel = {
          locate(s, new Extras(zero(), integer(emitter, symbols.operand(s, 2), 0), null))
        };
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
      case ImageQuerySize, ImageQuerySizeLod -> size(s);
      case ImageQuerySamples -> symbols.define(s, measure(s, zero(), ImageSteps.Measure.SAMPLES));
      case ImageQueryLevels -> symbols.define(s, measure(s, zero(), ImageSteps.Measure.LEVELS));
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

  /** The type of the image that an instruction starts with. */
  static DecodedType.Image imageType(SymbolTable symbols, SourceInstruction s) {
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
    var operands = new ImageOperandList(symbols, s, maskAt);
    return new Extras(
        operands.get(ImageOperandList.LOD).map(level -> integer(emitter, level, 0)).orElse(zero()),
        operands
            .get(ImageOperandList.SAMPLE)
            .map(sample -> integer(emitter, sample, 0))
            .orElse(zero()),
        operands.get(ImageOperandList.ANY_OFFSET).orElse(null));
  }

  private int locate(SourceInstruction s, Extras extras) {
    DecodedType.Image type = imageType(symbols, s);
    SlotValue coordinates = symbols.operand(s, 1);
    int[] at = {zero(), zero(), zero()};
    for (int axis = 0; axis < type.dimensions(); axis++) {
      at[axis] = integer(emitter, coordinates, axis);
      if (extras.offset() != null) {
        at[axis] =
            emitter.apply(
                IntegerOperations.add(32), at[axis], integer(emitter, extras.offset(), axis));
      }
    }
    boolean layered = type.layered() || type.cube();
    if (layered) at[2] = integer(emitter, coordinates, type.dimensions());
    int shown = layered ? 3 : type.dimensions();
    var place = new ImageSteps.Place(at[0], at[1], at[2], extras.sample(), extras.level(), shown);
    int image = symbols.operand(s, 0).slot();
    return emitter.compute(target -> ImageSteps.locate(target, image, place, emitter.site()));
  }

  private void size(SourceInstruction s) {
    DecodedType.Image type = imageType(symbols, s);
    int level = s.op == Op.ImageQuerySizeLod ? integer(emitter, symbols.operand(s, 1), 0) : zero();
    ImageSteps.Measure[] axes = ImageSteps.Measure.values();
    symbols.defineEach(
        s,
        i -> {
          if (i < type.dimensions()) return measure(s, level, axes[i]);
          int layers = measure(s, level, ImageSteps.Measure.DEPTH);
          return type.cube()
              ? emitter.apply(LaneOperation.unary(faces -> faces / 6), layers)
              : layers;
        });
  }

  private int measure(SourceInstruction s, int level, ImageSteps.Measure measure) {
    int image = symbols.operand(s, 0).slot();
    UndefinedOrigin lacking = emitter.unspecified("the size of a level that the image lacks");
    return emitter.compute(target -> ImageSteps.measure(target, image, level, measure, lacking));
  }

  /** A component of a coordinate, as 32 bits. */
  static int integer(StepEmitter emitter, SlotValue value, int component) {
    int bits = value.type.bits();
    int slot = value.slots[component];
    return bits == 32 ? slot : emitter.apply(IntegerOperations.resize(bits, 32, true), slot);
  }

  private int zero() {
    return emitter.constant(0);
  }
}
