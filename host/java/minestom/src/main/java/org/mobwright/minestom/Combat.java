package org.mobwright.minestom;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.Area;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.Explosion;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.chunk.ChunkCache;
import org.mobwright.Act;

/** Blows and blasts, for a server that has no combat of its own. */
final class Combat {
  private static final float KNOCKBACK = 0.4f;

  /**
   * The explosion resistance that stops a blast. Obsidian's is far higher, and stone's far lower.
   */
  private static final double BLAST_PROOF = 100;

  private Combat() {}

  static void strike(EntityCreature mob, LivingEntity victim) {
    mob.swingMainHand();
    hurt(
        victim,
        Damage.fromEntity(mob, (float) mob.getAttributeValue(Attribute.ATTACK_DAMAGE)),
        mob.getPosition());
  }

  /** Each point of armour takes 4% off, up to 80%. */
  static void hurt(LivingEntity victim, Damage damage, Point from) {
    damage.setAmount(
        damage.getAmount()
            * (float) (1 - Math.clamp(victim.getAttributeValue(Attribute.ARMOR), 0, 20) / 25));
    Pos at = victim.getPosition();
    if (victim.damage(damage) && !victim.isDead() && (from.x() != at.x() || from.z() != at.z())) {
      victim.takeKnockback(KNOCKBACK, from.x() - at.x(), from.z() - at.z());
    }
  }

  static void blast(Instance instance, EntityCreature mob, Act.Blast act) {
    Pos centre = centreOf(mob);
    for (Entity other : instance.getNearbyEntities(centre, act.radius() + 4)) {
      double nearness = 1 - centreOf(other).distance(centre) / act.radius();
      if (other != mob
          && nearness > 0
          && other instanceof LivingEntity victim
          && isExposed(instance, centre, victim)) {
        hurt(
            victim,
            new Damage(DamageType.EXPLOSION, mob, mob, centre, (float) (act.damage() * nearness)),
            centre);
      }
    }
    double radius = act.breaksBlocks() ? act.radius() / 2 : 0;
    new Explosion((float) centre.x(), (float) centre.y(), (float) centre.z(), (float) radius) {
      @Override
      protected List<Point> prepare(Instance where) {
        List<Point> broken = new ArrayList<>();
        for (BlockVec cell : Area.sphere(centre, (int) Math.ceil(radius) + 1)) {
          if (cell.asVec().add(0.5).distance(centre) < radius
              && breaks(where, centre, cell)
              && new MobBlockEvent(mob, cell, Block.AIR).isAllowed()) {
            broken.add(cell);
          }
        }
        return broken;
      }
    }.apply(instance);
  }

  /**
   * It leaves liquids, blocks that hold something, and what lies behind a block that is proof
   * against it.
   */
  private static boolean breaks(Instance instance, Pos centre, BlockVec cell) {
    Block.Getter blocks = new ChunkCache(instance, null, Block.BEDROCK);
    Block block = blocks.getBlock(cell);
    if (block.isAir() || block.isLiquid() || block.registry().isBlockEntity()) {
      return false;
    }
    Vec middle = cell.asVec().add(0.5);
    int steps = (int) Math.ceil(middle.distance(centre) * 4) + 1;
    return IntStream.rangeClosed(1, steps)
        .mapToObj(step -> blocks.getBlock(centre.asVec().lerp(middle, (double) step / steps)))
        .allMatch(
            passed -> passed.isLiquid() || passed.registry().explosionResistance() < BLAST_PROOF);
  }

  private static boolean isExposed(Instance instance, Pos centre, Entity victim) {
    return Stream.of(centreOf(victim), victim.getPosition().add(0, victim.getEyeHeight(), 0))
        .anyMatch(
            point ->
                !CollisionUtils.handlePhysics(
                        instance,
                        null,
                        new BoundingBox(0, 0, 0),
                        centre,
                        point.sub(centre).asVec(),
                        null,
                        true)
                    .hasCollision());
  }

  private static Pos centreOf(Entity entity) {
    return entity.getPosition().add(0, entity.getBoundingBox().height() / 2, 0);
  }
}
