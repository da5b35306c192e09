package dev.jspirv.frontend.internal.classes;

import java.util.List;
import java.util.Set;

/**
 * The classes of {@code dev.jspirv.kernel} and {@code dev.jspirv.shader} by internal name, which
 * loads none of them.
 */
public final class Vocabulary {
  public static final String PACKAGE = "dev/jspirv/kernel/";
  public static final String INVOCATION = PACKAGE + "Invocation";
  public static final String IMAGE = PACKAGE + "Image2D";
  public static final String INT_IMAGE = PACKAGE + "IntImage2D";
  public static final String TEXTURE = PACKAGE + "Texture2D";
  public static final String SAMPLER = PACKAGE + "Sampler";

  public static final String SHADERS = "dev/jspirv/shader/";
  public static final String VERTEX = SHADERS + "Vertex";
  public static final String FRAGMENT = SHADERS + "Fragment";
  public static final String TEXTURE_ARRAY = SHADERS + "Texture2DArray";
  public static final String TEXTURE_CUBE = SHADERS + "TextureCube";

  public static final String VERTEX_SHADER = "L" + SHADERS + "VertexShader;";
  public static final String FRAGMENT_SHADER = "L" + SHADERS + "FragmentShader;";

  /** The descriptors of the annotations that make a method an entry point. */
  public static final List<String> ENTRY_ANNOTATIONS =
      List.of("L" + PACKAGE + "Kernel;", VERTEX_SHADER, FRAGMENT_SHADER);

  public static final String IMAGE_3D = PACKAGE + "Image3D";
  public static final String INT_IMAGE_3D = PACKAGE + "IntImage3D";
  public static final String TEXTURE_3D = PACKAGE + "Texture3D";
  public static final String POINTER = PACKAGE + "DevicePointer";
  public static final String LARGE_ARRAY = PACKAGE + "LargeArray";
  public static final String PARALLEL = "dev/jspirv/kernels/Parallel";

  private static final Set<String> RESOURCES =
      Set.of(
          IMAGE_3D,
          INT_IMAGE_3D,
          TEXTURE_3D,
          TEXTURE_ARRAY,
          TEXTURE_CUBE,
          IMAGE,
          INT_IMAGE,
          TEXTURE,
          SAMPLER);

  private Vocabulary() {}

  /**
   * Whether a class is among those that call the body of a parallel loop, and so is of no interest
   * to its author.
   */
  public static boolean isLoopMachinery(String className) {
    return className.startsWith(PARALLEL + "$")
        || className.startsWith("dev/jspirv/kernels/internal/parallel/");
  }

  /** Whether a class is among those that make the library's reductions inside a user's kernel. */
  static boolean isWorkgroupHelper(String className) {
    return className.equals("dev/jspirv/kernels/Workgroup")
        || className.equals("dev/jspirv/kernels/internal/tile/SharedSlots");
  }

  public static boolean has(String className) {
    return className.startsWith(PACKAGE) || className.startsWith(SHADERS);
  }

  /** Whether objects of a class are descriptors, which only the host can make. */
  public static boolean isResource(String className) {
    return RESOURCES.contains(className);
  }
}
