package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An entity to bring into the world, for {@link Host#spawn}. */
public final class Spawn {
  private final String kind;
  private final Vec3 at;
  private final List<Map.Entry<String, Param>> params = new ArrayList<>();
  private Brain brain;
  private String name;
  private double health;
  private String mainhand;
  private String offhand;
  private List<String> armor = List.of();
  private List<String> backpack = List.of();

  /** Starts an entity of a kind, with the centre of its feet at a point. */
  public Spawn(String kind, Vec3 at) {
    this.kind = kind;
    this.at = at;
  }

  /** Gives it a brain. Without one it only stands there, as a player does. */
  public Spawn brain(Brain brain) {
    this.brain = brain;
    return this;
  }

  /**
   * Names it, uniquely among the living. The name and the host's seed decide its random choices. By
   * default a name is made up.
   */
  public Spawn name(String name) {
    this.name = name;
    return this;
  }

  /** Sets its health; by default its kind's. */
  public Spawn health(double health) {
    this.health = Memory.positive(health, "health");
    return this;
  }

  /** Puts an item in its main hand. */
  public Spawn mainhand(String mainhand) {
    this.mainhand = mainhand;
    return this;
  }

  /** Puts an item in its other hand. */
  public Spawn offhand(String offhand) {
    this.offhand = offhand;
    return this;
  }

  /** Puts each piece where it fits. */
  public Spawn armor(String... armor) {
    this.armor = List.of(armor);
    return this;
  }

  /** Sets the items that it carries. */
  public Spawn backpack(String... backpack) {
    this.backpack = List.of(backpack);
    return this;
  }

  /** Gives it its own value for one of its brain's parameters. */
  public Spawn param(String param, Param value) {
    params.add(Map.entry(param, value));
    return this;
  }

  MemorySegment toC(Scope c) {
    var all = List.copyOf(params);
    return new mw_spawn_config(c)
        .kind(kind)
        .at(at)
        .brain(c.read(brain == null ? null : brain.handle))
        .name(name)
        .health(health)
        .mainhand(mainhand)
        .offhand(offhand)
        .armor(armor)
        .backpack(backpack)
        .params(Values.toC(c, all))
        .paramStride(mw_param.SIZEOF)
        .paramCount(all.size())
        .memory();
  }
}
