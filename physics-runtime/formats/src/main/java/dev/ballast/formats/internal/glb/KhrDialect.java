package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.JointKind;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.blueprint.Motor;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** {@code KHR_physics_rigid_bodies} with {@code KHR_implicit_shapes}. */
final class KhrDialect implements Dialect {
    private static final String BODIES = "KHR_physics_rigid_bodies";
    private static final String SHAPES = "KHR_implicit_shapes";

    private final Output out;
    private final ContactRules rules;
    private final CollisionMeshes meshes;

    KhrDialect(Output out) {
        this.out = out;
        rules = new ContactRules(out, BODIES, new Filters(out, sceneryJoinedTo(out)));
        meshes = new CollisionMeshes(out);
    }

    /** A joint to scenery is one to the world here, so a filter has to keep its body from colliding with that scenery. */
    private static Map<String, List<String>> sceneryJoinedTo(Output out) {
        Map<String, List<String>> scenery = new HashMap<>();
        for (JointPlan joint : out.joints()) {
            List<String> ends = Stream.concat(joint.body1().stream(), Stream.of(joint.body2()))
                    .toList();
            for (int end = 0; end < ends.size(); end++) {
                if (ends.size() == 2
                        && !joint.collideConnected()
                        && out.blueprint().body(ends.get(end)).orElseThrow().type() == BodyType.STATIC) {
                    scenery.computeIfAbsent(ends.get(1 - end), unused -> new ArrayList<>())
                            .add(ends.get(end));
                }
            }
        }
        return scenery;
    }

    @Override
    public boolean standsAlone(BodyPlan body) {
        return body.type() == BodyType.STATIC;
    }

    @Override
    public Pose poseOf(BodyPlan body) {
        return body.pose();
    }

    @Override
    public boolean keepsPhysicsApart() {
        return false;
    }

    @Override
    public Map<String, NodeTree.Node> writeBody(BodyPlan body, NodeTree tree) {
        if (body.type() != BodyType.STATIC) {
            ObjectNode motion = Motions.of(body, body.pose());
            if (body.type() == BodyType.KINEMATIC) {
                motion.put("isKinematic", true);
            } else {
                Motions.putInertia(motion, body, body.pose());
            }
            tree.extension(tree.of(body.id()), BODIES).set("motion", motion);
        } else if (body.colliders().size() != 1) {
            out.note("The file has no static bodies, only fixed colliders, each by itself.", body.id());
        }
        Map<String, NodeTree.Node> nodes = new HashMap<>();
        for (ColliderPlan collider : body.colliders()) {
            Pose pose = body.pose().mul(collider.pose());
            NodeTree.Node own = tree.of(out.has(collider.id()) ? collider.id() : body.id());
            NodeTree.Node node =
                    own.pose().isCloseTo(pose, 1e-9) ? own : tree.add(tree.nameFor(collider.id(), "shape"), own, pose);
            tree.extension(node, BODIES)
                    .set(
                            collider.isSensor() ? "trigger" : "collider",
                            rules.of(collider).set("geometry", geometryOf(collider)));
            nodes.put(collider.id(), node);
        }
        return nodes;
    }

    private ObjectNode geometryOf(ColliderPlan collider) {
        Shape shape = collider.shape();
        ObjectNode implicit = Json.object();
        if (shape instanceof Shape.Box box) {
            Json.put(
                    implicit.put("type", "box").putObject("box"),
                    "size",
                    box.halfSize().mul(2, new Vector3d()));
        } else if (shape instanceof Shape.Sphere sphere) {
            implicit.put("type", "sphere").putObject("sphere").put("radius", Json.number(sphere.radius()));
        } else if (shape instanceof Shape.Capsule capsule) {
            putRound(implicit, "capsule", capsule.radius(), 2 * capsule.halfLength());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            putRound(implicit, "cylinder", cylinder.radius(), 2 * cylinder.halfHeight());
        } else {
            ObjectNode geometry = Json.object().put("mesh", meshes.of(collider));
            return shape instanceof Shape.Hull ? geometry.put("convexHull", true) : geometry;
        }
        return Json.object().put("shape", out.file().addTo(SHAPES, "shapes", implicit));
    }

    private static void putRound(ObjectNode shape, String type, double radius, double height) {
        shape.put("type", type)
                .putObject(type)
                .put("height", Json.number(height))
                .put("radiusTop", Json.number(radius))
                .put("radiusBottom", Json.number(radius));
    }

    @Override
    public void writeJoint(JointPlan plan, NodeTree tree) {
        Motor motor = plan.motor(JointAxis.LINEAR_X);
        boolean pushes = motor.maxForce() > 0 && motor.stiffness() == 0;
        JointLayout layout = plan.kind() == JointKind.DISTANCE && pushes
                ? JointLayout.asTelescope(plan, out)
                : JointLayout.asAuthored(plan, out);
        int settings = out.file().addTo(BODIES, "physicsJoints", new JointSettings(layout, out).toJson());
        layout.write(tree, () -> tree.above(plan.id()).still(), BODIES, settings, node -> node.putObject("joint"));
    }
}
