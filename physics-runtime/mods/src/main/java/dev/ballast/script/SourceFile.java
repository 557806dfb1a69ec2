package dev.ballast.script;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A source file as the compiler takes it. */
final class SourceFile extends SimpleJavaFileObject {
    final String path;
    private final String text;

    SourceFile(String path, String text) {
        super(URI.create("script:///Source.java"), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    @Override
    public String getName() {
        return path;
    }

    /** Stack traces take their file's name from this. */
    @Override
    public URI toUri() {
        return URI.create(
                "script:///" + URLEncoder.encode(path, StandardCharsets.UTF_8).replace("%2F", "/"));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE && path.endsWith("/" + simpleName + ".java");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
