package dev.ballast.mod.internal;

import dev.ballast.asset.AssetSource;
import dev.ballast.code.internal.Library;
import dev.ballast.component.internal.BuiltInComponents;
import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.file.SceneFile;
import dev.ballast.mod.EventBus;
import dev.ballast.mod.ModInfo;
import dev.ballast.mod.Mods;
import dev.ballast.project.Project;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.internal.Overseer;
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
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The mods of a {@link ModSelection}, loaded and running. Close it to shut them down. */
public final class ModSet implements Mods {
    private static final String TOPIC = "Mods";

    private final ModSelection selection;
    private final Bus events = new Bus();
    private final Lifecycle code;
    private final List<FoundMod> all;
    private final Overlay overlay;
    private final Library library;

    ModSet(ModSelection selection, List<FoundMod> ordered, boolean trusted) {
        this.selection = selection;
        code = new Lifecycle(ordered, events, BuiltInComponents.installed());
        all = code.start(trusted);
        overlay = new Overlay(all.stream()
                .filter(FoundMod::isApplied)
                .map(mod -> mod.manifest())
                .toList());
        library = code.library();
        events.post(
                new Posted.ModsLoaded(overlay.mods().stream().map(Manifest::id).toList()));
    }

    /** Returns the mods that were {@linkplain #addTo added to} a project. */
    public static Optional<ModSet> of(Project project) {
        return project.role(ModSet.class);
    }

    public ModSelection selection() {
        return selection;
    }

    @Override
    public List<ModInfo> all() {
        return List.copyOf(all);
    }

    /** Returns the mod that is being edited, if it could be loaded. */
    public Optional<ModInfo> edited() {
        return all().stream()
                .filter(mod -> mod.isApplied() && selection.edited().equals(Optional.of(mod.id())))
                .findFirst();
    }

    @Override
    public EventBus events() {
        return events;
    }

    @Override
    public List<Problem> problems() {
        List<String> messages = new ArrayList<>();
        if (all.isEmpty()) {
            messages.add(
                    "There is no mod in " + selection.folder() + ". Each is a folder with a " + Manifest.FILE + ".");
        }
        Manifest.straysIn(selection.folder())
                .forEach(stray -> messages.add(stray + " has no " + Manifest.FILE + ", so it is not a mod."));
        selection.off().stream()
                .filter(id -> all.stream().noneMatch(mod -> mod.id().equals(id)))
                .forEach(id -> messages.add("There is no mod " + Data.describe(id) + " to leave out."));
        for (FoundMod mod : all) {
            if (mod.state() == ModInfo.State.FAILED || mod.state() == ModInfo.State.DATA_ONLY) {
                messages.add("The mod " + mod.id()
                        + (mod.isApplied() ? " has only its data applied. " : " is not loaded. ") + mod.reason());
            }
            Patch.straysOf(mod.manifest())
                    .forEach(stray -> messages.add("The mod " + mod.id() + ": " + Manifest.PATCHES + "/" + stray
                            + " is not read. A patch lies directly in that folder, and its name ends in " + Patch.ENDING
                            + "."));
            mod.manifest().warnings().forEach(warning -> messages.add("The mod " + mod.id() + ": " + warning));
        }
        return messages.stream()
                .map(message -> Problem.warning(message).about(TOPIC))
                .toList();
    }

    @Override
    public Project addTo(Project project) {
        ComponentRegistry components = code.addTo(project.components());
        return project.withComponents(components)
                .withAssets(project.assets().withSource(over(project.assets()::open, components)))
                .withProblems(Stream.concat(ownProblemsOf(project), problems().stream())
                        .toList())
                .withRole(ModSet.class, this)
                .withRole(Library.class, library)
                .withRole(Overseer.class, new Herald(events));
    }

    /** Returns a source with the mods' files laid over another's. A scene that is read from it, as a prefab is, comes patched. */
    public AssetSource over(AssetSource base, ComponentRegistry components) {
        return path -> {
            if (!isScene(path) || PatchSet.of(overlay.mods(), path).entries().isEmpty()) {
                return overlay.open(path, base);
            }
            Scene patched =
                    patch(path, base, components, new Ledger(components)).scene();
            return new ByteArrayInputStream(
                    SceneFile.toText(patched, components).getBytes(StandardCharsets.UTF_8));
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
    void draw(DebugScene scene, DebugLines lines) {
        events.post(new Posted.DebugDraw(scene, lines));
    }

    @Override
    public synchronized void close() {
        code.stop();
    }

    PatchedScene read(Path file, Project project) throws IOException {
        Path root = project.root()
                .orElseThrow(() -> new IllegalArgumentException("A project with no folder has no scenes to patch."));
        String path =
                root.relativize(file.toAbsolutePath().normalize()).toString().replace(File.separatorChar, '/');
        ComponentRegistry registry = project.components();
        Ledger ledger = ledgerOfFiles(root, registry);
        Patching patching =
                new Patching(SceneFile.read(fileOf(path).orElse(file), registry), registry, ledger, withholdsCode());
        PatchSet patches = PatchSet.of(overlay.mods(), path);
        Optional<Path> own = edited().map(mod -> Patch.editorFile(mod.folder(), path));
        Optional<PatchSet.Entry> ownEntry = patches.entries().stream()
                .filter(entry -> own.equals(Optional.of(entry.file())))
                .findFirst();
        patches.entries().stream()
                .filter(entry -> !ownEntry.equals(Optional.of(entry)))
                .forEach(entry -> patching.apply(entry.mod(), entry.file(), entry.patch()));
        Scene base = patching.scene();
        List<Object> idle = new ArrayList<>();
        ownEntry.ifPresent(entry -> {
            List<Object> skipped = patching.apply(entry.mod(), entry.file(), entry.patch());
            entry.patch().operations().stream()
                    .flatMap(operation -> skipped.contains(operation)
                            ? Stream.of(operation)
                            : Operation.byProperty(operation)
                                    .filter(one ->
                                            Patching.fits(one, base, registry) && Patching.isIdle(one, base, registry)))
                    .forEach(idle::add);
        });
        Scene scene = own.isPresent() ? patching.scene() : admitted(patching.scene(), ledger);
        events.post(new Posted.SceneLoad(path, scene));
        List<ModChange> changes = new ArrayList<>(ledger.changes());
        List<Problem> warnings = new ArrayList<>(patching.warnings());
        for (String prefab : patchedPrefabsOf(scene, patches, project)) {
            Ledger ofPrefab = new Ledger(registry);
            try {
                warnings.addAll(patch(prefab, AssetSource.folder(root), registry, ofPrefab)
                        .warnings());
            } catch (IOException isAProblemOfItsInstances) {
                continue;
            }
            ofPrefab.changes().forEach(change -> changes.add(change.inPrefab(prefab)));
        }
        return new PatchedScene(
                scene,
                project.withProblems(
                        Stream.of(ownProblemsOf(project).toList(), problems(), patches.warningsIn(project), warnings)
                                .flatMap(List::stream)
                                .toList()),
                List.copyOf(changes),
                own.map(target -> new PatchedScene.Draft(
                        target,
                        path,
                        base,
                        idle,
                        Optional.of(target + " is there already, and is no readable patch of this scene.")
                                .filter(any -> ownEntry.isEmpty() && Files.exists(target)))));
    }

    /** Leaves out what mods have said of it before, as of another scene's patches. */
    private static Stream<Problem> ownProblemsOf(Project project) {
        return project.problems().stream()
                .filter(problem -> !List.of(TOPIC, Patch.MISTAKES).contains(problem.topic()));
    }

    private boolean withholdsCode() {
        return all.stream().anyMatch(mod -> mod.state() == ModInfo.State.DATA_ONLY);
    }

    private static boolean isScene(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(SceneFile.ENDING);
    }

    private Patching patch(String path, AssetSource base, ComponentRegistry components, Ledger ledger)
            throws IOException {
        try (InputStream in = overlay.open(path, base)) {
            Patching patching = new Patching(SceneFile.read(in, path, components), components, ledger, withholdsCode());
            PatchSet.of(overlay.mods(), path)
                    .entries()
                    .forEach(entry -> patching.apply(entry.mod(), entry.file(), entry.patch()));
            return patching;
        }
    }

    /** Returns the prefabs of a scene, those within prefabs too, that some mod patches. */
    private static List<String> patchedPrefabsOf(Scene scene, PatchSet patches, Project project) {
        if (patches.others().isEmpty()) {
            return List.of();
        }
        Set<String> used = Expansion.of(scene, project.components(), SceneFile.in(project)).scene().entities().stream()
                .flatMap(entity -> project.components().assetsOf(entity).stream())
                .collect(Collectors.toSet());
        return patches.others().stream()
                .map(entry -> entry.patch().scene())
                .distinct()
                .filter(used::contains)
                .toList();
    }

    private Ledger ledgerOfFiles(Path root, ComponentRegistry registry) {
        Ledger ledger = new Ledger(registry);
        for (Manifest mod : overlay.mods()) {
            Overlay.pathsOf(mod).forEach(path -> ledger.noteFile(mod.id(), path, Files.exists(root.resolve(path))));
            code.componentsOf(mod.id()).forEach(type -> ledger.note(mod.id(), "Adds the component " + type.label()));
        }
        return ledger;
    }

    private Scene admitted(Scene patched, Ledger ledger) {
        Scene scene = patched;

        for (Entity entity : events.hasHandlersFor(Posted.EntitySpawn.class) ? patched.entities() : List.<Entity>of()) {
            if (scene.contains(entity.id())
                    && !events.admits(entity, mod -> ledger.note(mod, "Keeps out " + entity.displayName()))) {
                scene = scene.remove(entity.id());
            }
        }
        return scene;
    }
}
