package dev.ballast.jolt;

import com.github.stephengold.joltjni.ContactListener;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import dev.ballast.backend.WorldSettings;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A Jolt physics system, with the memory and the threads that step it. */
final class Solver implements AutoCloseable {

    /** With fewer bodies awake than this, waking the workers costs more than they save. */
    private static final int BODIES_WORTH_SHARING = 128;

    private static final int ADDITIONS_WORTH_A_NEW_TREE = 256;
    private static final int COLD_STEPS = 3;
    private static final int COLD_EFFORT = 5;
    private static final int SCRATCH_BYTES_PER_CONTACT = 1024;

    private final PhysicsSystem system = newSystem();
    private final JobSystem callerAlone = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    private final TempAllocator scratch;
    private final Tuning tuning;
    private final int capacity;
    private final float seconds;
    private @Nullable JobSystemThreadPool workers;
    private @Nullable ContactListener listener;
    private int additions;
    private int untidyAdditions;
    private int coldStepsLeft;

    Solver(WorldSettings settings, Tuning tuning, Layers layers) {
        this.tuning = tuning;
        capacity = settings.capacity();
        seconds = (float) settings.stepSeconds();
        // Each step reserves room for the most contacts, but touches only what it uses.
        scratch = new TempAllocatorImplWithMallocFallback(tuning.maxContacts() * SCRATCH_BYTES_PER_CONTACT);
        // The broad phase's nodes are counted from the most bodies, and adding bodies one by one needs spare ones.
        int maxBodies = 2 * capacity + 4 * ADDITIONS_WORTH_A_NEW_TREE;
        layers.init(system, maxBodies, tuning.maxContacts());
        configure(tuning.velocitySteps());
    }

    private void configure(int velocitySteps) {
        try (PhysicsSettings settings = new PhysicsSettings()) {
            settings.setNumVelocitySteps(velocitySteps);
            settings.setNumPositionSteps(tuning.positionSteps());
            settings.setPenetrationSlop(0.004f);
            // This bounds the radius of a sphere about the path, so bodies sleep at twice the speed.
            settings.setPointVelocitySleepThreshold(0.025f);
            system.setPhysicsSettings(settings);
        }
    }

    /** The binding enters every system in one map, which it does not guard. */
    private static synchronized PhysicsSystem newSystem() {
        return new PhysicsSystem();
    }

    PhysicsSystem system() {
        return system;
    }

    /** Notes a new body. Only a step tidies the broad phase, and without one it would run out of nodes and abort. */
    void bodyAdded() {
        additions++;
        if (++untidyAdditions > Math.max(ADDITIONS_WORTH_A_NEW_TREE, capacity / 2)) {
            system.optimizeBroadPhase();
            untidyAdditions = 0;
        }
    }

    /**
     * Installs the one listener. From then on steps run on one thread, because each call from a worker
     * attaches it to the JVM anew. This version of the binding cannot remove a listener.
     */
    void listen(ContactListener only) {
        listener = only;
        system.setContactListener(only);
    }

    boolean hasListener() {
        return listener != null;
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(additions);
        out.writeInt(coldStepsLeft);
    }

    void restore(DataInput in) throws IOException {
        additions = in.readInt();
        coldStepsLeft = in.readInt();
        configure((coldStepsLeft > 0 ? COLD_EFFORT : 1) * tuning.velocitySteps());
    }

    void step() {
        if (untidyAdditions > ADDITIONS_WORTH_A_NEW_TREE) {
            system.optimizeBroadPhase();
        }
        warmUp();
        untidyAdditions = 0;
        additions = 0;
        if (system.update(seconds, 1, scratch, jobs()) != 0) {
            throw new IllegalStateException(
                    "The scene has more contacts than the " + tuning.maxContacts()
                            + " that Jolt has room for. Look for bodies that overlap, or raise \"max_contacts\" in project.toml.");
        }
    }

    /**
     * The solver starts from the last step's impulses, and new bodies have none, which sets a stack swaying. So it works
     * harder for a few steps when much of what is awake is new.
     */
    private void warmUp() {
        if (additions > 0 && 4 * additions >= system.getNumActiveBodies(EBodyType.RigidBody)) {
            coldStepsLeft = COLD_STEPS;
            configure(COLD_EFFORT * tuning.velocitySteps());
        } else if (coldStepsLeft > 0 && --coldStepsLeft == 0) {
            configure(tuning.velocitySteps());
        }
    }

    private JobSystem jobs() {
        if (listener != null
                || tuning.threads() == 1
                || system.getNumActiveBodies(EBodyType.RigidBody) < BODIES_WORTH_SHARING) {
            return callerAlone;
        }
        if (workers == null) {
            workers = new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, tuning.threads() - 1);
        }
        return workers;
    }

    @Override
    public void close() {
        system.close();
        if (workers != null) {
            // On Windows the binding never frees a pool, so its threads are ended first.
            workers.setNumThreads(0);
            workers.close();
        }
        callerAlone.close();
        scratch.close();
        if (listener != null) {
            listener.close();
        }
    }
}
