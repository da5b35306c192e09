package dev.jspirv.conformance.irprograms;

import dev.jspirv.conformance.irprograms.model.Argument;
import dev.jspirv.conformance.irprograms.model.Expr;
import dev.jspirv.conformance.irprograms.model.Index;
import dev.jspirv.conformance.irprograms.model.Place;
import dev.jspirv.conformance.irprograms.model.Shapes;
import dev.jspirv.conformance.irprograms.model.Stmt;
import dev.jspirv.conformance.irprograms.model.Texels;
import dev.jspirv.ir.Code;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Sampled;
import dev.jspirv.ir.Storage;
import dev.jspirv.ir.Subgroup;
import dev.jspirv.ir.Term;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Type.Scalar;
import dev.jspirv.ir.Value;
import java.util.List;

/** Builds expressions, and checks that the IR gives each the type that the generator expects. */
final class ExpressionEmitter {
  private final Emitter names;
  private final Code code;

  ExpressionEmitter(Emitter names, Code code) {
    this.names = names;
    this.code = code;
  }

  Value[] emit(List<Expr> expressions) {
    return expressions.stream().map(this::emit).toArray(Value[]::new);
  }

  Value emit(Expr expression) {
    Value value = build(expression);
    boolean namedByTheIr =
        expression instanceof Expr.Apply apply
            && (apply.operation() == Operation.MODF || apply.operation() == Operation.FREXP);
    if (!namedByTheIr && !value.type().equals(expression.type())) {
      throw new AssertionError(
          "expected " + expression.type() + " but got " + value.type() + " for\n" + expression);
    }
    return value;
  }

  private Value build(Expr expression) {
    return switch (expression) {
      case Expr.Constant constant -> names.constant(constant.type(), constant.value());
      case Expr.Named named -> names.value(named.name());
      case Expr.With with -> {
        names.bind(with.name().name(), emit(with.bound()));
        yield emit(with.body());
      }
      case Expr.Apply apply -> {
        Value[] operands = emit(apply.operands());
        yield names
            .raw
            .apply(apply.operation(), operands)
            .orElseGet(() -> code.apply(apply.operation(), operands));
      }
      case Expr.Convert convert -> emit(convert.operand()).convert(convert.type());
      case Expr.Bitcast bitcast -> emit(bitcast.operand()).bitcast(bitcast.type());
      case Expr.Construct(Type type, List<Expr> parts) ->
          parts.size() < Shapes.count(type)
              ? code.vector(emit(parts))
              : code.composite(type, emit(parts));
      case Expr.Extract extract -> extract(emit(extract.whole()), extract.index());
      case Expr.Insert insert -> insert(emit(insert.whole()), insert.index(), insert.part());
      case Expr.Swizzle(Type type, Expr operand, List<Integer> components) ->
          operand.type() instanceof Scalar
              ? emit(operand).splat(Shapes.count(type))
              : emit(operand).swizzle(components.stream().mapToInt(i -> i).toArray());
      case Expr.Load load -> locate(load.place()).load();
      case Expr.Length length -> locate(length.array()).length();
      case Expr.WorkgroupSize size -> code.workgroupSize();
      case Expr.AtomicAccess access -> atomic(access);
      case Expr.Call call -> code.call(names.function(call.routine()), arguments(call.arguments()));
      case Expr.ImageSize size -> locate(size.image()).imageSize();
      case Expr.ImageRead read ->
          read.image().type() instanceof Type.StorageImage
              ? locate(read.image()).imageRead(emit(read.coordinates()))
              : locate(read.image()).imageFetch(emit(read.coordinates()), code.i32(0));
      case Expr.ImageSample sample -> {
        Pointer image = locate(sample.image());
        Value coordinates = emit(sample.coordinates());
        Sampled texture =
            sample
                .sampler()
                .map(sampler -> image.sampledBy(locate(sampler)))
                .orElseGet(image::sampled);
        boolean layered =
            Texels.of(image.type()).orElseThrow().dimension() == Type.Dimension.D2_ARRAY;
        Value none = code.zero(layered ? Type.vector(Type.F32, 2) : coordinates.type());
        yield switch (sample.level()) {
          case GIVEN -> texture.sampleLevel(coordinates, code.f32(0));
          case BY_GRADIENTS -> texture.sampleGradients(coordinates, none, none);
          case IMPLICIT -> texture.sample(coordinates);
          case BIASED -> texture.sampleBiased(coordinates, code.f32(1));
        };
      }
    };
  }

  private Value extract(Value whole, Index index) {
    return switch (index) {
      case Index.Position fixed -> whole.at(fixed.position());
      case Index.Field field -> whole.field(field.name());
      case Index.Computed computed -> whole.at(emit(computed.position()));
    };
  }

  private Value insert(Value whole, Index index, Expr part) {
    return switch (index) {
      case Index.Position fixed -> whole.with(fixed.position(), emit(part));
      case Index.Field field -> whole.with(field.name(), emit(part));
      case Index.Computed computed -> whole.with(emit(computed.position()), emit(part));
    };
  }

  private Value atomic(Expr.AtomicAccess access) {
    Pointer pointer = locate(access.place());
    Value[] operands = emit(access.operands());
    return switch (operands.length) {
      case 0 -> pointer.atomicLoad(access.scope(), access.ordering());
      case 1 -> pointer.atomic(access.update(), operands[0], access.scope(), access.ordering());
      default ->
          pointer.atomicCompareExchange(
              operands[0], operands[1], access.scope(), access.ordering());
    };
  }

  Pointer locate(Place place) {
    Pointer pointer = names.pointer(place.root());
    for (Index index : place.path()) {
      pointer =
          switch (index) {
            case Index.Position fixed -> pointer.at(fixed.position());
            case Index.Field field -> pointer.field(field.name());
            case Index.Computed computed -> pointer.at(emit(computed.position()));
          };
    }
    if (pointer.storage() != place.storage() && pointer.storage() != Storage.ANY) {
      throw new AssertionError(place + " is in " + pointer.storage());
    }
    return pointer;
  }

  Term[] arguments(List<Argument> arguments) {
    return arguments.stream()
        .<Term>map(
            argument ->
                switch (argument) {
                  case Expr value -> emit(value);
                  case Place place -> locate(place);
                })
        .toArray(Term[]::new);
  }

  Value collective(Stmt.Collective collective) {
    Subgroup subgroup = code.subgroup();
    Value[] x = emit(collective.operands());
    return switch (collective.action()) {
      case ELECT -> subgroup.elect();
      case ALL -> subgroup.all(x[0]);
      case ANY -> subgroup.any(x[0]);
      case ALL_EQUAL -> subgroup.allEqual(x[0]);
      case BALLOT -> subgroup.ballot(x[0]);
      case BALLOT_COUNT -> subgroup.ballotBitCount(x[0]);
      case BALLOT_INCLUSIVE_COUNT -> subgroup.ballotInclusiveBitCount(x[0]);
      case BALLOT_EXCLUSIVE_COUNT -> subgroup.ballotExclusiveBitCount(x[0]);
      case BALLOT_LSB -> subgroup.ballotFindLsb(x[0]);
      case BALLOT_MSB -> subgroup.ballotFindMsb(x[0]);
      case BALLOT_BIT -> subgroup.ballotBit(x[0], x[1]);
      case BROADCAST -> subgroup.broadcast(x[0], (int) x[1].constantBits().orElseThrow());
      case BROADCAST_FIRST -> subgroup.broadcastFirst(x[0]);
      case SHUFFLE -> subgroup.shuffle(x[0], x[1]);
      case SHUFFLE_XOR -> subgroup.shuffleXor(x[0], x[1]);
      case SHUFFLE_UP -> subgroup.shuffleUp(x[0], x[1]);
      case SHUFFLE_DOWN -> subgroup.shuffleDown(x[0], x[1]);
      case QUAD_BROADCAST -> subgroup.quadBroadcast(x[0], (int) x[1].constantBits().orElseThrow());
      case QUAD_SWAP -> subgroup.quadSwap(x[0], (int) x[1].constantBits().orElseThrow());
      case CLUSTERED_REDUCE ->
          subgroup.clusteredReduce(
              collective.combiner(), x[0], (int) x[1].constantBits().orElseThrow());
      case REDUCE -> subgroup.reduce(collective.combiner(), x[0]);
      case INCLUSIVE_SCAN -> subgroup.inclusiveScan(collective.combiner(), x[0]);
      case EXCLUSIVE_SCAN -> subgroup.exclusiveScan(collective.combiner(), x[0]);
    };
  }
}
