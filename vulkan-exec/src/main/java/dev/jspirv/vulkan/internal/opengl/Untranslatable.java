package dev.jspirv.vulkan.internal.opengl;

/** Says why OpenGL's GLSL cannot stand for a module. */
final class Untranslatable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Untranslatable(String why) {
    super(why);
  }
}
