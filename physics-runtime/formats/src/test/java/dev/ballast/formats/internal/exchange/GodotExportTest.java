package dev.ballast.formats.internal.exchange;

import static dev.ballast.formats.internal.exchange.WrittenGlb.assertJson;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class GodotExportTest {
    private static final String BODY = "/extensions/OMI_physics_body";
    private static final String BALL = "{'id':'ball','position':[0,-2,0],'rigidBody':{},'collider':{'shape':'sphere'}}";

    private static WrittenGlb export(String... entities) throws IOException {
        return WrittenGlb.of(GltfPreset.GODOT, entities);
    }

    private static JsonNode settingsOf(WrittenGlb glb) {
        return glb.item("OMI_physics_joint/physicsJoints", glb.node("tie").at("/extensions/OMI_physics_joint/joint"));
    }

    @Test
    void everyShapeIsDirectlyBelowItsBodyAndNoNodeWithPhysicsHasAMesh() throws IOException {
        WrittenGlb glb = export(
                BALL,
                "{'id':'arm','parent':'ball','position':[1,0,0]}",
                "{'id':'pill','parent':'arm','position':[0,1,0],'collider':{'shape':'capsule','radius':0.25}}",
                "{'id':'moon','parent':'ball','rigidBody':{},'collider':{}}");
        assertThat(glb.roots()).containsExactly("ball", "moon");
        assertThat(glb.childrenOf("ball")).containsExactly("arm", "ball shape", "pill");
        assertJson(glb.node("pill").path("translation"), "[1,1,0]");
        assertJson(
                glb.item("OMI_physics_shape/shapes", glb.node("pill").at(BODY + "/collider/shape")),
                "{'type':'capsule','capsule':{'radius':0.25,'height':2}}");
        assertThat(glb.json.path("nodes")).noneMatch(node -> node.has("mesh") && node.has("extensions"));
        assertThat(glb.model().surfaces()).hasSize(3);
        // Godot has no turned inertia, and works it out from the shapes where there is none.
        assertThat(glb.node("ball").at(BODY + "/motion").has("inertiaDiagonal")).isFalse();
    }

    @Test
    void sceneryIsAStaticBodyAndASensorAnArea() throws IOException {
        WrittenGlb glb = export(
                "{'id':'hill','collider':{'shape':'heightfield','heights':[[0,1],[1,0]]}}",
                "{'id':'gate','collider':{'sensor':true}}");
        assertJson(glb.node("hill").at(BODY), "{'motion':{'type':'static'}}");
        assertJson(
                glb.item("OMI_physics_shape/shapes", glb.node("hill shape").at(BODY + "/collider/shape")),
                "{'type':'trimesh','trimesh':{'mesh':0}}");
        assertJson(
                glb.node("gate").at(BODY),
                "{'trigger':{'nodes':" + glb.node("gate").path("children") + "}}");
        assertJson(glb.node("gate shape").at(BODY), "{'trigger':{'shape':1}}");
    }

    @Test
    void aTurnedBodyThatMovesHasTheWorldsAxes() throws IOException {
        WrittenGlb glb = export(
                "{'id':'a','rotation':[0,90,0],'collider':{'size':[1,2,3]},'rigidBody':{'mass':12,'linearVelocity':[5,0,0]}}");
        assertThat(glb.node("a").has("rotation")).isFalse();
        assertJson(glb.node("a shape").path("rotation"), "[0,0.707107,0,0.707107]");
        assertJson(
                glb.node("a").at(BODY + "/motion"),
                "{'type':'dynamic','mass':12,'centerOfMass':[0,0,0],'inertiaDiagonal':[5,10,13],'linearVelocity':[5,0,0]}");
    }

    @Test
    void aJointHangsFromABodyAndCountsFromWhereItIsPlaced() throws IOException {
        WrittenGlb glb = export(
                BALL,
                "{'id':'tie','joint':{'kind':'revolute','body2':'ball','restRotation':[-30,0,0],'limits':[0,90]}}");
        assertJson(glb.node("Fixed world").at(BODY), "{'motion':{'type':'static'}}");
        assertThat(glb.childrenOf("Fixed world")).containsExactly("tie");
        assertJson(settingsOf(glb).at("/limits/2"), "{'angularAxes':[0],'min':-0.523599,'max':1.047198}");
        assertThat(glb.node("tie anchor").path("rotation"))
                .isEqualTo(glb.node("tie").path("rotation"));
    }

    @Test
    void aRopeSlidesAlongItsLine() throws IOException {
        WrittenGlb glb = export(BALL, "{'id':'tie','joint':{'kind':'distance','body2':'ball','limits':[0,3]}}");
        assertThat(glb.childrenOf("ball")).contains("tie");
        assertJson(glb.node("tie").path("translation"), "[0,2,0]");
        assertJson(glb.node("tie").path("rotation"), "[0,0,0.707107,0.707107]");
        assertJson(
                settingsOf(glb).path("limits"),
                "[{'linearAxes':[1,2],'min':0,'max':0},{'linearAxes':[0],'min':-2,'max':1}]");
    }

    @Test
    void whatGodotDoesNotReadIsNoted() throws IOException {
        assertThat(String.join(
                        "\n",
                        export(
                                        "{'id':'front-wheel','collider':{'layers':[3]},'rigidBody':{'gravityScale':2}}",
                                        "{'id':'lift','collider':{},'rigidBody':{'type':'kinematic','linearVelocity':[0,1,0]}}")
                                .export
                                .notes()))
                .contains(
                        "Friction and restitution",
                        "Layers",
                        "name suffixes",
                        "gravity scale",
                        "kinematic body's velocity");
    }
}
