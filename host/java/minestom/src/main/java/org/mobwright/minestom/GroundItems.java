package org.mobwright.minestom;

import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.Instance;
import net.minestom.server.item.ItemStack;
import org.mobwright.Host;
import org.mobwright.Vec3;

/** Shows the host the items that lie in the instance. */
final class GroundItems {
  /** The host forgets a pile after 6,000 ticks, so one that is still there is laid again. */
  private static final int LIFETIME = 5000;

  /** How far apart the host's pile and the entity may be. */
  private static final double SLACK = 0.5;

  private record Pile(String item, int count, Pos at, long since) {}

  private final Instance instance;
  private final Host host;

  /** One that the host has not been shown yet has null. */
  private final Map<ItemEntity, Pile> piles = new LinkedHashMap<>();

  GroundItems(Instance instance, Host host) {
    this.instance = instance;
    this.host = host;
  }

  void track(ItemEntity entity) {
    piles.putIfAbsent(entity, null);
  }

  /** Puts a stack in the instance. */
  ItemEntity lay(ItemStack stack, Pos at) {
    ItemEntity entity = new ItemEntity(stack);
    if (!stack.isAir() && instance.isChunkLoaded(at)) {
      entity.setPickupDelay(Duration.ofMillis(500));
      Mobs.place(entity, instance, at);
    }
    return entity;
  }

  /** The same, for one that the host has laid already. */
  void layKnown(ItemStack stack, Pos at) {
    ItemEntity entity = lay(stack, at);
    if (entity.getInstance() != null) {
      piles.put(entity, pileOf(entity));
    }
  }

  /** The entity that the host means by a pile, or null. A pile that has none is removed. */
  ItemEntity find(String item, Vec3 at) {
    Pos place = Names.pos(at);
    ItemEntity found =
        instance.getNearbyEntities(place, 2).stream()
            .<ItemEntity>mapMulti(
                (entity, take) -> {
                  if (entity instanceof ItemEntity it
                      && piles.get(it) != null
                      && it.isPickable()
                      && item.equals(pileOf(it).item())) {
                    take.accept(it);
                  }
                })
            .min(Comparator.comparingDouble(it -> it.getDistanceSquared(place)))
            .orElse(null);
    if (found == null) {
      host.removeItems(item, Integer.MAX_VALUE, at);
    }
    return found;
  }

  /** A mob has taken so many from the host's pile. Returns how many the entity had to give. */
  int take(ItemEntity entity, int count) {
    Pile pile = piles.get(entity);
    piles.put(
        entity, new Pile(pile.item(), Math.max(pile.count() - count, 0), pile.at(), pile.since()));
    int there = entity.getItemStack().amount();
    if (count >= there) {
      entity.remove();
    } else {
      entity.setItemStack(entity.getItemStack().consume(count));
    }
    return Math.min(count, there);
  }

  void update() {
    for (Iterator<Map.Entry<ItemEntity, Pile>> all = piles.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<ItemEntity, Pile> entry = all.next();
      ItemEntity entity = entry.getKey();
      Pile old = entry.getValue();
      Pile now = entity.getInstance() == instance ? pileOf(entity) : null;
      if (old != null && now != null && isSame(old, now)) {
        continue;
      }
      entry.setValue(null);
      if (old != null) {
        host.removeItems(old.item(), old.count(), Names.vec3(old.at()));
      }
      if (now == null) {
        all.remove();
      } else if (entity.isOnGround()
          && entity.isPickable()
          && now.count() > 0
          && EntityMirror.isInside(instance, now.at())) {
        host.drop(now.item(), now.count(), Names.vec3(now.at()));
        entry.setValue(now);
      }
    }
  }

  private Pile pileOf(ItemEntity entity) {
    ItemStack stack = entity.getItemStack();
    return new Pile(
        stack.material().key().value(),
        stack.isAir() ? 0 : stack.amount(),
        entity.getPosition(),
        instance.getWorldAge());
  }

  private static boolean isSame(Pile old, Pile now) {
    return old.item().equals(now.item())
        && old.count() == now.count()
        && isAbove(old.at(), now.at())
        && Math.abs(now.since() - old.since()) < LIFETIME;
  }

  /** Both let an item fall, so heights may differ. */
  private static boolean isAbove(Pos a, Pos b) {
    return a.withY(0).distanceSquared(b.withY(0)) < SLACK * SLACK;
  }
}
