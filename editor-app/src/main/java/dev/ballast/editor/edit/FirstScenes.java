package dev.ballast.editor.edit;

import dev.ballast.component.Space2d;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import org.joml.Vector3d;

/** What a new project starts with: enough to press Play and see something fall. */
public final class FirstScenes {
    private FirstScenes() {}

    public static Scene of(Dimension dimension) {
        Vector3d above = new Vector3d(0, 3, 0);
        if (dimension == Dimension.THREE_D) {
            return Scene.of(ReadyMade.floor())
                    .add(ReadyMade.bodies().get(0).at(above).entities().get(0));
        }
        Entity space = Entity.of("2D Space").with(Space2d.COMPONENT);
        Entity ground = Parts.box(Parts.part("Ground", 0, -0.25, 0), 20, 0.5, 1);
        return Scene.of(space)
                .add(ground, space.id())
                .add(FlatObjects.all().get(0).at(above).entities().get(0), space.id());
    }
}
