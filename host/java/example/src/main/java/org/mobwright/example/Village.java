package org.mobwright.example;

import java.util.List;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.mobwright.minestom.Mobs;

/**
 * Builds a farm and a village on level ground, and puts mobs there. Places are counted from where
 * players arrive.
 */
final class Village {
  /** The kinds of creature that the example has. Each has a stock brain of its name. */
  static final List<EntityType> CREATURES =
      List.of(
          EntityType.ZOMBIE,
          EntityType.SKELETON,
          EntityType.CREEPER,
          EntityType.SPIDER,
          EntityType.WOLF,
          EntityType.SHEEP,
          EntityType.VILLAGER);

  /** The edges of the level ground. */
  static final int WEST = -88;

  static final int EAST = 20;
  static final int NORTH = -28;
  static final int SOUTH = 24;

  private static final int HEADROOM = 24;

  private final Instance instance;
  private final Mobs mobs;
  private final Pos origin;

  Village(Instance instance, Mobs mobs, Pos origin) {
    this.instance = instance;
    this.mobs = mobs;
    this.origin = origin;
  }

  /** Makes a creature, and gives it the brain of its name. */
  static void spawn(Instance instance, Mobs mobs, EntityType type, Pos at) {
    EntityCreature creature = new EntityCreature(type);
    if (type == EntityType.SKELETON) {
      creature.setItemInMainHand(ItemStack.of(Material.BOW));
    }
    creature.setInstance(instance, at).join();
    mobs.giveBrain(creature, type.key().value());
  }

  void build() {
    fill(WEST, -3, NORTH, EAST, -2, SOUTH, Block.DIRT);
    fill(WEST, -1, NORTH, EAST, -1, SOUTH, Block.GRASS_BLOCK);
    fill(WEST, 0, NORTH, EAST, HEADROOM, SOUTH, Block.AIR);

    // Minestom's own mobs get neither through the wheat nor over the carpet.
    fill(-14, -1, 6, 14, -1, 11, Block.FARMLAND.withProperty("moisture", "7"));
    fill(-14, 0, 6, 14, 0, 11, Block.WHEAT.withProperty("age", "7"));
    fill(-14, 0, 4, 14, 0, 4, Block.MOSS_CARPET);
    fill(-6, 0, 14, 6, 2, 14, Block.STONE_BRICKS);

    fill(-62, -1, -1, -4, -1, 1, Block.DIRT_PATH);
    fill(-46, 0, 3, -46, 0, 3, Block.BELL);
    List<Block> jobs = List.of(Block.COMPOSTER, Block.LOOM, Block.SMOKER);
    for (int i = 0; i < jobs.size(); i++) {
      int x = -36 - 10 * i;
      house(x, -8);
      fill(x - 2, 0, 5, x + 2, 0, 5, jobs.get(i));
      populate(EntityType.VILLAGER, 2, x, -2);
    }
    populate(EntityType.SHEEP, 8, -16, -20);
    populate(EntityType.WOLF, 3, -50, -22);
    populate(EntityType.ZOMBIE, 3, WEST + 3, NORTH + 3);
    populate(EntityType.SKELETON, 2, WEST + 3, SOUTH - 3);
    populate(EntityType.CREEPER, 2, WEST + 3, 0);
  }

  /** Its door faces south, and it has two beds. */
  private void house(int x, int z) {
    fill(x - 3, 0, z - 3, x + 3, 3, z + 3, Block.OAK_PLANKS);
    fill(x - 2, 0, z - 2, x + 2, 2, z + 2, Block.AIR);
    fill(x - 1, 1, z - 3, x + 1, 1, z - 3, Block.GLASS);
    fill(x, 0, z + 3, x, 0, z + 3, Block.OAK_DOOR);
    fill(x, 1, z + 3, x, 1, z + 3, Block.OAK_DOOR.withProperty("half", "upper"));
    fill(x, 0, z - 2, x, 0, z - 2, Block.LANTERN);
    for (int side : new int[] {x - 2, x + 2}) {
      fill(side, 0, z - 2, side, 0, z - 2, Block.RED_BED.withProperty("part", "head"));
      fill(side, 0, z - 1, side, 0, z - 1, Block.RED_BED);
    }
  }

  private void populate(EntityType type, int count, int x, int z) {
    for (int i = 0; i < count; i++) {
      spawn(instance, mobs, type, origin.add(x + i, 0, z));
    }
  }

  private void fill(int x0, int y0, int z0, int x1, int y1, int z1, Block block) {
    for (int x = x0; x <= x1; x++) {
      for (int z = z0; z <= z1; z++) {
        for (int y = y0; y <= y1; y++) {
          Pos at = origin.add(x, y, z);
          if (!instance.getBlock(at).equals(block)) {
            instance.setBlock(at, block, false);
          }
        }
      }
    }
  }
}
