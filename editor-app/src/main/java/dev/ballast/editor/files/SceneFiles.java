package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Landing;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.file.internal.SettingsFile;
import dev.ballast.mod.internal.ModSelection;
import dev.ballast.mod.internal.PatchedScene;
import dev.ballast.project.PhysicsSettings;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Scene;
import dev.ballast.scene.SceneChange;
import dev.ballast.terrain.Terrain;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Replaces the document with what a file holds, once its edits are safe. The worker does the reading, and a failure changes nothing. */
public final class SceneFiles {
    private static final String FIRST_SCENE = "main" + SceneFile.ENDING;

    private final Workspace workspace;
    private final Document document;
    private final FilePicker picker;
    private final Prompts prompts;
    private final RecentScenes recent;
    private final SceneAssets sceneAssets;
    private final Importing importing;
    private final Placing placing;
    private final AssetCatalog catalog;
    private final Origin origin;
    private final Saving saving;

    public SceneFiles(Workspace workspace, FilePicker picker, Prompts prompts) {
        this.picker = picker;
        this.workspace = workspace;
        this.prompts = prompts;
        document = workspace.document();
        recent = new RecentScenes(workspace.preferences());
        document.readPrefabsOn(workspace.worker());
        document.setOnRefused(workspace.log()::error);
        origin = new Origin(workspace);
        sceneAssets = new SceneAssets(workspace, origin::assets, prompts);
        saving = new Saving(workspace, origin, picker, prompts, recent, failure("The scene was not saved"));
        importing = new Importing(workspace, sceneAssets, prompts);
        placing = new Placing(workspace, sceneAssets, importing, prompts);
        catalog = new AssetCatalog(workspace, sceneAssets);
    }

    public Placing placing() {
        return placing;
    }

    public AssetCatalog catalog() {
        return catalog;
    }

    Prompts prompts() {
        return prompts;
    }

    DiskWatch diskWatch() {
        return new DiskWatch(workspace, origin::contents, prompts);
    }

    /** Keeps up with what other programs do to the scene's file and to the project's, until the subscription ends. */
    public Subscription watchDisk() {
        return diskWatch().start();
    }

    /** Returns what would be lost if the process ended now. */
    Optional<Backup> backup() {
        return Backups.of(workspace, origin.assets(), origin.contents());
    }

    /** Opens the file that a backup belongs to, with the assets that it held. */
    void reopen(Backup backup, Runnable then, Consumer<String> failed) {
        replaceDocument(() -> Backups.open(backup, workspace.plugins()), then, failed);
    }

    /** What mods did to the scene when it was read. */
    ObservableValue<Optional<PatchedScene>> modded() {
        return origin.modded();
    }

    /**
     * Opens the scene again with other mods, or none.
     *
     * @param carried unsaved edits to take along; with none, the user is asked to save first
     */
    void reopenWith(Optional<ModSelection> mods, List<SceneChange> carried) {
        Runnable reopen = () -> {
            Path root = document.project().root().orElseThrow();
            Optional<Path> file = document.file();
            Selection selected = document.selection();
            replaceGivenUp(
                    () -> Opened.afterRestarting(mods, workspace.plugins(), root, file, carried),
                    () -> document.editOwners("Edit", scene -> scene.apply(carried), selected),
                    failure("The mods were not changed"));
        };
        if (carried.isEmpty()) {
            afterSaving(reopen);
        } else {
            workspace.afterPlayEdits(reopen);
        }
    }

    Importing importing() {
        return importing;
    }

    Exporting exporting() {
        return new Exporting(workspace, this, picker, prompts);
    }

    SceneAssets assets() {
        return sceneAssets;
    }

    public RecentScenes recent() {
        return recent;
    }

    /** Returns the name of the scene's file, or "Untitled". */
    public String sceneName() {
        return origin.sceneName();
    }

    /** Starts an empty scene in the same project. */
    public void newScene() {
        afterSaving(() -> load(Opened.untitled(document.project())));
    }

    /** Asks for a name and a location, offering the last one's, and makes a project there that starts with a scene. */
    public void newProject(Scene first) {
        StringProperty last = workspace.preferences().text("projects.location", "");
        Path start = RecentScenes.parse(last.get())
                .filter(path -> path.isAbsolute() && Files.isDirectory(path))
                .findFirst()
                .orElseGet(SceneLocation::home);
        prompts.askForNewProject(start, from -> picker.folder("Location of the Project", from), folder -> {
            last.set(SceneLocation.folderOf(folder).toString());
            newProject(folder, first);
        });
    }

    /** Makes a folder a project with a scene, and opens that. It replaces no file that is there. */
    void newProject(Path folder, Scene first) {
        ComponentRegistry registry = document.project().components();
        Callable<Opened> create = () -> {
            if (Files.exists(folder.resolve(ProjectFile.NAME))) {
                throw new IOException("\"" + folder + "\" is a project already. Open it, or choose another folder.");
            }
            Path scene = folder.resolve(FIRST_SCENE);
            boolean fresh = Files.notExists(folder);
            SceneLocation.createFolder(folder);
            SettingsFile.write(folder, PhysicsSettings.DEFAULTS);
            if (fresh) {
                trustAsOwn(folder);
            }
            if (!Files.exists(scene)) {
                SceneFile.write(scene, first, registry);
            }
            return read(scene, List.of());
        };
        replaceDocument(create, failure("The project was not created"));
    }

    /** A folder that was made just now holds nobody else's code, so its first script need not raise the question. */
    private void trustAsOwn(Path folder) {
        try {
            workspace.plugins().trust().remember(folder, true);
        } catch (IOException notSaved) {
            // The answer holds for this run, and a later one asks.
        }
    }

    /** Opens a project's folder, its {@code project.toml}, a scene, or another tool's file in a new scene. */
    public void open(Path given) {
        Path path = given.toAbsolutePath().normalize();
        Samples.installed()
                .filter(samples -> samples.isReadOnlyOriginal(path))
                .ifPresentOrElse(samples -> openSample(samples, path), () -> openInPlace(path));
    }

    /** Opens the user's copy of a sample. */
    public void openSample(Samples samples, Path original) {
        workspace.worker().run(() -> samples.copyOf(original), this::openInPlace, failure("The sample was not opened"));
    }

    private void openInPlace(Path path) {
        Consumer<String> failed = failure(SceneLocation.nameOf(path) + " was not opened");
        Runnable openForeign = () -> importing.openUnlessPlain(
                path,
                then -> startBeside(path, then),
                () -> workspace
                        .worker()
                        .run(
                                () -> ModelFile.read(
                                        path, ProjectFile.projectOf(path).root()),
                                this::openModel,
                                failed));
        workspace
                .worker()
                .run(
                        () -> SceneLocation.isForeign(path) ? openForeign : (Runnable) () -> openScene(path, failed),
                        Runnable::run,
                        failed);
    }

    /** Opens a scene or a project, and leaves it to the caller to tell of a failure. */
    public void openScene(Path given, Consumer<String> failed) {
        Path path = given.toAbsolutePath().normalize();
        List<Path> lastUsed = recent.files().getValue();
        replaceDocument(() -> read(path, lastUsed), message -> {
            recent.remove(path);
            failed.accept(message);
        });
    }

    /** Adds dropped files to the scene. A lone project is opened instead, and so is a lone scene that was not dropped into this one. */
    public void takeDropped(List<Path> dropped, boolean intoScene) {
        Callable<Boolean> opens = () -> dropped.size() == 1
                && !SceneLocation.isForeign(dropped.get(0))
                && !(intoScene && AssetPaths.isScene(dropped.get(0).toString()));
        // The pointer has moved on by the time that the worker has looked.
        Landing landing = Landing.in(document);
        sceneAssets.run(
                opens,
                open -> {
                    if (open) {
                        open(dropped.get(0));
                    } else {
                        placing.addFiles(dropped, landing);
                    }
                },
                failure("Nothing was added"));
    }

    /** Opens one of the project's scenes in this project, even where no project file says that it belongs here. */
    public void openAsset(String path) {
        AssetStore store = origin.assets();
        Consumer<String> failed = failure(AssetPaths.stem(path) + " was not opened");
        Callable<Path> find = () -> store.fileOf(path)
                .orElseThrow(() -> new IOException(
                        store.heldPaths().contains(path)
                                ? path + " is not on disk yet. Save this scene first."
                                : "The project has no file \"" + path + "\"."));
        sceneAssets.run(
                find,
                file -> replaceDocument(() -> readIn(store.root().orElseThrow(), Optional.of(file)), failed),
                failed);
    }

    /** Reads a model, asks how to place it, and adds it. */
    public void addModel(Path file) {
        placing.addModelFile(file.toAbsolutePath().normalize());
    }

    /** Asks for a file, and gives its asset path. One from outside the project is brought in, as by Add Model. */
    public void browseForAsset(String sort, Consumer<String> chosen, Consumer<String> failed) {
        (sort.equals(Terrain.IMAGE_SORT) ? picker.image(folder()) : picker.model(folder()))
                .ifPresent(file -> sceneAssets.admit(file, chosen, failed));
    }

    /** Saves the authored scene, also during play, and then goes on if that worked. */
    public void save(Runnable then) {
        saving.save(then);
    }

    /** Goes on once the user has saved or given up all unsaved edits, those made in play included. */
    public void afterSaving(Runnable then) {
        saving.offer(then);
    }

    public void saveAs(Runnable then) {
        saving.saveAs(then);
    }

    Path folder() {
        return origin.folder();
    }

    private Opened read(Path path, List<Path> lastUsed) throws IOException {
        Optional<Path> file = SceneLocation.sceneFor(path, lastUsed);
        return readIn(file.orElse(path), file);
    }

    private Opened readIn(Path inProject, Optional<Path> file) throws IOException {
        Project plain = ProjectFile.projectOf(inProject);
        return Opened.with(origin.modsFor(plain), workspace.plugins(), plain, file);
    }

    private void openModel(ModelFile model) {
        prompts.askHowToPlace(
                model,
                placement -> startBeside(
                        model.file(),
                        () -> placing.addChosen(model.file(), placement, failure("The model was not added"))));
    }

    /** Starts an empty scene in a file's project. */
    private void startBeside(Path file, Runnable then) {
        replaceDocument(
                () -> readIn(file, Optional.empty()), then, failure(SceneLocation.nameOf(file) + " was not opened"));
    }

    private void replaceDocument(Callable<Opened> read, Consumer<String> failed) {
        replaceDocument(read, () -> {}, failed);
    }

    private void replaceDocument(Callable<Opened> read, Runnable then, Consumer<String> failed) {
        afterSaving(() -> replaceGivenUp(read, then, failed));
    }

    private void replaceGivenUp(Callable<Opened> read, Runnable then, Consumer<String> failed) {
        Scene givenUp = document.authored();
        workspace
                .worker()
                .run(
                        read,
                        opened -> workspace.afterPlayEdits(() -> {
                            if (document.authored() == givenUp) {
                                load(opened);
                                then.run();
                            } else {
                                // The user went on editing during a slow read, and has not given that up.
                                replaceDocument(read, then, failed);
                            }
                        }),
                        failed);
    }

    private void load(Opened opened) {
        origin.load(opened);
        opened.file().ifPresent(file -> {
            recent.add(file);
            workspace.log().info("Opened " + SceneLocation.nameOf(file) + ".");
        });
    }

    private Consumer<String> failure(String heading) {
        return sceneAssets.failure(heading);
    }
}
