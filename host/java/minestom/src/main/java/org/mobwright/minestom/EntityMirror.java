package org.mobwright.minestom;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.world.DimensionType;
import org.mobwright.Bodies;
import org.mobwright.EntityInfo;
import org.mobwright.Host;
import org.mobwright.Moves;
import org.mobwright.Spawn;
import org.mobwright.Who;

/** Keeps the host's entities in step with the instance's living ones. */
final class EntityMirror {
  /**
   * A mob's equipment, box and speed are looked at once in so many ticks, and a player's on each.
   */
  private static final int TICKS_BETWEEN_LOOKS = 20;

  /** The host's limits: on x and z, on y, and on blocks moved in a tick. */
  private static final double FAR = 29_999_000;

  private static final double HIGH = 32_000;
  private static final double FASTEST = 4;

  private final Instance instance;
  private final Host host;
  private final Brains brains;
  private final BlockMirror blocks;
  private final GroundItems ground;
  private final Executor later;
  private final List<Body> bodies = new ArrayList<>();
  private final Map<Entity, Body> byEntity = new ConcurrentHashMap<>();
  private final Long2ObjectMap<Body> byId = new Long2ObjectOpenHashMap<>();
  private final Bodies reports = new Bodies();
  private final Moves moves = new Moves();
  private boolean hasLeavers;
  private int turn;

  EntityMirror(
      Instance instance,
      Host host,
      Brains brains,
      BlockMirror blocks,
      GroundItems ground,
      Executor later) {
    this.instance = instance;
    this.host = host;
    this.brains = brains;
    this.blocks = blocks;
    this.ground = ground;
    this.later = later;
  }

  /** Null if it is not known. Any thread may ask. */
  Body of(Entity entity) {
    return byEntity.get(entity);
  }

  Body of(long id) {
    return byId.get(id);
  }

  Body track(LivingEntity entity) {
    return byEntity.computeIfAbsent(
        entity,
        _ -> {
          bodies.add(new Body(entity));
          return bodies.getLast();
        });
  }

  void giveBrain(EntityCreature creature, String brain) {
    Body body = track(creature);
    if (body.id != Host.NOBODY) {
      host.swap(Who.mob(body.id), brains.get(brain));
    }
    body.brain = brain;
    if (body.steering == null) {
      body.steering = new Steering(creature);
      body.chunk = null;
    }
    if (body.id == Host.NOBODY && canJoin(body)) {
      join(body);
    }
  }

  /** Ties a new creature to a mob that the host has already. */
  Body embody(EntityCreature creature, long id, Pos at) {
    Body body = track(creature);
    body.steering = new Steering(creature);
    bind(body, id, at);
    Mobs.place(creature, instance, at);
    return body;
  }

  /** Takes it out of the host, with no death. */
  void forget(Body body) {
    if (body.id != Host.NOBODY && host.entity(body.id).isPresent()) {
      host.despawn(body.id);
    }
    unbind(body);
    hasLeavers |= byEntity.remove(body.entity, body);
  }

  /** Tells the host where every body is, and how it is. */
  void report() {
    if (hasLeavers) {
      hasLeavers = false;
      bodies.removeIf(body -> of(body.entity) != body);
    }
    turn = (turn + 1) % TICKS_BETWEEN_LOOKS;
    reports.clear();
    for (int i = 0; i < bodies.size(); i++) {
      Body body = bodies.get(i);
      if (body.id != Host.NOBODY && !isPresent(body)) {
        dismiss(body);
      } else if (body.id != Host.NOBODY || admit(body)) {
        report(
            body,
            i % TICKS_BETWEEN_LOOKS == turn || body.box == null || body.entity instanceof Player);
      }
    }
    for (long id : host.reportLivingBodies(reports)) {
      // The inspector or the server's own code took it out of the host.
      Body body = of(id);
      unbind(body);
      if (body.steering != null) {
        body.entity.remove();
      }
    }
  }

  /** Sets each mob going as the host's last tick said, or holds it where it is. */
  void steer(boolean isPaused) {
    host.moves(moves);
    for (int i = 0; i < moves.size(); i++) {
      Body body = of(moves.who(i));
      if (body != null && body.steering != null && body.entity.getInstance() == instance) {
        body.steering.steer(moves, i, isPaused ? 0 : 1);
      }
    }
  }

  /** The chunks that have a mob in them. */
  Stream<Chunk> occupied() {
    return bodies.stream()
        .filter(body -> body.steering != null)
        .map(body -> body.chunk)
        .filter(Objects::nonNull);
  }

  private void report(Body body, boolean inFull) {
    LivingEntity entity = body.entity;
    Steering steering = body.steering;
    Pos was = body.at;
    Pos at = steering == null ? entity.getPosition() : steering.finishMove(was);
    // Minestom leaves feet a hair above the floor, and paths are exact.
    double level = Math.rint(at.y() * 16) / 16;
    reports
        .add(body.id, at.x(), Math.abs(at.y() - level) < 1e-3 ? level : at.y(), at.z())
        .airborne(!entity.isOnGround())
        .burning(entity.getFireTicks() > 0);
    if (at.distanceSquared(was) < FASTEST * FASTEST) {
      reports.velocity(at.x() - was.x(), at.y() - was.y(), at.z() - was.z());
    }
    body.at = at;
    if (steering == null) {
      Vec facing = at.direction();
      if (Double.isFinite(facing.lengthSquared())) {
        reports.facing(facing.x(), facing.y(), facing.z());
      }
    } else {
      reports.clinging(steering.isClinging());
      if (entity.getChunk() != body.chunk) {
        body.chunk = entity.getChunk();
        blocks.occupy(body.chunk);
      }
    }
    // Only the server says who is dead, and 0 would kill it in the host.
    double health = Body.within(entity.getHealth(), Float.MIN_NORMAL, Float.MAX_VALUE);
    reports.health(health).hurtBy(health < body.health ? attackerOf(entity) : Host.NOBODY);
    body.health = health;
    if (inFull) {
      reportBuild(body);
      body.gear.report(host, body);
    }
  }

  private void reportBuild(Body body) {
    LivingEntity entity = body.entity;
    if (body.box == null || entity.getPose() != EntityPose.SLEEPING) {
      body.box = entity.getBoundingBox();
      reports.box(
          Body.width(Math.max(body.box.width(), body.box.depth())), Body.height(body.box.height()));
    }
    EntityType type = entity.getEntityType();
    double haste =
        entity.getAttributeValue(Attribute.MOVEMENT_SPEED)
            / MinestomContent.usual(type, Attribute.MOVEMENT_SPEED);
    body.hasOwnSpeed |= haste != 1;
    if (body.hasOwnSpeed && body.steering != null) {
      reports.speed(Body.within(haste * MinestomContent.speedOf(type), 0, FASTEST));
    }
  }

  private long attackerOf(LivingEntity victim) {
    Damage damage = victim.getLastDamageSource();
    Body attacker =
        damage == null || damage.getAttacker() == null ? null : of(damage.getAttacker());
    return attacker == null ? Host.NOBODY : attacker.id;
  }

  private boolean isPresent(Body body) {
    LivingEntity entity = body.entity;
    Pos at = entity.getPosition();
    return entity.getInstance() == instance
        && entity.getChunk() != null
        && !entity.isDead()
        && Math.abs(at.x()) < FAR
        && Math.abs(at.z()) < FAR
        && Math.abs(at.y()) < HIGH
        && !(entity instanceof Player player && player.getGameMode().invulnerable());
  }

  private boolean canJoin(Body body) {
    return isPresent(body) && isInside(instance, body.entity.getPosition());
  }

  /** Whether the host can put something there. */
  static boolean isInside(Instance instance, Pos at) {
    DimensionType dimension = instance.getCachedDimensionType();
    return at.y() >= dimension.minY()
        && at.y() < dimension.maxY()
        && Math.abs(at.x()) < FAR
        && Math.abs(at.z()) < FAR;
  }

  /** Brings a body into the host if it can be, and says whether it was. */
  private boolean admit(Body body) {
    Instance where = body.entity.getInstance();
    if (body.entity.isRemoved() || (where != null && where != instance)) {
      forget(body);
    } else if (canJoin(body)) {
      try {
        join(body);
      } catch (RuntimeException e) {
        Mobs.report(e);
      }
    }
    return body.id != Host.NOBODY;
  }

  private void join(Body body) {
    Pos at = body.entity.getPosition();
    Spawn spawn = new Spawn(Names.kind(body.entity), Names.vec3(at));
    float health = body.entity.getHealth();
    if (health > 0 && Float.isFinite(health)) {
      spawn.health(health);
    }
    try {
      bind(body, host.spawn(body.brain == null ? spawn : spawn.brain(brains.get(body.brain))), at);
    } catch (RuntimeException e) {
      forget(body);
      throw e;
    }
  }

  /** Takes a body that has died or left out of the host. */
  private void dismiss(Body body) {
    if (body.entity.getInstance() != instance && !body.entity.isDead()) {
      // If its chunk was unloaded, the task that keeps its mind is ahead of this one.
      later.execute(
          () -> {
            if (body.entity.getInstance() != instance) {
              forget(body);
            }
          });
      return;
    }
    Optional<EntityInfo> known = host.entity(body.id);
    if (known.isPresent()) {
      body.brain = known.get().brain();
      if (body.entity.isDead()) {
        body.gear.spill(host, body).forEach(stack -> ground.lay(stack, body.at));
        // Its group hears who did it.
        Pos at = body.at;
        host.reportBodies(
            new Bodies()
                .add(body.id, at.x(), at.y(), at.z())
                .health(0)
                .hurtBy(attackerOf(body.entity)));
      } else {
        host.despawn(body.id);
      }
    }
    unbind(body);
  }

  private void bind(Body body, long id, Pos at) {
    body.id = id;
    body.at = at;
    body.health = 0;
    body.box = null;
    body.gear.forgetReports();
    byId.put(id, body);
  }

  private void unbind(Body body) {
    byId.remove(body.id);
    body.id = Host.NOBODY;
    body.chunk = null;
  }
}
