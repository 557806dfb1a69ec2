package dev.ballast.formats.internal.model;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A model that a scene's bodies wear, as a ragdoll's bones do its skin. It is immutable. */
public final class WornModel {
    private final String owner;
    private final Model model;
    private final List<Matrix4dc> pose;
    private final List<String> bodies;

    private WornModel(String owner, Model model, List<Matrix4dc> pose, List<String> bodies) {
        this.owner = owner;
        this.model = model;
        this.pose = pose;
        this.bodies = bodies;
    }

    /**
     * Copies a pose and its bodies.
     *
     * @throws IllegalArgumentException if they do not match the model's nodes in number
     */
    public static WornModel of(String owner, Model model, List<? extends Matrix4dc> pose, List<String> bodies) {
        int nodes = model.nodes().size();
        if (pose.size() != nodes || !(bodies.isEmpty() || bodies.size() == nodes)) {
            throw new IllegalArgumentException(
                    "A worn model needs a matrix and a body for each of its " + nodes + " nodes.");
        }
        return new WornModel(
                owner, model, pose.stream().<Matrix4dc>map(Matrix4d::new).toList(), List.copyOf(bodies));
    }

    /** Returns the id of the entity that it belongs to. */
    public String owner() {
        return owner;
    }

    public Model model() {
        return model;
    }

    /** Returns each node's matrix in the world, with the bodies as authored. */
    public List<Matrix4dc> pose() {
        return pose;
    }

    /** Returns, for each node, the id of the body that moves it; an empty list if nothing does. */
    public List<String> bodies() {
        return bodies;
    }
}
