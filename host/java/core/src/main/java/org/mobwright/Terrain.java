package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/**
 * The blocks of a {@link Host}. A block state is text such as "oak_door[facing=east]". No path or
 * sight crosses what is not loaded, and entities there stand still.
 */
public final class Terrain {
  private static final int SECTION = 16 * 16 * 16;

  private final Handle handle;

  Terrain(Handle host) {
    handle = host;
  }

  /** Returns the state of a block, or nothing outside the world and where nothing is loaded. */
  public Optional<String> blockAt(Cell at) {
    try (var c = new Scope()) {
      return c.outText(c.mw_block_at(c.read(handle), at, c.out()));
    }
  }

  /** Replaces one block. */
  public void setBlock(Cell at, String state) {
    fill(at, at, state);
  }

  /**
   * Replaces the blocks between two corners, both included. Each gets the items, as a chest does.
   */
  public void fill(Cell from, Cell to, String state, String... items) {
    try (var c = new Scope()) {
      c.mw_fill(c.change(handle), from, to, state, List.of(items));
    }
  }

  /**
   * Loads a cube of 16 blocks a side in an unbounded world, or replaces it. The host then works out
   * its light.
   *
   * @param section its lowest x, y and z, divided by 16
   * @param palette block states
   * @param blocks unsigned indices into the palette, at {@code (y * 16 + z) * 16 + x}, in up to 16
   *     whole layers from the bottom. Above them is air
   */
  public void loadSection(Cell section, List<String> palette, short[] blocks) {
    try (var c = new Scope()) {
      c.mw_load_section(
          c.change(handle),
          new mw_section(c)
              .at(section)
              .palette(palette)
              .blocks(c.allocateFrom(JAVA_SHORT, blocks))
              .blockCount(blocks.length)
              .memory());
    }
  }

  /** Makes a section unknown. */
  public void unloadSection(Cell section) {
    try (var c = new Scope()) {
      c.mw_unload_section(c.change(handle), section);
    }
  }

  /**
   * As {@link #loadSection}, for a column of 16 by 16 blocks whose layers start at the world's
   * bottom.
   */
  public void loadChunk(int x, int z, List<String> palette, short[] blocks) {
    try (var c = new Scope()) {
      c.mw_load_chunk(
          c.change(handle),
          new mw_chunk(c)
              .x(x)
              .z(z)
              .palette(palette)
              .blocks(c.allocateFrom(JAVA_SHORT, blocks))
              .blockCount(blocks.length)
              .memory());
    }
  }

  /** Makes a column unknown. */
  public void unloadChunk(int x, int z) {
    try (var c = new Scope()) {
      c.mw_unload_chunk(c.change(handle), x, z);
    }
  }

  /**
   * Gives a loaded section the game's own light, until it is set or loaded again. Each array is
   * 4,096 levels from 0 to 15 in the order of the blocks, or null for darkness. With both null, the
   * host works the light out again.
   *
   * @param sky the daylight at noon
   * @param lamps all other light
   */
  public void setLight(Cell section, byte[] sky, byte[] lamps) {
    try (var c = new Scope()) {
      c.mw_set_light(c.change(handle), section, levels(c, sky, "sky"), levels(c, lamps, "lamps"));
    }
  }

  /** C takes these with no length. */
  private static MemorySegment levels(Scope c, byte[] levels, String name) {
    if (levels != null && levels.length != SECTION) {
      throw new MobwrightException(
          MobwrightException.Code.SIZE,
          "`" + name + "` has " + levels.length + " levels, and a section has " + SECTION);
    }
    return levels == null ? MemorySegment.NULL : c.allocateFrom(JAVA_BYTE, levels);
  }
}
