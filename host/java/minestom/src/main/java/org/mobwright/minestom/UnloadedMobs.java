package org.mobwright.minestom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityPose;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.attribute.AttributeInstance;
import net.minestom.server.entity.metadata.EntityMeta;
import net.minestom.server.instance.Chunk;
import net.minestom.server.item.ItemStack;
import org.mobwright.Host;
import org.mobwright.Import;

/** Keeps the mobs of chunks that are not loaded, since Minestom removes such entities for good. */
final class UnloadedMobs {
  /** The old creature is not kept, since it would keep its whole chunk in memory. */
  private record Kept(Import mind, EntityType type, UUID uuid, Pos at, Consumer<Body> restore) {}

  private final Host host;
  private final EntityMirror entities;
  private final Brains brains;
  private final BiFunction<EntityType, UUID, EntityCreature> creatures;
  private final Map<Long, List<Kept>> byChunk = new HashMap<>();

  UnloadedMobs(Host host, EntityMirror entities, Brains brains, MobsConfig config) {
    this.host = host;
    this.entities = entities;
    this.brains = brains;
    creatures = config.creatures;
  }

  void keep(Entity entity) {
    Body body = entities.of(entity);
    if (body == null || body.steering == null || body.id == Host.NOBODY || body.entity.isDead()) {
      return;
    }
    Pos at = entity.getPosition();
    Kept kept =
        new Kept(
            new Import(host.exportEntity(body.id)),
            entity.getEntityType(),
            entity.getUuid(),
            at,
            copyOf(body));
    byChunk.computeIfAbsent(CoordConversion.chunkIndex(at), _ -> new ArrayList<>()).add(kept);
    entities.forget(body);
  }

  /**
   * A mob that cannot come back, as when a new build of its brain refuses its data, waits for the
   * next load.
   */
  void bringBack(Chunk chunk) {
    if (chunk.isLoaded()) {
      byChunk.computeIfPresent(
          CoordConversion.chunkIndex(chunk.getChunkX(), chunk.getChunkZ()),
          (_, mobs) -> {
            mobs.removeIf(this::bringBack);
            return mobs.isEmpty() ? null : mobs;
          });
    }
  }

  private boolean bringBack(Kept kept) {
    try {
      EntityCreature creature = creatures.apply(kept.type(), kept.uuid());
      long id = host.importEntity(kept.mind().brains(brains.all()).at(Names.vec3(kept.at())));
      kept.restore().accept(entities.track(creature));
      entities.embody(creature, id, kept.at());
      return true;
    } catch (RuntimeException e) {
      Mobs.report(e);
      return false;
    }
  }

  private static <T> void restore(EntityMeta meta, int index, Metadata.Entry<T> entry) {
    meta.set(new MetadataDef.Entry.Index<>(index, _ -> entry, null), entry.value());
  }

  private static Consumer<Body> copyOf(Body old) {
    LivingEntity was = old.entity;
    CompoundBinaryTag tags = was.tagHandler().asCompound();
    Map<Integer, Metadata.Entry<?>> looks = was.getMetadataPacket().entries();
    BoundingBox box =
        was.getPose() == EntityPose.STANDING
            ? was.getBoundingBox()
            : was.getEntityType().registry().boundingBox();
    Map<Attribute, Double> attributes =
        was.getAttributes().stream()
            .collect(
                Collectors.toMap(AttributeInstance::attribute, AttributeInstance::getBaseValue));
    Map<EquipmentSlot, ItemStack> equipment =
        Stream.of(EquipmentSlot.values())
            .collect(Collectors.toMap(slot -> slot, was::getEquipment));
    List<ItemStack> customItems = old.gear.customItems;
    float health = was.getHealth();

    return body -> {
      LivingEntity entity = body.entity;
      entity.tagHandler().updateContent(tags);
      looks.forEach((index, entry) -> restore(entity.getEntityMeta(), index, entry));
      // It is no longer doing what it was.
      entity.leaveBed();
      entity.getEntityMeta().setOnFire(false);
      entity.setSneaking(false);
      entity.refreshActiveHand(false, false, false);
      entity.setBoundingBox(box);
      attributes.forEach((attribute, base) -> entity.getAttribute(attribute).setBaseValue(base));
      equipment.forEach(entity::setEquipment);
      entity.setHealth(health);
      body.gear.customItems.addAll(customItems);
    };
  }
}
