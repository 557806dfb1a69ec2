package dev.ballast.editor.document;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.project.Project;
import dev.ballast.scene.Scene;
import java.util.ArrayDeque;
import java.util.Queue;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * The blueprint of a document. It may have to read models, so a worker makes it and it trails the document by a
 * moment; edits that arrive meanwhile are taken in together.
 */
public final class LiveBlueprint {

    private final Document document;
    private final Worker worker;
    private final MessageLog log;
    private final ReadOnlyObjectWrapper<Blueprint> blueprint;

    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean working;

    public LiveBlueprint(Document document, Worker worker, MessageLog log) {
        this.document = document;
        this.worker = worker;
        this.log = log;
        blueprint = new ReadOnlyObjectWrapper<>(Blueprint.of(document.editable(), document.project()));
        document.sceneProperty().subscribe((old, scene) -> refresh());
        document.projectProperty().subscribe((old, project) -> refresh());
    }

    /** Brings a blueprint up to a scene and a project, keeping what it can. This may read models. */
    public static Blueprint catchUp(Blueprint old, Scene scene, Project project) {
        if (old.project().assets() != project.assets()) {
            return Blueprint.of(scene, project);
        }
        return (old.project() == project ? old : old.withProject(project)).update(scene);
    }

    public ReadOnlyObjectProperty<Blueprint> property() {
        return blueprint.getReadOnlyProperty();
    }

    /** Tells whether the blueprint has taken in every edit so far. */
    public boolean isCurrent() {
        return !working;
    }

    public void onceCurrent(Runnable then) {
        if (working) {
            waiting.add(then);
        } else {
            then.run();
        }
    }

    private void refresh() {
        if (working) {
            return;
        }
        working = true;
        Blueprint old = blueprint.get();
        Scene scene = document.editable();
        Project project = document.project();
        worker.run(
                () -> catchUp(old, scene, project),
                updated -> {
                    try {
                        blueprint.set(updated);
                    } finally {
                        finish(scene, project);
                    }
                },
                failure -> {
                    log.error(failure);
                    finish(scene, project);
                });
    }

    private void finish(Scene takenIn, Project project) {
        working = false;
        if (takenIn != document.editable() || project != document.project()) {
            refresh();
        }
        while (!working && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
