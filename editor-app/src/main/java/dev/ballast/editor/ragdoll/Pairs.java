package dev.ballast.editor.ragdoll;

import dev.ballast.component.Collider;
import dev.ballast.component.Joint;
import dev.ballast.editor.document.Document;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a ragdoll's bones collide with each other. */
final class Pairs {
    private Pairs() {}

    static boolean collide(Scene scene, String a, String b) {
        return !scene.entity(a).get(Collider.IGNORE).contains(b)
                && !scene.entity(b).get(Collider.IGNORE).contains(a)
                && hanging(scene, a, b).allMatch(bone -> bone.get(Joint.COLLIDE_CONNECTED));
    }

    /** Makes each of some bones collide with each of others, or pass through them, in one undo step. */
    static void edit(Document document, List<String> some, List<String> others, boolean colliding) {
        document.edit(colliding ? "Make Bones Collide" : "Keep Bones from Colliding", start -> {
            Scene scene = start;
            for (String a : some) {
                for (String b : others) {
                    scene = setColliding(scene, a, b, colliding);
                }
            }
            return scene;
        });
    }

    /** Either bone may ignore the other, and so may the joint between them. */
    private static Scene setColliding(Scene start, String a, String b, boolean colliding) {
        if (a.equals(b) || collide(start, a, b) == colliding) {
            return start;
        }
        Optional<String> jointed = hanging(start, a, b).map(Entity::id).findFirst();
        Scene scene = jointed.map(id -> start.update(id, bone -> bone.with(Joint.COLLIDE_CONNECTED, colliding)))
                .orElse(start);
        if (colliding) {
            return heed(heed(scene, a, b), b, a);
        }
        return jointed.isPresent()
                ? scene
                : scene.update(
                        a,
                        bone -> bone.with(
                                Collider.IGNORE,
                                Stream.concat(bone.get(Collider.IGNORE).stream(), Stream.of(b))
                                        .toList()));
    }

    private static Scene heed(Scene scene, String bone, String other) {
        List<String> ignored = scene.entity(bone).get(Collider.IGNORE);
        return ignored.contains(other)
                ? scene.update(
                        bone,
                        entity -> entity.with(
                                Collider.IGNORE,
                                ignored.stream().filter(id -> !id.equals(other)).toList()))
                : scene;
    }

    /** Returns whichever of the two hangs from the other. */
    private static Stream<Entity> hanging(Scene scene, String a, String b) {
        return Stream.of(a, b)
                .map(scene::entity)
                .filter(bone -> bone.get(Joint.BODY1).equals(bone.id().equals(a) ? b : a));
    }
}
