package dev.ballast.formats.internal.rube;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.geometry.MassProperties;
import dev.ballast.scene.Component;
import dev.ballast.scene.Scene;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Writes bodies with their fixtures. */
final class BodyWriter {
    /** Box2D takes the inertia about the centre as a difference of floats, and ends the process if nothing is left. */
    private static final double LEAST_INERTIA_SHARE = 1e-5;

    private record Part(ColliderPlan collider, ShapeWriter.Piece piece) {
        double weight() {
            return collider.isSensor() ? 0 : piece.area() * piece.share();
        }
    }

    private final Scene scene;
    private final FilterWriter filters;
    private final Notes notes;

    BodyWriter(Scene scene, FilterWriter filters, Notes notes) {
        this.scene = scene;
        this.filters = filters;
        this.notes = notes;
    }

    static Heft heftOf(BodyPlan body) {
        Vector2dc position = Plane.of(body.pose().position());
        double angle = Plane.angleOf(body.pose());
        MassProperties mass = body.mass();
        return body.type() == BodyType.DYNAMIC
                ? new Heft(
                        position,
                        angle,
                        Plane.of(mass.frame().position()),
                        1 / mass.mass(),
                        body.lockedRotation().z() ? 0 : 1 / mass.inertia().z())
                : Heft.immovable(position, angle);
    }

    /** Returns the body that stands for the fixed world in joints. */
    static Values fixedWorld() {
        return new Values()
                .text("name", "world")
                .integer("type", 0)
                .vector("position", new Vector2d())
                .objects("fixture", List.of());
    }

    Values write(BodyPlan body) {
        Values values = new Values()
                .text("name", nameOf(body.id()))
                .integer(
                        "type",
                        switch (body.type()) {
                            case STATIC -> 0;
                            case KINEMATIC -> 1;
                            case DYNAMIC -> 2;
                        })
                .vector("position", Plane.of(body.pose().position()))
                .number("angle", Plane.angleOf(body.pose()))
                .vector("linearVelocity", Plane.of(body.start().linearVelocity()))
                .number("angularVelocity", body.start().angularVelocity().z())
                .flag("awake", true);
        List<Part> parts = body.colliders().stream()
                .flatMap(collider -> ShapeWriter.of(collider, nameOf(collider.id()), notes).stream()
                        .map(piece -> new Part(collider, piece)))
                .toList();
        double area = parts.stream().mapToDouble(Part::weight).sum();
        boolean dynamic = body.type() == BodyType.DYNAMIC;
        if (dynamic) {
            writeDynamics(body, area > 0, values);
        }
        // Some loaders work the mass out from the densities, so those give the same.
        double density = dynamic && area > 0 ? body.mass().mass() / area : 1;
        return values.objects(
                "fixture", parts.stream().map(part -> fixture(part, density)).toList());
    }

    private void writeDynamics(BodyPlan body, boolean solid, Values values) {
        Component settings = body.settings();
        MassProperties mass = body.mass();
        Vector2dc center = Plane.of(mass.frame().position());
        double offCenter = mass.mass() * center.lengthSquared();
        double inertia = Math.max(mass.inertia().z(), LEAST_INERTIA_SHARE * offCenter);
        if (inertia > mass.inertia().z()) {
            notes.add(
                    "Bodies whose mass lies too far from their origin for Box2D's floats got more inertia. Move their origins to their colliders.",
                    nameOf(body.id()));
        }
        values.number("linearDamping", settings.get(RigidBody.LINEAR_DAMPING))
                .number("angularDamping", settings.get(RigidBody.ANGULAR_DAMPING))
                .number("gravityScale", settings.get(RigidBody.GRAVITY_SCALE))
                .flag("allowSleep", settings.get(RigidBody.CAN_SLEEP))
                .flag("fixedRotation", body.lockedRotation().z())
                .flag("bullet", body.isContinuous())
                .number("massData-mass", mass.mass())
                .vector("massData-center", center)
                .number("massData-I", inertia + offCenter);
        if (body.lockedPosition().any()) {
            notes.add("Box2D cannot lock a position, so those locks were left out.", nameOf(body.id()));
        }
        if (solid && (settings.isSet(RigidBody.CENTER_OF_MASS) || settings.isSet(RigidBody.INERTIA))) {
            notes.add(
                    "A centre of mass or an inertia of your own holds only in a loader that applies massData after the fixtures.",
                    nameOf(body.id()));
        }
    }

    private Values fixture(Part part, double density) {
        ColliderPlan collider = part.collider();
        if (collider.material().namesRule()) {
            notes.add("Rules for combining friction and restitution were left out.", nameOf(collider.id()));
        }
        Filter filter = filters.of(collider);
        return new Values()
                .text("name", nameOf(collider.id()))
                .number(
                        "density",
                        collider.isSensor() ? 0 : density * part.piece().share())
                .number("friction", collider.material().friction())
                .number("restitution", collider.material().restitution())
                .flag("sensor", collider.isSensor())
                .integer("filter-categoryBits", filter.category())
                .integer("filter-maskBits", filter.mask())
                .integer("filter-groupIndex", filter.group())
                .object(part.piece().key(), part.piece().shape());
    }

    private String nameOf(String id) {
        return scene.entity(id).displayName();
    }
}
