package dev.ballast.editor.play;

import dev.ballast.recording.Act;
import dev.ballast.simulation.Frame;
import java.util.List;

/** Something that holds a body of the running scene. What it does in each step is recorded, so that a replay needs no hand. */
@FunctionalInterface
public interface Hand {
    /** Returns what to do in the step that follows a frame. It is called on the simulation's thread. */
    List<Act.Touch> pull(Frame frame, double stepSeconds);
}
