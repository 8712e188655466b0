package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * How each mob means to move in one tick, by index. Keep one and have {@link Host#moves} refill it
 * after each tick, which makes no garbage. A mob's walk is in blocks, with its speed and its
 * keeping apart from others counted in. Its look is a unit vector. It is for one thread at a time.
 */
public final class Moves {
  private MemorySegment memory = Arena.ofAuto().allocate(mw_move.LAYOUT, 16);
  private int size;

  /** Makes an empty list. */
  public Moves() {}

  /** Returns how many moves there are. An entity has one at most. */
  public int size() {
    return size;
  }

  /** Returns the entity. */
  public long who(int index) {
    return memory.get(JAVA_LONG, at(index, mw_move.WHO));
  }

  /** Returns the x of its walk. */
  public double walkX(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.WALK + mw_vec3.X));
  }

  /** Returns the y of its walk. It counts only with {@link #climb} or {@link #cling}. */
  public double walkY(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.WALK + mw_vec3.Y));
  }

  /** Returns the z of its walk. */
  public double walkZ(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.WALK + mw_vec3.Z));
  }

  /** Returns the x of its look. */
  public double lookX(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.LOOK + mw_vec3.X));
  }

  /** Returns the y of its look. */
  public double lookY(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.LOOK + mw_vec3.Y));
  }

  /** Returns the z of its look. */
  public double lookZ(int index) {
    return memory.get(JAVA_DOUBLE, at(index, mw_move.LOOK + mw_vec3.Z));
  }

  /** Returns whether it jumps from the ground, or swims up. */
  public boolean jump(int index) {
    return memory.get(JAVA_BOOLEAN, at(index, mw_move.JUMP));
  }

  /**
   * Returns whether it moves up and down by its walk, with no gravity: on a ladder, in water, or as
   * a flyer.
   */
  public boolean climb(int index) {
    return memory.get(JAVA_BOOLEAN, at(index, mw_move.CLIMB));
  }

  /** Returns whether it holds on to a wall or a ceiling. */
  public boolean cling(int index) {
    return memory.get(JAVA_BOOLEAN, at(index, mw_move.CLING));
  }

  /** Returns whether it is crouching. */
  public boolean crouch(int index) {
    return memory.get(JAVA_BOOLEAN, at(index, mw_move.CROUCH));
  }

  /** Returns whether its shield is raised. */
  public boolean shield(int index) {
    return memory.get(JAVA_BOOLEAN, at(index, mw_move.SHIELD));
  }

  /** Returns how it is getting about. */
  public MoveMode mode(int index) {
    return MoveMode.ALL[memory.get(JAVA_INT, at(index, mw_move.MODE))];
  }

  private long at(int index, long field) {
    return Objects.checkIndex(index, size) * mw_move.SIZEOF + field;
  }

  void fill(Scope c, long host) {
    c.mw_moves(host, MemorySegment.NULL, mw_move.SIZEOF, 0, c.out());
    long count = c.outLong();
    MemorySegment room = memory;
    if (count * mw_move.SIZEOF > room.byteSize()) {
      room = Arena.ofAuto().allocate(mw_move.LAYOUT, count * 2);
      memory = room;
    }
    c.mw_moves(host, room, mw_move.SIZEOF, count, c.out());
    size = (int) count;
  }
}
