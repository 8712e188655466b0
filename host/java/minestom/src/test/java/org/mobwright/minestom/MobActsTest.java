package org.mobwright.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityProjectile;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.entity.EntityShootEvent;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.junit.jupiter.api.Test;
import org.mobwright.Act;
import org.mobwright.Host;
import org.mobwright.Slot;
import org.mobwright.Stack;
import org.mobwright.Value;

class MobActsTest extends Stage {
  private static final ItemStack HEIRLOOM =
      ItemStack.of(Material.IRON_SWORD).withCustomName(Component.text("Heirloom"));

  private List<Stack> backpackOf(Entity mob) {
    return ask(host -> host.backpack(mobs.idOf(mob)));
  }

  private ItemEntity lay(ItemStack stack) {
    ItemEntity item = new ItemEntity(stack);
    item.setInstance(world, new Pos(5.5, 0.5, 0.5)).join();
    tick(30);
    return item;
  }

  @Test
  void aBlowCanBeCancelledAndCountsWeaponsAndArmour() {
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 5.5, 0.5);
    prey.setChestplate(ItemStack.of(Material.LEATHER_CHESTPLATE));
    spawn(EntityType.ZOMBIE, "zombie", 0.5, 0.5).setItemInMainHand(HEIRLOOM);
    List<Entity> spared = new ArrayList<>();
    on(
        MobActEvent.class,
        event ->
            event.setCancelled(
                event.getAct() instanceof Act.Attack attack
                    && spared.size() < 2
                    && spared.add(mobs.entityOf(attack.target()).orElseThrow())));
    until("a blow", () -> prey.getHealth() < 20);
    assertEquals(List.of(prey, prey), spared);
    assertEquals(20 - (3 + 5) * 0.88, prey.getHealth(), 1e-4);
    until("a death", prey::isDead);
    tick(1);
    assertEquals(1, ask(Host::entities).length);
  }

  @Test
  void aServerWithItsOwnCombatOnlyHearsOfBlows() {
    mobs.close();
    mobs = Mobs.attach(world, new MobsConfig().serverCombat(true));
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 5.5, 0.5);
    spawn(EntityType.ZOMBIE, "zombie", 0.5, 0.5);
    List<Entity> struck = new ArrayList<>();
    on(EntityAttackEvent.class, event -> struck.add(event.getTarget()));
    until("a blow", () -> struck.contains(prey));
    assertEquals(20, prey.getHealth());
  }

  @Test
  void aSkeletonsArrowsHitUnlessTheyAreCancelled() {
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 12.5, 0.5);
    EntityCreature skeleton = spawn(EntityType.SKELETON, "skeleton", 0.5, 0.5);
    skeleton.setItemInMainHand(ItemStack.of(Material.BOW));
    huntVillagers(skeleton);
    List<EntityShootEvent> shots = new ArrayList<>();
    on(EntityShootEvent.class, event -> event.setCancelled(shots.add(event) && shots.size() == 1));
    until("a hit", () -> prey.getHealth() < 20);
    assertEquals(2, shots.size());
    assertEquals(DamageType.MOB_PROJECTILE, prey.getLastDamageSource().getType());
    assertEquals(skeleton, prey.getLastDamageSource().getAttacker());
    assertEquals(List.of(), all(EntityProjectile.class));
  }

  @Test
  void aBlastSparesWhatIsCoveredProofOrProtected() {
    fill(7, 0, -3, 7, 3, 3, Block.OBSIDIAN);
    world.setBlock(8, 0, 0, Block.DIRT);
    world.setBlock(5, 0, 2, Block.CHEST);
    EntityCreature covered = spawn(EntityType.COW, null, 9.5, 0.5);
    EntityCreature exposed = spawn(EntityType.VILLAGER, null, 2.5, 0.5);
    EntityCreature creeper = spawn(EntityType.CREEPER, "puppet", 6.5, 0.5);
    on(MobBlockEvent.class, event -> event.setCancelled(event.getBlockPosition().blockZ() < 0));
    order(creeper, "blast", 0, 0, 0);
    assertEquals(12, exposed.getHealth(), 0.1);
    assertEquals(10, covered.getHealth());
    assertEquals(
        List.of(Block.AIR, Block.STONE, Block.OBSIDIAN, Block.DIRT, Block.CHEST),
        List.of(
            world.getBlock(6, -1, 0),
            world.getBlock(6, -1, -1),
            world.getBlock(7, 0, 0),
            world.getBlock(8, 0, 0),
            world.getBlock(5, 0, 2)));
  }

  @Test
  void powersAndCuesReachTheInstance() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    List<List<Value>> cues = new ArrayList<>();
    on(MobCueEvent.class, cue -> cues.add(cue.getArgs()));
    order(mob, "cue", 0, 0, 0);
    assertEquals(List.of(List.of(Value.of("<red>boo"))), cues);
    order(mob, "teleport", 20.5, 0, 20.5);
    assertEquals(0, mob.getDistance(new Pos(20.5, 0, 20.5)), 0.01);
    order(mob, "build", 21.5, 0, 20.5);
    assertEquals(Block.BRICKS, world.getBlock(21, 0, 20));
    order(mob, "become", 0, 0, 0);
    assertEquals(EntityType.PIG, mob.getEntityType());
    assertEquals(10, mob.getHealth());
    order(mob, "spawn", 18.5, 0, 18.5);
    order(mob, "despawn", 0, 0, 0);
    assertTrue(mob.isRemoved());
    assertEquals(
        List.of(EntityType.HUSK),
        all(Entity.class).stream().filter(mobs::hasBrain).map(Entity::getEntityType).toList());
  }

  @Test
  void aLambIsABabySheepThatGrowsUp() {
    order(spawn(EntityType.SHEEP, "puppet", 0.5, 0.5), "lamb", 2.5, 0, 2.5);
    Entity lamb = all(Entity.class).stream().filter(Names::isBaby).findAny().orElseThrow();
    assertEquals("lamb", Names.kind(lamb));
    order(lamb, "grow", 0, 0, 0);
    assertEquals("sheep", Names.kind(lamb));
    assertEquals(EntityType.SHEEP.height(), lamb.getBoundingBox().height(), 1e-6);
  }

  @Test
  void aMobHarvestsAndEats() {
    world.setBlock(1, 0, 0, Block.CARROTS.withProperty("age", "7"));
    EntityCreature mob = spawn(EntityType.VILLAGER, "puppet", 0.5, 0.5);
    order(mob, "harvest", 1.5, 0, 0.5);
    assertEquals(Block.CARROTS, world.getBlock(1, 0, 0));
    assertEquals(List.of(new Stack("carrot", 1)), backpackOf(mob));

    EntityCreature zombie = spawn(EntityType.ZOMBIE, "zombie", 30.5, 30.5);
    zombie.setItemInOffHand(ItemStack.of(Material.GOLDEN_APPLE, 3));
    tick(1);
    zombie.setHealth(4);
    until("a meal", () -> zombie.getHealth() == 14);
    assertEquals(2, zombie.getItemInOffHand().amount());
  }

  @Test
  void anItemIsTheSameAfterItIsPickedUpHeldStowedAndDropped() {
    ItemEntity item = lay(HEIRLOOM);
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    List<PickupItemEvent> tries = new ArrayList<>();
    on(PickupItemEvent.class, event -> event.setCancelled(tries.add(event) && tries.size() == 1));
    order(mob, "fetch", 5.5, 0, 0.5);
    until("a pickup", item::isRemoved);
    assertEquals(2, tries.size());
    order(mob, "equip", 0, 0, 0);
    assertEquals(HEIRLOOM, mob.getItemInMainHand());
    order(mob, "stow", 0, 0, 0);
    assertEquals(ItemStack.AIR, mob.getItemInMainHand());
    order(mob, "drop", 9, 0, 9);
    assertEquals(
        List.of(HEIRLOOM), all(ItemEntity.class).stream().map(ItemEntity::getItemStack).toList());
    assertEquals(List.of(), backpackOf(mob));
  }

  @Test
  void aMobGetsOnlyWhatAPlayerHasLeftAndDropsItWhenItDies() {
    ItemEntity item = lay(ItemStack.of(Material.BAMBOO, 9));
    item.setItemStack(ItemStack.of(Material.BAMBOO, 4));
    lay(ItemStack.of(Material.DIAMOND)).remove();
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    order(mob, "fetch", 5.5, 0, 0.5);
    until("a pickup", item::isRemoved);
    tick(20);
    assertEquals(List.of(new Stack("bamboo", 4)), backpackOf(mob));
    mob.kill();
    tick(1);
    assertEquals(
        List.of(ItemStack.of(Material.BAMBOO, 4)),
        all(ItemEntity.class).stream().map(ItemEntity::getItemStack).toList());
  }

  @Test
  void theDeadLeaveNoItemsThatOnlyTheHostSees() {
    for (EntityType type : List.of(EntityType.COW, EntityType.SHEEP, EntityType.COD)) {
      EntityCreature doomed = spawn(type, null, 5.5, 0.5);
      doomed.setItemInMainHand(HEIRLOOM);
      tick(1);
      doomed.kill();
    }
    List<Act> acts = new ArrayList<>();
    on(MobActEvent.class, event -> acts.add(event.getAct()));
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    order(mob, "fetch", 5.5, 0, 0.5);
    tick(100);
    assertEquals(List.of(), acts);

    lay(HEIRLOOM);
    until("a pickup of what is really there", () -> !acts.isEmpty());
  }

  @Test
  void aMobTradesWithAnArmourStand() {
    ItemStack crown = ItemStack.of(Material.GOLDEN_HELMET).withCustomName(Component.text("Crown"));
    EntityCreature stand = spawn(EntityType.ARMOR_STAND, null, 1.5, 0.5);
    stand.setHelmet(crown);
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    mob.setHelmet(ItemStack.of(Material.LEATHER_HELMET));
    order(mob, "trade", 0, 0, 0);
    assertEquals(crown, mob.getHelmet());
    assertEquals(ItemStack.of(Material.LEATHER_HELMET), stand.getHelmet());
    assertEquals(
        Optional.of("golden_helmet"), ask(host -> host.equipped(mobs.idOf(mob), Slot.HEAD)));
  }

  @Test
  void eachShotThatIsNotCancelledUsesUpAnArrow() {
    EntityCreature prey = spawn(EntityType.IRON_GOLEM, null, 12.5, 0.5);
    EntityCreature mob = spawn(EntityType.SKELETON, "puppet", 0.5, 0.5);
    mob.setItemInMainHand(ItemStack.of(Material.BOW));
    List<EntityShootEvent> shots = new ArrayList<>();
    on(EntityShootEvent.class, event -> event.setCancelled(shots.add(event) && shots.size() == 1));
    tick(1);
    tell(
        host -> {
          host.setBackpack(mobs.idOf(mob), List.of(new Stack("arrow", 2)));
          host.set(mobs.idOf(mob), "target", new Value.Entity(mobs.idOf(prey)));
        });
    until("an empty backpack", () -> backpackOf(mob).isEmpty());
    tick(100);
    assertEquals(3, shots.size());
  }

  @Test
  void aListenerThatThrowsOrRemovesTheMobStopsNoOtherMob() {
    EntityCreature prey = spawn(EntityType.IRON_GOLEM, null, 5.5, 0.5);
    EntityCreature doomed = spawn(EntityType.ZOMBIE, "zombie", 4.5, 0.5);
    spawn(EntityType.ZOMBIE, "zombie", 15.5, 0.5);
    on(
        MobActEvent.class,
        event -> {
          if (event.getEntity() == doomed) {
            doomed.remove();
            throw new IllegalStateException("on purpose");
          }
        });
    until("a blow", () -> prey.getHealth() < 100);
    assertNotEquals(doomed, prey.getLastDamageSource().getAttacker());
    assertEquals(
        List.of("on purpose"), takeFailures().stream().map(Throwable::getMessage).toList());
  }
}
