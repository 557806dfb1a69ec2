package dev.ballast.editor.edit;

import static dev.ballast.editor.edit.MaterialPreset.RUBBER;
import static dev.ballast.editor.edit.MaterialPreset.WOOD;
import static dev.ballast.editor.edit.Parts.BLUE;
import static dev.ballast.editor.edit.Parts.DARK_WOOD;
import static dev.ballast.editor.edit.Parts.GRASS;
import static dev.ballast.editor.edit.Parts.LIGHT_WOOD;
import static dev.ballast.editor.edit.Parts.RED;
import static dev.ballast.editor.edit.Parts.SLATE;
import static dev.ballast.editor.edit.Parts.STONE;
import static dev.ballast.editor.edit.Parts.TEAL;
import static dev.ballast.editor.edit.Parts.body;
import static dev.ballast.editor.edit.Parts.box;
import static dev.ballast.editor.edit.Parts.hills;
import static dev.ballast.editor.edit.Parts.joint;
import static dev.ballast.editor.edit.Parts.part;
import static dev.ballast.editor.edit.Parts.sphere;
import static dev.ballast.editor.edit.Parts.upright;
import static dev.ballast.editor.edit.ReadyMade.single;

import dev.ballast.backend.JointKind;
import dev.ballast.backend.Material;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.ShapeKind;
import dev.ballast.component.Visual;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The Add menu's objects for the 2D world. */
final class FlatObjects {
    private FlatObjects() {}

    static List<ReadyMade> all() {
        Entity circle = sphere(part("Circle", 0, 0.5, 0), 0.5);
        Entity capsule = upright(part("Capsule", 0, 0.9, 0), ShapeKind.CAPSULE, 0.35, 1.8);
        Entity cup = polygon(
                part("Concave Polygon", 0, 0, 0),
                -0.7,
                0,
                0.7,
                0,
                1,
                1.1,
                0.75,
                1.1,
                0.5,
                0.25,
                -0.5,
                0.25,
                -0.75,
                1.1,
                -1,
                1.1);
        return List.of(
                single(MaterialDesignS.SQUARE_OUTLINE, body(box(part("Box", 0, 0.5, 0), 1, 1, 1), WOOD, LIGHT_WOOD)),
                single(MaterialDesignC.CIRCLE_OUTLINE, body(circle, RUBBER, RED)),
                single(MaterialDesignT.TIRE, wheel("Wheel", 0)),
                single(MaterialDesignP.PILL, body(capsule, WOOD, TEAL)),
                single(MaterialDesignV.VECTOR_POLYGON, body(cup, WOOD, BLUE)),
                single(MaterialDesignV.VECTOR_POLYLINE, ground()),
                single(
                        MaterialDesignS.SELECTION,
                        box(part("Trigger", 0, 1, 0), 2, 2, 1).with(Collider.SENSOR, true)),
                new ReadyMade(MaterialDesignR.ROTATE_360, seesaw()),
                new ReadyMade(MaterialDesignC.CAR_HATCHBACK, car()),
                new ReadyMade(MaterialDesignH.HUMAN, FlatRagdoll.parts()));
    }

    private static Entity ground() {
        List<Vector3dc> line = IntStream.rangeClosed(-16, 16)
                .filter(x -> Math.abs(x) >= 3)
                .<Vector3dc>mapToObj(x -> new Vector3d(x, hills(Math.abs(x)), 0))
                .toList();
        return part("Chain Ground", 0, 0, 0)
                .with(Collider.SHAPE, ShapeKind.CHAIN)
                .with(Collider.POINTS, line)
                .with(Collider.FRICTION, 0.8)
                .with(Visual.COLOR, GRASS);
    }

    private static Scene seesaw() {
        String whole = "Hinged Plank";
        Entity hinge = joint(part("Hinge", 0, 0.8, 0), JointKind.REVOLUTE, "Stand", "Plank")
                .with(Joint.LIMITS, new Interval(Math.toRadians(-20), Math.toRadians(20)));
        return Scene.of(part(whole, 0, 0, 0))
                .add(polygon(part("Stand", 0, 0, 0), -0.5, 0, 0.5, 0, 0, 0.8).with(Visual.COLOR, STONE), whole)
                .add(body(box(part("Plank", 0, 0.8, 0), 4, 0.16, 1), WOOD, DARK_WOOD), whole)
                .add(hinge, whole);
    }

    /** The wheels turn clockwise, so it drives to the right. */
    private static Scene car() {
        Entity chassis = polygon(
                part("Chassis", 0, 0.6, 0),
                -1.3,
                -0.2,
                1.3,
                -0.2,
                1.3,
                0.15,
                0.6,
                0.3,
                0.25,
                0.7,
                -0.75,
                0.7,
                -1.05,
                0.3,
                -1.3,
                0.25);
        Scene car = Scene.of(part("Car", 0, 0, 0)).add(body(chassis, WOOD, RED), "Car");
        for (String end : List.of("Rear", "Front")) {
            double x = end.equals("Rear") ? -0.8 : 0.8;
            Entity wheel = wheel(end + " Wheel", x);
            Entity motor = joint(part(end + " Motor", x, 0.36, 0), JointKind.REVOLUTE, "Chassis", wheel.id())
                    .with(Joint.MOTOR_MAX_FORCE, 2000.0)
                    .with(Joint.MOTOR_SPEED, Math.toRadians(-360));
            car = car.add(wheel, "Car").add(motor, "Car");
        }
        return car;
    }

    /** A wheel grips like rubber, but with no suspension to calm it, it must not bounce like a ball. */
    private static Entity wheel(String name, double x) {
        return body(sphere(part(name, x, 0.36, 0), 0.36), RUBBER, SLATE)
                .with(Collider.RESTITUTION_COMBINE, Material.Combine.MINIMUM);
    }

    /** Takes the corners as x, y, x, y and so on. */
    private static Entity polygon(Entity entity, double... corners) {
        return entity.with(Collider.SHAPE, ShapeKind.POLYGON)
                .with(
                        Collider.POINTS,
                        IntStream.range(0, corners.length / 2)
                                .<Vector3dc>mapToObj(i -> new Vector3d(corners[2 * i], corners[2 * i + 1], 0))
                                .toList());
    }
}
