package dev.ballast.jolt;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CastRayCollector;
import com.github.stephengold.joltjni.CollideShapeCollector;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.Vec3;
import java.util.List;

/** Jolt's queries, with filters that pass everything. The binding's short forms make new ones and never free them. */
final class NarrowPhase implements AutoCloseable {
    private final NarrowPhaseQuery query;
    private final BroadPhaseLayerFilter anyTree = new BroadPhaseLayerFilter();
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final BodyFilter anyBody = new BodyFilter();
    private final ShapeFilter anyShape = new ShapeFilter();
    private final RayCastSettings raySettings = new RayCastSettings();
    private final CollideShapeSettings touchSettings = new CollideShapeSettings();

    NarrowPhase(PhysicsSystem system) {
        query = system.getNarrowPhaseQueryNoLock();
        raySettings.setTreatConvexAsSolid(false);
        touchSettings.setMaxSeparationDistance((float) JoltContacts.TOUCHING_GAP);
    }

    /** Collects a ray's hits, but for the solids that it starts in. */
    void castRay(RRayCast ray, CastRayCollector collector) {
        query.castRay(ray, raySettings, collector, anyTree, anyLayer, anyBody, anyShape);
    }

    /** Collects all that a body touches, itself included. */
    void findTouching(Body body, CollideShapeCollector collector) {
        try (RMat44 place = body.getCenterOfMassTransform()) {
            query.collideShape(
                    body.getShape(),
                    new Vec3(1, 1, 1),
                    place,
                    touchSettings,
                    new RVec3(),
                    collector,
                    anyTree,
                    anyLayer,
                    anyBody,
                    anyShape);
        }
    }

    @Override
    public void close() {
        List.of(anyTree, anyLayer, anyBody, anyShape, raySettings, touchSettings)
                .forEach(JoltPhysicsObject::close);
    }
}
