package dev.ballast.ragdoll.internal.anatomy;

import dev.ballast.asset.Assets;
import dev.ballast.formats.internal.model.Model;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4d;
import org.joml.Vector3dc;

/** What has been worked out about one model. It is kept with the project's assets, and is safe on any thread. */
public final class Specimen {
    private final Model model;
    private final Flesh flesh;
    private final Skeleton skeleton;
    private final Map<List<Optional<Vector3dc>>, Anatomy> anatomies = new ConcurrentHashMap<>();

    private Specimen(Model model) throws IOException {
        this.model = model;
        List<Patch> patches = Carried.withoutNamed(Patch.allOf(model));
        if (patches.isEmpty()) {
            throw new IOException(
                    "has no skin, so there is no skeleton to make a ragdoll of. Bind its mesh to an armature, and export it with skinning.");
        }
        double area = Patch.totalArea(patches);
        if (!(area > 0 && Double.isFinite(area)) || !model.restPose().stream().allMatch(Matrix4d::isFinite)) {
            throw new IOException(
                    "has a broken skin, which has no size in its rest pose. Check its weights and the scale of its bones, and export it again.");
        }
        Flesh all = new Flesh(patches, model.nodes().size());
        Skeleton whole = skeletonOf(model, all);
        Anatomy laden = new Anatomy(model, all, Stance.turnOf(whole, Optional.empty(), Optional.empty()));
        List<Patch> own = Carried.withoutHeld(patches, laden);
        if (own.size() == patches.size()) {
            flesh = all;
            skeleton = whole;
            anatomies.put(List.of(Optional.empty(), Optional.empty()), laden);
        } else {
            flesh = new Flesh(own, model.nodes().size());
            skeleton = skeletonOf(model, flesh);
        }
    }

    private static Skeleton skeletonOf(Model model, Flesh flesh) throws IOException {
        Skeleton skeleton = new Skeleton(model, flesh, new Matrix4d());
        if (!(skeleton.size() > 0 && Double.isFinite(skeleton.size()))) {
            throw new IOException(
                    "has a broken skin, which follows none of its bones. Check its weights, and export it again.");
        }
        return skeleton;
    }

    /**
     * Returns the specimen of a model, which takes time only once.
     *
     * @throws IOException with a whole sentence for the user
     */
    public static Specimen of(String path, Assets assets) throws IOException {
        if (path.isEmpty()) {
            throw new IOException("It names no model to make a ragdoll of. Choose a glTF or GLB file with a skin.");
        }
        String opening = "The model \"" + path + "\" ";
        if (!Model.isGltf(path)) {
            throw new IOException(
                    opening + "has no skin that Ballast can read. Export it as glTF or GLB, with skinning.");
        }
        Model model;
        try {
            model = Model.read(path, assets);
        } catch (NoSuchFileException e) {
            throw new IOException(
                    opening
                            + (assets.contains(path)
                                    ? "needs a file that is missing: " + e.getMessage()
                                    : "is missing. Its path counts from the project's folder."),
                    e);
        } catch (IOException e) {
            throw new IOException(opening + "cannot be read: " + e.getMessage(), e);
        }
        try {
            return assets.decode(path, Specimen.class, unused -> new Specimen(model));
        } catch (IOException e) {
            throw new IOException(opening + e.getMessage(), e);
        }
    }

    public Model model() {
        return model;
    }

    /** Returns its anatomy, given which of its axes point up and ahead. What is not given is guessed. */
    public Anatomy standing(Optional<Vector3dc> up, Optional<Vector3dc> front) {
        return anatomies.computeIfAbsent(
                List.of(up, front), unused -> new Anatomy(model, flesh, Stance.turnOf(skeleton, up, front)));
    }

    /** Returns its longest side in metres, taking its unit to be whichever makes that between 15 cm and 15 m. */
    public double likelySize() {
        double size = skeleton.size();
        if (size >= 1500 && size < 15_000) {
            return size / 1000;
        }
        return size / Math.pow(100, Math.floor(Math.log(size / 0.15) / Math.log(100)));
    }
}
