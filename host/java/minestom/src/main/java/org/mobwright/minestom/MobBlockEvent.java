package org.mobwright.minestom;

import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.event.trait.BlockEvent;
import net.minestom.server.instance.block.Block;

/** A mob is about to change one block: by a door, a harvest, its power over blocks or a blast. */
public final class MobBlockEvent extends MobEvent implements BlockEvent {
  private final BlockVec position;
  private final Block block;

  MobBlockEvent(EntityCreature mob, BlockVec position, Block block) {
    super(mob);
    this.position = position;
    this.block = block;
  }

  /** Returns what the block is to become. */
  @Override
  public Block getBlock() {
    return block;
  }

  @Override
  public BlockVec getBlockPosition() {
    return position;
  }
}
