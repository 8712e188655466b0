package org.mobwright.example;

import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.CommandContext;
import net.minestom.server.command.builder.arguments.Argument;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.command.builder.arguments.relative.ArgumentRelativeVec3;
import net.minestom.server.command.builder.suggestion.SuggestionEntry;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import org.mobwright.minestom.Mobs;

/** The commands /spawn, /swap, /why and /inspect. Any player may use them. */
final class Commands {
  private static final int MOST_AT_ONCE = 200;
  private static final int SIGHT = 32;

  private final Instance instance;
  private final Mobs mobs;

  private Commands(Instance instance, Mobs mobs) {
    this.instance = instance;
    this.mobs = mobs;
  }

  static void register(Instance instance, Mobs mobs) {
    new Commands(instance, mobs).register();
  }

  private void register() {
    String[] names = Village.CREATURES.stream().map(it -> it.key().value()).toArray(String[]::new);
    var mob = ArgumentType.Word("mob").from(names);
    var count = ArgumentType.Integer("count").between(1, MOST_AT_ONCE);
    var at = ArgumentType.RelativeVec3("at");
    Command spawn =
        command("spawn", String.join("|", names) + " [1 to " + MOST_AT_ONCE + "] [x y z]");
    on(spawn, (player, args) -> spawn(args.get(mob), 1, ahead(player)), mob);
    on(spawn, (player, args) -> spawn(args.get(mob), args.get(count), ahead(player)), mob, count);
    on(
        spawn,
        (player, args) -> spawn(args.get(mob), args.get(count), args.get(at).from(player).asPos()),
        mob,
        count,
        at);

    var from = brain("from");
    var to = brain("to");
    Command swap = command("swap", "<brain that mobs have> <brain to give them>");
    on(
        swap,
        (_, args) ->
            mobs.swap(args.get(from), args.get(to))
                .thenApply(n -> n + " mobs now run " + args.get(to)),
        from,
        to);

    Command why = command("why", "");
    on(why, (player, _) -> mobs.why(mobSeenBy(player)));

    Command inspect = command("inspect", "[off]");
    on(
        inspect,
        (_, _) ->
            mobs.openInspector().thenApply(url -> "Open " + url + " on the server's machine"));
    on(
        inspect,
        (_, _) -> mobs.closeInspector().thenApply(_ -> "The inspector is closed"),
        ArgumentType.Literal("off"));

    MinecraftServer.getCommandManager().register(spawn, swap, why, inspect);
  }

  private CompletableFuture<String> spawn(String name, int count, Pos at) {
    if (!instance.isChunkLoaded(at)
        || at.y() < instance.getCachedDimensionType().minY()
        || instance.getBlock(at).isSolid()) {
      throw new IllegalArgumentException("That place is solid, or not loaded");
    }
    for (int i = 0; i < count; i++) {
      double angle = ThreadLocalRandom.current().nextDouble(Math.TAU);
      Village.spawn(
          instance,
          mobs,
          EntityType.fromKey(name),
          at.add(new Vec(0.1, 0, 0).rotateAroundY(angle)));
    }
    return CompletableFuture.completedFuture(
        String.format(
            Locale.ROOT, "Spawned %d %s at %.0f %.0f %.0f", count, name, at.x(), at.y(), at.z()));
  }

  private static Pos ahead(Player player) {
    return player.getPosition().add(player.getPosition().withPitch(0).direction().mul(8).withY(1));
  }

  /** The mob that a player looks at, or else the nearest. */
  private Entity mobSeenBy(Player player) {
    Entity seen = player.getLineOfSightEntity(SIGHT, mobs::hasBrain);
    return seen != null
        ? seen
        : instance.getNearbyEntities(player.getPosition(), SIGHT).stream()
            .filter(mobs::hasBrain)
            .min(Comparator.comparingDouble(player::getDistanceSquared))
            .orElseThrow(() -> new IllegalArgumentException("No mob is near"));
  }

  private Argument<String> brain(String id) {
    return ArgumentType.Word(id)
        .setSuggestionCallback(
            (_, _, suggestion) ->
                mobs.brains().forEach(name -> suggestion.addEntry(new SuggestionEntry(name))));
  }

  private static Command command(String name, String usage) {
    Command command = new Command(name);
    command.setDefaultExecutor(
        (sender, _) -> sender.sendMessage(Component.text("Usage: /" + name + " " + usage)));
    return command;
  }

  /** Answers are sent as plain text, since they may quote a brain. */
  private static void on(
      Command command,
      BiFunction<Player, CommandContext, CompletableFuture<String>> action,
      Argument<?>... args) {
    int words =
        1 + Stream.of(args).mapToInt(it -> it instanceof ArgumentRelativeVec3 ? 3 : 1).sum();
    command.addSyntax(
        (sender, context) -> {
          // Minestom falls back on a shorter syntax if the last words are wrong.
          if (context.getInput().strip().split(" +", -1).length > words) {
            command.getDefaultExecutor().apply(sender, context);
            return;
          }
          var _ =
              CompletableFuture.completedFuture(context)
                  .thenCompose(_ -> action.apply((Player) sender, context))
                  .handle((answer, error) -> error == null ? plain(answer) : complaint(error))
                  .thenAccept(sender::sendMessage);
        },
        args);
  }

  private static Component complaint(Throwable error) {
    Throwable cause = error instanceof CompletionException ? error.getCause() : error;
    return plain(String.valueOf(cause.getMessage())).color(NamedTextColor.RED);
  }

  /** Clients take a section sign, even in plain text, as the start of a formatting code. */
  private static Component plain(String text) {
    return Component.text(text.replace('§', '?'));
  }
}
