package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.component.RigidBody;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The OMI extensions, as Godot 4 and the OMI add-on for it read them. */
final class GodotDialect implements Dialect {
    private static final String BODIES = "OMI_physics_body";
    private static final String SHAPES = "OMI_physics_shape";
    private static final String JOINTS = "OMI_physics_joint";
    private static final Pattern IMPORT_HINT = Pattern.compile(
            "[-_$](noimp|(conv)?col(only)?|occ(only)?|navmesh|rigid|vehicle|wheel)[\\d\\s_]*$",
            Pattern.CASE_INSENSITIVE);

    private final Output out;
    private final ContactRules rules;
    private final CollisionMeshes meshes;
    private final Set<String> joined = new HashSet<>();
    private NodeTree.@Nullable Node fixedWorld;

    GodotDialect(Output out) {
        this.out = out;
        rules = new ContactRules(out, BODIES, new Filters(out, Map.of()));
        meshes = new CollisionMeshes(out);
        for (JointPlan joint : out.joints()) {
            joined.add(joint.body2());
            joint.body1().ifPresent(joined::add);
        }
        if (!out.joints().isEmpty()) {
            out.notes().add("Godot reads joints only with the OMI Extensions add-on.");
        }
        if (out.colliders().anyMatch(collider -> !collider.isSensor())) {
            out.notes().add("Friction and restitution are in the file, but Godot does not read them.");
        }
        if (rules.hasFilters()) {
            out.notes().add("Layers and ignore lists are in the file, but Godot does not read them.");
        }
        out.entities().stream()
                .filter(entity -> IMPORT_HINT.matcher(entity.displayName()).find())
                .forEach(entity -> out.note(
                        "Godot takes the ends of some names as orders. Turn off name suffixes in its import settings, or rename them.",
                        entity.id()));
    }

    @Override
    public boolean standsAlone(BodyPlan body) {
        return true;
    }

    /** Velocities count in the node's axes, and Godot takes them to be in the world's. Where that matters, the two are made the same. */
    @Override
    public Pose poseOf(BodyPlan body) {
        boolean differs = Stream.of(body.start().linearVelocity(), body.start().angularVelocity())
                .anyMatch(velocity -> body.pose().rotate(velocity).distance(velocity) > 1e-9);
        return differs ? Pose.of(body.pose().position(), new Quaterniond()) : body.pose();
    }

    @Override
    public boolean keepsPhysicsApart() {
        return true;
    }

    @Override
    public Map<String, NodeTree.Node> writeBody(BodyPlan body, NodeTree tree) {
        NodeTree.Node own = tree.of(body.id());
        ObjectNode physics = tree.extension(own, BODIES);
        boolean isArea = body.type() == BodyType.STATIC
                && body.colliders().size() == 1
                && body.colliders().get(0).isSensor()
                && !joined.contains(body.id());
        if (!isArea) {
            physics.set("motion", motionOf(body, own.pose()));
        }
        Map<String, NodeTree.Node> nodes = new HashMap<>();
        for (ColliderPlan collider : body.colliders()) {
            NodeTree.Node node = tree.add(
                    tree.nameFor(collider.id(), "shape"), own, body.pose().mul(collider.pose()));
            tree.extension(node, BODIES)
                    .set(
                            collider.isSensor() ? "trigger" : "collider",
                            rules.of(collider).put("shape", shapeOf(collider)));
            if (isArea) {
                physics.putObject("trigger").putArray("nodes").add(node.index());
            }
            nodes.put(collider.id(), node);
        }
        return nodes;
    }

    private ObjectNode motionOf(BodyPlan body, Pose node) {
        ObjectNode motion = Json.object().put("type", body.type().name().toLowerCase(Locale.ROOT));
        if (body.type() == BodyType.STATIC) {
            return motion;
        }
        motion.setAll(Motions.of(body, node));
        if (body.type() == BodyType.KINEMATIC && (motion.has("linearVelocity") || motion.has("angularVelocity"))) {
            out.note("A kinematic body's velocity is in the file, but Godot does not read it.", body.id());
        }
        if (motion.has("gravityFactor")) {
            out.note("A gravity scale is in the file, but Godot does not read it.", body.id());
        }
        if (!node.equals(body.pose())) {
            out.note(
                    "Godot counts velocities in the world's axes, so bodies that start moving have those. Their shapes are turned instead.",
                    body.id());
        }
        if (body.type() == BodyType.DYNAMIC) {
            putInertia(motion, body, node);
        }
        return motion;
    }

    /** Godot knows only moments about the node's own axes. Given none, it works all of the inertia out from the shapes. */
    private void putInertia(ObjectNode motion, BodyPlan body, Pose node) {
        Motions.putInertia(motion, body, node);
        if (motion.has("inertiaOrientation")) {
            if (body.settings().isSet(RigidBody.INERTIA)) {
                out.note(
                        "The turn of an inertia is in the file, but Godot takes the moments to be about the node's own axes.",
                        body.id());
            } else {
                motion.remove(List.of("inertiaDiagonal", "inertiaOrientation"));
            }
        }
    }

    private int shapeOf(ColliderPlan collider) {
        Shape shape = collider.shape();
        ObjectNode values = Json.object();
        String type;
        if (shape instanceof Shape.Box box) {
            type = "box";
            Json.put(values, "size", box.halfSize().mul(2, new Vector3d()));
        } else if (shape instanceof Shape.Sphere sphere) {
            type = "sphere";
            values.put("radius", Json.number(sphere.radius()));
        } else if (shape instanceof Shape.Capsule capsule) {
            type = "capsule";
            values.put("radius", Json.number(capsule.radius()))
                    .put("height", Json.number(2 * (capsule.halfLength() + capsule.radius())));
        } else if (shape instanceof Shape.Cylinder cylinder) {
            type = "cylinder";
            values.put("radius", Json.number(cylinder.radius())).put("height", Json.number(2 * cylinder.halfHeight()));
        } else {
            type = shape instanceof Shape.Hull ? "convex" : "trimesh";
            values.put("mesh", meshes.of(collider));
        }
        return out.file()
                .addTo(SHAPES, "shapes", Json.object().put("type", type).set(type, values));
    }

    @Override
    public void writeJoint(JointPlan plan, NodeTree tree) {
        JointLayout layout = plan.kind() == JointKind.DISTANCE
                ? JointLayout.asTelescope(plan, out)
                : JointLayout.asPlaced(plan, out);
        ObjectNode settings = new JointSettings(layout, out).toJson();
        if (settings.path("limits").findValue("stiffness") != null) {
            out.note("Soft limits are in the file, but Godot does not keep their stiffness.", plan.id());
        }
        if (layout.hasCone()) {
            out.note("Godot limits a swing about each axis by itself, so cones have corners there.", plan.id());
        }
        fitDrives(settings.withArrayProperty("drives"), plan.id());
        layout.write(
                tree,
                () -> fixedWorld(tree),
                JOINTS,
                out.file().addTo(JOINTS, "physicsJoints", settings),
                node -> node);
    }

    private void fitDrives(ArrayNode drives, String id) {
        boolean slides = false;
        for (JsonNode drive : drives) {
            slides |= drive.path("type").asText().equals("linear");
            if (drive.has("positionTarget")) {
                out.note("Godot's springs have no greatest force.", id);
                if (drive.path("velocityTarget").asDouble() == 0) {
                    // The add-on makes a motor of any velocity, which would hold the spring still.
                    ((ObjectNode) drive).remove("velocityTarget");
                }
            }
        }
        if (!slides) {
            // A drive with no target does nothing, but it gets the add-on to make a generic joint. Its pins, hinges and
            // sliders take a hard limit's infinite stiffness as a softness.
            drives.addObject().put("type", "linear").put("mode", "force").put("axis", 0);
        }
    }

    /** The add-on needs a body at each end of a joint. */
    private NodeTree.Node fixedWorld(NodeTree tree) {
        if (fixedWorld == null) {
            fixedWorld = tree.add("Fixed world", NodeTree.WORLD, Pose.IDENTITY);
            tree.extension(fixedWorld, BODIES).putObject("motion").put("type", "static");
            out.notes().add("Joints to the fixed world hang from an added static body with no shape, \"Fixed world\".");
        }
        return fixedWorld;
    }
}
