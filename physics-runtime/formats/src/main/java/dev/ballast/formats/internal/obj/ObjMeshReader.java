package dev.ballast.formats.internal.obj;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.ballast.asset.MeshReader;
import dev.ballast.file.internal.TextFile;
import dev.ballast.geometry.TriangleMesh;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads the faces of all of an OBJ file's objects as one mesh. */
public final class ObjMeshReader implements MeshReader {
    @Override
    public List<String> extensions() {
        return List.of("obj");
    }

    @Override
    public TriangleMesh read(InputStream in) throws IOException {
        TextFile file = TextFile.read(in);
        TriangleCount.check(file.reader());
        GeometryLines lines = new GeometryLines(file.reader());
        Geometry geometry = new Geometry(lines);
        BasicWritableObj target = new BasicWritableObj();
        target.setVertexConsumer(geometry::addVertex);
        target.setFaceConsumer(geometry::addFace);
        try {
            ObjReader.read(lines, target);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("line " + lines.getLineNumber() + ": " + e.getMessage(), e);
        }
        return geometry.toMesh();
    }

    /** Gathers plain numbers; the library's own model takes an object for each vertex and face. */
    private static final class Geometry {
        private final GeometryLines lines;
        private final DoubleStream.Builder coordinates = DoubleStream.builder();
        private final IntStream.Builder sizesAndCorners = IntStream.builder();
        private int triangles;
        private int highestIndex = -1;
        private int lineOfHighestIndex;

        Geometry(GeometryLines lines) {
            this.lines = lines;
        }

        void addVertex(FloatTuple vertex) {
            for (int axis = 0; axis < 3; axis++) {
                if (!Float.isFinite(vertex.get(axis))) {
                    throw new IllegalArgumentException("a coordinate is too large.");
                }
                coordinates.add(vertex.get(axis));
            }
        }

        void addFace(ObjFace face) {
            triangles += face.getNumVertices() - 2;

            sizesAndCorners.add(face.getNumVertices());
            for (int corner = 0; corner < face.getNumVertices(); corner++) {
                int index = face.getVertexIndex(corner);
                if (index < 0) {
                    throw new IllegalArgumentException("a face counts back past the first vertex.");
                }
                if (index > highestIndex) {
                    highestIndex = index;
                    lineOfHighestIndex = lines.getLineNumber();
                }
                sizesAndCorners.add(index);
            }
        }

        TriangleMesh toMesh() throws IOException {
            double[] read = coordinates.build().toArray();
            if (triangles == 0) {
                throw new IOException("it has no faces (lines that start with \"f\").");
            }
            if (highestIndex >= read.length / 3) {
                throw new IOException("line " + lineOfHighestIndex + ": a face names vertex " + (highestIndex + 1)
                        + ", but the file has only " + read.length / 3 + ".");
            }
            float[] positions = new float[read.length];
            for (int i = 0; i < read.length; i++) {
                positions[i] = (float) read[i];
            }
            IntStream.Builder indices = IntStream.builder();
            int[] faces = sizesAndCorners.build().toArray();
            for (int at = 0; at < faces.length; at += faces[at] + 1) {
                Polygons.triangulate(Arrays.copyOfRange(faces, at + 1, at + 1 + faces[at]), positions, indices);
            }
            return TriangleMesh.of(positions, indices.build().toArray());
        }
    }
}
