package org.mobwright;

import java.lang.foreign.MemorySegment;

/**
 * The settings of a {@link Host}. By default its world is unbounded, and has no blocks until
 * sections or chunks are loaded.
 */
public final class HostConfig {

  private Content content;
  private Cell extent = new Cell(0, 0, 0);
  private int bottom;
  private int layers;
  private boolean gameBodies;
  private int timeOfDay;
  private int searchNodes;
  private int searchNodesPerMob;
  private long seed;

  /** Starts with every default. */
  public HostConfig() {}

  /** Sets the kinds, items and blocks; by default the standard ones. The host takes a copy. */
  public HostConfig content(Content content) {
    this.content = content;
    return this;
  }

  /** Makes the world finite and of this size. It starts as a floor of "stone" at y = 0. */
  public HostConfig extent(Cell extent) {
    this.extent = extent;
    return this;
  }

  /** Sets the y of an unbounded world's lowest layer. */
  public HostConfig bottom(int bottom) {
    this.bottom = bottom;
    return this;
  }

  /** Sets how many layers an unbounded world has; by default 256. */
  public HostConfig layers(int layers) {
    this.layers = Memory.positive(layers, "layers");
    return this;
  }

  /**
   * Has the game move bodies and settle blows, in place of the host. It then calls {@link
   * Host#reportBodies} before a tick, and carries out {@link Host#moves} and {@link Host#acts}
   * after it.
   */
  public HostConfig gameBodies(boolean gameBodies) {
    this.gameBodies = gameBodies;
    return this;
  }

  /** Sets the time at tick 0, of 24,000 in a day. By default it is noon, 6,000. */
  public HostConfig timeOfDay(int timeOfDay) {
    this.timeOfDay = timeOfDay == 0 ? 24_000 : timeOfDay;
    return this;
  }

  /** Sets how many nodes the pathfinder may expand in a tick; by default 20,000. */
  public HostConfig searchNodes(int searchNodes) {
    this.searchNodes = Memory.positive(searchNodes, "searchNodes");
    return this;
  }

  /** Sets how many more it may expand for each mob; by default 2. */
  public HostConfig searchNodesPerMob(int searchNodesPerMob) {
    this.searchNodesPerMob = Memory.positive(searchNodesPerMob, "searchNodesPerMob");
    return this;
  }

  /** Sets the number that decides every random choice. */
  public HostConfig seed(long seed) {
    this.seed = seed;
    return this;
  }

  MemorySegment toC(Scope c) {
    return new mw_host_config(c)
        .content(c.read(content == null ? null : content.handle))
        .extent(extent)
        .bottom(bottom)
        .layers(layers)
        .bodies(gameBodies ? C.MW_BODIES_GAME : C.MW_BODIES_HOST)
        .timeOfDay(timeOfDay)
        .searchNodes(searchNodes)
        .searchNodesPerMob(searchNodesPerMob)
        .seed(seed)
        .memory();
  }
}
