package dev.ballast.debug;

import dev.ballast.backend.BodyState;
import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.BodyPlan;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How each body moves, or before play how it will start: where its centre of mass heads, and how it spins. */
final class VelocityLayer extends BuiltInLayer {
    private static final LineStyle LINEAR =
            LineStyle.of("Velocity", 0x6fd3ff).withWidth(1.5).withHiddenOpacity(0.3);
    private static final LineStyle ANGULAR =
            LineStyle.of("Spin", 0xffb38a).withWidth(1.5).withHiddenOpacity(0.3);

    /** An arrow shows the way that the body makes in this time. */
    private static final double SECONDS = 0.25;

    private static final double SPIN_METRES = 0.3;
    private static final double SHORTEST_PIXELS = 4;

    VelocityLayer() {
        super("velocities", "Velocities", false, LINEAR, ANGULAR);
    }

    @Override
    public void draw(DebugScene scene, DebugLines lines) {
        for (BodyPlan body : scene.blueprint().bodies()) {
            if (body.type() == BodyType.STATIC
                    || scene.isStripped(body.id())
                    || lines.viewer().hides(body.id())) {
                continue;
            }
            BodyState state = scene.stateOf(body).orElseGet(body::start);
            Vector3d center = state.pose().transform(body.mass().frame().position());
            if (Burial.hides(body, center, lines.viewer())) {
                continue;
            }
            double shortest = SHORTEST_PIXELS * lines.viewer().metresPerPixel(center);
            if (state.linearVelocity().length() * SECONDS > shortest) {
                lines.arrow(center, center.fma(SECONDS, state.linearVelocity(), new Vector3d()), LINEAR);
            }
            double turn = Math.min(1.8 * Math.PI, state.angularVelocity().length() * SECONDS);
            if (turn * SPIN_METRES > shortest) {
                spin(lines, center, state.angularVelocity(), turn);
            }
        }
    }

    private static void spin(DebugLines lines, Vector3dc center, Vector3dc axis, double turn) {
        Quaterniond aim = new Quaterniond().rotationTo(new Vector3d(0, 0, 1), axis);
        Vector3d u = aim.transform(new Vector3d(SPIN_METRES, 0, 0));
        Vector3d v = aim.transform(new Vector3d(0, SPIN_METRES, 0));
        double tail = Math.max(0, turn - 0.7);
        lines.arc(center, u, v, 0, tail, ANGULAR);
        lines.arrow(
                new Vector3d(center).fma(Math.cos(tail), u).fma(Math.sin(tail), v),
                new Vector3d(center).fma(Math.cos(turn), u).fma(Math.sin(turn), v),
                ANGULAR);
    }
}
