package org.mobwright;

import java.net.URI;

/**
 * A web page on 127.0.0.1 that shows what a host's mobs think. {@link Host#openInspector} makes
 * one.
 */
public final class Inspector implements AutoCloseable {
  private final Handle host;
  private final URI url;
  private volatile boolean closed;

  Inspector(Handle host, URI url) {
    this.host = host;
    this.url = url;
  }

  /** Returns the page's address. */
  public URI url() {
    return url;
  }

  /**
   * Answers the page. Call it once before each tick or step, also while paused.
   *
   * @return the ticks to run in place of one: 1 as a rule, 0 while paused, and more at another
   *     speed
   */
  public int serve() {
    try (var c = new Scope()) {
      c.mw_inspector_serve(change(c), c.out());
      return c.outInt();
    }
  }

  /** Lets the page swap this brain in. */
  public void offer(Brain brain) {
    try (var c = new Scope()) {
      c.mw_inspector_offer(change(c), c.read(brain.handle));
    }
  }

  /** Frees the port, and drops the history. Closing the host does so too. */
  @Override
  public void close() {
    if (!closed && !host.isClosed()) {
      try (var c = new Scope()) {
        c.mw_inspector_close(change(c));
        closed = true;
      }
    }
  }

  private long change(Scope c) {
    long ticket = c.change(host);
    if (closed) {
      throw new IllegalStateException("this inspector is closed");
    }
    return ticket;
  }
}
