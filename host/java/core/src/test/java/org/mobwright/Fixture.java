package org.mobwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;

/** A flat field, and brains that are compiled once for all tests. */
abstract class Fixture {
  static final Path ROOT = Path.of(System.getProperty("mobwright.root"));
  static final Path BRAINS = Path.of(System.getProperty("mobwright.brains"));
  static final Engine ENGINE = new Engine();
  private static final Map<String, Brain> COMPILED = new HashMap<>();

  Host host = field(false);

  @AfterEach
  void closeHost() {
    host.close();
  }

  void replaceHost(Host next) {
    host.close();
    host = next;
  }

  static Host field(boolean gameBodies) {
    return new Host(
        new HostConfig().extent(new Cell(64, 8, 64)).gameBodies(gameBodies).timeOfDay(18_000));
  }

  static Brain brain(String name) {
    return COMPILED.computeIfAbsent(
        name, _ -> ENGINE.load(null, name, BRAINS.resolve(name + ".wasm")));
  }

  static Vec3 at(double x, double z) {
    return new Vec3(x, 1, z);
  }

  long player(double x, double z) {
    return host.spawn(new Spawn("player", at(x, z)));
  }

  long mob(String brain, double x, double z) {
    return host.spawn(new Spawn("zombie", at(x, z)).brain(brain(brain)));
  }

  EntityInfo info(long who) {
    return host.entity(who).orElseThrow();
  }

  List<Event> run(int ticks) {
    var events = new ArrayList<Event>();
    for (int tick = 0; tick < ticks; tick++) {
      host.tick();
      host.drainEvents(events::add);
    }
    return events;
  }

  <E extends Event> E await(Class<E> type) {
    var found = new ArrayList<Event>();
    for (int tick = 0; found.isEmpty(); tick++) {
      assertTrue(tick < 400, "no " + type);
      host.tick();
      host.drainEvents(Set.of(type), found::add);
    }
    return type.cast(found.getFirst());
  }

  static void assertContains(String part, String text) {
    assertTrue(text.contains(part), text);
  }

  static void assertRefused(MobwrightException.Code code, String words, Executable call) {
    var refusal = assertThrows(MobwrightException.class, call);
    assertContains(words, refusal.getMessage());
    assertEquals(code, refusal.code());
  }

  /** Runs a program to its end, and returns all that it wrote. */
  static String output(int status, String... command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(status, process.waitFor(), text);
    return text;
  }
}
