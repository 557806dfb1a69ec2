package dev.ballast.formats.model;

import java.util.List;
import org.joml.Matrix4dc;

/**
 * A model that a scene's bodies wear, as a ragdoll's bones do its skin.
 *
 * @param owner the entity that it belongs to
 * @param pose each node's matrix in the world, with the bodies as authored
 * @param bodies for each node, the body that moves it; empty if nothing does
 */
public record WornModel(String owner, Model model, List<? extends Matrix4dc> pose, List<String> bodies) {
    public WornModel {
        int nodes = model.nodes().size();
        if (pose.size() != nodes || !(bodies.isEmpty() || bodies.size() == nodes)) {
            throw new IllegalArgumentException(
                    "A worn model needs a matrix and a body for each of its " + nodes + " nodes.");
        }
        pose = List.copyOf(pose);
        bodies = List.copyOf(bodies);
    }
}
