package dev.ballast.ragdoll.internal;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Data;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Property;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries what was changed on one rig's bone to the same body part of a rig of another build. */
final class Proportions {
    /** What grows with the bone. Half as much again stays half as much again. */
    private static final List<Property<Double>> AMOUNTS =
            List.of(RigidBody.MASS, Collider.RADIUS, Collider.HEIGHT, Joint.FRICTION);

    private static final List<Property<Quaterniondc>> TURNS = List.of(Collider.ROTATION, Joint.REST_ROTATION);

    private final Entity plain;
    private final Entity tuned;
    private final Entity other;
    private Entity result;

    private Proportions(Entity plain, Entity tuned, Entity other) {
        this.plain = plain;
        this.tuned = tuned;
        this.other = other;
        result = other;
    }

    /** Returns the other bone, changed as the plain one was to become the tuned one. */
    static Entity carry(Entity plain, Entity tuned, Entity other) {
        return new Proportions(plain, tuned, other).run();
    }

    private Entity run() {
        BodyParts.TUNABLE.stream()
                .filter(this::isChanged)
                .forEach(key -> result = BodyParts.with(result, key, BodyParts.data(tuned, key)));
        if (BodyParts.TUNABLE.stream()
                .allMatch(key -> BodyParts.data(plain, key).equals(BodyParts.data(other, key)))) {
            return result;
        }
        double growth = lengthOf(other) / lengthOf(plain);
        AMOUNTS.forEach(key -> adapt(
                key,
                amount -> Data.tidy(amount
                        * ratio(key, key.component().equals(Collider.COMPONENT.name()) ? growth : 1))));
        TURNS.forEach(key -> adapt(
                key,
                turn -> other.get(key)
                        .mul(plain.get(key).conjugate(new Quaterniond()), new Quaterniond())
                        .mul(turn)));
        adapt(
                Collider.SIZE,
                size -> plain.find(Collider.SIZE).isPresent()
                                && other.find(Collider.SIZE).isPresent()
                        ? size.mul(other.get(Collider.SIZE), new Vector3d()).div(plain.get(Collider.SIZE))
                        : size.mul(growth, new Vector3d()));
        adapt(
                Collider.OFFSET,
                offset -> offset.sub(plain.get(Collider.OFFSET), new Vector3d())
                        .mul(growth)
                        .add(other.get(Collider.OFFSET)));
        adapt(RigidBody.CENTER_OF_MASS, centre -> centre.mul(growth, new Vector3d()));
        adapt(Collider.IGNORE, this::ignored);
        return result;
    }

    private boolean isChanged(Property<?> key) {
        return !BodyParts.data(plain, key).equals(BodyParts.data(tuned, key));
    }

    private <T> void adapt(Property<T> key, UnaryOperator<T> adaptation) {
        if (isChanged(key)) {
            tuned.find(key).ifPresent(value -> result = result.with(key, adaptation.apply(value)));
        }
    }

    private double ratio(Property<Double> key, double otherwise) {
        return plain.find(key)
                .filter(amount -> amount > 0)
                .flatMap(amount -> other.find(key).map(own -> own / amount))
                .orElse(otherwise);
    }

    /** The other rig has overlaps of its own, which must stay ignored. */
    private List<String> ignored(List<String> wanted) {
        List<String> before = plain.get(Collider.IGNORE);
        return Stream.concat(
                        other.get(Collider.IGNORE).stream()
                                .filter(part -> wanted.contains(part) || !before.contains(part)),
                        wanted.stream().filter(part -> !before.contains(part)))
                .distinct()
                .toList();
    }

    private static double lengthOf(Entity bone) {
        Vector3dc size = bone.get(Collider.SIZE);
        return switch (bone.get(Collider.SHAPE)) {
            case BOX -> size.get(size.maxComponent());
            case SPHERE -> 2 * bone.get(Collider.RADIUS);
            default -> bone.get(Collider.HEIGHT);
        };
    }
}
