package dev.jspirv.vulkan.internal.driver;

import dev.jspirv.vulkan.internal.backend.Transfer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Fills or drains mapped memory on several cores, since one cannot keep up with the bus.
 *
 * <p>The caller holds the device's lock, so it must neither wait for a pool thread to start nor run
 * the pool's other tasks. It takes pieces itself, and helpers take some if they come in time.
 */
final class ParallelCopy implements Runnable {
  private static final int PIECE_BYTES = 1 << 19;
  private static final int MOST_HELPERS = 7;

  private final Transfer transfer;
  private final long done;
  private final long address;
  private final int bytes;
  private final int pieces;
  private final AtomicInteger claimed = new AtomicInteger();
  private final Semaphore finished = new Semaphore(0);
  private volatile @Nullable Throwable failure;

  private ParallelCopy(Transfer transfer, long done, long address, int bytes) {
    this.transfer = transfer;
    this.done = done;
    this.address = address;
    this.bytes = bytes;
    pieces = Math.ceilDiv(bytes, PIECE_BYTES);
  }

  static void run(Transfer transfer, long done, long address, int bytes) {
    ParallelCopy copy = new ParallelCopy(transfer, done, address, bytes);
    int helpers =
        Math.min(Math.min(MOST_HELPERS, ForkJoinPool.getCommonPoolParallelism()), copy.pieces / 2);
    for (int i = 0; i < helpers; i++) ForkJoinPool.commonPool().execute(copy);
    copy.run();
    copy.finished.acquireUninterruptibly(copy.pieces);
    if (copy.failure instanceof WrongThreadException) {
      // The memory of a confined arena is for its own thread alone, and a buffer does not say so.
      copy = new ParallelCopy(transfer, done, address, bytes);
      copy.run();
    }
    if (copy.failure instanceof RuntimeException e) throw e;
    if (copy.failure instanceof Error e) throw e;
  }

  @Override
  public void run() {
    for (int piece = claimed.getAndIncrement(); piece < pieces; piece = claimed.getAndIncrement()) {
      int start = piece * PIECE_BYTES;
      try {
        ByteBuffer window =
            MemoryUtil.memByteBuffer(address + start, Math.min(PIECE_BYTES, bytes - start));
        transfer.copy(done + start, window.order(ByteOrder.LITTLE_ENDIAN));
      } catch (RuntimeException | Error e) {
        failure = e;
      } finally {
        finished.release();
      }
    }
  }
}
