package dev.ballast.editor.files;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.file.SceneFile;
import dev.ballast.project.Project;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Subscription;

/**
 * The project's scenes, models and height images, kept up with its folder. It polls, because a watch service misses changes on network
 * drives and is itself a slow poll on macOS.
 */
public final class AssetCatalog {
    private static final long SHORTEST_PAUSE_MILLIS = 1000;

    /** A search is followed by a pause this many times as long, so that a huge folder costs little. */
    private static final int REST = 50;

    private record Survey(List<String> paths, boolean anyChanged) {}

    /** An asset leaves memory once it has been out of the scene for this long. */
    private static final Duration IDLE = Duration.ofSeconds(10);

    private final Workspace workspace;
    private final Document document;
    private final SceneAssets assets;
    private final ReadOnlyObjectWrapper<List<String>> paths = new ReadOnlyObjectWrapper<>(List.of());

    AssetCatalog(Workspace workspace, SceneAssets assets) {
        this.workspace = workspace;
        document = workspace.document();
        this.assets = assets;
    }

    /** The asset paths, sorted, with those that an unsaved scene holds in memory. */
    public ReadOnlyObjectProperty<List<String>> pathsProperty() {
        return paths.getReadOnlyProperty();
    }

    /** Lists the assets and reloads those that change, until the subscription ends. In play, a change waits for Stop. */
    public Subscription watch(Executor ui) {
        Watch watch = new Watch(ui);
        return document.loadsProperty()
                .subscribe(count -> watch.look())
                .and(document.fileProperty().subscribe(watch::look))
                .and(watch::end);
    }

    public static boolean isImage(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** An image among the models is taken to be the texture of one. */
    private static boolean isTexture(String path) {
        return isImage(path) && ("/" + path).contains("/models/");
    }

    static List<String> endingsIn(Project project) {
        return Stream.concat(
                        Stream.of(SceneFile.ENDING),
                        project.assets().meshExtensions().stream().map(ending -> "." + ending))
                .toList();
    }

    private static Survey survey(AssetStore store, List<String> endings) {
        Set<String> found = store.pathsElsewhere();
        // A model's buffers and images are held too.
        found.removeIf(path -> endings.stream().noneMatch(path.toLowerCase(Locale.ROOT)::endsWith));
        try {
            if (store.root().isPresent()) {
                found.addAll(ProjectFolder.find(
                        store.root().get(),
                        name -> isImage(name) || endings.stream().anyMatch(name::endsWith)));
                found.removeIf(AssetCatalog::isTexture);
            }
        } catch (IOException folderIsGone) {
            found.retainAll(store.heldPaths());
        }
        return new Survey(List.copyOf(found), !store.changedFiles().isEmpty());
    }

    private final class Watch {
        private final Executor ui;
        private final ScheduledExecutorService thread =
                Executors.newSingleThreadScheduledExecutor(Worker.daemons("Ballast assets"));
        private Future<?> next = CompletableFuture.completedFuture(null);

        Watch(Executor ui) {
            this.ui = ui;
        }

        void look() {
            lookAfter(0);
        }

        void end() {
            thread.shutdownNow();
        }

        private void lookAfter(long millis) {
            next.cancel(false);
            AssetStore store = assets.store();
            List<String> endings = endingsIn(document.project());
            Optional<Blueprint> idle = Optional.of(workspace.blueprint().getValue())
                    .filter(any -> !document.playingProperty().get());
            next = thread.schedule(
                    () -> {
                        long start = System.nanoTime();
                        idle.ifPresent(blueprint -> blueprint.releaseUnusedAssets(IDLE));
                        Survey survey = survey(store, endings);
                        long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
                        ui.execute(() -> takeIn(store, survey, Math.max(SHORTEST_PAUSE_MILLIS, REST * took)));
                    },
                    millis,
                    TimeUnit.MILLISECONDS);
        }

        private void takeIn(AssetStore store, Survey survey, long pause) {
            if (thread.isShutdown()) {
                return;
            }
            if (store != assets.store()) {
                look();
                return;
            }
            if (!survey.paths().equals(paths.get())) {
                paths.set(survey.paths());
            }
            if (survey.anyChanged()
                    && !document.playingProperty().get()
                    && !document.gesturingProperty().get()) {
                assets.reloadChanged();
            }
            lookAfter(Math.min(pause, 10 * SHORTEST_PAUSE_MILLIS));
        }
    }
}
