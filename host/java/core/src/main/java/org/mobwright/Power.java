package org.mobwright;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Something that a brain may do only if the game grants it. */
public enum Power {
  /** Make other mobs. */
  SPAWN,
  /** Remove itself. */
  DESPAWN,
  /** Take another kind. */
  BECOME,
  /** Move itself at once. */
  TELEPORT,
  /** Set and break blocks. */
  BLOCKS,
  /** Explode. */
  BLAST;

  static Power named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  static Set<Power> named(List<String> names) {
    return names.stream().map(Power::named).collect(Collectors.toUnmodifiableSet());
  }

  static List<String> names(Set<Power> powers) {
    return powers.stream().sorted().map(it -> it.name().toLowerCase(Locale.ROOT)).toList();
  }
}
