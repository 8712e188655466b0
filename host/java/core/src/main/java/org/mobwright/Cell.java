package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;

/** The place of a block, or of a section of 16 by 16 by 16 blocks. */
public record Cell(int x, int y, int z) {
  static Cell of(MemorySegment memory) {
    var it = new mw_cell(memory);
    return new Cell(it.x(), it.y(), it.z());
  }

  MemorySegment toC(SegmentAllocator arena) {
    return new mw_cell(arena).x(x).y(y).z(z).memory();
  }
}
