package dev.ballast.editor.files;

import dev.ballast.editor.document.MessageLog;
import dev.ballast.transfer.Report;

/** Shows the report of an import or an export, and keeps it in the console. */
final class Reports {
    private Reports() {}

    static void tell(Report report, MessageLog log, Prompts prompts, Runnable closed) {
        report.notes().forEach(note -> log.add(MessageLog.Level.WARNING, note));
        log.info(report.heading() + ". " + report.summary());
        prompts.showReport(report, closed);
    }
}
