@file:JvmName("KotlinFaults")

import dev.jspirv.kernels.Parallel

class Late {
    lateinit var values: IntArray
}

private val v = intArrayOf(3, 0, -2, 4)

fun inAnInlineFunction(gpu: Parallel) = gpu.forEach(4) {
    divided(7, v[it]) // calls inAnInlineFunction
}

fun inALambdaThatIsInlined(gpu: Parallel) = gpu.forEach(4) { i ->
    repeat(2) {
        check(v[i + it] < 9) // at inALambdaThatIsInlined
    }
}

fun inTheLibrarysInlineFunction(gpu: Parallel) = gpu.forEach(4) { i ->
    v.first { it > i + 1 } // at inTheLibrarysInlineFunction
}

fun assertedNotNull(gpu: Parallel) = gpu.forEach(4) {
    positive(v[it])!!.x // at assertedNotNull
}

fun notInitialised(gpu: Parallel) {
    val late = Late()
    gpu.forEach(4) { late.values[it] = 1 } // calls notInitialised
}

fun badStep(gpu: Parallel) = gpu.forEach(4) {
    for (i in 0..3 step v[it]) check(i < 9) // at badStep
}

fun refusedInAnInlineFunction(gpu: Parallel) = gpu.forEach(4) {
    v[it] = label(it) // calls refusedInAnInlineFunction
}

fun refusedInTheLibrary(gpu: Parallel) = gpu.forEach(4) { i ->
    v[i] = v.map { it + i }.size // at refusedInTheLibrary
}

fun racesInAnInlineFunction(gpu: Parallel) {
    val own = v.copyOf()
    gpu.forEach(4) { own.shiftDown(it) }
}
