// LWJGL's native libraries for every supported platform. It is open so that LWJGL can read them.
open module dev.jspirv.natives {}
