package org.mobwright;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads events from C. */
final class Events {
  /** By the numbers of mw_event_kind. */
  static final List<Class<? extends Event>> TYPES =
      List.of(
          Event.Other.class,
          Event.Goal.class,
          Event.ActionStart.class,
          Event.ActionStop.class,
          Event.Feedback.class,
          Event.Damage.class,
          Event.Heal.class,
          Event.Death.class,
          Event.Door.class,
          Event.Activity.class,
          Event.Pickup.class,
          Event.Drop.class,
          Event.Claim.class,
          Event.Fault.class,
          Event.Quarantine.class,
          Event.Swap.class,
          Event.Attach.class,
          Event.Detach.class,
          Event.SwapRefused.class,
          Event.Spawn.class,
          Event.Despawn.class,
          Event.Become.class,
          Event.Teleport.class,
          Event.Block.class,
          Event.Cue.class,
          Event.Signal.class,
          Event.Denied.class);

  private Events() {}

  static void drain(
      Scope c,
      Handle handle,
      Set<Class<? extends Event>> wanted,
      Consumer<? super Event> listener) {
    long host = c.change(handle);
    var isWanted = new boolean[TYPES.size()];
    for (Class<?> type : wanted) {
      for (int kind = 0; kind < isWanted.length; kind++) {
        isWanted[kind] |= type.isAssignableFrom(TYPES.get(kind));
      }
    }
    var it = new mw_event(c);
    while (!handle.isClosed() && c.mw_next_event(host, it.memory())) {
      if (isWanted[it.kind() < isWanted.length ? it.kind() : C.MW_EVENT_OTHER]) {
        listener.accept(read(it));
      }
    }
  }

  private static Event read(mw_event it) {
    return switch (it.kind()) {
      case C.MW_EVENT_GOAL ->
          new Event.Goal(
              it.tick(),
              it.mob(),
              it.mobName(),
              it.name(),
              it.amount(),
              it.urgency(),
              it.message(),
              it.cause());
      case C.MW_EVENT_ACTION_START ->
          new Event.ActionStart(it.tick(), it.mob(), it.mobName(), it.name(), named(it));
      case C.MW_EVENT_ACTION_STOP ->
          new Event.ActionStop(
              it.tick(), it.mob(), it.mobName(), it.name(), it.status(), it.reason());
      case C.MW_EVENT_FEEDBACK ->
          new Event.Feedback(it.tick(), it.mob(), it.mobName(), it.name(), it.reason());
      case C.MW_EVENT_DAMAGE ->
          new Event.Damage(
              it.tick(), it.mob(), it.mobName(), it.by(), it.amount(), it.cause(), it.health());
      case C.MW_EVENT_HEAL -> new Event.Heal(it.tick(), it.mob(), it.mobName(), it.health());
      case C.MW_EVENT_DEATH -> new Event.Death(it.tick(), it.mob(), it.mobName());
      case C.MW_EVENT_DOOR -> new Event.Door(it.tick(), it.mob(), it.mobName(), it.at(), it.flag());
      case C.MW_EVENT_ACTIVITY -> new Event.Activity(it.tick(), it.mob(), it.mobName(), it.name());
      case C.MW_EVENT_PICKUP ->
          new Event.Pickup(it.tick(), it.mob(), it.mobName(), it.name(), it.count());
      case C.MW_EVENT_DROP ->
          new Event.Drop(it.tick(), it.mob(), it.mobName(), it.name(), it.count());
      case C.MW_EVENT_CLAIM ->
          new Event.Claim(it.tick(), it.mob(), it.mobName(), it.at(), it.flag());
      case C.MW_EVENT_FAULT ->
          new Event.Fault(it.tick(), it.mob(), it.mobName(), it.name(), it.cause(), it.message());
      case C.MW_EVENT_QUARANTINE -> new Event.Quarantine(it.tick(), it.name());
      case C.MW_EVENT_SWAP -> new Event.Swap(it.tick(), it.name(), it.count());
      case C.MW_EVENT_ATTACH -> new Event.Attach(it.tick(), it.name(), it.count());
      case C.MW_EVENT_DETACH -> new Event.Detach(it.tick(), it.name(), it.count());
      case C.MW_EVENT_SWAP_REFUSED -> new Event.SwapRefused(it.tick(), it.name(), it.message());
      case C.MW_EVENT_SPAWN ->
          new Event.Spawn(it.tick(), it.mob(), it.mobName(), it.name(), it.by());
      case C.MW_EVENT_DESPAWN -> new Event.Despawn(it.tick(), it.mob(), it.mobName());
      case C.MW_EVENT_BECOME -> new Event.Become(it.tick(), it.mob(), it.mobName(), it.name());
      case C.MW_EVENT_TELEPORT -> new Event.Teleport(it.tick(), it.mob(), it.mobName(), it.point());
      case C.MW_EVENT_BLOCK ->
          new Event.Block(it.tick(), it.mob(), it.mobName(), it.at(), it.name());
      case C.MW_EVENT_CUE -> new Event.Cue(it.tick(), it.mob(), it.mobName(), it.name(), args(it));
      case C.MW_EVENT_SIGNAL -> new Event.Signal(it.tick(), it.mob(), it.name(), it.point());
      case C.MW_EVENT_DENIED ->
          new Event.Denied(it.tick(), it.mob(), it.mobName(), Power.named(it.name()));
      default -> new Event.Other(it.tick());
    };
  }

  private static List<Value> args(mw_event it) {
    return Memory.list(it.args(), mw_value.LAYOUT, it.argCount(), Values::value);
  }

  private static Map<String, Value> named(mw_event it) {
    if (it.argCount() == 0) {
      return Map.of();
    }
    var named = new LinkedHashMap<String, Value>();
    var values = args(it).iterator();
    it.argNames().forEach(name -> named.put(name, values.next()));
    return Collections.unmodifiableMap(named);
  }
}
