package dev.jspirv.spirv.reflect;

import dev.jspirv.spirv.Id;

/**
 * A block of push constants.
 *
 * @param name the variable's debug name, else that of its block, else empty
 * @param type the members and their offsets; its size is the number of bytes to push
 * @param variable the variable
 */
public record PushConstants(String name, DataType.Struct type, Id variable) {}
