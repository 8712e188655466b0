package org.mobwright.minestom;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.event.EventFilter;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.entity.EntitySpawnEvent;
import net.minestom.server.event.entity.projectile.ProjectileCollideWithEntityEvent;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.InstanceSectionInvalidateEvent;
import net.minestom.server.event.instance.InstanceTickEvent;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.event.trait.InstanceEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.tag.Tag;
import net.minestom.server.world.DimensionType;
import org.mobwright.Brain;
import org.mobwright.Content;
import org.mobwright.Host;
import org.mobwright.HostConfig;
import org.mobwright.Inspector;
import org.mobwright.InspectorConfig;
import org.mobwright.Who;

/**
 * The mobs of one instance that have Mobwright's brains.
 *
 * {@snippet :
 * Mobs mobs = Mobs.attach(instance);
 * EntityCreature zombie = new EntityCreature(EntityType.ZOMBIE);
 * zombie.setInstance(instance, new Pos(0.5, 40, 0.5));
 * mobs.giveBrain(zombie, "zombie");
 * }
 *
 * <p>Any thread may call any method. The work is done in order in the instance's next tick, while
 * Minestom ticks no entity, and futures are completed there. So never wait for one in a listener, a
 * command or a scheduled task.
 */
public final class Mobs implements AutoCloseable {
  /**
   * How long one tick's work took, by the clock.
   *
   * @param host sensing, deciding and finding paths
   * @param adapter all the rest, with the server's listeners and the other calls into the host
   */
  public record TickTime(Duration host, Duration adapter) {}

  private static final Tag<Mobs> ATTACHED = Tag.Transient("mobwright:mobs");
  private static final int TICKS_BETWEEN_ITEM_CHECKS = 10;
  private static final int TICKS_BETWEEN_TIDYING = 600;
  private static final int DAY = 24_000;

  private final Instance instance;
  private final InstanceContainer world;
  private final Host host;
  private final Brains brains;
  private final BlockMirror blocks;
  private final GroundItems ground;
  private final EntityMirror entities;
  private final MobActs acts;
  private final UnloadedMobs unloaded;
  private final WhyQueue questions;
  private final EventNode<InstanceEvent> entityEvents =
      EventNode.type("mobwright-entities-" + UUID.randomUUID(), EventFilter.INSTANCE);
  private final EventNode<InstanceEvent> blockEvents =
      EventNode.type("mobwright-blocks-" + UUID.randomUUID(), EventFilter.INSTANCE);
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Queue<CompletableFuture<?>> unanswered = new ConcurrentLinkedQueue<>();
  private final ReentrantLock ticking = new ReentrantLock();
  private volatile boolean closed;
  private volatile TickTime lastTickTime = new TickTime(Duration.ZERO, Duration.ZERO);
  private Inspector inspector;
  private long ticks;

  private Mobs(Instance instance, Host host, MobsConfig config) {
    this.instance = instance;
    this.host = host;
    world =
        instance instanceof SharedInstance shared
            ? shared.getInstanceContainer()
            : (InstanceContainer) instance;
    if (config.verbs != null) {
      host.register(config.verbs);
    }
    brains = new Brains(config, host, tasks::add, this::offerToInspector);
    blocks = new BlockMirror(world, host.terrain());
    ground = new GroundItems(instance, host);
    entities = new EntityMirror(instance, host, brains, blocks, ground, tasks::add);
    acts = new MobActs(instance, host, entities, ground, config);
    unloaded = new UnloadedMobs(host, entities, brains, config);
    questions = new WhyQueue(host);
  }

  /**
   * Attaches a host with the stock brains to an instance. The first call compiles those, which
   * takes seconds.
   */
  public static Mobs attach(Instance instance) {
    return attach(instance, new MobsConfig());
  }

  /** As {@link #attach(Instance)}, with settings. An instance can have one host at a time. */
  public static synchronized Mobs attach(Instance instance, MobsConfig config) {
    if (!(instance instanceof InstanceContainer || instance instanceof SharedInstance)) {
      throw new IllegalArgumentException(
          "Mobwright needs an InstanceContainer or a SharedInstance");
    } else if (instance.getTag(ATTACHED) != null) {
      throw new IllegalStateException("This instance has a Mobwright host already");
    }
    DimensionType dimension = instance.getCachedDimensionType();
    Host host;
    try (Content content = MinestomContent.make()) {
      config.content.accept(content);
      host =
          new Host(
              new HostConfig()
                  .content(content)
                  .gameBodies(true)
                  .bottom(dimension.minY())
                  .layers(dimension.height())
                  .seed(instance.getUuid().getLeastSignificantBits()));
    }
    try {
      Mobs mobs = new Mobs(instance, host, config);
      mobs.listen();
      instance.setTag(ATTACHED, mobs);
      return mobs;
    } catch (RuntimeException e) {
      host.close();
      throw e;
    }
  }

  /**
   * Gives a creature a brain, or swaps the one that it has. It need not be in the instance yet, and
   * it should have no goals of Minestom's.
   *
   * @param brain one of {@link #brains}
   * @throws IllegalArgumentException if there is no such brain, or the creature is in another
   *     instance
   */
  public void giveBrain(EntityCreature creature, String brain) {
    checkOpen();
    brains.get(brain);
    Instance where = creature.getInstance();
    if (where != null && where != instance) {
      throw new IllegalArgumentException("That creature is in another instance");
    } else if (!MinestomContent.isLiving(creature.getEntityType())) {
      throw new IllegalArgumentException(
          creature.getEntityType().key() + " is not a living type of entity");
    }
    tasks.add(() -> entities.giveBrain(creature, brain));
  }

  /** Returns whether an entity has a brain here, as of the last tick. */
  public boolean hasBrain(Entity entity) {
    Body body = entities.of(entity);
    return body != null && body.steering != null;
  }

  /** Returns the names of the stock brains and the mods, in order. */
  public Set<String> brains() {
    return brains.names();
  }

  /**
   * Gives every mob that runs one brain another, and returns how many there were. They keep their
   * memories.
   */
  public CompletableFuture<Integer> swap(String from, String to) {
    brains.get(from);
    brains.get(to);
    return withHost(_ -> host.swap(Who.brain(from), brains.get(to)));
  }

  /**
   * Watches a mob for a second, and says in plain text what it is doing and why it is not doing
   * anything else.
   */
  public CompletableFuture<String> why(Entity mob) {
    CompletableFuture<String> answer = promise();
    tasks.add(() -> questions.ask(hasBrain(mob) ? idOf(mob) : Host.NOBODY, answer));
    return answer;
  }

  /**
   * Opens the inspector on 127.0.0.1, unless it is open, and returns its address. Pausing it holds
   * the mobs still.
   */
  public CompletableFuture<URI> openInspector() {
    return withHost(
        _ -> {
          if (inspector == null) {
            inspector = host.openInspector(new InspectorConfig());
          }
          brains.all().forEach(inspector::offer);
          return inspector.url();
        });
  }

  private void offerToInspector(Brain brain) {
    if (inspector != null) {
      inspector.offer(brain);
    }
  }

  /** Closes the inspector, if it is open. */
  public CompletableFuture<Void> closeInspector() {
    return withHost(
        _ -> {
          if (inspector != null) {
            inspector.close();
            inspector = null;
          }
          return null;
        });
  }

  /**
   * Lends the host for anything else: keys, parameters, signals, groups or backpacks. Do not keep,
   * tick or close it, or take its events.
   */
  public <T> CompletableFuture<T> withHost(Function<Host, T> work) {
    return this.<T>promise().completeAsync(() -> work.apply(host), tasks::add);
  }

  /** A future that closing cancels. */
  private <T> CompletableFuture<T> promise() {
    CompletableFuture<T> answer = new CompletableFuture<>();
    unanswered.add(answer);
    checkOpen();
    return answer;
  }

  /**
   * Returns the host's number for an entity, or {@link Host#NOBODY}. It is for {@link #withHost}
   * and {@link MobEvent}s.
   */
  public long idOf(Entity entity) {
    checkInTick();
    Body body = entities.of(entity);
    return body == null ? Host.NOBODY : body.id;
  }

  /**
   * Returns the entity that has one of the host's numbers. It is for {@link #withHost} and {@link
   * MobEvent}s.
   */
  public Optional<LivingEntity> entityOf(long id) {
    checkInTick();
    return Optional.ofNullable(entities.of(id)).map(body -> body.entity);
  }

  /** Returns how long the last tick's work took. */
  public TickTime lastTickTime() {
    return lastTickTime;
  }

  /**
   * Frees the host, and leaves the creatures with no brains. Unregistering the instance does so
   * too.
   */
  @Override
  public void close() {
    ticking.lock();
    closeAndUnlock();
  }

  /**
   * Minestom holds the instance's monitor while it unregisters it. A tick needs that to set a
   * block, so waiting here for the tick could deadlock.
   */
  private void closeWithoutWaiting() {
    if (ticking.tryLock()) {
      closeAndUnlock();
    } else {
      Thread.startVirtualThread(this::close);
    }
  }

  private void closeAndUnlock() {
    try {
      boolean wasOpen = !closed;
      closed = true;
      // From a listener, the tick does it when it ends.
      if (wasOpen && ticking.getHoldCount() == 1) {
        free();
      }
    } finally {
      ticking.unlock();
    }
  }

  private void free() {
    instance.eventNode().removeChild(entityEvents);
    world.eventNode().removeChild(blockEvents);
    instance.removeTag(ATTACHED);
    brains.close();
    host.close();
    tasks.clear();
    unanswered.forEach(answer -> answer.cancel(false));
  }

  /** These events come on any thread, so they only queue work for the tick. */
  private void listen() {
    entityEvents
        .addListener(InstanceTickEvent.class, _ -> tick())
        .addListener(InstanceUnregisterEvent.class, _ -> closeWithoutWaiting())
        .addListener(EntitySpawnEvent.class, event -> track(event.getEntity()))
        .addListener(ProjectileCollideWithEntityEvent.class, Arrow::note);
    blockEvents
        .addListener(
            InstanceBlockUpdateEvent.class,
            event -> {
              BlockVec at = event.getBlockPosition();
              blocks.sectionChanged(at.sectionX(), at.sectionY(), at.sectionZ());
            })
        .addListener(
            InstanceSectionInvalidateEvent.class,
            event -> blocks.sectionChanged(event.sectionX(), event.sectionY(), event.sectionZ()))
        .addListener(
            InstanceChunkLoadEvent.class,
            event ->
                tasks.add(
                    () -> {
                      blocks.loaded(event.getChunk());
                      unloaded.bringBack(event.getChunk());
                    }))
        .addListener(
            InstanceChunkUnloadEvent.class,
            event -> {
              // Minestom goes on to remove the container's entities, but not those of an instance
              // that shares its blocks.
              if (instance == world) {
                instance
                    .getChunkEntities(event.getChunk())
                    .forEach(entity -> tasks.add(() -> unloaded.keep(entity)));
              }
              tasks.add(() -> blocks.unloaded(event.getChunk()));
            });
    instance.eventNode().addChild(entityEvents);
    world.eventNode().addChild(blockEvents);
    instance.getEntities().forEach(this::track);
  }

  private void track(Entity entity) {
    if (entity instanceof LivingEntity living && MinestomContent.isLiving(entity.getEntityType())) {
      tasks.add(() -> entities.track(living));
    } else if (entity instanceof ItemEntity item) {
      tasks.add(() -> ground.track(item));
    }
  }

  private void tick() {
    ticking.lock();
    boolean wasOpen = !closed;
    try {
      if (wasOpen) {
        step();
      }
    } finally {
      if (wasOpen && closed) {
        free();
      }
      ticking.unlock();
    }
  }

  private void step() {
    long started = System.nanoTime();
    // Those that are added meanwhile wait for the next tick, so a task that adds itself cannot stop
    // the server.
    for (int left = tasks.size(); left > 0; left--) {
      attempt(tasks.remove());
    }
    boolean isPaused = inspector != null && inspector.serve() == 0;
    entities.report();
    attempt(blocks::update);
    if (++ticks % TICKS_BETWEEN_ITEM_CHECKS == 0) {
      attempt(ground::update);
    }
    if (ticks % TICKS_BETWEEN_TIDYING == 0) {
      blocks.keepNear(entities.occupied());
    }
    long inHost = 0;
    if (!isPaused) {
      host.setTime(Math.floorMod(instance.getTime(), DAY));
      inHost = -System.nanoTime();
      attempt(host::tick);
      inHost += System.nanoTime();
    }
    entities.steer(isPaused);
    if (!isPaused) {
      acts.carryOut();
    }
    questions.tick();
    unanswered.removeIf(CompletableFuture::isDone);
    lastTickTime =
        new TickTime(
            Duration.ofNanos(inHost), Duration.ofNanos(System.nanoTime() - started - inHost));
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("These mobs are closed");
    }
  }

  private void checkInTick() {
    if (!ticking.isHeldByCurrentThread()) {
      throw new IllegalStateException(
          "Call this inside withHost, a verb or a listener of a MobEvent");
    }
  }

  static void attempt(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      report(e);
    }
  }

  /** Hands a failure to the server's own handler. */
  static Void report(Throwable failure) {
    MinecraftServer.getExceptionManager().handleException(failure);
    return null;
  }

  /** Adds an entity to an instance. If a listener cancels that, the entity is removed. */
  static void place(Entity entity, Instance instance, Pos at) {
    if (entity.setInstance(instance, at) == null) {
      entity.remove();
    }
  }
}
