package org.mobwright.minestom;

import java.util.List;
import net.minestom.server.entity.EntityCreature;
import org.mobwright.Event;
import org.mobwright.Value;

/**
 * A mob asks the server to show or play something. Unless it is cancelled, "fuse" hisses and
 * "graze" grazes.
 */
public final class MobCueEvent extends MobEvent {
  private final Event.Cue cue;

  MobCueEvent(EntityCreature mob, Event.Cue cue) {
    super(mob);
    this.cue = cue;
  }

  /** Returns the cue's name. */
  public String getName() {
    return cue.name();
  }

  /**
   * Returns its values. A brain is untrusted, so check their types and ranges, and never parse text
   * as markup.
   */
  public List<Value> getArgs() {
    return cue.args();
  }
}
