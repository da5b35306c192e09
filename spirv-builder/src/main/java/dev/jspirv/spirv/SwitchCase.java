package dev.jspirv.spirv;

/**
 * One case of an OpSwitch.
 *
 * @param value the selector's value; written in as many words as the selector's type has
 * @param target the label to branch to
 */
public record SwitchCase(long value, Id target) {}
