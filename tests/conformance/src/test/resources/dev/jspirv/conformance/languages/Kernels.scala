import dev.jspirv.kernel.*

trait Liquid
enum Ground:
  case Sand
  case Water extends Ground with Liquid

object ScalaKernels:
  @Kernel def anEnumCaseHasItsOwnTraits(v: Array[Int]): Unit =
    val ground = if v(0) > 0 then Ground.Water else Ground.Sand
    v(0) = ground match
      case _: Liquid => 1
      case _         => 2

  @Kernel def anEnumCaseHasItsOrdinal(v: Array[Int]): Unit =
    v(0) = (if v(0) > 0 then Ground.Water else Ground.Sand).ordinal
