package dev.ballast.simulation;

import dev.ballast.scene.Data;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a ray or a sweep met. A caller may make one and have many rays fill it in turn. */
public final class Hit {
    private final Vector3d point = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private String entity = "";
    private String body = "";
    private double distance = Double.POSITIVE_INFINITY;

    /** Makes one for {@link Queries#castRay(Ray, QueryFilter, Hit)} to fill. Each filling changes the vectors that it has given out. */
    public Hit() {}

    /** Returns the collider's entity. */
    public String entity() {
        return entity;
    }

    /** Returns the entity of the collider's body. */
    public String body() {
        return body;
    }

    /** Returns how far the ray or the shape went, in metres. */
    public double distance() {
        return distance;
    }

    /** Returns the point on the collider, in metres in world space. */
    public Vector3dc point() {
        return point;
    }

    /** Returns the collider's unit normal there, on the side that the query came from. */
    public Vector3dc normal() {
        return normal;
    }

    void clear() {
        entity = "";
        body = "";
        distance = Double.POSITIVE_INFINITY;
        point.zero();
        normal.zero();
    }

    boolean isFound() {
        return !entity.isEmpty();
    }

    /** Takes a hit if it is nearer. Ties go by id, so that the order of a search never shows. */
    boolean offer(LiveCollider collider, double way, Vector3dc atNormal) {
        if (way > distance || (way == distance && collider.entity.compareTo(entity) > 0)) {
            return false;
        }
        entity = collider.entity;
        body = collider.body.id;
        distance = way;
        normal.set(atNormal);
        return true;
    }

    Vector3d pointToSet() {
        return point;
    }

    @Override
    public String toString() {
        return isFound() ? entity + " at " + Data.format(distance) + " m" : "no hit";
    }
}
