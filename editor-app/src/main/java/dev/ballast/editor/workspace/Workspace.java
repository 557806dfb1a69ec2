package dev.ballast.editor.workspace;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.document.LiveProblems;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.job.Jobs;
import dev.ballast.editor.play.Playback;
import dev.ballast.editor.preferences.Preferences;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.plugin.Plugins;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/** The models of one window. Panels watch and change these, and know nothing of each other. */
public final class Workspace {
    private final Document document;
    private final Plugins plugins;
    private final Actions actions = new Actions();
    private final MessageLog log = new MessageLog();
    private final SideScene sideScene = new SideScene();
    private final PosePreview posePreview = new PosePreview();
    private final Preferences preferences;
    private final Executor ui;
    private final Worker worker;
    private final Jobs jobs;
    private final LiveBlueprint blueprint;
    private final Worker checker;
    private final LiveProblems found;
    private final Repairs repairs;
    private final Playback playback;
    private final ObservableValue<List<Problem>> problems;
    private Consumer<Runnable> playEditsGuard = Runnable::run;
    private Optional<PhysicsSettings> lastWritten = Optional.empty();

    /** Makes a workspace whose models are used from the one thread on which this executor runs things. */
    public Workspace(Preferences preferences, Plugins plugins, Executor ui) {
        this.plugins = plugins;
        this.ui = ui;
        document = new Document(plugins.equip(Project.defaults()));
        this.preferences = preferences;
        worker = Worker.named("Ballast files", ui);
        jobs = new Jobs(log, ui);
        repairs = new Repairs(document, jobs, log);
        blueprint = new LiveBlueprint(document, Worker.named("Ballast blueprint", ui), log);
        checker = Worker.named("Ballast problems", ui);
        found = new LiveProblems(blueprint.property(), checker, log);

        playback = new Playback(document, blueprint.property(), plugins, log, ui);

        problems = Bindings.createObjectBinding(
                () -> Stream.of(found.property(), playback.problemsProperty())
                        .flatMap(source -> source.get().stream())
                        .distinct()
                        .toList(),
                found.property(),
                playback.problemsProperty());
    }

    public Document document() {
        return document;
    }

    public Actions actions() {
        return actions;
    }

    public MessageLog log() {
        return log;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Plugins plugins() {
        return plugins;
    }

    /** Returns what hands work to the thread that the models are used from. */
    public Executor ui() {
        return ui;
    }

    /** Returns the worker that reads and writes files. */
    public Worker worker() {
        return worker;
    }

    /** Returns the long work that runs in the background, which the status bar shows. */
    public Jobs jobs() {
        return jobs;
    }

    public Playback playback() {
        return playback;
    }

    public SideScene sideScene() {
        return sideScene;
    }

    public PosePreview posePreview() {
        return posePreview;
    }

    /** Goes on once the user has kept or given up the edits made in play, which ends it; at once if there are none. */
    public void afterPlayEdits(Runnable then) {
        playEditsGuard.accept(then);
    }

    public void setPlayEditsGuard(Consumer<Runnable> guard) {
        playEditsGuard = guard;
    }

    /** The physics that the document describes. It trails the document by a moment. */
    public ObservableValue<Blueprint> blueprint() {
        return blueprint.property();
    }

    public boolean isBlueprintCurrent() {
        return blueprint.isCurrent();
    }

    public void onceBlueprintIsCurrent(Runnable then) {
        blueprint.onceCurrent(then);
    }

    /** The scene's problems, and in play the simulation's too. They trail the blueprint by a moment. */
    public ObservableValue<List<Problem>> problems() {
        return problems;
    }

    /** Tells whether the problems have taken in every edit, and no fix or question is being worked out. */
    public boolean areProblemsCurrent() {
        return blueprint.isCurrent() && found.isCurrent() && checker.isIdle() && repairs.isIdle();
    }

    /** Returns the worker that looks for problems. */
    public Worker checker() {
        return checker;
    }

    public Repairs repairs() {
        return repairs;
    }

    /** Applies, in one undo step, the fix at an index of each of these problems that the latest scene still has. */
    public void fix(Collection<Problem> wanted, int index) {
        if (!blueprint.isCurrent()) {
            blueprint.onceCurrent(() -> fix(wanted, index));
        } else if (!found.isCurrent()) {
            found.onceCurrent(() -> fix(wanted, index));
        } else {
            repairs.apply(
                    blueprint.property().get(),
                    found.property().get().stream()
                            .filter(Set.copyOf(wanted)::contains)
                            .flatMap(problem ->
                                    problem.fixes().stream().skip(index).limit(1))
                            .toList());
        }
    }

    /**
     * Changes the project's settings at once, in play too, writes the change to {@code project.toml}, and takes in
     * whatever else has changed there. A project that has no folder yet gets its file when its scene is saved.
     */
    public void changeSettings(PhysicsSettings settings, Consumer<String> failed) {
        Project project = document.project();

        document.setProject(project.withSettings(settings));
        project.root()
                .ifPresent(root -> worker.run(
                        () -> SettingsFile.update(root, project.settings(), settings),
                        inFile -> adopt(inFile, settings),
                        failed));
    }

    /** Takes in the settings that were just read from {@code project.toml}, unless they are what this window itself wrote there. */
    public void takeInSettings(PhysicsSettings inFile) {
        if (lastWritten.filter(inFile::equals).isEmpty()
                && !inFile.equals(document.project().settings())) {
            lastWritten = Optional.empty();
            document.setProject(document.project().withSettings(inFile));
            log.info(ProjectFile.NAME + " has changed on disk, and its settings now apply.");
        }
    }

    private void adopt(PhysicsSettings inFile, PhysicsSettings asked) {
        lastWritten = Optional.of(inFile);
        // A later change, or another project, has put other settings in their place.
        if (document.project().settings() != asked || inFile.equals(asked)) {
            return;
        }
        document.setProject(document.project().withSettings(inFile));
        List<String> keys =
                inFile.differingFrom(asked).stream().map(Property::key).toList();
        if (!keys.isEmpty()) {
            log.info("Took in what has changed in " + ProjectFile.NAME + ": " + String.join(", ", keys) + ".");
        }
    }
}
