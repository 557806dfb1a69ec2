package dev.ballast.editor.control;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** Tells where the keyboard's focus can go, and where it is. */
public final class Focus {
    private Focus() {}

    public static Optional<Node> firstStopIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Optional.empty();
        }
        if (node.isFocusTraversable()) {
            return Optional.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstStopIn(child).stream())
                        .findFirst()
                : Optional.empty();
    }

    public static boolean isWithin(@Nullable Node node, Node container) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(container::equals);
    }
}
