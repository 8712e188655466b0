package org.mobwright;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;

/**
 * A point or a direction, in blocks. x is towards the east, y is up, and z is towards the south.
 */
public record Vec3(double x, double y, double z) {
  static Vec3 of(MemorySegment memory) {
    var it = new mw_vec3(memory);
    return new Vec3(it.x(), it.y(), it.z());
  }

  MemorySegment toC(SegmentAllocator arena) {
    return new mw_vec3(arena).x(x).y(y).z(z).memory();
  }
}
