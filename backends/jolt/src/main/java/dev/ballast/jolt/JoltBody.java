package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import dev.ballast.backend.BodyDefinition;
import dev.ballast.backend.BodyType;
import dev.ballast.backend.ColliderDefinition;
import dev.ballast.geometry.Pose;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A body in a Jolt world, with the pose that it had when last read. */
final class JoltBody {
    private final int id;
    private final BodyDefinition definition;
    private final Body body;
    private final int engineId;
    private final int[] colliderIds;
    private final int partMask;
    private final boolean specialMaterials;
    private final Vector3dc centerOfMass;
    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private long moves;

    JoltBody(int id, BodyDefinition definition, Body body) {
        this.id = id;
        this.definition = definition;
        this.body = body;
        engineId = body.getId();
        colliderIds =
                definition.colliders().stream().mapToInt(ColliderDefinition::id).toArray();
        partMask = colliderIds.length < 2 ? 0 : -1 >>> Integer.numberOfLeadingZeros(colliderIds.length - 1);
        specialMaterials = definition.colliders().stream()
                .map(ColliderDefinition::material)
                .anyMatch(material -> material.namesRule()
                        || !material.equals(definition.colliders().get(0).material()));
        centerOfMass = definition.mass().frame().position();
    }

    int id() {
        return id;
    }

    BodyDefinition definition() {
        return definition;
    }

    Body body() {
        return body;
    }

    int engineId() {
        return engineId;
    }

    /** Returns the collider that one of Jolt's sub-shape ids lies in, whose low bits count a compound's parts. */
    int colliderAt(int subShape) {
        return colliderIds[subShape & partMask];
    }

    ColliderDefinition partAt(int subShape) {
        return definition.colliders().get(subShape & partMask);
    }

    int colliderCount() {
        return colliderIds.length;
    }

    /** Tells whether Jolt's one material for a body, and its own ways of combining, fall short. */
    boolean hasSpecialMaterials() {
        return specialMaterials;
    }

    boolean hasLockedRotation() {
        return definition.type() == BodyType.DYNAMIC
                && definition.lockedRotation().any();
    }

    /** Returns how often the pose has been read. */
    long moves() {
        return moves;
    }

    Pose pose() {
        return Pose.of(position, rotation);
    }

    Vector3dc position() {
        return position;
    }

    Quaterniondc rotation() {
        return rotation;
    }

    /** Copies the pose from the engine, by way of two scratch values. */
    void readPose(RVec3 location, Quat turn) {
        moves++;
        body.getPositionAndRotation(location, turn);
        position.set(location.xx(), location.yy(), location.zz());
        rotation.set(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalize();
    }

    /** Takes a point that is relative to the centre of mass to the world, in place. */
    Vector3d toWorld(Vector3d point) {
        return rotation.transformUnit(point.add(centerOfMass)).add(position);
    }

    /** Returns a frame of the body's space relative to its centre of mass. */
    Pose fromCenterOfMass(Pose frame) {
        return Pose.of(new Vector3d(frame.position()).sub(centerOfMass), frame.rotation());
    }
}
