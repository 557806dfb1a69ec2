package dev.ballast.editor.drop;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Gesture;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.job.Progress;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.SimulationException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Subscription;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Drop with Physics: shows the fall as a gesture, and keeps its end as one undo step. */
public final class DropAction {
    private record Outcome(Scene scene, int count, int moving, boolean lostAny, List<String> remarks) {}

    private static final String NAME = "Drop with Physics";
    private static final double SECONDS_BETWEEN_PREVIEWS = 1 / 61.0;

    private final Workspace workspace;
    private final Document document;
    private final BooleanProperty dropping = new SimpleBooleanProperty();
    private Runnable keepAsItIs = () -> {};

    private DropAction(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
    }

    public static void declare(Workspace workspace) {
        DropAction drop = new DropAction(workspace);
        Document document = workspace.document();
        workspace
                .actions()
                .add(
                        Actions.Menu.TOOLS,
                        Action.of("drop", NAME, drop::startOrKeep)
                                .icon(MaterialDesignA.ARROW_DOWN_BOLD_BOX_OUTLINE)
                                .shortcut("F9")
                                .showing(drop.dropping.map(running -> running ? "Keep the Drop as It Is" : NAME))
                                .enabledWhen(Bindings.createBooleanBinding(
                                        () -> drop.dropping.get()
                                                || !(document.selection().isEmpty()
                                                        || document.playingProperty()
                                                                .get()),
                                        drop.dropping,
                                        document.selectionProperty(),
                                        document.playingProperty())));
    }

    private void startOrKeep() {
        if (dropping.get()) {
            keepAsItIs.run();
            return;
        }
        Gesture gesture = document.begin("Drop");
        AtomicBoolean enough = new AtomicBoolean();
        keepAsItIs = () -> enough.set(true);
        Job job = new Job("Dropping").watched(keepAsItIs).onCancel(gesture::cancel);
        // Any other edit, an undo, play or another scene ends the gesture, and so the drop.
        Subscription interruption = document.gesturingProperty().subscribe((was, open) -> job.cancel());
        job.runningProperty().subscribe(() -> {
            interruption.unsubscribe();
            dropping.set(false);
        });
        dropping.set(true);
        Blueprint latest = workspace.blueprint().getValue();
        Scene scene = document.editable();
        Project project = document.project();
        Selection selection = document.selection();
        workspace
                .jobs()
                .start(
                        job,
                        progress -> {
                            try (Drop drop = Drop.of(LiveBlueprint.catchUp(latest, scene, project), selection)) {
                                watch(drop, progress, enough, fallen -> gesture.preview(before -> fallen));
                                return new Outcome(
                                        drop.scene(), drop.count(), drop.moving(), drop.hasLostAny(), drop.remarks());
                            } catch (SimulationException e) {
                                throw new IOException(e.getMessage(), e);
                            }
                        },
                        outcome -> keep(gesture, outcome));
    }

    /** Runs the drop no faster than real time. */
    private static void watch(Drop drop, Progress progress, AtomicBoolean enough, Consumer<Scene> preview)
            throws InterruptedException {
        long began = System.nanoTime();
        double shownAt = 0;
        double done = 0;
        while (!drop.isOver() && !enough.get()) {
            drop.step();
            if (drop.seconds() - shownAt >= SECONDS_BETWEEN_PREVIEWS) {
                shownAt = drop.seconds();
                Scene fallen = drop.scene();
                progress.show(() -> preview.accept(fallen));
                done = Math.max(
                        done,
                        Math.max(shownAt / Drop.LONGEST_SECONDS, 0.9 * (1 - drop.moving() / (drop.count() + 1e-9))));
                progress.report("Dropping: " + drop.moving() + " of " + drop.count() + " still moving", done);
                Thread.sleep(Math.max(0, (long) (shownAt * 1e3) - (System.nanoTime() - began) / 1_000_000));
            }
        }
    }

    private void keep(Gesture gesture, Outcome outcome) {
        Scene before = document.authored();
        gesture.preview(scene -> outcome.scene());
        gesture.commit();
        List<String> sentences = new ArrayList<>();
        if (!document.authored().equals(before)) {
            sentences.add("Dropped " + (outcome.count() == 1 ? "1 prop." : outcome.count() + " props."));
        } else if (outcome.count() > 0) {
            sentences.add("Nothing moved: the selection is at rest, or held by its joints.");
        }
        if (outcome.moving() > 0) {
            sentences.add(outcome.moving() + " had not come to rest; drop again to go on.");
        }
        sentences.addAll(outcome.remarks());
        workspace
                .log()
                .add(outcome.lostAny() ? MessageLog.Level.WARNING : MessageLog.Level.INFO, String.join(" ", sentences));
    }
}
