import dev.jspirv.kernels.Parallel

object ScalaFaults:
  private val v = Array(3, 0, -2, 4)

  def inAFor(gpu: Parallel): Unit = gpu.forEach(4, i =>
    var sum = 0
    for n <- v do
      sum += i / n) // at inAFor

  def emptyOption(gpu: Parallel): Unit =
    gpu.forEach(4, i => half(v(i)).get) // at emptyOption

  def noMatch(gpu: Parallel): Unit = gpu.forEach(4, i =>
    (probe(v(i)): @unchecked) match { case Probe.Hit(_) | Probe.Missed => }) // at noMatch

  def badStep(gpu: Parallel): Unit =
    gpu.forEach(4, i => for k <- 0 to 3 by v(i) do assert(k < 9)) // at badStep

  def badOrdinal(gpu: Parallel): Unit =
    gpu.forEach(4, i => Colour.fromOrdinal(i)) // calls badOrdinal

  def required(gpu: Parallel): Unit =
    gpu.forEach(4, i => require(v(i) >= 0, s"${v(i)} is negative")) // at required

  def refusedInTheLibrary(gpu: Parallel): Unit =
    gpu.forEach(4, i => v(i) = v.map(_ + i).length) // at refusedInTheLibrary

  def racesInAFor(gpu: Parallel): Unit =
    val own = v.clone
    gpu.forEach(4, i => for k <- 0 to 1 do own(k) += i) // at racesInAFor
