package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mobwright.MobwrightException.Code.BRAIN;
import static org.mobwright.MobwrightException.Code.DATA;
import static org.mobwright.MobwrightException.Code.NULL;
import static org.mobwright.MobwrightException.Code.SIZE;
import static org.mobwright.MobwrightException.Code.STALE;
import static org.mobwright.MobwrightException.Code.SYSTEM;
import static org.mobwright.MobwrightException.Code.VALUE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class MistakesTest extends Fixture {
  private static void assertClosed(String noun, Executable call) {
    assertEquals(
        "this " + noun + " is closed",
        assertThrows(IllegalStateException.class, call).getMessage());
  }

  @Test
  void useAfterCloseIsAnException(@TempDir Path folder) {
    var engine = new Engine();
    var content = Content.standard();
    var mods = engine.loadMods(host, new ModsConfig(folder));
    var brain = brain("zombie").withPowers(Set.of());
    long mob = host.spawn(new Spawn("zombie", at(4.5, 4.5)).brain(brain));
    for (int twice = 0; twice < 2; twice++) {
      engine.close();
      content.close();
      mods.close();
      brain.close();
    }
    assertClosed("engine", () -> engine.loadStock(host, "zombie"));
    assertClosed("content", () -> new Host(new HostConfig().content(content)));
    assertClosed("folder of mods", () -> mods.commit(host));
    assertClosed("brain", () -> host.swap(Who.mob(mob), brain));
    assertEquals("wander", await(Event.Goal.class).goal());

    Terrain terrain = host.terrain();
    Inspector inspector = host.openInspector(new InspectorConfig());
    host.close();
    inspector.close();
    assertClosed("host", host::tick);
    assertClosed("host", host::acts);
    assertClosed("host", inspector::serve);
    assertClosed("host", () -> terrain.blockAt(new Cell(0, 0, 0)));
  }

  @Test
  void whatIsForgottenIsFreed() throws InterruptedException {
    var forgotten = new ArrayList<>(Stream.generate(Content::empty).limit(1000).toList());
    long before = Mobwright.liveObjects();
    assertEquals(1000, forgotten.size());
    forgotten.clear();
    for (int tries = 0; Mobwright.liveObjects() > before - 1000; tries++) {
      assertTrue(tries < 3000);
      System.gc();
      Thread.sleep(10);
    }
  }

  @Test
  void aWrongLengthIsAnException() {
    replaceHost(new Host(new HostConfig()));
    Terrain terrain = host.terrain();
    var origin = new Cell(0, 0, 0);
    assertRefused(
        SIZE, "whole layers", () -> terrain.loadSection(origin, List.of("stone"), new short[255]));
    assertRefused(
        VALUE,
        "4352 indices",
        () -> terrain.loadSection(origin, List.of("stone"), new short[4096 + 256]));
    assertRefused(VALUE, "palette", () -> terrain.loadChunk(0, 0, List.of(), new short[256]));
    terrain.loadSection(origin, List.of("stone"), new short[4096]);
    assertRefused(SIZE, "`sky` has 2048", () -> terrain.setLight(origin, new byte[2048], null));
    assertRefused(SIZE, "`lamps` has 0", () -> terrain.setLight(origin, null, new byte[0]));
    assertThrows(IllegalStateException.class, () -> new Bodies().health(1));
  }

  @Test
  void whatCWouldMisreadIsRefused() {
    long mob = mob("zombie", 4.5, 4.5);
    assertRefused(VALUE, "`name` has a zero character", () -> host.find("a\0b"));
    assertRefused(VALUE, "`count` is -1", () -> host.drop("bread", -1, at(1, 1)));
    assertRefused(
        VALUE, "`port` is 65536", () -> host.openInspector(new InspectorConfig().port(65_536)));
    assertRefused(VALUE, "`health` is 0.0", () -> new Spawn("zombie", at(1, 1)).health(0));
    assertRefused(NULL, "`key`", () -> host.get(mob, null));
    assertThrows(NullPointerException.class, () -> host.teleport(mob, null));
    assertThrows(
        NullPointerException.class,
        () -> host.terrain().loadChunk(0, 0, Arrays.asList("stone", null), new short[256]));
    assertEquals("wander", await(Event.Goal.class).goal());
  }

  @Test
  void theHostsMessageComesThrough(@TempDir Path folder) {
    assertRefused(VALUE, "did you mean `zombie`", () -> host.spawn(new Spawn("zombi", at(1, 1))));
    assertRefused(
        VALUE, "outside the world", () -> host.spawn(new Spawn("zombie", at(Double.NaN, 1))));
    assertRefused(STALE, "no such entity", () -> host.despawn(77));
    assertRefused(BRAIN, "the file is empty", () -> ENGINE.load(host, "empty", new byte[0]));
    assertRefused(
        SYSTEM, "missing", () -> ENGINE.loadMods(host, new ModsConfig(folder.resolve("missing"))));
    byte[] save = host.save();
    save[save.length / 2] ^= 1;
    assertRefused(DATA, "damaged", () -> Host.resume(save, List.of()));
  }

  @Test
  void eventsWaitWhenAListenerThrows() {
    long mob = mob("zombie", 4.5, 4.5);
    host.damage(mob, 100, Host.NOBODY);
    assertThrows(
        ArithmeticException.class,
        () ->
            host.drainEvents(
                _ -> {
                  throw new ArithmeticException();
                }));
    assertEquals(mob, await(Event.Death.class).mob());
  }
}
