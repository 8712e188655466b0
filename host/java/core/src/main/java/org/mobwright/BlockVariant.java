package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * What holds for some states of a {@link BlockType}. Where several fit a state, later ones count
 * over earlier ones.
 */
public final class BlockVariant {
  private final String when;
  private List<Box> boxes;
  private List<Box> moreBoxes = List.of();
  private int light;
  private Boolean stopsSight;
  private Boolean stopsLight;

  /** Starts a variant for the states with these properties, such as "half=top,facing=east|west". */
  public BlockVariant(String when) {
    this.when = when;
  }

  /** Sets their collision boxes, of which there may be none. */
  public BlockVariant boxes(List<Box> boxes) {
    this.boxes = List.copyOf(boxes);
    return this;
  }

  /** Adds boxes to those that they have. */
  public BlockVariant moreBoxes(List<Box> moreBoxes) {
    this.moreBoxes = List.copyOf(moreBoxes);
    return this;
  }

  /** Sets the light that they give, up to 15; by default the block's. */
  public BlockVariant light(int light) {
    this.light = light == 0 ? -1 : light;
    return this;
  }

  /** Sets whether their boxes stop sight. */
  public BlockVariant stopsSight(boolean stopsSight) {
    this.stopsSight = stopsSight;
    return this;
  }

  /** Sets whether their cells stop light. */
  public BlockVariant stopsLight(boolean stopsLight) {
    this.stopsLight = stopsLight;
    return this;
  }

  static int stops(Boolean stops) {
    return stops == null ? C.MW_STOPS_DEFAULT : stops ? C.MW_STOPS_YES : C.MW_STOPS_NO;
  }

  void write(Scope c, MemorySegment place) {
    List<Box> own = boxes;
    List<Box> more = moreBoxes;
    new mw_variant(c, place)
        .when(when)
        .boxes(Box.toC(c, own))
        .boxCount(own == null ? 0 : own.size())
        .moreBoxes(Box.toC(c, more))
        .moreBoxCount(more.size())
        .light(light)
        .stopsSight(stops(stopsSight))
        .stopsLight(stops(stopsLight));
  }
}
