package dev.ballast.editor.document;

/** Exceptions that nobody foresaw. Each goes to the handler of uncaught ones, which the editor turns into a log entry and a dialog. */
public final class Faults {
    private static final String OPENING = "Something went wrong inside Ballast: ";

    private Faults() {}

    /** Reports one that was caught so that its thread can go on. */
    public static void report(Throwable fault) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }

    public static String messageOf(Throwable fault) {
        return OPENING + fault;
    }

    /** Tells whether a failure's message is of a fault, which has a dialog of its own. */
    public static boolean isBehind(String message) {
        return message.startsWith(OPENING);
    }
}
