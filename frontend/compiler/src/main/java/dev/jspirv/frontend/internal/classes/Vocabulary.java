package dev.jspirv.frontend.internal.classes;

import java.util.Set;

/** The classes of {@code dev.jspirv.kernel} by internal name, which loads none of them. */
public final class Vocabulary {
  public static final String PACKAGE = "dev/jspirv/kernel/";
  public static final String INVOCATION = PACKAGE + "Invocation";
  public static final String IMAGE = PACKAGE + "Image2D";
  public static final String INT_IMAGE = PACKAGE + "IntImage2D";
  public static final String TEXTURE = PACKAGE + "Texture2D";
  public static final String SAMPLER = PACKAGE + "Sampler";

  private static final Set<String> RESOURCES = Set.of(IMAGE, INT_IMAGE, TEXTURE, SAMPLER);

  private Vocabulary() {}

  /** Whether objects of a class are descriptors, which only the host can make. */
  public static boolean isResource(String className) {
    return RESOURCES.contains(className);
  }
}
