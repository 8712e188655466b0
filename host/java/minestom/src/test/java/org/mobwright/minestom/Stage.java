package org.mobwright.minestom;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Area;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.trait.InstanceEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mobwright.Host;
import org.mobwright.ModsConfig;
import org.mobwright.Param;
import org.mobwright.Power;
import org.mobwright.Value;
import org.mobwright.Vec3;

/**
 * A flat instance in a real server that has no port, and that the test ticks. Feet are at y = 0.
 */
abstract class Stage {
  private static final List<Throwable> FAILURES = new CopyOnWriteArrayList<>();

  static {
    MinecraftServer.init();
    MinecraftServer.process().dispatcher().start();
    MinecraftServer.getExceptionManager().setExceptionHandler(FAILURES::add);
  }

  @TempDir Path mods;
  InstanceContainer world;
  Mobs mobs;

  @BeforeEach
  void open() throws Exception {
    Files.copy(Path.of(Stage.class.getResource("/puppet.lua").toURI()), mods.resolve("puppet.lua"));
    world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setGenerator(unit -> unit.modifier().fillHeight(-8, 0, Block.STONE));
    ChunkRange.chunksInRange(0, 0, 2, (x, z) -> world.loadChunk(x, z).join());
    mobs =
        Mobs.attach(
            world, new MobsConfig().mods(new ModsConfig(mods).powers(EnumSet.allOf(Power.class))));
  }

  @AfterEach
  void close() {
    MinecraftServer.getInstanceManager().unregisterInstance(world);
    List<Throwable> failures = takeFailures();
    if (!failures.isEmpty()) {
      throw new AssertionError("The server's exception handler was called", failures.getFirst());
    }
  }

  static List<Throwable> takeFailures() {
    List<Throwable> failures = List.copyOf(FAILURES);
    FAILURES.clear();
    return failures;
  }

  static void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      MinecraftServer.process().ticker().tick(System.nanoTime());
    }
  }

  static void until(String what, BooleanSupplier isDone) {
    for (int i = 0; !isDone.getAsBoolean(); i++) {
      assertTrue(i < 1200, "Waited in vain for " + what);
      tick(1);
    }
  }

  /** For what takes time by the clock. */
  static void eventually(String what, BooleanSupplier isDone) {
    until(
        what,
        () -> {
          LockSupport.parkNanos(50_000_000);
          return isDone.getAsBoolean();
        });
  }

  static <T> T answer(CompletableFuture<T> future) {
    until("an answer", future::isDone);
    return future.join();
  }

  <T> T ask(Function<Host, T> question) {
    return answer(mobs.withHost(question));
  }

  void tell(Consumer<Host> change) {
    ask(
        host -> {
          change.accept(host);
          return null;
        });
  }

  /** For a stock brain whose usual prey is players. */
  void huntVillagers(Entity mob) {
    Param prey = new Param.Texts(List.of("villagers"));
    tell(host -> host.setParams(mobs.idOf(mob), Map.of("prey", prey)));
  }

  EntityCreature spawn(EntityType type, String brain, double x, double z) {
    EntityCreature creature = new EntityCreature(type);
    creature.setInstance(world, new Pos(x, 0, z)).join();
    if (brain != null) {
      mobs.giveBrain(creature, brain);
    }
    return creature;
  }

  /** Tells a mob with the brain "puppet" what to do, and gives it a few ticks. */
  void order(Entity puppet, String order, double x, double y, double z) {
    tell(
        host -> {
          host.set(mobs.idOf(puppet), "spot", Value.of(new Vec3(x, y, z)));
          host.set(mobs.idOf(puppet), "order", Value.of(order));
        });
    tick(3);
  }

  void fill(int x0, int y0, int z0, int x1, int y1, int z1, Block block) {
    Area.cuboid(new BlockVec(x0, y0, z0), new BlockVec(x1, y1, z1))
        .forEach(at -> world.setBlock(at, block));
  }

  <E extends InstanceEvent> void on(Class<E> type, Consumer<E> listener) {
    world.eventNode().addListener(type, listener);
  }

  <E extends Entity> List<E> all(Class<E> type) {
    return world.getEntities().stream().filter(type::isInstance).map(type::cast).toList();
  }
}
