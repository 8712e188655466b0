package org.mobwright.minestom;

import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Chunk;
import org.mobwright.Host;

/** A living entity that the host knows of, or will once it is in the instance. */
final class Body {
  final LivingEntity entity;
  final Gear gear = new Gear();

  /** The host's number for it. */
  long id = Host.NOBODY;

  /** The brain that it is to start with, or null. */
  String brain;

  /** Null if it has no brain, and so is moved by the server alone. */
  volatile Steering steering;

  // What was last reported.
  Pos at;
  Chunk chunk;
  double health;
  BoundingBox box;
  boolean hasOwnSpeed;

  Body(LivingEntity entity) {
    this.entity = entity;
  }

  static double width(double width) {
    return within(width, 0.1, 4);
  }

  static double height(double height) {
    return within(height, 0.1, 8);
  }

  /** The host refuses all of a report for one bad number, so NaN gives the least. */
  static double within(double number, double least, double most) {
    return number >= least ? Math.min(number, most) : least;
  }

  /** Only for one with a brain. */
  EntityCreature creature() {
    return (EntityCreature) entity;
  }
}
