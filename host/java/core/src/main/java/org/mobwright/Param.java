package org.mobwright;

import java.util.List;

/**
 * The value of one of the settings that a brain offers: one that {@link Value#of(double)} and its
 * like make, or a list.
 */
public sealed interface Param
    permits Value.Bool,
        Value.Int,
        Value.Real,
        Value.Text,
        Value.Position,
        Param.Reals,
        Param.Texts,
        Param.Positions {
  /** A list of numbers. */
  record Reals(List<Double> values) implements Param {
    /** Copies the list. */
    public Reals {
      values = List.copyOf(values);
    }
  }

  /** A list of texts. */
  record Texts(List<String> values) implements Param {
    /** Copies the list. */
    public Texts {
      values = List.copyOf(values);
    }
  }

  /** A list of points. */
  record Positions(List<Vec3> values) implements Param {
    /** Copies the list. */
    public Positions {
      values = List.copyOf(values);
    }
  }
}
