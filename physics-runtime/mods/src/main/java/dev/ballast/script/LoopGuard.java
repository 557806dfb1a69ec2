package dev.ballast.script;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.ballast.code.internal.Javac;
import dev.ballast.code.internal.SourceFile;
import dev.ballast.script.internal.Patience;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Java cannot stop a thread, so each loop and method of a script is made to ask whether it has gone on too long. Every line keeps its number. */
final class LoopGuard extends TreeScanner<Void, Void> {
    private static final String OPENING = "{" + Patience.class.getName() + ".check();";

    private final List<StatementTree> bodies = new ArrayList<>();

    private LoopGuard() {}

    /** Returns the file with its loops guarded, or as it is if it cannot be parsed. */
    static SourceFile guard(SourceFile file, JavaCompiler compiler, JavaFileManager files) throws IOException {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), files, errors, List.of("-proc:none"), null, List.of(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        if (errors.getDiagnostics().stream().anyMatch(Javac::isError)) {
            return file;
        }
        LoopGuard loops = new LoopGuard();
        loops.scan(unit, null);
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        SortedMap<Long, String> insertions = new TreeMap<>(Comparator.reverseOrder());
        for (StatementTree body : loops.bodies) {
            insertions.merge(positions.getStartPosition(unit, body), OPENING, String::concat);
            insertions.merge(positions.getEndPosition(unit, body), "}", String::concat);
        }
        StringBuilder text = new StringBuilder(file.getCharContent(true));
        insertions.forEach((at, inserted) -> text.insert(at.intValue(), inserted));
        return new SourceFile(file.path, text.toString());
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof WhileLoopTree loop) {
            bodies.add(loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            bodies.add(loop.getStatement());
        } else if (tree instanceof ForLoopTree loop) {
            bodies.add(loop.getStatement());
        } else if (tree instanceof MethodTree method && method.getBody() != null && method.getReturnType() != null) {
            // A constructor, which has no return type, may have to begin with a call of another.
            bodies.add(method.getBody());
        }
        return super.scan(tree, null);
    }
}
