package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * A world with its mobs. The {@linkplain org.mobwright package} has the rules on errors, closing
 * and threads.
 */
public final class Host implements AutoCloseable {
  /** The number that names no entity. */
  public static final long NOBODY = 0;

  /**
   * The state of a host.
   *
   * @param tick the one that runs next
   * @param seed decides every random choice
   * @param timeOfDay of 24,000 in a day
   * @param gameBodies whether the game moves the bodies
   */
  public record Info(long tick, long seed, int timeOfDay, boolean gameBodies) {}

  private static final Set<Class<? extends Event>> EVERY_EVENT = Set.of(Event.class);

  final Handle handle;

  // These change only while the handle is held alone.
  private Verbs.Registered verbs;
  private Acts acts;
  private Inspector inspector;
  private boolean ticking;

  /** Makes a world with nobody in it. */
  public Host(HostConfig config) {
    this(make(config));
  }

  private Host(long ticket) {
    handle = new Handle("host", ticket, C::mw_host_free);
  }

  private static long make(HostConfig config) {
    try (var c = new Scope()) {
      c.mw_host_new(config.toC(c), c.out());
      return c.outLong();
    }
  }

  /**
   * Makes a host from a save. Entities keep their numbers. Mobs get the brains and add-ons of the
   * names that they had, and a newer build takes them over as in a swap. Register the verbs again.
   */
  public static Host resume(byte[] save, Collection<Brain> brains) {
    try (var c = new Scope()) {
      var all = List.copyOf(brains);
      c.mw_resume(c.allocateFrom(JAVA_BYTE, save), save.length, c.brains(all), all.size(), c.out());
      return new Host(c.outLong());
    }
  }

  /** Returns its state. */
  public Info info() {
    try (var c = new Scope()) {
      var it = new mw_host_info(c);
      c.mw_host_read(c.read(handle), it.memory());
      return new Info(it.tick(), it.seed(), it.timeOfDay(), it.bodies() == C.MW_BODIES_GAME);
    }
  }

  /** Returns its blocks. */
  public Terrain terrain() {
    return new Terrain(handle);
  }

  /** Sets one rule of its world, such as "gravity" or "day_length", from the next tick on. */
  public void setRule(String rule, double value) {
    try (var c = new Scope()) {
      c.mw_set_rule(c.change(handle), rule, value);
    }
  }

  /** Returns one rule of its world. */
  public double rule(String rule) {
    try (var c = new Scope()) {
      c.mw_rule(c.read(handle), rule, c.out());
      return c.out().get(JAVA_DOUBLE, 0);
    }
  }

  /** Moves the time of day, of 24,000 in a day. Ticks and cooldowns run on undisturbed. */
  public void setTime(int timeOfDay) {
    try (var c = new Scope()) {
      c.mw_set_time(c.change(handle), timeOfDay);
    }
  }

  // Ticking

  /**
   * Runs one tick, and then the listeners of the verbs and the log. Nothing that a brain does can
   * make it throw. If a listener throws, or some mobs had to wait for address space, the tick is
   * completed first.
   */
  public void tick() {
    try (var c = new Scope()) {
      long host = c.change(handle);
      run(c, () -> c.mw_tick(host));
    }
  }

  /**
   * In place of {@link #tick}, for a game whose steps are not ticks: runs those that are due, at 20
   * a second, and returns how many. What is left over counts towards the next step, and time beyond
   * half a second is dropped. After it, a mob's move is to be kept up until the next step, and the
   * acts and events are those of all the ticks.
   */
  public int advance(Duration elapsed) {
    try (var c = new Scope()) {
      long host = c.change(handle);
      MemorySegment ticks = c.allocate(JAVA_INT);
      run(c, () -> c.mw_advance(host, elapsed.toSeconds() + elapsed.toNanosPart() / 1e9, ticks));
      return ticks.get(JAVA_INT, 0);
    }
  }

  private void run(Scope c, Runnable ticks) {
    if (ticking) {
      throw new IllegalStateException("a listener may not tick its own host");
    }
    var failures = new ArrayList<RuntimeException>();
    ticking = true;
    acts = null;
    try {
      attempt(ticks, failures);
      if (verbs != null) {
        verbs.serve(c, handle, failures::add);
      }
      attempt(() -> Mobwright.drainLog(c), failures);
    } finally {
      ticking = false;
    }
    if (!failures.isEmpty()) {
      failures.stream().distinct().skip(1).limit(8).forEach(failures.getFirst()::addSuppressed);
      throw failures.getFirst();
    }
  }

  private static void attempt(Runnable work, List<RuntimeException> failures) {
    try {
      work.run();
    } catch (RuntimeException thrown) {
      failures.add(thrown);
    }
  }

  /**
   * Spreads each tick over 1 to 256 threads: the caller, and others that are started now. The run
   * stays the same.
   */
  public void setThreads(int threads) {
    try (var c = new Scope()) {
      c.mw_set_threads(c.change(handle), threads);
    }
  }

  /** As {@link #setThreads(int)}, with the others taken from the game's executor. */
  public void setThreads(int threads, Executor executor) {
    try (var c = new Scope()) {
      MemorySegment run = Pool.of(executor, threads);
      c.mw_set_thread_pool(c.change(handle), threads, run, MemorySegment.NULL);
      handle.callback = run;
    }
  }

  /**
   * Hands every event to a listener, oldest first. Events pile up until they are taken. The
   * listener may use the host. If it throws, the later events wait for the next call.
   */
  public void drainEvents(Consumer<? super Event> listener) {
    drainEvents(EVERY_EVENT, listener);
  }

  /**
   * As {@link #drainEvents(Consumer)}, but drops the events of other types, which makes no garbage.
   */
  public void drainEvents(Set<Class<? extends Event>> wanted, Consumer<? super Event> listener) {
    try (var c = new Scope()) {
      Events.drain(c, handle, wanted, Objects.requireNonNull(listener, "listener"));
    }
  }

  /**
   * As {@link #drainEvents(Consumer)}, with each as the line of JSON that the {@code mobwright}
   * command would write.
   */
  public void drainEventsAsJson(Consumer<String> listener) {
    try (var c = new Scope()) {
      Objects.requireNonNull(listener, "listener");
      long host = c.change(handle);
      while (!handle.isClosed() && c.mw_next_event_json(host, c.out())) {
        listener.accept(c.outText(true).orElseThrow());
      }
    }
  }

  // Entities

  /** Brings an entity into the world, and returns its number. */
  public long spawn(Spawn spawn) {
    try (var c = new Scope()) {
      c.mw_spawn(c.change(handle), spawn.toC(c), c.out());
      return c.outLong();
    }
  }

  /** Removes an entity, with no death. */
  public void despawn(long who) {
    try (var c = new Scope()) {
      c.mw_despawn(c.change(handle), who);
    }
  }

  /** Returns every living entity. */
  public long[] entities() {
    try (var c = new Scope()) {
      long host = c.read(handle);
      c.mw_entities(host, MemorySegment.NULL, 0, c.out());
      MemorySegment all = c.allocate(JAVA_LONG, c.outLong());
      c.mw_entities(host, all, c.outLong(), c.out());
      return all.toArray(JAVA_LONG);
    }
  }

  /** Returns the living entity of that name. */
  public OptionalLong find(String name) {
    try (var c = new Scope()) {
      return c.mw_find(c.read(handle), name, c.out())
          ? OptionalLong.of(c.outLong())
          : OptionalLong.empty();
    }
  }

  /** Returns the state of an entity, or nothing if it is gone. */
  public Optional<EntityInfo> entity(long who) {
    try (var c = new Scope()) {
      var it = new mw_entity_info(c);
      c.mw_entity_read(c.read(handle), who, it.memory());
      return Optional.of(EntityInfo.of(it));
    } catch (MobwrightException refusal) {
      if (refusal.code() != MobwrightException.Code.STALE) {
        throw refusal;
      }
      return Optional.empty();
    }
  }

  /** Takes health from an entity, which dies at 0. It may be hurt by {@link #NOBODY}. */
  public void damage(long who, double amount, long by) {
    try (var c = new Scope()) {
      c.mw_damage(c.change(handle), who, amount, by);
    }
  }

  /** Sets an entity alight for 160 ticks. */
  public void ignite(long who) {
    try (var c = new Scope()) {
      c.mw_ignite(c.change(handle), who);
    }
  }

  /** Puts an entity's feet at a point, and ends any walk. */
  public void teleport(long who, Vec3 to) {
    try (var c = new Scope()) {
      c.mw_teleport(c.change(handle), who, to);
    }
  }

  /** Has an entity, with or without a brain, walk a path to a point or as near as it can get. */
  public void walk(long who, Vec3 to) {
    try (var c = new Scope()) {
      c.mw_walk(c.change(handle), who, to);
    }
  }

  /** Returns the item that an entity has in a slot. */
  public Optional<String> equipped(long who, Slot slot) {
    try (var c = new Scope()) {
      return c.outText(c.mw_equipped(c.read(handle), who, slot, c.out()));
    }
  }

  /** Returns what an entity carries. */
  public List<Stack> backpack(long who) {
    try (var c = new Scope()) {
      long host = c.read(handle);
      return c.list(
          mw_stack.LAYOUT,
          (array, capacity, count) -> c.mw_backpack(host, who, array, capacity, count),
          place -> new Stack(new mw_stack(place).item(), new mw_stack(place).count()));
    }
  }

  /** Replaces what an entity carries. */
  public void setBackpack(long who, List<Stack> stacks) {
    try (var c = new Scope()) {
      var all = List.copyOf(stacks);
      c.mw_set_backpack(
          c.change(handle),
          who,
          Memory.array(
              c,
              mw_stack.LAYOUT,
              all,
              (place, it) -> new mw_stack(c, place).item(it.item()).count(it.count())),
          all.size());
    }
  }

  /** Puts items on the ground at or below a point. */
  public void drop(String item, int count, Vec3 at) {
    try (var c = new Scope()) {
      c.mw_drop(c.change(handle), item, count, at);
    }
  }

  /**
   * Takes up to so many of an item off the ground, as when a player has picked it up. They come
   * from the piles within half a block of the vertical line through the point, nearest first.
   */
  public void removeItems(String item, int count, Vec3 at) {
    try (var c = new Scope()) {
      c.mw_remove_items(c.change(handle), item, count, at);
    }
  }

  // Minds

  /**
   * Returns a key of a mob's blackboard, or a fact such as "@cooldown.melee", as its brain would
   * read it.
   */
  public Optional<Value> get(long who, String key) {
    try (var c = new Scope()) {
      MemorySegment value = c.allocate(mw_value.LAYOUT);
      c.mw_get(c.read(handle), who, key, value);
      return Optional.ofNullable(Values.value(value));
    }
  }

  /** Writes a key of a mob's blackboard. */
  public void set(long who, String key, Value value) {
    try (var c = new Scope()) {
      c.mw_set(c.change(handle), who, key, Values.toC(c, Objects.requireNonNull(value, "value")));
    }
  }

  /** Removes a key from a mob's blackboard, if it is there. */
  public void unset(long who, String key) {
    try (var c = new Scope()) {
      c.mw_unset(c.change(handle), who, key);
    }
  }

  /** Returns a mob's value of a parameter: its own, or else its brain's. */
  public Optional<Param> param(long who, String name) {
    try (var c = new Scope()) {
      var it = new mw_param(c);
      c.mw_get_param(c.read(handle), who, name, it.memory(), mw_param.SIZEOF);
      return Optional.ofNullable(Values.param(it));
    }
  }

  /** Gives one mob its own values of parameters, which apply at once. */
  public void setParams(long who, Map<String, ? extends Param> params) {
    try (var c = new Scope()) {
      var all = List.copyOf(params.entrySet());
      c.mw_set_params(c.change(handle), who, Values.toC(c, all), mw_param.SIZEOF, all.size());
    }
  }

  /** Takes a mob back to its brain's value of a parameter. */
  public void resetParam(long who, String name) {
    setParams(who, Collections.singletonMap(name, null));
  }

  /** Turns a mob's mind on or off. Turning it off interrupts its action. */
  public void setAi(long who, boolean on) {
    try (var c = new Scope()) {
      c.mw_set_ai(c.change(handle), who, on);
    }
  }

  /**
   * Has a mob sense and decide on only one tick in {@code every}, from 1 to 1,200. Its running
   * actions go on, and it thinks at once when it is hurt or in an emergency.
   */
  public void setThinking(long who, int every) {
    try (var c = new Scope()) {
      c.mw_set_thinking(c.change(handle), who, every);
    }
  }

  /**
   * Sends a signal. It arrives when the next tick starts, for each mob in its audience whose brain
   * hears that name.
   */
  public void signal(Signal signal) {
    try (var c = new Scope()) {
      c.mw_signal(c.change(handle), signal.toC(c));
    }
  }

  /** Puts a mob in one of the game's own groups, and takes it out of any other. */
  public void join(long who, String group) {
    try (var c = new Scope()) {
      c.mw_join(c.change(handle), who, Objects.requireNonNull(group, "group"), null);
    }
  }

  /** Puts a mob in a group of the brain of that name, and takes it out of any other. */
  public void join(long who, String group, String brain) {
    try (var c = new Scope()) {
      c.mw_join(c.change(handle), who, Objects.requireNonNull(group, "group"), brain);
    }
  }

  /** Takes a mob out of its group. */
  public void leaveGroup(long who) {
    try (var c = new Scope()) {
      c.mw_join(c.change(handle), who, null, null);
    }
  }

  /**
   * Gives mobs another brain, all of them or none, and returns how many. They keep their memories
   * and cooldowns, and the brain migrates their data.
   */
  public int swap(Who who, Brain brain) {
    try (var c = new Scope()) {
      c.mw_swap(c.change(handle), who.toC(c), c.read(brain.handle), c.out());
      return (int) c.outLong();
    }
  }

  /** As {@link #swap}, attaches an add-on, or swaps it for theirs of the same name. */
  public int attach(Who who, Brain addOn) {
    try (var c = new Scope()) {
      c.mw_attach(c.change(handle), who.toC(c), c.read(addOn.handle), c.out());
      return (int) c.outLong();
    }
  }

  /** As {@link #swap}, takes the add-on of that name from those that have it. */
  public int detach(Who who, String addOn) {
    try (var c = new Scope()) {
      c.mw_detach(c.change(handle), who.toC(c), addOn, c.out());
      return (int) c.outLong();
    }
  }

  /**
   * Lets the offspring of other brains have this one, even while no mob runs it. It takes the place
   * of any of the same name, and a save needs it.
   */
  public void addBrain(Brain brain) {
    try (var c = new Scope()) {
      c.mw_add_brain(c.change(handle), c.read(brain.handle));
    }
  }

  // The game's own bodies

  /**
   * Takes the state of some or all of the game's bodies. Those left out stay as they were. If one
   * is bad or gone, none is taken, and the message gives its index.
   */
  public void reportBodies(Bodies bodies) {
    try (var c = new Scope()) {
      MemorySegment all = bodies.filled();
      c.mw_report_bodies(c.change(handle), all, mw_body.SIZEOF, all.byteSize() / mw_body.SIZEOF);
    }
  }

  /** As {@link #reportBodies}, but passes over the entities that are gone, and returns them. */
  public long[] reportLivingBodies(Bodies bodies) {
    try (var c = new Scope()) {
      MemorySegment all = bodies.filled();
      long count = all.byteSize() / mw_body.SIZEOF;
      MemorySegment gone = c.allocate(JAVA_LONG, count);
      c.mw_report_living_bodies(c.change(handle), all, mw_body.SIZEOF, count, gone, c.out());
      return gone.asSlice(0, c.outLong() * Long.BYTES).toArray(JAVA_LONG);
    }
  }

  /** Takes what entities hold and wear, whoever moves them. Send only what has changed. */
  public void reportEquipment(List<Equipment> equipment) {
    try (var c = new Scope()) {
      var all = List.copyOf(equipment);
      c.mw_report_equipment(
          c.change(handle),
          Memory.array(
              c,
              mw_equipment.LAYOUT,
              all,
              (place, it) ->
                  new mw_equipment(c, place).who(it.who()).slot(it.slot()).item(it.item())),
          mw_equipment.SIZEOF,
          all.size());
    }
  }

  /**
   * Refills a list with how each mob, and each entity on a {@link #walk}, meant to move in the last
   * tick or step.
   */
  public void moves(Moves into) {
    try (var c = new Scope()) {
      into.fill(c, c.read(handle));
    }
  }

  /**
   * Returns the attacks and uses of the last tick or step. A mob may have several. The game carries
   * out each and reports the result, or calls {@link #perform} or {@link #refuseAct}.
   */
  public List<Act> acts() {
    try (var c = new Scope()) {
      return lastActs(c).all;
    }
  }

  /**
   * Has the host carry out one of the very objects that {@link #acts} gave for the last tick or
   * step, by its own rules.
   */
  public void perform(Act act) {
    try (var c = new Scope()) {
      c.mw_perform(c.change(handle), lastActs(c).indexOf(act));
    }
  }

  private Acts lastActs(Scope c) {
    long host = c.change(handle);
    if (acts == null) {
      acts = new Acts(c, host);
    }
    return acts;
  }

  /**
   * Tells a mob that the game did not carry out its act. Its planner gets the reason as feedback.
   */
  public void refuseAct(long who, Reason reason) {
    try (var c = new Scope()) {
      c.mw_refuse_act(c.change(handle), who, reason);
    }
  }

  /**
   * The same for its move, and the action that was walking fails. A body that merely collides needs
   * only reporting.
   */
  public void refuseMove(long who, Reason reason) {
    try (var c = new Scope()) {
      c.mw_refuse_move(c.change(handle), who, reason);
    }
  }

  // The game's own verbs

  /**
   * Sets the verbs that the game has, in place of any earlier. Do it before loading brains that
   * need them.
   */
  public void register(Verbs offered) {
    try (var c = new Scope()) {
      verbs = offered.register(c, c.change(handle));
    }
  }

  /**
   * Gives one of the game's facts a value for an entity, or with {@link #NOBODY} for everybody who
   * has none of their own.
   */
  public void setFact(long who, String name, Value value) {
    try (var c = new Scope()) {
      c.mw_set_fact(
          c.change(handle), who, name, Values.toC(c, Objects.requireNonNull(value, "value")));
    }
  }

  /** Takes away what {@link #setFact} gave. */
  public void removeFact(long who, String name) {
    try (var c = new Scope()) {
      c.mw_set_fact(c.change(handle), who, name, new mw_value(c).memory());
    }
  }

  // Saves and recordings

  /**
   * Returns all of the host but its brains' code, its untaken events, its listeners and its
   * threads, for {@link #resume}.
   */
  public byte[] save() {
    try (var c = new Scope()) {
      return c.bytes(out -> c.mw_save(c.change(handle), out));
    }
  }

  /**
   * Returns a copy of one entity, with its belongings, its brain's data, its cooldowns and its
   * persistent memories. To move it, despawn it as well.
   */
  public byte[] exportEntity(long who) {
    try (var c = new Scope()) {
      return c.bytes(out -> c.mw_export(c.read(handle), who, out));
    }
  }

  /** Brings in an entity that any host exported, and returns its new number. */
  public long importEntity(Import entity) {
    try (var c = new Scope()) {
      c.mw_import(c.change(handle), entity.toC(c), c.out());
      return c.outLong();
    }
  }

  /** Starts to record all that the game does to the host, in place of any recording under way. */
  public void startRecording() {
    try (var c = new Scope()) {
      c.mw_start_recording(c.change(handle));
    }
  }

  /**
   * Ends the recording and returns it. It holds the brains and the game's answers, so {@link
   * Engine#replay} can play it alone.
   */
  public byte[] finishRecording() {
    try (var c = new Scope()) {
      return c.bytes(out -> c.mw_finish_recording(c.change(handle), out));
    }
  }

  /**
   * Returns a hash of all of its state, to check that two machines are in step. It reads
   * everything, so it is slow.
   */
  public long stateHash() {
    try (var c = new Scope()) {
      c.mw_state_hash(c.read(handle), c.out());
      return c.outLong();
    }
  }

  // Looking inside

  /**
   * Takes notes on how one entity decides, from the next tick on, and shows it on the inspector's
   * page. With {@link #NOBODY} it stops. The run stays the same.
   */
  public void watch(long who) {
    try (var c = new Scope()) {
      c.mw_watch(c.change(handle), who);
    }
  }

  /**
   * Returns what the watched entity is doing and why it is not doing anything else, in lines of
   * plain text. The answers are fullest after 20 ticks of watching.
   */
  public Optional<String> why() {
    try (var c = new Scope()) {
      return c.outText(c.mw_why(c.read(handle), c.out()));
    }
  }

  /** Closes any inspector that the host has, and starts one on a thread of its own. */
  public Inspector openInspector(InspectorConfig config) {
    try (var c = new Scope()) {
      long host = c.change(handle);
      MemorySegment settings = config.toC(c);
      if (inspector != null) {
        inspector.close();
      }
      inspector =
          new Inspector(
              handle,
              URI.create(c.outText(c.mw_inspector_open(host, settings, c.out())).orElseThrow()));
      return inspector;
    }
  }

  /** Frees the host. No listener is called. */
  @Override
  public void close() {
    handle.close();
  }
}
