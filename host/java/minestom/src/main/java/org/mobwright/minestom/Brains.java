package org.mobwright.minestom;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.mobwright.Brain;
import org.mobwright.Engine;
import org.mobwright.EngineConfig;
import org.mobwright.Host;
import org.mobwright.MobwrightException;
import org.mobwright.Mods;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The brains of one instance by name: the stock ones, and those of a folder that is watched. */
final class Brains {
  static final List<String> STOCK =
      List.of(
          "coward",
          "creeper",
          "forager",
          "guard",
          "playermob",
          "sheep",
          "skeleton",
          "spider",
          "villager",
          "wolf",
          "zombie");

  static final Logger LOG = LoggerFactory.getLogger(Mobs.class);
  private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(1);
  private static final Map<Engine, List<Brain>> STOCK_BY_ENGINE = new WeakHashMap<>();
  private static Engine sharedEngine;

  private final Map<String, Brain> byName = new ConcurrentSkipListMap<>();
  private final Set<Brain> owned = new HashSet<>();
  private final Host host;
  private final Consumer<Brain> onLoaded;
  private final Mods mods;
  private final Thread watcher;

  Brains(MobsConfig config, Host host, Executor inTick, Consumer<Brain> onLoaded) {
    this.host = host;
    this.onLoaded = onLoaded;
    Engine engine = config.engine == null ? sharedEngine() : config.engine;
    List<Brain> stock = stock(engine);
    stock.forEach(brain -> byName.put(brain.info().name(), brain));
    mods = config.mods == null ? null : engine.loadMods(host, config.mods.brains(stock));
    // Not a virtual thread, since compiling would hold up those that serve the players.
    watcher = Thread.ofPlatform().name("mobwright-mods").daemon().unstarted(() -> watch(inTick));
    if (mods != null) {
      takeNotices();
      watcher.start();
    }
  }

  private static synchronized Engine sharedEngine() {
    if (sharedEngine == null) {
      sharedEngine = new Engine(new EngineConfig().parallelCompilation(true));
    }
    return sharedEngine;
  }

  /** They are compiled once, and have the powers that they ask for. */
  private static synchronized List<Brain> stock(Engine engine) {
    return STOCK_BY_ENGINE.computeIfAbsent(
        engine,
        _ ->
            STOCK.stream()
                .map(
                    name -> {
                      try (Brain brain = engine.loadStock(null, name)) {
                        return brain.withPowers(brain.info().powers());
                      }
                    })
                .toList());
  }

  Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }

  Collection<Brain> all() {
    return byName.values();
  }

  /** Any thread may ask, but a reload closes the brain, so only the tick may use it. */
  Brain get(String name) {
    Brain brain = byName.get(name);
    if (brain == null) {
      throw new IllegalArgumentException(
          "There is no brain \"" + name + "\". There are: " + String.join(", ", names()));
    }
    return brain;
  }

  void close() {
    watcher.interrupt();
    owned.forEach(Brain::close);
  }

  /** Compiles here, and waits while the tick swaps, so the two never use the mods at once. */
  private void watch(Executor inTick) {
    try (mods) {
      String trouble = null;
      while (true) {
        Thread.sleep(BETWEEN_CHECKS);
        try {
          if (mods.check()) {
            CompletableFuture.runAsync(this::commit, inTick).get();
          }
          trouble = null;
        } catch (MobwrightException | ExecutionException e) {
          if (!Objects.equals(trouble, e.getMessage())) {
            trouble = e.getMessage();
            LOG.warn("{}", trouble);
          }
        }
      }
    } catch (InterruptedException | IllegalStateException e) {
      LOG.debug("The folder of mods is no longer watched", e);
    }
  }

  private void commit() {
    mods.commit(host);
    takeNotices();
  }

  private void takeNotices() {
    for (Mods.Notice notice : mods.takeNotices()) {
      switch (notice) {
        case Mods.Loaded(String name) -> {
          Brain loaded = mods.brain(name);
          Brain old = byName.put(name, loaded);
          owned.add(loaded);
          onLoaded.accept(loaded);
          if (owned.remove(old)) {
            old.close();
          }
          // The first notices name the stock brains too, which are no news.
          if (watcher.isAlive() || old == null) {
            LOG.info("Loaded the brain {}", name);
          }
        }
        // Mobs in unloaded chunks may have it, so it stays.
        case Mods.Removed(String name) ->
            LOG.info("The file of the brain {} has gone. Its last build stays", name);
        case Mods.Problem(String message) -> LOG.warn("{}", message);
      }
    }
  }
}
