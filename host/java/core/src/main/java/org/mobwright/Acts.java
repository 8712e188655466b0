package org.mobwright;

import java.util.IdentityHashMap;
import java.util.List;

/** The acts of one tick. C knows each by its index, which in a later tick would mean another. */
final class Acts {
  final List<Act> all;
  private final IdentityHashMap<Act, Integer> indices = new IdentityHashMap<>();

  Acts(Scope c, long host) {
    all =
        c.list(
            mw_act.LAYOUT,
            (array, capacity, count) -> c.mw_acts(host, array, mw_act.SIZEOF, capacity, count),
            it -> read(new mw_act(it)));
    all.forEach(act -> indices.put(act, indices.size()));
  }

  int indexOf(Act act) {
    Integer index = indices.get(act);
    if (index == null) {
      throw Memory.bad(act + " is not one of the acts of this host's last tick");
    }
    return index;
  }

  private static Act read(mw_act it) {
    return switch (it.kind()) {
      case C.MW_ACT_ATTACK -> new Act.Attack(it.who(), it.target(), it.damage());
      case C.MW_ACT_SHOOT -> new Act.Shoot(it.who(), it.item(), it.ammo(), it.point());
      case C.MW_ACT_EAT -> new Act.Eat(it.who(), it.item(), it.slot());
      case C.MW_ACT_EQUIP -> new Act.Equip(it.who(), it.item(), it.slot());
      case C.MW_ACT_DROP -> new Act.Drop(it.who(), it.item(), it.count(), it.point());
      case C.MW_ACT_TAKE -> new Act.Take(it.who(), it.item(), it.count(), it.cell());
      case C.MW_ACT_PICK_UP -> new Act.PickUp(it.who(), it.item(), it.point());
      case C.MW_ACT_TRADE -> new Act.Trade(it.who(), it.target(), it.slot());
      case C.MW_ACT_OPEN -> new Act.Open(it.who(), it.cell());
      case C.MW_ACT_CLOSE -> new Act.Close(it.who(), it.cell());
      case C.MW_ACT_HARVEST -> new Act.Harvest(it.who(), it.cell());
      case C.MW_ACT_LIE_DOWN -> new Act.LieDown(it.who(), it.cell());
      case C.MW_ACT_SPAWN -> new Act.Spawn(it.who(), it.name(), it.point());
      case C.MW_ACT_DESPAWN -> new Act.Despawn(it.who());
      case C.MW_ACT_BECOME -> new Act.Become(it.who(), it.name());
      case C.MW_ACT_TELEPORT -> new Act.Teleport(it.who(), it.point());
      case C.MW_ACT_SET_BLOCK -> new Act.SetBlock(it.who(), it.cell(), it.name());
      case C.MW_ACT_BLAST -> new Act.Blast(it.who(), it.radius(), it.damage(), it.breaksBlocks());
      default -> new Act.Other(it.who());
    };
  }
}
