package org.mobwright.example;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import org.mobwright.ModsConfig;
import org.mobwright.minestom.Mobs;
import org.mobwright.minestom.MobsConfig;

/**
 * A Minestom server whose mobs have Mobwright's brains. It is in offline mode, so anybody who can
 * reach it can join.
 */
public final class ExampleServer {
  private static final String USAGE =
      "The options are --address HOST, --port NUMBER, --world FOLDER and --mods FOLDER.";
  private static final List<String> OPTIONS = List.of("--address", "--port", "--world", "--mods");
  private static final Pos ARRIVAL = new Pos(128.5, 70, 64.5);

  private ExampleServer() {}

  /**
   * Runs the server until the process is stopped.
   *
   * @param args pairs of an option and its value
   */
  public static void main(String[] args) {
    try {
      start(parse(args));
    } catch (RuntimeException e) {
      System.err.println(
          "error: " + (e instanceof CompletionException ? e.getCause() : e).getMessage());
      System.exit(1);
    }
  }

  private static Map<String, String> parse(String... args) {
    Map<String, String> options =
        new HashMap<>(Map.of("--address", "127.0.0.1", "--port", "25565"));
    for (int i = 0; i < args.length; i += 2) {
      if (!OPTIONS.contains(args[i]) || i + 1 == args.length) {
        throw new IllegalArgumentException(args[i] + " is no option, or has no value. " + USAGE);
      }
      options.put(args[i], args[i + 1]);
    }
    if (!options.get("--port").matches("\\d{1,5}")) {
      throw new IllegalArgumentException("--port needs a number, not " + options.get("--port"));
    }
    return options;
  }

  private static void start(Map<String, String> options) {
    MinecraftServer server = MinecraftServer.init(new Auth.Offline());
    InstanceContainer instance = MinecraftServer.getInstanceManager().createInstanceContainer();
    instance.setChunkSupplier(LightingChunk::new);
    instance.setGenerator(ExampleServer::generate);
    instance.setTime(2000);
    if (options.containsKey("--world")) {
      instance.setChunkLoader(new SavedWorld(Path.of(options.get("--world"))));
    }
    List<CompletableFuture<?>> loads = new ArrayList<>();
    for (int x = Village.WEST - 16; x < Village.EAST + 32; x += 16) {
      for (int z = Village.NORTH - 16; z < Village.SOUTH + 32; z += 16) {
        loads.add(instance.loadChunk(ARRIVAL.add(x, 0, z)));
      }
    }
    loads.forEach(CompletableFuture::join);

    MobsConfig config = new MobsConfig();
    if (options.containsKey("--mods")) {
      config.mods(new ModsConfig(Path.of(options.get("--mods"))));
    }
    Mobs mobs = Mobs.attach(instance, config);
    new Village(instance, mobs, ARRIVAL).build();
    Commands.register(instance, mobs);

    GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
    events.addListener(
        AsyncPlayerConfigurationEvent.class,
        event -> {
          event.setSpawningInstance(instance);
          event.getPlayer().setRespawnPoint(ARRIVAL);
        });
    events.addListener(PlayerSpawnEvent.class, event -> welcome(event.getPlayer()));
    events.addListener(EntityAttackEvent.class, ExampleServer::strike);

    server.start(options.get("--address"), Integer.parseInt(options.get("--port")));
    System.out.printf(
        "Join at %s:%d with Minecraft %s%n",
        options.get("--address"),
        MinecraftServer.getServer().getPort(),
        MinecraftServer.VERSION_NAME);
  }

  /** Hills and ponds, which flatten out towards the village. */
  private static void generate(GenerationUnit chunk) {
    int ground = ARRIVAL.blockY();
    chunk.modifier().fillHeight(ground - 16, ground - 12, Block.STONE);
    for (int x = chunk.absoluteStart().blockX(); x < chunk.absoluteEnd().blockX(); x++) {
      for (int z = chunk.absoluteStart().blockZ(); z < chunk.absoluteEnd().blockZ(); z++) {
        double east = x - ARRIVAL.x();
        double south = z - ARRIVAL.z();
        double away =
            Math.max(
                Math.max(Village.WEST - east, east - Village.EAST),
                Math.max(Village.NORTH - south, south - Village.SOUTH));
        double hills =
            1 + 4 * Math.sin(x / 13.0) * Math.cos(z / 17.0) + 2 * Math.sin((x + 2 * z) / 19.0);
        int top = ground + (int) Math.round(hills * Math.clamp(away / 24, 0, 1));
        for (int y = ground - 12; y < Math.max(top, ground - 2); y++) {
          Block soil = y == top - 1 && top >= ground - 2 ? Block.GRASS_BLOCK : Block.DIRT;
          chunk.modifier().setBlock(x, y, z, y < top ? soil : Block.WATER);
        }
      }
    }
  }

  private static void welcome(Player player) {
    player.getInventory().setItemStack(1, ItemStack.of(Material.IRON_SWORD));
    player.getInventory().setItemStack(2, ItemStack.of(Material.WHEAT));
    player.getInventory().setItemStack(3, ItemStack.of(Material.COBBLESTONE, 64));
    player.sendMessage(
        Component.text(
            "The village is to the west. Try /spawn zombie 3, /why, /swap zombie coward and /inspect."));
  }

  /** Minestom leaves a player's blows to the server. */
  private static void strike(EntityAttackEvent event) {
    if (event.getEntity() instanceof Player player
        && event.getTarget() instanceof LivingEntity victim
        && victim.damage(
            Damage.fromPlayer(player, (float) player.getAttributeValue(Attribute.ATTACK_DAMAGE)))) {
      Vec facing = player.getPosition().withPitch(0).direction();
      victim.takeKnockback(0.4f, -facing.x(), -facing.z());
    }
  }
}
