package dev.ballast.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.ballast.component.RigidBody;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneSchemaTest {
    private static final Path PUBLISHED = Frozen.REPOSITORY.resolve("docs/scene.schema.json");
    private static final JsonSchemaFactory VALIDATORS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);

    private static String text;
    private static JsonSchema schema;

    @BeforeAll
    static void generate() throws IOException {
        text = SceneSchema.text();
        schema = VALIDATORS.getSchema(text);
    }

    @Test
    void thePublishedSchemaSaysWhatTheDeclarationsSay() throws IOException {
        if (Boolean.getBoolean("ballast.rewrite")) {
            Files.writeString(PUBLISHED, text);
        }
        assertThat(Files.readString(PUBLISHED))
                .as("Run this test with -Dballast.rewrite=true to rewrite the schema")
                .isEqualTo(text);
    }

    @Test
    void itIsAValidSchema() {
        assertThat(VALIDATORS
                        .getSchema(SchemaLocation.of("classpath:draft-07/schema"))
                        .validate(text, InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void aKeyHasItsMeaningUnitDefaultAndRange() {
        JsonNode mass = schema.getSchemaNode().at("/definitions/rigidBody/properties/mass");

        assertThat(mass.get("description").asText()).contains(RigidBody.MASS.help(), "Unit: kg.");
        assertThat(mass.get("default").asDouble()).isEqualTo(1);
        assertThat(mass.get("minimum").asDouble())
                .isEqualTo(RigidBody.MASS.range().min());
    }

    @Test
    void everySampleAndFrozenSceneIsValid() throws IOException {
        List<Path> files = new ArrayList<>(Frozen.scenesIn(Frozen.REPOSITORY.resolve("scenes")));
        assertThat(files).isNotEmpty();
        files.addAll(Frozen.scenes());
        for (Path file : files) {
            assertThat(schema.validate(Files.readString(file), InputFormat.JSON))
                    .as(file.toString())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'name': 'no id'                                                      | required
        'id': 'a/b'                                                          | pattern
        'id': 'a', 'position': [1]                                           | minItems
        'id': 'a', 'collider': {}                                            | additionalProperties
        'id': 'a', 'components': {'colider': {}}                             | additionalProperties
        'id': 'a', 'components': {'collider': {'raduis': 1}}                 | additionalProperties
        'id': 'a', 'components': {'collider': {'radius': -1}}                | minimum
        'id': 'a', 'components': {'collider': {'shape': 'ball'}}             | enum
        'id': 'a', 'components': {'collider': {'layers': [32]}}              | maximum
        'id': 'a', 'components': {'rigidBody': {'mass': null}}               | type
        'id': 'a', 'components': {'visual': {'color': 'red'}}                | pattern
        'id': 'a', 'overrides': {'b': {'components': {'rigidBody': {'mass': -1}}}} | minimum
        """)
    void aMistakeIsRejected(String entity, String keyword) {
        assertThat(schema.validate(sceneOf(entity), InputFormat.JSON))
                .anyMatch(fault -> fault.getType().equals(keyword));
    }

    @Test
    void aPluginsComponentIsLetThrough() {
        assertThat(schema.validate(
                        sceneOf("'id': 'a', 'components': {'acme:health': {'hearts': 3}}"), InputFormat.JSON))
                .isEmpty();
    }

    private static String sceneOf(String entity) {
        return ("{'format': 'ballast-scene', 'version': 1, 'entities': [{" + entity + "}]}").replace('\'', '"');
    }
}
