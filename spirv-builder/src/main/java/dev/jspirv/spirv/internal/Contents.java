package dev.jspirv.spirv.internal;

import dev.jspirv.spirv.SpirvModule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a module holds, lent to this library's other packages without a copy.
 *
 * @param words its own words, not to be changed
 * @param plain present if it was parsed and found plain
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Contents(int[] words, @Nullable Plain plain) {
  /** The way into a module, which only {@link SpirvModule} can give. */
  public interface Key {
    Contents open(SpirvModule module);
  }

  private static @Nullable Key key;

  public static void setKey(Key given) {
    key = given;
  }

  /** A module exists, so its class has set the key. */
  public static Contents of(SpirvModule module) {
    return Objects.requireNonNull(key).open(module);
  }
}
