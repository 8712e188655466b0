package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mobwright.MobwrightException.Code.BRAIN;
import static org.mobwright.MobwrightException.Code.VALUE;

import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrainsTest extends Fixture {
  @Test
  void aZombieHuntsUntilItIsSwapped() {
    long player = player(14.5, 4.5);
    long mob = mob("zombie", 4.5, 4.5);
    Event.Damage blow = await(Event.Damage.class);
    assertEquals(
        new Event.Damage(blow.tick(), player, info(player).name(), mob, 3, "melee", 17), blow);
    assertEquals(1, host.attach(Who.mob(mob), brain("rival")));
    assertEquals(1, host.detach(Who.addOn("rival"), "rival"));
    assertEquals(1, host.swap(Who.brain("zombie"), brain("coward")));
    assertEquals("coward", await(Event.Swap.class).brain());
    run(20);
    assertEquals("flee", info(mob).goal());
    host.setThinking(mob, 4);
    host.setAi(mob, false);
    assertNull(info(mob).action());
  }

  @Test
  void brainsComeFromTheJarAndFromLua() {
    try (var stock = ENGINE.loadStock(host, "zombie");
        var extended = stock.extend(brain("rival"));
        var lua =
            ENGINE.loadLua(
                host, "rock", "rock.lua", "return { name = 'pebble', version = '2.0.0' }")) {
      assertEquals("zombie", extended.info().name());
      assertEquals("zombie", brain("rival").info().base());
      assertEquals(
          new Brain.Info("rock", "pebble", "2.0.0", null, Set.of(), Set.of(), List.of()),
          lua.info());
    }
    assertRefused(BRAIN, "no stock brain \"ghoul\"", () -> ENGINE.loadStock(host, "ghoul"));
    assertTrue(Mobwright.version().matches("\\d+\\.\\d+\\.\\d+.*"));
  }

  @Test
  void everyTypeOfParameterComesBack() {
    Map<String, Param> values =
        Map.of(
            "reach",
            Value.of(2.5),
            "prey",
            new Param.Texts(List.of("sheep", "cow")),
            "young",
            Value.of("zombie"),
            "den",
            Value.of(at(1, 2)),
            "moods",
            new Param.Reals(List.of(1.0, 2.0)));
    try (var tuned = brain("troll").withParams(values);
        var written = brain("creeper").withParamsFromToml("fuse = 12\nbreaks_blocks = false")) {
      values.forEach((name, value) -> assertEquals(value, tuned.params().get(name)));
      assertEquals(Value.of(12), written.params().get("fuse"));
      assertEquals(Value.of(false), written.params().get("breaks_blocks"));
    }
    var route = new Param.Positions(List.of(at(20.5, 4.5), at(20.5, 20.5)));
    long guard =
        host.spawn(new Spawn("guard", at(4.5, 4.5)).brain(brain("guard")).param("route", route));
    assertEquals(Optional.of(route), host.param(guard, "route"));
    host.resetParam(guard, "route");
    assertEquals(Optional.of(brain("guard").params().get("route")), host.param(guard, "route"));
    assertRefused(VALUE, "route", () -> host.setParams(guard, Map.of("route", Value.of(true))));
  }

  @Test
  void powersNeedAGrantAndCuesCarryValues() {
    assertEquals(EnumSet.allOf(Power.class), brain("troll").info().powers());
    long mob = mob("deputy", 8.5, 8.5);
    host.set(mob, "order", Value.of("teleport 3 0 0"));
    assertEquals(Power.TELEPORT, await(Event.Denied.class).power());
    try (var granted = brain("deputy").withPowers(Set.of(Power.TELEPORT))) {
      host.swap(Who.mob(mob), granted);
    }
    assertEquals(Set.of(Power.TELEPORT), info(mob).powers());
    host.set(mob, "order", Value.of("teleport 3 0 0"));
    assertEquals(at(11.5, 8.5), await(Event.Teleport.class).to());

    host.set(mob, "other", new Value.Entity(mob));
    host.set(mob, "order", Value.of("cue"));
    assertEquals(
        List.of(
            Value.of(20.0),
            Value.of(at(11.5, 8.5)),
            new Value.Entity(mob),
            Value.of(true),
            Value.of(7)),
        await(Event.Cue.class).args().subList(0, 5));
  }

  @Test
  void aFolderOfModsReloadsFromAnotherThread(@TempDir Path folder) throws Exception {
    Path file = Files.copy(BRAINS.resolve("zombie.wasm"), folder.resolve("ghoul.wasm"));
    try (var mods =
            ENGINE.loadMods(host, new ModsConfig(folder).grant("ghoul", Set.of(Power.BLAST)));
        var ghoul = mods.brain("ghoul")) {
      assertEquals(List.of(new Mods.Loaded("ghoul")), mods.takeNotices());
      assertEquals(Set.of(Power.BLAST), ghoul.info().granted());
      player(10.5, 4.5);
      long mob = host.spawn(new Spawn("zombie", at(4.5, 4.5)).brain(ghoul));
      assertFalse(mods.check());

      Files.copy(BRAINS.resolve("coward.wasm"), file, StandardCopyOption.REPLACE_EXISTING);
      Files.writeString(folder.resolve("broken.wasm"), "no");
      assertTrue(CompletableFuture.supplyAsync(mods::check, Thread::startVirtualThread).get());
      mods.commit(host);
      assertContains(
          "broken.wasm",
          assertInstanceOf(Mods.Problem.class, mods.takeNotices().getLast()).message());
      run(20);
      assertEquals("flee", info(mob).goal());

      Files.delete(file);
      assertTrue(mods.check());
      assertTrue(mods.takeNotices().contains(new Mods.Removed("ghoul")));
    }
  }

  @Test
  void aLimitBindsAndTheLogHearsOfIt() {
    var lines = new ArrayList<String>();
    try (var engine = new Engine()) {
      assertRefused(VALUE, "fule", () -> engine.setLimit("fule", 1));
      engine.setLimit("weak", "fuel_per_mob", 100);
      host.spawn(
          new Spawn("zombie", at(4.5, 4.5))
              .brain(engine.load(host, "weak", BRAINS.resolve("zombie.wasm"))));
      Mobwright.setLog(Level.WARNING, (level, line) -> lines.add(level + " " + line));
      assertEquals("fuel", await(Event.Fault.class).cause());
      assertTrue(lines.getFirst().matches("WARNING .*weak.*"), lines.toString());
    } finally {
      Mobwright.setLog(Level.OFF, (_, _) -> {});
    }
  }
}
