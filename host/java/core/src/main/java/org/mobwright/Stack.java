package org.mobwright;

/** So many of an item. */
public record Stack(String item, int count) {}
