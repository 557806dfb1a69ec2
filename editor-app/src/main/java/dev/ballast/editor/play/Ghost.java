package dev.ballast.editor.play;

import dev.ballast.recording.Moment;
import dev.ballast.recording.Recording;
import java.util.Optional;

/** Another run, which is drawn beside the present one at the same time. */
public record Ghost(String name, int rgb, Recording recording) {
    /** The colour of the run from before the user went back. On a light panel, show it as grey. */
    public static final int EARLIER_RGB = 0xffffff;

    /** Returns its moment at a time, unless it had ended by then. */
    public Optional<Moment> at(double time) {
        return time > recording.latest().time() + 1e-9 ? Optional.empty() : Optional.of(recording.atTime(time));
    }
}
