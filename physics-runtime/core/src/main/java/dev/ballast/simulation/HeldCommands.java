package dev.ballast.simulation;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * The forces and moves from outside, which wait for the next advance and act through all of it.
 *
 * @param pushed those that came since the last advance
 * @param leftOver the forces of advances that ran no step
 */
record HeldCommands(PVector<Command> pushed, List<Command> leftOver) {
    static final HeldCommands NONE = new HeldCommands(TreePVector.empty(), List.of());

    HeldCommands plus(Command command) {
        return new HeldCommands(pushed.plus(command), leftOver);
    }

    /** Returns what acts in a step that starts so many steps before the advance's time is up. */
    List<Command> inStep(double stepsLeft) {
        return Stream.concat(forces().stream(), moves().stream().map(move -> move.partOfTheWay(1 / stepsLeft)))
                .toList();
    }

    List<Command> moves() {
        return pushed.stream().filter(Command::isMove).toList();
    }

    /** Returns what waits on after an advance that ran no step. */
    HeldCommands unspent() {
        return new HeldCommands(TreePVector.empty(), forces());
    }

    /** A force that is pushed in every frame takes the place of its last, or fast frames would push harder. */
    private List<Command> forces() {
        List<Command> fresh =
                pushed.stream().filter(command -> !command.isMove()).toList();
        Set<String> renewed = fresh.stream().map(Command::entity).collect(Collectors.toSet());
        return Stream.concat(leftOver.stream().filter(force -> !renewed.contains(force.entity())), fresh.stream())
                .toList();
    }
}
