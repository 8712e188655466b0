/**
 * Gives the creatures of a Minestom server Mobwright's brains. Start with {@link
 * org.mobwright.minestom.Mobs}.
 */
package org.mobwright.minestom;
