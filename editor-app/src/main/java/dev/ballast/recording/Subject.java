package dev.ballast.recording;

import dev.ballast.scene.SceneChange;
import java.util.Optional;

/** The value that a change sets. One of the scene's settings has no entity and no component. */
record Subject(String entity, String component, String key) {
    static Optional<Subject> of(SceneChange change) {
        if (change instanceof SceneChange.SetKey set) {
            return Optional.of(new Subject(set.entity(), set.component(), set.key()));
        }
        if (change instanceof SceneChange.UnsetKey unset) {
            return Optional.of(new Subject(unset.entity(), unset.component(), unset.key()));
        }
        return change instanceof SceneChange.SetSetting setting
                ? Optional.of(new Subject("", "", setting.key()))
                : Optional.empty();
    }
}
