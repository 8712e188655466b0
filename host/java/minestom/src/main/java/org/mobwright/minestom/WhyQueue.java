package org.mobwright.minestom;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.mobwright.Host;

/**
 * Asks mobs why they do what they do. The host watches one at a time, so the questions take turns.
 */
final class WhyQueue {
  private static final int TICKS_TO_WATCH = 20;

  private record Question(long who, CompletableFuture<String> answer) {}

  private final Host host;
  private final Queue<Question> waiting = new ArrayDeque<>();
  private int watched;

  WhyQueue(Host host) {
    this.host = host;
  }

  void ask(long who, CompletableFuture<String> answer) {
    waiting.add(new Question(who, answer));
  }

  void tick() {
    Question question = waiting.peek();
    if (question == null) {
      return;
    }
    if (question.who() == Host.NOBODY || host.entity(question.who()).isEmpty()) {
      waiting
          .remove()
          .answer()
          .completeExceptionally(
              new IllegalStateException("That entity has no brain, or has gone"));
      watched = 0;
    } else if (watched++ == 0) {
      host.watch(question.who());
    } else if (watched > TICKS_TO_WATCH) {
      String answer = host.why().orElse("Another mob was being watched");
      host.watch(Host.NOBODY);
      watched = 0;
      waiting.remove().answer().complete(answer);
    }
  }
}
