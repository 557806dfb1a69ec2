package dev.ballast.formats.internal.rube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ballast.backend.BodyType;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.component.Collider;
import dev.ballast.geometry.MassProperties;
import dev.ballast.geometry.Shape;
import dev.ballast.scene.Entity;
import dev.ballast.scene.Scene;
import dev.ballast.simulation.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RubeReaderTest {
    private static final String SHAPES = Worlds.world(-10, """
    {'name':'land','fixture':[
      {'name':'floor','friction':0.2,'edge':{'vertex1':{'x':-9,'y':0},'vertex2':{'x':9,'y':0}}},
      {'name':'ring','chain':{'vertices':{'x':[20,22,22,20],'y':[0,0,2,0]},'hasNextVertex':true}},
      {'name':'old ring','loop':{'vertices':{'x':[30,32,32],'y':[0,0,2]}}},
      {'name':'line','polygon':{'vertices':{'x':[40,42],'y':[0,0]}}}]},
    {'name':'ball','type':2,'awake':true,'position':{'x':'C0000000','y':'40000000'},'linearVelocity':0,
      'fixture':[{'density':1,'friction':'3DCCCCCD','circle':{'center':0,'radius':'3F000000'}}]},
    {'name':'wedge','type':2,'awake':true,'position':{'x':2,'y':1},
      'fixture':[{'density':3,'polygon':{'vertices':{'x':[0,0,0.2,2],'y':[0,1,0.2,0]}}}]},
    {'name':'tray','type':2,'awake':true,'position':{'x':6,'y':1},'massData-mass':4,'massData-I':1,
      'fixture':[{'chain':{'vertices':{'x':[-1,-1,1,1],'y':[1,0,0,1]}}}]}""", "");

    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void everyShapeComesToRestOnAnEdge(String backend) throws IOException {
        Frame frame = Worlds.run(Worlds.plan(SHAPES), backend, 90);
        assertThat(frame.worldPose("ball").position().distance(-2, 0.5, 0)).isLessThan(0.02);
        assertThat(frame.worldPose("wedge").position().y()).isCloseTo(0, within(0.02));
        assertThat(frame.worldPose("tray").position().y()).isCloseTo(0.01, within(0.02));
    }

    @Test
    void shapesKeepTheirNamesAndNumbers() throws IOException {
        Blueprint blueprint = Worlds.plan(SHAPES);
        assertThat(blueprint.body("land").orElseThrow().colliders())
                .extracting(collider -> ((Shape.Chain) collider.shape()).loop())
                .containsExactly(false, true, true, false);
        assertThat(blueprint.scene().entity("land.old ring").displayName()).isEqualTo("old ring");
        assertThat(blueprint.scene().entity("ball").get(Collider.FRICTION)).isEqualTo(0.1);
        assertThat(blueprint.body("ball").orElseThrow().mass().mass()).isCloseTo(Math.PI / 4, within(1e-6));
        assertThat(blueprint.body("wedge").orElseThrow().mass().mass()).isCloseTo(3, within(1e-6));
        assertThat(Worlds.read(SHAPES).notes()).singleElement().asString().startsWith("Lines on dynamic bodies");
    }

    @Test
    void aBodyKeepsItsFlags() throws IOException {
        Scene scene = Worlds.read(Worlds.world(
                                -3,
                                Worlds.crate(
                                        "crate",
                                        1,
                                        2,
                                        "'angle':0.5235987901687622,'bullet':true,'fixedRotation':true,'allowSleep':false,'gravityScale':0,'linearDamping':0.30000001192092896,'angularVelocity':3.1415927,"),
                                "")
                        .replace(":60", ":120"))
                .scene();
        Entity crate = scene.entity("crate");
        assertThat(crate.ownKeys().data()).containsEntry("rotation", List.of(0.0, 0.0, 30.0));
        assertThat(crate.component("rigidBody").orElseThrow().data())
                .isEqualTo(Map.of(
                        "density",
                        2.0,
                        "ccd",
                        true,
                        "canSleep",
                        false,
                        "gravityScale",
                        0.0,
                        "linearDamping",
                        0.3,
                        "angularDamping",
                        0.0,
                        "angularVelocity",
                        List.of(0.0, 0.0, 180.0),
                        "lockRotation",
                        List.of(false, false, true)));
        assertThat(scene.settings().data()).isEqualTo(Map.of("gravity", List.of(0.0, -3.0, 0.0), "tick_rate", 120.0));
    }

    @Test
    void inertiaIsStatedAboutTheOrigin() throws IOException {
        MassProperties mass = massOf(
                Worlds.crate("crate", 0, 0, "'massData-mass':5,'massData-center':{'x':2,'y':0},'massData-I':23,"));
        assertThat(List.of(
                        mass.mass(), mass.frame().position().x(), mass.inertia().z()))
                .containsExactly(5.0, 2.0, 3.0);
    }

    @Test
    void withoutMassDataEachFixtureWeighsByItsDensity() throws IOException {
        MassProperties mass = massOf(
                "{'name':'crate','type':2,'fixture':[{'density':1," + Worlds.SQUARE
                        + "},{'density':3,'sensor':true,'polygon':{'vertices':{'x':[3.5,4.5,4.5,3.5],'y':[-0.5,-0.5,0.5,0.5]}}}]}");
        assertThat(new double[] {
                    mass.mass(), mass.frame().position().x(), mass.inertia().z()
                })
                .containsExactly(new double[] {4, 3, 4 / 6.0 + 9 + 3}, within(1e-5));
    }

    @Test
    void filtersDecideAsInBox2d() throws IOException {
        Random random = new Random(7);
        List<int[]> filters = IntStream.range(0, 160)
                .mapToObj(i -> new int[] {
                    random.nextInt(3), random.nextBoolean() ? 65_535 : 2, i < 70 ? -9 : random.nextInt(5) - 2
                })
                .toList();
        List<BodyPlan> bodies = Worlds.plan(Worlds.world(
                        0,
                        filters.stream()
                                .map(filter -> "{'type':2,'fixture':[{'circle':{'radius':1},"
                                        + (filter[0] == 1 ? "" : "'filter-categoryBits':" + filter[0] + ",")
                                        + (filter[1] == 2 ? "'filter-maskBits':2," : "") + "'filter-groupIndex':"
                                        + filter[2] + "}]}")
                                .collect(Collectors.joining(",")),
                        ""))
                .bodies();
        for (int i = 0; i < filters.size(); i++) {
            for (int j = 0; j < i; j++) {
                int[] a = filters.get(i);
                int[] b = filters.get(j);
                assertThat(Worlds.touch(
                                bodies.get(i).colliders().get(0),
                                bodies.get(j).colliders().get(0)))
                        .isEqualTo(a[2] != 0 && a[2] == b[2] ? a[2] > 0 : (a[0] & b[1]) != 0 && (a[1] & b[0]) != 0);
            }
        }
    }

    @Test
    void whatIsLeftOutIsNoted() throws IOException {
        String file = Worlds.world(
                -10,
                Worlds.crate("off", 0, 0, "'active':false,'customProperties':[{'name':'score','int':3}],")
                        + ",{'name':'speck','fixture':[{'circle':{}}]}",
                "{'type':'pulley'},{'type':'gear'},{'type':'mouse'},{'type':'weld','bodyB':1}],'image':[{'name':'sky'}");
        assertThat(String.join("\n", Worlds.read(file).notes()))
                .contains(
                        "Inactive",
                        "score",
                        "too thin",
                        "no pulley",
                        "no gear",
                        "no mouse",
                        "Joints of inactive",
                        "sky");
        BodyPlan off = Worlds.plan(file).body("off").orElseThrow();
        assertThat(off.type()).isEqualTo(BodyType.STATIC);
        assertThat(off.colliders().get(0).collidesWith()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    {'type':7}||"type" of body 0 is not 0, 1 or 2
    {'angle':'7FC00000'}||"angle" of body 0 is not a finite number
    {'position':[1,2]}||"position" of body 0 is not a vector
    {'fixture':[{'chain':{'vertices':{'x':[1],'y':[]}}}]}||"vertices" of fixture 0 of body 0
    {}|{'type':'weld','bodyB':4}|joint 0 names body 4, which the file does not have
    """)
    void aBrokenFileNamesTheCause(String body, @Nullable String joint, String cause) {
        assertThatThrownBy(() -> Worlds.read(Worlds.world(0, body, joint == null ? "" : joint)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aMutatedFileGivesASoundSceneOrAMessage() {
        List<String> files = Stream.concat(
                        Stream.of(SHAPES, SHAPES, SHAPES, SHAPES),
                        RubeJointsTest.cases()
                                .map(joint -> Worlds.world(
                                        -10,
                                        Worlds.GROUND + "," + Worlds.crate("crate", 0, 1, ""),
                                        "{'bodyA':0,'bodyB':1," + joint.joint() + "}")))
                .toList();
        List<String> values = List.of(
                "0", "1", "-1", "1e-30", "3e38", "-3e38", "1e999", "999999", "null", "[]", "{}", "true", "\"x\"");
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            String file = files.get(random.nextInt(files.size()));
            List<MatchResult> numbers = Pattern.compile("(?<=[:,\\[])-?\\d[\\d.e]*")
                    .matcher(file)
                    .results()
                    .toList();
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            String mutated = file.substring(0, number.start())
                    + values.get(random.nextInt(values.size()))
                    + file.substring(number.end());
            assertThatCode(() -> {
                        try {
                            Worlds.plan(mutated);
                        } catch (IOException e) {
                            assertThat(e)
                                    .hasMessageContaining("cannot be imported: ")
                                    .hasMessageEndingWith(".");
                        }
                    })
                    .as(mutated)
                    .doesNotThrowAnyException();
        }
    }

    @Tag("corpus")
    @ParameterizedTest
    @ValueSource(strings = {"box2d", "dyn4j"})
    void theCorpusFileMovesAsInBox2d(String backend) throws IOException {
        Path path = Worlds.root().resolve("../shared/data/rube/TestBodies.json");
        Assumptions.assumeTrue(Files.exists(path), "The corpus is not at " + path);
        String file = Files.readString(path);
        Blueprint blueprint = Worlds.plan(file);
        Frame frame = Worlds.run(blueprint, backend, 30);
        try (PlainBox2d game = new PlainBox2d(file, true)) {
            game.run(30);
            assertThat(blueprint.bodies()).hasSizeGreaterThan(1);
            for (int i = 0; i < blueprint.bodies().size(); i++) {
                assertThat(frame.poseOf(blueprint.bodies().get(i))
                                .position()
                                .distance(
                                        game.body(i).getPosition().x,
                                        game.body(i).getPosition().y,
                                        0))
                        .isLessThan(0.02);
            }
        }
        assertThatThrownBy(() -> Worlds.read(Files.readString(path.resolveSibling("TestBodies.rube"))))
                .hasMessageContaining("export it");
    }

    private static MassProperties massOf(String body) throws IOException {
        return Worlds.plan(Worlds.world(0, body, ""))
                .body("crate")
                .orElseThrow()
                .mass();
    }
}
