package org.mobwright.example.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;

/**
 * A place for a target, and places for zombies from which it can be reached. Neither pathfinder has
 * a say in that: a plain flood over dry ground, with steps of one block, decides it.
 *
 * @param target where the target starts
 * @param starts from 10 to 25 blocks away, in a random order
 * @param walk the blocks that the target walks over, to the first start
 */
record Site(Pos target, List<Pos> starts, List<Pos> walk) {
  /** The sites lie this far inside a square of so many blocks, which starts at 0, 0. */
  static final int SIDE = 192;

  private static final int MARGIN = 26;
  private static final int LONGEST_WAY = 60;
  private static final int STARTS = 100;
  private static final int SEA_LEVEL = 62;
  private static final int TRIES = 10_000;

  static List<Site> pick(Instance world, int count) {
    Random random = new Random(42);
    List<Site> sites = new ArrayList<>();
    for (int i = 0; i < TRIES && sites.size() < count; i++) {
      var cell =
          new BlockVec(
              random.nextInt(MARGIN, SIDE - MARGIN),
              SEA_LEVEL,
              random.nextInt(MARGIN, SIDE - MARGIN));
      while (cell.blockY() < 200 && !canStand(world, cell)) {
        cell = cell.add(0, 1, 0);
      }
      Pos target = feet(cell);
      if (canStand(world, cell) && sites.stream().allMatch(it -> it.target.distance(target) > 20)) {
        Site site = around(world, cell, random);
        if (site != null) {
          sites.add(site);
        }
      }
    }
    if (sites.size() < count) {
      throw new IllegalArgumentException(
          "The world has too little dry ground from 0, 0 to " + SIDE + ", " + SIDE);
    }
    return sites;
  }

  /** Where the target is after so many ticks of walking to and fro, at a player's speed. */
  Pos walkerAt(int tick) {
    double along = tick * 0.2 % (2 * (walk.size() - 1));
    along = Math.min(along, 2 * (walk.size() - 1) - along);
    Pos from = walk.get((int) along);
    Pos to = walk.get((int) Math.ceil(along));
    return from.add(to.sub(from).mul(along % 1)).withY(Math.max(from.y(), to.y()));
  }

  private static Site around(Instance world, BlockVec middle, Random random) {
    Map<BlockVec, List<Pos>> ways = new LinkedHashMap<>(Map.of(middle, List.of(feet(middle))));
    Queue<BlockVec> open = new ArrayDeque<>(List.of(middle));
    while (!open.isEmpty() && ways.get(open.peek()).size() <= LONGEST_WAY) {
      BlockVec cell = open.remove();
      for (int[] side : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        for (int rise = -1; rise <= 1; rise++) {
          BlockVec next = cell.add(side[0], rise, side[1]);
          boolean hasHeadroom = rise == 0 || isFree(world, (rise > 0 ? cell : next).add(0, 2, 0));
          if (!ways.containsKey(next) && hasHeadroom && canStand(world, next)) {
            List<Pos> way = new ArrayList<>(ways.get(cell));
            way.add(feet(next));
            ways.put(next, way);
            open.add(next);
          }
        }
      }
    }
    List<BlockVec> starts = new ArrayList<>(ways.keySet());
    starts.removeIf(it -> it.distance(middle) < 10 || it.distance(middle) > 25);
    Collections.shuffle(starts, random);
    return starts.size() < STARTS
        ? null
        : new Site(
            feet(middle), starts.stream().map(Site::feet).toList(), ways.get(starts.getFirst()));
  }

  private static boolean canStand(Instance world, BlockVec cell) {
    return isFree(world, cell)
        && isFree(world, cell.add(0, 1, 0))
        && world.getBlock(cell.add(0, -1, 0)).registry().collisionShape().isFaceFull(BlockFace.TOP);
  }

  private static boolean isFree(Instance world, BlockVec cell) {
    if (!world.isChunkLoaded(cell)) {
      return false;
    }
    Block block = world.getBlock(cell);
    return block.registry().collisionShape().relativeEnd().isZero()
        && !block.isLiquid()
        && !block.key().value().matches(".*(seagrass|kelp|berry).*");
  }

  private static Pos feet(BlockVec cell) {
    return new Pos(cell.x() + 0.5, cell.y(), cell.z() + 0.5);
  }
}
