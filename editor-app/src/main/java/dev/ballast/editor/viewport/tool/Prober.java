package dev.ballast.editor.viewport.tool;

import dev.ballast.backend.Backends;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugScene;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.simulation.Command;
import dev.ballast.simulation.Hit;
import dev.ballast.simulation.Simulation;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs casts away from the UI thread, one at a time: in the running simulation if that is shown, or else in one that has no engine. */
final class Prober {
    /** A cast, and what it met. */
    record Answer(Cast cast, Optional<Hit> hit) {}

    /** A cast at one moment, which is a frame or a blueprint. */
    private record Question(Cast cast, Object moment) {}

    private final Workspace workspace;
    private final Worker worker;
    private final Runnable answered;
    private Optional<Question> asked = Optional.empty();
    private Optional<Answer> latest = Optional.empty();
    private boolean waiting;

    // The worker alone touches these.
    private @Nullable Object planned;
    private @Nullable Simulation still;

    Prober(Workspace workspace, Runnable answered) {
        this.workspace = workspace;
        this.answered = answered;
        worker = workspace.worker().another("Ballast probe");
        // A simulation that ends answers no more.
        workspace.document().playingProperty().subscribe(() -> waiting = false);
    }

    /** Returns the latest answer, and asks anew if that is to another question. */
    Optional<Answer> answerTo(Cast cast, DebugScene shown) {
        Optional<Question> question = Optional.of(new Question(cast, momentOf(shown)));
        if (!waiting && !question.equals(asked)) {
            asked = question;
            Consumer<Optional<Hit>> take = hit -> {
                waiting = false;
                latest = Optional.of(new Answer(cast, hit));
                answered.run();
            };
            waiting = true;
            if (!workspace.playback().ask(cast::in, take)) {
                worker.run(() -> cast.in(stillOf(shown)), take, failure -> {
                    workspace.log().error(failure);
                    take.accept(Optional.empty());
                });
            }
        }
        return latest;
    }

    void forget() {
        asked = Optional.empty();
        latest = Optional.empty();
    }

    private static Object momentOf(DebugScene shown) {
        return shown.frame().isPresent() ? shown.frame().get() : shown.blueprint();
    }

    private Simulation stillOf(DebugScene shown) {
        if (still == null || planned != momentOf(shown)) {
            Blueprint blueprint = shown.blueprint();
            Simulation fresh =
                    Simulation.start(blueprint.withProject(blueprint.project().withBackends(Backends.of())));
            shown.frame().ifPresent(frame -> {
                frame.forEachChangedSince(null, (id, state) -> fresh.push(Command.teleport(id, state.pose())));
                fresh.step();
            });
            planned = momentOf(shown);
            still = fresh;
        }
        return still;
    }
}
