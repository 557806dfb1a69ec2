package dev.ballast.editor.edit;

import static dev.ballast.editor.edit.Parts.GRASS;
import static dev.ballast.editor.edit.Parts.RED;
import static dev.ballast.editor.edit.Parts.box;
import static dev.ballast.editor.edit.Parts.part;
import static dev.ballast.editor.edit.ReadyMade.single;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Visual;
import dev.ballast.geometry.Dimension;
import dev.ballast.navigation.Navigation;
import dev.ballast.navigation.Obstacle;
import dev.ballast.particle.Emitter;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import dev.ballast.vehicle.Vehicle;
import dev.ballast.water.Water;
import java.util.List;
import org.joml.Vector3d;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The Add menu's objects for the world around a player. */
public final class WorldObjects {
    private static final int GLASS = 0x39424f;
    private static final int WARNING_ORANGE = 0xe8743b;

    private WorldObjects() {}

    static List<ReadyMade> in(Dimension dimension) {
        ReadyMade water = single(MaterialDesignW.WAVES, part("Water", 0, 1, 0).with(Water.COMPONENT));
        ReadyMade emitter = single(
                MaterialDesignS.SHIMMER, part("Particle Emitter", 0, 0.1, 0).with(Emitter.COMPONENT));
        if (dimension == Dimension.TWO_D) {
            return List.of(water, emitter);
        }
        Entity obstacle = box(part("Navigation Obstacle", 0, 0.6, 0), 2, 1.2, 0.6)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(Obstacle.COMPONENT)
                .with(Visual.COLOR, WARNING_ORANGE);
        return List.of(
                new ReadyMade(MaterialDesignC.CAR_SIDE, car()),
                water,
                emitter,
                single(
                        MaterialDesignN.NAVIGATION_VARIANT_OUTLINE,
                        part("Navigation", 0, 0, 0).with(Navigation.COMPONENT)),
                single(MaterialDesignT.TRAFFIC_CONE, obstacle),
                single(MaterialDesignT.TERRAIN, terrain()));
    }

    public static Entity terrain() {
        return part("Terrain", 0, 0, 0).with(Terrain.COMPONENT).with(Visual.COLOR, GRASS);
    }

    /** Returns placed parts with any navigation box grown to hold the level, unless that could not be baked. */
    static Scene fittedTo(Blueprint level, Scene parts) {
        Entity root = parts.entity(parts.children(null).get(0));
        if (!root.has(Navigation.COMPONENT)) {
            return parts;
        }
        Vector3d size = new Vector3d(root.get(Navigation.SIZE));
        level.bodies().stream()
                .filter(body -> body.type() == BodyType.STATIC && body.dimension() == Dimension.THREE_D)
                .flatMap(body ->
                        body.colliders().stream().flatMap(collider -> body.boundsOf(collider).corners().stream()))
                .forEach(corner -> size.max(corner.sub(root.get(Entity.POSITION), new Vector3d())
                        .absolute()
                        .div(5)
                        .ceil()
                        .mul(10)));
        Scene grown = parts.replace(root.with(Navigation.SIZE, size));
        return Blueprint.of(grown, level.project()).problems().stream().anyMatch(Problem::isError) ? parts : grown;
    }

    /** It stands as high as its springs carry it. */
    private static Scene car() {
        Entity body = box(part("Vehicle", 0, 0.59, 0), 1.5, 0.5, 3.8)
                .with(Collider.OFFSET, new Vector3d(0, 0.05, 0))
                .with(RigidBody.MASS, 1200.0)
                .with(RigidBody.CENTER_OF_MASS, new Vector3d())
                .with(Vehicle.COMPONENT)
                .with(Visual.COLOR, RED);
        return Scene.of(body)
                .add(box(part("Cabin", 0, 0.55, -0.35), 1.3, 0.5, 1.8).with(Visual.COLOR, GLASS), "Vehicle");
    }
}
