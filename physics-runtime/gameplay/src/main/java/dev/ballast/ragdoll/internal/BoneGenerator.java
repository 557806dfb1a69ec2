package dev.ballast.ragdoll.internal;

import dev.ballast.asset.Assets;
import dev.ballast.backend.JointKind;
import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.formats.internal.model.ModelNode;
import dev.ballast.geometry.Pose;
import dev.ballast.ragdoll.Bone;
import dev.ballast.ragdoll.Muscle;
import dev.ballast.ragdoll.Ragdoll;
import dev.ballast.ragdoll.internal.anatomy.Range;
import dev.ballast.ragdoll.internal.anatomy.Segment;
import dev.ballast.ragdoll.internal.anatomy.Solid;
import dev.ballast.scene.Component;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Names;
import dev.ballast.scene.Property;
import dev.ballast.scene.Scene;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes the segments of a rig as entities, at the ragdoll's size and mass. */
public final class BoneGenerator {
    private static final double DENSITY = 1000;
    private static final double GRAVITY = 9.81;
    /** The share of a level limb's weight that its joint's friction bears. */
    private static final double GRIP = 0.05;
    /** For a body of 1.8 m; a smaller one does everything sooner. */
    private static final double ANGULAR_DAMPING = 1.5;

    private static final double SKIN_FRICTION = 0.6;

    private final Rig rig;
    private final double mass;
    private final Map<String, Pose> frames = new HashMap<>();

    private BoneGenerator(Rig rig, double mass) {
        this.rig = rig;
        this.mass = mass;
    }

    public static Scene generate(Entity owner, Assets assets) throws IOException {
        Rig rig = Rig.of(owner, assets);
        if (owner.get(Ragdoll.BAKED)) {
            return Scene.empty();
        }
        List<Segment> segments = rig.anatomy()
                .segments(
                        owner.get(Ragdoll.SMALLEST_BONE) / 100,
                        nodes(owner, Ragdoll.INCLUDE, rig),
                        nodes(owner, Ragdoll.EXCLUDE, rig));
        double volume = segments.stream().mapToDouble(Segment::volume).sum() * Math.pow(rig.size(), 3);
        BoneGenerator generator = new BoneGenerator(
                rig, owner.find(Ragdoll.MASS).orElse(Math.max(0.001, Math.min(1e8, DENSITY * volume))));
        Scene scene = Scene.empty();
        for (Segment segment : segments) {
            scene = scene.add(
                    generator.boneOf(segment),
                    segment.hanging().map(Segment.Hanging::parent).orElse(null));
        }
        return scene;
    }

    private static Set<Integer> nodes(Entity owner, Property<List<String>> key, Rig rig) throws IOException {
        Set<Integer> nodes = new HashSet<>();
        for (String name : owner.get(key)) {
            if (!name.isBlank()) {
                nodes.add(rig.model()
                        .indexOf(name)
                        .orElseThrow(() -> new IOException("\"" + key.key() + "\" names " + Data.describe(name)
                                + ", which is no node of the model."
                                + Names.nearest(
                                                name,
                                                rig.model().nodes().stream()
                                                        .map(ModelNode::name)
                                                        .toList())
                                        .map(near -> " The nearest is " + Data.describe(near) + ".")
                                        .orElse(""))));
            }
        }
        return nodes;
    }

    private Entity boneOf(Segment segment) {
        Pose frame = rig.scaled(segment.frame());
        frames.put(segment.id(), frame);
        Pose toParent = segment.hanging()
                .map(hanging -> frames.get(hanging.parent()))
                .orElse(Pose.IDENTITY)
                .inverse();
        Pose local = toParent.mul(frame);
        Entity bone = Entity.of(segment.id())
                .with(
                        Entity.NAME,
                        Stream.of(segment.id().split("-"))
                                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                                .collect(Collectors.joining(" ")))
                .with(Entity.POSITION, withoutDust(local.position()))
                .with(Entity.ROTATION, local.rotation())
                .with(Bone.NODE, rig.model().nodes().get(segment.node()).name())
                .with(Bone.PART, segment.id())
                .with(bodyOf(segment))
                .with(colliderOf(segment))
                .with(Muscle.COMPONENT);
        return segment.hanging()
                .map(hanging -> bone.with(jointOf(segment.id(), hanging, toParent)))
                .orElse(bone);
    }

    private Component bodyOf(Segment segment) {
        Component body = Component.named(RigidBody.COMPONENT.name())
                .with(RigidBody.MASS, readable(mass * segment.share()))
                .with(RigidBody.ANGULAR_DAMPING, readable(ANGULAR_DAMPING * Math.sqrt(1.8 / rig.size())));
        return segment.centreOfMass()
                .map(centre -> body.with(
                        RigidBody.CENTER_OF_MASS,
                        readable(segment.frame().transformInverse(centre).mul(rig.size()))))
                .orElse(body);
    }

    private Component colliderOf(Segment segment) {
        Solid shape = segment.shape();
        Pose local = rig.scaled(segment.frame().inverse().mul(shape.pose()));
        Component collider = Component.named(Collider.COMPONENT.name())
                .with(Collider.OFFSET, readable(local.position()))
                .with(Collider.ROTATION, local.rotation())
                .with(Collider.FRICTION, SKIN_FRICTION);
        if (!segment.overlapping().isEmpty()) {
            collider = collider.with(Collider.IGNORE, segment.overlapping());
        }
        double radius = readable(shape.radius() * rig.size());
        return shape.isBox()
                ? collider.with(Collider.SHAPE, ShapeKind.BOX)
                        .with(Collider.SIZE, readable(shape.half().mul(2 * rig.size(), new Vector3d())))
                : collider.with(Collider.SHAPE, ShapeKind.CAPSULE)
                        .with(Collider.RADIUS, radius)
                        .with(
                                Collider.HEIGHT,
                                Math.max(2 * radius, readable(2 * (shape.half().y() + shape.radius()) * rig.size())));
    }

    private Component jointOf(String id, Segment.Hanging hanging, Pose toParent) {
        Range range = hanging.range();
        Component joint = Component.named(Joint.COMPONENT.name())
                .with(Joint.KIND, range.swing().isPresent() ? JointKind.SPHERICAL : JointKind.REVOLUTE)
                .with(Joint.BODY1, hanging.parent())
                .with(Joint.BODY2, id)
                .with(Joint.AXIS, range.axis())
                .with(Joint.REST_ROTATION, toParent.rotation().mul(range.zero(), new Quaterniond()))
                .with(Joint.FRICTION, readable(GRIP * mass * GRAVITY * rig.size() * hanging.leverage()));
        return range.swing()
                .map(swing -> joint.with(Joint.SWING_LIMIT, swing).with(Joint.TWIST_LIMITS, range.turn()))
                .orElseGet(() -> joint.with(Joint.LIMITS, range.turn()));
    }

    private static double readable(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue();
    }

    private static Vector3d readable(Vector3dc vector) {
        Vector3d clean = withoutDust(vector);
        return clean.set(readable(clean.x), readable(clean.y), readable(clean.z));
    }

    /** Turning into a bone's frame leaves 1e-17 where 0 is meant. */
    private static Vector3d withoutDust(Vector3dc vector) {
        return new Vector3d(Data.tidy(vector.x()), Data.tidy(vector.y()), Data.tidy(vector.z()));
    }
}
