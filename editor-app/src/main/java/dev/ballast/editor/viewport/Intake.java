package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.room.Sight;
import dev.ballast.editor.room.Visit;
import dev.ballast.editor.viewport.solid.Posing;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.editor.workspace.PosePreview;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;

/** Chooses what a viewport shows, and brings its solids up to that: the run, or else a room, or else the document, and the side scene with any of them. */
final class Intake {
    private final Workspace workspace;
    private final Optional<Visit> visit;
    private final BigMeshes bigMeshes;
    private final SolidLayer solidLayer;
    private Optional<PosePreview.Still> still = Optional.empty();

    Intake(Workspace workspace, Optional<Visit> visit, BigMeshes bigMeshes, SolidLayer solidLayer) {
        this.workspace = workspace;
        this.visit = visit;
        this.bigMeshes = bigMeshes;
        this.solidLayer = solidLayer;
    }

    /** The solids stay as they are until the big meshes of what comes next are ready. */
    void takeInScene(Solids solids) {
        Playback playback = workspace.playback();
        Optional<Frame> frame = playback.frameProperty().getValue();
        Optional<Sight> room = visit.flatMap(stay -> stay.sightProperty().get());
        Blueprint next =
                frame.map(Frame::blueprint).or(() -> room.map(Sight::scene)).orElseGet(workspace.blueprint()::getValue);
        if (bigMeshes.areReady(next, solids.shown().blueprint())) {
            solidLayer.apply(
                    frame.isPresent()
                            ? solids.update(DebugScene.of(
                                    frame.get(), playback.contactsProperty().getValue()))
                            : solids.update(
                                    next,
                                    room.map(Sight::poses).map(Posing::of).orElseGet(() -> posingIn(next, solids))));
        }
    }

    void takeInSideScene(Solids side) {
        Blueprint shown = side.shown().blueprint();
        DebugScene next = workspace
                .sideScene()
                .frameProperty()
                .get()
                .map(frame -> DebugScene.of(frame, List.of()))
                .orElseGet(() -> side.shown().frame().isEmpty()
                        ? side.shown()
                        : DebugScene.of(Blueprint.of(Scene.empty(), shown.project())));
        if (bigMeshes.areReady(next.blueprint(), shown)) {
            solidLayer.apply(side.update(next));
        }
    }

    private Posing posingIn(Blueprint blueprint, Solids solids) {
        Optional<PosePreview.Still> wanted =
                workspace.posePreview().stillProperty().get();
        boolean same = wanted.equals(still)
                && blueprint == solids.shown().blueprint()
                && solids.shown().frame().isEmpty();
        still = wanted;
        return same
                ? solids.posing()
                : wanted.map(moment -> Posing.of(moment, blueprint)).orElse(Posing.NONE);
    }
}
