package org.mobwright;

/** Whose brain or add-ons change. */
public final class Who {
  private final long mob;
  private final String brain;
  private final String addOn;

  private Who(long mob, String brain, String addOn) {
    this.mob = mob;
    this.brain = brain;
    this.addOn = addOn;
  }

  /** Returns one entity, which need not have had a brain. */
  public static Who mob(long mob) {
    return new Who(mob, null, null);
  }

  /** Returns every mob that runs a brain of this name. */
  public static Who brain(String name) {
    return new Who(Host.NOBODY, name, null);
  }

  /** Returns every mob that has an add-on of this name. */
  public static Who addOn(String name) {
    return new Who(Host.NOBODY, null, name);
  }

  mw_who toC(Scope c) {
    return new mw_who(c).mob(mob).brain(brain).addOn(addOn);
  }
}
