package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A folder of mods and what they may do, for {@link Engine#loadMods}. */
public final class ModsConfig {
  private final Path folder;
  private final List<Map.Entry<String, Set<Power>>> grants = new ArrayList<>();
  private List<Brain> brains = List.of();
  private Set<Power> powers = Set.of();

  /** Starts with a folder whose mods have no powers. */
  public ModsConfig(Path folder) {
    this.folder = folder;
  }

  /**
   * Sets the game's own brains, which keep their own grants. Add-ons can extend them, and a mod of
   * the same name replaces one.
   */
  public ModsConfig brains(Collection<Brain> brains) {
    this.brains = List.copyOf(brains);
    return this;
  }

  /** Sets the powers that each mod is granted. */
  public ModsConfig powers(Set<Power> powers) {
    this.powers = Set.copyOf(powers);
    return this;
  }

  /** Grants one mod these powers, in place of those that {@link #powers} sets. */
  public ModsConfig grant(String mod, Set<Power> granted) {
    grants.add(Map.entry(mod, Set.copyOf(granted)));
    return this;
  }

  MemorySegment toC(Scope c) {
    List<Brain> own = brains;
    var all = List.copyOf(grants);
    return new mw_mods_config(c)
        .folder(folder.toString())
        .brains(c.brains(own))
        .brainCount(own.size())
        .powers(Power.names(powers))
        .grants(
            Memory.array(
                c,
                mw_grant.LAYOUT,
                all,
                (place, it) ->
                    new mw_grant(c, place).name(it.getKey()).powers(Power.names(it.getValue()))))
        .grantCount(all.size())
        .memory();
  }
}
