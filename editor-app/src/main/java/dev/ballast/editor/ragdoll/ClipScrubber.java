package dev.ballast.editor.ragdoll;

import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.document.Worker;
import dev.ballast.editor.workspace.PosePreview;
import dev.ballast.editor.workspace.Workspace;
import dev.ballast.formats.internal.model.Clip;
import dev.ballast.ragdoll.Animation;
import dev.ballast.ragdoll.internal.BoundRig;
import dev.ballast.ragdoll.internal.limits.ClipCheck;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Checks the clip of the ragdoll in focus against its limits, and shows any moment of it in the viewport. */
final class ClipScrubber {
    /** What was found for one blueprint. With no clip chosen, it only lists those that could be. */
    record Report(Blueprint blueprint, String ragdoll, List<Clip> clips, Optional<Checked> checked) {}

    record Checked(Clip clip, ClipCheck check, List<ClipCheck.Finding> findings) {}

    private final Workspace workspace;
    private final RagdollFocus focus;
    private final ObservableValue<Boolean> shown;
    private final Worker worker;
    private final ReadOnlyObjectWrapper<Optional<Report>> report = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<OptionalDouble> seconds = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private boolean checking;

    /** It works only while it is shown. */
    ClipScrubber(Workspace workspace, RagdollFocus focus, ObservableValue<Boolean> shown) {
        this.workspace = workspace;
        this.focus = focus;
        this.shown = shown;
        worker = workspace.worker().another("Ballast clips");
        Stream.of(
                        shown,
                        focus.property(),
                        workspace.document().playingProperty(),
                        workspace.document().loadsProperty())
                .forEach(source -> source.addListener((value, before, after) -> {
                    leave();
                    check();
                }));
        workspace.blueprint().subscribe(blueprint -> check());
    }

    ReadOnlyObjectProperty<Optional<Report>> reportProperty() {
        return report.getReadOnlyProperty();
    }

    /** The moment that the viewport shows; nothing while it shows the rest pose. */
    ReadOnlyObjectProperty<OptionalDouble> secondsProperty() {
        return seconds.getReadOnlyProperty();
    }

    Optional<Checked> checked() {
        return report.get().flatMap(Report::checked);
    }

    boolean isCurrent() {
        return !checking;
    }

    /** Returns the limits that are broken in the moment that is shown. */
    List<ClipCheck.Breach> breaches() {
        return seconds.get().isEmpty()
                ? List.of()
                : checked()
                        .map(clip -> clip.check().at(seconds.get().getAsDouble()))
                        .orElse(List.of());
    }

    void choose(Optional<String> clip) {
        focus.id()
                .ifPresent(id -> workspace
                        .document()
                        .edit(
                                "Change Clip",
                                scene -> scene.update(
                                        id,
                                        owner -> clip.map(name -> owner.with(Animation.CLIP, name))
                                                .orElseGet(() -> owner.without(Animation.CLIP)))));
    }

    void scrubTo(double time) {
        Optional<Checked> checked = checked();
        if (checked.isEmpty() || workspace.document().playingProperty().get()) {
            leave();
            return;
        }
        Clip clip = checked.get().clip();
        double within = Math.max(0, Math.min(time, clip.seconds()));
        seconds.set(OptionalDouble.of(within));
        workspace
                .posePreview()
                .show(new PosePreview.Still(
                        report.get().orElseThrow().ragdoll(),
                        clip.name(),
                        within,
                        breaches().stream().map(ClipCheck.Breach::bone).collect(Collectors.toSet())));
    }

    void leave() {
        seconds.set(OptionalDouble.empty());
        workspace.posePreview().clear();
    }

    /** Widens the limits of these bones until they hold the whole clip. */
    void widen(List<String> bones) {
        checked()
                .ifPresent(clip -> workspace
                        .repairs()
                        .apply(
                                report.get().orElseThrow().blueprint(),
                                bones.stream()
                                        .distinct()
                                        .map(clip.check()::widen)
                                        .toList()));
    }

    private void check() {
        Blueprint blueprint = workspace.blueprint().getValue();
        Optional<String> ragdoll =
                focus.id().filter(id -> shown.getValue() && blueprint.scene().contains(id));
        if (ragdoll.isEmpty()) {
            take(Optional.empty());
        } else if (!checking) {
            checking = true;
            worker.run(
                    () -> BoundRig.of(blueprint, ragdoll.get()).map(puppet -> examine(blueprint, puppet)),
                    found -> {
                        checking = false;
                        if (shown.getValue() && focus.id().equals(ragdoll)) {
                            take(found);
                        }
                        if (blueprint != workspace.blueprint().getValue()
                                || !focus.id().equals(ragdoll)) {
                            check();
                        }
                    },
                    failure -> {
                        checking = false;
                        workspace.log().error("The clip was not checked. " + failure);
                    });
        }
    }

    private void take(Optional<Report> found) {
        report.set(found);
        seconds.get().ifPresent(this::scrubTo);
    }

    private static Report examine(Blueprint blueprint, BoundRig puppet) {
        List<Clip> clips = puppet.rig().model().clips();
        String chosen = blueprint.scene().entity(puppet.id()).get(Animation.CLIP);
        return new Report(
                blueprint,
                puppet.id(),
                clips,
                clips.stream()
                        .filter(clip -> clip.name().equals(chosen))
                        .findFirst()
                        .map(clip -> {
                            ClipCheck check = ClipCheck.of(puppet, clip);
                            return new Checked(clip, check, check.findings());
                        }));
    }
}
