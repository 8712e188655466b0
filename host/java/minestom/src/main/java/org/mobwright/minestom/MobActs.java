package org.mobwright.minestom;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.sound.SoundEvent;
import net.minestom.server.utils.chunk.ChunkCache;
import org.mobwright.Act;
import org.mobwright.Cell;
import org.mobwright.Event;
import org.mobwright.Host;
import org.mobwright.Reason;

/**
 * Carries out the mobs' acts as far as the server allows, and shows what the host says has come of
 * them.
 */
final class MobActs {
  private static final Set<Class<? extends Event>> SHOWN =
      Set.of(
          Event.Cue.class,
          Event.Door.class,
          Event.Heal.class,
          Event.Spawn.class,
          Event.Become.class,
          Event.Teleport.class,
          Event.Despawn.class,
          Event.Fault.class,
          Event.Quarantine.class);
  private static final byte GRAZING = 10;

  private final Instance instance;
  private final Host host;
  private final EntityMirror entities;
  private final ItemActs items;
  private final BiFunction<EntityType, UUID, EntityCreature> creatures;
  private final boolean serverCombat;

  MobActs(
      Instance instance, Host host, EntityMirror entities, GroundItems ground, MobsConfig config) {
    this.instance = instance;
    this.host = host;
    this.entities = entities;
    items = new ItemActs(host, ground);
    creatures = config.creatures;
    serverCombat = config.serverCombat;
  }

  void carryOut() {
    showEvents();
    for (Act act : host.acts()) {
      Body body = mob(act.who());
      try {
        if (body != null
            && !(new MobActEvent(body.creature(), act).isAllowed() && carryOut(body, act))) {
          host.refuseAct(act.who(), Reason.BLOCKED);
        }
      } catch (RuntimeException e) {
        // The other mobs go on.
        Mobs.report(e);
      }
    }
    showEvents();
  }

  private boolean carryOut(Body body, Act act) {
    EntityCreature mob = body.creature();
    return switch (act) {
      case Act.Attack it -> attack(mob, entities.of(it.target()));
      case Act.Shoot it ->
          Arrow.shoot(
              mob,
              Names.pos(it.at()),
              () -> it.ammo() == null || body.gear.useUp(host, body, it.ammo()));
      case Act.Blast it -> {
        Combat.blast(instance, mob, it);
        yield true;
      }
      case Act.Eat it -> items.eat(body, it);
      case Act.Equip it -> items.equip(body, it);
      case Act.Drop it -> items.drop(body, it);
      case Act.PickUp it -> items.pickUp(body, it);
      case Act.Trade it ->
          entities.of(it.stand()) != null && items.trade(body, entities.of(it.stand()), it.slot());
      case Act.Open it -> mayChange(mob, it.at(), "open", "true") && perform(act);
      case Act.Close it -> mayChange(mob, it.at(), "open", "false") && perform(act);
      case Act.Harvest it ->
          mayChange(mob, it.at(), "age", "0")
              && perform(act)
              && change(Names.block(it.at()), "age", "0");
      case Act.SetBlock it -> setBlock(mob, Names.block(it.at()), Block.fromState(it.state()));
      case Act.LieDown it -> perform(act) && lieDown(body, Names.block(it.at()));
      case Act.Spawn it -> Names.type(it.kind()) != null && perform(act);
      case Act.Become it -> Names.type(it.kind()) != null && perform(act);
      default -> perform(act);
    };
  }

  /** The host does it by its own rules, and its event then tells the instance. */
  private boolean perform(Act act) {
    host.perform(act);
    showEvents();
    return true;
  }

  private boolean attack(EntityCreature mob, Body victim) {
    if (victim == null || victim.entity.getInstance() != instance) {
      return false;
    } else if (serverCombat) {
      mob.attack(victim.entity, true);
    } else {
      // A blow whose damage is cancelled was still struck, so the mob keeps at it.
      Combat.strike(mob, victim.entity);
    }
    return true;
  }

  private boolean mayChange(EntityCreature mob, Cell cell, String property, String value) {
    BlockVec at = Names.block(cell);
    Block block = blockAt(at);
    return block.getProperty(property) != null
        && new MobBlockEvent(mob, at, block.withProperty(property, value)).isAllowed();
  }

  private boolean change(BlockVec at, String property, String value) {
    instance.setBlock(at, blockAt(at).withProperty(property, value));
    return true;
  }

  private boolean setBlock(EntityCreature mob, BlockVec at, Block block) {
    if (block == null
        || !instance.isChunkLoaded(at)
        || !new MobBlockEvent(mob, at, block).isAllowed()) {
      return false;
    }
    instance.setBlock(at, block);
    return true;
  }

  private boolean lieDown(Body body, BlockVec bed) {
    Pos at = Names.pos(host.entity(body.id).orElseThrow().position());
    if (at.sameBlock(bed)) {
      teleport(body, at);
      body.steering.lieDown(bed);
    }
    return true;
  }

  private void showEvents() {
    host.drainEvents(SHOWN, event -> Mobs.attempt(() -> show(event)));
  }

  private void show(Event event) {
    if (event instanceof Event.Spawn spawn) {
      embody(spawn);
    } else if (event instanceof Event.Quarantine it) {
      Brains.LOG.warn(
          "The brain {} has failed too often, so its mobs stand still until it is swapped",
          it.brain());
    } else if (event instanceof Event.OfMob it && mob(it.mob()) != null) {
      show(mob(it.mob()), event);
    }
  }

  private void embody(Event.Spawn spawn) {
    Pos at = Names.pos(host.entity(spawn.mob()).orElseThrow().position());
    try {
      EntityCreature young = creatures.apply(Names.type(spawn.kind()), UUID.randomUUID());
      Names.setBaby(young, Names.isYoung(spawn.kind()));
      entities.embody(young, spawn.mob(), at);
    } finally {
      if (entities.of(spawn.mob()) == null) {
        host.despawn(spawn.mob());
      }
    }
  }

  private void show(Body body, Event event) {
    EntityCreature mob = body.creature();
    switch (event) {
      case Event.Cue cue -> play(new MobCueEvent(mob, cue));
      case Event.Door door -> swing(Names.block(door.at()), door.open());
      case Event.Heal heal -> {
        mob.setHealth(mob.getHealth() + (float) (heal.health() - body.health));
        body.health = heal.health();
      }
      case Event.Fault it ->
          Brains.LOG.warn("The brain {} failed for {}: {}", it.brain(), it.mobName(), it.message());
      case Event.Teleport teleport -> teleport(body, Names.pos(teleport.to()));
      case Event.Become become -> become(mob, become.kind());
      case Event.Despawn _ -> mob.remove();
      default -> {}
    }
  }

  /** It keeps its share of health. */
  private static void become(EntityCreature mob, String kind) {
    EntityType type = Names.type(kind);
    if (!type.equals(mob.getEntityType())) {
      double share = mob.getHealth() / mob.getAttributeValue(Attribute.MAX_HEALTH);
      mob.switchEntityType(type);
      mob.setBoundingBox(type.registry().boundingBox());
      for (AttributeInstance attribute : mob.getAttributes()) {
        attribute.setBaseValue(MinestomContent.usual(type, attribute.attribute()));
      }
      mob.setHealth((float) (share * mob.getAttributeValue(Attribute.MAX_HEALTH)));
    }
    Names.setBaby(mob, Names.isYoung(kind));
  }

  private void play(MobCueEvent cue) {
    EntityCreature mob = cue.getEntity();
    if (!cue.isAllowed()) {
      return;
    }
    if ("fuse".equals(cue.getName())) {
      mob.getViewersAsAudience()
          .playSound(
              Sound.sound(SoundEvent.ENTITY_CREEPER_PRIMED, Sound.Source.HOSTILE, 1, 0.5f), mob);
    } else if ("graze".equals(cue.getName())) {
      mob.triggerStatus(GRAZING);
    }
  }

  private void swing(BlockVec at, boolean open) {
    Block door = blockAt(at);
    String half = door.getProperty("half");
    BlockVec other = at.add(0, "lower".equals(half) ? 1 : "upper".equals(half) ? -1 : 0, 0);
    for (BlockVec cell : new LinkedHashSet<>(List.of(at, other))) {
      if (blockAt(cell).compare(door) && door.getProperty("open") != null) {
        change(cell, "open", String.valueOf(open));
      }
    }
  }

  private void teleport(Body body, Pos to) {
    body.entity.teleport(to.withView(body.at)).exceptionally(Mobs::report);
  }

  private Block blockAt(BlockVec at) {
    return new ChunkCache(instance, null).getBlock(at);
  }

  /** Null unless it is a living mob that is still in the instance. */
  private Body mob(long id) {
    Body body = entities.of(id);
    return body != null
            && body.steering != null
            && body.entity.getInstance() == instance
            && !body.entity.isDead()
        ? body
        : null;
  }
}
