package dev.ballast.formats.internal.rube;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.Space2d;
import dev.ballast.formats.internal.draft.Draft;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** Turns a body into an entity, with one below it for each fixture. */
final class BodyReader {
    private static final List<BodyType> TYPES = List.of(BodyType.STATIC, BodyType.KINEMATIC, BodyType.DYNAMIC);

    /**
     * A body as joints need it.
     *
     * @param marker whether it is only a place in the fixed world, with no rigid body
     */
    record Added(String id, Heft heft, boolean active, boolean marker) {}

    private record Part(Fields fixture, ShapeReader.Piece piece) {}

    private final Draft draft;
    private final Notes notes;
    private final FilterReader filters;
    private final boolean worldSleeps;
    private final Project bare = Project.defaults();

    BodyReader(Draft draft, FilterReader filters, boolean worldSleeps) {
        this.draft = draft;
        this.filters = filters;
        this.worldSleeps = worldSleeps;
        notes = draft.notes();
    }

    /** Adds a body. One that is the second of a joint cannot be a marker, as only the first may be the fixed world. */
    Added add(Fields body, boolean secondOfJoint, double done) {
        int number = body.integer("type", 0);
        if (number < 0 || number >= TYPES.size()) {
            throw body.wrong("type", "0, 1 or 2");
        }
        boolean active = body.flag("active", true);
        BodyType type = active ? TYPES.get(number) : BodyType.STATIC;
        if (!active) {
            notes.add("Inactive bodies became static ones that collide with nothing.", body.label());
        }
        body.noteCustomProperties(notes);
        MassReader mass = new MassReader();
        List<Part> parts = parts(body, type, mass, done);
        String id = draft.claim(body.text("name").isBlank() ? "body" : body.text("name"));
        Keys keys = Keys.named(id, body, notes)
                .vector(Entity.POSITION, body.vector("position"))
                .aboutZ(Entity.ROTATION, body.number("angle"));
        Heft heft = Heft.immovable(body.vector("position"), body.number("angle"));
        if (type == BodyType.DYNAMIC) {
            heft = mass.write(body, keys, notes);
            writeDynamics(body, keys);
        } else {
            keys.choose(RigidBody.TYPE, type);
        }
        if (type != BodyType.STATIC) {
            keys.vector(RigidBody.LINEAR_VELOCITY, body.vector("linearVelocity"))
                    .aboutZ(RigidBody.ANGULAR_VELOCITY, body.number("angularVelocity"));
        }
        boolean marker = type == BodyType.STATIC && parts.isEmpty() && !secondOfJoint;
        draft.add(
                marker
                        ? keys.entity().withoutComponent(RigidBody.COMPONENT.name())
                        : keys.entity().with(RigidBody.COMPONENT),
                Draft.ROOT);
        for (Part part : parts) {
            draft.reached(done);
            String name = part.fixture().text("name");
            String collider = id;
            if (parts.size() == 1 && (name.isBlank() || name.equals(body.text("name")))) {
                draft.update(id, entity -> withCollider(new Keys(entity, notes), part));
            } else {
                collider = draft.claim(id + "." + (name.isBlank() ? "fixture" : name));
                draft.add(withCollider(Keys.named(collider, part.fixture(), notes), part), id);
            }
            filters.add(collider, id, active ? Filter.of(part.fixture()) : Filter.UNTOUCHABLE);
        }
        return new Added(id, heft, active, marker);
    }

    private void writeDynamics(Fields body, Keys keys) {
        keys.number(RigidBody.GRAVITY_SCALE, body.number("gravityScale", 1))
                .number(RigidBody.LINEAR_DAMPING, body.number("linearDamping"))
                .number(RigidBody.ANGULAR_DAMPING, body.number("angularDamping"))
                .flag(RigidBody.CCD, body.flag("bullet"))
                .flag(RigidBody.CAN_SLEEP, worldSleeps && body.flag("allowSleep", true));
        if (worldSleeps && !body.flag("awake")) {
            notes.add("Bodies that were asleep start awake.", body.label());
        }
    }

    private List<Part> parts(Fields body, BodyType type, MassReader mass, double done) {
        List<Part> parts = new ArrayList<>();
        for (Fields fixture : body.objects("fixture", " of " + body.owner())) {
            fixture.noteCustomProperties(notes);
            for (ShapeReader.Piece piece : ShapeReader.read(fixture, type == BodyType.DYNAMIC, notes)) {
                draft.reached(done);
                boolean usable = isUsable(piece);
                mass.add(piece, fixture.number("density"), usable && !fixture.flag("sensor"));
                if (usable) {
                    parts.add(new Part(fixture, piece));
                } else {
                    notes.add("Shapes that are too thin or too large to simulate were left out.", fixture.label());
                }
            }
        }
        return parts;
    }

    private boolean isUsable(ShapeReader.Piece piece) {
        Entity trial = piece.shape()
                .apply(new Keys(Entity.of("trial").with(Space2d.COMPONENT).with(Collider.COMPONENT), new Notes()))
                .entity();
        return Blueprint.of(Scene.of(trial), bare)
                .body(trial.id())
                .filter(body -> !body.colliders().isEmpty())
                .isPresent();
    }

    private static Entity withCollider(Keys keys, Part part) {
        return part.piece()
                .shape()
                .apply(keys)
                .number(Collider.FRICTION, part.fixture().number("friction"))
                .number(Collider.RESTITUTION, part.fixture().number("restitution"))
                .flag(Collider.SENSOR, part.fixture().flag("sensor"))
                .entity()
                .with(Collider.COMPONENT);
    }
}
