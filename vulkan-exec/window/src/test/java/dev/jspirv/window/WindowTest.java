package dev.jspirv.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jspirv.support.ChildJvm;
import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import dev.jspirv.vulkan.Device;
import dev.jspirv.vulkan.DeviceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
  @TempDir private Path folder;

  @Test
  void itShowsPicturesAndHearsTheUserUnderXvfb() throws IOException {
    Prerequisites.installed("conda.installed");
    Path desktop = Prerequisites.installed("desktop/installed").getParent();
    Path libraries = desktop.resolve("libraries");
    Path programs = desktop.resolve("usr/bin");
    // It takes a display that is free, says which, and keeps its screen in a file.
    ProcessBuilder xvfb =
        new ProcessBuilder(
            programs.resolve("Xvfb").toString(),
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "320x240x24",
            "-fbdir",
            folder.toString(),
            "-xkbdir",
            desktop.resolve("usr/share/X11/xkb").toString());
    Path log = folder.resolve("log");
    Process server =
        ChildJvm.withLibraries(xvfb, libraries)
            .directory(programs.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      String number = server.inputReader().readLine();
      assertThat(number).as(Files.readString(log)).isNotNull();
      ProcessBuilder user =
          withNoDisplay(
              ChildJvm.running(
                  Visit.class, folder.resolve("Xvfb_screen0"), programs.resolve("xdotool")));
      user.environment().put("DISPLAY", ":" + number);
      assertThat(Outcome.of(ChildJvm.withLibraries(user, libraries)).orThrow()).isEqualTo("done\n");
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  @Test
  void withNoDisplayThereIsOneMessage() {
    Prerequisites.installed("conda.installed");
    Outcome outcome = Outcome.of(withNoDisplay(ChildJvm.running(OpenOne.class)));
    assertThat(outcome.orThrow())
        .startsWith("NO_DISPLAY there is no display to open a window on")
        .contains("DISPLAY")
        .hasLineCount(1);
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void theCheckerAndASizeOfNothingAreRefused() {
    try (Device checker = Device.checker()) {
      assertThatThrownBy(() -> Window.open(checker, "", 1, 1))
          .hasMessageContaining("choose a Vulkan device");
      assertThatThrownBy(() -> Window.open(checker, "", 0, 1)).hasMessageContaining("not 0 by 1");
    }
  }

  private static ProcessBuilder withNoDisplay(ProcessBuilder process) {
    process
        .environment()
        .keySet()
        .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
    process.environment().put("JSPIRV_VALIDATION_LAYER", "1");
    return process;
  }

  static final class OpenOne {
    public static void main(String[] args) {
      try (Device device = Device.open("llvmpipe")) {
        Window.open(device, "none", 8, 8).close();
      } catch (DeviceException e) {
        System.out.println(e.reason() + " " + e.getMessage());
      }
    }
  }
}
