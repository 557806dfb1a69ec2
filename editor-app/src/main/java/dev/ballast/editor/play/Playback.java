package dev.ballast.editor.play;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.PlayedEdits;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.recording.Act;
import dev.ballast.recording.Moment;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Contact;
import dev.ballast.simulation.Controls;
import dev.ballast.simulation.Frame;
import dev.ballast.simulation.Simulation;
import dev.ballast.simulation.SimulationException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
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

    /** Reading more entities than this in each step of a large scene would slow it. */
    private static final int MOST_WATCHED = 16;

    private final Document document;
    private final ObservableValue<Blueprint> blueprint;
    private final Plugins plugins;

    private final Executor ui;
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(Status.STOPPED);
    private final ReadOnlyObjectWrapper<Optional<Frame>> frame = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Contact>> contacts = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<Touches>> touches = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final EventHistory events = new EventHistory();
    private final Timeline timeline = new Timeline();
    private final PlayCopy copy;
    private final TunedScene tuned;
    private final Lag lag = new Lag();
    private final ReadOnlyStringWrapper slowdown = new ReadOnlyStringWrapper("");
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final Set<Object> contactWatchers = new HashSet<>();

    private Optional<SimulationThread> thread = Optional.empty();
    private Optional<Report> latest = Optional.empty();

    /** Reports from before this many requests show a run that has since gone back. */
    private long obsoleteBefore;

    /** Reports from before this many requests lack an edit that the document has. */
    private long editedAt;

    private Optional<String> watched = Optional.empty();
    private boolean paused;
    private Consumer<String> onFailure;
    private Supplier<Runnable> precaution = () -> () -> {};

    public Playback(
            Document document, ObservableValue<Blueprint> blueprint, Plugins plugins, MessageLog log, Executor ui) {
        this.plugins = plugins;
        this.document = document;
        this.blueprint = blueprint;
        onFailure = reason -> log.error("Play has ended, and the scene is as you authored it. " + reason);
        this.ui = ui;
        copy = new PlayCopy(document);
        tuned = new TunedScene(document, timeline);
        document.setPlayedEdits(new Undoing());
        document.sceneProperty().subscribe(scene -> sendEdits());
        document.selectionProperty().subscribe(this::sendSelection);
        document.gesturingProperty().subscribe(() -> ui.execute(this::show));
        document.projectProperty().subscribe((old, project) -> sendProject(old, project));
        document.playingProperty().subscribe(playing -> {
            if (!playing) {
                endSimulation();
            }
        });
        speed.subscribe(value -> setPaused(paused));
        document.loadsProperty().subscribe(count -> events.clear());
    }

    /** Says what is begun as play starts. The simulation's thread runs what it returns before any engine is loaded, and so can wait for it. */
    public void setPrecaution(Supplier<Runnable> begin) {
        precaution = begin;
    }

    /** Says who is told, in place of the log, why play has ended by itself. */
    public void setOnFailure(Consumer<String> listener) {
        onFailure = listener;
    }

    /** Starts play, or goes on from the moment that is shown. */
    public void play() {
        startSimulation();
        resumeFromShown();
        setPaused(false);
    }

    /** Holds play still; from a stop, it starts play held at its first moment. */
    public void pause() {
        startSimulation();
        setPaused(true);
    }

    /** Pauses, and goes this many steps on: along the recording if the user has gone back, else by simulating. */
    public void step(int steps) {
        pause();
        if (timeline.isScrubbed()) {
            long shown = shownStep();
            seek(Math.max(
                    shown + steps,
                    timeline.recordingProperty()
                            .get()
                            .orElseThrow()
                            .after(shown)
                            .step()));
        } else {
            thread.ifPresent(running -> running.step(steps));
        }
    }

    public void stepBack() {
        seek(Math.max(0, shownStep() - 1));
    }

    /** Pauses, and shows the last kept moment that is not after a step. Beyond the recording's end it simulates up to there. */
    public void seek(long step) {
        pause();
        thread.ifPresent(running -> running.runTo(step));
        if (latest.filter(report -> report.served() >= obsoleteBefore).isPresent()) {
            timeline.scrubTo(step);
            show();
        }
    }

    /** Pushes a body, at the moment that is shown. */
    public void touch(Act.Touch touch) {
        act(() -> touch);
    }

    /** Gives the keyboard's player new controls, at the moment that is shown. */
    public void control(Controls controls) {
        resumeFromShown();
        thread.ifPresent(running -> running.act(() -> new Act.Control(controls)));
    }

    /** Has a hand pull in every step from the moment that is shown, or lets go. */
    public void hold(Optional<Hand> hand) {
        hand.ifPresent(holder -> resumeFromShown());
        thread.ifPresent(running -> running.hold(hand));
    }

    /** Goes on without repeating what the user did after the moment that is shown. */
    public void cancelEncore() {
        resumeFromShown();
        thread.ifPresent(SimulationThread::cancelEncore);
    }

    /** Cuts a long replay short, by going on from a snapshot that is only approximate. */
    public void skipReplay() {
        thread.ifPresent(SimulationThread::hurry);
    }

    public Timeline timeline() {
        return timeline;
    }

    /** Returns the play copy with every edit made in play, even those that lie after the moment that is shown. */
    public Scene tuned() {
        return tuned.get(
                latest.filter(report -> report.served() < obsoleteBefore).isPresent());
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

    /** The frame that is shown; nothing until the engines have loaded, and after Stop. */
    public ReadOnlyObjectProperty<Optional<Frame>> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** The contacts of that frame; none unless someone {@linkplain #watchContacts watches} them. */
    public ReadOnlyObjectProperty<List<Contact>> contactsProperty() {
        return contacts.getReadOnlyProperty();
    }

    /** What the {@linkplain #watchTouchesOf watched} entity touches in that frame. */
    public ReadOnlyObjectProperty<Optional<Touches>> touchesProperty() {
        return touches.getReadOnlyProperty();
    }

    public void watchTouchesOf(Optional<String> entity) {
        if (!entity.equals(watched)) {
            watched = entity;
            thread.ifPresent(running -> running.reportTouchesOf(entity));
        }
    }

    /** Has the simulation answer a question, and tells whether one stands at the shown moment. Once play ends, no answer comes. */
    public <T> boolean ask(Function<Simulation, T> question, Consumer<T> answered) {
        Optional<SimulationThread> present = thread.filter(running -> !timeline.isScrubbed());
        present.ifPresent(running -> running.ask(question, answered));
        return present.isPresent();
    }

    public EventHistory events() {
        return events;
    }

    /** The problems of the running simulation. */
    public ReadOnlyObjectProperty<List<Problem>> problemsProperty() {
        return problems.getReadOnlyProperty();
    }

    /** Slow or fast motion for this window alone, on top of the project's time scale. */
    public DoubleProperty speedProperty() {
        return speed;
    }

    /** Says so while the scene is too heavy to play at its speed, and is otherwise empty. */
    public ReadOnlyStringProperty slowdownProperty() {
        return slowdown.getReadOnlyProperty();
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
        Blueprint known = blueprint.getValue();
        Project project = document.project();
        Scene scene = document.editable();
        SimulationThread started = new SimulationThread(ui, new Listener());
        Runnable wait = precaution.get();
        started.start(() -> {
            wait.run();
            return LiveBlueprint.catchUp(known, scene, plugins.withScripts(project));
        });
        started.reportTouchesOf(watched);
        events.clear();
        thread = Optional.of(started);
        obsoleteBefore = 0;
        editedAt = 0;
        copy.begin();
        sendContactWish();
        sendSelection();
    }

    private void endSimulation() {
        thread.ifPresent(SimulationThread::stop);
        thread = Optional.empty();
        latest = Optional.empty();
        timeline.clear();
        forgetLag();
        contacts.set(List.of());
        touches.set(Optional.empty());
        problems.set(List.of());
        frame.set(Optional.empty());
        updateStatus();
    }

    private void setPaused(boolean held) {
        paused = held;
        forgetLag();
        thread.ifPresent(running -> running.setSpeed(held ? 0 : speed.get()));
        updateStatus();
    }

    private long shownStep() {
        return frame.get().map(Frame::step).orElse(0L);
    }

    private void resumeFromShown() {
        thread.filter(running -> timeline.isScrubbed()).ifPresent(running -> {
            tuned.beforeReplay();
            running.goBackTo(timeline.leaveScrub());
            obsoleteBefore = running.asked();
        });
    }

    private void act(Supplier<Act> act) {
        resumeFromShown();
        thread.ifPresent(running -> {
            running.act(act);
            editedAt = running.asked();
        });
    }

    private void sendEdits() {
        copy.takeEdits().ifPresent(this::act);
    }

    private void sendProject(Project old, Project project) {
        if (!old.settings().equals(project.settings())) {
            act(() -> new Act.Settings(project.settings()));
            forgetLag();
        }
        if (old.components() != project.components()) {
            resumeFromShown();
            thread.ifPresent(running -> running.reload(project.components()));
        }
    }

    private void sendSelection() {
        thread.ifPresent(running -> running.watch(
                document.selection().ids().stream().limit(MOST_WATCHED).collect(Collectors.toSet())));
    }

    private void show() {
        Report report = latest.filter(last -> last.served() >= obsoleteBefore).orElse(null);
        if (report == null) {
            return;
        }
        Moment moment = timeline.momentProperty().get().orElseThrow();
        boolean scrubbed = timeline.isScrubbed();
        contacts.set(scrubbed && !contactWatchers.isEmpty() ? moment.readings().contacts() : report.contacts());
        touches.set(scrubbed ? watched.map(entity -> Touches.of(moment, entity)) : report.touches());
        problems.set(report.problems());
        if (report.served() >= editedAt) {
            copy.follow(moment.frame());
        }
        if (frame.get().filter(moment.frame()::equals).isEmpty()) {
            frame.set(Optional.of(moment.frame()));
            noteLag(moment.frame());
        }
        updateStatus();
    }

    private void noteLag(Frame shown) {
        PhysicsSettings settings = shown.blueprint().settings();
        double rate = paused ? 0 : speed.get() * settings.get(PhysicsSettings.TIME_SCALE);
        int percent = lag.take(shown.time(), 1 / settings.get(PhysicsSettings.TICK_RATE), rate, System.nanoTime());
        slowdown.set(percent == 100 ? "" : "Too heavy for real time: playing at " + percent + "% speed");
    }

    private void forgetLag() {
        lag.reset();
        slowdown.set("");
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

    private final class Undoing implements PlayedEdits {
        @Override
        public boolean isAhead(long undoStep) {
            return timeline.isAhead(undoStep);
        }

        @Override
        public void takeBack(long undoStep) {
            resumeFromShown();
            thread.ifPresent(running -> running.takeBack(undoStep));
        }
    }

    private final class Listener implements SimulationThread.Listener {
        @Override
        public void reported(Report report) {
            if (report.served() >= obsoleteBefore) {
                latest = Optional.of(report);
                thread.ifPresent(running -> events.takeFrom(running.events()));
                timeline.take(report);
                show();
            }
        }

        @Override
        public void replaying(double done, boolean canBeSkipped) {
            timeline.replaying(done, canBeSkipped);
            forgetLag();
        }

        @Override
        public void failed(Throwable cause) {
            stop();
            String reason = cause instanceof SimulationException ? cause.getMessage() : cause.toString();
            onFailure.accept(String.valueOf(reason));
        }
    }
}
