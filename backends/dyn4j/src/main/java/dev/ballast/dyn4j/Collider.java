package dev.ballast.dyn4j;

import dev.ballast.backend.ColliderDefinition;
import dev.ballast.backend.Material;
import java.util.ArrayList;
import java.util.List;

/** A collider, which dyn4j sees as one or more convex pieces. */
final class Collider {
    private final Dyn4jBody body;
    private final int id;
    private final Material material;
    private final int layers;
    private final int collidesWith;
    private final List<Piece> pieces;
    private final List<Collider> ignored = new ArrayList<>();

    Collider(Dyn4jBody body, ColliderDefinition definition) {
        this.body = body;
        id = definition.id();
        material = definition.material();
        layers = definition.layers();
        collidesWith = definition.collidesWith();
        pieces = Dyn4jShapes.split(definition.shape(), definition.pose()).stream()
                .map(shape -> new Piece(this, shape))
                .toList();
    }

    Dyn4jBody body() {
        return body;
    }

    int id() {
        return id;
    }

    Material material() {
        return material;
    }

    List<Piece> pieces() {
        return pieces;
    }

    /** Returns a number that is the same for colliders that touch the same layers. */
    long layerKey() {
        return ((long) layers << Integer.SIZE) | Integer.toUnsignedLong(collidesWith);
    }

    boolean canTouch(Collider other) {
        return (layers & other.collidesWith) != 0
                && (other.layers & collidesWith) != 0
                && !ignores(other)
                && !body.isKeptApartFrom(other.body);
    }

    private boolean ignores(Collider other) {
        return ignored.size() <= other.ignored.size() ? ignored.contains(other) : other.ignored.contains(this);
    }

    void ignore(Collider other) {
        if (!ignores(other)) {
            ignored.add(other);
            other.ignored.add(this);
            body.contactsChanged();
        }
    }

    void forgetIgnored() {
        ignored.forEach(other -> other.ignored.remove(this));
        ignored.clear();
    }
}
