package dev.ballast.formats.internal.tiled;

import static dev.ballast.formats.internal.tiled.Maps.map;
import static dev.ballast.formats.internal.tiled.Maps.objects;
import static dev.ballast.formats.internal.tiled.Maps.properties;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ballast.asset.Assets;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.blueprint.BodyPlan;
import dev.ballast.blueprint.ColliderPlan;
import dev.ballast.component.Collider;
import dev.ballast.component.RigidBody;
import dev.ballast.formats.internal.exchange.Import;
import dev.ballast.formats.internal.exchange.Importer;
import dev.ballast.geometry.Bounds;
import dev.ballast.scene.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectLayerTest {
    private static String boundsOf(Blueprint plan) {
        BodyPlan body = plan.bodyOf("object 1").orElseThrow();
        ColliderPlan collider = body.colliders().get(0);
        Bounds bounds = collider.shape().bounds().at(body.pose().mul(collider.pose()));
        return collider.shape().getClass().getSimpleName() + " " + Maps.text(bounds.min()) + " "
                + Maps.text(bounds.max());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
width='32' height='16'>|Box 1,-3 3,-2
width='32' height='16' rotation='90'>|Box 0,-4 1,-2
width='32' height='32'><ellipse/>|Sphere 1,-4 3,-2
width='32' height='16'><ellipse/>|Polygon 1,-3 3,-2
width='48' height='16'><capsule/>|Capsule 1,-3 4,-2
><polygon points='0,0 0,0 32,0 16,8 32,16 0,16 0,0'/>|Polygon 1,-3 3,-2
rotation='180'><polyline points='0,0 16,0 32,16'/>|Chain -1,-2 1,-1
gid='3'>|Box 1,-1.5 1.25,-1
gid='2147483651' width='64' height='32'>|Box 4,-1 5,0
gid='1073741827' width='64' height='32' rotation='90'>|Box 1,-3 2,-2
gid='4' width='32' height='32'>|Sphere 1.5,-1.5 2.5,-0.5
""")
    void shapesLieWhereTiledDrawsThem(String object, String bounds) throws Exception {
        assertEquals(
                bounds,
                boundsOf(new Maps().plan(map(objects("<object id='1' x='16' y='32' " + object + "</object>")))));
    }

    @Test
    void aTilesetAlignsAndOffsetsItsObjects() throws Exception {
        String map = map(objects("<object id='1' gid='3' width='32' height='32'/>"))
                .replace("tilecount=\"4\">", "objectalignment='center'><tileoffset x='8' y='-4'/>");
        assertEquals("Box 0,0.5 0.5,1.5", boundsOf(new Maps().plan(map)));
    }

    @Test
    void anIsometricRectangleIsADiamond() throws Exception {
        assertEquals(
                List.of("1,-0.25 1.5,-0.5 1.5,0 2,-0.25"),
                Maps.outlines(new Maps()
                        .plan(map("orientation='isometric' height='3'", objects("<object width='16' height='16'/>"))
                                .replace("tilewidth='16'", "tilewidth='32'"))));
    }

    @Test
    void oddShapesAreMendedOrNoted() throws Exception {
        String map = map(
                objects(
                        "<object id='1'><polygon points='0,0 32,32 32,0 0,32'/></object><object id='2'><polygon points='0,0 5,5 9,9'/></object>"
                                + "<object id='3' width='9' height='0.001'/><object id='4' width='9' height='9'><text>Hi</text></object><object id='5' x='8'><point/></object>"));
        Blueprint plan = new Maps().plan(map);
        assertEquals(List.of("0,-2 0,0 1,-1", "1,-1 2,-2 2,0"), Maps.outlines(plan));
        assertEquals("0.5,0", Maps.text(plan.worldPose("object 5").position()));
        Import made = new Maps().read(map);
        Maps.assertNoted(made, "cross themselves");
        Maps.assertNoted(made, "too thin to collide were left out. (\"Object 2\", \"Object 3\")");
        Maps.assertNoted(made, "Texts");
    }

    @Test
    void propertiesComeFromLayerTileTemplateAndObjectInThatOrder() throws Exception {
        Import made = new Maps()
                .with("parts/set.json", """
{"tilewidth": 16, "tileheight": 16, "tiles": {"5": {"image": "a.png", "imagewidth": 32}},
 "tileproperties": {"5": {"restitution": 0.25, "density": 9, "score": 3}}}
""")
                .with(
                        "parts/crate.tx",
                        "<template><tileset firstgid='7' source='set.json'/><object name='Crate' gid='12' rotation='30'>"
                                + properties("density", "2", "friction", "0.1") + "</object></template>")
                .read(map(objects(properties("body_type", "Dynamic", "restitution", "1")
                        + "<object id='1' template='parts/crate.tx' rotation='0'>"
                        + properties("friction", "0.7", "mass", "-1") + "</object>")));
        Entity crate = made.scene().entity("object 1");
        assertEquals(
                List.of("Crate", "1,0.5", "2,1", 2.0, 0.7, 0.25),
                List.of(
                        crate.displayName(),
                        Maps.text(crate.get(Entity.POSITION)),
                        Maps.text(crate.get(Collider.SIZE)),
                        crate.get(RigidBody.DENSITY),
                        crate.get(Collider.FRICTION),
                        crate.get(Collider.RESTITUTION)));
        Maps.assertNoted(made, "no use for were left out. (\"score\")");
        Maps.assertNoted(made, "mass = -1");
    }

    @Test
    void besideTileObjectsThatAreMarkedSolidTheOthersAreDecoration() throws Exception {
        String plain = "<objectgroup name='Ground'><object id='1' gid='1'/>";
        assertTrue(
                new Maps().plan(map(plain + "</objectgroup>")).body("object 1").isPresent());
        Blueprint mixed = new Maps()
                .plan(map(plain + "<object id='2' gid='1'>" + properties("bodyType", "static")
                        + "</object></objectgroup>"));
        assertEquals(
                List.of("object 2"), mixed.bodies().stream().map(BodyPlan::id).toList());
    }

    @Test
    void theScaleIsAnOption() throws Exception {
        Assets assets = new Maps()
                .with("a.tmx", map(objects("<object id='1' width='100' height='50'/>")))
                .assets();
        Import made = Importer.of(assets).withPixelsPerMetre(50).read("a.tmx");
        assertEquals("Box 0,-1 2,0", boundsOf(Maps.blueprintOf(made, assets, "box2d")));
        Maps.assertNoted(made, "50 pixels per metre");
    }
}
