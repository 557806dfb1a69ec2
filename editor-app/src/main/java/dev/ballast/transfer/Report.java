package dev.ballast.transfer;

import dev.ballast.formats.internal.exchange.Export;
import dev.ballast.formats.internal.exchange.Import;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What an import or an export ends with: what went through, and what was approximated or left out. */
public record Report(String heading, String contents, List<String> notes) {
    public static Report of(String fileName, Import read, boolean again, List<String> further) {
        return new Report(
                (again ? "Updated from " : "Imported ") + fileName,
                read.contents(),
                Stream.concat(read.notes().stream(), further.stream()).toList());
    }

    public static Report of(Path file, Export written) {
        return new Report("Exported " + file.getFileName(), written.contents(), written.notes());
    }

    public String summary() {
        return "It has " + contents + "." + (notes.isEmpty() ? " Nothing was approximated or left out." : "");
    }
}
