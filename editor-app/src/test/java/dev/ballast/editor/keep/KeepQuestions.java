package dev.ballast.editor.keep;

import java.util.ArrayDeque;
import java.util.Deque;

/** Holds the questions that a workspace has asked, for a test to answer. */
public final class KeepQuestions implements KeepPrompt {
    private final Deque<Question> open = new ArrayDeque<>();

    public Question next() {
        return open.remove();
    }

    public boolean isEmpty() {
        return open.isEmpty();
    }

    @Override
    public void finishTyping() {}

    @Override
    public void askToKeep(Question question) {
        open.add(question);
    }
}
