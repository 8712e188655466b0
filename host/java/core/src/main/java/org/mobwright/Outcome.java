package org.mobwright;

/** What one step of one of the game's actions comes to. */
public final class Outcome {
  /** It goes on. */
  public static final Outcome RUNNING = new Outcome(C.MW_OUTCOME_RUNNING, Reason.NONE);

  /** It has done its job. */
  public static final Outcome SUCCESS = new Outcome(C.MW_OUTCOME_SUCCESS, Reason.NONE);

  final int code;
  final Reason reason;

  private Outcome(int code, Reason reason) {
    this.code = code;
    this.reason = reason;
  }

  /** Returns that it goes on, and the planner hears why it is in trouble. */
  public static Outcome blocked(Reason reason) {
    return new Outcome(C.MW_OUTCOME_BLOCKED, reason);
  }

  /** Returns that it ends, and the planner hears why. */
  public static Outcome failed(Reason reason) {
    return new Outcome(C.MW_OUTCOME_FAILED, reason);
  }
}
