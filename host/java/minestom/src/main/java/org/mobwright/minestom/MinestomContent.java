package org.mobwright.minestom;

import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.EntityMeta;
import net.minestom.server.entity.metadata.animal.AnimalMeta;
import net.minestom.server.entity.metadata.monster.GuardianMeta;
import net.minestom.server.entity.metadata.monster.MonsterMeta;
import net.minestom.server.entity.metadata.water.AgeableWaterAnimalMeta;
import net.minestom.server.entity.metadata.water.WaterAnimalMeta;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.Material;
import org.mobwright.BlockType;
import org.mobwright.BlockVariant;
import org.mobwright.Box;
import org.mobwright.Content;
import org.mobwright.Item;
import org.mobwright.Kind;
import org.mobwright.Locomotion;

/**
 * The standard content, which has the blocks of this game version, with what Minestom adds or does
 * otherwise.
 */
final class MinestomContent {
  /**
   * Minecraft shifts bamboo and dripstone at random, and lets bodies into scaffolding. Minestom
   * gives all three fixed boxes.
   */
  private static final List<Block> RESHAPED =
      List.of(Block.BAMBOO, Block.POINTED_DRIPSTONE, Block.SCAFFOLDING);

  private static final Set<EntityType> FLYERS =
      Set.of(EntityType.BLAZE, EntityType.PHANTOM, EntityType.VEX);

  /** The host has no call that gives these. A test checks them against its content files. */
  private static final Map<EntityType, Double> STANDARD_SPEEDS =
      Map.ofEntries(
          Map.entry(EntityType.ARMOR_STAND, 0.0),
          Map.entry(EntityType.BAT, 0.15),
          Map.entry(EntityType.COD, 0.12),
          Map.entry(EntityType.COW, 0.1),
          Map.entry(EntityType.CREEPER, 0.12),
          Map.entry(EntityType.IRON_GOLEM, 0.12),
          Map.entry(EntityType.SHEEP, 0.1),
          Map.entry(EntityType.SKELETON, 0.13),
          Map.entry(EntityType.SPIDER, 0.2),
          Map.entry(EntityType.VILLAGER, 0.12),
          Map.entry(EntityType.WOLF, 0.25),
          Map.entry(EntityType.ZOMBIE, 0.12));

  private MinestomContent() {}

  static Content make() {
    Content content = Content.standard();
    for (EntityType type : EntityType.values()) {
      if (isLiving(type) && !content.hasKind(type.key().value())) {
        content.add(kindOf(type));
      }
    }
    for (Material material : Material.values()) {
      if (!content.hasItem(material.key().value())) {
        content.add(new Item(material.key().value()));
      }
    }
    RESHAPED.forEach(block -> content.add(typeOf(block)));
    return content;
  }

  static boolean isLiving(EntityType type) {
    return !type.registry().defaultAttributes().isEmpty();
  }

  static double usual(EntityType type, Attribute attribute) {
    return type.registry().defaultAttributes().getOrDefault(attribute, attribute.defaultValue());
  }

  /** In blocks a tick. In Minecraft, a mob covers about half of its speed attribute in a tick. */
  static double speedOf(EntityType type) {
    return STANDARD_SPEEDS.getOrDefault(
        type, Math.clamp(usual(type, Attribute.MOVEMENT_SPEED) / 2, 0.05, 0.2));
  }

  private static Kind kindOf(EntityType type) {
    EntityMeta meta = new Entity(type).getEntityMeta();
    boolean flies =
        FLYERS.contains(type)
            || type.registry().defaultAttributes().containsKey(Attribute.FLYING_SPEED);
    boolean swims =
        meta instanceof WaterAnimalMeta
            || meta instanceof AgeableWaterAnimalMeta
            || meta instanceof GuardianMeta;
    return new Kind(type.key().value(), Body.width(type.width()), Body.height(type.height()))
        .health(usual(type, Attribute.MAX_HEALTH))
        .speed(speedOf(type))
        .locomotion(flies ? Locomotion.FLY : swims ? Locomotion.SWIM : Locomotion.WALK)
        .tags(tagsOf(meta, swims));
  }

  private static String[] tagsOf(EntityMeta meta, boolean swims) {
    return switch (meta) {
      case MonsterMeta _ -> new String[] {"hostiles"};
      case AnimalMeta _ -> new String[] {"animals"};
      default -> swims ? new String[] {"animals"} : new String[0];
    };
  }

  private static BlockType typeOf(Block block) {
    BlockType type = new BlockType(block.key().value()).transparent(true);
    for (Block state : block.possibleStates()) {
      String properties = state.state().replaceAll(".*\\[|]", "");
      List<Box> boxes =
          ((ShapeImpl) state.registry().collisionShape())
              .boundingBoxes().stream()
                  .map(
                      it ->
                          new Box(it.minX(), it.minY(), it.minZ(), it.maxX(), it.maxY(), it.maxZ()))
                  .toList();
      type.variant(new BlockVariant(properties).boxes(boxes));
    }
    return type;
  }
}
