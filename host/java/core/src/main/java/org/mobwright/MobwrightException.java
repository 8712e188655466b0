package org.mobwright;

/**
 * The host refused a call, and its message says why. Unless the method says otherwise, nothing has
 * changed.
 */
public final class MobwrightException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What sort of thing was wrong. */
  public enum Code {
    /** Something that is needed is null. */
    NULL,
    /** An entity is gone. */
    STALE,
    /** An array has the wrong length. */
    SIZE,
    /** A name, text, number or position cannot be used. */
    VALUE,
    /** One object was given twice to a call that changes it. */
    BUSY,
    /** A brain is not valid, is missing, does not suit the game or refuses the mobs' data. */
    BRAIN,
    /** A save, recording or exported mob is damaged, of another kind or from another version. */
    DATA,
    /** The system refused a file, a folder, a port, a thread or address space. */
    SYSTEM,
    /** A replay departed from its recording. */
    DIFFERS,
    /** A bug in Mobwright. An object that the call was changing can now only be closed. */
    INTERNAL;

    static Code of(int result) {
      return values()[Math.min(-result, values().length) - 1];
    }
  }

  /** What sort of thing was wrong. */
  private final Code code;

  MobwrightException(Code code, String message) {
    super(message);
    this.code = code;
  }

  /** Returns what sort of thing was wrong. */
  public Code code() {
    return code;
  }
}
