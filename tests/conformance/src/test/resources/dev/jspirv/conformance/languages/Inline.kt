inline fun divided(n: Int, by: Int): Int {
    return n / by // at inAnInlineFunction
}

inline fun label(n: Int): Int {
    return n.toString().reversed().hashCode() // at refusedInAnInlineFunction
}

inline fun IntArray.shiftDown(i: Int) {
    this[i] = this[(i + 1) % size] // at racesInAnInlineFunction
}
