package org.mobwright.example.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.ai.EntityAIGroupBuilder;
import net.minestom.server.entity.ai.TargetSelector;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.entity.ai.target.ClosestEntityTarget;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.time.TimeUnit;
import net.minestom.server.world.DimensionType;
import org.mobwright.Value;
import org.mobwright.example.SavedWorld;
import org.mobwright.minestom.Mobs;
import org.mobwright.minestom.MobsConfig;

/**
 * Sets Mobwright's zombie beside one made of Minestom's own goals, in one process and on the same
 * starts. It opens no port, and runs the server's ticks back to back on a clock of its own, so that
 * a slow tick changes no cooldown.
 */
public final class Benchmark {
  private static final double RANGE = 40;

  /** That of the stock zombie in a chase, in blocks a tick. */
  private static final double CHASE_SPEED = 0.138;

  private static final int SITES = 10;
  private static final int REACH_ZOMBIES = 50;
  private static final int REACH_TICKS = 60 * 20;

  private static final int CROWD_ZOMBIES = 100;
  private static final int SETTLING_TICKS = 40;
  private static final int MEASURED_TICKS = 200;

  private enum Ai {
    NONE("No AI"),
    MOBWRIGHT("Mobwright"),
    MINESTOM("Minestom, ClosestEntityTarget"),
    HANDED("Minestom, handed the target");

    final String title;

    Ai(String title) {
      this.title = title;
    }
  }

  private record Cost(double millis, double moving, double hostMillis, double adapterMillis) {}

  private final InstanceContainer world =
      new InstanceContainer(new UUID(0, 42), DimensionType.OVERWORLD);
  private final Set<Entity> hitters = ConcurrentHashMap.newKeySet();
  private final List<Thread> threads = new ArrayList<>();
  private Mobs mobs;
  private long now = System.nanoTime();

  private Benchmark(Path folder) {
    MinecraftServer.getInstanceManager().registerInstance(world);
    world.setChunkLoader(new SavedWorld(folder));
    world.enableAutoChunkLoad(false);
    // Minestom's pathfinder throws if it looks into a chunk that is not loaded, so there is a
    // margin of empty ones.
    ChunkRange.chunksInRange(
        Site.SIDE / 32, Site.SIDE / 32, Site.SIDE / 32 + 4, (x, z) -> world.loadChunk(x, z).join());
    world.eventNode().addListener(EntityAttackEvent.class, event -> hitters.add(event.getEntity()));
    MinecraftServer.process().dispatcher().start();
    threads.add(Thread.currentThread());
    threads.addAll(MinecraftServer.process().dispatcher().threads());
  }

  /**
   * Prints the results.
   *
   * @param args the folder of a saved world
   */
  public static void main(String[] args) {
    try {
      if (args.length != 1) {
        throw new IllegalArgumentException("Give the folder of a saved world");
      }
      MinecraftServer.init();
      new Benchmark(Path.of(args[0])).run();
    } catch (IllegalArgumentException | CompletionException e) {
      System.err.println("error: " + e.getMessage());
      System.exit(1);
    } finally {
      MinecraftServer.stopCleanly();
    }
  }

  private void run() {
    List<Site> sites = Site.pick(world, SITES);
    List<Ai> rivals = List.of(Ai.MINESTOM, Ai.HANDED);

    say(
        "Of %d zombies at each of %d sites, those that hit a still target in 60 s",
        REACH_ZOMBIES, SITES);
    for (Ai ai : EnumSet.complementOf(EnumSet.of(Ai.NONE))) {
      List<Integer> hits = sites.stream().map(site -> reach(ai, site)).toList();
      say(
          "  %-32s %-40s %5.1f%%",
          ai.title, hits, 100.0 * hits.stream().mapToInt(it -> it).sum() / (SITES * REACH_ZOMBIES));
    }

    say(
        "CPU a tick of %d zombies that hunt %d walking targets, over %d ticks",
        SITES * CROWD_ZOMBIES, SITES, MEASURED_TICKS);
    // The runs above have warmed Minestom's AI for far longer than ours.
    crowd(Ai.MOBWRIGHT, sites, 5 * MEASURED_TICKS);
    crowd(Ai.NONE, sites, MEASURED_TICKS);
    Cost idle = crowd(Ai.NONE, sites, MEASURED_TICKS);
    Cost ours = crowd(Ai.MOBWRIGHT, sites, MEASURED_TICKS);
    say("  %-32s %9s %12s %7s %9s", "", "all, ms", "beyond no AI", "ratio", "moving");
    print(Ai.NONE, idle, idle, ours);
    print(Ai.MOBWRIGHT, ours, idle, ours);
    rivals.forEach(ai -> print(ai, crowd(ai, sites, MEASURED_TICKS), idle, ours));
    say(
        "Mobwright's median tick, by the clock: the host %.2f ms, the adapter and the Java calls %.2f ms, which is %.0f%%",
        ours.hostMillis(),
        ours.adapterMillis(),
        100 * ours.adapterMillis() / (ours.hostMillis() + ours.adapterMillis()));
  }

  private static void print(Ai ai, Cost cost, Cost idle, Cost ours) {
    double beyond = cost.millis() - idle.millis();
    say(
        "  %-32s %9.2f %12.2f %7.1f %8.0f%%",
        ai.title,
        cost.millis(),
        beyond,
        beyond / (ours.millis() - idle.millis()),
        100 * cost.moving());
  }

  private int reach(Ai ai, Site site) {
    begin(ai);
    populate(ai, site, REACH_ZOMBIES, false);
    for (int tick = 0; tick < REACH_TICKS && hitters.size() < REACH_ZOMBIES; tick++) {
      tick();
    }
    return hitters.size();
  }

  private Cost crowd(Ai ai, List<Site> sites, int ticks) {
    begin(ai);
    List<Entity> targets =
        sites.stream().map(site -> populate(ai, site, CROWD_ZOMBIES, true)).toList();
    List<Entity> zombies =
        world.getEntities().stream().filter(it -> !targets.contains(it)).toList();
    long cpu = 0;
    long moved = 0;
    double[] inHost = new double[ticks];
    double[] inAdapter = new double[ticks];
    for (int tick = -SETTLING_TICKS; tick < ticks; tick++) {
      for (int i = 0; i < sites.size(); i++) {
        targets.get(i).teleport(sites.get(i).walkerAt(tick + SETTLING_TICKS)).join();
      }
      // On a live server blocks keep changing, which keeps the adapter looking for batches.
      world.setBlock(
          sites.getFirst().target().add(0, 40, 0),
          Math.floorDiv(tick, 20) % 2 == 0 ? Block.GLASS : Block.AIR);
      List<Pos> before = zombies.stream().map(it -> it.getPosition().withY(0)).toList();
      long started = cpuTime();
      tick();
      if (tick >= 0) {
        cpu += cpuTime() - started;
        moved +=
            IntStream.range(0, zombies.size())
                .filter(i -> zombies.get(i).getPosition().withY(0).distance(before.get(i)) > 0.01)
                .count();
        if (mobs != null) {
          inHost[tick] = mobs.lastTickTime().host().toNanos() / 1e6;
          inAdapter[tick] = mobs.lastTickTime().adapter().toNanos() / 1e6;
        }
      }
    }
    return new Cost(
        cpu / 1e6 / ticks,
        (double) moved / ticks / zombies.size(),
        median(inHost),
        median(inAdapter));
  }

  private void begin(Ai ai) {
    List.copyOf(world.getEntities()).forEach(Entity::remove);
    if (mobs != null) {
      mobs.close();
    }
    // Then both kinds of zombie call the same event for a blow, and nothing is hurt.
    mobs = ai == Ai.MOBWRIGHT ? Mobs.attach(world, new MobsConfig().serverCombat(true)) : null;
    tick();
    hitters.clear();
  }

  /** Returns the target. */
  private Entity populate(Ai ai, Site site, int count, boolean atOurSpeed) {
    Entity target = new EntityCreature(EntityType.VILLAGER);
    target.setInstance(world, site.target()).join();
    for (Pos start : site.starts().subList(0, count)) {
      EntityCreature zombie = new EntityCreature(EntityType.ZOMBIE);
      zombie.setInstance(world, start).join();
      if (ai == Ai.MOBWRIGHT) {
        mobs.giveBrain(zombie, "zombie");
        mobs.withHost(
                host -> {
                  host.setParams(mobs.idOf(zombie), Map.of("range", Value.of(RANGE)));
                  return null;
                })
            .exceptionally(
                failure -> {
                  throw new IllegalStateException(failure);
                });
      } else if (ai != Ai.NONE) {
        giveGoals(ai, zombie, target);
        if (atOurSpeed) {
          zombie.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(CHASE_SPEED);
        }
      }
    }
    return target;
  }

  private static void giveGoals(Ai ai, EntityCreature zombie, Entity target) {
    zombie.addAIGroup(
        new EntityAIGroupBuilder()
            .addGoalSelector(new MeleeAttackGoal(zombie, 2, 20, TimeUnit.SERVER_TICK))
            .addTargetSelector(
                ai == Ai.MINESTOM
                    ? new ClosestEntityTarget(
                        zombie, RANGE, it -> it.getEntityType().equals(EntityType.VILLAGER))
                    : new TargetSelector(zombie) {
                      @Override
                      public Entity findTarget() {
                        return target;
                      }
                    })
            .build());
  }

  private void tick() {
    now += 50_000_000;
    MinecraftServer.process().ticker().tick(now);
  }

  /** That of the threads that tick. The garbage collector's is left out. */
  private long cpuTime() {
    return threads.stream()
        .mapToLong(it -> ManagementFactory.getThreadMXBean().getThreadCpuTime(it.threadId()))
        .sum();
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
