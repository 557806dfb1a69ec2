package dev.ballast.advice.internal;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Fix;
import dev.ballast.scene.Names;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Property;
import dev.ballast.scene.internal.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the models that a scene names and cannot have, and where in the project they may have gone. */
final class MissingModels {
    private static final String SORT = "mesh";

    /** A scene with no project may lie in a home folder, which is too large to search whole. */
    private static final int MOST_VISITED = 20_000;

    private record Failure(boolean exists, String message, Optional<String> lookalike) {}

    private final Project project;
    private final Map<String, Failure> earlier;
    private final Map<String, Failure> failures = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, Problem> ofColliders = new HashMap<>();
    private @Nullable List<String> filesInProject;

    /** Takes over what an earlier search of the same assets learnt, so that a broken file is not read after every edit. */
    MissingModels(Blueprint blueprint, @Nullable MissingModels before) {
        project = blueprint.project();
        earlier = before != null && before.project.assets() == project.assets() ? before.failures : Map.of();
        List<Property<?>> keys = project.components().types().stream()
                .flatMap(type -> type.properties().stream())
                .filter(key -> key.type().assetSort().equals(Optional.of(SORT)))
                .toList();
        for (Entity entity : blueprint.scene().entities()) {
            for (Property<?> key : keys) {
                entity.find(key)
                        .map(Object::toString)
                        .filter(path -> !path.isEmpty()
                                && key.appliesTo(
                                        entity.component(key.component()).orElseThrow(),
                                        blueprint.dimensionOf(entity.id())))
                        .flatMap(this::failureOf)
                        .ifPresent(failure -> note(entity.id(), key, failure));
            }
        }
    }

    /** Returns the problems of models that are no colliders, which a blueprint does not read. */
    List<Problem> problems() {
        return problems;
    }

    /** Adds fixes to a blueprint's problem, if it is that of a collider's model. */
    Problem withFixes(Problem problem) {
        return problem.entity()
                .map(ofColliders::get)
                .filter(known -> problem.message().startsWith(known.message()))
                .map(known -> known.fixes().stream().reduce(problem, Problem::withFix, (one, other) -> other))
                .orElse(problem);
    }

    private void note(String id, Property<?> key, Failure failure) {
        if (key == Collider.MESH) {
            ofColliders.put(
                    id,
                    relinking(Problem.error(failure.message()), id, key, failure)
                            .withFix(Fix.of(
                                    "Use a box instead",
                                    id,
                                    entity -> BareBodies.boxed(
                                            entity.without(Collider.MESH).without(Collider.SHAPE), project.assets()))));
        } else {
            Problem problem = Problem.warning(failure.message() + " It is not shown. Choose another, or mend the file.")
                    .on(id)
                    .about("Models that cannot be shown");
            problems.add(relinking(problem, id, key, failure)
                    .withFix(Fix.of("Stop using it", id, entity -> entity.without(key))));
        }
    }

    private static Problem relinking(Problem problem, String id, Property<?> key, Failure failure) {
        return failure.lookalike()
                .map(path -> problem.withFix(
                        Fix.of("Use " + path, id, entity -> entity.withData(key.component(), key.key(), path))))
                .orElse(problem);
    }

    private Optional<Failure> failureOf(String path) {
        return Optional.ofNullable(failures.computeIfAbsent(path, unused -> {
            Failure known = earlier.get(path);
            return known != null && known.exists() == project.assets().contains(path) ? known : tryToRead(path);
        }));
    }

    private @Nullable Failure tryToRead(String path) {
        try {
            project.assets().mesh(path);
            return null;
        } catch (IOException e) {
            String file = Assets.fileOf(path);
            boolean exists = project.assets().contains(file);
            return new Failure(
                    exists,
                    String.valueOf(e.getMessage()),
                    exists ? Optional.empty() : lookalike(file).map(found -> found + path.substring(file.length())));
        }
    }

    /** Finds a file of the same name in another folder, or one whose name is a slip of the fingers away. */
    private Optional<String> lookalike(String path) {
        if (filesInProject == null) {
            filesInProject = project.root().map(this::modelsIn).orElse(List.of());
        }
        List<String> files = filesInProject;
        return Spelling.likelyMeant(
                        stemOf(path), files.stream().map(MissingModels::stemOf).toList())
                .flatMap(stem -> Names.nearest(
                        path,
                        files.stream().filter(file -> stemOf(file).equals(stem)).toList()));
    }

    private List<String> modelsIn(Path root) {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            files.limit(MOST_VISITED)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(file -> !file.startsWith(".")
                            && project.assets().meshExtensions().stream()
                                    .anyMatch(ending ->
                                            file.toLowerCase(Locale.ROOT).endsWith("." + ending)))
                    .forEach(found::add);
        } catch (IOException | UncheckedIOException unreadableFolder) {
            // The files that were found before it may still hold the model.
        }
        return found.stream().sorted().toList();
    }

    private static String stemOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
    }
}
