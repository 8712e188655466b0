package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A thing that can be carried, for {@link Content#add(Item)}. Wherever one is named, it may have an
 * enchantment level, as in "iron_sword+2".
 */
public final class Item {
  private final String name;
  private final List<Map.Entry<String, Double>> figures = new ArrayList<>();
  private List<String> tags = List.of();

  /** Starts an item with no tags or figures. */
  public Item(String name) {
    this.name = name;
  }

  /** Sets its tags, such as "weapon" or "food". */
  public Item tags(String... tags) {
    this.tags = List.of(tags);
    return this;
  }

  /** Gives it a number, such as "damage", "nutrition" or "armor". */
  public Item figure(String figure, double number) {
    figures.add(Map.entry(figure, number));
    return this;
  }

  MemorySegment toC(Scope c) {
    var all = List.copyOf(figures);
    return new mw_item(c)
        .name(name)
        .tags(tags)
        .figures(
            Memory.array(
                c,
                mw_figure.LAYOUT,
                all,
                (place, it) -> new mw_figure(c, place).name(it.getKey()).number(it.getValue())))
        .figureCount(all.size())
        .memory();
  }
}
