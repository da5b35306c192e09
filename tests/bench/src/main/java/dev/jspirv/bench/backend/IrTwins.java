package dev.jspirv.bench.backend;

import static dev.jspirv.ir.Type.F32;
import static dev.jspirv.ir.Type.I32;
import static dev.jspirv.ir.Type.U32;

import dev.jspirv.bench.twins.Twin;
import dev.jspirv.ir.IrFunction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Parameter;
import dev.jspirv.ir.Pointer;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Type;
import dev.jspirv.ir.Value;
import java.util.List;

/**
 * The kernels of {@link Twin}, through the IR's builder, operation for operation as in their GLSL.
 */
final class IrTwins {
  private IrTwins() {}

  static IrModule build(Twin twin) {
    IrModule m = new IrModule();
    switch (twin) {
      case SAXPY -> saxpy(m);
      case MATMUL -> matmul(m);
      case NBODY -> nbody(m);
      case MANDELBROT -> mandelbrot(m);
      case HASH -> hash(m);
      case STENCIL -> stencil(m);
    }
    return m;
  }

  private static Pointer arguments(IrModule m, Type.Field... fields) {
    return m.pushConstants("arguments", Type.struct("Arguments", fields));
  }

  private static void saxpy(IrModule m) {
    Pointer x = m.buffer("x", Type.runtimeArray(F32));
    Pointer y = m.buffer("y", Type.runtimeArray(F32));
    Pointer arguments = arguments(m, Type.field("a", F32), Type.field("n", I32));
    m.entryPoint(
        "main",
        256,
        1,
        1,
        k -> {
          Value i = k.globalId().x().convert(I32);
          k.ifThen(
              i.lt(arguments.field("n").load()),
              () ->
                  y.at(i).update(old -> arguments.field("a").load().mul(x.at(i).load()).add(old)));
        });
  }

  private static void matmul(IrModule m) {
    Pointer a = m.buffer("a", Type.runtimeArray(F32));
    Pointer b = m.buffer("b", Type.runtimeArray(F32));
    Pointer c = m.buffer("c", Type.runtimeArray(F32));
    Pointer arguments = arguments(m, Type.field("n", I32));
    Pointer tileA = m.workgroup("tileA", Type.array(Type.array(F32, 16), 16));
    Pointer tileB = m.workgroup("tileB", tileA.type());
    m.entryPoint(
        "main",
        16,
        16,
        1,
        k -> {
          Value x = k.localId().x().convert(I32);
          Value y = k.localId().y().convert(I32);
          Value column = k.globalId().x().convert(I32);
          Value row = k.globalId().y().convert(I32);
          Value n = arguments.field("n").load();
          Pointer sum = k.variable("sum", F32);
          k.forRange(
              k.i32(0),
              n,
              k.i32(16),
              (base, loop) -> {
                tileA.at(y).at(x).store(a.at(row.mul(n).add(base).add(x)).load());
                tileB.at(y).at(x).store(b.at(base.add(y).mul(n).add(column)).load());
                k.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
                k.forRange(
                    k.i32(0),
                    k.i32(16),
                    i ->
                        sum.update(
                            old ->
                                old.add(tileA.at(y).at(i).load().mul(tileB.at(i).at(x).load()))));
                k.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
              });
          c.at(row.mul(n).add(column)).store(sum.load());
        });
  }

  private static void nbody(IrModule m) {
    Type body = Type.vector(F32, 4);
    Pointer bodies = m.buffer("bodies", Type.runtimeArray(body));
    Pointer pulls = m.buffer("pulls", Type.runtimeArray(body));
    Pointer arguments = arguments(m, Type.field("n", I32));
    Pointer tile = m.workgroup("tile", Type.array(body, 256));
    m.entryPoint(
        "main",
        256,
        1,
        1,
        k -> {
          Value i = k.globalId().x();
          Value position = bodies.at(i).load().swizzle(0, 1, 2);
          Pointer pull = k.variable("pull", position.type());
          k.forRange(
              k.i32(0),
              arguments.field("n").load(),
              k.i32(256),
              (base, loop) -> {
                tile.at(k.localIndex())
                    .store(bodies.at(base.convert(U32).add(k.localIndex())).load());
                k.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
                k.forRange(
                    k.i32(0),
                    k.i32(256),
                    j -> {
                      Value other = tile.at(j).load();
                      Value d = other.swizzle(0, 1, 2).sub(position);
                      Value inverse =
                          d.x()
                              .mul(d.x())
                              .add(d.y().mul(d.y()))
                              .add(d.z().mul(d.z()))
                              .add(0.01)
                              .apply(Operation.INVERSE_SQRT);
                      pull.update(
                          old -> old.add(d.mul(other.w().mul(inverse).mul(inverse).mul(inverse))));
                    });
                k.barrier(Scope.WORKGROUP, Memory.WORKGROUP);
              });
          pulls.at(i).store(k.vector(pull.load(), k.f32(0)));
        });
  }

  private static void mandelbrot(IrModule m) {
    Pointer counts = m.buffer("counts", Type.runtimeArray(I32));
    Pointer arguments =
        arguments(m, Type.field("width", I32), Type.field("step", F32), Type.field("limit", I32));
    m.entryPoint(
        "main",
        16,
        16,
        1,
        k -> {
          Value column = k.globalId().x().convert(I32);
          Value row = k.globalId().y().convert(I32);
          Value real = column.convert(F32).mul(arguments.field("step").load()).sub(2.0);
          Value imaginary = row.convert(F32).mul(arguments.field("step").load()).sub(1.5);
          Pointer zx = k.variable("x", F32);
          Pointer zy = k.variable("y", F32);
          Pointer count = k.variable("count", I32);
          k.whileLoop(
              () -> count.load().lt(arguments.field("limit").load()),
              loop -> {
                Value x = zx.load();
                Value y = zy.load();
                k.ifThen(x.mul(x).add(y.mul(y)).gt(4.0), () -> k.breakOut(loop));
                zx.store(x.mul(x).sub(y.mul(y)).add(real));
                zy.store(x.mul(2.0).mul(y).add(imaginary));
                count.update(old -> old.add(1));
              });
          counts.at(row.mul(arguments.field("width").load()).add(column)).store(count.load());
        });
  }

  private static void hash(IrModule m) {
    Pointer keys = m.buffer("keys", Type.runtimeArray(U32));
    Pointer buckets = m.buffer("buckets", Type.runtimeArray(U32));
    Pointer arguments = arguments(m, Type.field("rounds", I32), Type.field("n", I32));
    IrFunction rotateLeft =
        m.function(
            "rotateLeft",
            U32,
            List.of(Parameter.value("bits", U32), Parameter.value("distance", I32)),
            f ->
                f.returnValue(
                    f.parameter(0)
                        .shl(f.parameter(1))
                        .or(f.parameter(0).shr(f.i32(32).sub(f.parameter(1))))));
    m.entryPoint(
        "main",
        256,
        1,
        1,
        k -> {
          Value i = k.globalId().x().convert(I32);
          k.ifThen(i.ge(arguments.field("n").load()), k::returnVoid);
          Value key = keys.at(i).load();
          Pointer hash = k.variable("hash", U32);
          k.forRange(
              k.i32(0),
              arguments.field("rounds").load(),
              round -> {
                hash.update(
                    h ->
                        h.xor(
                            k.call(
                                    rotateLeft,
                                    key.add(round.convert(U32)).mul(0xcc9e2d51),
                                    k.i32(15))
                                .mul(0x1b873593)));
                hash.update(h -> k.call(rotateLeft, h, k.i32(13)).mul(5).add(0xe6546b64));
              });
          hash.update(h -> h.xor(h.shr(16)).mul(0x85ebca6b));
          hash.update(h -> h.xor(h.shr(13)).mul(0xc2b2ae35));
          buckets.at(i).store(hash.load().xor(hash.load().shr(16)).rem(1_000_003));
        });
  }

  private static void stencil(IrModule m) {
    Pointer before = m.buffer("before", Type.runtimeArray(F32));
    Pointer after = m.buffer("after", Type.runtimeArray(F32));
    Pointer arguments = arguments(m, Type.field("width", I32), Type.field("height", I32));
    m.entryPoint(
        "main",
        32,
        8,
        1,
        k -> {
          Value x = k.globalId().x().convert(I32);
          Value y = k.globalId().y().convert(I32);
          Value width = arguments.field("width").load();
          Value height = arguments.field("height").load();
          k.ifThen(x.ge(width).or(y.ge(height)), k::returnVoid);
          Value left = before.at(y.mul(width).add(x.sub(1).max(0))).load();
          Value right = before.at(y.mul(width).add(x.add(1).min(width.sub(1)))).load();
          Value up = before.at(y.sub(1).max(0).mul(width).add(x)).load();
          Value down = before.at(y.add(1).min(height.sub(1)).mul(width).add(x)).load();
          after
              .at(y.mul(width).add(x))
              .store(
                  before
                      .at(y.mul(width).add(x))
                      .load()
                      .mul(0.6)
                      .add(left.add(right).add(up).add(down).mul(0.1)));
        });
  }
}
