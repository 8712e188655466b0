package org.mobwright.minestom;

import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.Aerodynamics;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityProjectile;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.entity.EntityShootEvent;
import net.minestom.server.event.entity.projectile.ProjectileCollideWithEntityEvent;

/**
 * A mob's arrow. It has the host's speed and gravity, so it takes the arc that the host found
 * clear.
 */
final class Arrow extends EntityProjectile {
  private static final double SPEED = 1.6;
  private static final double GRAVITY = 0.03;
  private static final int LIFETIME = 100;
  private static final float DAMAGE = 4;

  private ProjectileCollideWithEntityEvent hit;

  private Arrow(EntityCreature shooter) {
    super(shooter, EntityType.ARROW);
    setAerodynamics(new Aerodynamics(GRAVITY, 1, 1));
  }

  /** Returns false if the server cancelled the shot, or {@code useAmmo} found no arrow. */
  static boolean shoot(EntityCreature shooter, Pos at, BooleanSupplier useAmmo) {
    Arrow arrow = new Arrow(shooter);
    EntityShootEvent event = new EntityShootEvent(shooter, arrow, at, SPEED, 0);
    EventDispatcher.call(event);
    if (event.isCancelled() || shooter.getInstance() == null || !useAmmo.getAsBoolean()) {
      return false;
    }
    Pos from = shooter.getPosition().add(0, shooter.getEyeHeight(), 0);
    double ticks = Math.max(from.distance(at) / Math.max(event.getPower(), 0.1), 1);
    Vec speed = at.sub(from).asVec().div(ticks).add(0, GRAVITY * (ticks - 1) / 2, 0);
    // As in Minestom, each unit of spread is 0.0075 of the speed.
    Random random = ThreadLocalRandom.current();
    speed =
        speed.add(
            new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .mul(event.getSpread() * 0.0075 * speed.length()));
    arrow.velocity = speed.mul(ServerFlag.SERVER_TICKS_PER_SECOND);
    Pos view = from.withDirection(speed);
    Mobs.place(arrow, shooter.getInstance(), view.withView(-view.yaw(), -view.pitch()));
    return true;
  }

  /** A later listener may yet cancel the event, so it is only noted. */
  static void note(ProjectileCollideWithEntityEvent event) {
    if (event.getEntity() instanceof Arrow arrow) {
      arrow.hit = event;
    }
  }

  @Override
  public void tick(long time) {
    Pos from = getPosition();
    super.tick(time);
    if (hit != null && !hit.isCancelled() && hit.getTarget() instanceof LivingEntity victim) {
      Damage damage = Damage.fromProjectile(getShooter(), this, DAMAGE);
      victim.acquirable().sync(_ -> Combat.hurt(victim, damage, from));
      remove();
    } else if (getAliveTicks() > LIFETIME) {
      remove();
    }
    hit = null;
  }
}
