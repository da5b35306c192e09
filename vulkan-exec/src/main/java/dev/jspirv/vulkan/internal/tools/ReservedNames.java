package dev.jspirv.vulkan.internal.tools;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpMemberName;
import dev.jspirv.spirv.view.View.OpName;
import java.util.regex.Pattern;

/** Puts an underscore before the names that a language reserves and that spirv-cross would keep. */
final class ReservedNames {
  static final Pattern GLSL = Pattern.compile("main");

  /** That, and the types that GL_KHR_vulkan_glsl adds. */
  static final Pattern VULKAN_GLSL =
      Pattern.compile(
          "main|sampler(Shadow)?|[iu]?(subpassInput(MS)?|texture(1D|2D|3D|Cube|2DRect|2DMS|Buffer)(Array)?)");

  /** Metal's types are no keywords, but a parameter of such a name hides the type from the next. */
  static final Pattern METAL =
      Pattern.compile("sampler|(texture|depth)(1d|2d|3d|cube)(_ms)?(_array)?");

  private ReservedNames() {}

  static SpirvModule escape(SpirvModule module, Pattern reserved) {
    ModuleEditor editor = module.edit();
    for (Instruction at : module.section(Section.DEBUG_NAMES)) {
      switch (View.of(at)) {
        case OpName old when reserved.matcher(old.name()).matches() -> {
          editor.remove(at);
          editor.atEnd().name(old.target(), "_" + old.name());
        }
        case OpMemberName old when reserved.matcher(old.name()).matches() -> {
          editor.remove(at);
          editor.atEnd().memberName(old.type(), old.member(), "_" + old.name());
        }
        default -> {}
      }
    }
    return editor.build();
  }
}
