package org.mobwright.example;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/**
 * Reads the blocks of a world that Minecraft 1.18 or later saved, and never writes to it.
 * Minestom's own {@code AnvilLoader} gives up on a chunk if one of its blocks has been renamed
 * since, as grass has.
 */
public final class SavedWorld implements ChunkLoader {
  private static final Map<String, String> RENAMED =
      Map.of("minecraft:grass", "minecraft:short_grass", "minecraft:chain", "minecraft:iron_chain");
  private static final int SECTOR = 4096;
  private static final long MOST_BYTES_A_CHUNK = 32 << 20;

  private final Path regions;

  /**
   * Opens a world.
   *
   * @param folder a world's folder, or its folder of region files
   */
  public SavedWorld(Path folder) {
    regions =
        Stream.of("dimensions/minecraft/overworld/region", "region", "")
            .map(folder::resolve)
            .filter(it -> Files.exists(it.resolve("r.0.0.mca")))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException(folder + " has no region file r.0.0.mca"));
  }

  @Override
  public Chunk loadChunk(Instance instance, int x, int z) {
    Path file = regions.resolve("r." + (x >> 5) + "." + (z >> 5) + ".mca");
    try {
      CompoundBinaryTag saved = Files.exists(file) ? read(file, x, z) : CompoundBinaryTag.empty();
      if (saved.keySet().contains("Level")) {
        throw new IOException("it is from before Minecraft 1.18");
      }
      if (!saved.getString("Status").endsWith("full")) {
        return null;
      }
      Chunk chunk = instance.getChunkSupplier().createChunk(instance, x, z);
      for (BinaryTag tag : saved.getList("sections")) {
        CompoundBinaryTag section = (CompoundBinaryTag) tag;
        int y = section.getInt("Y");
        if (y >= chunk.getMinSection() && y < chunk.getMaxSection()) {
          fill(chunk.getSection(y).blockPalette(), section.getCompound("block_states"));
        }
      }
      return chunk;
    } catch (IOException | RuntimeException e) {
      throw new UncheckedIOException(
          "%s: cannot read the chunk %d, %d: %s".formatted(file, x, z, e), new IOException(e));
    }
  }

  @Override
  public void saveChunk(Chunk chunk) {
    // What the mobs and the players change is not kept.
  }

  @Override
  public boolean supportsParallelLoading() {
    return true;
  }

  private static CompoundBinaryTag read(Path file, int x, int z) throws IOException {
    try (var region = new RandomAccessFile(file.toFile(), "r")) {
      region.seek(4L * ((x & 31) + 32 * (z & 31)));
      int place = region.length() == 0 ? 0 : region.readInt();
      if (place == 0) {
        return CompoundBinaryTag.empty();
      }
      region.seek((long) (place >>> 8) * SECTOR);
      int length = region.readInt();
      if (length < 1 || length > (place & 255) * SECTOR || region.readByte() != 2) {
        throw new IOException("it is damaged, or not packed with zlib");
      }
      byte[] packed = new byte[length - 1];
      region.readFully(packed);
      return BinaryTagIO.reader(MOST_BYTES_A_CHUNK)
          .read(new ByteArrayInputStream(packed), BinaryTagIO.Compression.ZLIB);
    }
  }

  private static void fill(Palette blocks, CompoundBinaryTag saved) {
    int[] states =
        saved.getList("palette").stream()
            .mapToInt(it -> blockOf((CompoundBinaryTag) it).stateId())
            .toArray();
    if (states.length == 1) {
      blocks.fill(states[0]);
    } else if (states.length > 1) {
      blocks.load(states, saved.getLongArray("data"));
    }
  }

  private static Block blockOf(CompoundBinaryTag saved) {
    String name = saved.getString("Name");
    Block block = Block.fromKey(RENAMED.getOrDefault(name, name));
    if (block == null) {
      throw new IllegalArgumentException("there is no block " + name);
    }
    CompoundBinaryTag properties = saved.getCompound("Properties");
    Map<String, String> known = new HashMap<>(block.properties());
    known.replaceAll(properties::getString);
    return block.withProperties(known);
  }
}
