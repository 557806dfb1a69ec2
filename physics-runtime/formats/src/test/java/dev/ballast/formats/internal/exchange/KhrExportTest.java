package dev.ballast.formats.internal.exchange;

import static dev.ballast.formats.internal.exchange.WrittenGlb.assertJson;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.gltf.GlbMaterial;
import dev.ballast.formats.internal.gltf.GlbTriangles;
import dev.ballast.formats.internal.gltf.GlbWrap;
import dev.ballast.formats.internal.gltf.GlbWriter;
import dev.ballast.formats.internal.model.Model;
import dev.ballast.formats.internal.model.Surface;
import dev.ballast.formats.internal.model.SurfaceMaterial;
import dev.ballast.formats.internal.model.Texture;
import dev.ballast.geometry.TriangleMesh;
import dev.ballast.project.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class KhrExportTest {
    private static final String PHYSICS = "/extensions/KHR_physics_rigid_bodies";
    private static final String BALL =
            "{'id':'ball','position':[0,-2,0],'rigidBody':{'mass':4},'collider':{'shape':'sphere'}}";

    private static WrittenGlb export(String... entities) throws IOException {
        return WrittenGlb.of(GltfPreset.KHR, entities);
    }

    private static JsonNode shapeOf(WrittenGlb glb, String node) {
        return glb.item("KHR_implicit_shapes/shapes", glb.node(node).at(PHYSICS + "/collider/geometry/shape"));
    }

    private static JsonNode settingsOf(WrittenGlb glb) {
        return glb.item(
                "KHR_physics_rigid_bodies/physicsJoints", glb.node("tie").at(PHYSICS + "/joint/joint"));
    }

    private static WrittenGlb joined(String keys) throws IOException {
        return export(BALL, "{'id':'tie','joint':{'body2':'ball'," + keys + "}}");
    }

    @Test
    void aBodyHasItsMassAndItsVelocitiesInItsOwnSpace() throws IOException {
        WrittenGlb glb = export(
                "{'id':'a','name':'Crate','position':[1,2,3],'rotation':[0,90,0],'scale':[-1,2,3],'collider':{},"
                        + "'rigidBody':{'mass':12,'gravityScale':0.5,'linearVelocity':[5,0,0],'angularVelocity':[0,0,180]}}");
        assertJson(
                glb.node("Crate").at(PHYSICS + "/motion"),
                "{'mass':12,'centerOfMass':[0,0,0],'inertiaDiagonal':[13,10,5],'gravityFactor':0.5,'linearVelocity':[0,0,5],'angularVelocity':[-3.141593,0,0]}");
        assertJson(shapeOf(glb, "Crate"), "{'type':'box','box':{'size':[1,2,3]}}");
        assertJson(glb.node("Crate").path("rotation"), "[0,0.707107,0,0.707107]");
        assertThat(glb.json.findValues("scale")).isEmpty();
        assertJson(glb.json.path("asset"), "{'version':'2.0','generator':'Ballast'}");
        assertThat(glb.export.contents()).isEqualTo("1 body, 1 collider and 0 joints");
        assertThat(glb.export.notes())
                .containsExactly("The slight angular damping that bodies have by default is left out.");
    }

    @Test
    void aCapsuleIsMeasuredBetweenItsCapsAndAnOffsetShapeIsAChild() throws IOException {
        WrittenGlb glb = export(
                "{'id':'pill','scale':[2,2,2],'collider':{'shape':'capsule','radius':0.25,'offset':[1,0,0]}}",
                "{'id':'can','collider':{'shape':'cylinder','height':3}}");
        assertJson(
                shapeOf(glb, "pill shape"),
                "{'type':'capsule','capsule':{'height':3,'radiusTop':0.5,'radiusBottom':0.5}}");
        assertJson(glb.node("pill shape").path("translation"), "[2,0,0]");
        assertJson(
                shapeOf(glb, "can"), "{'type':'cylinder','cylinder':{'height':3,'radiusTop':0.5,'radiusBottom':0.5}}");
    }

    @Test
    void aMirroredHullIsBakedAndStillFacesOutward() throws IOException {
        WrittenGlb glb = export(
                "{'id':'wedge','scale':[-2,1,1],'collider':{'shape':'hull','points':[[0,0,0],[1,0,0],[0,1,0],[0,0,3]]}}");
        JsonNode geometry = glb.node("wedge").at(PHYSICS + "/collider/geometry");
        assertThat(geometry.path("convexHull").asBoolean()).isTrue();
        JsonNode positions = glb.json
                .path("accessors")
                .path(glb.json
                        .path("meshes")
                        .path(geometry.path("mesh").asInt())
                        .at("/primitives/0/attributes/POSITION")
                        .asInt());
        assertJson(positions.path("min"), "[-2,0,0]");
        TriangleMesh shown = glb.model().toMesh();
        double volume = IntStream.range(0, shown.triangleCount())
                .mapToDouble(i -> shown.corner(i, 0, new Vector3d())
                                .dot(shown.corner(i, 1, new Vector3d()).cross(shown.corner(i, 2, new Vector3d())))
                        / 6)
                .sum();
        assertThat(volume).isCloseTo(1, within(1e-6));
    }

    @Test
    void aStaticBodyLeavesAParentThatMovesAndADynamicOneStays() throws IOException {
        WrittenGlb glb = export(
                BALL,
                "{'id':'post','parent':'ball','rigidBody':{'type':'static'},'collider':{}}",
                "{'id':'moon','parent':'ball','rigidBody':{},'collider':{}}");
        assertThat(glb.roots()).containsExactly("ball", "post");
        assertThat(glb.childrenOf("ball")).containsExactly("moon");
        assertJson(glb.node("post").path("translation"), "[0,-2,0]");
    }

    @Test
    void materialsTriggersLayersAndIgnoreListsAreKept() throws IOException {
        WrittenGlb glb = export(
                BALL,
                "{'id':'ice','collider':{'friction':0.1,'restitution':0.3,'frictionCombine':'minimum','ignore':['ball']}}",
                "{'id':'gate','collider':{'sensor':true,'layers':[1,2],'collidesWith':[2]}}");
        JsonNode ice = glb.node("ice").at(PHYSICS + "/collider");
        assertJson(
                glb.item("KHR_physics_rigid_bodies/physicsMaterials", ice.path("physicsMaterial")),
                "{'staticFriction':0.1,'dynamicFriction':0.1,'restitution':0.3,'frictionCombine':'minimum','restitutionCombine':'maximum'}");
        String filters = "KHR_physics_rigid_bodies/collisionFilters";
        assertJson(
                glb.item(filters, ice.path("collisionFilter")),
                "{'collisionSystems':['default'],'notCollideWithSystems':['ball']}");
        assertJson(
                glb.item(filters, glb.node("gate").at(PHYSICS + "/trigger/collisionFilter")),
                "{'collisionSystems':['1+2'],'notCollideWithSystems':['ball','default']}");
    }

    @Test
    void aHingeHasItsFramesItsLimitsAndItsSpring() throws IOException {
        WrittenGlb glb = joined(
                "'kind':'revolute','axis':[0,1,0],'limits':[-90,45],'motorMaxForce':7,'motorTarget':30,'motorStiffness':20,'motorDamping':2,'collideConnected':true");
        assertJson(
                settingsOf(glb),
                "{'limits':[{'linearAxes':[0,1,2],'min':0,'max':0},{'angularAxes':[1,2],'min':0,'max':0},{'angularAxes':[0],'min':-1.570796,'max':0.785398}],"
                        + "'drives':[{'type':'angular','mode':'force','axis':0,'maxForce':7,'positionTarget':0.523599,'velocityTarget':0,'stiffness':20,'damping':2}]}");
        assertJson(glb.node("tie").at(PHYSICS + "/joint"), "{'connectedNode':2,'joint':0,'enableCollision':true}");
        assertThat(glb.childrenOf("ball")).containsExactly("tie anchor");
        assertJson(
                glb.node("tie anchor"),
                "{'name':'tie anchor','translation':[0,2,0],'rotation':[0,0,0.707107,0.707107]}");
    }

    @Test
    void aFilterKeepsABodyFromTheSceneryThatItHangsFrom() throws IOException {
        WrittenGlb glb =
                export(BALL, "{'id':'beam','collider':{}}", "{'id':'tie','joint':{'body1':'beam','body2':'ball'}}");
        assertJson(
                glb.item(
                        "KHR_physics_rigid_bodies/collisionFilters",
                        glb.node("ball").at(PHYSICS + "/collider/collisionFilter")),
                "{'collisionSystems':['default'],'notCollideWithSystems':['beam']}");
    }

    @Test
    void aSoftSliderIsDampedForItsMassAndItsFrictionIsADrive() throws IOException {
        assertJson(
                settingsOf(joined("'kind':'prismatic','limits':[0,1],'compliance':0.01,'friction':3")),
                "{'limits':[{'linearAxes':[1,2],'min':0,'max':0},{'linearAxes':[0],'min':0,'max':1,'stiffness':100,'damping':16},{'angularAxes':[0,1,2],'min':0,'max':0}],"
                        + "'drives':[{'type':'linear','mode':'force','axis':0,'maxForce':3,'velocityTarget':0,'damping':3000}]}");
    }

    @Test
    void aRoundConeIsOneLimitAndAnOvalOneIsNoted() throws IOException {
        assertJson(
                settingsOf(joined("'kind':'spherical','swingLimit':45")).at("/limits/1"),
                "{'angularAxes':[1,2],'min':-0.785398,'max':0.785398}");
        WrittenGlb oval = joined("'kind':'spherical','swingLimit':[45,90]");
        assertJson(settingsOf(oval).at("/limits/1"), "{'angularAxes':[1,2],'min':-1.570796,'max':1.570796}");
        assertJson(settingsOf(oval).at("/limits/2"), "{'angularAxes':[1],'min':-0.785398,'max':0.785398}");
        assertThat(oval.export.notes())
                .filteredOn(note -> note.contains("Oval"))
                .singleElement()
                .asString()
                .contains("tie");
    }

    @Test
    void rodsAndSpringsAreLimitsOnTheDistance() throws IOException {
        assertJson(settingsOf(joined("'kind':'distance'")), "{'limits':[{'linearAxes':[0,1,2],'min':2,'max':2}]}");
        assertJson(
                settingsOf(
                        joined(
                                "'kind':'distance','motorMaxForce':1e6,'motorTarget':1.5,'motorStiffness':80,'motorDamping':3")),
                "{'limits':[{'linearAxes':[0,1,2],'min':1.5,'max':1.5,'stiffness':80,'damping':3}]}");
    }

    @Test
    void aPrimitiveIsShownInTheColourAboveIt() throws IOException {
        Model model = export(
                        "{'id':'group','visual':{'color':'#ff8000'}}",
                        "{'id':'ball','parent':'group','position':[0,3,0],'collider':{'shape':'sphere','radius':2}}",
                        "{'id':'unseen','collider':{},'visual':{'linesOnly':true}}")
                .model();
        assertThat(model.surfaces()).hasSize(1);
        assertThat(model.surfaces().get(0).material().orElseThrow().color().distance(1, 0.21586, 0, 1))
                .isLessThan(1e-5);
        assertThat(model.toMesh().vertices())
                .allSatisfy(vertex -> assertThat(vertex.distance(0, 3, 0)).isCloseTo(2, within(1e-5)));
    }

    @Test
    void aModelKeepsItsTextureAndStandsForItsCollider() throws IOException {
        byte[] image = {(byte) 0x89, 'P', 'N', 'G', 1, 2, 3};
        GlbWriter source = new GlbWriter();
        int material = source.addMaterial(new GlbMaterial("Leaf")
                .texture(source.addTexture(image, true, GlbWrap.MIRROR, GlbWrap.CLAMP))
                .masked(0.3)
                .unlit());
        float[] coordinates = {0, 0, 1, 0, 0, 1};
        source.node(source.addNode("Leaf", GlbWriter.NO_PARENT))
                .put(
                        "mesh",
                        source.addMesh(
                                "Leaf",
                                List.of(new GlbTriangles(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2})
                                        .textureCoordinates(coordinates)
                                        .material(material))));
        Project project =
                Project.defaults().withAssets(Assets.from(path -> new ByteArrayInputStream(source.toBytes())));
        Model model = new WrittenGlb(
                        GltfPreset.KHR,
                        project,
                        "{'id':'leaf','position':[0,0,1],'scale':[3,2,1],'collider':{},'visual':{'mesh':'leaf.glb'}}")
                .model();
        assertThat(model.surfaces()).hasSize(1);
        Surface surface = model.surfaces().get(0);
        assertThat(surface.positionsIn(model.restPose())).containsExactly(0, 0, 1, 3, 0, 1, 0, 2, 1);
        assertThat(surface.textureCoordinates().orElseThrow()).containsExactly(coordinates);
        SurfaceMaterial copy = surface.material().orElseThrow();
        assertThat(copy.cutoff()).isEqualTo(0.3);
        assertThat(copy.isUnlit()).isTrue();
        assertThat(copy.texture().orElseThrow().isCrisp()).isTrue();
        assertThat(copy.texture().orElseThrow().image()).containsExactly(image);
        assertThat(copy.texture().orElseThrow().across()).isEqualTo(Texture.Wrap.MIRROR);
    }

    @Test
    void whatTheFileCannotHoldIsNoted() throws IOException {
        WrittenGlb glb = export(
                "{'id':'flat','space2d':{}}",
                "{'id':'tile','parent':'flat','collider':{}}",
                "{'id':'puck','collider':{},'rigidBody':{'linearDamping':1,'lockRotation':[true,true,true],'ccd':true}}",
                "{'id':'weld','joint':{'body2':'puck','breakForce':5}}",
                "{'id':'loose','joint':{}}",
                "{'id':'ghost','visual':{'mesh':'gone.obj'}}");
        assertThat(glb.export.notes())
                .containsExactly(
                        "The 2D world is left out. (\"flat\")",
                        "Damping is left out. (\"puck\")",
                        "Axis locks are left out. (\"puck\")",
                        "Continuous collision detection is left out. (\"puck\")",
                        "Joints cannot break. (\"weld\")",
                        "What has an error is left out, as it is in play. (\"loose\")",
                        "Models that cannot be read are left out. (\"gone.obj\")");
        assertThat(glb.roots()).doesNotContain("flat", "tile");
    }

    @Test
    void aSceneWithNothingIn3dIsRefused() {
        assertThatThrownBy(() -> export("{'id':'flat','space2d':{},'collider':{}}", "{'id':'empty'}"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("no body, collider or model in 3D", "R.U.B.E.");
    }
}
