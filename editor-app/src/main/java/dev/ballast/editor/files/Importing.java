package dev.ballast.editor.files;

import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.edit.Insertion;
import dev.ballast.editor.job.Job;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.ProjectFile;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Imported;
import dev.ballast.scene.ComponentRegistry;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.transfer.ImportSource;
import dev.ballast.transfer.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Imports other tools' files into the open scene. Until a file has been read whole, nothing changes. */
final class Importing {
    private static final String FAILED = "Nothing was imported";

    /** A file that has been looked at, and the ways in which it can be imported. */
    private record Probe(ImportSource source, boolean isMap, boolean isPlainModel) {}

    private final Workspace workspace;
    private final Document document;
    private final SceneAssets assets;
    private final Prompts prompts;

    Importing(Workspace workspace, SceneAssets assets, Prompts prompts) {
        this.workspace = workspace;
        this.assets = assets;
        this.prompts = prompts;
        document = workspace.document();
    }

    /** Imports a file, or updates an earlier import of it. */
    void importFile(Path file) {
        probe(file, assets.store().root(), probe -> add(probe, () -> {}));
    }

    /** Does the same and goes on, unless it is a model with no physics that has not been imported before. */
    void importUnlessPlain(Path file, Runnable then, Runnable plain) {
        probe(file, assets.store().root(), probe -> {
            if (probe.isPlainModel()
                    && probe.source().earlierIn(document.editable()).isEmpty()) {
                plain.run();
            } else {
                add(probe, then);
            }
        });
    }

    /** Reads a file, has the caller replace the scene with an empty one in the file's own project, and puts it there. */
    void openUnlessPlain(Path file, Consumer<Runnable> startAfresh, Runnable plain) {
        assets.run(
                () -> ProjectFile.projectOf(file).root(),
                root -> probe(file, root, probe -> {
                    if (probe.isPlainModel()) {
                        plain.run();
                    } else {
                        ask(
                                probe,
                                Optional.empty(),
                                choice -> read(
                                        probe.source(),
                                        choice,
                                        read -> startAfresh.accept(
                                                () -> bring(probe.source(), read, choice, () -> {}))));
                    }
                }),
                assets.failure(FAILED));
    }

    /** Returns the nearest entity on or above the selection that holds an import, or else the scene's only one. */
    Optional<Entity> inFocus() {
        Scene scene = document.editable();
        Predicate<Entity> isImport = entity -> entity.has(Imported.COMPONENT);
        Optional<Entity> selected = document.selection().ids().stream()
                .filter(scene::contains)
                .limit(1)
                .flatMap(id -> scene.path(id).stream())
                .map(scene::entity)
                .filter(isImport)
                .reduce((outer, inner) -> inner);
        List<Entity> all = scene.entities().stream().filter(isImport).toList();
        return selected.or(() -> all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty());
    }

    /** Updates the import in focus from its file, which is asked for unless it lies in the project. */
    void importAgain(Function<String, Optional<Path>> browse) {
        Optional<Entity> root = inFocus();
        if (root.isEmpty()) {
            document.refuse("Select the imported entity that is to be updated first.");
            return;
        }
        String source = root.get().get(Imported.SOURCE);

        assets.store()
                .fileOf(source)
                .or(() -> browse.apply("Import " + source + " Again"))
                .ifPresent(file ->
                        probe(file.toAbsolutePath().normalize(), assets.store().root(), probe -> {
                            // A file that belongs to another import must not take this one's place.
                            List<Entity> earlier = probe.source().earlierIn(document.editable());
                            if (!earlier.isEmpty()
                                    && earlier.stream()
                                            .map(Entity::id)
                                            .noneMatch(root.get().id()::equals)) {
                                add(probe, () -> {});
                                return;
                            }
                            ImportChoice choice = new ImportChoice(scaleOf(root), root);
                            read(probe.source(), choice, read -> bring(probe.source(), read, choice, () -> {}));
                        }));
    }

    private void probe(Path file, Optional<Path> project, Consumer<Probe> then) {
        assets.run(
                () -> {
                    ImportSource source = ImportSource.of(file, project);
                    return new Probe(source, source.isMap(), source.isPlainModel());
                },
                then,
                assets.failure(FAILED));
    }

    private void add(Probe probe, Runnable then) {
        List<Entity> earlier = probe.source().earlierIn(document.editable());
        ask(
                probe,
                inFocus().filter(earlier::contains).or(() -> earlier.stream().findFirst()),
                choice -> read(probe.source(), choice, read -> bring(probe.source(), read, choice, then)));
    }

    private void ask(Probe probe, Optional<Entity> earlier, Consumer<ImportChoice> then) {
        ImportChoice offer = new ImportChoice(scaleOf(earlier), earlier);
        if (probe.isMap() || earlier.isPresent()) {
            prompts.askHowToImport(
                    probe.source().fileName(), probe.isMap(), offer, assets.inThisScene(then, assets.failure(FAILED)));
        } else {
            then.accept(offer);
        }
    }

    private static OptionalDouble scaleOf(Optional<Entity> root) {
        return root.flatMap(entity -> entity.find(Imported.PIXELS_PER_METRE)).stream()
                .mapToDouble(Double::doubleValue)
                .findFirst();
    }

    private void read(ImportSource source, ImportChoice choice, Consumer<Import> then) {
        String label = "Importing " + source.fileName();
        Consumer<String> failed = assets.failure(FAILED);
        workspace
                .jobs()
                .start(
                        new Job(label)
                                .onFailure(failed)
                                .onCancel(() -> workspace.log().info("The import was cancelled, and changed nothing.")),
                        progress -> source.read(choice.pixelsPerMetre(), done -> progress.report(label, done)),
                        assets.inThisScene(then, failed));
    }

    private void bring(ImportSource source, Import read, ImportChoice choice, Runnable then) {
        AssetStore store = assets.store();
        boolean copy = assets.isOnDisk();
        ComponentRegistry registry = document.project().components();
        assets.run(
                () -> source.bring(read, registry, (path, bytes) -> store.put(path, bytes, copy)),
                brought -> {
                    assets.reloadChanged();
                    Report report = place(
                            source.fileName(),
                            brought,
                            choice.updated().map(Entity::id).filter(document.editable()::contains));
                    Reports.tell(report, workspace.log(), prompts, then);
                },
                assets.failure(FAILED));
    }

    private Report place(String fileName, Import brought, Optional<String> updated) {
        Scene scene = document.editable();
        List<String> leftOut = ImportSource.settingsLeftOut(
                brought, document.project().settings().overriddenBy(scene));
        if (updated.isPresent()) {
            Import merged = brought.updating(scene, updated.get());
            document.editOwners("Import Again", before -> merged.scene(), document.selection());
            return Report.of(fileName, merged, true, leftOut);
        }
        if (scene.size() == 0) {
            Insertion.insertWithSettings(document, "Import", brought.scene());
        } else {
            Insertion.insert(document, "Import", brought.scene());
        }
        String frame = scene.size() == 0 ? "frame-all" : "frame-selection";
        workspace.onceBlueprintIsCurrent(() -> workspace.actions().find(frame).ifPresent(Action::run));
        return Report.of(fileName, brought, false, scene.size() == 0 ? List.of() : leftOut);
    }
}
