package dev.jspirv.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** Reads and writes the files that a command names, turning what goes wrong into a failure. */
public final class UserFiles {
  /** The most that a Java array holds. */
  public static final int MAX_BYTES = Integer.MAX_VALUE - 16;

  private static final int MOST_LINKS = 40;

  private UserFiles() {}

  /** What writes a file's contents. */
  public interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  /** The extension in lower case, without its dot; empty if there is none. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  public static byte[] read(Path file) {
    if (Files.isDirectory(file)) throw Failure.input("is a folder, not a file").at(file);
    try {
      if (Files.isRegularFile(file)) {
        if (Files.size(file) > MAX_BYTES) throw tooLarge(file);
        return Files.readAllBytes(file);
      }
      try (InputStream in = Files.newInputStream(file)) {
        byte[] bytes = in.readNBytes(MAX_BYTES);
        if (in.read() >= 0) throw tooLarge(file);
        return bytes;
      }
    } catch (IOException e) {
      throw Failure.input(reason(e)).at(file);
    }
  }

  private static Failure tooLarge(Path file) {
    return Failure.input("is larger than 2 GiB, the most that the command line reads").at(file);
  }

  /** Text as editors save it: UTF-8 or UTF-16, with or without a mark, with any line ending. */
  public static String readText(Path file) {
    byte[] bytes = read(file);
    String text = new String(bytes, charsetOf(bytes));
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }

  private static Charset charsetOf(byte[] bytes) {
    if (bytes.length < 2) return StandardCharsets.UTF_8;
    int first = bytes[0] & 0xff;
    int second = bytes[1] & 0xff;
    if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
      return StandardCharsets.UTF_16BE;
    }
    return StandardCharsets.UTF_8;
  }

  /** Writes a whole file or none of it, making its folder if need be. */
  public static void write(Path file, Contents contents) {
    if (Files.isDirectory(file)) throw Failure.input("is a folder, not a file").at(file);
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        // A device or a pipe must be written to, not replaced.
        try (OutputStream out = Files.newOutputStream(file)) {
          contents.writeTo(out);
        }
      } else {
        replace(behindLinks(file.toAbsolutePath()), contents);
      }
    } catch (IOException e) {
      throw Failure.input("cannot be written: " + reason(e)).at(file);
    }
  }

  /** Unlike a real path, this also follows a link to a file that is yet to be made. */
  private static Path behindLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) throw new IOException("its symbolic links form a loop");
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void replace(Path file, Contents contents) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isWritable(file)) throw new AccessDeniedException(file.toString());
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) Files.createDirectories(folder);
    Path draft =
        file.resolveSibling(".jspirv-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
        contents.writeTo(out);
      }
      if (exists && file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
        if ((Integer) Files.getAttribute(file, "unix:nlink") > 1) {
          // Its other names would go on meaning the old contents.
          try (OutputStream out = Files.newOutputStream(file)) {
            Files.copy(draft, out);
          }
          return;
        }
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Why an operation on a file failed, without the file's name. */
  public static String reason(IOException e) {
    return switch (e) {
      case NoSuchFileException missing -> "no such file";
      case AccessDeniedException denied -> "permission denied";
      case FileAlreadyExistsException taken -> taken.getFile() + " is a file, not a folder";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(e.getMessage());
    };
  }
}
