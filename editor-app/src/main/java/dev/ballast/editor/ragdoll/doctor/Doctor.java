package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.ragdoll.bench.Dummy;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Problem;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Examines the ragdoll that is being tuned, keeps the findings, and applies their fixes. */
final class Doctor {
    /** Where an examination stands. Its findings are {@code STALE} once the ragdoll, the engine or a setting has changed. */
    enum State {
        NONE,
        EXAMINING,
        FRESH,
        STALE
    }

    private final Workspace workspace;
    private final ObservableValue<Optional<String>> ragdoll;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.NONE);
    private final ReadOnlyObjectWrapper<List<Problem>> findings = new ReadOnlyObjectWrapper<>(List.of());
    private Optional<Dummy> examined = Optional.empty();
    private @Nullable Job job;

    /** Declares its actions. */
    Doctor(Workspace workspace, ObservableValue<Optional<String>> ragdoll) {
        this.workspace = workspace;
        this.ragdoll = ragdoll;
        workspace
                .actions()
                .add(
                        Actions.Menu.RAGDOLL,
                        Action.of("doctor-examine", "Examine with the Doctor", this::examine)
                                .icon(MaterialDesignS.STETHOSCOPE)
                                .enabledWhen(Bindings.createBooleanBinding(
                                        () -> ragdoll.getValue().isPresent() && state.get() != State.EXAMINING,
                                        ragdoll,
                                        state)),
                        Action.of("doctor-fix-all", "Fix All That the Doctor Found", () -> fix(findings.get()))
                                .enabledWhen(Bindings.createBooleanBinding(
                                        () -> state.get() == State.FRESH
                                                && findings.get().stream()
                                                        .anyMatch(finding ->
                                                                !finding.fixes().isEmpty()),
                                        state,
                                        findings)));
        workspace.blueprint().addListener((value, before, after) -> updateState());
        ragdoll.addListener((value, before, after) -> forget());
        workspace.document().loadsProperty().addListener((value, before, after) -> forget());
    }

    ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<List<Problem>> findingsProperty() {
        return findings.getReadOnlyProperty();
    }

    /** Applies the fixes of fresh findings in one undo step, and examines again. */
    void fix(List<Problem> wanted) {
        workspace.onceBlueprintIsCurrent(() -> {
            updateState();
            if (state.get() == State.FRESH && findings.get().containsAll(wanted)) {
                List<Fix> fixes = wanted.stream()
                        .flatMap(finding -> finding.fixes().stream().limit(1))
                        .toList();
                workspace
                        .document()
                        .edit(
                                fixes.size() == 1 ? fixes.get(0).label() : "Fix " + fixes.size() + " Findings",
                                scene -> Examination.fixed(scene, wanted));
                examine();
            }
        });
    }

    void cancel() {
        if (job != null) {
            job.cancel();
        }
    }

    private void examine() {
        cancel();
        Job next = new Job("Examining the ragdoll").onCancel(this::ended);
        job = next;
        updateState();
        workspace.onceBlueprintIsCurrent(() -> {
            Blueprint blueprint = workspace.blueprint().getValue();
            Optional<Dummy> dummy = current();
            if (dummy.isEmpty() || !next.runningProperty().get()) {
                next.cancel();
                return;
            }
            workspace
                    .jobs()
                    .start(
                            next,
                            progress -> Examination.of(blueprint, dummy.get().id(), progress),
                            found -> {
                                examined = dummy;
                                findings.set(found);
                                ended();
                            });
        });
    }

    private void ended() {
        job = null;
        updateState();
    }

    private void forget() {
        examined = Optional.empty();
        findings.set(List.of());
        cancel();
        updateState();
    }

    private void updateState() {
        state.set(
                job != null
                        ? State.EXAMINING
                        : examined.isEmpty() ? State.NONE : examined.equals(current()) ? State.FRESH : State.STALE);
    }

    private Optional<Dummy> current() {
        return ragdoll.getValue()
                .flatMap(id -> Dummy.of(workspace.blueprint().getValue(), id))
                .map(Dummy::limp);
    }
}
