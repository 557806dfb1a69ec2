package dev.ballast.formats.internal.rube;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.MassData;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.DistanceJointDef;
import com.badlogic.gdx.physics.box2d.joints.FrictionJointDef;
import com.badlogic.gdx.physics.box2d.joints.MotorJointDef;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJointDef;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.physics.box2d.joints.RopeJointDef;
import com.badlogic.gdx.physics.box2d.joints.WeldJointDef;
import com.badlogic.gdx.physics.box2d.joints.WheelJointDef;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A file loaded straight into libGDX's Box2D, as a game does it, with none of Ballast in between. */
final class PlainBox2d implements AutoCloseable {
    private final JsonNode file;
    private final World world;
    private final List<Body> bodies = new ArrayList<>();

    /** Some loaders apply the mass data, and others leave the mass to the densities. */
    PlainBox2d(String text, boolean appliesMassData) throws IOException {
        GdxNativesLoader.load();
        Box2D.init();
        file = new JsonMapper().readTree(text);
        world = new World(vector(file, "gravity"), true);
        file.path("body").forEach(body -> addBody(body, appliesMassData));
        for (JsonNode joint : file.path("joint")) {
            JointDef definition = definitionOf(joint);
            definition.bodyA = bodies.get(joint.path("bodyA").asInt());
            definition.bodyB = bodies.get(joint.path("bodyB").asInt());
            definition.collideConnected = joint.path("collideConnected").asBoolean();
            world.createJoint(definition);
        }
    }

    Body body(int index) {
        return bodies.get(index);
    }

    void run(int steps) {
        for (int i = 0; i < steps; i++) {
            world.step(1 / number(file, "stepsPerSecond"), 8, 3);
        }
    }

    @Override
    public void close() {
        world.dispose();
    }

    private void addBody(JsonNode json, boolean appliesMassData) {
        BodyDef definition = new BodyDef();
        definition.type = BodyDef.BodyType.values()[json.path("type").asInt()];
        definition.position.set(vector(json, "position"));
        definition.angle = number(json, "angle");
        definition.linearDamping = number(json, "linearDamping");
        definition.angularDamping = number(json, "angularDamping");
        definition.gravityScale = (float) json.path("gravityScale").asDouble(1);
        definition.fixedRotation = json.path("fixedRotation").asBoolean();
        definition.bullet = json.path("bullet").asBoolean();
        Body body = world.createBody(definition);
        for (JsonNode each : json.path("fixture")) {
            FixtureDef fixture = new FixtureDef();
            fixture.shape = shapeOf(each);
            fixture.density = number(each, "density");
            fixture.friction = number(each, "friction");
            fixture.restitution = number(each, "restitution");
            fixture.isSensor = each.path("sensor").asBoolean();
            fixture.filter.categoryBits =
                    (short) each.path("filter-categoryBits").asInt(1);
            fixture.filter.maskBits = (short) each.path("filter-maskBits").asInt(-1);
            fixture.filter.groupIndex = (short) each.path("filter-groupIndex").asInt();
            body.createFixture(fixture);
            fixture.shape.dispose();
        }
        if (appliesMassData && json.has("massData-mass")) {
            MassData mass = new MassData();
            mass.mass = number(json, "massData-mass");
            mass.center.set(vector(json, "massData-center"));
            mass.I = number(json, "massData-I");
            body.setMassData(mass);
        }
        body.setLinearVelocity(vector(json, "linearVelocity"));
        body.setAngularVelocity(number(json, "angularVelocity"));
        bodies.add(body);
    }

    private static Shape shapeOf(JsonNode fixture) {
        if (fixture.has("circle")) {
            CircleShape circle = new CircleShape();
            circle.setRadius(number(fixture.path("circle"), "radius"));
            circle.setPosition(vector(fixture.path("circle"), "center"));
            return circle;
        }
        JsonNode lists = fixture.findPath("vertices");
        Vector2[] points = IntStream.range(0, lists.path("x").size())
                .mapToObj(i -> new Vector2(
                        lists.path("x").path(i).floatValue(),
                        lists.path("y").path(i).floatValue()))
                .toArray(Vector2[]::new);
        if (fixture.has("chain")) {
            ChainShape chain = new ChainShape();
            chain.createChain(points);
            return chain;
        }
        assertThat(points).hasSizeBetween(3, 8);
        for (int i = 0; i < points.length; i++) {
            assertThat(points[(i + 1) % points.length]
                            .cpy()
                            .sub(points[i])
                            .crs(points[(i + 2) % points.length].cpy().sub(points[i])))
                    .as("a turn to the left")
                    .isPositive();
        }
        PolygonShape polygon = new PolygonShape();
        polygon.set(points);
        return polygon;
    }

    private static JointDef definitionOf(JsonNode json) {
        Vector2 a = vector(json, "anchorA");
        Vector2 b = vector(json, "anchorB");
        switch (json.path("type").asText()) {
            case "revolute" -> {
                RevoluteJointDef joint = new RevoluteJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.referenceAngle = number(json, "refAngle");
                joint.enableLimit = json.path("enableLimit").asBoolean();
                joint.lowerAngle = number(json, "lowerLimit");
                joint.upperAngle = number(json, "upperLimit");
                joint.enableMotor = json.path("enableMotor").asBoolean();
                joint.motorSpeed = number(json, "motorSpeed");
                joint.maxMotorTorque = number(json, "maxMotorTorque");
                return joint;
            }
            case "prismatic" -> {
                PrismaticJointDef joint = new PrismaticJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.localAxisA.set(vector(json, "localAxisA"));
                joint.referenceAngle = number(json, "refAngle");
                joint.enableLimit = json.path("enableLimit").asBoolean();
                joint.lowerTranslation = number(json, "lowerLimit");
                joint.upperTranslation = number(json, "upperLimit");
                joint.enableMotor = json.path("enableMotor").asBoolean();
                joint.motorSpeed = number(json, "motorSpeed");
                joint.maxMotorForce = number(json, "maxMotorForce");
                return joint;
            }
            case "distance" -> {
                DistanceJointDef joint = new DistanceJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.length = number(json, "length");
                joint.frequencyHz = number(json, "frequency");
                joint.dampingRatio = number(json, "dampingRatio");
                return joint;
            }
            case "rope" -> {
                RopeJointDef joint = new RopeJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.maxLength = number(json, "maxLength");
                return joint;
            }
            default -> {
                return otherDefinitionOf(json, a, b);
            }
        }
    }

    private static JointDef otherDefinitionOf(JsonNode json, Vector2 a, Vector2 b) {
        switch (json.path("type").asText()) {
            case "weld" -> {
                WeldJointDef joint = new WeldJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.referenceAngle = number(json, "refAngle");
                joint.frequencyHz = number(json, "frequency");
                joint.dampingRatio = number(json, "dampingRatio");
                return joint;
            }
            case "wheel" -> {
                WheelJointDef joint = new WheelJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.localAxisA.set(vector(json, "localAxisA"));
                joint.frequencyHz = number(json, "springFrequency");
                joint.dampingRatio = number(json, "springDampingRatio");
                joint.enableMotor = json.path("enableMotor").asBoolean();
                joint.motorSpeed = number(json, "motorSpeed");
                joint.maxMotorTorque = number(json, "maxMotorTorque");
                return joint;
            }
            case "friction" -> {
                FrictionJointDef joint = new FrictionJointDef();
                joint.localAnchorA.set(a);
                joint.localAnchorB.set(b);
                joint.maxForce = number(json, "maxForce");
                joint.maxTorque = number(json, "maxTorque");
                return joint;
            }
            case "motor" -> {
                MotorJointDef joint = new MotorJointDef();
                joint.linearOffset.set(vector(json, "linearOffset"));
                joint.angularOffset = number(json, "refAngle");
                joint.maxForce = number(json, "maxForce");
                joint.maxTorque = number(json, "maxTorque");
                joint.correctionFactor = number(json, "correctionFactor");
                return joint;
            }
            default -> throw new AssertionError(json);
        }
    }

    private static float number(JsonNode json, String key) {
        return json.path(key).floatValue();
    }

    private static Vector2 vector(JsonNode json, String key) {
        return new Vector2(number(json.path(key), "x"), number(json.path(key), "y"));
    }
}
