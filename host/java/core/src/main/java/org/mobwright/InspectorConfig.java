package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Objects;

/** The settings of an {@link Inspector}. */
public final class InspectorConfig {

  private int port;
  private boolean readOnly;
  private long historyBytes;
  private Engine engine;
  private Path brains;

  /** Starts with every default. */
  public InspectorConfig() {}

  /** Sets the port on 127.0.0.1. By default the system picks a free one. */
  public InspectorConfig port(int port) {
    this.port = port;
    return this;
  }

  /** Lets the page pause, step and look at the past, but change nothing. */
  public InspectorConfig readOnly(boolean readOnly) {
    this.readOnly = readOnly;
    return this;
  }

  /**
   * Sets the most memory for rewinding; by default 256 MiB. With 0 there is no rewinding, which
   * costs least.
   */
  public InspectorConfig historyBytes(long historyBytes) {
    this.historyBytes = historyBytes == 0 ? 1 : historyBytes;
    return this;
  }

  /**
   * Compiles the brains that the page picks or sends, which get no powers. By default it can swap
   * in only those that were offered.
   */
  public InspectorConfig engine(Engine engine) {
    this.engine = engine;
    return this;
  }

  /** Sets a folder whose .wasm files the page may pick from. */
  public InspectorConfig brains(Path brains) {
    this.brains = brains;
    return this;
  }

  MemorySegment toC(Scope c) {
    return new mw_inspector_config(c)
        .port(port)
        .readOnly(readOnly)
        .historyBytes(historyBytes)
        .engine(c.read(engine == null ? null : engine.handle))
        .brains(Objects.toString(brains, null))
        .memory();
  }
}
