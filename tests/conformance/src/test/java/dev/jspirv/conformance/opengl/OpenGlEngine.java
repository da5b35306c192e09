package dev.jspirv.conformance.opengl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.kernel.Float3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Configuration;

/**
 * Draws the {@link Scene} through OpenGL, knowing its shaders by their text and their names alone.
 */
final class OpenGlEngine {
  private OpenGlEngine() {}

  /**
   * Takes folders with scene.vert and scene.frag, and leaves in each the rows that OpenGL holds.
   */
  public static void main(String[] folders) throws IOException {
    connect();
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
    attach(GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8);
    attach(GL33C.GL_DEPTH_ATTACHMENT, GL33C.GL_DEPTH_COMPONENT32F);
    GL33C.glViewport(0, 0, Scene.WIDTH, Scene.HEIGHT);
    GL33C.glEnable(GL33C.GL_DEPTH_TEST);
    GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
    GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
    GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, Scene.CORNERS, GL33C.GL_STATIC_DRAW);
    GL33C.glActiveTexture(GL33C.GL_TEXTURE3);
    GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, GL33C.glGenTextures());
    GL33C.glTexImage2D(
        GL33C.GL_TEXTURE_2D,
        0,
        GL33C.GL_RGBA8,
        2,
        2,
        0,
        GL33C.GL_RGBA,
        GL33C.GL_UNSIGNED_BYTE,
        Scene.TEXELS);
    GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_LINEAR);
    GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
    GL33C.glTexParameteri(GL33C.GL_TEXTURE_2D, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
    for (String folder : folders) draw(Path.of(folder));
  }

  private static void connect() {
    long display = EGL10.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
    assertThat(EGL10.eglInitialize(display, new int[1], new int[1])).as("eglInitialize").isTrue();
    EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
    // From 4.3 on, OpenGL takes GLSL ES 300 too.
    IntBuffer version =
        BufferUtils.createIntBuffer(5)
            .put(
                new int[] {
                  EGL15.EGL_CONTEXT_MAJOR_VERSION,
                  4,
                  EGL15.EGL_CONTEXT_MINOR_VERSION,
                  3,
                  EGL10.EGL_NONE
                })
            .flip();
    PointerBuffer config = BufferUtils.createPointerBuffer(1);
    int[] wanted = {
      EGL10.EGL_SURFACE_TYPE,
      EGL10.EGL_PBUFFER_BIT,
      EGL12.EGL_RENDERABLE_TYPE,
      EGL14.EGL_OPENGL_BIT,
      EGL10.EGL_NONE
    };
    EGL10.eglChooseConfig(display, wanted, config, new int[1]);
    long context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, version);
    assertThat(EGL10.eglMakeCurrent(display, 0, 0, context)).as("eglMakeCurrent").isTrue();
    Configuration.OPENGL_CONTEXT_API.set("EGL");
    GL.createCapabilities();
  }

  private static void attach(int place, int format) {
    int buffer = GL33C.glGenRenderbuffers();
    GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, buffer);
    GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, format, Scene.WIDTH, Scene.HEIGHT);
    GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, place, GL33C.GL_RENDERBUFFER, buffer);
  }

  private static void draw(Path folder) throws IOException {
    int program = GL33C.glCreateProgram();
    compile(program, GL33C.GL_VERTEX_SHADER, folder.resolve("scene.vert"));
    compile(program, GL33C.GL_FRAGMENT_SHADER, folder.resolve("scene.frag"));
    GL33C.glLinkProgram(program);
    assertThat(GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS))
        .as(GL33C.glGetProgramInfoLog(program))
        .isOne();
    GL33C.glUseProgram(program);
    feed(GL33C.glGetAttribLocation(program, "at"), 3, 0);
    feed(GL33C.glGetAttribLocation(program, "uv"), 2, 3);
    Float3 colour = Scene.LIGHT.colour();
    GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(program, "camera"), false, Scene.CAMERA);
    GL33C.glUniform3f(
        GL33C.glGetUniformLocation(program, "light.colour"), colour.x(), colour.y(), colour.z());
    GL33C.glUniform1f(
        GL33C.glGetUniformLocation(program, "light.strength"), Scene.LIGHT.strength());
    GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "image"), 3);
    GL33C.glUniform1f(GL33C.glGetUniformLocation(program, "targetHeight"), Scene.HEIGHT);
    GL33C.glFrontFace(folder.toString().endsWith("texture") ? GL33C.GL_CW : GL33C.GL_CCW);
    GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLES, 0, 3, 2);
    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * Scene.WIDTH * Scene.HEIGHT);
    GL33C.glReadPixels(
        0, 0, Scene.WIDTH, Scene.HEIGHT, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, pixels);
    assertThat(GL33C.glGetError()).isZero();
    byte[] rows = new byte[pixels.remaining()];
    pixels.get(rows);
    Files.write(folder.resolve("rows"), rows);
  }

  private static void compile(int program, int stage, Path file) throws IOException {
    int shader = GL33C.glCreateShader(stage);
    GL33C.glShaderSource(shader, Files.readString(file));
    GL33C.glCompileShader(shader);
    assertThat(GL33C.glGetShaderInfoLog(shader)).as(Files.readString(file)).doesNotContain("error");
    GL33C.glAttachShader(program, shader);
  }

  private static void feed(int location, int floats, int first) {
    GL33C.glEnableVertexAttribArray(location);
    GL33C.glVertexAttribPointer(
        location, floats, GL33C.GL_FLOAT, false, 5 * Float.BYTES, (long) first * Float.BYTES);
  }
}
