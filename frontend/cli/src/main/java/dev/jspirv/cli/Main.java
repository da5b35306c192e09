package dev.jspirv.cli;

import dev.jspirv.cli.text.AsCommand;
import dev.jspirv.cli.text.DisCommand;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** Starts the command line. {@code as} and {@code dis} load nothing but the builder. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status = run(args, System.in, System.out, System.err);
    // A program under 'jspirv java' may have left threads that must run to their end.
    if (status != 0) System.exit(status);
  }

  /** Runs one command, and gives its exit status. */
  public static int run(String[] args, InputStream in, PrintStream out, PrintStream err) {
    String command = args.length == 0 ? "" : args[0];
    if (command.equals("as")) return AsCommand.run(rest(args), in, out, err);
    if (command.equals("dis")) return DisCommand.run(rest(args), in, out, err);
    return RootCommand.execute(args, in, out, err);
  }

  private static String[] rest(String[] args) {
    return Arrays.copyOfRange(args, 1, args.length);
  }
}
