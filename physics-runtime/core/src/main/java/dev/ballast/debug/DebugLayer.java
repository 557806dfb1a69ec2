package dev.ballast.debug;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.scene.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/**
 * One kind of debug drawing, which a user turns on and off as a whole. To draw a component of your own, implement this
 * and name the class in {@code META-INF/services/dev.ballast.debug.DebugLayer}.
 */
public interface DebugLayer {
    /** Returns the built-in layers, then those that the class path provides, in the order in which to draw them. */
    static List<DebugLayer> installed() {
        List<DebugLayer> layers = new ArrayList<>(List.of(
                new ColliderLayer(),
                new JointLayer(),
                new ContactLayer(),
                new CenterOfMassLayer(),
                new VelocityLayer()));
        ServiceLoader.load(DebugLayer.class).forEach(layers::add);
        return List.copyOf(layers);
    }

    /** Returns a permanent name, such as {@code colliders}. */
    String id();

    /** Returns its name in a menu. */
    String label();

    /** Returns the styles that this layer draws in. */
    List<LineStyle> legend();

    /** Adds its lines for one picture. */
    void draw(DebugScene scene, DebugLines lines);

    /** Tells whether it is for every scene. An editor offers any other only in a scene that it {@linkplain #concerns concerns}. */
    default boolean isGeneral() {
        return true;
    }

    /** Tells, quickly, whether a scene has what it draws. */
    default boolean concerns(Blueprint blueprint) {
        return true;
    }

    /** Tells whether it draws something for an entity. An editor shows the legend of one that is not general only while such an entity is selected. */
    default boolean draws(Entity entity) {
        return true;
    }

    /** Tells whether its lines are part of how a level looks, so that the standalone player draws them too. */
    default boolean isScenery() {
        return false;
    }

    default boolean isOnByDefault() {
        return true;
    }

    /** Tells whether this layer reads {@link DebugScene#contacts()}, which take time to collect. */
    default boolean needsContacts() {
        return false;
    }
}
