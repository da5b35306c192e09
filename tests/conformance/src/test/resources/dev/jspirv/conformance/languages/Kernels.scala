import dev.jspirv.kernel.*
import scala.annotation.tailrec

trait Liquid
enum Ground:
  case Sand
  case Water extends Ground with Liquid

enum Suit(val points: Int):
  case Clubs extends Suit(1)
  case Hearts extends Suit(5)
  case Spades extends Suit(9)

enum Colour:
  case Red, Green, Blue

enum Probe:
  case Hit(distance: Int)
  case Missed
  case Blocked

case class Point(x: Int, y: Int):
  def +(other: Point): Point = Point(x + other.x, y + other.y)
object Point:
  val Origin = Point(0, 0)
  def diagonal(n: Int): Point = Point(n, n)

case class Segment(from: Point, to: Point, weight: Float = 1f)
class Counter(var count: Int)

trait Scaled:
  val scale: Int = 3
object Tables extends Scaled:
  val primes = Array(2, 3, 5, 7)
  val squares = Array.tabulate(8)(n => n * n)
  val offset = 11
  def shifted(n: Int): Int = n * scale + offset

sealed trait Shape
case class Circle(radius: Int) extends Shape
case class Box(width: Int, height: Int) extends Shape
case object Empty extends Shape

def area(shape: Shape): Int = shape match
  case Circle(r) if r > 6 => -1
  case Circle(r)          => 3 * r * r
  case Box(w, h)          => w * h
  case Empty              => 0

def shapeOf(n: Int): Shape = if n > 0 then Circle(n) else if n < 0 then Box(-n, 2) else Empty
def probe(n: Int): Probe = if n > 1 then Probe.Hit(n) else if n < 0 then Probe.Blocked else Probe.Missed
def half(n: Int): Option[Int] = if n % 2 == 0 then Some(n / 2) else None
def twice(n: Int)(f: Int => Int): Int = f(f(n))
extension (n: Int) def squared: Int = n * n
@tailrec def gcd(a: Int, b: Int): Int = if b == 0 then a else gcd(b, a % b)

trait Monoid[T]:
  def combine(a: T, b: T): T
given Monoid[Int] with
  def combine(a: Int, b: Int): Int = a + b
def doubled[T](value: T)(using m: Monoid[T]): T = m.combine(value, value)

object ScalaKernels:
  @Kernel def anEnumCaseHasItsOwnTraits(v: Array[Int]): Unit =
    val ground = if v(0) > 0 then Ground.Water else Ground.Sand
    v(0) = ground match
      case _: Liquid => 1
      case _         => 2

  @Kernel def anEnumCaseHasItsOrdinal(v: Array[Int]): Unit =
    v(0) = (if v(0) > 0 then Ground.Water else Ground.Sand).ordinal

  @Kernel def simpleEnums(v: Array[Int]): Unit =
    val colour = if v(0) > 1 then Colour.Red else if v(0) < 0 then Colour.Green else Colour.Blue
    v(0) = colour match
      case Colour.Red   => 10
      case Colour.Green => 20
      case Colour.Blue  => 30
    v(1) = if Colour.fromOrdinal(v(1) & 1) == colour then 1 else 0
    v(2) = Suit.values(v(2) & 1).points + Colour.values.length

  @Kernel def enumsInLoops(v: Array[Int]): Unit =
    var colour = Colour.Red
    var i = 0
    while i < v(0) do
      colour = if colour == Colour.Red then Colour.Blue else Colour.Red
      i += 1
    var last = Probe.Missed
    for n <- v if n < 0 do last = probe(n + 6)
    v(0) = colour.ordinal + (if last == Probe.Missed then 10 else 0)

  @Kernel def mixedEnums(v: Array[Int]): Unit =
    v(1) = if probe(v(1)) == probe(v(2)) then 1 else 0
    v(0) = probe(v(0)) match
      case Probe.Missed  => -1
      case Probe.Hit(d)  => d
      case Probe.Blocked => -2

  @Kernel def objectsAndCompanions(v: Array[Int]): Unit =
    v(0) = Tables.primes(v(0) & 3) + Tables.shifted(v(1)) + Tables.squares(v(2) & 7)
    v(1) = (Point.diagonal(v(3)) + Point.Origin).x

  @Kernel def caseClasses(v: Array[Int]): Unit =
    val a = Point(v(0), v(1))
    val b = Point(v(2), v(3))
    val Point(x, y) = (a + b).copy(y = 7)
    v(0) = if a == b then x else y
    v(1) = if a == Point.Origin then 1 else 0
    v(2) = if Segment(a, b) != Segment(b, a) then 1 else 0
    v(3) = Segment(a, b).hashCode

  @Kernel def caseClassesThatChange(v: Array[Int]): Unit =
    var sum = Point.Origin
    val counter = Counter(0)
    for n <- v do
      sum += Point(n, 1)
      if sum == Point(0, 2) then counter.count += 1
    v(0) = sum.x
    v(1) = counter.count

  @Kernel def caseClassesInLocalArrays(v: Array[Int]): Unit =
    val points = new Array[Point](4)
    for i <- points.indices do points(i) = Point(v(i), i)
    v(0) = points(v(1) & 3).x

  @Kernel def sealedTraits(v: Array[Int]): Unit =
    v(0) = area(shapeOf(v(0))) + (if shapeOf(v(1)) == shapeOf(v(3)) then 100 else 0)

  @Kernel def options(v: Array[Int]): Unit =
    v(0) = half(v(0)) match
      case Some(n) => n
      case None    => -1
    v(1) = half(v(1)).map(_ + 1).filter(_ > 1).getOrElse(9)
    v(2) = (for a <- half(v(2)); b <- half(v(3)) yield a + b).fold(-5)(_ * 2)
    v(3) = if half(v(3)) == Some(4) || half(v(3)).contains(1) then 1 else 0

  @Kernel def optionsInLoops(v: Array[Int]): Unit =
    var best: Option[Int] = None
    for n <- v do if n > 0 && best.forall(_ < n) then best = Some(n)
    v(0) = best.getOrElse(-1)

  @Kernel def tuples(v: Array[Int]): Unit =
    val (a, b) = if v(0) > 0 then (v(1), v(2)) else (v(2), v(3))
    val (c, d, e) = (a + b, 0.5f * a, a > b)
    v(0) = if e then c else d.toInt
    v(1) = (a, b) match
      case (0, _) => 1
      case (_, n) => n
    v(2) = if (a, b) == (b, a) then 1 else 0

  @Kernel def forOverRanges(v: Array[Int]): Unit =
    var sum = 0
    for i <- 0 until v(0) do sum += i
    for i <- 1 to v(1) do sum += i * 3
    for i <- v(2) to -3 by -1 do sum = sum * 2 + i
    for i <- 0 until v(3) by 2 do sum += i * 7
    for i <- v.indices.reverse do sum = sum * 3 + v(i)
    v(0) = sum

  @Kernel def forWithGuards(v: Array[Int]): Unit =
    var sum = 0f
    for i <- 0 until 4; j <- 0 to i if v(j) > 0 do sum += v(i) * j
    for n <- v if n % 2 == 0 do sum += n
    for i <- v.indices if i > 0 if v(i) != 7 do sum += i
    v(0) = sum.toInt

  @Kernel def rangeFunctions(v: Array[Int]): Unit =
    v(0) = (0 until 4).foldLeft(0)((sum, i) => sum * 2 + v(i))
    v(1) = (1 to v(1)).sum + (if (0 until 4).exists(v(_) < 0) then 100 else 0)
    v(2) = (0 to v(2)).length + (0 until 4).count(v(_) > 0)
    v(3) = (0 until 4).view.map(v(_) * 2).sum

  @Kernel def arrayFunctions(v: Array[Int]): Unit =
    v(0) = v.foldLeft(0)(_ * 2 + _) + v.count(_ > 0) + v.indexWhere(_ > 4) + v.last
    v(1) = if v.exists(_ < 0) || v.contains(7) then 1 else 0

  @Kernel def arraySums(v: Array[Int]): Unit =
    v(0) = v.sum + v.max + v.min

  @Kernel def localArrays(v: Array[Int]): Unit =
    val fixed = Array(v(0), 2, 3, 4)
    val filled = Array.fill(4)(v(1))
    val counted = Array.tabulate(4)(i => v(i) * i)
    v(0) = fixed(v(2) & 3) + filled(v(3) & 3) + counted(v(1) & 3)

  @Kernel def nestedArrays(v: Array[Int]): Unit =
    val grid = Array.ofDim[Int](3, 4)
    for y <- 0 until 3; x <- 0 until 4 do grid(y)(x) = v(x) * (y + 1)
    v(0) = grid(v(0) & 1)(v(1) & 3)

  @Kernel def nestedLiterals(v: Array[Int]): Unit =
    val fixed = Array(Array(1, 2), Array(3, 4))
    val filled = Array.fill(2, 3)(v(0))
    val counted = Array.tabulate(2, 3)(_ + _ * v(1))
    filled(1)(2) += 1
    v(0) = fixed(v(2) & 1)(v(3) & 1) + filled(v(2) & 1)(2) + counted(v(3) & 1)(2)

  @Kernel def functions(v: Array[Int]): Unit =
    var calls = 0
    v(0) = twice(v(0)) { n => calls += 1; n * 3 }
    v(1) = twice(v(1))(_.squared) + calls
    v(2) = gcd(v(2), 12) + doubled(v(3))

  @Kernel def numbers(v: Array[Int]): Unit =
    v(0) = (math.sqrt(v(0).abs.toFloat).toFloat * 10.3f).round + v(0).sign
    v(1) = (v(1) max 2 min 6) + math.abs(v(2)) + math.floorMod(v(3), 3)

  @Kernel def preconditions(v: Array[Int]): Unit =
    require(v.length == 4, s"there are ${v.length}")
    assert(v(0) < 100)
    v(0) += 1
