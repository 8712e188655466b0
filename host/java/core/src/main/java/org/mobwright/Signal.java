package org.mobwright;

import java.lang.foreign.MemorySegment;

/**
 * Something that mobs can hear, for {@link Host#signal}. Set one of {@link #radius}, {@link #to}
 * and {@link #groupOf}.
 */
public final class Signal {
  private final String name;
  private double radius;
  private long to;
  private long groupOf;
  private long by;
  private long about;
  private Vec3 at;
  private Double number;

  /** Starts a signal with a name such as "noise". */
  public Signal(String name) {
    this.name = name;
  }

  /** Sends it to all within so many blocks of its place, up to 64. */
  public Signal radius(double radius) {
    this.radius = radius;
    return this;
  }

  /** Sends it to one entity. */
  public Signal to(long to) {
    this.to = to;
    return this;
  }

  /** Sends it to the group that this mob is in. */
  public Signal groupOf(long groupOf) {
    this.groupOf = groupOf;
    return this;
  }

  /** Sets its sender, who never hears it. */
  public Signal by(long by) {
    this.by = by;
    return this;
  }

  /** Sets an entity that it is about. */
  public Signal about(long about) {
    this.about = about;
    return this;
  }

  /** Sets its place. By default that is where its sender is, or else whom it is sent to. */
  public Signal at(Vec3 at) {
    this.at = at;
    return this;
  }

  /** Gives it a finite number. */
  public Signal number(double number) {
    this.number = number;
    return this;
  }

  MemorySegment toC(Scope c) {
    var out =
        new mw_signal_config(c)
            .name(name)
            .radius(radius)
            .to(to)
            .groupOf(groupOf)
            .by(by)
            .about(about);
    if (at != null) {
      out.hasAt(true).at(at);
    }
    if (number != null) {
      out.hasNumber(true).number(number);
    }
    return out.memory();
  }
}
