package org.mobwright.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Area;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.batch.AbsoluteBlockBatch;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;
import org.mobwright.Cell;
import org.mobwright.Host;

class BlocksTest extends Stage {
  private String blockInHost(int x, int y, int z) {
    return ask(host -> host.terrain().blockAt(new Cell(x, y, z)).orElse("unknown"));
  }

  @Test
  void theHostKnowsEveryBlockState() {
    List<Block> states =
        Block.values().stream().flatMap(it -> it.possibleStates().stream()).toList();
    for (int i = 0; i < states.size(); i++) {
      world
          .getChunk(0, 0)
          .getSection(2 + i / 4096)
          .blockPalette()
          .set(i % 16, i / 256 % 16, i / 16 % 16, states.get(i).stateId());
    }
    spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    tick(1);
    List<String> known =
        ask(
            host ->
                IntStream.range(0, states.size())
                    .mapToObj(
                        i ->
                            host.terrain()
                                .blockAt(new Cell(i % 16, 32 + i / 256, i / 16 % 16))
                                .orElseThrow())
                    .toList());
    for (int i = 0; i < states.size(); i++) {
      assertEquals(states.get(i).key().value(), known.get(i).replaceFirst("\\[.*", ""));
    }
  }

  @Test
  void blocksBatchesChunksAndTimeFollowFromAnyThread() {
    spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    tick(10);
    CompletableFuture.runAsync(() -> world.setBlock(-3, 2, -20, Block.GLASS)).join();
    tick(1);
    assertEquals("glass", blockInHost(-3, 2, -20));

    AbsoluteBlockBatch batch = new AbsoluteBlockBatch();
    Area.cuboid(new BlockVec(20, 0, 20), new BlockVec(25, 5, 25))
        .forEach(at -> batch.setBlock(at, Block.SAND));
    batch.apply(world, null);
    eventually("the batch", () -> "sand".equals(blockInHost(22, 3, 22)));

    assertEquals("unknown", blockInHost(50, -1, 0));
    world.loadChunk(3, 0).join();
    eventually("the chunk", () -> "stone".equals(blockInHost(50, -1, 0)));
    world.unloadChunk(3, 0);
    assertEquals("unknown", blockInHost(50, -1, 0));

    world.setTime(3 * 24_000 + 18_000);
    tick(1);
    assertEquals(18_000, ask(Host::info).timeOfDay(), 3);
  }

  @Test
  void chunksAreLetGoOnceNoMobIsNear() {
    EntityCreature mob = spawn(EntityType.ZOMBIE, "puppet", 0.5, 0.5);
    tick(1);
    assertEquals("stone", blockInHost(0, -1, 0));
    mob.remove();
    until("the chunk to go", () -> "unknown".equals(blockInHost(0, -1, 0)));
  }

  @Test
  void theMobsOfASharedInstanceSeeItsContainersBlocks() {
    SharedInstance shared = MinecraftServer.getInstanceManager().createSharedInstance(world);
    mobs = Mobs.attach(shared);
    EntityCreature mob = new EntityCreature(EntityType.ZOMBIE);
    mob.setInstance(shared, new Pos(0.5, 0, 0.5)).join();
    mobs.giveBrain(mob, "zombie");
    tick(1);
    world.setBlock(3, 3, 3, Block.GLASS);
    tick(1);
    assertEquals("glass", blockInHost(3, 3, 3));
    MinecraftServer.getInstanceManager().unregisterInstance(shared);
  }
}
