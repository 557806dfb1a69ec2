package dev.ballast.editor.ragdoll.bench;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.workspace.Workspace;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps a test running beside the ragdoll that is being tuned. It only reads the document. */
final class Bench implements BenchThread.Listener {
    private static final String IDLE = "Runs a copy while you tune the original.";

    private final Workspace workspace;
    private final ObservableValue<Optional<String>> ragdoll;
    private final ObjectProperty<Optional<Stunt>> test = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper(IDLE);
    private @Nullable BenchThread thread;
    private boolean framed;

    /** Declares an action for each test. */
    Bench(Workspace workspace, ObservableValue<Optional<String>> ragdoll) {
        this.workspace = workspace;
        this.ragdoll = ragdoll;
        Document document = workspace.document();
        ObservableValue<Boolean> usable = Bindings.createBooleanBinding(
                () -> ragdoll.getValue().isPresent()
                        && !document.playingProperty().get(),
                ragdoll,
                document.playingProperty());
        workspace
                .actions()
                .addSubmenu(
                        Actions.Menu.RAGDOLL,
                        "Test Bench",
                        Stream.of(Stunt.values())
                                .map(each -> Action.of(idOf(each), each.label() + " Test", () -> toggle(each))
                                        .checkedWhen(test.map(running -> running.equals(Optional.of(each))))
                                        .enabledWhen(usable))
                                .toArray(Action[]::new));
        workspace.blueprint().addListener((value, before, after) -> follow());
        ragdoll.addListener((value, before, after) -> stop());
        document.loadsProperty().addListener((value, before, after) -> stop());
        document.playingProperty().addListener((value, before, after) -> stop());
    }

    static String idOf(Stunt test) {
        return "bench-" + test.name().toLowerCase(Locale.ROOT);
    }

    ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    @Override
    public void show(BenchThread.Shot shot) {
        workspace.sideScene().show(shot.frame());
        status.set(shot.lastEnding().isEmpty() ? "Any edit restarts it." : shot.lastEnding());
        if (!framed) {
            framed = true;
            workspace.sideScene().lookAt(shot.view());
        }
    }

    /** The test stays chosen, since the next edit may mend what is wrong. */
    @Override
    public void failed(String reason) {
        workspace.sideScene().clear();
        status.set(reason);
    }

    private void toggle(Stunt wanted) {
        if (test.get().equals(Optional.of(wanted))) {
            stop();
        } else {
            test.set(Optional.of(wanted));
            framed = false;
            workspace.onceBlueprintIsCurrent(this::follow);
        }
    }

    private void follow() {
        Blueprint blueprint = workspace.blueprint().getValue();
        test.get()
                .ifPresent(running -> ragdoll.getValue()
                        .flatMap(id -> Dummy.of(blueprint, id))
                        .ifPresent(dummy -> {
                            if (thread == null) {
                                thread = new BenchThread(workspace.ui(), this);
                            }
                            thread.run(new BenchThread.Order(dummy, running, blueprint.worldPose(dummy.id())));
                        }));
    }

    void stop() {
        if (thread != null) {
            thread.stop();
            thread = null;
            workspace.sideScene().clear();
        }
        test.set(Optional.empty());
        status.set(workspace.document().playingProperty().get() ? "Stop play to use the bench." : IDLE);
    }
}
