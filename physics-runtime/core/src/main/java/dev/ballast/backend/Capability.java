package dev.ballast.backend;

import dev.ballast.geometry.Dimension;
import java.util.ArrayList;
import java.util.List;

/** Something that a backend may be able to do. A backend that does not name one, an older one included, lacks it. */
public final class Capability {
    private static final List<Capability> ALL = new ArrayList<>();

    public static final Capability BOX = declare("box", "Box colliders");
    public static final Capability SPHERE = declare("sphere", "Sphere colliders");
    public static final Capability CAPSULE = declare("capsule", "Capsule colliders");
    public static final Capability CYLINDER = declare("cylinder", "Cylinder colliders", Dimension.THREE_D);
    public static final Capability HULL = declare("hull", "Convex hull colliders", Dimension.THREE_D);
    public static final Capability MESH = declare("mesh", "Mesh and heightfield colliders", Dimension.THREE_D);
    public static final Capability POLYGON = declare("polygon", "Polygon colliders", Dimension.TWO_D);
    public static final Capability CHAIN = declare("chain", "Chain and heightfield colliders", Dimension.TWO_D);
    public static final Capability COMPOUND = declare("compound", "Compound bodies");
    public static final Capability LAYERS = declare("layers", "Layers and ignored pairs");
    public static final Capability AXIS_LOCKS = declare("axisLocks", "Axis locks");
    public static final Capability CCD = declare("ccd", "Continuous collisions");
    public static final Capability CONTACTS = declare("contacts", "Contact reports");
    public static final Capability FIXED_JOINT = declare("fixedJoint", "Fixed joints");
    public static final Capability SPHERICAL_JOINT = declare("sphericalJoint", "Spherical joints");
    public static final Capability REVOLUTE_JOINT = declare("revoluteJoint", "Revolute joints");
    public static final Capability PRISMATIC_JOINT = declare("prismaticJoint", "Prismatic joints");
    public static final Capability DISTANCE_JOINT = declare("distanceJoint", "Distance joints");
    public static final Capability SIX_DOF_JOINT = declare("sixDofJoint", "Six-axis joints");
    public static final Capability JOINT_LIMITS = declare("jointLimits", "Joint limits");
    public static final Capability JOINT_MOTORS = declare("jointMotors", "Motors, joint friction and soft limits");
    public static final Capability JOINT_LOADS = declare("jointLoads", "Breakable joints");
    /** Without it the runtime answers rays from its own shapes. */
    public static final Capability RAYS = declare("rays", "Rays cast by the engine");
    /** Without it a simulation is restored from poses and velocities. */
    public static final Capability SNAPSHOTS = declare("snapshots", "Exact snapshots");

    private final String id;
    private final String label;
    private final List<Dimension> dimensions;

    private Capability(String id, String label, List<Dimension> dimensions) {
        this.id = id;
        this.label = label;
        this.dimensions = dimensions;
    }

    private static Capability declare(String id, String label, Dimension... only) {
        Capability capability = new Capability(id, label, List.of(only.length == 0 ? Dimension.values() : only));
        ALL.add(capability);
        return capability;
    }

    /** Returns every capability, in the order of tables. */
    public static List<Capability> all() {
        return List.copyOf(ALL);
    }

    /** Returns every capability that has a meaning in a dimension, in the order of tables. */
    public static List<Capability> of(Dimension dimension) {
        return ALL.stream()
                .filter(capability -> capability.dimensions.contains(dimension))
                .toList();
    }

    /** Returns the permanent name, as the command line prints it. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    @Override
    public String toString() {
        return id;
    }
}
