package dev.ballast.editor.ragdoll.doctor;

import dev.ballast.advice.internal.Checkup;
import dev.ballast.blueprint.Blueprint;
import dev.ballast.editor.job.Progress;
import dev.ballast.editor.ragdoll.bench.Dummy;
import dev.ballast.editor.ragdoll.bench.Stage;
import dev.ballast.editor.ragdoll.bench.Stunt;
import dev.ballast.scene.Problem;
import dev.ballast.scene.Scene;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Looks a limp copy of a ragdoll over, at rest and then in every test. Each finding's fix is applied to the copy before the search
 * goes on, so a fault is named once, and not again by all that it leads to.
 */
final class Examination {
    static final String OVERLAP = "Bodies that start inside others";
    static final String PULLED_APART = "Joints that start pulled apart";

    private static final int MOST_AT_REST = 50;
    private static final int MOST_IN_TESTS = 6;
    /** A fix that does not cure must at least leave no more than this share of the trouble. */
    private static final double WORTHWHILE = 0.7;

    private final Progress progress;
    private final List<Problem> findings = new ArrayList<>();
    private final Set<Symptom.Kind> incurable = EnumSet.noneOf(Symptom.Kind.class);
    private Dummy dummy;

    private Examination(Dummy dummy, Progress progress) {
        this.dummy = dummy;
        this.progress = progress;
    }

    /** Returns the findings, whose fixes apply in this order. A ragdoll with errors has those alone, as parts of it are missing. */
    static List<Problem> of(Blueprint blueprint, String ragdoll, Progress progress) throws InterruptedException {
        List<Problem> errors = blueprint.scene().subtree(ragdoll).stream()
                .flatMap(entity -> blueprint.problemsOf(entity.id()).stream())
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            return errors;
        }
        Dummy dummy = Dummy.of(blueprint, ragdoll).orElseThrow().limp();
        if (Stage.of(dummy, Stunt.DROP).isEmpty()) {
            return List.of(Problem.warning("It has no bone that can fall.").on(ragdoll));
        }
        Examination examination = new Examination(dummy, progress);
        examination.atRest(RestPoses::of);
        examination.atRest(Masses::worstOf);
        examination.atRest(Examination::clashes);
        examination.inTests();
        return List.copyOf(examination.findings);
    }

    static Scene fixed(Scene start, List<Problem> findings) {
        Scene scene = start;
        for (Problem finding : findings) {
            scene = finding.fixes().isEmpty()
                    ? scene
                    : scene.apply(finding.fixes().get(0).changes(scene));
        }
        return scene;
    }

    private static List<Problem> clashes(Blueprint standing) {
        return Checkup.of(standing).problems().stream()
                .filter(problem -> Set.of(OVERLAP, PULLED_APART).contains(problem.topic()))
                .map(problem -> Problem.warning(problem.message().replaceFirst("(?s)\\. Move [^.\"]*\\.$", "."))
                        .on(problem.entity().orElseThrow())
                        .involving(problem.others().toArray(String[]::new))
                        .about(problem.topic())
                        .withFix(problem.fixes().get(0)))
                .toList();
    }

    /** One fault can hide another, so a check is repeated until it finds nothing new. */
    private void atRest(Function<Blueprint, List<Problem>> check) {
        List<Problem> found;
        do {
            found = check.apply(dummy.standing()).stream()
                    .filter(problem -> !findings.contains(problem))
                    .toList();
            found.forEach(this::note);
        } while (!found.isEmpty() && findings.size() < MOST_AT_REST);
    }

    private void inTests() throws InterruptedException {
        for (int round = 0; round < MOST_IN_TESTS; round++) {
            List<Symptom> symptoms = firstTrouble();
            if (symptoms.isEmpty()) {
                return;
            }
            note(diagnosis(symptoms));
        }
    }

    private List<Symptom> firstTrouble() throws InterruptedException {
        List<Stunt> tests = List.of(Stunt.values());
        for (Stunt test : tests) {
            progress.report("Examining: " + test.label(), (double) tests.indexOf(test) / tests.size());
            List<Symptom> symptoms = symptomsOf(dummy, test);
            if (!symptoms.isEmpty()) {
                return symptoms;
            }
        }
        return List.of();
    }

    /** Tries remedies for the worst symptom, and takes the first that cures the test, or else the one that helps most. */
    private Problem diagnosis(List<Symptom> symptoms) throws InterruptedException {
        Symptom worst = symptoms.get(0);
        Optional<Remedies.Remedy> best = Optional.empty();
        double least = WORTHWHILE * troubleOf(symptoms);
        for (Remedies.Remedy remedy : Remedies.of(worst, dummy.standing())) {
            progress.report("Trying a fix: " + remedy.fix().label(), -1);
            double left = troubleOf(
                    symptomsOf(dummy.edited(scene -> scene.apply(remedy.fix().changes(scene))), worst.test()));
            if (left < least) {
                least = left;
                best = Optional.of(remedy);
            }
            if (left == 0) {
                break;
            }
        }
        if (best.isEmpty()) {
            incurable.add(worst.kind());
            return Problem.warning(worst.sentence("it") + " No fix that was tried helps. Watch that test on the bench.")
                    .on(worst.bone())
                    .about(worst.kind().topic());
        }
        Remedies.Remedy remedy = best.get();
        String text = remedy.bone().equals(worst.bone())
                ? worst.sentence("it") + " " + remedy.cause()
                : remedy.cause() + " "
                        + worst.sentence(dummy.scene().entity(worst.bone()).displayName());
        return Problem.warning(text)
                .on(remedy.bone())
                .about(worst.kind().topic())
                .withFix(remedy.fix());
    }

    private List<Symptom> symptomsOf(Dummy tried, Stunt test) throws InterruptedException {
        return Observation.of(tried, test).stream()
                .filter(symptom -> !incurable.contains(symptom.kind()))
                .toList();
    }

    private void note(Problem finding) {
        findings.add(finding);
        dummy = dummy.edited(scene -> fixed(scene, List.of(finding)));
    }

    private static double troubleOf(List<Symptom> symptoms) {
        return symptoms.stream().mapToDouble(Symptom::severity).sum();
    }
}
