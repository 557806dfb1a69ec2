package dev.ballast.benchmarks;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SwingTwistConstraintSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

final class BareJolt implements Runner {
    private static final int CONTACTS = 1 << 17;
    private static final int VELOCITY_STEPS = 10;
    /** The backend solves five times as hard for a new scene's first three steps. */
    private static final int COLD_STEPS = 3;

    private final MapObj2Bp trees = new MapObj2Bp(2, 2).add(0, 0).add(1, 1);
    private final ObjVsBpFilter treeFilter = new ObjVsBpFilter(2, 2).disablePair(0, 0);
    private final ObjVsObjFilter layerFilter = new ObjVsObjFilter(2).disablePair(0, 0);
    private final PhysicsSystem system = new PhysicsSystem();
    private final TempAllocator scratch = new TempAllocatorImplWithMallocFallback(CONTACTS * 1024);
    private final JobSystem jobs;
    private final List<Body> bodies = new ArrayList<>();
    private int steps;

    BareJolt(Layout layout, int threads) {
        List<Block> blocks = layout.blocks();
        jobs = threads == 1
                ? new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs)
                : new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, threads - 1);
        system.init(4 * blocks.size(), 0, 2 * CONTACTS, CONTACTS, trees, treeFilter, layerFilter);
        system.setGravity(new Vec3(0, GRAVITY, 0));
        configure(5 * VELOCITY_STEPS);
        Map<Vector3dc, BoxShape> shapes = new HashMap<>();
        List<Body> all = new ArrayList<>();
        for (Block block : blocks) {
            all.add(add(block, shapes.computeIfAbsent(block.size(), BareJolt::box)));
        }
        if (!layout.links().isEmpty()) {
            GroupFilterTable linked = new GroupFilterTable(all.size());
            IntStream.range(0, all.size())
                    .forEach(index -> all.get(index).setCollisionGroup(new CollisionGroup(linked, 0, index)));
            for (Link link : layout.links()) {
                linked.disableCollision(link.first(), link.second());
                system.addConstraint(settingsOf(link).create(all.get(link.first()), all.get(link.second())));
            }
        }
        system.optimizeBroadPhase();
    }

    /** The backend rounds a thin box's edges less than Jolt would, which makes its contacts costlier to find. */
    private static BoxShape box(Vector3dc size) {
        return new BoxShape(new Vec3(size.x() / 2, size.y() / 2, size.z() / 2), (float)
                Math.min(Jolt.cDefaultConvexRadius, 0.05 * size.get(size.minComponent())));
    }

    private static TwoBodyConstraintSettings settingsOf(Link link) {
        RVec3 anchor =
                new RVec3(link.anchor().x(), link.anchor().y(), link.anchor().z());
        Vec3 along = new Vec3(link.along().x(), link.along().y(), link.along().z());
        if (link.isBall()) {
            SwingTwistConstraintSettings ball = new SwingTwistConstraintSettings();
            ball.setPosition1(anchor);
            ball.setPosition2(anchor);
            ball.setTwistAxis1(along);
            ball.setTwistAxis2(along);
            ball.setPlaneAxis1(Vec3.sAxisZ());
            ball.setPlaneAxis2(Vec3.sAxisZ());
            ball.setNormalHalfConeAngle((float) link.most());
            ball.setPlaneHalfConeAngle((float) link.most());
            ball.setTwistMinAngle((float) link.least());
            ball.setTwistMaxAngle((float) link.most());
            return ball;
        }
        HingeConstraintSettings hinge = new HingeConstraintSettings();
        hinge.setPoint1(anchor);
        hinge.setPoint2(anchor);
        hinge.setHingeAxis1(Vec3.sAxisZ());
        hinge.setHingeAxis2(Vec3.sAxisZ());
        hinge.setNormalAxis1(along);
        hinge.setNormalAxis2(along);
        hinge.setLimitsMin((float) link.least());
        hinge.setLimitsMax((float) link.most());
        return hinge;
    }

    private void configure(int velocitySteps) {
        try (PhysicsSettings settings = new PhysicsSettings()) {
            settings.setNumVelocitySteps(velocitySteps);
            settings.setNumPositionSteps(2);
            settings.setPenetrationSlop(0.004f);
            settings.setPointVelocitySleepThreshold(0.025f);
            system.setPhysicsSettings(settings);
        }
    }

    private Body add(Block block, BoxShape shape) {
        try (BodyCreationSettings settings = new BodyCreationSettings()) {
            settings.setShape(shape)
                    .setPosition(new RVec3(
                            block.position().x(),
                            block.position().y(),
                            block.position().z()))
                    .setMotionType(block.moves() ? EMotionType.Dynamic : EMotionType.Static)
                    .setObjectLayer(block.moves() ? 1 : 0)
                    .setFriction((float) block.friction())
                    .setApplyGyroscopicForce(
                            !block.size().equals(new Vector3d(block.size().x())))
                    .setLinearDamping(0)
                    .setAngularDamping(0)
                    .setAllowSleeping(block.role() != Block.Role.AWAKE)
                    .setLinearVelocity(new Vec3(block.speed(), 0, 0));
            Body body = system.getBodyInterface().createBody(settings);
            system.getBodyInterface().addBody(body, block.moves() ? EActivation.Activate : EActivation.DontActivate);
            if (block.moves()) {
                bodies.add(body);
            }
            return body;
        }
    }

    @Override
    public void step() {
        if (steps++ == COLD_STEPS) {
            configure(VELOCITY_STEPS);
        }
        if (system.update(STEP, 1, scratch, jobs) != 0) {
            throw new IllegalStateException("Jolt ran out of room for contacts.");
        }
    }

    @Override
    public double meanHeight() {
        return bodies.stream()
                .mapToDouble(body -> body.getPosition().yy())
                .average()
                .orElseThrow();
    }

    @Override
    public int awakeBodies() {
        return (int) bodies.stream().filter(Body::isActive).count();
    }

    @Override
    public void close() {
        system.close();
        jobs.close();
        scratch.close();
        layerFilter.close();
        treeFilter.close();
        trees.close();
    }
}
