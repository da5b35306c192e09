package dev.jspirv.spirv.reflect;

/**
 * A constant that can be given a value when a pipeline is made.
 *
 * @param specId the number that the host knows it by
 * @param name the debug name, or empty
 * @param type its type
 * @param defaultBits the bits of its default, zero-extended; 0 or 1 for a bool
 */
public record SpecConstant(int specId, String name, DataType.Scalar type, long defaultBits) {}
