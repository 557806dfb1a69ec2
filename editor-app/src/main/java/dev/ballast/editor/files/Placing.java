package dev.ballast.editor.files;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Prefab;
import dev.ballast.editor.action.Action;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.LiveBlueprint;
import dev.ballast.editor.edit.Insertion;
import dev.ballast.editor.edit.Landing;
import dev.ballast.editor.edit.WorldObjects;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.scene.internal.Spelling;
import dev.ballast.terrain.Terrain;
import dev.ballast.transfer.AssetPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Adds models and prefab instances to the open scene, from the project or from any file. */
public final class Placing {
    private static final String MODEL_FAILED = "The model was not added";
    private static final String RAGDOLL_FAILED = "The ragdoll was not added";
    private static final String MANNEQUIN = "/dev/ballast/editor/ragdoll/mannequin.glb";
    private static final String PREFAB_FAILED = "The prefab was not placed";

    private final Workspace workspace;
    private final Document document;
    private final SceneAssets assets;
    private final Importing importing;
    private final Prompts prompts;

    /** How each model was last added, so that dragging in twenty rocks asks one question. */
    private final Map<String, ModelPlacement> answers = new HashMap<>();

    Placing(Workspace workspace, SceneAssets assets, Importing importing, Prompts prompts) {
        this.importing = importing;
        this.workspace = workspace;
        this.assets = assets;
        this.prompts = prompts;
        document = workspace.document();
        document.projectProperty().map(Project::root).subscribe(root -> answers.clear());
    }

    /** Adds one of the project's assets where the user points. A model is asked about the first time. */
    public void addAsset(String path) {
        ModelPlacement known = answers.get(path);
        if (AssetPaths.isScene(path)) {
            addInstance(path, Landing.in(document), () -> {});
        } else if (AssetCatalog.isImage(path)) {
            addTerrain(path);
        } else if (known == null) {
            Landing landing = Landing.in(document);
            assets.store()
                    .fileOf(path)
                    .ifPresentOrElse(
                            file -> importing.importUnlessPlain(file, () -> {}, () -> addModelAsset(path, landing)),
                            () -> addModelAsset(path, landing));
        } else {
            addModel(path, known, Landing.in(document), assets.failure(MODEL_FAILED), () -> {});
        }
    }

    /** Asks how to add one of the project's models, and adds it where the user points. */
    public void addModelAsset(String path) {
        addModelAsset(path, Landing.in(document));
    }

    private void addModelAsset(String path, Landing landing) {
        Consumer<String> failed = assets.failure(MODEL_FAILED);
        Assets source = document.project().assets();
        assets.run(
                () -> ModelFile.read(Path.of(path), path, source),
                model -> prompts.askHowToPlace(
                        model,
                        assets.inThisScene(placement -> addModel(path, placement, landing, failed, () -> {}), failed)),
                failed);
    }

    /** Adds models and scenes from anywhere, one after another. One answer serves for all the models. */
    void addFiles(List<Path> files, Landing landing) {
        Queue<Path> waiting = files.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .collect(Collectors.toCollection(ArrayDeque::new));
        addNext(waiting, landing, Optional.empty());
    }

    /** Reads a model, asks how to place it, and adds it. One that brings its own physics is imported instead. */
    void addModelFile(Path file) {
        Consumer<String> failed = assets.failure(MODEL_FAILED);
        importing.importUnlessPlain(
                file, () -> {}, () -> ask(file, placement -> addChosen(file, placement, failed), failed));
    }

    /** Makes a ragdoll of a rigged model, asking nothing. */
    void addRagdoll(Path file) {
        Consumer<String> failed = assets.failure(RAGDOLL_FAILED);
        assets.run(
                () -> ModelFile.read(file, assets.store().root()),
                model -> model.whyNoRagdoll()
                        .ifPresentOrElse(failed, () -> addChosen(file, ModelPlacement.RAGDOLL, failed)),
                failed);
    }

    /** Brings the editor's own mannequin into the project, and makes a ragdoll of it. */
    void addMannequin() {
        Consumer<String> failed = assets.failure(RAGDOLL_FAILED);
        Landing landing = Landing.in(document);
        AssetStore store = assets.store();
        boolean copy = assets.isOnDisk();
        Callable<String> bringIn = () -> {
            try (InputStream in = Objects.requireNonNull(Placing.class.getResourceAsStream(MANNEQUIN))) {
                return store.put("models/mannequin.glb", in.readAllBytes(), copy);
            }
        };
        assets.run(
                bringIn, path -> addModel(path, ModelPlacement.RAGDOLL, landing, failed, this::frameSelection), failed);
    }

    /** A level that is chosen from the menu goes to the origin, where its parts line up as they were modelled. */
    void addChosen(Path file, ModelPlacement placement, Consumer<String> failed) {
        Landing landing = Landing.in(document);
        assets.admit(
                file,
                path -> {
                    if (placement.role() != ModelPlacement.Role.LEVEL) {
                        addModel(path, placement, landing, failed, this::frameSelection);
                    } else {
                        answers.put(path, placement);
                        Insertion.insert(document, "Add Model", Scene.of(placement.entity(path)));
                        frameSelection();
                    }
                },
                failed);
    }

    private void frameSelection() {
        workspace.onceBlueprintIsCurrent(
                () -> workspace.actions().find("frame-selection").ifPresent(Action::run));
    }

    private void addNext(Queue<Path> waiting, Landing landing, Optional<ModelPlacement> answer) {
        Path file = waiting.poll();
        if (file == null) {
            return;
        }
        // Each must see the ones before it, in order to stand clear of them.
        Function<Optional<ModelPlacement>, Runnable> goOn =
                chosen -> () -> workspace.onceBlueprintIsCurrent(() -> addNext(waiting, landing, chosen));
        if (AssetPaths.isScene(file.toString())) {
            assets.admit(file, path -> addInstance(path, landing, goOn.apply(answer)), assets.failure(PREFAB_FAILED));
            return;
        }
        Consumer<String> failed = assets.failure(MODEL_FAILED);
        Consumer<ModelPlacement> add = placement -> assets.admit(
                file, path -> addModel(path, placement, landing, failed, goOn.apply(Optional.of(placement))), failed);
        importing.importUnlessPlain(
                file,
                goOn.apply(answer),
                () -> assets.run(
                        () -> ModelFile.read(file, assets.store().root()),
                        model -> answer.filter(placement -> placement.role() != ModelPlacement.Role.RAGDOLL
                                        || model.whyNoRagdoll().isEmpty())
                                .ifPresentOrElse(
                                        add, () -> prompts.askHowToPlace(model, assets.inThisScene(add, failed))),
                        failed));
    }

    private void ask(Path file, Consumer<ModelPlacement> add, Consumer<String> failed) {
        assets.run(
                () -> ModelFile.read(file, assets.store().root()),
                model -> prompts.askHowToPlace(model, assets.inThisScene(add, failed)),
                failed);
    }

    private void addModel(
            String path, ModelPlacement placement, Landing landing, Consumer<String> failed, Runnable then) {
        answers.put(path, placement);
        Entity entity = placement.entity(path);
        if (placement.role() != ModelPlacement.Role.RAGDOLL) {
            stand("Add Model", entity, landing, failed, then);
            return;
        }
        Runnable show = () -> {
            workspace.actions().find("show-ragdoll").ifPresent(Action::run);
            then.run();
        };
        if (document.scene().size() == 0) {
            // Alone, it would have nothing to fall on.
            Insertion.insertOnFloor(document, "Add Ragdoll", entity);
            show.run();
            frameSelection();
        } else {
            stand("Add Ragdoll", entity, landing, failed, show);
        }
    }

    private void addTerrain(String image) {
        Entity terrain = WorldObjects.terrain().with(Terrain.IMAGE, image);
        Insertion.insert(document, "Add Terrain", Scene.of(terrain));
        frameSelection();
    }

    private void addInstance(String path, Landing landing, Runnable then) {
        Consumer<String> failed = assets.failure(PREFAB_FAILED);
        Entity instance = Entity.of("instance")
                .with(Entity.NAME, Spelling.label(AssetPaths.stem(path).replace('-', ' ')))
                .with(Prefab.SCENE, path);
        assets.reloadChanged();
        Project project = document.project();
        Optional<Path> file = document.file();
        Callable<Entity> checked = () -> {
            if (file.isPresent()) {
                AssetPaths.refuseLoop(Scene.of(instance), file.get(), project);
            }
            List<Problem> problems = Expansion.of(Scene.of(instance), project.components(), SceneFile.in(project))
                    .problemsOf(instance.id());
            if (!problems.isEmpty()) {
                throw new IOException(problems.get(0).message());
            }
            return instance;
        };
        assets.run(checked, sound -> stand("Add Prefab", sound, landing, failed, then), failed);
    }

    private void stand(String label, Entity entity, Landing landing, Consumer<String> failed, Runnable then) {
        Blueprint latest = workspace.blueprint().getValue();
        Scene scene = document.editable();
        Project project = document.project();
        assets.run(
                () -> landing.stand(entity, LiveBlueprint.catchUp(latest, scene, project)),
                standing -> {
                    landing.add(document, label, standing);
                    if (standing.size()
                            > document.drop().spanAt(standing.entity().get(Entity.POSITION))) {
                        frameSelection();
                    }
                    then.run();
                },
                failed);
    }
}
