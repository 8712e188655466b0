package org.mobwright;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.util.Collection;
import java.util.List;

/** An entity that {@link Host#exportEntity} copied, for {@link Host#importEntity}. */
public final class Import {
  private final byte[] data;
  private List<Brain> brains = List.of();
  private Vec3 at;
  private String name;

  /** Starts from what was exported. */
  public Import(byte[] data) {
    this.data = data;
  }

  /** Sets the brains from which its own and its add-ons are picked by name. */
  public Import brains(Collection<Brain> brains) {
    this.brains = List.copyOf(brains);
    return this;
  }

  /** Sets where it arrives; by default where it was. The places that it remembers do not move. */
  public Import at(Vec3 at) {
    this.at = at;
    return this;
  }

  /** Renames it. */
  public Import name(String name) {
    this.name = name;
    return this;
  }

  MemorySegment toC(Scope c) {
    List<Brain> all = brains;
    return new mw_import_config(c)
        .data(c.allocateFrom(JAVA_BYTE, data))
        .length(data.length)
        .brains(c.brains(all))
        .brainCount(all.size())
        .at(at == null ? MemorySegment.NULL : at.toC(c))
        .name(name)
        .memory();
  }
}
