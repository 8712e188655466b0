package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.System.Logger.Level;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** What belongs to the whole process: the library's version and its log. */
public final class Mobwright {
  /** By the numbers of mw_level. */
  static final List<Level> LEVELS = List.of(Level.ERROR, Level.WARNING, Level.INFO, Level.DEBUG);

  private static volatile BiConsumer<Level, String> log;

  private Mobwright() {}

  /** Returns the native library's version, such as "1.2.3". */
  public static String version() {
    try (var c = new Scope()) {
      return c.mw_version();
    }
  }

  /**
   * Returns how many engines, contents, brains, hosts and mods are not yet freed, to look for
   * leaks.
   */
  public static long liveObjects() {
    try (var c = new Scope()) {
      return c.mw_live_objects();
    }
  }

  /**
   * Sends what brains log, and their faults, to a listener such as {@code
   * System.getLogger("mobs")::log}. The lines of every host are kept, up to the latest 4,096, and
   * handed over at the end of the next tick of any host, on its thread.
   *
   * @param least the lowest level that is wanted. It is {@code OFF} at first
   */
  public static synchronized void setLog(Level least, BiConsumer<Level, String> listener) {
    Objects.requireNonNull(listener, "listener");
    try (var c = new Scope()) {
      if (least == Level.OFF) {
        c.mw_set_log(C.MW_LEVEL_ERROR, MemorySegment.NULL, MemorySegment.NULL);
      } else {
        c.mw_keep_log(LEVELS.contains(least) ? LEVELS.indexOf(least) : C.MW_LEVEL_DEBUG);
      }
      log = least == Level.OFF ? null : listener;
    }
  }

  static void drainLog(Scope c) {
    BiConsumer<Level, String> listener = log;
    if (listener != null) {
      MemorySegment level = c.allocate(JAVA_INT);
      while (c.mw_next_log(level, c.out())) {
        listener.accept(LEVELS.get(level.get(JAVA_INT, 0)), c.outText(true).orElseThrow());
      }
    }
  }
}
