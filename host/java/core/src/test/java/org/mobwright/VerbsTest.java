package org.mobwright;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mobwright.MobwrightException.Code.VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class VerbsTest extends Fixture {
  private final List<Status> stops = new ArrayList<>();
  private Function<Call, Outcome> howl = _ -> Outcome.RUNNING;
  private Function<Call, Optional<? extends Value>> smell = _ -> Optional.empty();
  private final long mob;

  VerbsTest() {
    host.register(
        new Verbs()
            .action("howl", call -> howl.apply(call), (_, status) -> stops.add(status))
            .sensor("smell", Value.Type.POSITION, call -> smell.apply(call))
            .fact("full_moon", Value.Type.BOOL)
            .fact("rank", Value.Type.INTEGER));
    mob = mob("howler", 4.5, 4.5);
    host.setFact(Host.NOBODY, "full_moon", Value.of(true));
  }

  @Test
  void listenersAnswerAndMayUseTheHost() {
    var calls = new ArrayList<Call>();
    howl =
        call -> {
          calls.add(call);
          assertEquals(Optional.of(Value.of(3)), call.argument("volume"));
          assertEquals(Optional.empty(), call.argument("pitch"));
          host.damage(call.who(), 1, Host.NOBODY);
          return call.steps() == 2 ? Outcome.SUCCESS : Outcome.RUNNING;
        };
    smell = _ -> Optional.of(Value.of(at(20.5, 4.5)));
    assertEquals(Map.of("volume", Value.of(3)), await(Event.ActionStart.class).args());
    run(30);
    assertEquals(List.of(Status.SUCCESS), stops);
    assertEquals(17, info(mob).health());
    assertEquals("track", info(mob).action());
    assertThrows(IllegalStateException.class, () -> calls.getFirst().argument("volume"));

    host.removeFact(Host.NOBODY, "full_moon");
    run(100);
    assertEquals(3, calls.size());
  }

  @Test
  void anExceptionFailsTheActionAndTheOthersStillRun() {
    long other = mob("howler", 8.5, 8.5);
    var thrown = new ArithmeticException();
    var served = new ArrayList<Long>();
    howl =
        call -> {
          served.add(call.who());
          throw thrown;
        };
    assertSame(thrown, assertThrows(ArithmeticException.class, () -> run(2)));
    assertEquals(List.of(mob, other), served);
    assertEquals(2, host.info().tick());
    assertEquals(Status.FAILURE, await(Event.ActionStop.class).status());
  }

  @Test
  void aBadAnswerIsAnException() {
    smell = _ -> Optional.of(Value.of(true));
    assertRefused(VALUE, "smell", () -> run(10));
    smell = _ -> Optional.empty();
    howl = _ -> null;
    assertThrows(NullPointerException.class, () -> run(2));
  }

  @Test
  void aListenerMayNotTick() {
    howl =
        _ -> {
          host.tick();
          return Outcome.SUCCESS;
        };
    assertContains(
        "may not tick", assertThrows(IllegalStateException.class, () -> run(2)).getMessage());
  }

  @Test
  void aListenerMayRemoveItsMobOrCloseTheHost() {
    howl =
        call -> {
          host.despawn(call.who());
          return Outcome.SUCCESS;
        };
    run(2);
    assertEquals(Optional.empty(), host.entity(mob));
    mob("howler", 4.5, 4.5);
    mob("howler", 8.5, 8.5);
    howl =
        _ -> {
          host.close();
          return Outcome.SUCCESS;
        };
    host.tick();
    host.tick();
    assertThrows(IllegalStateException.class, host::tick);
  }
}
