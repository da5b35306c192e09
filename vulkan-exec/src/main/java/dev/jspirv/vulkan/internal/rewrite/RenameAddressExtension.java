package dev.jspirv.vulkan.internal.rewrite;

import dev.jspirv.spirv.Instruction;
import dev.jspirv.spirv.ModuleEditor;
import dev.jspirv.spirv.Section;
import dev.jspirv.spirv.SpirvModule;
import dev.jspirv.spirv.view.View;
import dev.jspirv.spirv.view.View.OpExtension;

/**
 * Declares physical pointers under the extension's KHR name. Older compilers use the EXT name, for
 * which a device would have to be opened with an extension that Vulkan 1.2 has superseded.
 */
public final class RenameAddressExtension {
  public static final String OLD_NAME = "SPV_EXT_physical_storage_buffer";

  private RenameAddressExtension() {}

  public static SpirvModule apply(SpirvModule module) {
    ModuleEditor editor = module.edit();
    for (Instruction at : module.section(Section.EXTENSIONS)) {
      if (View.of(at) instanceof OpExtension extension && extension.name().equals(OLD_NAME)) {
        editor.replacing(at).extension("SPV_KHR_physical_storage_buffer");
      }
    }
    return editor.build();
  }
}
