package dev.ballast.mod;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.code.internal.Library;
import dev.ballast.component.BuiltInComponents;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Overseer;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The mods of a {@link ModSelection}, loaded and running. Close it to shut them down. */
public final class Mods implements AutoCloseable {
    private final ModSelection selection;
    private final EventBus events = new EventBus();
    private final Lifecycle code;
    private final List<ModInfo> all;
    private final Overlay overlay;
    private final Library library;

    Mods(ModSelection selection, List<ModInfo> ordered, boolean trusted) {
        this.selection = selection;
        code = new Lifecycle(ordered, events, BuiltInComponents.installed());
        all = code.start(trusted);
        overlay = new Overlay(
                all.stream().filter(ModInfo::isApplied).map(mod -> mod.manifest).toList());
        library = code.library();
        events.post(new ModEvent.ModsLoaded(
                overlay.mods().stream().map(Manifest::id).toList()));
    }

    /** Returns the mods that were {@linkplain #addTo added to} a project. */
    public static Optional<Mods> of(Project project) {
        return project.role(Mods.class);
    }

    public ModSelection selection() {
        return selection;
    }

    /** Returns every mod that was found, in their order. The last one wins. */
    public List<ModInfo> all() {
        return all;
    }

    /** Returns the mod that is being edited, if it could be loaded. */
    public Optional<ModInfo> edited() {
        return all.stream()
                .filter(mod -> mod.isApplied() && selection.edited().equals(Optional.of(mod.id())))
                .findFirst();
    }

    public EventBus events() {
        return events;
    }

    /** Returns a warning for each mod that is on and not wholly loaded, and for each unknown key of a {@code mod.toml}. */
    public List<Problem> problems() {
        List<String> messages = new ArrayList<>();
        if (all.isEmpty()) {
            messages.add(
                    "There is no mod in " + selection.folder() + ". Each is a folder with a " + Manifest.FILE + ".");
        }
        for (ModInfo mod : all) {
            if (mod.state() == ModInfo.State.FAILED || mod.state() == ModInfo.State.DATA_ONLY) {
                messages.add("The mod " + mod.id()
                        + (mod.isApplied() ? " has only its data applied. " : " is not loaded. ") + mod.reason());
            }
            mod.manifest.warnings().forEach(warning -> messages.add("The mod " + mod.id() + ": " + warning));
        }
        return messages.stream()
                .map(message -> Problem.warning(message).about("Mods"))
                .toList();
    }

    /**
     * Returns a project with these mods' assets, components, events and problems. Read its scenes with {@link ModdedScene#read}, and compile its
     * scripts afterwards, so that they include the mods'.
     */
    public Project addTo(Project project) {
        ComponentRegistry components = code.addTo(project.components());
        return project.withComponents(components)
                .withAssets(Assets.from(over(project.assets()::open, components)))
                .withProblems(problems())
                .withRole(Mods.class, this)
                .withRole(Library.class, library)
                .withRole(Overseer.class, new Herald(events));
    }

    /** Returns a source with the mods' files laid over another's. A scene that is read from it, as a prefab is, comes patched. */
    public AssetSource over(AssetSource base, ComponentRegistry components) {
        return path -> {
            PatchSet patches = path.toLowerCase(Locale.ROOT).endsWith(SceneFile.ENDING)
                    ? PatchSet.of(overlay.mods(), path)
                    : PatchSet.NONE;
            if (patches.entries().isEmpty()) {
                return overlay.open(path, base);
            }
            try (InputStream in = overlay.open(path, base)) {
                Patching patching =
                        new Patching(SceneFile.read(in, path, components), components, new Ledger(components));
                patches.entries().forEach(entry -> patching.apply(entry.mod(), entry.file(), entry.patch()));
                patching.warnings()
                        .forEach(warning ->
                                Logger.getLogger(Mods.class.getName()).warning(warning.message()));
                return new ByteArrayInputStream(
                        SceneFile.toText(patching.scene(), components).getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    /** Returns the mod's file that an asset path leads to, if it leads to one. */
    public Optional<Path> fileOf(String path) {
        try {
            return overlay.fileOf(path);
        } catch (IOException leadsNowhere) {
            return Optional.empty();
        }
    }

    /** Returns the paths, sorted, of the assets and scripts that the mods have. */
    public SortedSet<String> paths() {
        return overlay.mods().stream()
                .flatMap(mod -> Overlay.pathsOf(mod).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Has the mods draw their lines. */
    public void draw(DebugScene scene, DebugLines lines) {
        events.post(new ModEvent.DebugDraw(scene, lines));
    }

    @Override
    public synchronized void close() {
        code.stop();
    }

    ModdedScene read(Path file, Project project) throws IOException {
        Path root = project.root()
                .orElseThrow(() -> new IllegalArgumentException("A project with no folder has no scenes to patch."));
        String path =
                root.relativize(file.toAbsolutePath().normalize()).toString().replace(File.separatorChar, '/');
        ComponentRegistry registry = project.components();
        Ledger ledger = ledgerOfFiles(root, registry);
        Patching patching = new Patching(SceneFile.read(fileOf(path).orElse(file), registry), registry, ledger);
        PatchSet patches = PatchSet.of(overlay.mods(), path);
        Optional<Path> own = edited().map(mod -> Patch.editorFile(mod.manifest, path));
        Optional<PatchSet.Entry> ownEntry = patches.entries().stream()
                .filter(entry -> own.equals(Optional.of(entry.file())))
                .findFirst();
        patches.entries().stream()
                .filter(entry -> !ownEntry.equals(Optional.of(entry)))
                .forEach(entry -> patching.apply(entry.mod(), entry.file(), entry.patch()));
        Scene base = patching.scene();
        List<Object> skipped = ownEntry.map(entry -> patching.apply(entry.mod(), entry.file(), entry.patch()))
                .orElse(List.of());
        Scene scene = own.isPresent() ? patching.scene() : admitted(patching.scene());
        events.post(new ModEvent.SceneLoad(path, scene));
        return new ModdedScene(
                scene,
                project.withProblems(Stream.of(problems(), patches.warningsIn(project), patching.warnings())
                        .flatMap(List::stream)
                        .toList()),
                ledger.changes(),
                own.map(target -> new ModdedScene.Draft(
                        target,
                        path,
                        base,
                        skipped,
                        Optional.of(target + " is there already, and is no readable patch of this scene.")
                                .filter(any -> ownEntry.isEmpty() && Files.exists(target)))));
    }

    private Ledger ledgerOfFiles(Path root, ComponentRegistry registry) {
        Ledger ledger = new Ledger(registry);
        for (Manifest mod : overlay.mods()) {
            Overlay.pathsOf(mod).forEach(path -> ledger.noteFile(mod.id(), path, Files.exists(root.resolve(path))));
            code.componentsOf(mod.id()).forEach(type -> ledger.note(mod.id(), "Adds the component " + type.label()));
        }
        return ledger;
    }

    private Scene admitted(Scene patched) {
        Scene scene = patched;
        Herald herald = new Herald(events);
        for (Entity entity :
                events.hasHandlersFor(ModEvent.EntitySpawn.class) ? patched.entities() : List.<Entity>of()) {
            if (scene.contains(entity.id()) && !herald.admits(entity)) {
                scene = scene.remove(entity.id());
            }
        }
        return scene;
    }
}
