package dev.ballast.editor.viewport;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.internal.FeatureEdges;
import dev.ballast.editor.document.MessageLog;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.viewport.solid.ShownModels;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Reads the models that are shown, and gets big meshes ready for drawing and picking away from the UI thread. */
final class BigMeshes {
    /** A smaller mesh is got ready in less time than a user notices. */
    private static final int BIG_TRIANGLES = 4000;

    private final Worker worker;
    private final LitMeshes lit;
    private final ShownModels models;
    private final MessageLog log;
    private final Runnable whenReady;
    private final Set<TriangleMesh> ready = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean busy;

    BigMeshes(Worker worker, LitMeshes lit, ShownModels models, MessageLog log, Runnable whenReady) {
        this.models = models;
        this.worker = worker;
        this.lit = lit;
        this.log = log;
        this.whenReady = whenReady;
    }

    /** Tells whether a blueprint can take the place of the shown one at once. If not, it starts on what is missing. */
    boolean areReady(Blueprint next, Blueprint shown) {
        if (next == shown) {
            return true;
        }
        Assets assets = next.project().assets();
        List<String> unread = models.missing(
                next,
                assets == shown.project().assets()
                        ? next.scene().entitiesDifferingFrom(shown.scene()).stream()
                                .flatMap(id -> next.scene().find(id).stream())
                        : next.scene().entities().stream());
        List<TriangleMesh> missing = next.bodiesDifferingFrom(shown).stream()
                .flatMap(id -> next.body(id).stream())
                .flatMap(body -> body.colliders().stream())
                .flatMap(collider ->
                        collider.shape() instanceof Shape.Mesh mesh ? Stream.of(mesh.surface()) : Stream.empty())
                .filter(mesh -> mesh.triangleCount() > BIG_TRIANGLES && !ready.contains(mesh))
                .distinct()
                .toList();
        boolean allReady = missing.isEmpty() && unread.isEmpty();
        if (!allReady && !busy) {
            busy = true;
            worker.run(
                    () -> {
                        missing.forEach(this::prepare);
                        return unread.stream()
                                .flatMap(path -> load(assets, path).stream())
                                .toList();
                    },
                    omissions -> finish(missing, omissions),
                    message -> {
                        busy = false;
                        log.error(message);
                    });
        }
        return allReady;
    }

    /** Returns what the user should know of a model that does not show whole. */
    private List<String> load(Assets assets, String path) {
        Optional<ShownModels.Shown> model = models.load(assets, path);
        model.ifPresent(shown -> prepare(shown.mesh()));
        model.ifPresent(shown -> shown.painted().ifPresent(painted -> lit.of(painted, shown.mesh())));
        return model.flatMap(ShownModels.Shown::painted).stream()
                .flatMap(painted -> painted.paintwork().omissions().stream())
                .map(omission -> path + ": " + omission)
                .toList();
    }

    private void prepare(TriangleMesh mesh) {
        lit.twoSided(mesh);
        Solids.prepare(mesh);
        FeatureEdges.of(mesh);
    }

    private void finish(List<TriangleMesh> meshes, List<String> omissions) {
        omissions.forEach(omission -> log.add(MessageLog.Level.WARNING, omission));
        ready.addAll(meshes);
        busy = false;
        whenReady.run();
    }
}
