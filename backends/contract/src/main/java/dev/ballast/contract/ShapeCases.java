package dev.ballast.contract;

import static dev.ballast.contract.Parts.aboutZ;
import static dev.ballast.contract.Parts.at;
import static dev.ballast.contract.Parts.ball;
import static dev.ballast.contract.Parts.block;
import static dev.ballast.contract.Parts.box;
import static dev.ballast.contract.Parts.floor;
import static dev.ballast.contract.Parts.kinematic;
import static dev.ballast.contract.Parts.prism;
import static dev.ballast.contract.Parts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ballast.backend.Backend;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.component.ShapeKind;
import dev.ballast.geometry.Axes;
import dev.ballast.geometry.ConvexHulls;
import dev.ballast.geometry.Dimension;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Contact;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shapes, their scale, and compounds. */
abstract class ShapeCases extends Cases {
    private static final List<String> SOLIDS = List.of("box", "sphere", "capsule", "cylinder", "hull");

    ShapeCases(Backend backend) {
        super(backend);
    }

    static Stream<List<String>> pairs() {
        return SOLIDS.stream()
                .flatMap(upper ->
                        Stream.concat(SOLIDS.stream(), Stream.of("pieces")).map(lower -> List.of(upper, lower)));
    }

    /** Returns a shape that reaches half a metre above and below its entity. */
    private Entity shaped(Entity entity, String shape) {
        return switch (shape) {
            case "capsule" -> entity.with(Collider.SHAPE, ShapeKind.CAPSULE).with(Collider.ROTATION, aboutZ(90));
            case "hull" ->
                entity.with(Collider.SHAPE, ShapeKind.HULL)
                        .with(Collider.POINTS, prism(-0.6, -0.5, 0.6, -0.5, 0.4, 0.5, -0.4, 0.5));
            case "pieces" -> bench.piecewiseGround(entity.id(), 5);
            default -> entity.withData("collider", "shape", shape).with(Collider.HEIGHT, 1.0);
        };
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void everyShapeIsHeldUpByEveryOther(List<String> pair) {
        // Round on round is a balancing act, so a huge inertia and full grip keep the upper one from rolling off.
        Entity upper =
                box("upper", 0, 1).with(RigidBody.INERTIA, v(1e4, 1e4, 1e4)).with(Collider.FRICTION, 1.0);
        bench.add(shaped(at("lower", 0, -0.5), pair.get(1)), shaped(upper, pair.get(0)))
                .run(2);
        assertThat(bench.position("upper").y()).isCloseTo(0.5, POSITION);
    }

    @ParameterizedTest
    @CsvSource({
        "box, 2, 3, 2, 1.5",
        "box, -1, -2, 1, 1",
        "sphere, 3, 3, 3, 1.5",
        "sphere, 3, 1, 3, 0.5",
        "capsule, 2, 2, 2, 1",
        "cylinder, 3, 0.5, 3, 0.25",
        "cylinder, 3, 0.5, 2, 0.25",
        "hull, -2, 2, 2, 1"
    })
    void scaleIsBakedIntoShapes(String shape, double x, double y, double z, double restsAt) {
        bench.add(floor(), shaped(box("body", 0, restsAt + 0.2), shape).with(Entity.SCALE, v(x, y, z)))
                .run(2);
        assertThat(bench.position("body").y()).isCloseTo(restsAt, POSITION);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMirroredWedgeIsOnTheOtherSide(boolean asMesh) {
        List<Vector3dc> wedge = prism(0, 0, 2, 0, 2, 1);
        Entity entity = at("wedge", 0, 0).with(Entity.SCALE, v(-1, 1, 1)).with(Collider.FRICTION, 1.0);
        bench.add(
                asMesh
                        ? bench.withMesh(entity, ConvexHulls.around(wedge).orElseThrow())
                        : entity.with(Collider.SHAPE, ShapeKind.HULL).with(Collider.POINTS, wedge));
        Quaterniond slope = aboutZ(-Math.toDegrees(Math.atan(0.5)));
        Vector3d rest = slope.transform(v(0, 0.1, 0)).add(-1.5, 0.75, 0);
        bench.add(
                        box("held", rest.x, rest.y).with(Entity.ROTATION, slope).with(Collider.SIZE, v(0.4, 0.2, 0.4)),
                        ball("missed", 1.5, 1.5, 0.2))
                .run(1);
        assertNear(bench.position("held"), rest.x, rest.y, 0);
        assertThat(bench.position("missed").y()).isLessThan(-3);
    }

    @Test
    void aBoxSlidesOverSeamsWithoutCatching() {
        bench.add(
                bench.piecewiseGround("ground", 30),
                box("box", -10, 0.5).with(Collider.FRICTION, 0.0).with(RigidBody.LINEAR_VELOCITY, v(5, 0, 0)));
        bench.run(0.25);
        assertThat(bench.peak(3, () -> Math.abs(bench.velocity("box").y()))).isLessThan(0.05);
        assertThat(bench.velocity("box").x()).isCloseTo(5, withinPercentage(1));
    }

    /** Each covers less than half its thickness in a step, so it needs no continuous collisions. */
    @ParameterizedTest
    @ValueSource(strings = {"box", "hull", "cylinder"})
    void slabsThatSlamDownStayOnTopOfAThinFloor(String shape) {
        bench.onlyIn(Dimension.THREE_D);
        Random random = new Random(1);
        bench.add(bench.piecewiseGround("ground", 2).with(Entity.SCALE, v(20, 1, 20)));
        List<String> slabs = IntStream.range(0, 100).mapToObj(i -> "slab" + i).toList();
        for (int i = 0; i < slabs.size(); i++) {
            bench.add(shaped(box(slabs.get(i), 0, 0), shape)
                    .with(
                            Entity.POSITION,
                            v(3 * (i % 10) - 13.3, 0.15 + 0.05 * random.nextDouble(), 3 * (i / 10) - 13.7))
                    .with(Entity.ROTATION, aboutZ(random.nextDouble(-10, 10)).rotateY(random.nextDouble(0.3)))
                    .with(Entity.SCALE, v(0.9, 0.12, shape.equals("cylinder") ? 0.9 : 0.45))
                    .with(RigidBody.LINEAR_VELOCITY, v(random.nextDouble(-1, 1), -2.8, 0))
                    .with(RigidBody.ANGULAR_VELOCITY, v(0, 0, random.nextDouble(-6, 6))));
        }
        bench.run(1.5);
        assertThat(slabs)
                .filteredOn(slab -> Math.abs(bench.position(slab).y() - 0.06) > 0.03)
                .isEmpty();
    }

    @Test
    void collidersOnChildrenMakeOneBody() {
        bench.add(floor(), at("table", 0, 1.5).with(RigidBody.COMPONENT), ball("under", 0, 0.3, 0.3), box("on", 0, 3));
        bench.addBelow(
                        "table",
                        block("top", 0, 0, 3, 0.2),
                        block("left", -1.2, -0.55, 0.6, 0.9),
                        block("right", 1.2, -0.55, 0.6, 0.9))
                .run(3);
        assertNear(bench.position("table"), 0, 1, 0);
        assertNear(bench.position("under"), 0, 0.3, 0);
        assertThat(bench.position("on").y() - bench.position("top").y()).isCloseTo(0.6, POSITION);
        assertThat(bench.contacts("table"))
                .extracting(contact -> contact.a() + " " + contact.b())
                .containsExactly("left floor", "right floor", "top on");
    }

    @Test
    void aMovingBodyMayHaveAMeshBesideOtherColliders() {
        bench.add(kinematic(at("raft", 0, 0), v(0, 0.5, 0)), box("onDeck", 0, 0.5), box("onCabin", 5, 1.5));
        bench.addBelow("raft", bench.piecewiseGround("deck", 4), block("cabin", 5, 0.5, 2, 1))
                .run(2);
        assertThat(bench.position("onDeck").y()).isCloseTo(1.5, POSITION);
        assertThat(bench.position("onCabin").y()).isCloseTo(2.5, POSITION);
        assertThat(bench.contacts("onDeck")).extracting(Contact::b).containsExactly("deck");
    }

    @Test
    void aSmallBoxRestsAtItsOwnSize() {
        bench.add(floor(), box("die", 0, 0.1).with(Collider.SIZE, v(0.04, 0.04, 0.04)))
                .run(2);
        assertThat(bench.position("die").y()).isCloseTo(0.02, within(0.016));
    }

    @Test
    void aStubbyCapsuleStandsOnItsEnd() {
        bench.onlyIn(Dimension.THREE_D);
        Entity stub = box("stub", 0, 0.12)
                .with(Collider.SHAPE, ShapeKind.CAPSULE)
                .with(Collider.RADIUS, 0.1)
                .with(Collider.HEIGHT, 0.215)
                .with(Entity.ROTATION, aboutZ(30))
                .with(RigidBody.LOCK_ROTATION, Axes.ALL);
        bench.add(floor(), stub).run(1);

        assertThat(bench.position("stub").y()).isCloseTo(0.1 + 0.0075 * Math.cos(Math.toRadians(30)), within(0.005));
    }
}
