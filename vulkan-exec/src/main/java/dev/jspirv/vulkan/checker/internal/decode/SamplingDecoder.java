package dev.jspirv.vulkan.checker.internal.decode;

import dev.jspirv.spirv.grammar.Op;
import dev.jspirv.vulkan.checker.internal.arithmetic.FloatOperations;
import dev.jspirv.vulkan.checker.internal.arithmetic.IeeeFormat;
import dev.jspirv.vulkan.checker.internal.arithmetic.LaneOperation;
import dev.jspirv.vulkan.checker.internal.emit.StepEmitter;
import dev.jspirv.vulkan.checker.internal.program.AccessInstruction;
import dev.jspirv.vulkan.checker.internal.program.MemorySpace;
import dev.jspirv.vulkan.checker.internal.program.UndefinedOrigin;
import dev.jspirv.vulkan.checker.internal.source.SourceInstruction;
import dev.jspirv.vulkan.checker.internal.source.UnsupportedModule;
import dev.jspirv.vulkan.checker.internal.steps.DerivativeSteps;
import dev.jspirv.vulkan.checker.internal.steps.TextureLookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Instructions that read an image through a sampler, and the derivatives that some of them imply.
 */
final class SamplingDecoder implements InstructionDecoder {
  private final SymbolTable symbols;
  private final StepEmitter emitter;
  private final boolean hasQuads;

  SamplingDecoder(SymbolTable symbols, boolean hasQuads) {
    this.symbols = symbols;
    this.hasQuads = hasQuads;
    emitter = symbols.emitter;
  }

  @Override
  public boolean translate(SourceInstruction s) {
    switch (s.op) {
      case ImageSampleImplicitLod, ImageSampleExplicitLod -> sample(s, false, false);
      case ImageSampleDrefImplicitLod, ImageSampleDrefExplicitLod -> sample(s, true, false);
      case ImageSampleProjImplicitLod, ImageSampleProjExplicitLod -> sample(s, false, true);
      case ImageSampleProjDrefImplicitLod, ImageSampleProjDrefExplicitLod -> sample(s, true, true);
      case ImageGather -> gather(s, false, (int) symbols.constant(s.operand(2)) & 3);
      case ImageDrefGather -> gather(s, true, 0);
      case ImageQueryLod -> {
        TextureLookup.Place place = place(s, false, false, Optional.empty(), 0);
        var detail = detail(place, new ImageOperandList(symbols, s, 2));
        symbols.define(s, lookUp(s, place, detail, new TextureLookup.Levels()));
      }
      case DPdx, DPdxFine, DPdxCoarse -> derive(s, DerivativeSteps.ALONG_X, s.op != Op.DPdxCoarse);
      case DPdy, DPdyFine, DPdyCoarse -> derive(s, DerivativeSteps.ALONG_Y, s.op != Op.DPdyCoarse);
      case Fwidth, FwidthFine, FwidthCoarse -> width(s, s.op != Op.FwidthCoarse);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void sample(SourceInstruction s, boolean compares, boolean projects) {
    var operands = new ImageOperandList(symbols, s, compares ? 3 : 2);
    TextureLookup.Place place =
        place(s, compares, projects, operands.get(ImageOperandList.ANY_OFFSET), 0);
    symbols.define(s, lookUp(s, place, detail(place, operands), new TextureLookup.Sample()));
  }

  /** With four offsets, each component is the first corner of a footprint of its own. */
  private void gather(SourceInstruction s, boolean compares, int channel) {
    Optional<SlotValue> offsets =
        new ImageOperandList(symbols, s, 3).get(ImageOperandList.ANY_OFFSET);
    var firstLevel = new TextureLookup.Detail(List.of(), List.of(), zero(), zero());
    IntFunction<int[]> from =
        first ->
            lookUp(
                s,
                place(s, compares, false, offsets, first),
                firstLevel,
                new TextureLookup.Gather(channel));
    if (offsets.isEmpty() || offsets.get().slots.length == 2) {
      symbols.define(s, from.apply(0));
    } else {
      symbols.defineEach(s, i -> from.apply(2 * i)[3]);
    }
  }

  private int[] lookUp(
      SourceInstruction s,
      TextureLookup.Place place,
      TextureLookup.Detail detail,
      TextureLookup.Request request) {
    AccessInstruction access =
        symbols.variables.access(
            symbols.operand(s, 0), AccessInstruction.Kind.READ, MemorySpace.IMAGE, 1);
    int[] targets = emitter.slots.fresh(symbols.type(s.type).slots());
    emitter.emit(new TextureLookup(access, place, detail, request, targets));
    return targets;
  }

  private TextureLookup.Place place(
      SourceInstruction s,
      boolean compares,
      boolean projects,
      Optional<SlotValue> offset,
      int firstOffset) {
    DecodedType.Image type = ImageDecoder.imageType(symbols, s);
    List<Integer> given = singles(symbols.operand(s, 1));
    int axes = type.cube() ? 3 : type.dimensions();
    UnaryOperator<Integer> project =
        slot ->
            projects
                ? emitter.apply(FloatOperations.divide(IeeeFormat.SINGLE), slot, given.get(axes))
                : slot;
    List<Integer> offsets = new ArrayList<>();
    for (int axis = 0; axis < type.dimensions(); axis++) {
      offsets.add(
          offset.isEmpty()
              ? zero()
              : ImageDecoder.integer(emitter, offset.get(), firstOffset + axis));
    }
    int[] handles = symbols.operand(s, 0).slots;
    return new TextureLookup.Place(
        handles[0],
        handles[1],
        type.cube(),
        given.stream().limit(axes).map(project).toList(),
        type.layered() && s.op != Op.ImageQueryLod ? given.get(axes) : zero(),
        offsets,
        compares
            ? OptionalInt.of(project.apply(single(symbols.operand(s, 2))))
            : OptionalInt.empty());
  }

  private TextureLookup.Detail detail(TextureLookup.Place place, ImageOperandList operands) {
    int least =
        operands
            .get(ImageOperandList.MIN_LOD)
            .map(this::single)
            .orElse(emitter.constant(IeeeFormat.SINGLE.encode(Double.NEGATIVE_INFINITY)));
    Optional<SlotValue> level = operands.get(ImageOperandList.LOD);
    if (level.isPresent()) {
      return new TextureLookup.Detail(List.of(), List.of(), single(level.get()), least);
    }
    Optional<SlotValue> gradient = operands.get(ImageOperandList.GRAD);
    if (gradient.isPresent()) {
      return new TextureLookup.Detail(
          singles(gradient.get()), singles(operands.gradientAlongY()), zero(), least);
    }
    requireNeighbours("a sample that chooses its own mip level");
    IntFunction<List<Integer>> along =
        axis ->
            place.point().stream()
                .map(slot -> difference(slot, IeeeFormat.SINGLE, axis, false))
                .toList();
    int bias = operands.get(ImageOperandList.BIAS).map(this::single).orElse(zero());
    return new TextureLookup.Detail(
        along.apply(DerivativeSteps.ALONG_X), along.apply(DerivativeSteps.ALONG_Y), bias, least);
  }

  private void derive(SourceInstruction s, int axis, boolean fine) {
    requireNeighbours("a derivative");
    SlotValue value = symbols.operand(s, 0);
    symbols.defineEach(s, i -> difference(value.slots[i], value.type.precision(), axis, fine));
  }

  private void width(SourceInstruction s, boolean fine) {
    requireNeighbours("a derivative");
    SlotValue value = symbols.operand(s, 0);
    IeeeFormat p = value.type.precision();
    LaneOperation sum =
        LaneOperation.binary((x, y) -> p.encode(Math.abs(p.decode(x)) + Math.abs(p.decode(y))));
    symbols.defineEach(
        s,
        i ->
            emitter.apply(
                sum,
                difference(value.slots[i], p, DerivativeSteps.ALONG_X, fine),
                difference(value.slots[i], p, DerivativeSteps.ALONG_Y, fine)));
  }

  private void requireNeighbours(String what) {
    if (!hasQuads) throw new UnsupportedModule("a derivative outside a fragment shader");
    emitter.emit(DerivativeSteps.requireNeighbours(emitter.site(), what));
  }

  private int difference(int slot, IeeeFormat format, int axis, boolean fine) {
    UndefinedOrigin split =
        emitter.unspecified("a derivative that only some pixels of a quad took");
    return emitter.compute(
        target -> DerivativeSteps.difference(target, slot, format, axis, fine, split));
  }

  private int single(SlotValue value) {
    return singles(value).getFirst();
  }

  /** The components of a value, as floats of 32 bits. */
  private List<Integer> singles(SlotValue value) {
    IeeeFormat format = value.type.precision();
    LaneOperation convert = FloatOperations.convert(format, IeeeFormat.SINGLE);
    return IntStream.of(value.slots)
        .mapToObj(slot -> format == IeeeFormat.SINGLE ? slot : emitter.apply(convert, slot))
        .toList();
  }

  private int zero() {
    return emitter.constant(0);
  }
}
