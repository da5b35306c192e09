@file:JvmName("KotlinLoops")

import dev.jspirv.frontend.KernelCompiler
import dev.jspirv.kernel.Kernel
import dev.jspirv.kernels.Parallel
import kotlin.math.*

data class Particle(var position: Float, var speed: Float)
class Grid(val width: Int, val height: Int) {
    val cells = Array(height) { y -> IntArray(width) { x -> x * y } }
    var gain = 2
    lateinit var bias: IntArray

    fun amplify(gpu: Parallel) = gpu.forEach(width, height) { x, y -> cells[y][x] = cells[y][x] * gain + bias[x] }
    fun clear(y: Int) { cells[y][0] = -1 }
}
object Settings {
    var gain = 1
}

private fun numbers() = IntArray(12) { it * 7 % 11 - 4 }

fun saxpy(gpu: Parallel): Any {
    val a = FloatArray(12) { it.toFloat() }
    val c = FloatArray(12)
    val k = 2f
    gpu.forEach(c.size) { c[it] = a[it] * k + 1 }
    return c
}

fun lists(gpu: Parallel): Any {
    val particles = listOf(Particle(1f, 2f), Particle(3f, 4f)).toMutableList()
    gpu.forEach(particles.size) { i -> particles[i].position += particles.sumOf { it.speed.toInt() } }
    return particles
}

fun capturedVariables(gpu: Parallel): Any {
    val v = numbers()
    var step = 1
    var from = numbers()
    repeat(3) {
        Settings.gain = it + 2
        gpu.forEach(v.size) { i -> v[i] += from[i] * step * Settings.gain }
        step *= 2
        from = IntArray(12) { step }
    }
    return v
}

fun propertiesAndReferences(gpu: Parallel): Any {
    val grid = Grid(4, 3)
    grid.bias = numbers()
    grid.amplify(gpu)
    gpu.forEach(3, grid::clear)
    return grid
}

fun reductions(gpu: Parallel): Any {
    val v = numbers()
    return listOf(
        gpu.sumLongs(v.size) { v[it].toLong() },
        gpu.sumDoubles(v.size) { v[it] * 0.5 },
        gpu.reduceInts(v.size, Int.MIN_VALUE, { v[it] }, ::max),
    )
}

fun reducedDataClasses(gpu: Parallel): Any {
    val v = numbers()
    return gpu.reduce(v.size, Extent(0, 0), { Extent(v[it], v[it]) }) { a, b -> Extent(min(a.low, b.low), max(a.high, b.high)) }
}
@JvmRecord data class Extent(val low: Int, val high: Int)

fun dataClassesAsElements(gpu: Parallel): Any {
    val points = Array(12) { Point(it % 3, it % 2) }
    val wanted = Point(1, 1)
    val found = BooleanArray(12)
    gpu.forEach(12) { found[it] = points[it] == wanted || points[it] == points[0] }
    return found
}

fun dataClassesStoredAsElements(gpu: Parallel): Any {
    val points = Array(12) { Point(it % 3, it % 2) }
    val moved = Array(12) { Point.ORIGIN }
    gpu.forEach(12) { moved[it] = points[it] + Point(1, it) }
    return moved
}

fun mutableElements(gpu: Parallel): Any {
    val particles = Array(12) { Particle(it.toFloat(), 0.5f) }
    gpu.forEach(12) { with(particles[it]) { position += speed; if (this == Particle(1.5f, 0.5f)) speed = 0f } }
    return particles
}

fun sealedElements(gpu: Parallel): Any {
    val v = numbers()
    val shapes = Array(12) { shapeOf(v[it]) }
    gpu.forEach(12) { v[it] = area(shapes[it]) + area(shapeOf(it - 2)) + if (shapes[it] === Everything) 50 else 0 }
    return v
}

fun enumElements(gpu: Parallel): Any {
    val suits = Array(12) { Suit.entries[it % 3] }
    val v = numbers()
    gpu.forEach(12) { v[it] = when (suits[it]) { Suit.CLUBS -> 0; else -> suits[it].points } }
    return v
}

fun enumEntries(gpu: Parallel): Any {
    val v = numbers()
    gpu.forEach(12) { v[it] = when (val suit = Suit.entries[it % 3]) { Suit.CLUBS -> 0; else -> suit.points } }
    return v
}

fun nullableElements(gpu: Parallel): Any {
    val v = numbers()
    val points = Array(12) { positive(v[it]) }
    gpu.forEach(12) { v[it] = points[it]?.x ?: Tables.primes[it and 3] }
    return v
}

fun functionValues(gpu: Parallel): Any {
    val v = numbers()
    val k = v[1]
    val f: (Int) -> Int = { it * k }
    gpu.forEach(12) { v[it] = twice(v[it], f) }
    return v
}

fun matrixProduct(gpu: Parallel): Any {
    val a = Array(3) { y -> FloatArray(3) { x -> x + y * 0.5f } }
    val c = Array(3) { FloatArray(3) }
    gpu.keep(a, c).use {
        gpu.forEach(3, 3) { x, y ->
            var sum = 0f
            for (k in a.indices) sum += a[y][k] * a[k][x]
            if (x == y) return@forEach
            c[y][x] = sum
        }
    }
    return c
}

fun capturedRanges(gpu: Parallel): Any {
    val v = numbers()
    val window = -1..2
    gpu.forEach(12) { i -> for (d in window) v[i] += d * i; v[i] += (0..i step 2).sumOf { it } }
    return v
}

fun objectsComeBackAsThemselves(gpu: Parallel): Any {
    val shapes = Array<Shape>(4) { Empty }
    gpu.forEach(4) { shapes[it] = shapeOf(it - 1) }
    return listOf(shapes, shapes[1] === Empty, shapes[2] === Everything)
}

fun twoFunctionsOfOneType(gpu: Parallel): Any {
    val v = numbers()
    val f = @kotlin.jvm.JvmSerializableLambda { n: Int -> n + 1 }
    val g = @kotlin.jvm.JvmSerializableLambda { n: Int -> n * 2 }
    gpu.forEach(12) { v[it] = f(g(v[it])) }
    return v
}

object KotlinParameters {
    @JvmStatic @Kernel fun move(points: Array<Point>, shapes: Array<Shape>, grid: Array<IntArray>) {
        for (i in points.indices) if (points[i] != Point.ORIGIN) points[i] += Point(area(shapes[i]), grid[i][1])
    }
}

fun parametersOfAKernel(gpu: Parallel): Any {
    val points = Array(4) { Point(it, 0) }
    val shapes = Array(4) { shapeOf(it - 1) }
    val grid = Array(4) { y -> IntArray(2) { it * y } }
    gpu.device().ifPresentOrElse(
        { it.program(KernelCompiler().compile(KotlinParameters::class.java)).threads(1).run(points, shapes, grid) },
        { KotlinParameters.move(points, shapes, grid) })
    return points
}
