package dev.ballast.script;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a field of a {@link Script} a property: it shows in the inspector, is saved in scenes, rewinds, and outlasts a reload. Its initial value
 * is its default. It may be a {@code double}, a {@code float}, an {@code int}, a {@code boolean}, a {@code String}, a {@code Vector3d} or an enum.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Declared {
    /** The inspector's tooltip. */
    String help() default "";

    /** What the inspector shows after a number. It converts nothing. */
    String unit() default "";

    /** The least that the inspector and files accept for a number. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The most that they accept. */
    double max() default Double.POSITIVE_INFINITY;

    /** Makes a {@code String} the id of an entity, which is picked from a list and follows a copy. */
    boolean entity() default false;

    /** Marks what only the script sets. The inspector shows it in play alone. */
    boolean live() default false;
}
