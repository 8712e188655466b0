package org.mobwright;

/** What an entity has in one slot. An {@code item} of null empties the slot. */
public record Equipment(long who, Slot slot, String item) {}
