package dev.ballast.simulation;

import dev.ballast.simulation.internal.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One move of a shape among obstacles. The level part of the way and the upright part are gone one after the other, so that walking
 * never climbs a wall, and gravity never slides it down ground that it can stand on.
 */
final class Slider {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final int MOST_TURNS = 8;
    private static final double NOTHING = 1e-7;

    /** How far past an edge the surface behind it is looked at. */
    private static final double PAST_EDGE = 0.01;

    /** An overhang whose normal points down more than this stops a rise. Any other turns it aside. */
    private static final double CEILING = -0.7;

    private final Obstacles obstacles;
    private final SlideRules rules;
    private final Vector3d at;
    private final double drop;
    private final List<Hit> walls = new ArrayList<>();
    private Optional<Hit> ground = Optional.empty();
    private boolean hitCeiling;

    /** Starts a move of a shape whose lowest point is {@code drop} below its origin. */
    Slider(Obstacles obstacles, SlideRules rules, Vector3dc from, double drop) {
        this.obstacles = obstacles;
        this.rules = rules;
        this.at = new Vector3d(from);
        this.drop = drop;
    }

    Slide move(Vector3dc way) {
        getClear();
        if (way.y() > 0) {
            rise(way.y());
        } else {
            ground = obstacles.ahead(at, DOWN, 2 * Obstacles.SKIN).filter(hit -> bears(hit, at.y));
        }
        boolean stood = ground.isPresent();
        if (walk(new Vector3d(way.x(), 0, way.z())) || !stood) {
            ground = Optional.empty();
        }
        if (stood && ground.isEmpty()) {
            snap();
        }
        if (way.y() <= 0 && ground.isEmpty()) {
            fall(-way.y());
        }
        return new Slide(at, ground, List.copyOf(walls), hitCeiling);
    }

    private void getClear() {
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Gap gap = obstacles.tightest(at).orElse(null);
            if (gap == null) {
                return;
            }
            Vector3dc out = rules.isLevel(gap.normal()) ? UP : gap.normal();
            at.fma((Obstacles.SKIN - gap.distance()) / out.dot(gap.normal()), out);
        }
    }

    /** Goes along a way until something is met, and leaves the rest of the way in the vector. */
    private Optional<Hit> go(Vector3d way) {
        double length = way.length();
        if (length < NOTHING) {
            return Optional.empty();
        }
        Vector3d direction = way.div(length, new Vector3d());
        Optional<Hit> hit = obstacles.ahead(at, direction, length);
        double gone = hit.map(Hit::distance).orElse(length);
        at.fma(gone, direction);
        way.fma(-gone, direction);
        return hit;
    }

    /** Tells whether there was any way to go. */
    private boolean walk(Vector3dc wanted) {
        Vector3d way = new Vector3d(wanted);
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Hit hit = go(way).orElse(null);
            if (hit == null) {
                break;
            }
            Vector3dc normal = hit.normal();
            way.y = 0;
            if (rules.isLevel(normal)) {
                way.y = -way.dot(normal) / normal.y();
                ground = ground.map(old -> hit);
            } else if (!stepUp(way)) {
                turnAside(way, hit, wanted);
            }
        }
        return wanted.length() >= NOTHING;
    }

    private void turnAside(Vector3d way, Hit wall, Vector3dc wanted) {
        Vector3d facing = level(wall.normal());
        way.fma(-Math.min(0, way.dot(facing)), facing);
        boolean cornered = walls.stream()
                .anyMatch(earlier -> way.dot(level(earlier.normal())) < -NOTHING
                        && level(earlier.normal()).dot(facing) < 0.99);
        if (cornered || facing.lengthSquared() == 0 || way.dot(wanted) <= 0) {
            way.zero();
        }
        walls.add(wall);
    }

    /** Tries the rest of a level way from a step higher, and takes it if that ends on ground no more than a step above the last. */
    private boolean stepUp(Vector3d way) {
        if (ground.isEmpty() || rules.stepHeight() == 0) {
            return false;
        }
        Vector3dc start = new Vector3d(at);
        double highest = ground.get().point().y() + rules.stepHeight() + Obstacles.SKIN;
        go(new Vector3d(0, rules.stepHeight(), 0));
        Vector3d rest = new Vector3d(way);
        go(rest);
        Optional<Hit> tread = go(new Vector3d(0, start.y() - at.y - 2 * Obstacles.SKIN, 0))
                .filter(hit -> hit.point().y() <= highest && bears(hit, at.y));
        if (tread.isEmpty() || rest.distance(way) < Math.min(Obstacles.SKIN, way.length()) / 2) {
            at.set(start);
            return false;
        }
        ground = tread;
        way.set(rest);
        return true;
    }

    private void rise(double height) {
        Vector3d way = new Vector3d(0, height, 0);
        for (int turn = 0; turn < MOST_TURNS && !hitCeiling; turn++) {
            Hit hit = go(way).orElse(null);
            if (hit == null) {
                return;
            }
            way.fma(-way.dot(hit.normal()), hit.normal());
            hitCeiling = hit.normal().y() < CEILING;
        }
    }

    private void fall(double depth) {
        Vector3d way = new Vector3d(0, -Math.max(depth, 2 * NOTHING), 0);
        Hit last = null;
        for (int turn = 0; turn < MOST_TURNS; turn++) {
            Hit hit = go(way).orElse(null);
            if (hit == null) {
                return;
            }
            way.fma(-way.dot(hit.normal()), hit.normal());
            // Two steep faces that lean together hold it as well as one that is level.
            if (bears(hit, at.y) || (last != null && level(last.normal()).dot(level(hit.normal())) < -0.5)) {
                ground = Optional.of(hit);
                return;
            }
            last = hit;
        }
    }

    /** Follows the ground down. It rolls round the edge of a stair, but not round that of a cliff, where a run should end in a leap. */
    private void snap() {
        double reach = rules.snap() + 2 * Obstacles.SKIN;
        ground = obstacles
                .ahead(at, DOWN, reach)
                .filter(hit -> rules.isLevel(hit.normal())
                        || (bears(hit, at.y - hit.distance())
                                && (hit.distance() < Obstacles.SKIN
                                        || obstacles
                                                .below(at, drop + reach + rules.stepHeight())
                                                .isPresent())));
        ground.ifPresent(hit -> at.y -= hit.distance());
    }

    /** Tells whether the shape can stand on a contact: one that is level, or the edge of a level surface within a step of its foot. */
    private boolean bears(Hit hit, double originHeight) {
        if (rules.isLevel(hit.normal())) {
            return true;
        }
        Vector3d over = level(hit.normal()).mul(-PAST_EDGE).add(hit.point()).add(0, 3 * PAST_EDGE, 0);
        return hit.normal().y() > 0
                && hit.point().y() <= originHeight - drop + rules.stepHeight() + 2 * Obstacles.SKIN
                && obstacles
                        .below(over, 6 * PAST_EDGE)
                        .filter(top -> rules.isLevel(top.normal()))
                        .isPresent();
    }

    /** Returns the level part of a normal, of unit length or of none. */
    private static Vector3d level(Vector3dc normal) {
        Vector3d flat = new Vector3d(normal.x(), 0, normal.z());
        return flat.length() < 1e-6 ? flat.zero() : flat.normalize();
    }
}
