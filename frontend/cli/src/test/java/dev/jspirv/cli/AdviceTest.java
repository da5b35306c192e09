package dev.jspirv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.support.Outcome;
import dev.jspirv.support.Prerequisites;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal that suggests a fix is provoked, and then the fix is followed. */
class AdviceTest extends Cli {
  private static final String KERNELS =
      "run dev.jspirv.cli.Kernels --classpath CLASSES --device checker ";

  @BeforeEach
  void writeFiles() throws IOException {
    Files.write(folder.resolve("one.bin"), new byte[] {1, 0, 0, 0});
    ImageIO.write(
        new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB),
        "png",
        folder.resolve("in.png").toFile());
    Files.write(folder.resolve("in.webp"), new byte[0]);
  }

  private void follow(String mistake, String advice, String mended) {
    Outcome refused = jspirv(mistake);
    assertThat(refused.status()).as(mistake).isNotZero();
    assertThat(refused.err()).contains(advice);
    Outcome outcome = jspirv(mended);
    assertThat(outcome.status()).as(outcome.err()).isZero();
  }

  /** The second column stands for the question mark in the mistake, and the fourth in its fix. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ? --threads 1 values=1 factor=2                    | --time                  | one of Kernels.scale         | --kernel Kernels.scale
          --kernel scale ? values=1 factor=2                 | --time                  | give one of --threads        | --threads 1
          --kernel scale ? values=1 factor=2                 | --threads 1,000         | a count without them         | --threads 1000
          --kernel scale --threads 1 factor=2 ?              | values=~/one.bin        | with an @ before it          | values=@~/one.bin
          --kernel scale --threads 1 factor=2 ?              | values=zeros            | as in zeros:100              | values=zeros:100
          --kernel scale --threads 1 factor=2 ?              | values=zeros:many       | or zeros:64x48               | values=zeros:64x48
          --kernel scale --threads 1 factor=2 ? --save values=~/o.png | values=zeros:4 | as in zeros:640x480          | values=zeros:640x480
          --kernel move --threads 1 bodies=zeros:2 ?         | step=zeros:9            | zeros with no count          | step=zeros
          --kernel invert --threads 1 to=zeros:2x2 ?         | from=1,2,3,4            | give a picture               | from=@~/in.png
          --kernel invert --threads 1 to=zeros:2x2 ?         | from=1,2,3,4            | zeros:64x48                  | from=zeros:64x48
          --kernel invert --threads 1 to=zeros:2x2 ?         | from=1,2,3,4            | 64x48:VALUES                 | from=1x1:1,2,3,4
          --kernel invert --threads 1 to=zeros:2x2 ?         | from=@~/in.webp         | use PNG                      | from=@~/in.png
          --kernel invert --threads 1 from=zeros:2x2 ?       | to=same:from            | pass a copy                  | to=zeros:2x2
          """)
  void aMistakeInRunIsMended(String command, String wrong, String advice, String right) {
    follow(KERNELS + command.replace("?", wrong), advice, KERNELS + command.replace("?", right));
  }

  @Test
  void optionsThatDoNotGoTogetherAreParted() throws IOException {
    String run =
        "run dev.jspirv.cli.Kernels --classpath CLASSES --kernel scale --threads 1 values=1 factor=2 --seed 1";
    follow(run + " --device jvm", "options of --device checker", run + " --device checker");
    write("a.spvasm", "OpCapability Shader");
    follow("as ~/a.spvasm -o ~/a.spv --out-dir ~/out", "not both", "as ~/a.spvasm -o ~/a.spv");
  }

  @Test
  void aModuleIsCompiledWithChecksOrRunOnTheChecker() throws IOException {
    write(
        "K.java",
        "import dev.jspirv.kernel.*; class K { @Kernel static void k(int[] a) { if (a.length > 0) a[0] = 1; } }");
    follow("val ~/K.java", "make one with 'jspirv compile'", "compile ~/K.java -d ~/");
    jspirv("val ~/K.k.spv").orThrow();
    String run = "run ~/K.k.spv --groups 1 a=0 ";
    follow(
        run + "--checked", "replace the flag here by --device checker", run + "--device checker");
    follow(run + "--checked", "compile it with that flag", "compile ~/K.java -d ~/ --checked");
    jspirv(run + "--checked --device checker").orThrow();
  }

  @Test
  void overloadedKernelsAreRenamed() throws IOException {
    String source =
        "import dev.jspirv.kernel.*; class K { @Kernel static void k(int[] a) {} @Kernel static void %s(float[] a) {} }";
    write("K.java", source.formatted("k"));
    write("mended/K.java", source.formatted("other"));
    String rest = "K.java --device checker --groups 1 a=0";
    follow("run ~/" + rest, "rename one", "run ~/mended/" + rest + " --kernel k");
    follow("compile -d ~/ ~/K.java", "rename one", "compile -d ~/ ~/mended/K.java");
  }

  @Test
  void aSourceFileIsMended() throws IOException {
    String source = "class K { @Kernel static void k(int[] a) { a[0] = '\u00e9'; } }";
    String imported = "import dev.jspirv.kernel.*; " + source;
    write("bare/K.java", source);
    write("mended/K.java", imported);
    Files.writeString(folder.resolve("K.java"), imported, StandardCharsets.ISO_8859_1);
    follow("compile ~/bare/K.java", "import dev.jspirv.kernel.*;", "compile -d ~/ ~/mended/K.java");
    follow("compile ~/K.java", "save the file as UTF-8", "compile -d ~/ ~/mended/K.java");
  }

  @Test
  void eachDescriptorIsNamedAndAVolumeIsGivenItsSize() throws IOException {
    writeShader(
        "k.spv",
        """
        layout(binding = 0) buffer Part { int value; } parts[2];
        layout(binding = 1, r32i) uniform iimage3D volume;
        void main() { parts[1].value = imageLoad(volume, ivec3(0)).x; }
        """);
    String run = "run ~/k.spv --device checker --groups 1 ";
    String mended = run + "parts[0]=0 parts[1]=0 volume=zeros:64x48x4 --save volume=~/v.npy";
    follow(run + "parts=0", "name each, as in parts[0]", mended);
    follow(
        run + "volume=1",
        "give a .npy file, zeros:64x48x4",
        run + "parts[0]=0 parts[1]=0 volume=@~/v.npy");
  }

  @Test
  void dataThatCannotBeReadIsSavedAsOneArray() throws IOException {
    String run = KERNELS + "--kernel scale --threads 1 factor=2 ";
    jspirv(run + "values=1 --save values=~/one.npy").orThrow();
    write("many.npz", "PK");
    follow(run + "values=@~/many.npz", "save one array with numpy.save", run + "values=@~/one.npy");
  }

  @Test
  void aPictureThatCannotBeReadIsConverted() throws IOException {
    ColorSpace grey = ColorSpace.getInstance(ColorSpace.CS_GRAY);
    writeTiff(
        "deep.tif",
        new ComponentColorModel(grey, false, false, Transparency.OPAQUE, DataBuffer.TYPE_FLOAT));
    writeTiff(
        "inks.tif",
        new ComponentColorModel(
            new Inks(), false, false, Transparency.OPAQUE, DataBuffer.TYPE_BYTE));
    String run = KERNELS + "--kernel keep --threads 1 length=0 values=";
    jspirv(run + "0.5 --save values=~/deep.npy").orThrow();
    follow(run + "@~/deep.tif", "save it as .npy", run + "@~/deep.npy");
    follow(run + "@~/inks.tif", "convert it to RGB", run + "@~/in.png");
  }

  /** The JDK has no public CMYK, and its TIFF writer asks only for the type. */
  private static final class Inks extends ColorSpace {
    private static final long serialVersionUID = 1;

    Inks() {
      super(TYPE_CMYK, 4);
    }

    @Override
    public float[] toRGB(float[] colour) {
      return new float[3];
    }

    @Override
    public float[] fromRGB(float[] colour) {
      return new float[4];
    }

    @Override
    public float[] toCIEXYZ(float[] colour) {
      return new float[3];
    }

    @Override
    public float[] fromCIEXYZ(float[] colour) {
      return new float[4];
    }
  }

  private void writeTiff(String name, ColorModel model) throws IOException {
    BufferedImage image =
        new BufferedImage(model, model.createCompatibleWritableRaster(1, 1), false, null);
    assertThat(ImageIO.write(image, "tiff", folder.resolve(name).toFile())).isTrue();
  }

  @Test
  void workInAConstructorIsMovedOut() throws IOException {
    String source =
        """
        import dev.jspirv.kernel.*;
        class K {
          record Radius(int r) { %s @Override public int r() { return r + 100; } }
          @Kernel static void k(Radius[] radii) { radii[0] = %s(radii[1].r()); }
        }
        """;
    write("K.java", source.formatted("Radius { r /= 2; }", "new Radius"));
    write(
        "mended/K.java",
        source.formatted("static Radius of(int d) { return new Radius(d / 2); }", "Radius.of"));
    String rest = "K.java --groups 1 radii=0,8 --print radii --device ";
    follow("run ~/" + rest + "jvm", "to a static method", "run ~/mended/" + rest + "jvm");
    for (String run :
        List.of("mended/" + rest + "jvm", "mended/" + rest + "checker", rest + "checker")) {
      assertThat(jspirv("run ~/" + run).orThrow().strip()).isEqualTo("54 8");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k.comp | #version 460\\nvoid main() {}
          k.glsl | #version 460\\nvoid main() {}
          k.hlsl | [numthreads(1, 1, 1)] void main() {}
          """)
  void shaderSourceIsCompiledAsTheMessageSays(String file, String source) throws IOException {
    Path shader = write(file, source.replace("\\n", "\n"));
    String[] words = jspirv("val ~/" + file).err().split("'", -1)[1].split(" ", -1);
    List<Object> command = new ArrayList<>(List.of((Object[]) words));
    command.set(0, Prerequisites.tool(words[0]));
    command.addAll(List.of(shader, "-o", folder.resolve("k.spv")));
    Outcome.of(command.toArray()).orThrow();
    jspirv("run ~/k.spv --device checker --groups 1").orThrow();
  }
}
