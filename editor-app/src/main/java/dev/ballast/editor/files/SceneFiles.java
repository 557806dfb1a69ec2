package dev.ballast.editor.files;

import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Faults;
import dev.ballast.editor.document.Selection;
import dev.ballast.editor.edit.Landing;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.ModSelection;
import dev.ballast.mod.ModdedScene;
import dev.ballast.mod.Mods;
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
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Moves the document to and from files. The worker does the reading and writing, and a failure changes nothing. */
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
    private AssetStore assets;
    /** The worker reads this. */
    private volatile Project lastLoaded;

    private KnownContents contents = new KnownContents();
    private final ObjectProperty<Optional<ModdedScene>> modded = new SimpleObjectProperty<>(Optional.empty());

    public SceneFiles(Workspace workspace, FilePicker picker, Prompts prompts) {
        this.picker = picker;
        this.workspace = workspace;
        this.prompts = prompts;
        document = workspace.document();
        recent = new RecentScenes(workspace.preferences());
        Home home = Home.of(document.project());
        assets = home.assets();
        lastLoaded = home.project();
        document.readPrefabsOn(workspace.worker());
        document.setOnRefused(workspace.log()::error);
        document.setProject(home.project());
        sceneAssets = new SceneAssets(workspace, () -> assets, prompts);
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
        return new DiskWatch(workspace, () -> contents, prompts);
    }

    /** Keeps up with what other programs do to the scene's file and to the project's, until the subscription ends. */
    public Subscription watchDisk() {
        return diskWatch().start();
    }

    /** Returns what would be lost if the process ended now. */
    Optional<Backup> backup() {
        return Backups.of(workspace, assets, contents);
    }

    /** Opens the file that a backup belongs to, with the assets that it held. */
    void reopen(Backup backup, Runnable then, Consumer<String> failed) {
        replaceDocument(() -> Backups.open(backup, workspace.plugins()), then, failed);
    }

    /** What mods did to the scene when it was read. */
    ObservableValue<Optional<ModdedScene>> modded() {
        return modded;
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
        return document.file().map(SceneLocation::nameOf).orElse("Untitled");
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
            ProjectFile.write(folder, PhysicsSettings.DEFAULTS);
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
        AssetStore store = assets;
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

    /** Has the models and prefabs read again, if another program has changed the file of any. */
    public void reloadChangedModels() {
        sceneAssets.reloadChanged();
    }

    /** Saves the authored scene, also during play, and then goes on if that worked. */
    public void save(Runnable then) {
        document.file().ifPresentOrElse(file -> write(file, then), () -> saveAs(then));
    }

    /** Goes on once the user has saved or given up all unsaved edits, those made in play included. */
    public void afterSaving(Runnable then) {
        workspace.afterPlayEdits(() -> {
            if (document.isModified()) {
                prompts.askToSave(sceneName(), () -> save(() -> afterSaving(then)), then);
            } else {
                then.run();
            }
        });
    }

    public void saveAs(Runnable then) {
        String suggestion = document.file().map(SceneLocation::nameOf).orElse("untitled" + SceneFile.ENDING);
        picker.toSave(folder(), suggestion).ifPresent(chosen -> {
            Path file = SceneLocation.withSceneEnding(chosen.toAbsolutePath().normalize());
            if (!SceneLocation.nameOf(file).equals(SceneLocation.nameOf(chosen)) && Files.exists(file)) {
                prompts.askToReplace(file, () -> write(file, then));
            } else {
                write(file, then);
            }
        });
    }

    /** Returns the folder in which to start looking for a file. */
    Path folder() {
        return document.file()
                .map(SceneLocation::folderOf)
                .or(() -> document.project().root())
                .filter(Files::isDirectory)
                .orElseGet(SceneLocation::home);
    }

    private Opened read(Path path, List<Path> lastUsed) throws IOException {
        Optional<Path> file = SceneLocation.sceneFor(path, lastUsed);
        return readIn(file.orElse(path), file);
    }

    private Opened readIn(Path inProject, Optional<Path> file) throws IOException {
        return Opened.with(modsFor(ProjectFile.projectOf(inProject)), workspace.plugins(), inProject, file);
    }

    /** Mods stay applied from scene to scene of one project. */
    private Optional<ModSelection> modsFor(Project next) {
        Project last = lastLoaded;
        if (last.root().isEmpty()) {
            return workspace.plugins().mods().first();
        }
        return Mods.of(last).filter(any -> last.root().equals(next.root())).map(Mods::selection);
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
        assets = opened.home().assets();
        contents = opened.contents();
        lastLoaded = opened.home().project();
        document.load(opened.file().orElse(null), opened.home().project(), opened.scene());
        modded.set(opened.read());
        opened.file().ifPresent(file -> {
            recent.add(file);
            workspace.log().info("Opened " + SceneLocation.nameOf(file) + ".");
        });
    }

    private void write(Path file, Runnable then) {
        write(file, false, then);
    }

    private void write(Path file, boolean overwrite, Runnable then) {
        Home home = new Home(document.project(), assets);
        Scene scene = document.authored();
        KnownContents known = contents;
        boolean sameFile = document.file().equals(Optional.of(file));
        String leftOut = document.hasPlayEdits() ? " as it was before play, without the edits made since" : "";
        int load = document.loadsProperty().get();
        Optional<ModdedScene> patched =
                modded.get().filter(read -> sameFile && read.patchFile().isPresent());
        Path target = patched.flatMap(ModdedScene::patchFile).orElse(file);
        Callable<Optional<Home.Saved>> unlessChanged = () -> {
            home.refuseBaseScene(target, patched.isPresent());
            if (!overwrite && known.hasChanged(target)) {
                return Optional.empty();
            }
            Home.Saved saved = patched.isPresent()
                    ? home.savePatch(patched.get(), scene)
                    : sameFile ? home.save(home, file, scene) : home.saveAs(file, scene, workspace.plugins());
            known.remember(target);
            return Optional.of(saved);
        };
        Consumer<Optional<Home.Saved>> done = saved -> {
            boolean stillOpen = load == document.loadsProperty().get();
            String name = SceneLocation.nameOf(target);
            if (saved.isPresent()) {
                recent.add(file);
                workspace.log().info("Saved " + name + leftOut + ".");
                if (stillOpen) {
                    adopt(file, saved.get(), scene);
                    followMods(file, sameFile);
                    then.run();
                }
            } else if (stillOpen) {
                prompts.askToOverwrite(target, () -> write(file, true, then), () -> saveAs(then));
            } else {
                workspace.log().error(name + " was not saved, because it has changed on disk.");
            }
        };
        workspace.worker().run(unlessChanged, done, message -> {
            if (load == document.loadsProperty().get() && !Faults.isBehind(message)) {
                workspace.log().error(message);
                prompts.showFailedSave(message, () -> saveAs(then));
            } else {
                failure("The scene was not saved").accept(message);
            }
        });
    }

    /** A saved patch is among what its mod changes, and a new file is the base of any patch from now on. */
    private void followMods(Path file, boolean sameFile) {
        Project project = document.project();
        lastLoaded = project;
        if (Mods.of(project).isEmpty() || !sameFile) {
            modded.set(Optional.empty());
        }
        if (Mods.of(project).isPresent()) {
            Optional<ModdedScene> before = modded.get();
            int load = document.loadsProperty().get();
            workspace
                    .worker()
                    .run(
                            () -> ModdedScene.read(file, project),
                            read -> {
                                if (load == document.loadsProperty().get()) {
                                    modded.set(Optional.of(
                                            before.map(read::withPatchBaseOf).orElse(read)));
                                }
                            },
                            workspace.log()::error);
        }
    }

    private void adopt(Path file, Home.Saved saved, Scene asked) {
        if (saved.home().assets() != assets) {
            // A running world cannot follow the scene into another project.
            document.endPlay();
            assets = saved.home().assets();
            document.setProject(saved.home().project());
            saved.note().ifPresent(workspace.log()::info);
        }
        if (saved.scene() != asked) {
            document.endPlay();
            document.editOwners("Rename Assets", saved.repoint(), document.selection());
        }
        document.markSaved(file, saved.scene());
    }

    private Consumer<String> failure(String heading) {
        return sceneAssets.failure(heading);
    }
}
