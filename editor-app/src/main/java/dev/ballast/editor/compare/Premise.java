package dev.ballast.editor.compare;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import dev.ballast.scene.Scene;
import java.util.List;

/** All that decides how a run goes. While it stays the same, a comparison holds. */
record Premise(Scene scene, PhysicsSettings settings, List<Cue> cues) {
    static Premise of(Blueprint start, List<Cue> cues) {
        // Going back logs restarts, which are not the user's doing.
        return new Premise(
                start.authored(),
                start.project().settings(),
                cues.stream().filter(cue -> !(cue.act() instanceof Act.Restart)).toList());
    }
}
