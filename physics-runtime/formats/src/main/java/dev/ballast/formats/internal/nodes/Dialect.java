package dev.ballast.formats.internal.nodes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A family of physics extensions. The two share most of their words, and differ in some of the meanings. */
enum Dialect {
    KHR("KHR_physics_rigid_bodies", "KHR_implicit_shapes", "KHR_physics_rigid_bodies"),
    OMI("OMI_physics_body", "OMI_physics_shape", "OMI_physics_joint");

    private final String bodies;
    private final String shapes;
    private final String joints;

    Dialect(String bodies, String shapes, String joints) {
        this.bodies = bodies;
        this.shapes = shapes;
        this.joints = joints;
    }

    /** Returns the dialect that a node speaks; with both, KHR. */
    static Optional<Dialect> of(Part node) {
        return Stream.of(values())
                .filter(dialect -> dialect.bodyPartOf(node).exists()
                        || dialect.jointOf(node).exists())
                .findFirst();
    }

    static boolean reads(String extension) {
        return Stream.of(values())
                .anyMatch(dialect ->
                        List.of(dialect.bodies, dialect.shapes, dialect.joints).contains(extension));
    }

    /** Returns a node's motion, collider and trigger, or the whole file's materials and filters. */
    Part bodyPartOf(Part nodeOrFile) {
        return nodeOrFile.extension(bodies);
    }

    Part jointOf(Part node) {
        return this == KHR ? node.extension(joints).get("joint") : node.extension(joints);
    }

    Part shapesOf(Part file) {
        return file.extension(shapes).get("shapes");
    }

    Part jointTablesOf(Part file) {
        return file.extension(joints);
    }
}
