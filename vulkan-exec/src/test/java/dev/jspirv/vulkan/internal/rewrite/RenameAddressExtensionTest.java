package dev.jspirv.vulkan.internal.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.spirv.SpirvModule;
import org.junit.jupiter.api.Test;

class RenameAddressExtensionTest {
  @Test
  void theOldNameBecomesTheNew() {
    assertThat(RenameAddressExtension.apply(declaring("SPV_EXT_physical_storage_buffer")))
        .isEqualTo(declaring("SPV_KHR_physical_storage_buffer"));
  }

  private static SpirvModule declaring(String extension) {
    return Listings.kernel(Listings.addressingHead(extension, ""), "", "", "");
  }
}
