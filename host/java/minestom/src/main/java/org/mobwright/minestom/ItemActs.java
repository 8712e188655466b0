package org.mobwright.minestom;

import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.event.EventDispatcher;
import net.minestom.server.event.item.PickupItemEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.network.packet.server.play.CollectItemPacket;
import org.mobwright.Act;
import org.mobwright.Host;
import org.mobwright.Slot;

/** Carries out what mobs do with items. Each method says whether it was done. */
final class ItemActs {
  private final Host host;
  private final GroundItems ground;

  ItemActs(Host host, GroundItems ground) {
    this.host = host;
    this.ground = ground;
  }

  /** The server may have changed the hand since the host last heard of it. */
  boolean eat(Body body, Act.Eat act) {
    body.gear.report(host, body);
    EquipmentSlot hand = Gear.SLOTS.get(act.from());
    if (hand == null
        ? Gear.count(host, body, act.item()) == 0
        : !host.equipped(body.id, act.from()).equals(Optional.of(act.item()))) {
      return false;
    }
    host.perform(act);
    if (hand == null) {
      body.gear.unpack(act.item(), 1);
    } else {
      body.entity.setEquipment(hand, body.entity.getEquipment(hand).consume(1));
      reportAfresh(body);
    }
    return true;
  }

  boolean equip(Body body, Act.Equip act) {
    body.gear.report(host, body);
    if (act.item() != null && Gear.count(host, body, act.item()) == 0) {
      return false;
    }
    EquipmentSlot slot = Gear.SLOTS.get(act.slot());
    ItemStack old = body.entity.getEquipment(slot);
    String oldName = Names.item(old.material());
    int carried = Gear.count(host, body, oldName) - (Objects.equals(oldName, act.item()) ? 1 : 0);
    host.perform(act);
    body.entity.setEquipment(slot, body.gear.unpack(act.item(), 1).getFirst());
    if (Gear.count(host, body, oldName) > carried) {
      body.gear.stow(old);
    } else {
      ground.layKnown(old, body.at);
    }
    reportAfresh(body);
    return true;
  }

  boolean drop(Body body, Act.Drop act) {
    int before = Gear.count(host, body, act.item());
    host.perform(act);
    int dropped = before - Gear.count(host, body, act.item());
    body.gear
        .unpack(act.item(), dropped)
        .forEach(stack -> ground.layKnown(stack, Names.pos(act.towards())));
    return dropped > 0;
  }

  boolean pickUp(Body body, Act.PickUp act) {
    ItemEntity entity = ground.find(act.item(), act.at());
    if (entity == null) {
      return false;
    }
    PickupItemEvent event = new PickupItemEvent(body.entity, entity);
    EventDispatcher.call(event);
    if (event.isCancelled() || entity.isRemoved()) {
      return false;
    }
    ItemStack one = entity.getItemStack().withAmount(1);
    int before = Gear.count(host, body, act.item());
    host.perform(act);
    int gained = Gear.count(host, body, act.item()) - before;
    if (gained > 0) {
      body.entity.sendPacketToViewers(
          new CollectItemPacket(entity.getEntityId(), body.entity.getEntityId(), gained));
    }
    int taken = ground.take(entity, gained);
    for (int i = taken; i < gained; i++) {
      // Another pile lay in the same place.
      body.gear.useUp(host, body, act.item());
    }
    Collections.nCopies(taken, one).forEach(body.gear::stow);
    return taken > 0;
  }

  boolean trade(Body body, Body stand, Slot slot) {
    EquipmentSlot place = Gear.SLOTS.get(slot);
    ItemStack given = body.entity.getEquipment(place);
    body.entity.setEquipment(place, stand.entity.getEquipment(place));
    stand.entity.setEquipment(place, given);
    body.gear.report(host, body);
    stand.gear.report(host, stand);
    return true;
  }

  /** The host has changed the equipment by its own rules, and the server's is what counts. */
  private void reportAfresh(Body body) {
    body.gear.forgetReports();
    body.gear.report(host, body);
  }
}
