package dev.jspirv.kernels.internal.matrix;

import dev.jspirv.kernel.Float4;
import dev.jspirv.kernel.Hints;
import dev.jspirv.kernel.Int4;

/** A buffer that a kernel reads and writes as floats. */
sealed interface Elements {
  float get(int index);

  void set(int index, float value);

  /** Writes four or eight elements, at a multiple of their number. */
  void setRun(int index, float[] run);

  /** The elements in 16 bytes. */
  int perVector();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Floats(float[] array) implements Elements {
    @Override
    public float get(int index) {
      return array[index];
    }

    @Override
    public void set(int index, float value) {
      array[index] = value;
    }

    @Override
    public void setRun(int index, float[] run) {
      Float4.store(array, index >> 2, new Float4(run[0], run[1], run[2], run[3]));
    }

    @Override
    public int perVector() {
      return 4;
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Shorts(short[] array, Format format) implements Elements {
    @Override
    public float get(int index) {
      return format.widen(array[index]);
    }

    @Override
    public void set(int index, float value) {
      array[index] = format.narrow(value);
    }

    @Override
    public void setRun(int index, float[] run) {
      if (run.length == perVector()) {
        Int4.store(
            array, index >> 3, new Int4(pair(run, 0), pair(run, 2), pair(run, 4), pair(run, 6)));
        return;
      }
      for (int i = 0; i < run.length; i++) {
        Hints.unroll();
        set(index + i, run[i]);
      }
    }

    @Override
    public int perVector() {
      return 8;
    }

    private int pair(float[] run, int first) {
      return (format.narrow(run[first]) & 0xFFFF) | (format.narrow(run[first + 1]) << 16);
    }
  }
}
