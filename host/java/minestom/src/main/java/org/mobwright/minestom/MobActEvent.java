package org.mobwright.minestom;

import net.minestom.server.entity.EntityCreature;
import org.mobwright.Act;

/**
 * A mob is about to attack, or to use an item, a block or a power. If it is cancelled, the brain
 * hears "blocked".
 */
public final class MobActEvent extends MobEvent {
  private final Act act;

  MobActEvent(EntityCreature mob, Act act) {
    super(mob);
    this.act = act;
  }

  /**
   * Returns what it means to do. {@link Mobs#entityOf} finds an entity that this names. A blow
   * deals the mob's {@code ATTACK_DAMAGE}, whatever this says.
   */
  public Act getAct() {
    return act;
  }
}
