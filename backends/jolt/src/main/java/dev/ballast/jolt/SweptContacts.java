package dev.ballast.jolt;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.PhysicsSystem;
import dev.ballast.backend.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The hits of bodies with continuous collisions. Jolt stops such a body where it hits and keeps no record, and one that
 * bounces is gone by the next step. So each that was jolted in a step is asked what it now touches.
 */
final class SweptContacts {
    /** In m/s. A gentler hit leaves the body in place for the next step to find. */
    private static final double LEAST_JOLT = 0.25;

    private record Hit(int swept, int other, Vector3dc point, Vector3dc towardSwept, double impulse) {}

    private final PhysicsSystem system;
    private final NarrowPhase query;
    private final JoltBodies bodies;
    private final IgnoredColliders ignored;
    private final double seconds;
    private final Map<JoltBody, Vector3d> unhinderedVelocities = new LinkedHashMap<>();
    private final List<Hit> hits = new ArrayList<>();

    SweptContacts(
            PhysicsSystem system, NarrowPhase query, JoltBodies bodies, IgnoredColliders ignored, double seconds) {
        this.system = system;
        this.query = query;
        this.bodies = bodies;
        this.ignored = ignored;
        this.seconds = seconds;
    }

    void beforeStep() {
        hits.clear();
        bodies.forEachAwakeWithCcd(body -> unhinderedVelocities.put(
                body,
                JoltMath.toVector(body.body().getLinearVelocity())
                        .fma(seconds * body.definition().gravityScale(), JoltMath.toVector(system.getGravity()))));
    }

    void afterStep() {
        unhinderedVelocities.forEach((body, expected) -> {
            Vector3d change = JoltMath.toVector(body.body().getLinearVelocity()).sub(expected);
            if (change.length() > LEAST_JOLT
                    && change.isFinite()
                    && body.position().isFinite()
                    && body.rotation().isFinite()) {
                findHits(body, change);
            }
        });
        unhinderedVelocities.clear();
    }

    void readTouching(World.PairSink sink) {
        hits.forEach(hit -> sink.touching(hit.swept(), hit.other()));
    }

    /** Reports a pair's hit, if it had one. */
    void readContact(int colliderA, int colliderB, World.ContactSink sink) {
        for (Hit hit : hits) {
            boolean aIsSwept = hit.swept() == colliderA && hit.other() == colliderB;
            if (aIsSwept || (hit.swept() == colliderB && hit.other() == colliderA)) {
                sink.contact(hit.point(), hit.towardSwept().mul(aIsSwept ? 1 : -1, new Vector3d()), hit.impulse());
                return;
            }
        }
    }

    private void findHits(JoltBody body, Vector3dc change) {
        List<Hit> found = new ArrayList<>();
        try (AllHitCollideShapeCollector collector = new AllHitCollideShapeCollector()) {
            query.findTouching(body.body(), collector);
            for (CollideShapeResult result : collector.getHits()) {
                JoltBody other = bodies.withEngineId(result.getBodyId2());
                Vector3d normal = JoltMath.toVector(result.getPenetrationAxis()).normalize(-1);
                if (other != body
                        && normal.dot(change) > 0
                        && ignored.mayTouch(body, result.getSubShapeId1(), other, result.getSubShapeId2())) {
                    found.add(new Hit(
                            body.colliderAt(result.getSubShapeId1()),
                            other.colliderAt(result.getSubShapeId2()),
                            JoltMath.toVector(result.getContactPointOn2()),
                            normal,
                            body.definition().mass().mass() * normal.dot(change)));
                }
            }
        }
        found.sort(Comparator.comparingInt(Hit::swept)
                .thenComparingInt(Hit::other)
                .thenComparingDouble(hit -> -hit.impulse()));
        hits.addAll(found);
    }
}
