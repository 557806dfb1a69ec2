package dev.ballast.editor.document;

import dev.ballast.project.Project;
import dev.ballast.recording.Act;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Scene;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The open scene. A window keeps one document for life, and {@link #load} replaces what it holds.
 *
 * <p>During play, edits go to a copy with a history of its own, and the authored scene waits untouched.
 */
public final class Document {
    private record Draft(Scene scene, History history) {}

    private final ReadOnlyObjectWrapper<Optional<Path>> file = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Project> project;
    private final ReadOnlyObjectWrapper<Scene> scene = new ReadOnlyObjectWrapper<>(Scene.empty());
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.NONE);
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper gesturing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper undoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper redoLabel = new ReadOnlyStringWrapper("");
    private final ReadOnlyIntegerWrapper loads = new ReadOnlyIntegerWrapper();

    private final DropSpot drop = new DropSpot();
    private final KnownPrefabs prefabs;

    private Expansion expansion;
    private Consumer<String> refused = reason -> {
        throw new IllegalArgumentException(reason);
    };
    private History history = new History();
    private Scene saved = Scene.empty();
    private boolean fileLost;
    private @Nullable Draft setAsideForPlay;
    private @Nullable OpenGesture gesture;
    private long undoSteps;
    private long latestUndoStep;
    private PlayedEdits played = PlayedEdits.NONE;
    private BinaryOperator<Scene> completion = (before, edited) -> edited;
    private Runnable playEnding = () -> {};

    public Document(Project initial) {
        project = new ReadOnlyObjectWrapper<>(initial);
        prefabs = new KnownPrefabs(initial, this::expandAgain);
        expansion = Expansion.of(Scene.empty(), initial.components(), prefabs);
    }

    /** Replaces everything, history included. A scene that was never saved has no file. */
    public void load(@Nullable Path newFile, Project newProject, Scene newScene) {
        endPlay();
        gesture = null;
        history = new History();
        saved = newScene;
        fileLost = false;
        selection.set(Selection.NONE);
        prefabs.forget();
        prefabs.readFrom(newProject);
        expansion = Expansion.of(newScene, newProject.components(), prefabs);
        file.set(Optional.ofNullable(newFile));
        project.set(newProject);
        show(newScene, Selection.NONE);
        loads.set(loads.get() + 1);
    }

    /** Counts the calls of {@link #load}, for panels that start afresh with each scene. */
    public ReadOnlyIntegerProperty loadsProperty() {
        return loads.getReadOnlyProperty();
    }

    public Optional<Path> file() {
        return file.get();
    }

    public ReadOnlyObjectProperty<Optional<Path>> fileProperty() {
        return file.getReadOnlyProperty();
    }

    public Project project() {
        return project.get();
    }

    public ReadOnlyObjectProperty<Project> projectProperty() {
        return project.getReadOnlyProperty();
    }

    public void setProject(Project newProject) {
        boolean otherAssets = newProject.assets() != project().assets();
        prefabs.readFrom(newProject);
        project.set(newProject);
        if (otherAssets) {
            expandAgain();
        }
    }

    /** From now on, a prefab is read by this worker, and its parts appear a moment after their owner. */
    public void readPrefabsOn(Worker worker) {
        prefabs.readOn(worker);
    }

    /** Says who is told why an edit was not made, such as one that moves a generated entity out of its owner. */
    public void setOnRefused(Consumer<String> listener) {
        refused = listener;
    }

    /** Says what adds to each edit of {@link #scene()} in the same step, given the scenes before and after it. */
    public void setEditCompletion(BinaryOperator<Scene> completing) {
        completion = completing;
    }

    public Expansion expansion() {
        return expansion;
    }

    /** Returns the scene as panels read it: with generated entities, edits made in play and a gesture's preview. */
    public Scene scene() {
        return expansion.scene();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    /** Returns the scene that edits end up in: {@link #scene()} without the generated entities. */
    public Scene editable() {
        return expansion.authored();
    }

    /** Returns the scene that Save writes, which neither play nor an unfinished gesture has touched. */
    public Scene authored() {
        if (setAsideForPlay != null) {
            return setAsideForPlay.scene();
        }
        return gesture == null ? editable() : gesture.start.authored();
    }

    /** Returns the selection. All of it is in {@link #scene()}. */
    public Selection selection() {
        return selection.get();
    }

    public ReadOnlyObjectProperty<Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    public void select(Selection wanted) {
        Selection present = wanted.within(scene());
        if (!present.equals(selection())) {
            selection.set(present);
        }
    }

    /**
     * Makes one undo step, named as in "Undo Move", unless nothing changes. If the edit throws, nothing changes. It is
     * given {@link #scene()}, and what it changes on generated entities is stored on their owners, as overrides.
     */
    public void edit(String label, UnaryOperator<Scene> edit) {
        edit(label, edit, selection());
    }

    /** Edits the scene and changes the selection, in one step. */
    public void edit(String label, UnaryOperator<Scene> edit, Selection selected) {
        step(label, SideEffect.NONE, () -> absorbed(expansion, edit).ifPresent(edited -> show(edited, selected)));
    }

    /** As {@link #edit}, for what changes the way entities are generated. The edit is given {@link #editable()}. */
    public void editOwners(String label, UnaryOperator<Scene> edit, Selection selected) {
        editOwners(label, edit, selected, SideEffect.NONE);
    }

    public void editOwners(String label, UnaryOperator<Scene> edit, Selection selected, SideEffect done) {
        step(label, done, () -> show(edit.apply(editable()), selected));
    }

    /** Tells the user why an edit that they asked for was not made. */
    public void refuse(String reason) {
        refused.accept(reason);
    }

    private void step(String label, SideEffect effect, Runnable change) {
        Gesture whole = open(label, effect);
        try {
            change.run();
        } finally {
            whole.commit();
        }
    }

    /** Starts an edit that is previewed before it is kept. */
    public Gesture begin(String label) {
        Gesture begun = open(label, SideEffect.NONE);
        gesturing.set(true);
        return begun;
    }

    /** True from {@link #begin} until that gesture ends. An edit that can wait should, as it would cancel the gesture. */
    public ReadOnlyBooleanProperty gesturingProperty() {
        return gesturing.getReadOnlyProperty();
    }

    private Gesture open(String label, SideEffect effect) {
        cancelGesture();
        latestUndoStep = ++undoSteps;
        gesture = new OpenGesture(label, effect);
        return gesture;
    }

    public void undo() {
        cancelGesture();
        history.undo(selection()).ifPresent(entry -> {
            if (played.isAhead(entry.number())) {
                show(editable(), entry.selection());
            } else {
                travel(entry);
            }
            played.takeBack(entry.number());
            entry.effect().undo().run();
        });
    }

    public void redo() {
        cancelGesture();
        history.redo(selection()).ifPresent(entry -> {
            travel(entry);
            entry.effect().redo().run();
        });
    }

    /** In play, the timeline may have led to another scene than the step began with. Only the step's own changes are then made. */
    private void travel(History.Entry way) {
        latestUndoStep = way.number();
        show(
                editable() == way.from()
                        ? way.to()
                        : Act.Edit.between(way.from(), way.to(), way.number()).applyTo(editable()),
                way.selection());
    }

    /** Returns the number of the undo step that was last begun, undone or redone. */
    public long latestUndoStep() {
        return latestUndoStep;
    }

    public void setPlayedEdits(PlayedEdits run) {
        played = run;
    }

    /** The name of the edit that undo would take back; empty where there is none. */
    public ReadOnlyStringProperty undoLabelProperty() {
        return undoLabel.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty redoLabelProperty() {
        return redoLabel.getReadOnlyProperty();
    }

    public boolean isModified() {
        return modified.get();
    }

    public ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    /** Notes that a file now holds this scene, which later edits may already have left behind. */
    public void markSaved(Path savedFile, Scene savedScene) {
        saved = savedScene;
        fileLost = false;
        file.set(Optional.of(savedFile));
        updateMarks();
    }

    /** Says whether the file has stopped holding the scene that was last saved. While it has, the document counts as modified. */
    public void setFileLost(boolean lost) {
        fileLost = lost;
        updateMarks();
    }

    /** Tells whether the authored scene differs from the one that was last opened or saved. */
    public boolean hasEdits() {
        return !authored().equals(saved);
    }

    /** Sets the authored scene and its history aside, and goes on with a copy. */
    public void beginPlay() {
        if (setAsideForPlay == null) {
            cancelGesture();
            setAsideForPlay = new Draft(editable(), history);
            history = new History();
            updateMarks();
            playing.set(true);
        }
    }

    /** Gives the play copy the scene of another moment of its run. That is no edit, and its history stays. */
    public void followPlay(Scene then) {
        if (setAsideForPlay != null) {
            show(then, selection());
        }
    }

    /** Throws the play copy away, and gives back the authored scene and its history. */
    public void endPlay() {
        Draft authored = setAsideForPlay;
        if (authored != null) {
            playEnding.run();
            gesture = null;
            setAsideForPlay = null;
            history = authored.history();
            playing.set(false);
            show(authored.scene(), selection());
        }
    }

    /** Tells whether the play copy differs from the authored scene. */
    public boolean hasPlayEdits() {
        return setAsideForPlay != null && !editable().equals(setAsideForPlay.scene());
    }

    /** Says who gets a last look at the play copy, whatever it is that ends play. */
    public void setOnPlayEnding(Runnable listener) {
        playEnding = listener;
    }

    public ReadOnlyBooleanProperty playingProperty() {
        return playing.getReadOnlyProperty();
    }

    public DropSpot drop() {
        return drop;
    }

    private Optional<Scene> absorbed(Expansion from, UnaryOperator<Scene> edit) {
        Scene edited = completion.apply(from.scene(), edit.apply(from.scene()));
        try {
            return Optional.of(from.absorb(edited));
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void expandAgain() {
        expansion = expansion.withScenes(prefabs);
        show(editable(), selection());
    }

    private void cancelGesture() {
        if (gesture != null) {
            gesture.cancel();
        }
    }

    private void show(Scene edited, Selection selected) {
        if (edited != editable()) {
            expansion = expansion.update(edited);
        }
        // In this order, no listener ever finds a selected entity that the scene lacks.
        select(selection());
        scene.set(expansion.scene());
        select(selected);
        updateMarks();
    }

    private void updateMarks() {
        modified.set(fileLost || hasEdits());
        undoLabel.set(history.undoLabel());
        redoLabel.set(history.redoLabel());
        if (gesture == null) {
            gesturing.set(false);
        }
    }

    private final class OpenGesture implements Gesture {
        private final long number = latestUndoStep;
        private final Expansion start = expansion;
        private final Selection selected = selection();
        private final String label;
        private final SideEffect effect;

        OpenGesture(String label, SideEffect effect) {
            this.label = label;
            this.effect = effect;
        }

        @Override
        public void preview(UnaryOperator<Scene> edit) {
            if (gesture == this) {
                absorbed(start, edit).ifPresent(edited -> show(edited, selection()));
            }
        }

        @Override
        public boolean isOpen() {
            return gesture == this;
        }

        @Override
        public void commit() {
            if (gesture == this) {
                gesture = null;
                if (!editable().equals(start.authored())) {
                    history.record(new History.Entry(number, label, editable(), start.authored(), selected, effect));
                }
                updateMarks();
            }
        }

        @Override
        public void cancel() {
            if (gesture == this) {
                gesture = null;
                boolean previewed = editable() != start.authored();
                show(start.authored(), selection());
                if (previewed) {
                    played.takeBack(number);
                }
            }
        }
    }
}
