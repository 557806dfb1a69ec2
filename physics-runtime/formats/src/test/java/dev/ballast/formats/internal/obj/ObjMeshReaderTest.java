package dev.ballast.formats.internal.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ballast.asset.AssetSource;
import dev.ballast.asset.Assets;
import dev.ballast.geometry.TriangleMesh;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjMeshReaderTest {
    private static final String SQUARE = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f 1 2 3 4",
                "f -4 -3 -2 -1",
                "f 1 2 3\nf 1 3 4\n",
                "vt 0,5 0\nvn nan 0 1\nf 1/1/1 2/1/1 3//1 4/1",
                "mtllib missing.mtl\no Floor\ng a b\nusemtl\ns off\nl 1 2\n  F\t1 2 3 4 # the floor",
                "f 1 2 \\\n 3 4",
                "f 1 2 3 5\nv 0 2e0 +0 1 0.5 0.5"
            })
    void everySpellingOfAFaceGivesTheSameSurface(String faces) throws IOException {
        TriangleMesh mesh = read(SQUARE + faces);

        assertThat(areasFacingZ(mesh)).containsExactly(2, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndWindowsLineEndingsDoNotCostTheFirstVertex(String charset) throws IOException {
        byte[] bytes = ("\uFEFF" + SQUARE + "f 1 2 3 4\n").replace("\n", "\r\n").getBytes(Charset.forName(charset));

        assertThat(new ObjMeshReader().read(new ByteArrayInputStream(bytes)).positions())
                .containsExactly(0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({"f 1 2 3 4 5 6, 1", "f 3 4 5 6 1 2, 1", "f 1 6 5 4 3 2, -1"})
    void aConcaveFaceKeepsItsNotchAndItsFront(String face, int side) throws IOException {
        TriangleMesh mesh = read("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\n" + face);

        assertThat(Arrays.stream(areasFacingZ(mesh)).min().orElseThrow() * side).isPositive();
        assertThat(Arrays.stream(areasFacingZ(mesh)).map(Math::abs).sum()).isEqualTo(3);
    }

    @Test
    void aFaceThatCrossesItselfStillGivesTriangles() throws IOException {
        assertThat(read(SQUARE + "v 5 1 0\nf 1 3 5 2 4").triangleCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v 1,5 0 0          | "1,5" has a decimal comma
            v 1 0              | a vertex needs three numbers
            v nan 0 0          | "nan" is not a number
            v 1e99 0 0         | a coordinate is too large
            f 1 2              | a face needs at least three vertices
            f 0 1 2            | "0" is not the number of a vertex
            f 1 2 99999999999  | "99999999999" is not the number of a vertex
            f 1 2 9            | a face names vertex 9, but the file has only 4
            f -1 -2 -5         | a face counts back past the first vertex
            <<<<<<< HEAD       | it has a git conflict marker
            """)
    void aMistakeIsRefusedWithItsLineAndCause(String line, String cause) {
        assertThatThrownBy(() -> read(SQUARE + "# comment\n" + line + "\nf 1 2 3\n"))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("line 6: " + cause);
    }

    @Test
    void aFileWithoutFacesSaysSo() {
        assertThatThrownBy(() -> read(SQUARE)).hasMessageContaining("no faces");
    }

    @Test
    void tooManyTrianglesAreRefusedByName() {
        String thousandTriangles = "f" + " 1 2 3".repeat(334) + "\n";

        assertThatThrownBy(() -> read(SQUARE + thousandTriangles.repeat(5001)))
                .hasMessage("line 5005: it has more than the limit of 5,000,000 triangles.");
    }

    @Tag("corpus")
    @ParameterizedTest
    @ValueSource(strings = {"dungeon.obj", "undulating.obj"})
    void realLevelsKeepEveryVertexAndFace(String name) throws IOException {
        Path folder = Path.of(System.getProperty("ballast.root"), "../shared/data/obj");
        assumeTrue(Files.isDirectory(folder), "The corpus is not at " + folder);
        List<String> lines = Files.readAllLines(folder.resolve(name));

        TriangleMesh mesh = Assets.from(AssetSource.folder(folder)).mesh(name);

        assertThat(mesh.vertexCount())
                .isEqualTo(lines.stream().filter(line -> line.startsWith("v ")).count());
        assertThat(mesh.triangleCount())
                .isEqualTo(lines.stream()
                        .filter(line -> line.startsWith("f "))
                        .mapToInt(line -> line.strip().split("\\s+").length - 3)
                        .sum());
    }

    private static TriangleMesh read(String text) throws IOException {
        return new ObjMeshReader().read(new ByteArrayInputStream(text.getBytes(Charset.forName("UTF-8"))));
    }

    private static double[] areasFacingZ(TriangleMesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(triangle -> {
                    Vector3d first = mesh.corner(triangle, 0, new Vector3d());
                    Vector3d edge = mesh.corner(triangle, 1, new Vector3d()).sub(first);
                    return edge.cross(mesh.corner(triangle, 2, new Vector3d()).sub(first)).z / 2;
                })
                .toArray();
    }
}
