package dev.ballast.particle;

import static dev.ballast.feature.Yard.at;
import static dev.ballast.feature.Yard.block;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.feature.OnEveryEngine;
import dev.ballast.feature.Yard;
import dev.ballast.geometry.Rotations;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Interval;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class EmitterTest {
    private static final Entity WALL = block("wall", 5, 5.05, -50, 50);

    /** Sends one particle along +X at 10 m/s, with no gravity. */
    private static final Entity GUN = at("emitter", 0, 1)
            .with(Entity.ROTATION, Rotations.fromAngles(0, 0, -Math.PI / 2))
            .with(Emitter.RATE, 0.0)
            .with(Emitter.BURST, 1)
            .with(Emitter.SPREAD, 0.0)
            .with(Emitter.SPEED, new Interval(10, 10))
            .with(Emitter.GRAVITY_SCALE, 0.0)
            .with(Emitter.LIFETIME, 10.0);

    @OnEveryEngine
    void aParticleFollowsGravityAndDragExactly(String engine) {
        try (Yard yard = new Yard(engine, GUN.with(Emitter.GRAVITY_SCALE, 1.0).with(Emitter.DRAG, 2.0))) {
            yard.run(1);

            double time = particles(yard).age(0);
            double coasting = (1 - Math.exp(-2 * time)) / 2;
            assertThat(first(yard).distance(10 * coasting, 1 - 9.81 * (time - coasting) / 2, 0))
                    .isLessThan(1e-4);
        }
    }

    @OnEveryEngine
    void itBouncesOffAWallAndPassesASensor(String engine) {
        Entity slanted = GUN.with(Entity.ROTATION, Rotations.fromAngles(0, 0, -Math.atan2(4, 3)))
                .with(Emitter.RESTITUTION, 0.5);
        try (Yard yard =
                new Yard(engine, slanted, WALL, block("zone", 2, 3, -50, 50).with(Collider.SENSOR, true))) {
            yard.run(1);

            assertThat(particles(yard).velocity(0, new Vector3d()).distance(-4, 6 - 0.2 * 1.5 * 8, 0))
                    .isLessThan(1e-3);
            assertThat(first(yard).x()).isCloseTo(5 - 4 * (1 - 5 / 8.0), within(0.08));
        }
    }

    @OnEveryEngine
    void aMovingWallBatsItBack(String engine) {
        Entity bat = block("bat", 5, 6, -50, 50)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(-3, 0, 0));
        for (double start : List.of(0.0, 0.05, 0.1, 0.15, 0.2)) {
            try (Yard yard = new Yard(
                    engine, GUN.with(Emitter.RESTITUTION, 1.0).with(Entity.POSITION, new Vector3d(start, 1, 0)), bat)) {
                yard.run(1);

                assertThat(particles(yard).velocity(0, new Vector3d()).x).isCloseTo(-16, within(1e-3));
            }
        }
    }

    @OnEveryEngine
    void aThinWallThatMovesFurtherThanItsThicknessSweepsThemAllAlong(String engine) {
        Entity broom = block("broom", -3, -2.98, -50, 50)
                .with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(10, 0, 0));
        try (Yard yard = new Yard(
                engine,
                GUN.with(Emitter.BURST, 200).with(Emitter.SPREAD, Math.PI).with(Emitter.SPEED, new Interval(0, 2)),
                broom)) {
            yard.run(1);

            assertThat(positions(yard)).hasSize(200).allMatch(at -> at.x > 7);
        }
    }

    @OnEveryEngine
    void noneLeaksOutOfASharpFunnel(String engine) {
        Entity board = Entity.of("left")
                .with(Collider.SIZE, new Vector3d(12, 0.1, 200))
                .with(Entity.ROTATION, Rotations.fromAngles(0, 0, Math.PI / 3));
        Entity other = board.withId("right").with(Entity.ROTATION, Rotations.fromAngles(0, 0, -Math.PI / 3));
        try (Yard yard = new Yard(
                engine,
                at("emitter", 0, 2).with(Emitter.LIFETIME, 9.0).with(Emitter.SPEED, new Interval(0, 2)),
                board,
                other)) {
            yard.run(4);

            assertThat(positions(yard)).hasSize(800).allMatch(at -> at.y > 0.09);
        }
    }

    @OnEveryEngine
    void itSticksMovesWithItsHostAndFallsOffWhenThatGoes(String engine) {
        Entity lift =
                WALL.with(RigidBody.TYPE, BodyType.KINEMATIC).with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 2, 0));
        try (Yard yard = new Yard(engine, GUN.with(Emitter.ON_HIT, Emitter.OnHit.STICK), lift)) {
            yard.run(1.5);
            assertThat(particles(yard).isStuck(0)).isTrue();
            assertThat(first(yard).distance(5, 3, 0)).isLessThan(0.05);

            yard.edit("wall", wall -> wall.withoutComponent("collider"));
            yard.run(0.1);
            assertThat(particles(yard).isStuck(0)).isFalse();
        }
    }

    @OnEveryEngine
    void itDiesAtAColliderOfItsLayersOnly(String engine) {
        Entity gun = GUN.with(Emitter.ON_HIT, Emitter.OnHit.DIE).with(Emitter.COLLIDES_WITH, List.of("0"));
        try (Yard yard =
                new Yard(engine, gun, WALL, block("curtain", 1, 2, -50, 50).with(Collider.LAYERS, List.of("3")))) {
            yard.run(0.45);
            assertThat(particles(yard).count()).isEqualTo(1);
            yard.run(0.1);
            assertThat(particles(yard).count()).isZero();
        }
    }

    @OnEveryEngine
    void itsOwnBodyLendsItsVelocityAndStopsNothing(String engine) {
        Entity gun = GUN.with(RigidBody.TYPE, BodyType.KINEMATIC)
                .with(RigidBody.LINEAR_VELOCITY, new Vector3d(0, 3, 0))
                .with(Collider.OFFSET, new Vector3d(0, 2, 0));
        try (Yard yard = new Yard(engine, gun)) {
            yard.run(1);

            assertThat(first(yard).distance(10, 4, 0)).isLessThan(0.1);
        }
    }

    @OnEveryEngine
    void rateLifetimeLimitAndSpreadHold(String engine) {
        Entity fountain = at("emitter", 0, 0)
                .with(Emitter.RATE, 90.0)
                .with(Emitter.LIFETIME, 1.0)
                .with(Emitter.GRAVITY_SCALE, 0.0);
        try (Yard yard = new Yard(engine, fountain)) {
            yard.run(3);
            Particles alive = particles(yard);
            assertThat(alive.count()).isBetween(89, 91);
            List<Vector3d> velocities = IntStream.range(0, alive.count())
                    .mapToObj(i -> alive.velocity(i, new Vector3d()))
                    .toList();
            assertThat(velocities).allMatch(velocity -> velocity.length() >= 4 && velocity.length() <= 7);
            assertThat(velocities.stream()
                            .mapToDouble(velocity -> Math.toDegrees(velocity.angle(new Vector3d(0, 1, 0))))
                            .max()
                            .orElseThrow())
                    .isBetween(14.0, 15.0);
            assertThat(velocities.stream().allMatch(velocity -> velocity.z == 0))
                    .isEqualTo(Yard.isFlat(engine));

            yard.edit("emitter", emitter -> emitter.with(Emitter.LIMIT, 20));
            yard.run(1.1);
            assertThat(particles(yard).count()).isBetween(18, 20);
        }
    }

    @OnEveryEngine
    void fiveThousandAtOnceAllStayInARoomOfThinWalls(String engine) {
        Entity blast = at("emitter", 0, 0)
                .with(Emitter.BURST, 5000)
                .with(Emitter.SPREAD, Math.PI)
                .with(Emitter.SPEED, new Interval(1, 60))
                .with(Emitter.RESTITUTION, 0.8);
        List<Entity> room = new ArrayList<>(List.of(blast));
        for (int wall = 0; wall < (Yard.isFlat(engine) ? 4 : 6); wall++) {
            room.add(Entity.of("wall" + wall)
                    .with(Entity.POSITION, new Vector3d().setComponent(wall / 2, wall % 2 == 0 ? 2.025 : -2.025))
                    .with(Collider.SIZE, new Vector3d(5).setComponent(wall / 2, 0.05)));
        }
        try (Yard yard = new Yard(engine, room.toArray(Entity[]::new))) {
            Frame before = yard.simulation.frame();
            yard.run(0.6);

            Particles alive = particles(yard);
            assertThat(alive.count()).isEqualTo(5000);
            assertThat(IntStream.range(0, 5000)
                            .mapToObj(i -> alive.position(i, new Vector3d()).absolute())
                            .filter(at -> at.get(at.maxComponent()) > 2.001))
                    .isEmpty();
            assertThat(yard.simulation.frame().bulkBeyond(before)).isEqualTo(5000 * 32);
            assertThat(yard.simulation.frame().bulkBeyond(yard.simulation.frame()))
                    .isZero();
        }
    }

    @OnEveryEngine
    void itGoesOnAlikeAfterASwitchAndARewind(String engine) {
        try (Yard yard = new Yard(engine, GUN.with(Emitter.RATE, 30.0).with(Emitter.SPREAD, 0.3), WALL)) {
            yard.run(0.25);

            yard.assertGoesOnAlike(1, 0.05, () -> {
                Vector3d sum = new Vector3d();
                IntStream.range(0, particles(yard).count())
                        .forEach(i -> sum.add(particles(yard).position(i, new Vector3d())));
                return sum.div(particles(yard).count());
            });
        }
    }

    @Test
    void anUnknownLayerIsNamed() {
        Scene scene = Scene.of(GUN.with(Emitter.COLLIDES_WITH, List.of("0", "fog")));

        assertThat(Blueprint.of(scene, Project.defaults()).problems())
                .singleElement()
                .asString()
                .contains("no layer \"fog\"");
    }

    private static Particles particles(Yard yard) {
        return Emitter.particlesIn(yard.simulation.frame(), "emitter").orElseThrow();
    }

    private static List<Vector3d> positions(Yard yard) {
        Particles all = particles(yard);
        return IntStream.range(0, all.count())
                .mapToObj(i -> all.position(i, new Vector3d()))
                .toList();
    }

    private static Vector3dc first(Yard yard) {
        return particles(yard).position(0, new Vector3d());
    }
}
