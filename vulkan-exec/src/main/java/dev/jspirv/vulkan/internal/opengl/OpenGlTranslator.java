package dev.jspirv.vulkan.internal.opengl;

import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.reflect.EntryPoint;
import dev.jspirv.spirv.reflect.Reflection;
import dev.jspirv.vulkan.ClipConversion;
import dev.jspirv.vulkan.internal.tools.SpirvCross;
import dev.jspirv.vulkan.internal.tools.SpirvCross.Translation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a valid module's first entry point as GLSL 330 or GLSL ES 300, with no extension. */
public final class OpenGlTranslator {
  private static final Pattern EXTENSION = Pattern.compile("(?m)^#extension (\\w+) : require");
  private static final Pattern POSITION = Pattern.compile("\\bgl_FragCoord\\b");
  private static final Pattern TARGET_HEIGHT = Pattern.compile("\\btargetHeight\\b");
  private static final Pattern DERIVATIVE = Pattern.compile("\\bdFdy\\(");

  private OpenGlTranslator() {}

  public static Translation translate(SpirvModule module, boolean es, ClipConversion clip) {
    try {
      EntryPoint entry =
          Reflection.of(module).entryPoints().stream()
              .findFirst()
              .orElseThrow(() -> new Untranslatable("the module has no entry point"));
      OpenGlLimits.require(module, entry, es);
      SpirvModule loose =
          LooseUniforms.apply(BorrowSamplers.apply(NameInterface.apply(module, entry)));
      Translation source =
          SpirvCross.translateForOpenGl(
              loose, es, clip != ClipConversion.NONE, clip == ClipConversion.SCREEN);
      if (!source.succeeded()) return source;
      Matcher extension = EXTENSION.matcher(source.text());
      if (extension.find()) throw new Untranslatable("it would need " + extension.group(1));
      return clip == ClipConversion.SCREEN
          ? new Translation(true, countRowsDownward(source.text(), es))
          : source;
    } catch (Untranslatable refusal) {
      return new Translation(false, String.valueOf(refusal.getMessage()));
    }
  }

  /** Once the picture is upright, OpenGL numbers its rows from the other end. */
  private static String countRowsDownward(String source, boolean es) {
    int afterVersion = source.indexOf('\n') + 1;
    StringBuilder head = new StringBuilder(source.substring(0, afterVersion));
    String body = source.substring(afterVersion);
    if (DERIVATIVE.matcher(body).find()) {
      head.append("#define DFDY_DOWNWARD(value) (-dFdy(value))\n");
      body = DERIVATIVE.matcher(body).replaceAll("DFDY_DOWNWARD(");
    }
    if (!POSITION.matcher(body).find()) return head + body;
    if (!es) return head + "layout(origin_upper_left) in vec4 gl_FragCoord;\n" + body;
    if (TARGET_HEIGHT.matcher(body).find()) {
      throw new Untranslatable(
          "a shader that reads its position gains the uniform `targetHeight`, so rename your own");
    }
    head.append("uniform highp float targetHeight;\n");
    head.append(
        "#define FRAG_COORD vec4(gl_FragCoord.x, targetHeight - gl_FragCoord.y, gl_FragCoord.zw)\n");
    return head + POSITION.matcher(body).replaceAll("FRAG_COORD");
  }
}
