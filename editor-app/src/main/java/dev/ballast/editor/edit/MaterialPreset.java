package dev.ballast.editor.edit;

import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.scene.Entity;
import dev.ballast.scene.internal.Spelling;
import java.util.Optional;
import java.util.stream.Stream;

/** What things are commonly made of. A scene stores the three numbers, and never the preset. */
public enum MaterialPreset {
    WOOD(600, 0.5, 0.1),
    STEEL(7800, 0.4, 0.2),
    RUBBER(1100, 1, 0.7),
    ICE(920, 0.02, 0.05);

    private final double density;
    private final double friction;
    private final double restitution;

    MaterialPreset(double density, double friction, double restitution) {
        this.density = density;
        this.friction = friction;
        this.restitution = restitution;
    }

    public String label() {
        return Spelling.label(name());
    }

    /** Returns the density in kg/m³. A 2D shape counts as a metre thick, so there the same number is in kg/m². */
    public double density() {
        return density;
    }

    public double friction() {
        return friction;
    }

    public double restitution() {
        return restitution;
    }

    /** Gives a collider this friction and restitution. */
    Entity onSurface(Entity collider) {
        Entity result = collider.with(Collider.RESTITUTION, restitution);
        return Collider.FRICTION.isDefault(friction)
                ? result.without(Collider.FRICTION)
                : result.with(Collider.FRICTION, friction);
    }

    /** Gives a body this density, in place of its mass. */
    Entity inBody(Entity body) {
        return body.without(RigidBody.MASS).with(RigidBody.DENSITY, density);
    }

    static Optional<MaterialPreset> ofSurface(Entity collider) {
        double friction = collider.get(Collider.FRICTION);
        double restitution = collider.get(Collider.RESTITUTION);
        return Stream.of(values())
                .filter(preset -> preset.friction == friction && preset.restitution == restitution)
                .findFirst();
    }

    static Optional<MaterialPreset> ofBody(Entity body) {
        return body.find(RigidBody.DENSITY)
                .flatMap(density -> Stream.of(values())
                        .filter(preset -> preset.density == density)
                        .findFirst());
    }
}
