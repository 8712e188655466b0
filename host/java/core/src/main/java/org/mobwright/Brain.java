package org.mobwright;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A compiled brain or add-on. It never changes, so hosts and threads can share it, and making one
 * from another compiles nothing.
 */
public final class Brain implements AutoCloseable {
  /**
   * What a brain is.
   *
   * @param name what it was loaded as
   * @param manifestName what its author calls it
   * @param version the author's version of it
   * @param base for an add-on, the manifest name of the brain that it extends, and otherwise null
   * @param powers those that it and its add-ons ask for
   * @param granted those that it has been granted
   * @param offspringBrains the other brains that its offspring may have. Give each to {@link
   *     Host#addBrain}
   */
  public record Info(
      String name,
      String manifestName,
      String version,
      String base,
      Set<Power> powers,
      Set<Power> granted,
      List<String> offspringBrains) {}

  final Handle handle;

  Brain(long ticket) {
    handle = new Handle("brain", ticket, C::mw_brain_free);
  }

  /** Returns what it is. */
  public Info info() {
    try (var c = new Scope()) {
      var it = new mw_brain_info(c);
      c.mw_brain_read(c.read(handle), it.memory());
      return new Info(
          it.name(),
          it.manifestName(),
          it.version(),
          it.extends_(),
          Power.named(it.powers()),
          Power.named(it.granted()),
          it.offspringBrains());
    }
  }

  /** Returns its parameters, each with its value for the mobs that have none of their own. */
  public Map<String, Param> params() {
    try (var c = new Scope()) {
      long brain = c.read(handle);
      var params = new LinkedHashMap<String, Param>();
      c.list(
              mw_param.LAYOUT,
              (array, capacity, count) ->
                  c.mw_brain_params(brain, array, mw_param.SIZEOF, capacity, count),
              mw_param::new)
          .forEach(it -> params.put(it.name(), Values.param(it)));
      return Collections.unmodifiableMap(params);
    }
  }

  /** Returns this brain with one more add-on. */
  public Brain extend(Brain addOn) {
    try (var c = new Scope()) {
      c.mw_brain_extend(c.read(handle), c.read(addOn.handle), c.out());
      return new Brain(c.outLong());
    }
  }

  /** Returns this brain with just these powers granted. */
  public Brain withPowers(Set<Power> powers) {
    try (var c = new Scope()) {
      c.mw_brain_with_powers(c.read(handle), Power.names(powers), c.out());
      return new Brain(c.outLong());
    }
  }

  /**
   * Returns this brain with these values, and the defaults for its other parameters. Swap it in to
   * apply them to running mobs, whose actions go on.
   */
  public Brain withParams(Map<String, ? extends Param> params) {
    try (var c = new Scope()) {
      var all = List.copyOf(params.entrySet());
      c.mw_brain_with_params(
          c.read(handle), Values.toC(c, all), mw_param.SIZEOF, all.size(), c.out());
      return new Brain(c.outLong());
    }
  }

  /**
   * As {@link #withParams}, from the text of a TOML file with a line such as {@code range = 16} for
   * each.
   */
  public Brain withParamsFromToml(String toml) {
    try (var c = new Scope()) {
      c.mw_brain_with_params_from_toml(c.read(handle), toml, c.out());
      return new Brain(c.outLong());
    }
  }

  /** Frees the brain. Mobs that run it go on doing so. */
  @Override
  public void close() {
    handle.close();
  }
}
