package org.mobwright;

/**
 * An attack, or a use of an item, a block or a power. The host has checked that it is within the
 * mob's reach, and that a power is granted and within its bounds. Later versions may add records,
 * so give a switch a default.
 */
public sealed interface Act {
  /** Returns the mob that means to do it. */
  long who();

  /** Something that this version has no record for. It can still be performed or refused. */
  record Other(long who) implements Act {}

  /** Strike a target. By the content, that deals {@code damage} before armour. */
  record Attack(long who, long target, double damage) implements Act {}

  /** Shoot at a point, using up one of {@code ammo} unless that is null. */
  record Shoot(long who, String weapon, String ammo, Vec3 at) implements Act {}

  /** Eat an item from a hand, or with {@link Slot#NONE} from the backpack. */
  record Eat(long who, String item, Slot from) implements Act {}

  /**
   * Move an item, or nothing if it is null, from the backpack to a slot, and stow what was there.
   */
  record Equip(long who, String item, Slot slot) implements Act {}

  /** Toss items from the backpack, a short way towards a point. */
  record Drop(long who, String item, int count, Vec3 towards) implements Act {}

  /** Take up to so many of an item from a container. */
  record Take(long who, String item, int count, Cell from) implements Act {}

  /** Pick up the item that lies at a point. */
  record PickUp(long who, String item, Vec3 at) implements Act {}

  /** Exchange what it has in a slot with an armour stand. */
  record Trade(long who, long stand, Slot slot) implements Act {}

  /** Open a door. */
  record Open(long who, Cell at) implements Act {}

  /** Close a door. */
  record Close(long who, Cell at) implements Act {}

  /** Harvest and replant a crop. */
  record Harvest(long who, Cell at) implements Act {}

  /** Lie down on a bed. */
  record LieDown(long who, Cell at) implements Act {}

  /** Make a mob. Only {@link Host#perform} can, and {@link Event.Spawn} then names it. */
  record Spawn(long who, String kind, Vec3 at) implements Act {}

  /** Remove itself, with no death or drops. */
  record Despawn(long who) implements Act {}

  /** Take another kind. Perform it, so that the host knows the new body. */
  record Become(long who, String kind) implements Act {}

  /** Move itself to a point at once. */
  record Teleport(long who, Vec3 to) implements Act {}

  /** Set a block to a state, which is "air" to break it. */
  record SetBlock(long who, Cell at, String state) implements Act {}

  /**
   * Hurt every other body within the radius, less further out, and none behind cover. If it breaks
   * blocks, those within half the radius go too.
   */
  record Blast(long who, double radius, double damage, boolean breaksBlocks) implements Act {}
}
