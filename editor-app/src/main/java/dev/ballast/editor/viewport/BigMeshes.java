package dev.ballast.editor.viewport;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.debug.DebugLines;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gets big meshes ready for drawing and picking away from the UI thread. */
final class BigMeshes {
    /** A smaller mesh is got ready in less time than a user notices. */
    private static final int BIG_TRIANGLES = 4000;

    private final Worker worker;
    private final LitMeshes lit;
    private final Consumer<String> failed;
    private final Runnable whenReady;
    private final Set<TriangleMesh> ready = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean busy;

    BigMeshes(Worker worker, LitMeshes lit, Consumer<String> failed, Runnable whenReady) {
        this.worker = worker;
        this.lit = lit;
        this.failed = failed;
        this.whenReady = whenReady;
    }

    /** Tells whether a blueprint can take the place of the shown one at once. If not, it starts on what is missing. */
    boolean areReady(Blueprint next, Blueprint shown) {
        List<TriangleMesh> missing = next == shown
                ? List.of()
                : next.bodiesDifferingFrom(shown).stream()
                        .flatMap(id -> next.body(id).stream())
                        .flatMap(body -> body.colliders().stream())
                        .flatMap(collider -> collider.shape() instanceof Shape.Mesh mesh
                                ? Stream.of(mesh.surface())
                                : Stream.empty())
                        .filter(mesh -> mesh.triangleCount() > BIG_TRIANGLES && !ready.contains(mesh))
                        .distinct()
                        .toList();
        if (!missing.isEmpty() && !busy) {
            busy = true;
            worker.run(() -> prepare(missing), this::finish, message -> {
                busy = false;
                failed.accept(message);
            });
        }
        return missing.isEmpty();
    }

    private List<TriangleMesh> prepare(List<TriangleMesh> meshes) {
        for (TriangleMesh mesh : meshes) {
            lit.twoSided(mesh);
            Solids.prepare(mesh);
            DebugLines.prepare(mesh);
        }
        return meshes;
    }

    private void finish(List<TriangleMesh> meshes) {
        ready.addAll(meshes);
        busy = false;
        whenReady.run();
    }
}
