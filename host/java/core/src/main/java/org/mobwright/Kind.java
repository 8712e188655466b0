package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.List;

/** A kind of creature, for {@link Content#add(Kind)}. */
public final class Kind {
  private final String name;
  private final double width;
  private final double height;
  private double blastRadius;
  private double blastDamage;
  private double health;
  private double speed;
  private double melee;
  private List<String> tags = List.of();
  private List<String> drops = List.of();
  private Locomotion locomotion = Locomotion.WALK;
  private double step;
  private double jump;

  /** Starts a kind whose box has this size, in blocks. */
  public Kind(String name, double width, double height) {
    this.name = name;
    this.width = width;
    this.height = height;
  }

  /** Sets its health when unhurt; by default 20. */
  public Kind health(double health) {
    this.health = Memory.positive(health, "health");
    return this;
  }

  /** Sets its speed in blocks a tick; by default 0.1. */
  public Kind speed(double speed) {
    this.speed = Memory.positive(speed, "speed");
    return this;
  }

  /** Sets the damage of a bare blow. */
  public Kind melee(double melee) {
    this.melee = melee;
    return this;
  }

  /** Sets the groups that it belongs to, such as "animals". */
  public Kind tags(String... tags) {
    this.tags = List.of(tags);
    return this;
  }

  /** Sets the items that it leaves when it dies. */
  public Kind drops(String... drops) {
    this.drops = List.of(drops);
    return this;
  }

  /** Sets how it gets about; by default it walks. */
  public Kind locomotion(Locomotion locomotion) {
    this.locomotion = locomotion;
    return this;
  }

  /** Sets the highest ledge that it walks up; by default 0.6. */
  public Kind step(double step) {
    this.step = step == 0 ? -1 : step;
    return this;
  }

  /** Sets the highest ledge that it jumps on to; by default 1.125. */
  public Kind jump(double jump) {
    this.jump = jump == 0 ? -1 : jump;
    return this;
  }

  /** Gives it a blast that reaches up to 16 blocks, with this damage at the centre. */
  public Kind blast(double radius, double damage) {
    blastRadius = radius;
    blastDamage = damage;
    return this;
  }

  MemorySegment toC(Scope c) {
    return new mw_kind(c)
        .name(name)
        .width(width)
        .height(height)
        .health(health)
        .speed(speed)
        .melee(melee)
        .tags(tags)
        .drops(drops)
        .locomotion(locomotion)
        .step(step)
        .jump(jump)
        .blastRadius(blastRadius)
        .blastDamage(blastDamage)
        .memory();
  }
}
