package org.mobwright;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;
import java.util.function.Function;

/** The locks and the memory of one call into the library. */
final class Scope extends C implements AutoCloseable {
  /** It keeps the handle reachable, so that the cleaner cannot free it during the call. */
  private record Held(Handle handle, Lock lock, Held next) {}

  private Held held;
  private Arena arena;
  private MemorySegment out;

  /** The ticket of an object that other threads may read meanwhile, or 0 for null. */
  long read(Handle handle) {
    return handle == null ? 0 : hold(handle, handle.lock.readLock());
  }

  /** The ticket of an object that no other thread may use meanwhile. */
  long change(Handle handle) {
    return hold(handle, handle.lock.writeLock());
  }

  private long hold(Handle handle, Lock lock) {
    if (!lock.tryLock()) {
      throw new WrongThreadException("another thread is using this " + handle.noun);
    }
    held = new Held(handle, lock, held);
    if (handle.isClosed()) {
      throw new IllegalStateException("this " + handle.noun + " is closed");
    }
    return handle.ticket;
  }

  MemorySegment brains(List<Brain> brains) {
    return Memory.array(
        this, JAVA_LONG, brains, (place, it) -> place.set(JAVA_LONG, 0, read(it.handle)));
  }

  /** A place for a function to write one number, handle or text. */
  MemorySegment out() {
    if (out == null) {
      out = allocate(JAVA_LONG);
    }
    return out;
  }

  long outLong() {
    return out.get(JAVA_LONG, 0);
  }

  int outInt() {
    return out.get(JAVA_INT, 0);
  }

  Optional<String> outText(boolean found) {
    return found ? Optional.of(Memory.text(out.get(ADDRESS, 0))) : Optional.empty();
  }

  /** Calls a function that fills an array, first to count and then to fill it. */
  <T> List<T> list(MemoryLayout layout, Filler filler, Function<MemorySegment, T> read) {
    filler.fill(MemorySegment.NULL, 0, out());
    long count = outLong();
    if (count == 0) {
      return List.of();
    }
    MemorySegment array = allocate(layout, count);
    filler.fill(array, count, out());
    return Memory.list(array, layout, count, read);
  }

  interface Filler {
    void fill(MemorySegment array, long capacity, MemorySegment count);
  }

  /** Calls a function that makes an mw_bytes, and copies and frees that. */
  byte[] bytes(Consumer<MemorySegment> make) {
    var bytes = new mw_bytes(this);
    make.accept(bytes.memory());
    try {
      return Memory.bytes(bytes.data(), bytes.length());
    } finally {
      mw_bytes_free(bytes.memory());
    }
  }

  @Override
  public MemorySegment allocate(long size, long alignment) {
    if (arena == null) {
      arena = Arena.ofConfined();
    }
    return arena.allocate(size, alignment);
  }

  @Override
  @SuppressWarnings("ReachabilityFenceUsage") // A try statement calls this as its finally block.
  public void close() {
    for (; held != null; held = held.next) {
      held.lock.unlock();
      Reference.reachabilityFence(held.handle);
    }
    if (arena != null) {
      arena.close();
    }
  }
}
