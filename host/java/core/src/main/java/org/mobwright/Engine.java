package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Compiles brains. One serves any number of hosts and threads. The first installs the signal
 * handlers that catch a brain's traps, which pass on those of the JVM.
 */
public final class Engine implements AutoCloseable {
  final Handle handle;

  /** Makes an engine with the default settings. */
  public Engine() {
    this(new EngineConfig());
  }

  /** Makes an engine. */
  public Engine(EngineConfig config) {
    try (var c = new Scope()) {
      c.mw_engine_new(config.toC(c), c.out());
      handle = new Handle("engine", c.outLong(), C::mw_engine_free);
    }
  }

  /**
   * Sets a limit, such as "fuel_per_mob" or "offspring", for the brains and mods that are loaded
   * from now on and have none of their own.
   */
  public void setLimit(String limit, long value) {
    try (var c = new Scope()) {
      c.mw_engine_set_limit(c.read(handle), null, limit, Memory.fit(value, Long.MAX_VALUE, limit));
    }
  }

  /** Sets a limit for the brain of one name, when it is next loaded. */
  public void setLimit(String brain, String limit, long value) {
    try (var c = new Scope()) {
      c.mw_engine_set_limit(
          c.read(handle),
          Objects.requireNonNull(brain, "brain"),
          limit,
          Memory.fit(value, Long.MAX_VALUE, limit));
    }
  }

  /**
   * Compiles a brain or an add-on. It has no powers until {@link Brain#withPowers}.
   *
   * @param host refuses a brain that needs a kind, block or verb which it lacks. With null, as when
   *     another thread is ticking it, that is left to the spawn or the swap
   * @param name what events, swaps and saves will call the brain
   */
  public Brain load(Host host, String name, byte[] wasm) {
    try (var c = new Scope()) {
      c.mw_brain_load(
          c.read(handle),
          c.read(host == null ? null : host.handle),
          name,
          c.allocateFrom(JAVA_BYTE, wasm),
          wasm.length,
          c.out());
      return new Brain(c.outLong());
    }
  }

  /**
   * As {@link #load(Host, String, byte[])}, from a file. One whose name ends in ".lua" is a brain
   * in Lua, and is read with the modules that it requires.
   */
  public Brain load(Host host, String name, Path file) {
    try (var c = new Scope()) {
      c.mw_brain_load_file(
          c.read(handle),
          c.read(host == null ? null : host.handle),
          name,
          file.toString(),
          c.out());
      return new Brain(c.outLong());
    }
  }

  /**
   * As {@link #load(Host, String, byte[])}, from the text of a brain in Lua that requires no module
   * of its own. Messages call it {@code file}.
   */
  public Brain loadLua(Host host, String name, String file, String text) {
    try (var c = new Scope()) {
      c.mw_brain_load_lua(
          c.read(handle), c.read(host == null ? null : host.handle), name, file, text, c.out());
      return new Brain(c.outLong());
    }
  }

  /**
   * As {@link #load(Host, String, byte[])}, for one of the stock brains in this jar, such as
   * "zombie".
   */
  public Brain loadStock(Host host, String name) {
    try (InputStream wasm = Engine.class.getResourceAsStream("stock/" + name + ".wasm")) {
      if (wasm == null) {
        throw new MobwrightException(
            MobwrightException.Code.BRAIN, "there is no stock brain \"" + name + '"');
      }
      return load(host, name, wasm.readAllBytes());
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }

  /**
   * Loads every mod in a folder that suits the content and verbs that the host has now. A bad file
   * throws nothing, but leaves a notice.
   */
  public Mods loadMods(Host host, ModsConfig config) {
    try (var c = new Scope()) {
      c.mw_mods_load_with(c.read(handle), c.read(host.handle), config.toC(c), c.out());
      return new Mods(c.outLong());
    }
  }

  /** Runs a recording again. If that goes differently, the exception says where. */
  public void replay(byte[] recording) {
    try (var c = new Scope()) {
      c.mw_replay(c.read(handle), c.allocateFrom(JAVA_BYTE, recording), recording.length);
    }
  }

  /** Frees the engine. Its brains go on working. */
  @Override
  public void close() {
    handle.close();
  }
}
