package dev.ballast.editor.viewport;

import dev.ballast.editor.viewport.camera.View;
import dev.ballast.editor.viewport.paint.Coat;
import dev.ballast.editor.viewport.raster.Sun;
import dev.ballast.editor.viewport.solid.Painted;
import dev.ballast.editor.viewport.solid.SectionPlane;
import dev.ballast.editor.viewport.solid.Solid;
import dev.ballast.editor.viewport.solid.Solids;
import dev.ballast.geometry.Pose;
import dev.ballast.geometry.Shape;
import dev.ballast.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DepthTest;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The bottom layer: a lit node for each solid, or for each of the {@link Batches}, on a clear background. */
final class SolidLayer extends Group {
    /** Beyond this many solids, round ones are made coarser. */
    private static final int CROWD = 300;

    private static final double SEE_THROUGH_OPACITY = 0.18;
    private static final double TRANSLUCENT_OPACITY = 0.5;
    private static final double WALKABLE_OPACITY = 0.4;

    private final LitMeshes meshes;
    /** The nodes of one solid share its transform. */
    private final Map<Solid, List<MeshView>> nodes = new HashMap<>();

    private final Materials materials = new Materials();
    /** Pictures lie in one plane, so they are painted from back to front with no test of depth, before all else. */
    private final Group pictures = new Group();

    private final Group opaque = new Group();
    private final Group translucent = new Group();
    private final Group walkable = new Group();
    private final Batches batches = new Batches(opaque);
    private final SkinNodes skins = new SkinNodes(materials, opaque, translucent);
    private final SkinNodes sideSkins = new SkinNodes(materials, opaque, translucent);
    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine cameraPose = new Affine();
    private final DirectionalLight headlight = new DirectionalLight(Color.gray(0.25));
    private final Group world;
    private SubScene subScene;
    private Optional<TriangleMesh> walkableShown = Optional.empty();
    private Optional<SectionPlane> walkableCut = Optional.empty();

    SolidLayer(LitMeshes meshes, boolean antialiased) {
        this.meshes = meshes;
        DirectionalLight sun = new DirectionalLight(Color.color(0.58, 0.55, 0.5));
        sun.setDirection(point(Sun.direction().negate()));
        AmbientLight sky = new AmbientLight(Color.color(0.42, 0.44, 0.49));
        List.of(sky, sun, headlight).forEach(light -> light.getExclusionScope().add(pictures));
        AmbientLight plain = new AmbientLight(Color.WHITE);
        plain.getScope().add(pictures);
        pictures.setDepthTest(DepthTest.DISABLE);
        world = new Group(sky, sun, headlight, plain, pictures, opaque, walkable, translucent);

        camera.getTransforms().add(cameraPose);
        subScene = attach(antialiased);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** A sub-scene's antialiasing is fixed when it is made, so this moves everything to a new one. */
    void setAntialiased(boolean antialiased) {
        subScene.setCamera(null);
        subScene.setRoot(new Group());
        subScene = attach(antialiased);
    }

    void apply(Solids.Changes changes) {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            // Each node would only log a warning.
            return;
        }
        if (!changes.removed().isEmpty()) {
            Set<MeshView> gone = changes.removed().stream()
                    .map(nodes::remove)
                    .filter(Objects::nonNull)
                    .flatMap(List::stream)
                    .collect(Collectors.toSet());
            pictures.getChildren().removeAll(gone);
            opaque.getChildren().removeAll(gone);
            translucent.getChildren().removeAll(gone);
            changes.removed().forEach(batches::remove);
            materials.forget();
        }
        int sides = nodes.size() + batches.solids() + changes.added().size() > CROWD ? 12 : 40;
        boolean crowd = changes.added().size() >= Batches.WORTH_IT;
        for (Solid solid : changes.added()) {
            Solid.Look look = solid.look();
            boolean plain = solid.isFixed()
                    && look.presence() == Solid.Presence.OPAQUE
                    && look.painted().isEmpty();
            if (look.isDrawn()
                    && !look.isSkinned()
                    && !(crowd && plain && batches.add(solid, meshOf(look, sides), materials.of(look.rgb(), 1)))) {
                giveNodes(solid, sides);
            }
        }
        for (Solid solid : changes.moved()) {
            if (batches.hasMoved(solid)) {
                batches.remove(solid);
                giveNodes(solid, sides);
            }
            List<MeshView> own = nodes.get(solid);
            if (own != null) {
                set((Affine) own.get(0).getTransforms().get(0), solid.pose().toMatrix());
                if (pictures.equals(own.get(0).getParent())) {
                    own.forEach(
                            node -> node.setViewOrder(-solid.pose().position().z()));
                }
            }
        }
        batches.finish();
    }

    void showSkins(Solids scene, Solids side) {
        if (Platform.isSupported(ConditionalFeature.SCENE3D)) {
            skins.show(scene);
            sideSkins.show(side);
        }
    }

    void showWalkable(Optional<TriangleMesh> surface, Optional<SectionPlane> section) {
        if ((surface.equals(walkableShown) && section.equals(walkableCut))
                || !Platform.isSupported(ConditionalFeature.SCENE3D)) {
            return;
        }
        walkableShown = surface;
        walkableCut = section;
        walkable.getChildren().clear();
        surface.<Shape>map(Shape.Mesh::new)
                .flatMap(whole ->
                        section.map(plane -> plane.cut(whole, Pose.IDENTITY)).orElse(Optional.of(whole)))
                .ifPresent(shown -> {
                    MeshView node = new MeshView(meshes.of(shown, 0));
                    node.setMaterial(materials.of(NavMeshes.BLUE, WALKABLE_OPACITY));
                    node.setTranslateY(NavMeshes.LIFT);
                    walkable.getChildren().add(node);
                });
    }

    void show(View view) {
        subScene.setWidth(view.width());
        subScene.setHeight(view.height());
        // JavaFX's camera looks along +Z with Y down.
        set(cameraPose, view.eye().toMatrix().scale(1, -1, -1));
        camera.setFieldOfView(Math.toDegrees(view.camera().fieldOfView()));
        camera.setNearClip(view.near());
        camera.setFarClip(view.far());
        headlight.setDirection(point(view.eye().rotate(new Vector3d(0, 0, -1))));
    }

    private SubScene attach(boolean antialiased) {
        SubScene made =
                new SubScene(world, 1, 1, true, antialiased ? SceneAntialiasing.BALANCED : SceneAntialiasing.DISABLED);
        made.setCamera(camera);
        getChildren().setAll(made);
        return made;
    }

    private void giveNodes(Solid solid, int sides) {
        Solid.Look look = solid.look();
        List<MeshView> made = look.painted()
                .filter(any -> !look.isSeeThrough())
                .map(painted -> attach(look, painted))
                .orElseGet(() -> List.of(attach(look, sides)));
        Affine pose = new Affine();
        made.forEach(node -> node.getTransforms().add(pose));
        nodes.put(solid, made);
    }

    private Mesh meshOf(Solid.Look look, int sides) {
        return look.flat() ? meshes.ofFlat(look.shape(), sides) : meshes.of(look.shape(), sides);
    }

    private MeshView attach(Solid.Look look, int sides) {
        MeshView node = new MeshView(meshOf(look, sides));
        node.setMaterial(materials.of(look.rgb(), opacityOf(look)));
        (look.isSeeThrough() ? translucent : opaque).getChildren().add(node);
        return node;
    }

    private List<MeshView> attach(Solid.Look look, Painted painted) {
        List<MeshView> made = new ArrayList<>();
        for (Mesh mesh : meshes.of(painted, ((Shape.Mesh) look.shape()).surface())) {
            Coat coat = painted.paintwork().coats().get(made.size());
            MeshView node = new MeshView(mesh);
            node.setMaterial(painted.isPicture() ? materials.unlit(coat) : materials.of(coat, look.rgb()));
            // A level collides, and is picked, from both sides, so none of it may be invisible.
            if (look.isLevel()
                    && !LitMeshes.isDoubleSided(painted.model().surfaces().get(made.size()))) {
                node.setCullFace(CullFace.NONE);
            }
            (painted.isPicture() ? pictures : coat.isSeeThrough() ? translucent : opaque)
                    .getChildren()
                    .add(node);
            made.add(node);
        }
        return made;
    }

    private static double opacityOf(Solid.Look look) {
        if (look.presence() == Solid.Presence.TRANSLUCENT) {
            return TRANSLUCENT_OPACITY;
        }
        return look.isSeeThrough() ? SEE_THROUGH_OPACITY : 1;
    }

    private static Point3D point(Vector3dc vector) {
        return new Point3D(vector.x(), vector.y(), vector.z());
    }

    private static void set(Affine affine, Matrix4dc m) {
        affine.setToTransform(
                m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(),
                m.m32());
    }
}
