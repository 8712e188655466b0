package org.mobwright.minestom;

import net.minestom.server.ServerFlag;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.Material;
import net.minestom.server.utils.chunk.ChunkCache;
import net.minestom.server.utils.position.PositionUtils;
import org.mobwright.MoveMode;
import org.mobwright.Moves;

/**
 * Turns a mob's moves into velocities, which Minestom's own physics carries out. That knows nothing
 * of steps, water or ladders, so those are here, with the numbers that the host's paths assume.
 * Speeds are in blocks a tick.
 */
final class Steering {
  private static final double STEP_HEIGHT = 0.6;
  private static final double JUMP_SPEED = 0.42;
  private static final double SWIM_UP_SPEED = 0.1;
  private static final double SINK_SPEED = 0.04;
  private static final double LADDER_SPEED = 0.15;
  private static final double FLOAT_DEPTH = 0.5;
  private static final double HAIR = 1e-4;
  private static final int KNOCKBACK_TICKS = 6;

  /** The cosine of the least turn that is worth its packets. */
  private static final double SAME_LOOK = 0.99;

  private static final double RATE = ServerFlag.SERVER_TICKS_PER_SECOND;

  private final EntityCreature mob;
  private double askedX;
  private double askedZ;
  private double lookX;
  private double lookY;
  private double lookZ;
  private MoveMode mode = MoveMode.WALK;
  private int knockbackTicks;
  private boolean isBlocked;
  private boolean isClinging;
  private boolean isCrouching;
  private boolean isShielding;
  private boolean isInBed;

  Steering(EntityCreature mob) {
    this.mob = mob;
  }

  boolean isClinging() {
    return isClinging;
  }

  /**
   * If a low ledge cut the last move short, makes the rest of it on top of that. Returns where the
   * mob is.
   */
  Pos finishMove(Pos from) {
    Pos at = mob.getPosition();
    double restX = askedX - (at.x() - from.x());
    double restZ = askedZ - (at.z() - from.z());
    double rest = restX * restX + restZ * restZ;
    isBlocked = rest > HAIR * HAIR && rest < askedX * askedX + askedZ * askedZ + HAIR;
    boolean hasFooting = mode != MoveMode.WALK || mob.isOnGround();
    if (!isBlocked || !hasFooting || knockbackTicks > 0 || mob.getVehicle() != null) {
      return at;
    }
    Pos raised = sweep(at, new Vec(0, STEP_HEIGHT, 0));
    Vec way = new Vec(restX, 0, restZ);
    Pos ahead = sweep(raised, way);
    // If the way is no freer up there, it is a wall that stopped the mob, or the server.
    if (ahead.samePoint(raised, HAIR)
        || ahead.distance(raised) < sweep(at, way).distance(at) + HAIR) {
      return at;
    }
    Pos landed = sweep(ahead, new Vec(0, at.y() - raised.y(), 0));
    isBlocked = false;
    mob.refreshPosition(landed, true);
    return landed;
  }

  /** Sets the mob going by one of the moves. With a pace of 0 it only keeps hold. */
  void steer(Moves moves, int i, double pace) {
    Vec velocity = mob.getVelocity();
    double x = velocity.x() / RATE;
    double z = velocity.z() / RATE;
    mode = moves.mode(i);
    isClinging = moves.cling(i) && mode == MoveMode.CLIMB;
    face(moves.lookX(i), moves.lookY(i), moves.lookZ(i));
    pose(moves.crouch(i), moves.shield(i));

    // Physics only ever slows a body down, so more speed than was asked for is a push by the
    // server.
    if (exceeds(x, askedX) || exceeds(z, askedZ)) {
      knockbackTicks = KNOCKBACK_TICKS;
    } else if (knockbackTicks > 1
        || (knockbackTicks == 1 && (mob.isOnGround() || mode != MoveMode.WALK))) {
      knockbackTicks--;
    }
    if (knockbackTicks > 0) {
      askedX = x;
      askedZ = z;
      return;
    }

    askedX = moves.walkX(i) * pace;
    askedZ = moves.walkZ(i) * pace;
    double y = velocity.y() / RATE;
    double rise =
        (moves.climb(i) || isClinging) && mode != MoveMode.WALK
            ? moves.walkY(i) * pace
            : rise(y, moves.jump(i) && pace > 0);
    if (askedX != x || askedZ != z || rise != y) {
      mob.setVelocity(new Vec(askedX * RATE, rise * RATE, askedZ * RATE));
    }
    if (isInBed && (askedX != 0 || askedZ != 0)) {
      isInBed = false;
      mob.leaveBed();
      mob.setPose(EntityPose.STANDING);
    }
  }

  /** It gets up when it next walks. */
  void lieDown(BlockVec bed) {
    isInBed = true;
    mob.enterBed(bed);
    mob.setPose(EntityPose.SLEEPING);
  }

  /** The upward speed of a body that does not hold itself up. */
  private double rise(double falling, boolean jumps) {
    if (jumps && mob.isOnGround() && (isBlocked || mode != MoveMode.SWIM)) {
      return JUMP_SPEED;
    } else if (mode == MoveMode.SWIM) {
      return !jumps ? -SINK_SPEED : isBlocked || isUnderWater() ? SWIM_UP_SPEED : 0;
    } else if (mode == MoveMode.CLIMB) {
      return jumps ? LADDER_SPEED : Math.max(falling, -LADDER_SPEED);
    }
    return falling;
  }

  private boolean isUnderWater() {
    Block block =
        new ChunkCache(mob.getInstance(), mob.getChunk())
            .getBlock(mob.getPosition().add(0, FLOAT_DEPTH, 0), Block.Getter.Condition.TYPE);
    // Kelp and seagrass have no such property, since they grow only in water.
    return block.isLiquid()
        || "true".equals(block.getProperty("waterlogged"))
        || block.compare(Block.KELP)
        || block.compare(Block.KELP_PLANT)
        || block.compare(Block.SEAGRASS)
        || block.compare(Block.TALL_SEAGRASS);
  }

  private static boolean exceeds(double speed, double asked) {
    return speed > Math.max(asked, 0) + HAIR || speed < Math.min(asked, 0) - HAIR;
  }

  private void face(double x, double y, double z) {
    if (x * lookX + y * lookY + z * lookZ < SAME_LOOK) {
      lookX = x;
      lookY = y;
      lookZ = z;
      mob.setView(PositionUtils.getLookYaw(x, z), PositionUtils.getLookPitch(x, y, z));
    }
  }

  private void pose(boolean crouches, boolean shields) {
    if (crouches != isCrouching) {
      isCrouching = crouches;
      mob.setSneaking(crouches);
    }
    if (shields != isShielding) {
      isShielding = shields;
      mob.refreshActiveHand(
          shields, !mob.getItemInMainHand().material().equals(Material.SHIELD), false);
    }
  }

  private Pos sweep(Pos from, Vec way) {
    return CollisionUtils.handlePhysics(
            mob.getInstance(), mob.getChunk(), mob.getBoundingBox(), from, way, null, false)
        .newPosition();
  }
}
