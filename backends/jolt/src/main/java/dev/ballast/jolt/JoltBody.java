package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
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
    private final Motions motions;
    private final int index;

    JoltBody(int id, BodyDefinition definition, Body body, Motions motions) {
        this.motions = motions;
        this.id = id;
        this.definition = definition;
        this.body = body;
        engineId = body.getId();
        index = engineId & BodyNumbering.INDEX_MASK;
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

    /** Returns a number that grows whenever the body may have moved. */
    long moves() {
        return motions.reads(index);
    }

    Pose pose() {
        return Pose.of(position(), rotation());
    }

    Vector3dc position() {
        return motions.position(index, new Vector3d());
    }

    Quaterniondc rotation() {
        return motions.rotation(index, new Quaterniond());
    }

    /** Copies its centre of mass, in the world, and its rotation. */
    void frame(Vector3d center, Quaterniond rotation) {
        motions.rotation(index, rotation).transformUnit(centerOfMass, center).add(position());
    }

    /** Returns a frame of the body's space relative to its centre of mass. */
    Pose fromCenterOfMass(Pose frame) {
        return Pose.of(new Vector3d(frame.position()).sub(centerOfMass), frame.rotation());
    }
}
