package dev.jspirv.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The .npy files here were written by NumPy itself. */
class DataFilesTest extends Cli {
  private String npy(String name) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(name + ".npy")) {
      Files.write(folder.resolve(name + ".npy"), in.readAllBytes());
    }
    return "@~/" + name + ".npy";
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"plain", "big-endian", "fortran", "version2-int64", "version3-int16-big-fortran"})
  void everyFormOfAnArrayIsReadInCOrderAndSavedAsNumpyWould(String form) throws IOException {
    assertThat(run("scale", "factor=1 --print values --save values=~/out.npy values=" + npy(form)))
        .isEqualTo(
            IntStream.range(-5, 19).mapToObj(Integer::toString).collect(Collectors.joining(" ")));
    npy("plain");
    assertThat(read("out.npy")).isEqualTo(read("plain.npy"));
  }

  @Test
  void doublesAreRoundedAndRecordsAreStructured() throws IOException {
    assertThat(run("keep", "length=0 --print values values=" + npy("float64")))
        .isEqualTo("0.1 -0.0 Infinity");
    assertThat(run("move", "step=zeros --print 0 --save 0=~/out.npy bodies=" + npy("records")))
        .isEqualTo("1 2.5 3.0 -4 5.0 6.0");
    assertThat(new String(read("out.npy"), US_ASCII))
        .contains("[('id', '<i4'), ('at', '<f4', (2,))]", "'shape': (2,)");
  }

  @ParameterizedTest
  @CsvSource({
    "float64, holds f64 values where i32 is needed",
    "complex, complex numbers",
    "strings, strings",
    "too-wide, 2147483648 does not fit i32"
  })
  void anArrayThatCannotBeTakenIsRefusedByItsCause(String name, String cause) throws IOException {
    assertFails(tryRun("scale", "factor=1 values=" + npy(name)), 1, name + ".npy: ", cause);
  }

  @Test
  void aTruncatedArrayIsRefused() throws IOException {
    npy("plain");
    byte[] whole = read("plain.npy");
    for (int length : new int[] {0, 7, 40, 128, whole.length - 1}) {
      Files.write(folder.resolve("cut.npy"), Arrays.copyOf(whole, length));
      assertFails(tryRun("scale", "factor=1 values=@~/cut.npy"), 1, "cut.npy: ");
    }
  }

  /** A PNG of two pixels, made by the letter of its specification. */
  private void png(int depth, int colourType, String row, String palette) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
    ByteBuffer header = ByteBuffer.allocate(13).putInt(2).putInt(1);
    chunk(file, "IHDR", header.put((byte) depth).put((byte) colourType).array());
    if (palette != null) {
      chunk(file, "PLTE", HexFormat.of().parseHex(palette));
      chunk(file, "tRNS", new byte[] {9});
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
      out.write(HexFormat.of().parseHex("00" + row));
    }
    chunk(file, "IDAT", packed.toByteArray());
    chunk(file, "IEND", new byte[0]);
    Files.write(folder.resolve("in.png"), file.toByteArray());
  }

  private static void chunk(ByteArrayOutputStream file, String type, byte[] data)
      throws IOException {
    CRC32 sum = new CRC32();
    sum.update(type.getBytes(US_ASCII));
    sum.update(data);
    DataOutputStream out = new DataOutputStream(file);
    out.writeInt(data.length);
    out.writeBytes(type);
    out.write(data);
    out.writeInt((int) sum.getValue());
  }

  @ParameterizedTest
  @CsvSource({
    "8, 0, 4080, , 64 64 64 255 128 128 128 255",
    "1, 0, 40, , 0 0 0 255 255 255 255 255",
    "16, 0, 0102ffff, , 258 258 258 65535 65535 65535 65535 65535",
    "8, 4, 40108020, , 64 64 64 16 128 128 128 32",
    "8, 2, 010203040506, , 1 2 3 255 4 5 6 255",
    "4, 3, 10, 0a141e28323c, 40 50 60 255 10 20 30 9",
    "16, 6, 01000200030004000005000600070008, , 256 512 768 1024 5 6 7 8"
  })
  void picturesGiveTheirSamplesAndKeepThemWhenSaved(
      int depth, int colourType, String row, String palette, String samples) throws IOException {
    png(depth, colourType, row, palette);
    assertThat(run("channels", "pixels=@~/in.png --print pixels --save pixels=~/out.png"))
        .isEqualTo(samples);
    assertThat(run("channels", "pixels=@~/out.png --print pixels")).isEqualTo(samples);
  }

  @Test
  void anIntHoldsArgbAndAnImageHoldsChannels() throws IOException {
    png(8, 6, "0102030405060708", null);
    run("increment", "from=@~/in.png to=zeros:2 --save to=~/ints.png");
    assertThat(ImageIO.read(folder.resolve("ints.png").toFile()).getRGB(1, 0))
        .isEqualTo(0x08050608);
    run("invert", "--threads 2 from=@~/in.png to=zeros:2x1 --save to=~/image.png");
    assertThat(ImageIO.read(folder.resolve("image.png").toFile()).getRGB(0, 0))
        .isEqualTo(0x04fefdfc);
  }

  @Test
  void aGreyJpegIsNotBrightenedAndATruncatedOneIsRefused() throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 64);
    ImageIO.write(grey, "jpg", folder.resolve("in.jpg").toFile());
    assertThat(run("channels", "pixels=@~/in.jpg --print pixels")).isEqualTo("64 64 64 255");
    byte[] whole = read("in.jpg");
    Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(whole, whole.length - 4));
    assertFails(tryRun("channels", "pixels=@~/cut.jpg"), 1, "cut.jpg: is a damaged");
    assertFails(tryRun("channels", "pixels=@~/a.webp"), 1, ".webp pictures are not supported");
  }
}
