package dev.ballast.editor.play;

import dev.ballast.editor.document.Document;
import dev.ballast.recording.Act;
import dev.ballast.recording.Cue;
import dev.ballast.scene.Scene;

/** Works out the play copy with every edit made in play, even those that lie after the moment that is shown. */
final class TunedScene {
    private final Document document;
    private final Timeline timeline;
    private Scene shownBeforeReplay = Scene.empty();
    private Scene tunedBeforeReplay = Scene.empty();

    TunedScene(Document document, Timeline timeline) {
        this.document = document;
        this.timeline = timeline;
    }

    /** Notes the edits ahead. The timeline is out of date from when the run is sent back until it arrives. */
    void beforeReplay() {
        shownBeforeReplay = timeline.momentProperty()
                .get()
                .orElseThrow()
                .frame()
                .blueprint()
                .authored();
        tunedBeforeReplay = withEditsAhead(shownBeforeReplay);
    }

    Scene get(boolean replaying) {
        if (document.undoLabelProperty().get().isEmpty()
                && !document.gesturingProperty().get()) {
            // An undone gizmo leaves a body where it was taken, which is no edit.
            return document.authored();
        }
        return timeline.withoutScriptEdits(
                replaying
                        ? Act.Edit.between(shownBeforeReplay, document.editable(), 0)
                                .applyTo(tunedBeforeReplay)
                        : withEditsAhead(document.editable()));
    }

    private Scene withEditsAhead(Scene shown) {
        Scene scene = shown;
        for (Cue cue : timeline.cuesAhead()) {
            scene = cue.act() instanceof Act.Edit edit ? edit.applyTo(scene) : scene;
        }
        return scene;
    }
}
