package dev.ballast.formats.internal.obj;

import dev.ballast.component.Collider;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Unplayable;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.scene.Entity;
import java.io.IOException;
import java.io.InputStream;

/** Imports an OBJ file, which holds no physics, as one piece of scenery. */
public final class ObjImport {
    private ObjImport() {}

    public static void into(Draft draft) throws IOException {
        try (InputStream in = draft.assets().open(draft.path())) {
            new ObjMeshReader().read(in);
        } catch (IllegalArgumentException e) {
            throw new Flaw(String.valueOf(e.getMessage()));
        }
        String name = draft.path().replaceFirst(".*/", "").replaceFirst("(?<=.)\\.[^.]*$", "");
        draft.add(
                Entity.of(draft.claim(name))
                        .with(Entity.NAME, name)
                        .with(Collider.SHAPE, ShapeKind.MESH)
                        .with(Collider.MESH, draft.path()),
                Draft.ROOT);
        draft.notes()
                .add(
                        "All its objects became one piece of fixed scenery that collides with every triangle. Materials were left out.");
        Unplayable.note(draft);
    }
}
