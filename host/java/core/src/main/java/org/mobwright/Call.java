package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** One mob's use of one of the game's actions or sensors. */
public final class Call {
  private final Handle host;
  private final long who;
  private final long steps;
  private volatile boolean over;

  Call(Handle host, mw_call call) {
    this.host = host;
    who = call.who();
    steps = call.steps();
  }

  /** Returns the mob. */
  public long who() {
    return who;
  }

  /** Returns the ticks for which this run of an action has gone on, so 0 at its start. */
  public long steps() {
    return steps;
  }

  /**
   * Returns an argument that the brain gave, until the listener returns. Numbers are finite, but a
   * brain is untrusted, so check its type and range.
   */
  public Optional<Value> argument(String name) {
    try (var c = new Scope()) {
      long ticket = c.read(host);
      if (over) {
        throw new IllegalStateException("the listener of this call has returned");
      }
      MemorySegment value = c.allocate(mw_value.LAYOUT);
      c.mw_call_argument(ticket, name, value);
      return Optional.ofNullable(Values.value(value));
    }
  }

  void end() {
    over = true;
  }
}
