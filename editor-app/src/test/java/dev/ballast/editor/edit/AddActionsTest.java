package dev.ballast.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.component.Joint;
import dev.ballast.editor.action.Actions;
import dev.ballast.editor.document.Document;
import dev.ballast.editor.document.Selection;
import dev.ballast.project.Project;
import dev.ballast.scene.Entity;
import dev.ballast.simulation.Simulation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddActionsTest {
    private final Document document = new Document(Project.defaults());
    private final Actions actions = new Actions();

    @BeforeEach
    void declareActions() {
        AddActions.declare(actions, document, () -> Blueprint.of(document.editable(), document.project()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"crate", "ball", "capsule", "barrel", "wall", "ramp", "table", "hinged-door"})
    void anObjectStandsStillOnTheFloorWhereTheUserLooks(String object) {
        add("floor");
        document.drop().setPoint(() -> new Vector3d(3.04, 0, -1.96));
        String id = add(object);

        assertThat(document.scene().worldPose(id).position().x()).isEqualTo(3);
        assertThat(document.scene().worldPose(id).position().z()).isEqualTo(-2);
        try (Simulation simulation = run(120)) {
            assertThat(simulation.problems()).isEmpty();
            for (Entity part : document.scene().subtree(id)) {
                assertThat(simulation
                                .frame()
                                .worldPose(part.id())
                                .isCloseTo(document.scene().worldPose(part.id()), 0.03))
                        .as(part.displayName())
                        .isTrue();
            }
        }
    }

    @Test
    void thePendulumSwingsOnItsTwoMetreRod() {
        String pendulum = add("pendulum");
        String bob = document.scene().children(pendulum).get(1);
        try (Simulation simulation = run(80)) {
            Vector3dc position = simulation.frame().worldPose(bob).position();

            assertThat(position.x()).isLessThan(-1);
            assertThat(position.distance(0, 3, 0)).isCloseTo(2, within(0.02));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixed-joint", "hinge", "ball-joint", "slider", "distance-joint", "six-axis-joint"})
    void aJointHangsTheMovingBodyFromTheFixedOneWhicheverWasPickedFirst(String kind) {
        String wall = add("wall");
        document.drop().setPoint(() -> new Vector3d(0, 1, 2));
        String crate = add("crate");
        document.select(Selection.of(crate, wall));

        Entity joint = added(kind);

        assertThat(joint.get(Joint.BODY1)).isEqualTo(wall);
        assertThat(joint.get(Joint.BODY2)).isEqualTo(crate);
        try (Simulation simulation = run(120)) {
            assertThat(simulation.problems()).isEmpty();
            assertThat(simulation.frame().worldPose(crate).position().y()).isGreaterThan(-1);
        }
    }

    @Test
    void aJointNeedsOneOrTwoBodiesAndTakesALegForItsTable() {
        add("empty");
        assertThat(actions.get("add-hinge").enabled().getValue()).isFalse();
        String table = add("table");
        document.select(Selection.of(document.scene().children(table).get(1)));

        Entity joint = added("hinge");

        assertThat(joint.get(Joint.BODY2)).isEqualTo(table);
        assertThat(joint.find(Joint.BODY1)).isEmpty();
    }

    @Test
    void cratesAddedAtOneSpotStackUp() {
        add("floor");
        assertThat(Stream.of(add("crate"), add("crate"), add("crate"))
                        .map(id -> document.scene().worldPose(id).position().y()))
                .containsExactly(0.5, 1.5, 2.5);
    }

    @Test
    void objectsGetShortIdsAndNumberedNames() {
        List<String> ids = List.of(add("crate"), add("crate"), add("crate"));

        assertThat(ids).allMatch(id -> id.matches("[a-z0-9]{7}"));
        assertThat(document.scene().entities())
                .extracting(Entity::displayName)
                .containsExactly("Crate", "Crate 2", "Crate 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule", "concave-polygon", "trigger", "hinged-plank"})
    void a2dObjectStandsStillOnTheChainGround(String object) {
        String ground = add("2d-chain-ground");
        String id = add("2d-" + object);

        assertThat(document.scene().parent(id))
                .isPresent()
                .isEqualTo(document.scene().parent(ground));
        try (Simulation simulation = run(120)) {
            assertThat(simulation.problems()).isEmpty();
            assertThat(document.scene().subtree(id))
                    .allMatch(part -> simulation
                            .frame()
                            .worldPose(part.id())
                            .isCloseTo(document.scene().worldPose(part.id()), 0.03));
        }
    }

    @Test
    void theCarDrivesToTheRight() {
        add("2d-chain-ground");
        String car = add("2d-car");

        try (Simulation simulation = run(60)) {
            assertThat(simulation
                            .frame()
                            .body(document.scene().children(car).get(0))
                            .orElseThrow()
                            .linearVelocity()
                            .x())
                    .isCloseTo(2 * Math.PI * 0.36, within(0.1));
        }
    }

    @Test
    void aCrateRestsOnTheHillsAndTouchesATriggerZone() {
        add("hills");
        String zone = add("trigger-zone");
        String crate = add("crate");

        try (Simulation simulation = run(120)) {
            assertThat(simulation.frame().worldPose(crate).position().y()).isCloseTo(0.5, within(0.03));
            assertThat(simulation.overlapping(zone)).contains(crate);
        }
    }

    @Test
    void theFirst2dObjectBringsItsSpaceInTheSameUndoStep() {
        add("2d-box");
        assertThat(document.scene().entities()).extracting(Entity::displayName).containsExactly("2D Space", "Box");

        document.undo();

        assertThat(document.scene().size()).isZero();
    }

    @Test
    void a2dObjectGoesIntoTheSelectedSpaceAndA3dOneNeverDoes() {
        add("2d-space");
        String space = add("2d-space");
        document.edit(
                "Move", scene -> scene.update(space, moved -> moved.with(Entity.POSITION, new Vector3d(5, 1, -2))));
        document.drop().setPoint(() -> new Vector3d(3, 2, 7));

        String box = add("2d-box");
        String crate = add("crate");

        assertThat(document.scene().parent(box)).contains(space);
        assertThat(document.scene().worldPose(box).position()).isEqualTo(new Vector3d(3, 2.5, -2));
        assertThat(document.scene().parent(crate)).isEmpty();
        document.select(Selection.of(box, crate));
        assertThat(actions.get("add-hinge").enabled().getValue()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fixed-joint", "hinge", "ball-joint", "slider", "distance-joint", "six-axis-joint"})
    void aJointOn2dBodiesGoesIntoTheirSpace(String kind) {
        document.select(Selection.of(add("2d-box"), add("2d-circle")));

        String joint = add(kind);

        assertThat(document.scene().parent(joint))
                .contains(document.scene().children(null).get(0));
        try (Simulation simulation = run(30)) {
            assertThat(simulation.problems()).isEmpty();
            assertThat(simulation.frame().joint(joint).orElseThrow().gap()).isLessThan(0.01);
        }
    }

    private String add(String name) {
        actions.get("add-" + name).run();
        return document.selection().primary().orElseThrow();
    }

    private Entity added(String name) {
        String id = add(name);
        return document.scene().entity(id);
    }

    private Simulation run(int steps) {
        Simulation simulation = Simulation.start(document.scene(), document.project());
        IntStream.range(0, steps).forEach(step -> simulation.step());
        return simulation;
    }

    @ParameterizedTest
    @ValueSource(strings = {"plank", "crate", "ball", "table"})
    void aBodyStartsOnASlopeAndNotInIt(String object) {
        add("ramp");
        document.drop().setPoint(() -> new Vector3d(1, 1.125, 0));

        String id = add(object);

        assertThat(Checkup.of(Blueprint.of(document.editable(), document.project()))
                        .problems())
                .isEmpty();
        // The ramp rises by 3 in 8, so each stands on its uphill edge, and the ball on a point of its side.
        double height = Map.of(
                        "plank",
                        0.04 + 0.2 * 0.375,
                        "crate",
                        0.5 + 0.5 * 0.375,
                        "ball",
                        0.25 * Math.hypot(1, 0.375),
                        "table",
                        0.74 * 0.375)
                .get(object);
        assertThat(document.scene().worldPose(id).position().y()).isCloseTo(1.125 + height, within(0.002));
    }

    @Test
    void aCrateThatReachesIntoAWallIsNotPutOnTopOfIt() {
        add("wall");
        document.drop().setPoint(() -> new Vector3d(0, 0, 0.4));

        assertThat(added("crate").get(Entity.POSITION).y()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "wheel, 0, 2, 2",
        "circle, 0, 2, 2",
        "box, 0, 2, 2",
        "wheel, 0, 0.1, 0.36",
        "circle, 0, 0, 0.5",
        "wheel, -2, 1, 1.36"
    })
    void anAimed2dBodyHasItsCentreAtTheClickUnlessItStandsOnSomething(
            String object, double x, double y, double centre) {
        add("2d-chain-ground");
        document.drop().setPoint(() -> new Vector3d(-2, 0, 0));
        add("2d-box");
        document.drop().setAimed(() -> true);
        document.drop().setPoint(() -> new Vector3d(x, y, 0));

        assertThat(added("2d-" + object).get(Entity.POSITION).distance(x, centre, 0))
                .isLessThan(0.0015);
    }
}
