package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mobwright.MobwrightException.Code.VALUE;

import java.io.InputStream;
import java.net.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class WorldTest extends Fixture {
  @Test
  void aGameDefinesItsOwnContent() {
    try (var content = Content.empty()) {
      content
          .add(new Kind("elf", 0.6, 1.8).health(7).tags("folk").jump(0))
          .add(new Item("club").tags("weapon").figure("damage", 4))
          .addProperty("moss", List.of("thin", "thick"))
          .addNumberProperty("wear")
          .add(
              new BlockType("rock")
                  .variant(
                      new BlockVariant("moss=thick").boxes(List.of(new Box(0, 0, 0, 1, 0.5, 1)))))
          .add(new BlockType("mist").boxes(List.of()))
          .addToml("[kinds]\r\nimp = { width = 0.5, height = 0.5, health = 3, speed = 0.1 }");
      assertTrue(content.hasKind("imp") && content.hasItem("club"));
      assertFalse(content.hasKind("zombie") || content.hasItem("bread"));
      replaceHost(
          new Host(new HostConfig().content(content).seed(-7).timeOfDay(0).bottom(-16).layers(64)));
    }
    assertEquals(new Host.Info(0, -7, 0, false), host.info());
    host.terrain()
        .loadSection(new Cell(0, 0, 0), List.of("rock[moss=thick,wear=3]"), new short[256]);
    host.terrain().setBlock(new Cell(4, 1, 4), "mist");
    long elf = host.spawn(new Spawn("elf", new Vec3(4.5, 3, 4.5)).mainhand("club").name("élan"));
    run(30);
    assertEquals(new Vec3(4.5, 0.5, 4.5), info(elf).position());
    assertEquals(7, info(elf).maxHealth());
    assertEquals(Optional.of("club"), host.equipped(elf, Slot.MAINHAND));
    assertEquals(OptionalLong.of(elf), host.find("élan"));
    assertEquals(OptionalLong.empty(), host.find("nobody"));
  }

  @Test
  void blocksAndLightComeAndGo() {
    replaceHost(new Host(new HostConfig()));
    Terrain terrain = host.terrain();
    var blocks = new short[512];
    blocks[(16 + 2) * 16 + 3] = 1;
    terrain.loadChunk(-1, 0, List.of("stone", "dirt"), blocks);
    assertEquals(Optional.of("dirt"), terrain.blockAt(new Cell(-13, 1, 2)));
    long mob = host.spawn(new Spawn("zombie", new Vec3(-8.5, 2, 8.5)).brain(brain("zombie")));
    var lamps = new byte[4096];
    Arrays.fill(lamps, (byte) 9);
    terrain.setLight(new Cell(-1, 0, 0), null, lamps);
    assertEquals(Optional.of(Value.of(9)), host.get(mob, "@light"));
    terrain.unloadSection(new Cell(-1, 0, 0));
    assertEquals(Optional.empty(), terrain.blockAt(new Cell(-13, 1, 2)));
    assertEquals(Optional.of("air"), terrain.blockAt(new Cell(-13, 20, 2)));
    terrain.unloadChunk(-1, 0);
    assertEquals(Optional.empty(), terrain.blockAt(new Cell(-13, 20, 2)));
  }

  @Test
  void everyValueComesBackFromABlackboard() {
    long mob = mob("zombie", 4.5, 4.5);
    for (Value value :
        List.<Value>of(
            Value.of(true),
            Value.of(-7),
            Value.of(0.5),
            Value.of("café 🧟"),
            Value.of(new Vec3(1, 2, 3)),
            new Value.Entity(mob),
            new Value.Bytes(new byte[] {1, 0, 2}),
            new Value.Bytes(new byte[0]))) {
      host.set(mob, "note", value);
      assertEquals(Optional.of(value), host.get(mob, "note"));
    }
    host.unset(mob, "note");
    assertEquals(Optional.empty(), host.get(mob, "note"));
  }

  @Test
  void commandsChangeEntities() {
    long ann =
        host.spawn(
            new Spawn("player", at(4.5, 4.5))
                .name("ann")
                .health(12)
                .armor("iron_boots")
                .backpack("bread"));
    assertEquals(List.of(new Stack("bread", 1)), host.backpack(ann));
    host.setBackpack(ann, List.of(new Stack("arrow", 9)));
    assertEquals(List.of(new Stack("arrow", 9)), host.backpack(ann));
    host.reportEquipment(
        List.of(new Equipment(ann, Slot.FEET, null), new Equipment(ann, Slot.OFFHAND, "bread")));
    assertEquals(Optional.empty(), host.equipped(ann, Slot.FEET));
    assertEquals(Optional.of("bread"), host.equipped(ann, Slot.OFFHAND));

    host.teleport(ann, at(8.5, 8.5));
    host.walk(ann, at(12.5, 8.5));
    host.setTime(100);
    run(60);
    assertEquals(12.5, info(ann).position().x(), 1);
    assertEquals(160, host.info().timeOfDay());
    host.ignite(ann);
    assertEquals("fire", await(Event.Damage.class).cause());
    assertArrayEquals(new long[] {ann}, host.entities());
    host.damage(ann, 100, Host.NOBODY);
    var lines = new ArrayList<String>();
    host.drainEventsAsJson(lines::add);
    assertContains("\"event\":\"death\",\"mob\":\"ann\"", String.join("\n", lines));
    assertEquals(Optional.empty(), host.entity(ann));
    assertArrayEquals(new long[0], host.entities());
  }

  @Test
  void aMobPicksUpOnlyWhatStillLiesThere() {
    long mob = host.spawn(new Spawn("playermob", at(20.5, 20.5)).brain(brain("playermob")));
    host.drop("diamond_helmet", 2, new Vec3(21.5, 4, 20.5));
    host.drop("diamond_helmet", 1, at(21.5, 20.5));
    host.drop("diamond_sword", 1, at(22.5, 20.5));
    host.removeItems("diamond_helmet", 3, new Vec3(21.5, 4, 20.5));
    host.removeItems("diamond_sword", 1, at(21.5, 20.5));
    var taken =
        run(300).stream()
            .filter(Event.Pickup.class::isInstance)
            .map(Event.Pickup.class::cast)
            .toList();
    assertEquals(List.of("diamond_sword"), taken.stream().map(Event.Pickup::item).toList());
    assertEquals(mob, taken.getFirst().mob());
  }

  @Test
  void rulesAndTheClockAreTheGames() {
    host.setRule("day_length", 1200);
    assertEquals(1200, host.rule("day_length"));
    assertEquals(2, host.advance(Duration.ofMillis(130)));
    assertEquals(1, host.advance(Duration.ofMillis(30)));
    assertRefused(VALUE, "no length of time", () -> host.advance(Duration.ofMillis(-1)));
  }

  @Test
  void aSignalReachesAGroup() {
    long guard = mob("guard", 40.5, 40.5);
    long other = mob("guard", 50.5, 50.5);
    host.join(guard, "watch");
    assertEquals("watch", info(guard).group());
    host.signal(new Signal("noise").groupOf(guard).at(at(4.5, 4.5)).number(2));
    assertEquals(
        new Event.Signal(0, Host.NOBODY, "noise", at(4.5, 4.5)), await(Event.Signal.class));
    run(1);
    assertEquals(Optional.of(Value.of(at(4.5, 4.5))), host.get(guard, "noise"));
    assertEquals(Optional.empty(), host.get(other, "noise"));
    host.leaveGroup(guard);
    assertNull(info(guard).group());
  }

  @Test
  void aSaveAndARecordingGoOnAlike() {
    player(14.5, 4.5);
    long mob = mob("zombie", 4.5, 4.5);
    host.startRecording();
    run(20);
    host.unset(mob, "target");
    host.drop("bread", 2, at(1.5, 1.5));
    host.removeItems("bread", 1, at(1.5, 1.5));
    run(20);
    ENGINE.replay(host.finishRecording());
    try (var resumed = Host.resume(host.save(), List.of(brain("zombie")))) {
      for (int tick = 0; tick < 20; tick++) {
        host.tick();
        resumed.tick();
      }
      assertEquals(host.stateHash(), resumed.stateHash());
      assertEquals(host.entity(mob), resumed.entity(mob));
    }
  }

  @Test
  void aMobMovesToAnotherHost() {
    long mob = host.spawn(new Spawn("zombie", at(4.5, 4.5)).brain(brain("zombie")).health(9));
    try (var other = field(false)) {
      long copy =
          other.importEntity(
              new Import(host.exportEntity(mob))
                  .brains(List.of(brain("zombie")))
                  .at(at(8.5, 8.5))
                  .name("visitor"));
      EntityInfo it = other.entity(copy).orElseThrow();
      assertEquals(
          List.of("visitor", "zombie", 9.0, at(8.5, 8.5)),
          List.of(it.name(), it.brain(), it.health(), it.position()));
    }
  }

  @Test
  void aMobSaysWhyAndTheInspectorServesItsPage() throws Exception {
    player(14.5, 4.5);
    assertEquals(Optional.empty(), host.why());
    host.watch(mob("zombie", 4.5, 4.5));
    run(20);
    assertContains("On: the goal `hunt_target`", host.why().orElseThrow());

    Inspector first = host.openInspector(new InspectorConfig());
    try (Inspector second =
        host.openInspector(new InspectorConfig().engine(ENGINE).historyBytes(0))) {
      assertThrows(IllegalStateException.class, first::serve);
      first.close();
      second.offer(brain("coward"));
      assertEquals(1, second.serve());
      assertEquals("127.0.0.1", second.url().getHost());
      try (InputStream page =
          second.url().toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        assertEquals('<', page.read());
      }
    }
  }
}
