package dev.ballast.editor.play;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.InputLog;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Plays a document, passes its edits on to the running world, and shows the panels what comes of it. */
public final class Playback {
    /** Where play stands. It is {@code STARTING} while the engines load. */
    public enum Status {
        STOPPED,
        STARTING,
        RUNNING,
        PAUSED
    }

    private final Document document;
    private final ObservableValue<Blueprint> blueprint;
    private final MessageLog log;
    private final Executor ui;
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(Status.STOPPED);
    private final ReadOnlyObjectWrapper<Optional<Frame>> frame = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Contact>> contacts = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<Touches>> touches = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final EventHistory events = new EventHistory();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final Set<Object> contactWatchers = new HashSet<>();

    private Optional<SimulationThread> thread = Optional.empty();
    private Scene sent = Scene.empty();
    private InputLog inputs = new InputLog();
    private Optional<String> watched = Optional.empty();
    private boolean paused;

    public Playback(Document document, ObservableValue<Blueprint> blueprint, MessageLog log, Executor ui) {
        this.document = document;
        this.blueprint = blueprint;
        this.log = log;
        this.ui = ui;
        document.sceneProperty().subscribe(scene -> sendEdits());
        document.projectProperty().subscribe((old, project) -> sendSettings(old, project));
        document.playingProperty().subscribe(playing -> {
            if (!playing) {
                endSimulation();
            }
        });
        speed.subscribe(value -> setPaused(paused));
        document.loadsProperty().subscribe(count -> events.clear());
    }

    /** Starts play, or goes on from a pause. */
    public void play() {
        startSimulation();
        setPaused(false);
    }

    /** Holds play still; from a stop, it starts play held at its first moment. */
    public void pause() {
        startSimulation();
        setPaused(true);
    }

    /** Pauses, and runs this many steps. */
    public void step(int steps) {
        pause();
        thread.ifPresent(running -> running.step(steps));
    }

    /** Ends play, and gives the authored scene back. */
    public void stop() {
        document.endPlay();
    }

    public Status status() {
        return status.get();
    }

    public ReadOnlyObjectProperty<Status> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** The latest frame; nothing until the engines have loaded, and after Stop. */
    public ReadOnlyObjectProperty<Optional<Frame>> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** The contacts of the latest frame; none unless someone {@linkplain #watchContacts watches} them. */
    public ReadOnlyObjectProperty<List<Contact>> contactsProperty() {
        return contacts.getReadOnlyProperty();
    }

    /** What the {@linkplain #watchTouchesOf watched} entity touches in the latest frame. */
    public ReadOnlyObjectProperty<Optional<Touches>> touchesProperty() {
        return touches.getReadOnlyProperty();
    }

    public void watchTouchesOf(Optional<String> entity) {
        if (!entity.equals(watched)) {
            watched = entity;
            thread.ifPresent(running -> running.reportTouchesOf(entity));
        }
    }

    /** Has the running simulation answer a question, and tells whether there is one. Once play ends, no answer comes. */
    public <T> boolean ask(Function<Simulation, T> question, Consumer<T> answered) {
        thread.ifPresent(running -> running.ask(question, answered));
        return thread.isPresent();
    }

    public EventHistory events() {
        return events;
    }

    /** The problems of the running simulation. */
    public ReadOnlyObjectProperty<List<Problem>> problemsProperty() {
        return problems.getReadOnlyProperty();
    }

    /** Returns the edits and settings that reached the latest run, by step. Replaying them repeats the run. */
    public InputLog inputs() {
        return inputs;
    }

    /** Slow or fast motion for this window alone, on top of the project's time scale. */
    public DoubleProperty speedProperty() {
        return speed;
    }

    /** Asks for contacts, which cost time to gather, until the subscription ends. */
    public Subscription watchContacts() {
        Object watcher = new Object();
        contactWatchers.add(watcher);
        sendContactWish();
        return () -> {
            contactWatchers.remove(watcher);
            sendContactWish();
        };
    }

    private void startSimulation() {
        if (thread.isPresent()) {
            return;
        }
        document.beginPlay();
        Blueprint latest = blueprint.getValue();
        Project project = document.project();
        Scene scene = document.editable();
        SimulationThread started = new SimulationThread(ui, new Listener());
        started.start(() -> LiveBlueprint.catchUp(latest, scene, project));
        started.reportTouchesOf(watched);
        events.clear();
        thread = Optional.of(started);
        sent = scene;
        sendContactWish();
    }

    private void endSimulation() {
        thread.ifPresent(SimulationThread::stop);
        thread = Optional.empty();
        contacts.set(List.of());
        touches.set(Optional.empty());
        problems.set(List.of());
        frame.set(Optional.empty());
        updateStatus();
    }

    private void setPaused(boolean held) {
        paused = held;
        thread.ifPresent(running -> running.setSpeed(held ? 0 : speed.get()));
        updateStatus();
    }

    private void sendEdits() {
        thread.ifPresent(running -> running.edit(sent, document.editable()));
        sent = document.editable();
    }

    private void sendSettings(Project old, Project project) {
        if (!old.settings().equals(project.settings())) {
            thread.ifPresent(running -> running.changeSettings(project.settings()));
        }
    }

    private void sendContactWish() {
        thread.ifPresent(running -> running.reportContacts(!contactWatchers.isEmpty()));
    }

    private void updateStatus() {
        if (thread.isEmpty()) {
            status.set(Status.STOPPED);
        } else if (frame.get().isEmpty()) {
            status.set(Status.STARTING);
        } else {
            status.set(paused ? Status.PAUSED : Status.RUNNING);
        }
    }

    private final class Listener implements SimulationThread.Listener {
        @Override
        public void reported(SimulationThread.Report report) {
            inputs = report.inputs();
            contacts.set(report.contacts());
            touches.set(report.touches());
            thread.ifPresent(running -> events.takeFrom(running.events()));
            problems.set(report.problems());
            frame.set(Optional.of(report.frame()));
            updateStatus();
        }

        @Override
        public void failed(Throwable cause) {
            stop();
            String reason = cause instanceof SimulationException ? cause.getMessage() : cause.toString();
            log.error("Play has ended, and the scene is as you authored it. " + reason);
        }
    }
}
