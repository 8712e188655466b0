package org.mobwright.minestom;

import java.util.Objects;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import org.mobwright.Content;
import org.mobwright.Engine;
import org.mobwright.ModsConfig;
import org.mobwright.Verbs;

/** The settings of {@link Mobs#attach(net.minestom.server.instance.Instance, MobsConfig)}. */
public final class MobsConfig {
  ModsConfig mods;
  Engine engine;
  Verbs verbs;
  Consumer<Content> content = _ -> {};
  BiFunction<EntityType, UUID, EntityCreature> creatures = EntityCreature::new;
  boolean serverCombat;

  /** Starts with the stock brains and no mods. */
  public MobsConfig() {}

  /**
   * Loads a folder of mods, and reloads what changes in it. Attaching sets its {@link
   * ModsConfig#brains} to the stock ones, in place of any others.
   */
  public MobsConfig mods(ModsConfig mods) {
    this.mods = mods;
    return this;
  }

  /**
   * Sets what compiles the brains, for its limits or its cache. By default all instances share one.
   */
  public MobsConfig engine(Engine engine) {
    this.engine = engine;
    return this;
  }

  /** Offers the server's own actions, sensors and facts to brains. */
  public MobsConfig verbs(Verbs verbs) {
    this.verbs = verbs;
    return this;
  }

  /** Changes the content before the host takes it, such as to give a kind other tags. */
  public MobsConfig content(Consumer<Content> content) {
    this.content = Objects.requireNonNull(content, "content");
    return this;
  }

  /**
   * Sets what makes a creature for a mob's offspring, and for a mob whose chunk is loaded again.
   */
  public MobsConfig creatures(BiFunction<EntityType, UUID, EntityCreature> creatures) {
    this.creatures = Objects.requireNonNull(creatures, "creatures");
    return this;
  }

  /**
   * Has a blow call {@code EntityAttackEvent} and do no damage, for a server whose own listener
   * deals that.
   */
  public MobsConfig serverCombat(boolean serverCombat) {
    this.serverCombat = serverCombat;
    return this;
  }
}
