package dev.ballast.editor.play;

import dev.ballast.recording.Cue;
import dev.ballast.recording.Fork;
import dev.ballast.recording.Recording;
import dev.ballast.scene.Problem;
import dev.ballast.simulation.Contact;
import java.util.List;
import java.util.Optional;

/**
 * The simulation at its latest step.
 *
 * @param served how many of the window's requests it has taken in
 * @param bytes the memory that its recording holds
 */
record Report(
        long served,
        Recording recording,
        Optional<Fork> fork,
        List<Cue> encore,
        long bytes,
        List<Contact> contacts,
        Optional<Touches> touches,
        List<Problem> problems) {}
