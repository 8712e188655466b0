package org.mobwright;

import java.lang.ref.Cleaner;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * One object of the C library. The library has its own lock, but drops it when a call returns, and
 * a later call may free the text that was returned. This lock is held until that is copied.
 */
final class Handle {
  private static final Cleaner CLEANER = Cleaner.create();

  /** The function that frees an object. */
  interface Free {
    void free(C c, long ticket);
  }

  final ReadWriteLock lock = new ReentrantReadWriteLock();
  final String noun;
  final long ticket;

  /** A function that C may call for as long as the object lives, which this keeps alive. */
  Object callback;

  private final Cleaner.Cleanable cleanable;
  private volatile boolean closed;

  Handle(String noun, long ticket, Free free) {
    this.noun = noun;
    this.ticket = ticket;
    cleanable =
        CLEANER.register(
            this,
            () -> {
              try (var c = new Scope()) {
                free.free(c, ticket);
              }
            });
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    if (!closed) {
      try (var c = new Scope()) {
        c.change(this);
        closed = true;
        cleanable.clean();
      }
    }
  }
}
