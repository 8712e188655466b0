package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The .wasm and .lua files of a folder, each under its name without that ending. Add-ons are laid
 * over what they extend, and NAME.toml sets the parameters of NAME. {@link Engine#loadMods} makes
 * one.
 */
public final class Mods implements AutoCloseable {
  /** News of the folder. Later versions may add records, so give a switch a default. */
  public sealed interface Notice {}

  /** A brain is new, or it, its add-ons or its parameters have changed. */
  public record Loaded(String brain) implements Notice {}

  /** A brain's file has gone. Mobs that run it go on doing so. */
  public record Removed(String brain) implements Notice {}

  /** A file or a swap was refused, and the message says which and why. */
  public record Problem(String message) implements Notice {}

  private final Handle handle;

  Mods(long ticket) {
    handle = new Handle("folder of mods", ticket, C::mw_mods_free);
  }

  /**
   * Compiles the files that are new or have changed, and returns whether any has. That blocks, and
   * needs these mods alone but no host, so another thread can do it. A file that goes bad leaves
   * its last good build in place.
   */
  public boolean check() {
    try (var c = new Scope()) {
      return c.mw_mods_check(c.change(handle));
    }
  }

  /**
   * In each host, swaps the mobs whose brains have changed since the last commit. A swap that is
   * refused is a notice, and those mobs keep the brain that they had.
   */
  public void commit(Host... hosts) {
    try (var c = new Scope()) {
      long[] tickets = Stream.of(hosts).distinct().mapToLong(it -> c.change(it.handle)).toArray();
      c.mw_mods_commit(c.change(handle), c.allocateFrom(JAVA_LONG, tickets), tickets.length);
    }
  }

  /** Takes the notices, oldest first. */
  public List<Notice> takeNotices() {
    try (var c = new Scope()) {
      long mods = c.change(handle);
      var notices = new ArrayList<Notice>();
      var it = new mw_notice(c);
      while (c.mw_mods_next_notice(mods, it.memory())) {
        notices.add(
            switch (it.kind()) {
              case C.MW_NOTICE_LOADED -> new Loaded(it.text());
              case C.MW_NOTICE_REMOVED -> new Removed(it.text());
              default -> new Problem(it.text());
            });
      }
      return notices;
    }
  }

  /** Returns the present build of a brain, with its add-ons. */
  public Brain brain(String name) {
    try (var c = new Scope()) {
      c.mw_mods_brain(c.read(handle), name, c.out());
      return new Brain(c.outLong());
    }
  }

  /** Frees the mods. Mobs that run them go on doing so. */
  @Override
  public void close() {
    handle.close();
  }
}
