package org.mobwright;

import java.util.List;
import java.util.Map;

/**
 * Something that happened. Its names and messages are safe to print. Later versions may add
 * records, so give a switch a default.
 */
public sealed interface Event {
  /** Returns the tick that was running or, between ticks, about to run. */
  long tick();

  /** An event that is about one entity, which may be gone by now. */
  sealed interface OfMob extends Event {
    /** Returns the entity. */
    long mob();

    /** Returns its name. */
    String mobName();
  }

  /** Something that this version has no record for. */
  record Other(long tick) implements Event {}

  /**
   * A mob took up a goal, for its planner's reason. The trigger is why that was asked, such as
   * "expired".
   */
  record Goal(
      long tick,
      long mob,
      String mobName,
      String goal,
      double score,
      String urgency,
      String reason,
      String trigger)
      implements OfMob {}

  /**
   * A mob began an action, with arguments if it is one of the game's. A brain is untrusted, so
   * check their types and ranges.
   */
  record ActionStart(long tick, long mob, String mobName, String action, Map<String, Value> args)
      implements OfMob {}

  /** A mob ended an action, with a reason if it failed. */
  record ActionStop(
      long tick, long mob, String mobName, String action, Status status, Reason reason)
      implements OfMob {}

  /** An action of a mob was blocked or failed. The goal that it served may be null. */
  record Feedback(long tick, long mob, String mobName, String goal, Reason reason)
      implements OfMob {}

  /** A mob was hurt by a cause such as "melee", perhaps by somebody, and has this health left. */
  record Damage(
      long tick, long mob, String mobName, long by, double amount, String cause, double health)
      implements OfMob {}

  /** A mob was healed, and has this health. */
  record Heal(long tick, long mob, String mobName, double health) implements OfMob {}

  /** A mob died, and is removed. */
  record Death(long tick, long mob, String mobName) implements OfMob {}

  /** A mob opened or closed a door. */
  record Door(long tick, long mob, String mobName, Cell at, boolean open) implements OfMob {}

  /** A mob took up an activity. */
  record Activity(long tick, long mob, String mobName, String activity) implements OfMob {}

  /** A mob took items. */
  record Pickup(long tick, long mob, String mobName, String item, int count) implements OfMob {}

  /** A mob tossed items. */
  record Drop(long tick, long mob, String mobName, String item, int count) implements OfMob {}

  /** A mob claimed a block, and perhaps got it. */
  record Claim(long tick, long mob, String mobName, Cell at, boolean won) implements OfMob {}

  /** A brain failed for a mob, with a cause such as "fuel" or "trap". */
  record Fault(long tick, long mob, String mobName, String brain, String cause, String message)
      implements OfMob {}

  /** A brain has failed too often. Its mobs stand still until it is swapped. */
  record Quarantine(long tick, String brain) implements Event {}

  /** So many mobs took a brain. */
  record Swap(long tick, String brain, int mobs) implements Event {}

  /** So many mobs took an add-on. */
  record Attach(long tick, String addOn, int mobs) implements Event {}

  /** So many mobs gave up an add-on. */
  record Detach(long tick, String addOn, int mobs) implements Event {}

  /** No mob took a brain or an add-on, and the message says why. */
  record SwapRefused(long tick, String brain, String message) implements Event {}

  /** A mob was made by another. */
  record Spawn(long tick, long mob, String mobName, String kind, long by) implements OfMob {}

  /** A mob removed itself. */
  record Despawn(long tick, long mob, String mobName) implements OfMob {}

  /** A mob took another kind. */
  record Become(long tick, long mob, String mobName, String kind) implements OfMob {}

  /** A mob teleported itself. */
  record Teleport(long tick, long mob, String mobName, Vec3 to) implements OfMob {}

  /** A mob set or broke a block, which now has this state. */
  record Block(long tick, long mob, String mobName, Cell at, String state) implements OfMob {}

  /**
   * A mob asks the game to show or play something. A brain is untrusted, so check the arguments'
   * types and ranges.
   */
  record Cue(long tick, long mob, String mobName, String name, List<Value> args) implements OfMob {}

  /** A signal was sent, by a mob or by {@link Host#NOBODY}. */
  record Signal(long tick, long by, String name, Vec3 at) implements Event {}

  /** A mob used a power that it was not granted, which did nothing. */
  record Denied(long tick, long mob, String mobName, Power power) implements OfMob {}
}
