package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * The state of the game's bodies, for {@link Host#reportBodies}. Keep one and refill it before each
 * tick, which makes no garbage. {@link #add} starts a body, and the other methods describe the last
 * that was added. It is for one thread at a time.
 */
public final class Bodies {
  private MemorySegment memory = Arena.ofAuto().allocate(mw_body.LAYOUT, 16);
  private int size;

  /** Makes an empty list. */
  public Bodies() {}

  /** Empties the list, and keeps its memory. */
  public Bodies clear() {
    size = 0;
    return this;
  }

  /** Returns how many bodies there are. */
  public int size() {
    return size;
  }

  /** Adds a body that stands still, with the centre of its feet at a point. */
  public Bodies add(long who, double x, double y, double z) {
    if (size * mw_body.SIZEOF == memory.byteSize()) {
      memory = Arena.ofAuto().allocate(mw_body.LAYOUT, size * 2L).copyFrom(memory);
    }
    size++;
    for (long field = 0; field < mw_body.SIZEOF; field += Long.BYTES) {
      memory.set(JAVA_LONG, last(field), 0);
    }
    memory.set(JAVA_LONG, last(mw_body.WHO), who);
    return put(mw_body.POSITION, x, y, z);
  }

  /** Sets its velocity, in blocks a tick. Hunters lead a lost target by it. */
  public Bodies velocity(double x, double y, double z) {
    return put(mw_body.VELOCITY, x, y, z);
  }

  /** Sets where it looks; by default where its last move said. */
  public Bodies facing(double x, double y, double z) {
    return put(mw_body.FACING, x, y, z);
  }

  /** Says that it does not stand on anything. Water and ladders are read from the terrain. */
  public Bodies airborne(boolean airborne) {
    memory.set(JAVA_BOOLEAN, last(mw_body.AIRBORNE), airborne);
    return this;
  }

  /** Says that it holds on to a wall or a ceiling. */
  public Bodies clinging(boolean clinging) {
    memory.set(JAVA_BOOLEAN, last(mw_body.CLINGING), clinging);
    return this;
  }

  /** Says that it is on fire. */
  public Bodies burning(boolean burning) {
    memory.set(JAVA_BOOLEAN, last(mw_body.BURNING), burning);
    return this;
  }

  /**
   * Sets its health, which otherwise stays as it was. Less than before counts as being hurt, and at
   * 0 the entity dies.
   */
  public Bodies health(double health) {
    memory.set(JAVA_BOOLEAN, last(mw_body.HAS_HEALTH), true);
    return put(mw_body.HEALTH, health);
  }

  /** Says who is to blame if its health has fallen. */
  public Bodies hurtBy(long who) {
    memory.set(JAVA_LONG, last(mw_body.HURT_BY), who);
    return this;
  }

  /** Sets its box from now on: from 0.1 to 4 wide, and from 0.1 to 8 high. */
  public Bodies box(double width, double height) {
    return put(mw_body.WIDTH, given(width)).put(mw_body.HEIGHT, given(height));
  }

  /** Sets its speed from now on, in place of its kind's: from 0 to 4 blocks a tick. */
  public Bodies speed(double speed) {
    return put(mw_body.SPEED, given(speed));
  }

  /** C takes 0 to mean that a number stays as it was. */
  private static double given(double number) {
    return number == 0 ? 1e-9 : number;
  }

  private Bodies put(long field, double x, double y, double z) {
    return put(field + mw_vec3.X, x).put(field + mw_vec3.Y, y).put(field + mw_vec3.Z, z);
  }

  private Bodies put(long field, double number) {
    memory.set(JAVA_DOUBLE, last(field), number);
    return this;
  }

  private long last(long field) {
    if (size == 0) {
      throw new IllegalStateException("no body has been added");
    }
    return (size - 1) * mw_body.SIZEOF + field;
  }

  /**
   * The bodies that were added. Its own length is what C is told, so a race cannot make C read
   * beyond it.
   */
  MemorySegment filled() {
    return memory.asSlice(0, size * mw_body.SIZEOF);
  }
}
