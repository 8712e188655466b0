package org.mobwright.minestom;

import net.minestom.server.entity.EntityCreature;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.event.trait.EntityInstanceEvent;
import net.minestom.server.instance.Instance;

/** Something that a mob is about to do. It is called in the tick of the mob's instance. */
public abstract sealed class MobEvent implements EntityInstanceEvent, CancellableEvent
    permits MobActEvent, MobBlockEvent, MobCueEvent {
  private final EntityCreature mob;
  private boolean cancelled;

  MobEvent(EntityCreature mob) {
    this.mob = mob;
  }

  @Override
  public EntityCreature getEntity() {
    return mob;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
  }

  /**
   * Calls the listeners, and says whether the mob may go ahead. One of them may have removed it.
   */
  boolean isAllowed() {
    Instance before = mob.getInstance();
    EventDispatcher.call(this);
    return !cancelled && before != null && mob.getInstance() == before;
  }
}
