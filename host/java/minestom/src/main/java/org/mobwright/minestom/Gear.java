package org.mobwright.minestom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.mobwright.Equipment;
import org.mobwright.Host;
import org.mobwright.Slot;
import org.mobwright.Stack;

/**
 * What a body holds and wears, which the server keeps, and what it carries, which the host keeps by
 * name.
 */
final class Gear {
  static final Map<Slot, EquipmentSlot> SLOTS =
      new EnumMap<>(
          Map.of(
              Slot.MAINHAND, EquipmentSlot.MAIN_HAND,
              Slot.OFFHAND, EquipmentSlot.OFF_HAND,
              Slot.HEAD, EquipmentSlot.HELMET,
              Slot.CHEST, EquipmentSlot.CHESTPLATE,
              Slot.LEGS, EquipmentSlot.LEGGINGS,
              Slot.FEET, EquipmentSlot.BOOTS));

  private static final List<Slot> ALL = List.copyOf(SLOTS.keySet());

  /**
   * Carried items that are more than a name, such as an enchanted sword. Each stands for one item
   * in the backpack.
   */
  final List<ItemStack> customItems = new ArrayList<>();

  private final Material[] reported = new Material[ALL.size()];

  void forgetReports() {
    Arrays.fill(reported, null);
  }

  /** Tells the host what has changed. */
  void report(Host host, Body body) {
    List<Equipment> changes = new ArrayList<>();
    for (int i = 0; i < reported.length; i++) {
      Material material = body.entity.getEquipment(SLOTS.get(ALL.get(i))).material();
      if (!material.equals(reported[i])) {
        reported[i] = material;
        changes.add(new Equipment(body.id, ALL.get(i), Names.item(material)));
      }
    }
    // The inspector or the server's own code may have taken it out of the host.
    if (!changes.isEmpty() && host.entity(body.id).isPresent()) {
      host.reportEquipment(changes);
    }
  }

  /** Notes that a stack has gone into the backpack, where it counts as one item. */
  void stow(ItemStack stack) {
    if (!stack.isAir() && !stack.equals(ItemStack.of(stack.material()))) {
      customItems.add(stack);
    }
  }

  /** The stacks for so many items that have left the backpack. */
  List<ItemStack> unpack(String item, int count) {
    Material material = Names.material(item);
    List<ItemStack> stacks = new ArrayList<>();
    for (Iterator<ItemStack> kept = customItems.iterator();
        kept.hasNext() && stacks.size() < count; ) {
      ItemStack stack = kept.next();
      if (stack.material().equals(material)) {
        kept.remove();
        stacks.add(stack);
      }
    }
    for (int left = count - stacks.size(); left > 0; left -= material.maxStackSize()) {
      stacks.add(ItemStack.of(material, Math.min(left, material.maxStackSize())));
    }
    return stacks;
  }

  /** Empties the backpack, and returns what was in it. */
  List<ItemStack> spill(Host host, Body body) {
    List<Stack> carried = host.backpack(body.id);
    host.setBackpack(body.id, List.of());
    return carried.stream().flatMap(it -> unpack(it.item(), it.count()).stream()).toList();
  }

  static int count(Host host, Body body, String item) {
    return host.backpack(body.id).stream()
        .filter(it -> it.item().equals(item))
        .mapToInt(Stack::count)
        .sum();
  }

  /** Takes one item out of the backpack, and says whether there was one. */
  boolean useUp(Host host, Body body, String item) {
    List<Stack> carried = new ArrayList<>(host.backpack(body.id));
    for (int i = 0; i < carried.size(); i++) {
      if (carried.get(i).item().equals(item)) {
        carried.set(i, new Stack(item, carried.get(i).count() - 1));
        host.setBackpack(body.id, carried.stream().filter(it -> it.count() > 0).toList());
        unpack(item, 1);
        return true;
      }
    }
    return false;
  }
}
