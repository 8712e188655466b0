package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** A type of block, for {@link Content#add(BlockType)}. */
public final class BlockType {
  private final String name;
  private final List<BlockVariant> variants = new ArrayList<>();
  private Shape shape = Shape.BOX;
  private Hazard hazard = Hazard.NONE;
  private int height;
  private int inset;
  private int light;
  private int ripeAge;
  private boolean transparent;
  private boolean unlit;
  private boolean water;
  private boolean climbable;
  private boolean locked;
  private String yields;
  private List<String> tags = List.of();
  private List<Box> boxes;
  private Boolean stopsSight;
  private Boolean stopsLight;
  private double speed;
  private boolean platform;

  /** Starts a whole, opaque, harmless cube. */
  public BlockType(String name) {
    this.name = name;
  }

  /** Sets what bodies collide with. */
  public BlockType shape(Shape shape) {
    this.shape = shape;
    return this;
  }

  /** Sets how it hurts. */
  public BlockType hazard(Hazard hazard) {
    this.hazard = hazard;
    return this;
  }

  /** Sets the height of a box, in sixteenths; by default 16. */
  public BlockType height(int height) {
    this.height = Memory.positive(height, "height");
    return this;
  }

  /** Sets the sixteenths cut off each side of a box, up to 7. */
  public BlockType inset(int inset) {
    this.inset = inset;
    return this;
  }

  /** Sets the light that it gives, up to 15. */
  public BlockType light(int light) {
    this.light = light;
    return this;
  }

  /** Sets the "age" at which a crop is ripe; by default 7. */
  public BlockType ripeAge(int ripeAge) {
    this.ripeAge = Memory.positive(ripeAge, "ripeAge");
    return this;
  }

  /** Lets sight and light pass through. */
  public BlockType transparent(boolean transparent) {
    this.transparent = transparent;
    return this;
  }

  /** Has it give no light and do no harm unless its state says "lit=true". */
  public BlockType unlit(boolean unlit) {
    this.unlit = unlit;
    return this;
  }

  /** Has it swum in. */
  public BlockType water(boolean water) {
    this.water = water;
    return this;
  }

  /** Has it climbed, as a ladder is. */
  public BlockType climbable(boolean climbable) {
    this.climbable = climbable;
    return this;
  }

  /** Keeps mobs from opening it. */
  public BlockType locked(boolean locked) {
    this.locked = locked;
    return this;
  }

  /** Sets the item that a crop gives. */
  public BlockType yields(String yields) {
    this.yields = yields;
    return this;
  }

  /** Sets its tags, such as "bed" or "container". */
  public BlockType tags(String... tags) {
    this.tags = List.of(tags);
    return this;
  }

  /** Sets its collision boxes, in place of its shape's. There may be none. */
  public BlockType boxes(List<Box> boxes) {
    this.boxes = List.copyOf(boxes);
    return this;
  }

  /** Sets whether its boxes stop sight, whatever it does to light. */
  public BlockType stopsSight(boolean stopsSight) {
    this.stopsSight = stopsSight;
    return this;
  }

  /** Sets whether its cell stops light, whatever it does to sight. */
  public BlockType stopsLight(boolean stopsLight) {
    this.stopsLight = stopsLight;
    return this;
  }

  /** Sets the share of its speed that a body in it or on it keeps, from 0.1; by default 1. */
  public BlockType speed(double speed) {
    this.speed = Memory.positive(speed, "speed");
    return this;
  }

  /** Has its top bear a body from above, and let it through from any other side. */
  public BlockType platform(boolean platform) {
    this.platform = platform;
    return this;
  }

  /** Adds a way in which some of its states differ. */
  public BlockType variant(BlockVariant variant) {
    variants.add(variant);
    return this;
  }

  MemorySegment toC(Scope c) {
    List<Box> own = boxes;
    var all = List.copyOf(variants);
    return new mw_block(c)
        .name(name)
        .shape(shape)
        .hazard(hazard)
        .height(height)
        .inset(inset)
        .light(light)
        .ripeAge(ripeAge)
        .transparent(transparent)
        .unlit(unlit)
        .water(water)
        .climbable(climbable)
        .locked(locked)
        .yields(yields)
        .tags(tags)
        .boxes(Box.toC(c, own))
        .boxCount(own == null ? 0 : own.size())
        .stopsSight(BlockVariant.stops(stopsSight))
        .stopsLight(BlockVariant.stops(stopsLight))
        .speed(speed)
        .platform(platform)
        .variants(Memory.array(c, mw_variant.LAYOUT, all, (place, it) -> it.write(c, place)))
        .variantStride(mw_variant.SIZEOF)
        .variantCount(all.size())
        .memory();
  }
}
