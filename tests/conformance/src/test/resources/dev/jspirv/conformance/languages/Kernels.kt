@file:JvmName("KotlinKernels")

import dev.jspirv.kernel.*
import kotlin.math.*

data class Point(val x: Int, val y: Int) {
    operator fun plus(other: Point) = Point(x + other.x, y + other.y)

    companion object {
        const val SCALE = 3
        val ORIGIN = Point(0, 0)

        fun diagonal(n: Int) = Point(n, n)
    }
}

data class Segment(val from: Point, val to: Point, val weight: Float = 1f)

data class Counter(var count: Int)

@JvmInline value class Metres(val value: Int) {
    operator fun plus(other: Metres) = Metres(value + other.value)
}

object Tables {
    val primes = intArrayOf(2, 3, 5, 7)
    val squares = IntArray(8) { it * it }
    val offset = 11

    fun shifted(n: Int) = n + offset
}

enum class Suit(val points: Int) { CLUBS(1), HEARTS(5), SPADES(9) }

sealed interface Shape
data class Circle(val radius: Int) : Shape
data class Box(val width: Int, val height: Int) : Shape
data object Empty : Shape
object Everything : Shape

fun area(shape: Shape): Int = when (shape) {
    is Circle -> 3 * shape.radius * shape.radius
    is Box -> shape.width * shape.height
    Empty -> 0
    Everything -> -1
}

fun shapeOf(n: Int): Shape = when {
    n > 1 -> Circle(n)
    n == 1 -> Everything
    n < 0 -> Box(-n, 2)
    else -> Empty
}

fun Int.squared() = this * this
fun positive(n: Int): Point? = if (n > 0) Point(n, 1) else null
fun half(n: Int): Int? = if (n % 2 == 0) n / 2 else null
fun twice(n: Int, f: (Int) -> Int) = f(f(n))
fun scaled(n: Int, by: Int = 4) = n * by
fun total(vararg all: Int) = all.sum()
tailrec fun gcd(a: Int, b: Int): Int = if (b == 0) a else gcd(b, a % b)

@Kernel fun objectsAndCompanions(v: IntArray) {
    v[0] = Tables.primes[v[0] and 3] + Tables.shifted(v[1]) + Tables.squares[v[2] and 7]
    v[1] = (Point.diagonal(v[3]) + Point.ORIGIN).x * Point.SCALE
}

@Kernel fun dataClasses(v: IntArray) {
    val a = Point(v[0], v[1])
    val b = Point(v[2], v[3])
    val (x, y) = (a + b).copy(y = 7)
    v[0] = if (a == b) x else y
    v[1] = if (a == Point.ORIGIN) 1 else 0
    v[2] = if (Segment(a, b) != Segment(b, a)) 1 else 0
    v[3] = Segment(a, b).hashCode()
}

@Kernel fun dataClassesThatChange(v: IntArray) {
    var sum = Point.ORIGIN
    var best = Point(v[0], v[1])
    for (n in v) {
        sum += Point(n, 1)
        if (sum == best) best = Point.ORIGIN
    }
    val counter = Counter(sum.x)
    counter.count++
    v[0] = counter.count
    v[1] = if (sum == best || counter == Counter(1)) 1 else 0
}

@Kernel fun dataClassesInLocalArrays(v: IntArray) {
    val points = Array(4) { Point(v[it], it) }
    points[v[0] and 3] = Point.ORIGIN
    v[0] = points[v[1] and 3].x
    v[1] = points.count { it == Point.ORIGIN }
}

@Kernel fun valueClassesAndPairs(v: IntArray) {
    val (a, b) = v[0] to v[1]
    v[0] = (Metres(a) + Metres(b)).value
    v[1] = if (Pair(a, b) == Pair(v[2], v[3])) 1 else 0
}

@Kernel fun enums(v: IntArray) {
    val suit = Suit.entries[v[0].mod(3)]
    v[0] = when (suit) {
        Suit.CLUBS -> 10
        Suit.HEARTS -> suit.points
        Suit.SPADES -> suit.ordinal
    }
    for (each in Suit.entries) if (each > suit) v[1] += each.points
    v[2] = Suit.values().size
}

@Kernel fun sealedTypes(v: IntArray) {
    val same = shapeOf(v[0]) == shapeOf(v[2])
    for (i in v.indices) v[i] = area(shapeOf(v[i]))
    if (same) v[0] += 100
}

@Kernel fun whenOnNumbers(v: IntArray) {
    for (i in v.indices) v[i] = when (v[i]) {
        0, 1 -> 10
        in 2..5 -> 20
        !in -3..7 -> 30
        else -> 40
    }
}

@Kernel fun nulls(v: IntArray) {
    v[0] = positive(v[0])?.x ?: -1
    v[1] = half(v[1])?.let { it + 1 } ?: 0
    v[2] = positive(abs(v[2]) + 1)!!.x
    v[3] = if (half(v[3]) == 4) 1 else (shapeOf(v[3]) as? Circle)?.radius ?: 9
}

@Kernel fun ranges(v: IntArray) {
    var sum = 0
    for (i in 0 until v[0]) sum += i
    for (i in 1..v[1]) sum += i * 3
    for (i in v[2] downTo -3) sum += i * 5
    for (i in 0..<v[3] step 2) sum += i * 7
    for (i in 9 downTo v[0] step 3) sum = sum * 2 + i
    for (i in v.indices.reversed()) sum = sum * 3 + v[i]
    for ((i, n) in v.withIndex()) sum += i * n
    repeat(v[1]) { sum += it }
    v[0] = sum
}

@Kernel fun rangesAsValues(v: IntArray) {
    val range = v[0]..v[3]
    for (i in range) v[1] += i
    v[2] = (0 until 4).sumOf { v[it] } + (1..3).fold(1) { a, b -> a * b } + range.count { it % 2 == 0 }
    (0..2).forEach { v[3] += it }
    v[0] = if (v[1] in range) 1 else v[1].coerceIn(-2..2)
}

@Kernel fun arrayFunctions(v: IntArray) {
    val sum = v.sum() + v.max() + v.minOf { it * it } + v.fold(0) { a, b -> a * 2 + b } + v.last()
    val found = v.indexOfFirst { it > 4 } + (if (v.any { it < 0 }) 8 else 0) + (if (7 in v) 16 else 0)
    v.forEachIndexed { i, n -> v[i] = n + i }
    v[0] = sum
    v[1] = found + total(v[2], v[3], 1)
}

@Kernel fun nestedArrays(v: IntArray) {
    val grid = Array(3) { IntArray(4) }
    for (y in 0..2) for (x in 0..3) grid[y][x] = v[x] * (y + 1)
    val fixed = arrayOf(intArrayOf(1, 2), intArrayOf(3, 4))
    v[0] = grid[v[0].mod(3)][v[1] and 3] + fixed[v[2] and 1][v[3] and 1]
}

@Kernel fun lambdas(v: IntArray) {
    var calls = 0
    v[0] = twice(v[0]) { calls++; it * 3 }
    v[1] = twice(v[1], Int::squared) + calls
    fun local(n: Int) = n + calls
    v[2] = local(scaled(v[2])) + gcd(v[3], 12)
    v[3] = Point(v[3], 2).run { x * y }.also { calls += it }.takeIf { it > 3 } ?: calls
}

@Kernel fun numbers(v: IntArray) {
    v[0] = (sqrt(abs(v[0]).toFloat()) * 10.3f).roundToInt() + v[0].sign
    v[1] = v[1].coerceIn(1, 6) + max(v[1], 4) + v[1].floorDiv(3) + v[1].countOneBits()
    v[2] = ((v[2].toUInt() * 2654435761u shr 7) % 1000u).toInt() + if (v[2].toUInt() > 5u) 1 else 0
    v[3] = v[3].toFloat().coerceAtMost(2.5f).toInt() + v[3].compareTo(2)
}

@Kernel fun preconditions(v: IntArray) {
    require(v.size == 4) { "there are ${v.size}" }
    check(v[0] < 100)
    if (v[1] > 100) error("too large")
    v[0] = requireNotNull(half(v[0] * 2)) + 1
}

class Ticket(val id: Int) {
    override fun equals(other: Any?): Boolean {
        if (this === other) return true
        if (javaClass != other?.javaClass) return false
        other as Ticket
        return id == other.id
    }

    override fun hashCode() = id
}

@Kernel fun equalsByHand(v: IntArray) {
    val ticket = if (v[0] > 0) Ticket(v[1]) else Ticket(v[2])
    v[0] = if (ticket == Ticket(3)) 1 else 0
}

@Kernel fun arraysOfThreeDimensions(v: IntArray) {
    val cube = Array(2) { y -> Array(2) { x -> IntArray(2) { z -> v[x] + y * z } } }
    cube[v[0] and 1][1][0] += 5
    v[0] = cube[1][v[1] and 1][0] + cube.sumOf { plane -> plane.sumOf { it.sum() } }
}
