package dev.ballast.formats.internal.exchange;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.formats.internal.draft.Notes;
import dev.ballast.formats.internal.glb.GlbScene;
import dev.ballast.formats.internal.model.WornModel;
import dev.ballast.formats.internal.rube.RubeWriter;
import java.util.List;

/** A scene as another tool's file. Nothing has been written yet. */
public final class Export {
    private final byte[] bytes;
    private final String contents;
    private final List<String> notes;

    Export(byte[] bytes, String contents, List<String> notes) {
        this.bytes = bytes;
        this.contents = contents;
        this.notes = notes;
    }

    /**
     * Returns a scene's 2D world as R.U.B.E. JSON, which Box2D and libGDX games load.
     *
     * @throws IllegalArgumentException with a whole sentence for the user, if the scene has no 2D bodies
     */
    public static Export rube(Blueprint blueprint) {
        Notes notes = new Notes();
        RubeWriter writer = new RubeWriter(blueprint, notes);
        return new Export(writer.bytes(), writer.census().inWords(), notes.sentences());
    }

    /**
     * Returns a scene's 3D world as a GLB file. Ragdolls show their bones' shapes.
     *
     * @throws IllegalArgumentException with a whole sentence for the user, if there is nothing in 3D
     */
    public static Export glb(Blueprint blueprint, GltfPreset preset) {
        return glb(blueprint, preset, List.of());
    }

    /** As {@link #glb(Blueprint, GltfPreset)}, with the skins that ragdolls wear. */
    public static Export glb(Blueprint blueprint, GltfPreset preset, List<WornModel> skins) {
        GlbScene scene = switch (preset) {
            case KHR -> GlbScene.forKhr(blueprint, skins);
            case GODOT -> GlbScene.forGodot(blueprint, skins);
        };
        return new Export(scene.toBytes(), scene.census().inWords(), scene.notes());
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** Returns what the file holds, such as "3 bodies, 4 colliders and 1 joint". */
    public String contents() {
        return contents;
    }

    /** Returns a sentence for the user about each thing that was approximated or left out. */
    public List<String> notes() {
        return notes;
    }
}
