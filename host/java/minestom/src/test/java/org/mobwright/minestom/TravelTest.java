package org.mobwright.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class TravelTest extends Stage {
  /**
   * Walls in a lane from x = 0 to 20 along z = 0, so that there is no way round what is put in it.
   */
  private void lane() {
    fill(-1, 0, -1, 21, 8, 1, Block.STONE);
    fill(0, 0, 0, 20, 8, 0, Block.AIR);
  }

  private void hunt(EntityType type, String brain, double preyY) {
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 18.5, 0.5);
    prey.teleport(prey.getPosition().withY(preyY)).join();
    spawn(type, brain, 1.5, 0.5);
    until("a blow", () -> prey.getHealth() < 20);
  }

  @Test
  void aZombieCrossesCropsCarpetsSlabsAndStairs() {
    lane();
    fill(3, -1, 0, 5, -1, 0, Block.FARMLAND);
    fill(3, 0, 0, 5, 0, 0, Block.WHEAT);
    fill(7, 0, 0, 7, 0, 0, Block.RED_CARPET);
    fill(9, 0, 0, 9, 0, 0, Block.OAK_SLAB);
    fill(11, 0, 0, 11, 0, 0, Block.OAK_STAIRS.withProperty("facing", "east"));
    fill(12, 0, 0, 20, 0, 0, Block.STONE);
    fill(15, 1, 0, 20, 1, 0, Block.STONE);
    hunt(EntityType.ZOMBIE, "zombie", 2);
  }

  @Test
  void aZombieSwimsAndClimbsOut() {
    lane();
    fill(5, -5, 0, 12, -1, 0, Block.WATER);
    hunt(EntityType.ZOMBIE, "zombie", 0);
  }

  @Test
  void aMobClimbsALadder() {
    lane();
    fill(10, 0, 0, 20, 4, 0, Block.STONE);
    fill(9, 0, 0, 9, 4, 0, Block.LADDER.withProperty("facing", "west"));
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 1.5, 0.5);
    order(mob, "go", 15.5, 5, 0.5);
    until("the top", () -> mob.getDistance(new Pos(15.5, 5, 0.5)) < 1.5);
    order(mob, "go", 1.5, 0, 0.5);
    until("the bottom", () -> mob.getDistance(new Pos(1.5, 0, 0.5)) < 1.5);
  }

  @Test
  void aSpiderCrawlsOverAWall() {
    fill(10, 0, -30, 10, 3, 30, Block.STONE);
    world.setTime(18_000);
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 14.5, 0.5);
    EntityCreature spider = spawn(EntityType.SPIDER, "spider", 5.5, 0.5);
    huntVillagers(spider);
    until("the top of the wall", () -> spider.getPosition().y() > 3.9);
    until("a bite", () -> prey.getHealth() < 20);
  }

  @Test
  void aTypeThatOnlyMinestomKnowsFliesAndHovers() {
    EntityCreature bee = spawn(EntityType.BEE, "puppet", 1.5, 0.5);
    order(bee, "go", 9.5, 6, 9.5);
    until("the place", () -> bee.getDistance(new Pos(9.5, 6, 9.5)) < 1.5);
    tick(40);
    assertEquals(6, bee.getPosition().y(), 1.5);
  }

  @Test
  void aZombieFindsItsWayThroughBambooAsMinestomShapesIt() {
    fill(6, 0, -30, 9, 3, 30, Block.SCAFFOLDING);
    fill(6, 0, 3, 9, 3, 5, Block.AIR);
    fill(7, 0, 3, 7, 3, 4, Block.BAMBOO);
    hunt(EntityType.ZOMBIE, "zombie", 0);
  }

  @Test
  void aMobOpensBothHalvesOfADoorUnlessThatIsCancelled() {
    lane();
    Block door = Block.OAK_DOOR.withProperty("facing", "east");
    world.setBlock(5, 0, 0, door);
    world.setBlock(5, 1, 0, door.withProperty("half", "upper"));
    fill(5, 2, 0, 5, 8, 0, Block.STONE);
    List<BlockVec> refused = new ArrayList<>();
    on(
        MobBlockEvent.class,
        event -> event.setCancelled(refused.size() < 3 && refused.add(event.getBlockPosition())));
    EntityCreature mob = spawn(EntityType.VILLAGER, "puppet", 1.5, 0.5);
    order(mob, "go", 9.5, 0, 0.5);
    until("three tries", () -> refused.size() == 3);
    assertEquals(door, world.getBlock(5, 0, 0));
    until("the door", () -> "true".equals(world.getBlock(5, 0, 0).getProperty("open")));
    assertEquals("true", world.getBlock(5, 1, 0).getProperty("open"));
    until("the far side", () -> mob.getPosition().x() > 8);
  }

  @Test
  void aPushCarriesAWalkingMobBack() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 1.5, 0.5);
    order(mob, "go", 25.5, 0, 0.5);
    until("a start", () -> mob.getPosition().x() > 5);
    mob.takeKnockback(0.5f, 1, 0);
    until("the push", () -> mob.getPosition().x() < 4);
    until("the rest of the way", () -> mob.getPosition().x() > 24);
  }

  @Test
  void theSpeedAttributeScalesTheKindsSpeed() {
    EntityCreature mob = spawn(EntityType.VILLAGER, "puppet", 1.5, 0.5);
    AttributeInstance speed = mob.getAttribute(Attribute.MOVEMENT_SPEED);
    double usual = speed.getBaseValue();
    order(mob, "go", 40.5, 0, 0.5);
    for (double factor : new double[] {1, 0.8, 3, 1}) {
      speed.setBaseValue(usual * factor);
      tick(22);
      double from = mob.getPosition().x();
      tick(10);
      assertEquals(1.2 * factor, mob.getPosition().x() - from, 0.01);
    }
  }

  @Test
  void aVillagerSleepsInABedAndGetsUpInTheMorning() {
    world.setBlock(8, 0, 4, Block.RED_BED.withProperty("part", "head"));
    world.setBlock(8, 0, 5, Block.RED_BED);
    world.setTime(13_000);
    EntityCreature villager = spawn(EntityType.VILLAGER, "villager", 1.5, 0.5);
    until("sleep", () -> villager.getPose() == EntityPose.SLEEPING);
    tick(100);
    assertEquals(EntityPose.SLEEPING, villager.getPose());
    world.setTime(24_000 + 2100);
    until("the morning", () -> villager.getPose() == EntityPose.STANDING);
  }
}
