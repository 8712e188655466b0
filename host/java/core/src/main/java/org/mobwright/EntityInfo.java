package org.mobwright;

import java.util.Set;

/**
 * The state of an entity.
 *
 * @param name what it is called
 * @param kind the name of its kind
 * @param position the centre of its feet
 * @param velocity in blocks a tick
 * @param facing the direction in which it looks
 * @param health its health
 * @param maxHealth its health when unhurt
 * @param brain the name of its brain, or null
 * @param goal the name of its goal, or null
 * @param action the name of its foremost action, or null
 * @param group the name of the group that it is in, or null
 * @param powers those that its brain has been granted
 */
public record EntityInfo(
    String name,
    String kind,
    Vec3 position,
    Vec3 velocity,
    Vec3 facing,
    double health,
    double maxHealth,
    String brain,
    String goal,
    String action,
    String group,
    Set<Power> powers) {
  static EntityInfo of(mw_entity_info it) {
    return new EntityInfo(
        it.name(),
        it.kind(),
        it.position(),
        it.velocity(),
        it.facing(),
        it.health(),
        it.maxHealth(),
        it.brain(),
        it.goal(),
        it.action(),
        it.group(),
        Power.named(it.powers()));
  }
}
