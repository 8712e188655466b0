package org.mobwright;

import java.util.Arrays;

/**
 * A blackboard entry, a fact, an argument or what a sensor found. Most also serve as a {@link
 * Param}.
 */
public sealed interface Value {
  /** What a sensor or a fact holds. */
  enum Type {
    /** A {@link Bool}. */
    BOOL,
    /** An {@link Int}. */
    INTEGER,
    /** A {@link Real}. */
    NUMBER,
    /** A {@link Text}. */
    TEXT,
    /** A {@link Position}. */
    POSITION,
    /** An {@link Entity}. */
    ENTITY,
    /** A {@link Bytes}. */
    BYTES
  }

  /** True or false. */
  record Bool(boolean value) implements Value, Param {}

  /** A whole number. It also serves where a brain expects a {@link Real}. */
  record Int(long value) implements Value, Param {}

  /** A finite number. */
  record Real(double value) implements Value, Param {}

  /** Text. */
  record Text(String value) implements Value, Param {}

  /** A point or a direction. */
  record Position(Vec3 value) implements Value, Param {}

  /** An entity, which may be gone by now. */
  record Entity(long value) implements Value {}

  /** Anything else. It keeps its own copy, and equals one with the same bytes. */
  @SuppressWarnings("ArrayRecordComponent")
  record Bytes(byte[] value) implements Value {
    /** Copies the bytes. */
    public Bytes {
      value = value.clone();
    }

    @Override
    public byte[] value() {
      return value.clone();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bytes it && Arrays.equals(value, it.value);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(value);
    }

    @Override
    public String toString() {
      return "Bytes" + Arrays.toString(value);
    }
  }

  /** Returns a truth as a value. */
  static Bool of(boolean value) {
    return new Bool(value);
  }

  /** Returns a whole number as a value. */
  static Int of(long value) {
    return new Int(value);
  }

  /** Returns a number as a value. */
  static Real of(double value) {
    return new Real(value);
  }

  /** Returns text as a value. */
  static Text of(String value) {
    return new Text(value);
  }

  /** Returns a point as a value. */
  static Position of(Vec3 value) {
    return new Position(value);
  }
}
