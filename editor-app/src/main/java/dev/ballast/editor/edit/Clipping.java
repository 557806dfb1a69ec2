package dev.ballast.editor.edit;

import dev.ballast.component.Space2d;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Expansion;
import dev.ballast.scene.Overrides;
import dev.ballast.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What is copied and pasted: entities as a scene of their own, each where it was in the world. */
public final class Clipping {
    /** The id of the space that holds what was copied out of one. It is pasted only into a scene that has none. */
    private static final String SPACE = "(2D)";

    private Clipping() {}

    /** Returns the selection, with the joints that it hangs from. */
    public static Scene ofSelection(Document document) {
        Scene scene = document.scene();
        Set<String> chosen = new HashSet<>(Duplication.withTheirJoints(document.selection(), scene));
        List<String> roots = scene.entities().stream()
                .map(Entity::id)
                .filter(chosen::contains)
                .toList();
        Scene clip = Subtrees.named(Excerpt.of(document.expansion().scene(), roots), scene);
        Reparenting top = new Reparenting(null, null);
        for (String id : roots) {
            Optional<String> parent = scene.parent(id);
            if (parent.isPresent()) {
                clip = clip.update(
                        id,
                        root -> root.with(top.inNewSpace(scene, id).ownKeys()).with(Entity.NAME, root.displayName()));
            }
            if (parent.isPresent() && Spaces.isFlat(scene, parent.get())) {
                Entity space = Entity.of(SPACE).with(Entity.NAME, "2D Space").with(Space2d.COMPONENT);
                clip = clip.contains(SPACE) ? clip : clip.add(space);
                clip = clip.move(id, SPACE, clip.children(SPACE).size());
            }
        }
        return Subtrees.add(
                Scene.empty(),
                clip,
                null,
                Ids.replacing(Subtrees.generatedIds(clip), clip),
                document.project().components());
    }

    public static void cutSelection(Document document) {
        Deletion.deleteSelection(document, "Cut");
    }

    /**
     * Adds a clipping beside the selection and selects it, in one undo step. An id is kept where it is free, so that
     * whatever named an entity that was cut finds it again.
     *
     * @return the names of the joints that now hang from the fixed world, as their body 1 is not in this scene
     */
    public static List<String> paste(Document document, Expansion copied) {
        Scene start = document.scene();
        LooseEnds loose = LooseEnds.cut(copied, start);
        Scene clip = loose.clip();
        Map<String, String> ids = Ids.replacing(
                clip.entities().stream()
                        .map(Entity::id)
                        .filter(id -> start.contains(id) || id.equals(SPACE))
                        .toList(),
                start);
        UnaryOperator<String> renamed = id -> ids.getOrDefault(id, id);
        Scene added = Subtrees.add(start, clip, null, ids, document.project().components());
        Optional<String> beside = parentOfSelection(document);
        List<String> solid = clip.children(null).stream()
                .filter(id -> !id.equals(SPACE))
                .map(renamed)
                .toList();
        List<String> flat = clip.contains(SPACE)
                ? clip.children(SPACE).stream().map(renamed).toList()
                : List.of();
        Optional<String> space = beside.filter(id -> Spaces.isFlat(start, id))
                .or(() -> Spaces.forNewObject(start, document.selection()))
                .filter(id -> start.worldMatrix(id).determinant() != 0);
        Scene landed = land(
                added,
                start,
                solid,
                beside.filter(id -> !Spaces.isFlat(start, id)).orElse(null));
        Scene pasted = clip.contains(SPACE) && space.isPresent()
                ? onPlane(land(landed, start, flat, space.get()), flat).remove(renamed.apply(SPACE))
                : landed;
        document.edit(
                "Paste",
                scene -> pasted,
                Selection.of(Stream.concat(solid.stream(), flat.stream()).toList()));
        return loose.joints();
    }

    /** What is pasted never becomes an addition to an instance merely because one of its parts was selected. */
    private static Optional<String> parentOfSelection(Document document) {
        Scene scene = document.scene();
        return document.selection().topmostIn(scene).stream()
                .findFirst()
                .flatMap(id -> scene.parent(Overrides.ownerOf(scene, id).orElse(id)))
                .filter(id -> scene.worldMatrix(id).determinant() != 0);
    }

    private static Scene land(Scene added, Scene before, List<String> roots, @Nullable String home) {
        FreeNames names = new FreeNames(before, home);
        Scene scene = home == null ? added : new Reparenting(home, null).move(added, Selection.of(roots));
        for (String id : roots) {
            scene = scene.update(id, root -> root.with(Entity.NAME, names.claim(root.displayName())));
        }
        return scene;
    }

    private static Scene onPlane(Scene start, List<String> roots) {
        Scene scene = start;
        for (String id : roots) {
            Vector3dc at = scene.entity(id).get(Entity.POSITION);
            scene = at.z() == 0
                    ? scene
                    : scene.update(id, root -> root.with(Entity.POSITION, new Vector3d(at.x(), at.y(), 0)));
        }
        return scene;
    }
}
