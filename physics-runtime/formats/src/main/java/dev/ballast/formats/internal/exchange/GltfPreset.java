package dev.ballast.formats.internal.exchange;

/** The extensions in which a GLB file gives its physics. */
public enum GltfPreset {
    /** {@code KHR_physics_rigid_bodies} and {@code KHR_implicit_shapes}, which Blender's add-on reads. */
    KHR,
    /** {@code OMI_physics_body} and {@code OMI_physics_shape} as Godot 4 reads them, and {@code OMI_physics_joint} as its add-on does. */
    GODOT
}
