package org.mobwright.minestom;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.network.NetworkBuffer;
import org.mobwright.Cell;
import org.mobwright.Terrain;

/** Gives the host a copy of the chunks near mobs, and keeps it current. */
final class BlockMirror {
  /** In chunks, so a mob knows the blocks for 48 around it at least. */
  private static final int RADIUS = 3;

  private static final int LOADS_A_TICK = 8;
  private static final int AUDITS_A_TICK = 2;

  /**
   * A section with more changes than this is loaded whole, and the host then forgets its paths
   * there.
   */
  private static final int MOST_EDITS = 64;

  /** The palettes are as Minestom would send them, which is compact and quick to compare. */
  private record Copy(Chunk chunk, List<byte[]> palettes) {}

  private record Wanted(int x, int z, int distance) {}

  private final InstanceContainer world;
  private final Terrain terrain;
  private final Long2ObjectMap<Copy> copies = new Long2ObjectOpenHashMap<>();
  private final LongSet occupied = new LongOpenHashSet();
  private final Queue<Wanted> wanted =
      new PriorityQueue<>(Comparator.comparingInt(Wanted::distance));
  private final Set<Cell> changed = ConcurrentHashMap.newKeySet();
  private final Queue<Copy> unaudited = new ArrayDeque<>();
  private long auditedChange;

  BlockMirror(InstanceContainer world, Terrain terrain) {
    this.world = world;
    this.terrain = terrain;
    auditedChange = world.getLastBlockChangeTime();
  }

  /** Any thread may call this. */
  void sectionChanged(int x, int y, int z) {
    changed.add(new Cell(x, y, z));
  }

  /** A mob is in this chunk. */
  void occupy(Chunk chunk) {
    if (occupied.add(key(chunk))) {
      ChunkRange.chunksInRange(
          chunk.getChunkX(),
          chunk.getChunkZ(),
          RADIUS,
          (x, z) -> {
            if (!copies.containsKey(CoordConversion.chunkIndex(x, z))) {
              wanted.add(
                  new Wanted(
                      x, z, Math.abs(x - chunk.getChunkX()) + Math.abs(z - chunk.getChunkZ())));
            }
          });
    }
  }

  void loaded(Chunk chunk) {
    if (isNearMobs(chunk, RADIUS)) {
      wanted.add(new Wanted(chunk.getChunkX(), chunk.getChunkZ(), 0));
    }
  }

  void unloaded(Chunk chunk) {
    if (copies.remove(key(chunk)) != null) {
      terrain.unloadChunk(chunk.getChunkX(), chunk.getChunkZ());
    }
  }

  /** Lets go of the chunks that are near none of these. */
  void keepNear(Stream<Chunk> chunks) {
    occupied.clear();
    chunks.forEach(chunk -> occupied.add(key(chunk)));
    List.copyOf(copies.values()).stream()
        .map(Copy::chunk)
        .filter(it -> !isNearMobs(it, RADIUS + 1))
        .forEach(this::unloaded);
  }

  void update() {
    for (Iterator<Cell> sections = changed.iterator(); sections.hasNext(); ) {
      Cell section = sections.next();
      sections.remove();
      Copy copy = copies.get(CoordConversion.chunkIndex(section.x(), section.z()));
      if (copy != null) {
        refresh(copy, section.y());
      }
    }
    for (int loads = 0; loads < LOADS_A_TICK && !wanted.isEmpty(); ) {
      Wanted next = wanted.remove();
      Chunk chunk = world.getChunk(next.x(), next.z());
      if (chunk != null && !copies.containsKey(key(chunk))) {
        Copy copy = new Copy(chunk, Arrays.asList(new byte[chunk.getSections().size()][]));
        copies.put(key(chunk), copy);
        refresh(copy);
        loads++;
      }
    }
    audit();
  }

  /**
   * Batches and generators call no event, and only update the instance's time of last change. When
   * that has moved, every copy is compared with its chunk, a few in each tick.
   */
  private void audit() {
    if (unaudited.isEmpty() && auditedChange != world.getLastBlockChangeTime()) {
      auditedChange = world.getLastBlockChangeTime();
      unaudited.addAll(copies.values());
    }
    for (int i = 0; i < AUDITS_A_TICK && !unaudited.isEmpty(); i++) {
      Copy copy = copies.get(key(unaudited.remove().chunk()));
      if (copy != null) {
        refresh(copy);
      }
    }
  }

  private void refresh(Copy copy) {
    for (int y = copy.chunk().getMinSection(); y < copy.chunk().getMaxSection(); y++) {
      refresh(copy, y);
    }
  }

  private void refresh(Copy copy, int y) {
    Chunk chunk = copy.chunk();
    byte[] now;
    chunk.lockReadLock();
    try {
      now = NetworkBuffer.makeArray(Palette.BLOCK_SERIALIZER, chunk.getSection(y).blockPalette());
    } finally {
      chunk.unlockReadLock();
    }
    byte[] before = copy.palettes().set(y - chunk.getMinSection(), now);
    if (Arrays.equals(before, now)) {
      return;
    }
    Cell section = new Cell(chunk.getChunkX(), y, chunk.getChunkZ());
    Palette blocks = unpack(now);
    if (before == null || !edit(section, unpack(before), blocks)) {
      load(section, blocks);
    }
  }

  /** Sets the blocks that differ, unless there are too many. */
  private boolean edit(Cell section, Palette before, Palette now) {
    Map<Cell, Integer> edits = new LinkedHashMap<>();
    now.getAll(
        (x, y, z, state) -> {
          if (state != before.get(x, y, z) && edits.size() <= MOST_EDITS) {
            edits.put(
                new Cell(section.x() * 16 + x, section.y() * 16 + y, section.z() * 16 + z), state);
          }
        });
    if (edits.size() > MOST_EDITS) {
      return false;
    }
    edits.forEach((cell, state) -> terrain.setBlock(cell, nameOf(state)));
    return true;
  }

  private void load(Cell section, Palette blocks) {
    List<String> palette = new ArrayList<>(List.of("air"));
    Int2IntMap places = new Int2IntOpenHashMap();
    short[] indices = new short[blocks.isEmpty() ? 0 : blocks.maxSize()];
    blocks.getAllPresent(
        (x, y, z, state) -> {
          int place = places.get(state);
          if (place == 0) {
            place = palette.size();
            places.put(state, place);
            palette.add(nameOf(state));
          }
          indices[(y * 16 + z) * 16 + x] = (short) place;
        });
    terrain.loadSection(section, palette, indices);
  }

  private boolean isNearMobs(Chunk chunk, int radius) {
    for (int x = -radius; x <= radius; x++) {
      for (int z = -radius; z <= radius; z++) {
        if (occupied.contains(
            CoordConversion.chunkIndex(chunk.getChunkX() + x, chunk.getChunkZ() + z))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Palette unpack(byte[] palette) {
    return NetworkBuffer.wrap(palette, 0, palette.length).read(Palette.BLOCK_SERIALIZER);
  }

  private static String nameOf(int state) {
    return Objects.requireNonNullElse(Block.fromStateId(state), Block.AIR).state();
  }

  private static long key(Chunk chunk) {
    return CoordConversion.chunkIndex(chunk.getChunkX(), chunk.getChunkZ());
  }
}
