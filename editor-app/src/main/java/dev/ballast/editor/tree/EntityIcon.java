package dev.ballast.editor.tree;

import dev.ballast.backend.BodyType;
import dev.ballast.character.CharacterController;
import dev.ballast.character.Ladder;
import dev.ballast.character.SpawnPoint;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.Prefab;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Space2d;
import dev.ballast.navigation.Navigation;
import dev.ballast.navigation.Obstacle;
import dev.ballast.particle.Emitter;
import dev.ballast.path.MovingPath;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.RagdollMode;
import dev.ballast.scene.ComponentType;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.terrain.Terrain;
import dev.ballast.vehicle.Vehicle;
import dev.ballast.water.Water;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * What an entity is, at a glance.
 *
 * @param glyph its shape
 * @param role the style class that colours it by how it moves
 */
record EntityIcon(Ikon glyph, String role) {
    private static final List<Map.Entry<ComponentType, Ikon>> PURPOSES = List.of(
            Map.entry(CharacterController.COMPONENT, MaterialDesignW.WALK),
            Map.entry(Vehicle.COMPONENT, MaterialDesignC.CAR_SIDE),
            Map.entry(Water.COMPONENT, MaterialDesignW.WAVES),
            Map.entry(Emitter.COMPONENT, MaterialDesignS.SHIMMER),
            Map.entry(Navigation.COMPONENT, MaterialDesignN.NAVIGATION_VARIANT_OUTLINE),
            Map.entry(Obstacle.COMPONENT, MaterialDesignT.TRAFFIC_CONE),
            Map.entry(Terrain.COMPONENT, MaterialDesignT.TERRAIN),
            Map.entry(Ladder.COMPONENT, MaterialDesignL.LADDER),
            Map.entry(SpawnPoint.COMPONENT, MaterialDesignF.FLAG_OUTLINE),
            Map.entry(MovingPath.COMPONENT, MaterialDesignA.ARROW_LEFT_RIGHT));

    static EntityIcon of(Scene scene, String id) {
        Entity entity = scene.entity(id);
        if (entity.has(Prefab.COMPONENT)) {
            return new EntityIcon(MaterialDesignP.PACKAGE_VARIANT_CLOSED, "prefab");
        }
        if (entity.has(Ragdoll.COMPONENT)) {
            return new EntityIcon(MaterialDesignH.HUMAN, "dynamic");
        }
        if (entity.has(Bone.COMPONENT)) {
            return entity.get(Muscle.PINNED)
                    ? new EntityIcon(MaterialDesignP.PIN, "kinematic")
                    : new EntityIcon(
                            MaterialDesignB.BONE,
                            Muscle.inEffect(scene, id, Muscle.MODE) == RagdollMode.ANIMATED
                                    ? "kinematic"
                                    : roleOf(scene, id));
        }
        Optional<Ikon> purpose = PURPOSES.stream()
                .filter(each -> entity.has(each.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
        if (purpose.isPresent()) {
            return new EntityIcon(purpose.get(), roleOf(scene, id));
        }
        if (entity.has(Joint.COMPONENT)) {
            return new EntityIcon(MaterialDesignL.LINK_VARIANT, "joint");
        }
        if (entity.has(Collider.COMPONENT)) {
            if (entity.get(Collider.SENSOR)) {
                return new EntityIcon(MaterialDesignS.SELECTION, "sensor");
            }
            boolean flat =
                    scene.path(id).stream().anyMatch(step -> scene.entity(step).has(Space2d.COMPONENT));
            return new EntityIcon(glyphOf(entity.get(Collider.SHAPE), flat), roleOf(scene, id));
        }
        if (entity.has(RigidBody.COMPONENT)) {
            return new EntityIcon(MaterialDesignS.SHAPE_OUTLINE, roleOf(scene, id));
        }
        if (entity.has(Space2d.COMPONENT)) {
            return new EntityIcon(MaterialDesignV.VIDEO_2D, "group");
        }
        return new EntityIcon(
                scene.children(id).isEmpty() ? MaterialDesignC.CROSSHAIRS : MaterialDesignF.FOLDER_OUTLINE, "group");
    }

    private static String roleOf(Scene scene, String id) {
        BodyType type = BodyType.STATIC;
        for (String step : scene.path(id)) {
            if (scene.entity(step).has(RigidBody.COMPONENT)) {
                type = scene.entity(step).get(RigidBody.TYPE);
            }
        }
        return type.name().toLowerCase(Locale.ROOT);
    }

    private static Ikon glyphOf(ShapeKind shape, boolean flat) {
        return switch (shape) {
            case BOX -> flat ? MaterialDesignS.SQUARE_OUTLINE : MaterialDesignC.CUBE_OUTLINE;
            case SPHERE -> MaterialDesignC.CIRCLE_OUTLINE;
            case CAPSULE -> MaterialDesignP.PILL;
            case CYLINDER -> flat ? MaterialDesignS.SQUARE_OUTLINE : MaterialDesignC.CYLINDER;
            case HULL -> MaterialDesignH.HEXAGON_OUTLINE;
            case MESH -> MaterialDesignV.VECTOR_TRIANGLE;
            case HEIGHTFIELD -> MaterialDesignT.TERRAIN;
            case POLYGON -> MaterialDesignV.VECTOR_POLYGON;
            case CHAIN -> MaterialDesignV.VECTOR_POLYLINE;
        };
    }
}
