package dev.ballast.formats.internal.glb;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.JointAxis;
import dev.ballast.backend.Limit;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Rotations;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a joint's two nodes go, and what their axes mean.
 *
 * @param zero for each axis, the plan's position at which the nodes coincide
 * @param telescope whether the plan is a distance joint that is written as a slide along X
 */
record JointLayout(JointPlan plan, End first, End second, ToDoubleFunction<JointAxis> zero, boolean telescope) {
    private static final double NO_GAP = 1e-6;

    /** A body, or the fixed world, and a frame in the world. */
    record End(Optional<BodyPlan> body, Pose frame) {
        End at(Pose other) {
            return new End(body, other);
        }
    }

    static JointLayout asAuthored(JointPlan plan, Output out) {
        Optional<BodyPlan> first = plan.body1().flatMap(out.blueprint()::body);
        BodyPlan second = out.blueprint().body(plan.body2()).orElseThrow();
        return new JointLayout(
                plan,
                new End(first, first.map(BodyPlan::pose).orElse(Pose.IDENTITY).mul(plan.frame1())),
                new End(Optional.of(second), second.pose().mul(plan.frame2())),
                axis -> 0,
                false);
    }

    /** Lays a joint out for a reader that knows one frame only, so that zero is wherever the bodies are. */
    static JointLayout asPlaced(JointPlan plan, Output out) {
        JointLayout authored = asAuthored(plan, out);
        Pose relative = authored.first.frame().inverse().mul(authored.second.frame());
        Vector3dc turn = Rotations.toVector(relative.rotation());
        if (relative.position().length() + turn.length() < NO_GAP) {
            return authored;
        }
        out.note(
                "Godot's joints are at zero where the bodies are placed, so limits and targets count from there.",
                plan.id());
        boolean slides = Stream.of(JointAxis.values())
                .anyMatch(axis -> !axis.isAngular() && !plan.limit(axis).isLocked());
        Pose frame = Pose.of(
                authored.second.frame().position(), authored.first.frame().rotation());
        Pose common = slides || relative.position().length() > NO_GAP ? frame : authored.second.frame();
        return new JointLayout(
                plan,
                authored.first.at(common),
                authored.second.at(common),
                axis -> axis.isAngular()
                        ? nearMiddle(turn.get(axis.component()), plan.limit(axis))
                        : relative.position().get(axis.component()),
                false);
    }

    /** Lays a distance joint out as a line through one anchor, fixed in its body, along which the other anchor slides and about which it turns freely. */
    static JointLayout asTelescope(JointPlan plan, Output out) {
        JointLayout authored = asAuthored(plan, out);
        boolean secondMoves = authored.second.body().orElseThrow().type() == BodyType.DYNAMIC;
        End carrier = secondMoves ? authored.second : authored.first;
        End pivot = secondMoves ? authored.first : authored.second;
        Vector3d line = pivot.frame().position().sub(carrier.frame().position(), new Vector3d());
        double length = line.length();
        Pose frame = Pose.of(
                pivot.frame().position(),
                length < NO_GAP
                        ? new Quaterniond()
                        : new Quaterniond()
                                .rotationTo(new Vector3d(1, 0, 0), line)
                                .normalize());
        out.note(
                "Distance joints became sliding ball joints: the length is kept, but one body turns with the line between the anchors.",
                plan.id());
        return new JointLayout(
                plan, carrier.at(frame), pivot.at(frame), axis -> axis == JointAxis.LINEAR_X ? length : 0, true);
    }

    private static double nearMiddle(double angle, Limit limit) {
        double middle = limit.isFree() ? 0 : (limit.min() + limit.max()) / 2;
        return middle + Rotations.wrap(angle - middle);
    }

    /** Returns an axis's limit as the nodes count it. */
    Limit limit(JointAxis axis) {
        Limit limit = telescope && !axis.isAngular()
                ? (axis == JointAxis.LINEAR_X ? plan.distance() : Limit.LOCKED)
                : plan.limit(axis);
        double shift = Math.abs(zero.applyAsDouble(axis)) < NO_GAP ? 0 : zero.applyAsDouble(axis);
        return limit.isFree() ? limit : new Limit(Json.signed(limit.min() - shift), Json.signed(limit.max() - shift));
    }

    /** Tells whether the limits about Y and Z together bound a swing. */
    boolean hasCone() {
        return Stream.of(JointAxis.ANGULAR_Y, JointAxis.ANGULAR_Z)
                .map(plan::limit)
                .noneMatch(limit -> limit.isFree() || limit.isLocked());
    }

    /** Adds the two nodes. {@code place} gives the object for the joint's keys within the first one's extension. */
    void write(
            NodeTree tree,
            Supplier<NodeTree.Node> world,
            String extension,
            int settings,
            UnaryOperator<ObjectNode> place) {
        Function<End, NodeTree.Node> holder =
                end -> end.body().map(body -> tree.of(body.id())).orElseGet(world);
        String name = tree.nameFor(plan.id(), "joint");
        NodeTree.Node own = tree.add(name, holder.apply(first), first.frame());
        NodeTree.Node connected = tree.add(name + " anchor", holder.apply(second), second.frame());
        ObjectNode joint = place.apply(tree.extension(own, extension))
                .put("connectedNode", connected.index())
                .put("joint", settings);
        if (plan.collideConnected()) {
            joint.put("enableCollision", true);
        }
    }
}
