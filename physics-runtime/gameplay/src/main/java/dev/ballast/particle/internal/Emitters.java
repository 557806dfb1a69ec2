package dev.ballast.particle.internal;

import dev.ballast.debug.DebugLines;
import dev.ballast.debug.DebugScene;
import dev.ballast.debug.LineStyle;
import dev.ballast.feature.internal.Feature;
import dev.ballast.geometry.Pose;
import dev.ballast.particle.Emitter;
import dev.ballast.particle.Particles;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Behaviour;
import dev.ballast.simulation.BehaviourProvider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes emitters known to every project and to every simulation. It draws where they aim, and in play their particles. */
public final class Emitters extends Feature implements BehaviourProvider {
    private static final LineStyle AIM =
            LineStyle.of("Reach of the particles", 0xffb340).withHiddenOpacity(0.15);
    private static final int ARC_PIECES = 12;
    private static final double LONGEST_ARC_SECONDS = 0.5;
    /** A particle is drawn as the way that it goes in this time. */
    private static final double STREAK_SECONDS = 0.015;

    private static final double WIDEST_PIXELS = 12;
    private static final double FADING_SHARE = 0.4;

    public Emitters() {
        super(Emitter.COMPONENT, "Particles", AIM);
    }

    @Override
    public Behaviour behaviourOf(String entityId) {
        return new Spray(entityId);
    }

    @Override
    public boolean isScenery() {
        return true;
    }

    @Override
    protected void draw(Entity entity, DebugScene scene, DebugLines lines) {
        scene.frame()
                .ifPresentOrElse(
                        frame -> Emitter.particlesIn(frame, entity.id())
                                .ifPresent(particles -> drawParticles(entity, particles, lines)),
                        () -> drawAim(Nozzle.of(scene.blueprint(), entity.id()), scene.worldPose(entity.id()), lines));
    }

    private static void drawParticles(Entity entity, Particles particles, DebugLines lines) {
        LineStyle style = LineStyle.of("Particle", entity.get(Emitter.COLOR));
        double size = entity.get(Emitter.SIZE);
        double lifetime = entity.get(Emitter.LIFETIME);
        Vector3dc right = lines.viewer().eye().rotate(new Vector3d(1, 0, 0));
        Vector3d head = new Vector3d();
        Vector3d tail = new Vector3d();
        for (int i = 0; i < particles.count(); i++) {
            double pixel = lines.viewer().metresPerPixel(particles.position(i, head));
            double pixels = Math.max(1.5, Math.min(WIDEST_PIXELS, size / pixel));
            particles.velocity(i, tail).mul(-STREAK_SECONDS);
            if (tail.length() < pixels * pixel) {
                head.fma(-pixels * pixel / 2, right);
                right.mul(pixels * pixel, tail);
            }
            lines.line(
                    head,
                    tail.add(head),
                    style.withWidth(pixels).faded((1 - particles.age(i) / lifetime) / FADING_SHARE));
        }
    }

    /** Draws the start of the fastest particles' ways, along the middle of the cone and round its edge. */
    private static void drawAim(Nozzle nozzle, Pose pose, DebugLines lines) {
        Entity entity = nozzle.entity();
        double seconds = Math.min(LONGEST_ARC_SECONDS, entity.get(Emitter.LIFETIME)) / ARC_PIECES;
        int edges = nozzle.isFlat() ? 2 : 6;
        for (int arc = 0; arc <= edges; arc++) {
            Vector3d way = Nozzle.leaning(arc == edges ? 0 : entity.get(Emitter.SPREAD), 2 * Math.PI * arc / edges);
            Flight flight = new Flight(
                    pose.position(),
                    pose.position(),
                    pose.rotate(way).mul(entity.get(Emitter.SPEED).max()),
                    0,
                    null);
            for (int piece = 0; piece < ARC_PIECES; piece++) {
                flight = Flight.of(
                        flight.to(), flight.velocity(), 0, seconds, nozzle.gravity(), entity.get(Emitter.DRAG));
                lines.line(flight.from(), flight.to(), AIM.faded(arc == edges ? 1 : 0.5));
            }
        }
    }
}
