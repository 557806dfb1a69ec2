package dev.ballast.editor.workspace;

import dev.ballast.backend.Backend;
import dev.ballast.backend.BackendManifest;
import dev.ballast.backend.Backends;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.geometry.Dimension;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Declares the quick way to change a world's engine, and tells which engine that is. */
public final class EngineActions {
    /** The id of the action that compares the engines, which the window declares later. */
    public static final String COMPARE = "compare-engines";

    private EngineActions() {}

    public static void declare(Workspace workspace) {
        for (Dimension dimension : Dimension.values()) {
            ObservableList<Action> choices = FXCollections.observableArrayList();
            Action compare = Action.of(COMPARE + "-" + dimension.key(), "Compare Engines", () -> compare(workspace))
                    .apart();
            Consumer<Backends> offer = backends -> choices.setAll(Stream.concat(
                            backends.in(dimension).stream().map(backend -> choosing(backend.manifest(), workspace)),
                            Stream.of(compare)
                                    .filter(any -> backends.in(dimension).size() > 1))
                    .toList());
            offer.accept(workspace.document().project().backends());
            workspace.document().projectProperty().subscribe((before, project) -> {
                if (before.backends() != project.backends()) {
                    offer.accept(project.backends());
                }
            });
            workspace.actions().addSubmenu(Actions.Menu.PROJECT, title(dimension), choices);
        }
    }

    public static void compare(Workspace workspace) {
        workspace.actions().get(COMPARE).run();
    }

    /** Returns the title of a world's submenu. */
    public static String title(Dimension dimension) {
        return dimension.label() + " Engine";
    }

    /** The engine that runs a world now, or else the one that would if play began. */
    public static ObservableValue<Optional<BackendManifest>> engine(Workspace workspace, Dimension dimension) {
        Document document = workspace.document();
        ObservableValue<Optional<Frame>> frame = workspace.playback().frameProperty();
        return Bindings.createObjectBinding(
                () -> frame.getValue()
                        .flatMap(latest -> latest.backend(dimension))
                        .or(() -> chosen(
                                document.project(), document.sceneProperty().get(), dimension)),
                frame,
                document.projectProperty(),
                document.sceneProperty());
    }

    private static Optional<BackendManifest> chosen(Project project, Scene scene, Dimension dimension) {
        String id = project.settings().overriddenBy(scene).get(PhysicsSettings.backend(dimension));
        return project.backends().choose(dimension, id).map(Backend::manifest);
    }

    private static Action choosing(BackendManifest backend, Workspace workspace) {
        Property<String> key = PhysicsSettings.backend(backend.dimension());
        Document document = workspace.document();
        Runnable choose = () -> {
            workspace.changeSettings(document.project().settings().with(key, backend.id()), workspace.log()::error);
            if (document.scene().settings().isSet(key)) {
                workspace
                        .log()
                        .add(
                                MessageLog.Level.WARNING,
                                "This scene names its own engine, which outranks the project's. See Project Settings.");
            }
        };
        return Action.of("engine-" + backend.id(), backend.displayName(), choose)
                .checkedWhen(engine(workspace, backend.dimension())
                        .map(engine -> engine.map(BackendManifest::id).equals(Optional.of(backend.id()))));
    }
}
