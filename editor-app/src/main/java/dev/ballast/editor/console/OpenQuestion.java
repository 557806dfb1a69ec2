package dev.ballast.editor.console;

import dev.ballast.advice.internal.CollisionQuestion;
import dev.ballast.advice.internal.Verdict;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Fix;
import dev.ballast.simulation.Frame;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** The question why two entities do not collide. Its answer follows edits and play until it is closed. */
final class OpenQuestion {
    private static final long FRAME_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private record Asked(List<String> entities, CollisionQuestion question) {}

    private final Workspace workspace;
    private final ReadOnlyObjectWrapper<Optional<Verdict>> verdict = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Asked asked;
    private Blueprint answeredFor;
    private long answeredAt = System.nanoTime();
    private boolean working;
    private boolean stale;

    OpenQuestion(Workspace workspace) {
        this.workspace = workspace;
        answeredFor = workspace.blueprint().getValue();
        workspace.blueprint().subscribe((before, now) -> refresh());
        workspace.playback().statusProperty().subscribe((before, now) -> refresh());
        workspace.playback().frameProperty().subscribe((before, now) -> {
            if (workspace.playback().status() != Playback.Status.RUNNING
                    || System.nanoTime() - answeredAt > FRAME_PAUSE_NANOS) {
                refresh();
            }
        });
        workspace.document().loadsProperty().subscribe((before, now) -> close());
    }

    Action action() {
        return Action.of("why-no-collision", "Why Don't These Collide?", this::ask)
                .icon(MaterialDesignH.HELP_CIRCLE_OUTLINE)
                .enabledWhen(workspace
                        .document()
                        .selectionProperty()
                        .map(selection -> selection.ids().size() == 2));
    }

    ReadOnlyObjectProperty<Optional<Verdict>> verdictProperty() {
        return verdict.getReadOnlyProperty();
    }

    void close() {
        asked = null;
        verdict.set(Optional.empty());
    }

    void apply(Fix fix) {
        workspace.repairs().apply(answeredFor, List.of(fix));
    }

    private void ask() {
        List<String> ids = workspace.document().selection().ids();
        asked = new Asked(ids, CollisionQuestion.about(ids.get(0), ids.get(1)));
        workspace.onceBlueprintIsCurrent(this::refresh);
    }

    private void refresh() {
        Asked open = asked;
        stale = working;
        if (open == null || working) {
            return;
        }
        if (!open.entities().stream().allMatch(workspace.document().scene()::contains)) {
            close();
            return;
        }
        Optional<Frame> frame = workspace.playback().frameProperty().get();
        Blueprint blueprint = frame.map(Frame::blueprint).orElseGet(workspace.blueprint()::getValue);
        if (open.entities().stream().allMatch(blueprint.scene()::contains)) {
            working = true;
            workspace
                    .checker()
                    .run(
                            () -> frame.map(open.question()::answer)
                                    .orElseGet(() -> open.question().answer(blueprint)),
                            answer -> {
                                if (open.equals(asked)) {
                                    answeredFor = blueprint;
                                    verdict.set(Optional.of(answer));
                                }
                                finish();
                            },
                            failure -> {
                                workspace.log().error(failure);
                                close();
                                finish();
                            });
        }
    }

    private void finish() {
        working = false;
        answeredAt = System.nanoTime();
        if (stale) {
            refresh();
        }
    }
}
