package dev.ballast.code.internal;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps what the compiler writes in memory, so that nothing is added to the project's folder. */
final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, ClassFile> classes = new HashMap<>();

    ClassCollector(JavaFileManager files) {
        super(files);
    }

    Map<String, ClassFile> classes() {
        return Map.copyOf(classes);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("script:///Output.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classes.put(name, new ClassFile(source.getName(), this));
                    }
                };
            }
        };
    }
}
