package dev.ballast.editor.viewport.solid;

import dev.ballast.debug.DebugLayer;
import dev.ballast.editor.document.Selection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** How strongly the lines of a bone under a skin are drawn. All of them at once would bury the skin, so the selection decides. */
public enum BoneEmphasis {
    /** Nothing of its ragdoll is selected. */
    BACKGROUND(0.3, 0),
    /** Another bone of its ragdoll is selected. */
    BESIDE(0.8, 0),
    /** Its ragdoll is selected as a whole. */
    WHOLE(0.9, 0.6),
    /** It is selected, or marked as beyond its limit. */
    SINGLED_OUT(1, 1);

    private final double bodies;
    private final double joints;

    BoneEmphasis(double bodies, double joints) {
        this.bodies = bodies;
        this.joints = joints;
    }

    /** Returns the bones under skins, by their emphasis, the weakest first. */
    public static Map<BoneEmphasis, Set<String>> sort(Solids solids, Selection selection) {
        Map<BoneEmphasis, Set<String>> sorted = new EnumMap<>(BoneEmphasis.class);
        for (ShownSkin skin : solids.skins()) {
            BoneEmphasis others = selection.contains(skin.id())
                    ? WHOLE
                    : skin.bones().stream().anyMatch(selection::contains) ? BESIDE : BACKGROUND;
            for (String bone : skin.bones()) {
                boolean singledOut =
                        selection.contains(bone) || solids.posing().marked().contains(bone);
                sorted.computeIfAbsent(singledOut ? SINGLED_OUT : others, unused -> new HashSet<>())
                        .add(bone);
            }
        }
        return sorted;
    }

    /** Returns the share of its opacity that a layer keeps. Contacts belong to no one body, and are drawn with the rest of the scene. */
    public double strengthOf(DebugLayer layer) {
        return layer.needsContacts() ? 0 : layer.id().equals("joints") ? joints : bodies;
    }
}
