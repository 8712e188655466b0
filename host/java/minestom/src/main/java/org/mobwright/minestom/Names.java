package org.mobwright.minestom;

import java.util.Map;
import net.kyori.adventure.key.Key;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.AgeableMobMeta;
import net.minestom.server.item.Material;
import org.mobwright.Cell;
import org.mobwright.Vec3;

/** Turns the host's places and names into Minestom's, and back. */
final class Names {
  /** The standard kinds that are the babies of a type. */
  private static final Map<String, EntityType> YOUNG =
      Map.of("lamb", EntityType.SHEEP, "baby_turtle", EntityType.TURTLE);

  private Names() {}

  static Vec3 vec3(Point point) {
    return new Vec3(point.x(), point.y(), point.z());
  }

  static Pos pos(Vec3 point) {
    return new Pos(point.x(), point.y(), point.z());
  }

  static BlockVec block(Cell cell) {
    return new BlockVec(cell.x(), cell.y(), cell.z());
  }

  /** Null for an empty hand. */
  static String item(Material material) {
    return material.equals(Material.AIR) ? null : material.key().value();
  }

  /** Air for none, and for an item that only the host knows. */
  static Material material(String item) {
    String name = item == null ? "air" : item.replaceFirst("\\+\\d+$", "");
    Material material = Key.parseable(name) ? Material.fromKey(name) : null;
    return material == null ? Material.AIR : material;
  }

  /** Null for a kind that only the host knows, such as "guard", and for players. */
  static EntityType type(String kind) {
    return Key.parseable(kind) && !"player".equals(kind)
        ? YOUNG.getOrDefault(kind, EntityType.fromKey(kind))
        : null;
  }

  static String kind(Entity entity) {
    EntityType type = entity.getEntityType();
    return YOUNG.keySet().stream()
        .filter(kind -> isBaby(entity) && YOUNG.get(kind).equals(type))
        .findAny()
        .orElse(type.key().value());
  }

  static boolean isYoung(String kind) {
    return YOUNG.containsKey(kind);
  }

  static boolean isBaby(Entity entity) {
    return entity.getEntityMeta() instanceof AgeableMobMeta age && age.isBaby();
  }

  /** Minestom halves or doubles its box when this changes. */
  static void setBaby(Entity entity, boolean isBaby) {
    if (entity.getEntityMeta() instanceof AgeableMobMeta age) {
      age.setBaby(isBaby);
    }
  }
}
