package dev.ballast.benchmarks;

import dev.ballast.backend.Backend;
import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.play.Playback;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import javafx.scene.input.ScrollEvent;
import javafx.scene.transform.Transform;

/** Whole frames of the editor as it comes, with its overlay on, beside JavaFX drawing the solids alone. */
final class Drawing {
    private static final int MOVING = 2000;
    private static final int FIXED = 10_000;
    private static final int FRAMES_A_TURN = 10;
    private static final int WARMING_TURNS = 5;
    private static final int TURNS = 11;
    private static final int RECORDED_STEPS = 60;

    private Drawing() {}

    /** The pile is recorded first and then shown step by step, so that no simulation takes the processor from either side. */
    static void moving(List<Backend> unused, int shrink, PrintStream out) {
        Blueprint pile = ThroughBallast.blueprintOf(
                Backends.installed().find("jolt").orElseThrow(), Layouts.pile(Dimension.THREE_D, MOVING), 1);
        try (RealEditor editor = RealEditor.open()) {
            // The pen's walls would hide the boxes.
            editor.load(
                    Stream.of("f1", "f2", "f3", "f4").reduce(pile.authored(), Scene::remove, (one, other) -> other));
            Playback playback = editor.workspace.playback();
            Fx.run(() -> playback.step(RECORDED_STEPS));
            Fx.await(() -> editor.shownStep() == RECORDED_STEPS);
            Queue<Frame> shown = new ArrayDeque<>();
            try (BareWindow bare =
                    Fx.get(() -> new BareWindow(editor.workspace.blueprint().getValue(), editor.viewport))) {
                race(
                        new Table(out, "Frame", "Bare, ms", "Editor, ms", "Ratio"),
                        "2,000 moving bodies",
                        editor,
                        bare,
                        () -> {
                            playback.seek(editor.shownStep() % (RECORDED_STEPS - 1) + 1);
                            shown.add(playback.frameProperty().get().orElseThrow());
                        },
                        () -> shown.remove().forEachChangedSince(null, (id, state) -> bare.place(id, state.pose())));
            }
        }
    }

    static void orbiting(List<Backend> unused, int shrink, PrintStream out) {
        try (RealEditor editor = RealEditor.open()) {
            editor.load(Levels.fixed(FIXED));
            Queue<Transform> eyes = new ArrayDeque<>();
            Transform start = Fx.get(() -> BareWindow.eyeOf(editor.viewport));
            try (BareWindow bare =
                    Fx.get(() -> new BareWindow(editor.workspace.blueprint().getValue(), editor.viewport))) {
                race(
                        new Table(out, "Orbit", "A node each, ms", "Editor, ms", "Ratio"),
                        "10,000 static colliders",
                        editor,
                        bare,
                        () -> {
                            eyes.add(BareWindow.eyeOf(editor.viewport));
                            editor.viewport.fireEvent(new ScrollEvent(
                                    ScrollEvent.SCROLL,
                                    0,
                                    0,
                                    0,
                                    0,
                                    false,
                                    false,
                                    true,
                                    false,
                                    false,
                                    false,
                                    4,
                                    0,
                                    0,
                                    0,
                                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                                    0,
                                    ScrollEvent.VerticalTextScrollUnits.NONE,
                                    0,
                                    0,
                                    null));
                        },
                        () -> bare.lookFrom(eyes.remove()));
            }
            Table.check(
                    Fx.get(() -> Math.abs(BareWindow.eyeOf(editor.viewport).getMxx() - start.getMxx())) > 0.01,
                    "The view did not turn.");
        }
    }

    private static void race(
            Table table, String title, RealEditor editor, BareWindow bare, Runnable inEditor, Runnable inBare) {
        Lap ours = new Lap(TURNS);
        Lap theirs = new Lap(TURNS);
        for (int turn = -WARMING_TURNS; turn < TURNS; turn++) {
            long drawn = Fx.get(editor.viewport::picturesDrawn);
            Fx.run(editor.stage::toFront);
            (turn < 0 ? new Lap(1) : ours).time(() -> Fx.animate(FRAMES_A_TURN, inEditor));
            Table.check(Fx.get(editor.viewport::picturesDrawn) - drawn >= FRAMES_A_TURN, "The editor left frames out.");
            Fx.run(bare::toFront);
            (turn < 0 ? new Lap(1) : theirs).time(() -> Fx.animate(FRAMES_A_TURN, inBare));
        }
        Fx.run(() -> bare.checkLooksLike(editor.viewport));
        table.row(
                title,
                "%.1f | %.1f | %.2f",
                theirs.medianMillis() / FRAMES_A_TURN,
                ours.medianMillis() / FRAMES_A_TURN,
                ours.medianMillis() / theirs.medianMillis());
    }
}
