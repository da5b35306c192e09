package dev.jspirv.cli.io;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** A command's streams, and the worst status of the failures that it has reported. */
public final class Console {
  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;
  private final Set<String> told = new HashSet<>();
  private int status;

  public Console(InputStream in, PrintStream out, PrintStream err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  public InputStream in() {
    return in;
  }

  public PrintStream out() {
    return out;
  }

  public PrintStream err() {
    return err;
  }

  /** Tells of a failure, once, and lets the command go on. */
  public void report(Failure failure) {
    if (told.add(failure.getMessage())) err.println(failure.getMessage());
    status = Math.max(status, failure.status());
  }

  public int status() {
    return status;
  }
}
