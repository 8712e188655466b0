package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mobwright.MobwrightException.Code.STALE;
import static org.mobwright.MobwrightException.Code.VALUE;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BodiesTest extends Fixture {
  private final Bodies bodies = new Bodies();
  private final Moves moves = new Moves();

  BodiesTest() {
    replaceHost(field(true));
  }

  private Act awaitAct() {
    for (int tick = 0; tick < 100; tick++) {
      host.tick();
      if (!host.acts().isEmpty()) {
        return host.acts().getFirst();
      }
    }
    throw new AssertionError("no act");
  }

  @Test
  void aReportIsWhatTheHostSees() {
    long player = player(9.5, 9.5);
    long mob = mob("zombie", 4.5, 4.5);
    host.reportBodies(
        bodies
            .add(mob, 5, 2, 6)
            .velocity(0.1, 0.2, 0.3)
            .facing(0, 0, 1)
            .airborne(true)
            .burning(true)
            .health(11)
            .hurtBy(player)
            .box(1, 1));
    EntityInfo it = info(mob);
    assertEquals(
        List.of(new Vec3(5, 2, 6), new Vec3(0.1, 0.2, 0.3), new Vec3(0, 0, 1), 11.0),
        List.of(it.position(), it.velocity(), it.facing(), it.health()));
    assertEquals(Optional.of(Value.of(false)), host.get(mob, "@on_ground"));

    // Nothing of the last use of the list is left in it.
    host.reportBodies(bodies.clear().add(player, 9.5, 1, 9.5));
    assertEquals(20, info(player).health());

    host.despawn(player);
    bodies.add(mob, 7, 1, 7);
    assertRefused(STALE, "report 0", () -> host.reportBodies(bodies));
    assertArrayEquals(new long[] {player}, host.reportLivingBodies(bodies));
    assertEquals(at(7, 7), info(mob).position());
  }

  @Test
  void aMobMovesAtItsSpeedAndHearsOfARefusal() {
    player(4.5, 14.5);
    long mob = mob("zombie", 4.5, 4.5);
    run(12);
    host.moves(moves);
    assertEquals(
        List.of(1, mob, MoveMode.WALK), List.of(moves.size(), moves.who(0), moves.mode(0)));
    assertTrue(moves.walkZ(0) > 0.1 && moves.lookZ(0) > 0.9 && !moves.jump(0));
    assertThrows(IndexOutOfBoundsException.class, () -> moves.who(1));
    host.reportBodies(bodies.add(mob, 4.5, 1, 4.5).speed(0));
    run(1);
    host.moves(moves);
    assertEquals(0, moves.walkZ(0), 1e-6);
    host.refuseMove(mob, Reason.STUCK);
    assertEquals(Reason.STUCK, await(Event.Feedback.class).reason());
  }

  @Test
  void anActIsPerformedOrRefusedInItsOwnTick() {
    long player = player(5.5, 4.5);
    long mob = mob("zombie", 4.5, 4.5);
    Act first = awaitAct();
    assertEquals(new Act.Attack(mob, player, 3), first);
    host.perform(first);
    assertEquals(17, info(player).health());

    assertEquals(first, awaitAct());
    assertRefused(VALUE, "last tick", () -> host.perform(first));
    host.refuseAct(mob, Reason.DANGER);
    assertEquals(Reason.DANGER, await(Event.Feedback.class).reason());
    assertEquals(17, info(player).health());
  }

  @Test
  void powersAreActs() {
    host.addBrain(brain("tactician"));
    try (var mighty = brain("deputy").withPowers(EnumSet.allOf(Power.class))) {
      long mob = host.spawn(new Spawn("zombie", at(8.5, 8.5)).brain(mighty));
      for (var it :
          List.of(
              Map.entry("teleport 3 0 0", new Act.Teleport(mob, at(11.5, 8.5))),
              Map.entry("become cow", new Act.Become(mob, "cow")),
              Map.entry("block 2 0 0 stone", new Act.SetBlock(mob, new Cell(10, 1, 8), "stone")),
              Map.entry("spawn zombie 0 0 3", new Act.Spawn(mob, "zombie", at(8.5, 11.5))))) {
        host.set(mob, "order", Value.of(it.getKey()));
        assertEquals(it.getValue(), awaitAct());
      }
      host.perform(host.acts().getFirst());
      assertEquals(mob, await(Event.Spawn.class).by());
    }
  }

  @Test
  void aTickMakesNoGarbageForEachMob() {
    long few = garbageOfATick(10);
    long many = garbageOfATick(2000);
    System.out.printf("A tick allocates %d bytes with 10 mobs, and %d with 2,000%n", few, many);
    // The smallest object has 16 bytes.
    assertTrue(many - few < 2000, few + " and " + many);
  }

  private long garbageOfATick(int mobs) {
    replaceHost(field(true));
    var all = new long[mobs];
    Arrays.setAll(all, i -> mob("zombie", 2 + i % 50, 2 + Math.floorDiv(i, 50)));
    Set<Class<? extends Event>> wanted = Set.of(Event.Fault.class);
    var faults = new ArrayList<Event>();
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = 0;
    double walked = 0;
    // The first ticks link functions and grow the lists.
    for (int tick = -100; tick < 100; tick++) {
      before = tick == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
      bodies.clear();
      for (int i = 0; i < mobs; i++) {
        bodies
            .add(all[i], 2 + i % 50, 1, 2 + Math.floorDiv(i, 50))
            .velocity(0, 0, 0)
            .airborne(false)
            .health(20);
      }
      host.reportLivingBodies(bodies);
      host.tick();
      host.moves(moves);
      for (int i = 0; i < moves.size(); i++) {
        walked += moves.mode(i) == MoveMode.WALK && !moves.jump(i) ? Math.abs(moves.walkX(i)) : 0;
      }
      host.acts().forEach(host::perform);
      host.drainEvents(wanted, faults::add);
    }
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;
    assertTrue(moves.size() == mobs && walked > 0 && faults.isEmpty());
    return bytes / 100;
  }
}
