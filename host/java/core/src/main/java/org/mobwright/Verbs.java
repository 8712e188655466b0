package org.mobwright;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The actions, sensors and facts that a game offers to brains, for {@link Host#register}. Listeners
 * run at the end of a tick, on its thread and outside native code, and may do anything to the host
 * but tick it. If one throws, its action fails or its sensor senses nothing, the others still run,
 * and then the tick throws that exception.
 */
public final class Verbs {
  private record Verb(
      String name,
      int polled,
      Value.Type type,
      Function<Call, Outcome> step,
      BiConsumer<Call, Status> stop,
      Function<Call, Optional<? extends Value>> sense) {}

  private final List<Verb> verbs = new ArrayList<>();

  /** Starts with none. */
  public Verbs() {}

  /** Adds an action, whose listener runs one tick of it. */
  public Verbs action(String name, Function<Call, Outcome> step) {
    return action(name, step, (_, _) -> {});
  }

  /**
   * Adds an action, with a second listener that hears how each run of it ended. By then the mob may
   * be gone.
   */
  public Verbs action(String name, Function<Call, Outcome> step, BiConsumer<Call, Status> stop) {
    verbs.add(
        new Verb(
            name,
            C.MW_POLLED_ACTION,
            null,
            Objects.requireNonNull(step),
            Objects.requireNonNull(stop),
            null));
    return this;
  }

  /** Adds a sensor, whose listener says what a mob senses. */
  public Verbs sensor(
      String name, Value.Type type, Function<Call, Optional<? extends Value>> sense) {
    verbs.add(new Verb(name, C.MW_POLLED_SENSOR, type, null, null, Objects.requireNonNull(sense)));
    return this;
  }

  /** Adds a fact, to which {@link Host#setFact} gives values. */
  public Verbs fact(String name, Value.Type type) {
    verbs.add(new Verb(name, C.MW_POLLED_NONE, type, null, null, null));
    return this;
  }

  @SuppressWarnings("EnumOrdinal") // A test holds the order to the header.
  Registered register(Scope c, long host) {
    var all = List.copyOf(verbs);
    c.mw_register(
        host,
        Memory.array(
            c,
            mw_verb.LAYOUT,
            all,
            (place, it) ->
                new mw_verb(c, place)
                    .name(it.name)
                    .polled(it.polled)
                    .type(it.type == null ? C.MW_TYPE_NONE : it.type.ordinal() + 1)),
        mw_verb.SIZEOF,
        all.size());
    return new Registered(all);
  }

  /** The listeners that one host has. An action and a sensor may share a name. */
  static final class Registered {
    private final Map<String, Verb> actions = new HashMap<>();
    private final Map<String, Verb> sensors = new HashMap<>();

    private Registered(List<Verb> verbs) {
      for (Verb verb : verbs) {
        if (verb.step != null) {
          actions.put(verb.name, verb);
        } else if (verb.sense != null) {
          sensors.put(verb.name, verb);
        }
      }
    }

    /** Answers every call of the last tick, and hands over what is thrown. */
    void serve(Scope c, Handle host, Consumer<RuntimeException> failures) {
      var next = new mw_call(c);
      while (!host.isClosed() && c.mw_next_call(host.ticket, next.memory())) {
        var call = new Call(host, next);
        try {
          switch (next.kind()) {
            case C.MW_CALL_STEP -> step(c, host, actions.get(next.verb()), call);
            case C.MW_CALL_STOP -> actions.get(next.verb()).stop.accept(call, next.status());
            default -> {
              Value sensed = sensors.get(next.verb()).sense.apply(call).orElse(null);
              if (!host.isClosed()) {
                c.mw_answer_sensor(host.ticket, Values.toC(c, sensed));
              }
            }
          }
        } catch (RuntimeException thrown) {
          failures.accept(thrown);
        } finally {
          call.end();
        }
      }
    }

    private static void step(Scope c, Handle host, Verb action, Call call) {
      Outcome outcome = Outcome.failed(Reason.BLOCKED);
      try {
        outcome = Objects.requireNonNull(action.step.apply(call), "an action's outcome");
      } finally {
        if (!host.isClosed()) {
          c.mw_answer_action(host.ticket, outcome.code, outcome.reason);
        }
      }
    }
  }
}
