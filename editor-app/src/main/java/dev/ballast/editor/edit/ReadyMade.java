package dev.ballast.editor.edit;

import static dev.ballast.editor.edit.MaterialPreset.RUBBER;
import static dev.ballast.editor.edit.MaterialPreset.STEEL;
import static dev.ballast.editor.edit.MaterialPreset.WOOD;
import static dev.ballast.editor.edit.Parts.BLUE;
import static dev.ballast.editor.edit.Parts.DARK_WOOD;
import static dev.ballast.editor.edit.Parts.GRASS;
import static dev.ballast.editor.edit.Parts.LIGHT_WOOD;
import static dev.ballast.editor.edit.Parts.RED;
import static dev.ballast.editor.edit.Parts.SILVER;
import static dev.ballast.editor.edit.Parts.STONE;
import static dev.ballast.editor.edit.Parts.TEAL;
import static dev.ballast.editor.edit.Parts.body;
import static dev.ballast.editor.edit.Parts.box;
import static dev.ballast.editor.edit.Parts.hills;
import static dev.ballast.editor.edit.Parts.joint;
import static dev.ballast.editor.edit.Parts.part;
import static dev.ballast.editor.edit.Parts.sphere;
import static dev.ballast.editor.edit.Parts.upright;

import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * An object of the Add menu.
 *
 * @param parts a scene with one entity at its top level, standing on the origin
 */
record ReadyMade(Ikon icon, Scene parts) {
    String name() {
        return root().displayName();
    }

    /** Returns the parts, standing on a point. */
    Scene at(Vector3dc point) {
        Entity root = root();
        return parts.replace(root.with(
                Entity.POSITION, Reparenting.tidy(root.get(Entity.POSITION).add(point, new Vector3d()))));
    }

    /** Returns how high the origin of a lone body is when it stands; 0 for anything else. */
    double heightOfBody() {
        return root().has(RigidBody.COMPONENT) ? root().get(Entity.POSITION).y() : 0;
    }

    private Entity root() {
        return parts.entity(parts.children(null).get(0));
    }

    static List<ReadyMade> bodies() {
        Entity ball = sphere(part("Ball", 0, 0.25, 0), 0.25);
        Entity capsule = upright(part("Capsule", 0, 0.9, 0), ShapeKind.CAPSULE, 0.3, 1.8);
        Entity barrel = upright(part("Barrel", 0, 0.45, 0), ShapeKind.CYLINDER, 0.3, 0.9);
        Entity plank = box(part("Plank", 0, 0.04, 0), 0.4, 0.08, 1.4);
        return List.of(
                single(MaterialDesignC.CUBE_OUTLINE, body(box(part("Crate", 0, 0.5, 0), 1, 1, 1), WOOD, LIGHT_WOOD)),
                single(MaterialDesignC.CIRCLE_OUTLINE, body(ball, RUBBER, RED)),
                single(MaterialDesignP.PILL, body(capsule, WOOD, TEAL)),
                single(MaterialDesignB.BARREL, body(barrel, WOOD, BLUE)),
                single(MaterialDesignR.RECTANGLE_OUTLINE, body(plank, WOOD, DARK_WOOD)));
    }

    static List<ReadyMade> scenery() {
        List<Vector3dc> wedge = List.of(
                new Vector3d(-2, 0, -1),
                new Vector3d(-2, 0, 1),
                new Vector3d(2, 0, -1),
                new Vector3d(2, 0, 1),
                new Vector3d(2, 1.5, -1),
                new Vector3d(2, 1.5, 1));
        Entity ramp = part("Ramp", 0, 0, 0).with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, wedge);
        return List.of(
                single(MaterialDesignG.GRID_LARGE, floor()),
                single(
                        MaterialDesignW.WALL,
                        box(part("Wall", 0, 1.5, 0), 4, 3, 0.3).with(Visual.COLOR, STONE)),
                single(MaterialDesignS.SLOPE_UPHILL, ramp.with(Visual.COLOR, STONE)),
                single(MaterialDesignI.IMAGE_FILTER_HDR, heightfield()),
                single(
                        MaterialDesignS.SELECTION,
                        box(part("Trigger Zone", 0, 1, 0), 2, 2, 2).with(Collider.SENSOR, true)));
    }

    static Entity floor() {
        return box(part("Floor", 0, 0, 0), 20, 0.5, 20)
                .with(Collider.OFFSET, new Vector3d(0, -0.25, 0))
                .with(Visual.COLOR, 0x6b7585);
    }

    static List<ReadyMade> assemblies() {
        return List.of(
                new ReadyMade(MaterialDesignT.TABLE_FURNITURE, table()),
                new ReadyMade(MaterialDesignD.DOOR, door()),
                new ReadyMade(MaterialDesignM.METRONOME, pendulum()));
    }

    static ReadyMade empty() {
        return single(MaterialDesignC.CROSSHAIRS, part("Empty", 0, 0, 0));
    }

    /** Level in the middle, where things get added, with hills all round. */
    private static Entity heightfield() {
        List<List<Double>> heights = IntStream.rangeClosed(-7, 7)
                .mapToObj(row -> IntStream.rangeClosed(-7, 7)
                        .mapToObj(column -> hills(
                                Math.hypot(row, column) * (1.5 + 0.3 * Math.sin(0.7 * column) * Math.cos(0.5 * row))))
                        .toList())
                .toList();
        return box(part("Hills", 0, 0, 0), 28, 1, 28)
                .with(Collider.SHAPE, ShapeKind.HEIGHTFIELD)
                .with(Collider.HEIGHTS, heights)
                .with(Visual.COLOR, GRASS);
    }

    private static Scene table() {
        Scene table = Scene.of(WOOD.inBody(part("Table", 0, 0, 0)).with(Visual.COLOR, DARK_WOOD))
                .add(WOOD.onSurface(box(part("Top", 0, 0.76, 0), 1.6, 0.08, 0.9)), "Table");
        for (int leg = 0; leg < 4; leg++) {
            Entity placed = part("Leg " + (leg + 1), leg % 2 == 0 ? -0.7 : 0.7, 0.36, leg < 2 ? -0.35 : 0.35);
            table = table.add(WOOD.onSurface(box(placed, 0.08, 0.72, 0.08)), "Table");
        }
        return table;
    }

    private static Scene door() {
        Entity hinge = joint(part("Hinge", -0.5, 1.05, 0), JointKind.REVOLUTE, "Post", "Door")
                .with(Joint.AXIS, new Vector3d(0, 1, 0))
                .with(Joint.LIMITS, new Interval(Math.toRadians(-110), Math.toRadians(110)));
        Entity leaf = body(box(part("Door", 0, 1.05, 0), 1, 2, 0.08), WOOD, DARK_WOOD);
        return Scene.of(part("Hinged Door", 0, 0, 0))
                .add(box(part("Post", -0.6, 1.1, 0), 0.16, 2.2, 0.16).with(Visual.COLOR, STONE), "Hinged Door")
                .add(leaf.with(RigidBody.ANGULAR_DAMPING, 0.5), "Hinged Door")
                .add(hinge, "Hinged Door");
    }

    /** The bob starts pulled aside, so that pressing Play shows it swing. */
    private static Scene pendulum() {
        Entity rod = joint(part("Rod", 0, 3, 0), JointKind.DISTANCE, "Mount", "Bob");
        return Scene.of(part("Pendulum", 0, 0, 0))
                .add(box(part("Mount", 0, 3, 0), 0.3, 0.15, 0.3).with(Visual.COLOR, STONE), "Pendulum")
                .add(body(sphere(part("Bob", 1.6, 1.8, 0), 0.15), STEEL, SILVER), "Pendulum")
                .add(rod, "Pendulum");
    }

    static ReadyMade single(Ikon icon, Entity entity) {
        return new ReadyMade(icon, Scene.of(entity));
    }
}
