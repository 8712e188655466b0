package org.mobwright.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.metadata.monster.zombie.ZombieMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import net.minestom.server.tag.Tag;
import org.junit.jupiter.api.Test;
import org.mobwright.Act;
import org.mobwright.Host;
import org.mobwright.MobwrightException;
import org.mobwright.ModsConfig;
import org.mobwright.Value;

class MobsTest extends Stage {
  private String brainOf(Entity mob) {
    return ask(host -> host.entity(mobs.idOf(mob)).orElseThrow().brain());
  }

  private Optional<Value> key(Entity mob, String key) {
    return ask(host -> host.get(mobs.idOf(mob), key));
  }

  @Test
  void everyStockBrainIsOffered() throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of(System.getProperty("mobwright.root"), "host/cli/stock/brains"))) {
      Set<String> others =
          files
              .map(it -> it.getFileName().toString().replace(".wasm", ""))
              .filter(it -> !mobs.brains().contains(it))
              .collect(Collectors.toSet());
      assertEquals(Set.of("keep_to_region", "shun_light"), others, "only the add-ons are left out");
    }
  }

  @Test
  void aMindIsKeptWhileItsChunkIsUnloaded() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 20.5, 20.5);
    mob.setHelmet(ItemStack.of(Material.IRON_HELMET));
    mob.setHealth(7);
    mob.editEntityMeta(ZombieMeta.class, meta -> meta.setBaby(true));
    mob.setTag(Tag.String("owner"), "alex");
    order(mob, "count", 0, 0, 0);
    order(mob, "count", 0, 0, 0);

    CompletableFuture.runAsync(() -> world.unloadChunk(1, 1)).join();
    tick(5);
    assertEquals(0, ask(Host::entities).length);
    world.loadChunk(1, 1).join();
    eventually("the mob", () -> world.getEntityByUuid(mob.getUuid()) != null);

    LivingEntity back = (LivingEntity) world.getEntityByUuid(mob.getUuid());
    assertTrue(((ZombieMeta) back.getEntityMeta()).isBaby());
    assertEquals(mob.getBoundingBox(), back.getBoundingBox());
    order(back, "count", 0, 0, 0);
    assertEquals(Optional.of(Value.of(3L)), key(back, "count"));
    assertEquals(
        List.of(7f, mob.getHelmet(), "alex"),
        List.of(back.getHealth(), back.getHelmet(), back.getTag(Tag.String("owner"))));
    order(back, "go", 10.5, 0, 10.5);
    until("a walk", () -> back.getDistance(new Pos(10.5, 0, 10.5)) < 1.5);
  }

  @Test
  void aModThatChangesIsSwappedInAndOneThatBreaksIsNot() throws IOException {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    order(mob, "count", 0, 0, 0);
    Path file = mods.resolve("puppet.lua");
    Files.writeString(file, Files.readString(file).replace("count + 1", "count + 100"));
    eventually(
        "the new build",
        () -> {
          order(mob, "count", 0, 0, 0);
          return ((Value.Int) key(mob, "count").orElseThrow()).value() > 100;
        });

    Files.writeString(file, "return {");
    Files.writeString(mods.resolve("statue.lua"), "return { name = 'statue' }");
    eventually("the new mod", () -> mobs.brains().contains("statue"));
    order(mob, "teleport", 9.5, 0, 9.5);
    assertEquals(9.5, mob.getPosition().x());
  }

  @Test
  void aBrainCanBeGivenBeforeTheSpawnAndSwappedAfterIt() {
    EntityCreature mob = new EntityCreature(EntityType.HUSK);
    mobs.giveBrain(mob, "zombie");
    tick(3);
    mob.setInstance(world, new Pos(0.5, 0, 0.5)).join();
    tick(1);
    assertEquals("zombie", brainOf(mob));
    assertTrue(answer(mobs.why(mob)).contains("wander"));
    assertEquals(1, answer(mobs.swap("zombie", "coward")));
    mobs.giveBrain(mob, "sheep");
    assertEquals("sheep", brainOf(mob));
  }

  @Test
  void aBodyWithWildNumbersStopsNoOtherMob() {
    spawn(EntityType.ZOMBIE, "zombie", 30.5, 30.5).teleport(new Pos(30, -1e6, 30)).join();
    EntityCreature lost = spawn(EntityType.ZOMBIE, "zombie", 30.5, 30.5);
    tick(1);
    lost.teleport(new Pos(30, 1e9, 30)).join();
    spawn(EntityType.ZOMBIE, "zombie", -30.5, 30.5)
        .getAttribute(Attribute.MOVEMENT_SPEED)
        .setBaseValue(Double.NaN);
    EntityCreature prey = spawn(EntityType.VILLAGER, null, 5.5, 0.5);
    spawn(EntityType.ZOMBIE, "zombie", 0.5, 0.5);
    until("a blow", () -> prey.getHealth() < 20);
  }

  @Test
  void aMobThatIsTakenOutOfTheHostIsRemoved() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "zombie", 0.5, 0.5);
    tell(host -> host.despawn(mobs.idOf(mob)));
    assertTrue(mob.isRemoved());
  }

  @Test
  void aPlayerIsSeenUnlessCreativeOrSpectating() {
    PlayerConnection nowhere =
        new PlayerConnection() {
          @Override
          public void sendPacket(SendablePacket packet) {}

          @Override
          public SocketAddress getRemoteAddress() {
            return InetSocketAddress.createUnresolved("localhost", 0);
          }
        };
    Player player = new Player(nowhere, new GameProfile(UUID.randomUUID(), "tester"));
    player.setInstance(world, new Pos(0.5, 0, 0.5)).join();
    List<Integer> seen = new ArrayList<>();
    for (GameMode mode :
        List.of(GameMode.SURVIVAL, GameMode.CREATIVE, GameMode.ADVENTURE, GameMode.SPECTATOR)) {
      player.setGameMode(mode);
      tick(2);
      seen.add(ask(Host::entities).length);
    }
    player.remove();
    assertEquals(List.of(1, 0, 1, 0), seen);
  }

  @Test
  void anOpenInspectorIsOfferedANewMod() throws IOException {
    HttpRequest request =
        HttpRequest.newBuilder(answer(mobs.openInspector()).resolve("internal/brains"))
            .header("X-Mobwright-Inspector", "1")
            .build();
    Files.writeString(mods.resolve("statue.lua"), "return { name = 'statue' }");
    eventually("the new mod", () -> mobs.brains().contains("statue"));
    try (HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
      var reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofString());
      eventually("the list", reply::isDone);
      assertTrue(reply.join().body().contains("statue"), reply.join().body());
    }
  }

  /** It holds a lock that the tick may need. */
  @Test
  void unregisteringOnAnotherThreadDoesNotWaitForTheTick() {
    CompletableFuture<?> unanswered =
        ask(
            _ -> {
              CompletableFuture<?> later = mobs.withHost(Host::info);
              CompletableFuture.runAsync(
                      () -> MinecraftServer.getInstanceManager().unregisterInstance(world))
                  .orTimeout(20, TimeUnit.SECONDS)
                  .join();
              return later;
            });
    eventually("the close", unanswered::isCancelled);
  }

  @Test
  void theStandardKindsSpeedsAreKnown() throws IOException {
    Path folder = Path.of(System.getProperty("mobwright.root"), "host/world/src/content");
    String kinds =
        Files.readString(folder.resolve("creatures.toml"))
            + Files.readString(folder.resolve("later_kinds.toml"));
    Map<EntityType, Double> speeds =
        Pattern.compile("(?m)^(\\w+) = .* speed = ([\\d.]+)")
            .matcher(kinds)
            .results()
            .filter(it -> Names.type(it.group(1)) != null && !Names.isYoung(it.group(1)))
            .collect(
                Collectors.toMap(it -> Names.type(it.group(1)), it -> Double.valueOf(it.group(2))));
    assertTrue(speeds.containsKey(EntityType.WOLF));
    speeds.forEach(
        (type, speed) -> assertEquals(speed, MinestomContent.speedOf(type), type.name()));
  }

  @Test
  void mistakesAreNamed() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, null, 0.5, 0.5);
    assertTrue(
        assertThrows(IllegalArgumentException.class, () -> mobs.giveBrain(mob, "zomby"))
            .getMessage()
            .contains("zombie"));
    assertThrows(
        IllegalArgumentException.class,
        () -> mobs.giveBrain(new EntityCreature(EntityType.ARROW), "zombie"));
    assertThrows(IllegalStateException.class, () -> Mobs.attach(world));
    assertThrows(IllegalStateException.class, () -> mobs.idOf(mob));
    assertThrows(CompletionException.class, () -> answer(mobs.why(mob)));

    CompletableFuture<Integer> unanswered = mobs.swap("zombie", "coward");
    mobs.close();
    assertTrue(unanswered.isCancelled());
    assertThrows(IllegalStateException.class, () -> mobs.giveBrain(mob, "zombie"));
    MobsConfig missing = new MobsConfig().mods(new ModsConfig(mods.resolve("missing")));
    assertTrue(
        assertThrows(MobwrightException.class, () -> Mobs.attach(world, missing))
            .getMessage()
            .contains("missing"));
  }

  @Test
  void aListenerMayCloseTheMobs() {
    spawn(EntityType.VILLAGER, null, 5.5, 0.5);
    spawn(EntityType.ZOMBIE, "zombie", 0.5, 0.5);
    List<Act> acts = new ArrayList<>();
    on(
        MobActEvent.class,
        event -> {
          acts.add(event.getAct());
          mobs.close();
        });
    until("a blow", () -> !acts.isEmpty());
    tick(100);
    assertEquals(1, acts.size());
    mobs = Mobs.attach(world);
  }
}
