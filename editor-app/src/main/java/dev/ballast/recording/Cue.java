package dev.ballast.recording;

/** An act, and the number of steps that had run when it came. */
public record Cue(long step, Act act) {}
