package dev.ballast.backend;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a collider's surface grips and bounces, and how that combines with another's. */
public final class Material {
    /** A way to combine two values. Where two colliders name different ones, the earlier here wins. */
    public enum Combine {
        AVERAGE,
        MINIMUM,
        MAXIMUM,
        MULTIPLY;

        /** Returns a material that names no rule. Friction is Coulomb's coefficient, and restitution the share of its speed that a bounce keeps. */
        double of(double a, double b) {
            return switch (this) {
                case AVERAGE -> (a + b) / 2;
                case MINIMUM -> Math.min(a, b);
                case MAXIMUM -> Math.max(a, b);
                case MULTIPLY -> a * b;
            };
        }
    }

    private final double friction;
    private final double restitution;
    private final @Nullable Combine frictionRule;
    private final @Nullable Combine restitutionRule;

    private Material(
            double friction, double restitution, @Nullable Combine frictionRule, @Nullable Combine restitutionRule) {
        this.friction = friction;
        this.restitution = restitution;
        this.frictionRule = frictionRule;
        this.restitutionRule = restitutionRule;
    }

    /** Returns a material that names no rule. */
    public static Material of(double friction, double restitution) {
        return new Material(friction, restitution, null, null);
    }

    /** Returns this material with its rules; null names none. */
    public Material withRules(@Nullable Combine forFriction, @Nullable Combine forRestitution) {
        return new Material(friction, restitution, forFriction, forRestitution);
    }

    /** Returns the coefficient of friction: the most force along a surface, as a share of the force on it. */
    public double friction() {
        return friction;
    }

    /** Returns the share of its speed that a body keeps in a bounce, from 0 to 1. */
    public double restitution() {
        return restitution;
    }

    /** Tells whether it names a rule. Two that name none give the geometric mean of friction and the greater restitution. */
    public boolean namesRule() {
        return frictionRule != null || restitutionRule != null;
    }

    /** Returns the friction of a contact between the two, by their rules. */
    public double frictionAgainst(Material other) {
        Combine rule = first(frictionRule, other.frictionRule);
        return rule == null ? Math.sqrt(friction * other.friction) : rule.of(friction, other.friction);
    }

    /** Returns the restitution of a contact between the two, by their rules. */
    public double restitutionAgainst(Material other) {
        return Objects.requireNonNullElse(first(restitutionRule, other.restitutionRule), Combine.MAXIMUM)
                .of(restitution, other.restitution);
    }

    private static @Nullable Combine first(@Nullable Combine a, @Nullable Combine b) {
        return a == null || (b != null && b.compareTo(a) < 0) ? b : a;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Material that
                && friction == that.friction
                && restitution == that.restitution
                && frictionRule == that.frictionRule
                && restitutionRule == that.restitutionRule;
    }

    @Override
    public int hashCode() {
        return Objects.hash(friction, restitution, frictionRule, restitutionRule);
    }
}
