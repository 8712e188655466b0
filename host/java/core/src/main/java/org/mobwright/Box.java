package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * A collision box, in blocks from the lowest corner of its cell. It is cut off at the cell's sides
 * and bottom, and half a block above its top.
 */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  static MemorySegment toC(Scope c, List<Box> boxes) {
    return boxes == null
        ? MemorySegment.NULL
        : Memory.array(
            c,
            mw_box.LAYOUT,
            boxes,
            (place, it) ->
                place.copyFrom(
                    MemorySegment.ofArray(
                        new double[] {it.minX, it.minY, it.minZ, it.maxX, it.maxY, it.maxZ})));
  }
}
