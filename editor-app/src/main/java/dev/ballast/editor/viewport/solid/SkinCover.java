package dev.ballast.editor.viewport.solid;

import dev.ballast.editor.viewport.camera.Ray;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Lets the pointer meet a ragdoll's bones where their skin is, rather than where their colliders are. */
final class SkinCover {
    private record Cast(SkinShape shape, Ray ray, double least) {}

    private final ShownSkin skin;
    private final List<String> bonesByNode;

    // Every bone is asked about the same ray in turn.
    private @Nullable Cast last;
    private List<SkinShape.Hit> hits = List.of();

    SkinCover(ShownSkin skin) {
        this.skin = skin;
        bonesByNode = skin.bonesByNode();
    }

    ShownSkin skin() {
        return skin;
    }

    boolean meets(Ray ray, double least) {
        return !hitsAlong(ray, least).isEmpty();
    }

    Optional<SkinShape.Hit> firstHitOn(String bone, Ray ray, double least) {
        return hitsAlong(ray, least).stream()
                .filter(hit -> bonesByNode.get(hit.node()).equals(bone))
                .findFirst();
    }

    private List<SkinShape.Hit> hitsAlong(Ray ray, double least) {
        Cast cast = new Cast(skin.shape(), new Ray(new Vector3d(ray.origin()), new Vector3d(ray.direction())), least);
        if (!cast.equals(last)) {
            last = cast;
            hits = skin.shape().hitsAlong(ray, least);
        }
        return hits;
    }
}
