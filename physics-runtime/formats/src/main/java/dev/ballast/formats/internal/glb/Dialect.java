package dev.ballast.formats.internal.glb;

import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.JointPlan;
import dev.ballast.geometry.Pose;
import java.util.Map;

/** One family of physics extensions, with the node structure that its readers need. */
interface Dialect {
    /** Tells whether a body's node must not be below that of a body that moves. */
    boolean standsAlone(BodyPlan body);

    /** Returns where a body's node is in the world. */
    Pose poseOf(BodyPlan body);

    /** Tells whether shapes are always nodes of their own, directly below their body, and no node with physics can have a mesh or bend a skin. */
    boolean keepsPhysicsApart();

    /** Writes a body, and returns the node of each of its colliders, by id. */
    Map<String, NodeTree.Node> writeBody(BodyPlan body, NodeTree tree);

    void writeJoint(JointPlan joint, NodeTree tree);
}
