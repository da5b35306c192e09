import dev.jspirv.frontend.KernelCompiler
import dev.jspirv.kernel.Kernel
import dev.jspirv.kernels.Parallel

case class Particle(var position: Float, var speed: Float)
class Grid(val width: Int, val height: Int):
  val cells = Array.tabulate(height, width)(_ * _)
  var gain = 2
  def amplify(gpu: Parallel): Unit = gpu.forEach(width, height, (x, y) => cells(y)(x) *= gain)
  def clear(y: Int): Unit = cells(y)(0) = -1
object Settings:
  var gain = 1

object ScalaLoops:
  private def numbers = Array.tabulate(12)(_ * 7 % 11 - 4)

  def saxpy(gpu: Parallel): Any =
    val a = Array.tabulate(12)(_.toFloat)
    val c = new Array[Float](12)
    val k = 2f
    gpu.forEach(c.length, i => c(i) = a(i) * k + 1)
    c

  def capturedVariables(gpu: Parallel): Any =
    val v = numbers
    var step = 1
    var from = numbers
    for pass <- 0 until 3 do
      Settings.gain = pass + 2
      gpu.forEach(v.length, i => v(i) += from(i) * step * Settings.gain)
      step *= 2
      from = Array.fill(12)(step)
    v

  def fieldsAndMethods(gpu: Parallel): Any =
    val grid = Grid(4, 3)
    grid.amplify(gpu)
    gpu.forEach(3, grid.clear)
    grid

  def reductions(gpu: Parallel): Any =
    val v = numbers
    Array[Any](
      gpu.sumLongs(v.length, v(_)),
      gpu.sumDoubles(v.length, v(_) * 0.5),
      gpu.reduceInts(v.length, Int.MinValue, v(_), _ max _))

  def caseClassesAsElements(gpu: Parallel): Any =
    val points = Array.tabulate(12)(i => Point(i % 3, i % 2))
    val wanted = Point(1, 1)
    val found = new Array[Boolean](12)
    gpu.forEach(12, i => found(i) = points(i) == wanted || points(i) == points(0))
    found

  def caseClassesStoredAsElements(gpu: Parallel): Any =
    val points = Array.tabulate(12)(i => Point(i % 3, i % 2))
    val moved = Array.fill(12)(Point.Origin)
    gpu.forEach(12, i => moved(i) = points(i) + Point(1, i))
    moved

  def mutableElements(gpu: Parallel): Any =
    val particles = Array.tabulate(12)(i => Particle(i.toFloat, 0.5f))
    gpu.forEach(12, i =>
      val p = particles(i)
      p.position += p.speed
      if p == Particle(1.5f, 0.5f) then p.speed = 0)
    particles

  def sealedElements(gpu: Parallel): Any =
    val v = numbers
    val shapes = v.map(shapeOf)
    gpu.forEach(12, i => v(i) = area(shapes(i)) + area(shapeOf(i - 2)))
    v

  def enumElements(gpu: Parallel): Any =
    val v = numbers
    val colours = Array.tabulate(12)(i => Colour.fromOrdinal(i % 3))
    val probes = v.map(probe)
    gpu.forEach(12, i =>
      v(i) = probes(i) match
        case Probe.Missed  => -1
        case Probe.Hit(d)  => d
        case Probe.Blocked => if colours(i) == Colour.Red then 50 else colours(i).ordinal)
    v

  def capturedEnums(gpu: Parallel): Any =
    val v = numbers
    for colour <- Colour.values; suit <- Suit.values do
      gpu.forEach(12, i => v(i) = v(i) * 2 + (if colour == Colour.Green then suit.points else 0))
    v

  def optionElements(gpu: Parallel): Any =
    val v = numbers
    val halves = v.map(half)
    val bias = Option(3)
    gpu.forEach(12, i =>
      v(i) = halves(i) match
        case Some(n) => n + bias.getOrElse(0)
        case None    => Tables.primes(i & 3))
    v

  def functionValues(gpu: Parallel): Any =
    val v = numbers
    val k = v(1)
    val f = (n: Int) => n * k
    gpu.forEach(12, i => v(i) = twice(v(i))(f))
    v

  def matrixProduct(gpu: Parallel): Any =
    val a = Array.tabulate(3, 3)((y, x) => x + y * 0.5f)
    val c = Array.ofDim[Float](3, 3)
    gpu.forEach(3, 3, (x, y) =>
      var sum = 0f
      for k <- a.indices do sum += a(y)(k) * a(k)(x)
      for n <- a(y) if n > 1 do sum += n
      for row <- a; d <- 0 to 2 by 2 do sum += row(d)
      c(y)(x) = sum)
    c

  def capturedRanges(gpu: Parallel): Any =
    val v = numbers
    val window = -1 to 2
    gpu.forEach(12, i => for d <- window do v(i) += d * i)
    v

  def objectsComeBackAsThemselves(gpu: Parallel): Any =
    val shapes = Array.fill[Shape](4)(Empty)
    val grounds = Array.fill(4)(Ground.Sand)
    gpu.forEach(4, i =>
      shapes(i) = shapeOf(i - 1)
      if i > 1 then grounds(i) = Ground.Water)
    Array[Any](shapes, shapes(1) eq Empty, grounds(0) eq Ground.Sand, grounds(3) eq Ground.Water)

  def parametersOfAKernel(gpu: Parallel): Any =
    val points = Array.tabulate(4)(Point(_, 0))
    val grid = Array.tabulate(4, 2)(_ * _)
    gpu.device.ifPresentOrElse(
      _.program(KernelCompiler().compile(Class.forName("ScalaParameters"))).threads(1).run(points, grid),
      () => ScalaParameters.move(points, grid))
    points

object ScalaParameters:
  @Kernel def move(points: Array[Point], grid: Array[Array[Int]]): Unit =
    for i <- points.indices if points(i) != Point.Origin do points(i) += Point(1, grid(i)(1))
