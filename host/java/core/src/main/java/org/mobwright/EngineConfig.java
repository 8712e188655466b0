package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Objects;

/** The settings of an {@link Engine}. */
public final class EngineConfig {

  private Path cacheDir;
  private boolean canonicalNans;
  private boolean parallelCompilation;
  private long stackBytes;
  private long reservationBytes;

  /** Starts with every default. */
  public EngineConfig() {}

  /**
   * Keeps compiled code in this folder, so that a second start is quick. Whoever can write there
   * can run native code, so never share it with mods.
   */
  public EngineConfig cacheDir(Path cacheDir) {
    this.cacheDir = cacheDir;
    return this;
  }

  /**
   * Makes NaNs the same on every processor, for lockstep across architectures, at a cost in speed.
   */
  public EngineConfig canonicalNans(boolean canonicalNans) {
    this.canonicalNans = canonicalNans;
    return this;
  }

  /** Compiles on every core, which starts threads. */
  public EngineConfig parallelCompilation(boolean parallelCompilation) {
    this.parallelCompilation = parallelCompilation;
    return this;
  }

  /**
   * Sets what a brain may use of the calling thread's stack: by default 256 KiB. The thread needs
   * this and 256 KiB more to spare.
   */
  public EngineConfig stackBytes(long stackBytes) {
    this.stackBytes = Memory.positive(stackBytes, "stackBytes");
    return this;
  }

  /**
   * Sets the address space reserved for each memory of a brain's instance, from 16 MiB to the
   * default of 4 GiB.
   */
  public EngineConfig reservationBytes(long reservationBytes) {
    this.reservationBytes = Memory.positive(reservationBytes, "reservationBytes");
    return this;
  }

  MemorySegment toC(Scope c) {
    return new mw_engine_config(c)
        .cacheDir(Objects.toString(cacheDir, null))
        .canonicalNans(canonicalNans)
        .parallelCompilation(parallelCompilation)
        .stackBytes(stackBytes)
        .reservationBytes(reservationBytes)
        .memory();
  }
}
