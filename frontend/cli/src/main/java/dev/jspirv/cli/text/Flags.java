package dev.jspirv.cli.text;

import dev.jspirv.cli.io.Failure;
import org.jspecify.annotations.Nullable;

/** Walks a command line as the SPIRV-Tools programs read theirs. */
final class Flags {
  private final String[] args;
  private int index = -1;
  private boolean onlyFiles;

  Flags(String[] args) {
    this.args = args;
  }

  boolean next() {
    if (++index < args.length && !onlyFiles && args[index].equals("--")) {
      onlyFiles = true;
      index++;
    }
    return index < args.length;
  }

  String argument() {
    return args[index];
  }

  boolean isFile() {
    return onlyFiles || !argument().startsWith("-") || argument().length() == 1;
  }

  /** Whether this is the flag, alone or with {@code =value}. */
  boolean is(String flag) {
    String argument = argument();
    return argument.startsWith(flag)
        && (argument.length() == flag.length() || argument.charAt(flag.length()) == '=');
  }

  /** A switch is on unless it is written {@code --flag=false}. */
  boolean isOn() {
    String value = attachedValue();
    if (value == null || value.equals("true")) return true;
    if (value.equals("false")) return false;
    throw Failure.usage("'" + argument() + "' takes no value but true or false");
  }

  /** The flag's value, which must not have been given before. */
  String value(@Nullable String former) {
    String flag = argument();
    String value = valueOrEmpty(former);
    if (value.isEmpty()) throw Failure.usage(flag + " needs a value");
    return value;
  }

  /** The same, for a flag whose empty value, as from an unset variable, asks for its default. */
  String valueOrEmpty(@Nullable String former) {
    String flag = argument();
    if (former != null) throw Failure.usage(flag + " is given twice");
    String value = attachedValue();
    if (value == null && index + 1 < args.length) value = args[++index];
    if (value == null) throw Failure.usage(flag + " needs a value");
    return value;
  }

  private @Nullable String attachedValue() {
    int equals = argument().indexOf('=');
    return equals < 0 ? null : argument().substring(equals + 1);
  }
}
