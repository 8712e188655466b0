package org.mobwright;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/** Copies values and parameters to and from C, where null is none. */
final class Values {
  private Values() {}

  static MemorySegment toC(Scope c, Value value) {
    var out = new mw_value(c);
    switch (value) {
      case null -> out.type(C.MW_TYPE_NONE);
      case Value.Bool(var it) -> out.type(C.MW_TYPE_BOOL).boolean_(it);
      case Value.Int(var it) -> out.type(C.MW_TYPE_INTEGER).integer(it);
      case Value.Real(var it) -> out.type(C.MW_TYPE_NUMBER).number(it);
      case Value.Text(var it) -> out.type(C.MW_TYPE_TEXT).text(it);
      case Value.Position(var it) -> out.type(C.MW_TYPE_POSITION).position(it);
      case Value.Entity(var it) -> out.type(C.MW_TYPE_ENTITY).entity(it);
      case Value.Bytes(var it) ->
          out.type(C.MW_TYPE_BYTES).bytes(c.allocateFrom(JAVA_BYTE, it)).length(it.length);
    }
    return out.memory();
  }

  static Value value(MemorySegment memory) {
    var it = new mw_value(memory);
    return switch (it.type()) {
      case C.MW_TYPE_BOOL -> Value.of(it.boolean_());
      case C.MW_TYPE_INTEGER -> Value.of(it.integer());
      case C.MW_TYPE_NUMBER -> Value.of(it.number());
      // A brain's text may have a zero in it.
      case C.MW_TYPE_TEXT ->
          Value.of(
              new String(Memory.bytes(memory.get(ADDRESS, mw_value.TEXT), it.length()), UTF_8));
      case C.MW_TYPE_POSITION -> Value.of(it.position());
      case C.MW_TYPE_ENTITY -> new Value.Entity(it.entity());
      case C.MW_TYPE_BYTES -> new Value.Bytes(Memory.bytes(it.bytes(), it.length()));
      default -> null;
    };
  }

  static MemorySegment toC(Scope c, List<? extends Map.Entry<String, ? extends Param>> params) {
    return Memory.array(
        c,
        mw_param.LAYOUT,
        params,
        (place, it) -> write(new mw_param(c, place).name(it.getKey()), it.getValue()));
  }

  private static void write(mw_param out, Param param) {
    switch (param) {
      case null -> out.type(C.MW_PARAM_TYPE_NONE);
      case Value.Bool(var it) -> out.type(C.MW_PARAM_TYPE_BOOL).boolean_(it);
      case Value.Int(var it) -> out.type(C.MW_PARAM_TYPE_INTEGER).integer(it);
      case Value.Real(var it) -> out.type(C.MW_PARAM_TYPE_NUMBER).number(it);
      case Value.Text(var it) -> out.type(C.MW_PARAM_TYPE_TEXT).text(it);
      case Value.Position(var it) -> out.type(C.MW_PARAM_TYPE_POSITION).position(it);
      case Param.Texts(var all) -> out.type(C.MW_PARAM_TYPE_TEXTS).texts(all);
      case Param.Reals(var all) ->
          out.type(C.MW_PARAM_TYPE_NUMBERS)
              .count(all.size())
              .numbers(
                  Memory.array(
                      out.arena(), JAVA_DOUBLE, all, (place, it) -> place.set(JAVA_DOUBLE, 0, it)));
      case Param.Positions(var all) ->
          out.type(C.MW_PARAM_TYPE_POSITIONS)
              .count(all.size())
              .positions(
                  Memory.array(
                      out.arena(),
                      mw_vec3.LAYOUT,
                      all,
                      (place, it) -> place.copyFrom(it.toC(out.arena()))));
    }
  }

  static Param param(mw_param it) {
    return switch (it.type()) {
      case C.MW_PARAM_TYPE_BOOL -> Value.of(it.boolean_());
      case C.MW_PARAM_TYPE_INTEGER -> Value.of(it.integer());
      case C.MW_PARAM_TYPE_NUMBER -> Value.of(it.number());
      case C.MW_PARAM_TYPE_TEXT -> Value.of(it.text());
      case C.MW_PARAM_TYPE_POSITION -> Value.of(it.position());
      case C.MW_PARAM_TYPE_TEXTS -> new Param.Texts(it.texts());
      case C.MW_PARAM_TYPE_NUMBERS ->
          new Param.Reals(
              Memory.list(
                  it.numbers(), JAVA_DOUBLE, it.count(), place -> place.get(JAVA_DOUBLE, 0)));
      case C.MW_PARAM_TYPE_POSITIONS ->
          new Param.Positions(Memory.list(it.positions(), mw_vec3.LAYOUT, it.count(), Vec3::of));
      default -> null;
    };
  }
}
