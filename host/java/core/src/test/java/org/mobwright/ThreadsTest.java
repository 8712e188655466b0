package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ThreadsTest extends Fixture {
  private static void onAnotherThread(Runnable work) {
    CompletableFuture.runAsync(work, it -> new Thread(it).start()).join();
  }

  @Test
  void aHostPassesBetweenThreadsButIsNeverShared() {
    long mob = mob("zombie", 4.5, 4.5);
    for (int tick = 0; tick < 5; tick++) {
      onAnotherThread(host::tick);
    }
    var refused = new AtomicInteger();
    host.drainEvents(
        Set.of(Event.Goal.class),
        _ ->
            onAnotherThread(
                () -> {
                  for (Executable call :
                      List.<Executable>of(host::tick, host::close, () -> host.entity(mob))) {
                    assertContains(
                        "another thread is using this host",
                        assertThrows(WrongThreadException.class, call).getMessage());
                    refused.incrementAndGet();
                  }
                }));
    assertEquals(3, refused.get());
    assertEquals(5, host.info().tick());
  }

  /** A tick frees the text that a read is lent. */
  @Test
  void aRaceGivesWholeAnswersOrExceptions() {
    String name = "n".repeat(60);
    long mob = host.spawn(new Spawn("zombie", at(4.5, 4.5)).name(name));
    var reads = new AtomicInteger();
    var reader =
        CompletableFuture.runAsync(
            () -> {
              while (reads.get() < 20_000) {
                try {
                  assertEquals(name, info(mob).name());
                  reads.incrementAndGet();
                } catch (WrongThreadException _) {
                  Thread.onSpinWait();
                }
              }
            },
            it -> new Thread(it).start());
    int ticks = 0;
    while (!reader.isDone()) {
      try {
        host.tick();
        ticks++;
        LockSupport.parkNanos(1000);
      } catch (WrongThreadException _) {
        Thread.onSpinWait();
      }
    }
    reader.join();
    assertEquals(ticks, host.info().tick());
  }

  private long hashOfACrowd(Consumer<Host> setUp) {
    replaceHost(field(false));
    setUp.accept(host);
    player(30.5, 30.5);
    for (int i = 0; i < 1000; i++) {
      mob("zombie", 2 + i % 50, 2 + Math.floorDiv(i, 50));
    }
    System.gc();
    run(20);
    return host.stateHash();
  }

  @Test
  void theRunIsTheSameOnAnyThreads() {
    long alone = hashOfACrowd(_ -> {});
    assertEquals(alone, hashOfACrowd(it -> it.setThreads(3)));
    var tasks = new AtomicInteger();
    try (var pool = Executors.newFixedThreadPool(2)) {
      assertEquals(
          alone,
          hashOfACrowd(
              it ->
                  it.setThreads(
                      3,
                      task -> {
                        tasks.incrementAndGet();
                        pool.execute(task);
                      })));
    }
    assertTrue(tasks.get() > 0);
    assertEquals(
        alone,
        hashOfACrowd(
            it ->
                it.setThreads(
                    3,
                    _ -> {
                      throw new RejectedExecutionException();
                    })));
    // These tasks start only after their ticks.
    var late = new ArrayList<Runnable>();
    assertEquals(alone, hashOfACrowd(it -> it.setThreads(3, late::add)));
    late.forEach(Runnable::run);
  }

  /** The JVM and the engine both handle SIGSEGV, and each must get its own. */
  @Test
  void badBrainsCostOnlyTheirMobsBesideTheJvmsOwnSignals() {
    brain("faulty");
    brain("bottomless");
    brain("zombie");
    var done = new AtomicBoolean();
    var rounds = new AtomicInteger();
    var noise =
        CompletableFuture.runAsync(
            () -> {
              while (!done.get()) {
                provokeTheJvm();
                rounds.incrementAndGet();
              }
            },
            it -> new Thread(it).start());
    try {
      for (int round = 0; round < 5 || (rounds.get() < 5 && !noise.isDone()); round++) {
        onAnotherThread(this::playBadBrains);
        CompletableFuture.runAsync(this::playBadBrains, Thread::startVirtualThread).join();
      }
    } finally {
      done.set(true);
    }
    noise.join();
  }

  private void playBadBrains() {
    replaceHost(field(false));
    long player = player(12.5, 4.5);
    long healthy = mob("zombie", 4.5, 4.5);
    long trapping = mob("faulty", 40.5, 40.5);
    long looping = mob("faulty", 44.5, 40.5);
    long recursing = mob("bottomless", 48.5, 40.5);
    host.set(trapping, "fault", Value.of("trap"));
    host.set(looping, "fault", Value.of("spin"));
    var causes = new HashMap<Long, String>();
    var hurt = new HashMap<Long, Long>();
    for (Event event : run(100)) {
      if (event instanceof Event.Fault fault) {
        causes.put(fault.mob(), fault.cause());
      } else if (event instanceof Event.Damage blow) {
        hurt.put(blow.mob(), blow.by());
      }
    }
    assertEquals(Map.of(trapping, "trap", looping, "fuel", recursing, "trap"), causes);
    assertEquals(Map.of(player, healthy), hurt);
    provokeTheJvm();
  }

  private static void provokeTheJvm() {
    var texts = new String[20_000];
    Arrays.setAll(texts, i -> i % 5000 == 4999 ? null : "x".repeat(i % 9));
    int caught = 0;
    for (String text : texts) {
      try {
        assertTrue(text.length() < 9);
      } catch (NullPointerException _) {
        caught++;
      }
    }
    assertEquals(4, caught);
    assertThrows(StackOverflowError.class, () -> descend(0));
    System.gc();
  }

  private static long descend(long depth) {
    return depth < 0 ? 0 : descend(depth + 1) + 1;
  }
}
