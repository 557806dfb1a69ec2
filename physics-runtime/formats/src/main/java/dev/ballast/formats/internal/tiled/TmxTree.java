package dev.ballast.formats.internal.tiled;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ballast.formats.internal.input.Flaw;
import dev.ballast.formats.internal.input.SourceText;
import dev.ballast.scene.internal.SizeLimits;
import java.io.IOException;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.StringTokenizer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Turns a map, tileset or template in XML into the tree that Tiled's JSON has for it, so that one reader serves both. */
final class TmxTree {
    private static final int DEEPEST = 100;
    private static final int MOST_ELEMENTS = 10_000_000;
    private final XMLStreamReader xml;
    private final Runnable pulse;

    private TmxTree(XMLStreamReader xml, Runnable pulse) {
        this.xml = xml;
        this.pulse = pulse;
    }

    /** The pulse is run now and then, and may throw to cancel. */
    static ObjectNode parse(SourceText text, Runnable pulse) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Old maps have a DOCTYPE line. It is passed over, and nothing that it names or declares is used.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        try {
            measure(factory.createXMLStreamReader(text.trimmedReader()), pulse);
            XMLStreamReader xml = factory.createXMLStreamReader(text.trimmedReader());
            while (!xml.isStartElement()) {
                xml.next();
            }
            String sort = xml.getLocalName();
            ObjectNode tree = new TmxTree(xml, pulse).element().put("type", sort);
            while (xml.hasNext()) {
                xml.next();
            }
            return tree;
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new Flaw("its XML is broken or cut short"
                    + (e.getLocation() == null
                            ? ""
                            : " on line " + e.getLocation().getLineNumber()) + ": " + cause);
        } catch (MissingResourceException e) {
            // The JDK's parser has no words for some faults in a DOCTYPE.
            throw new Flaw("its XML has a broken DOCTYPE.");
        }
    }

    /** Meets the limits before there is a tree, which takes many times the room of its text. */
    private static void measure(XMLStreamReader xml, Runnable pulse) throws XMLStreamException {
        int depth = 0;
        int elements = 0;
        int objects = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
            if (event == XMLStreamConstants.START_ELEMENT) {
                pulse.run();
                if (depth++ > DEEPEST || ++elements > MOST_ELEMENTS) {
                    throw new Flaw(
                            "its XML is too large or too deeply nested: the limits are 10,000,000 elements and 100 levels.");
                }
                if (xml.getLocalName().equals("object") && ++objects > SizeLimits.MAX_ENTITIES) {
                    throw Flaw.tooManyEntities();
                }
            }
        }
    }

    private ObjectNode element() throws XMLStreamException {
        pulse.run();
        String name = xml.getLocalName();
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                String childName = xml.getLocalName();
                adopt(name, node, childName, element());
            } else if (xml.isCharacters()) {
                text.append(xml.getText());
            }
        }
        if (!text.toString().isBlank()) {
            node.put(name.equals("property") ? "value" : "data", text.toString());
        }
        return node;
    }

    private static void adopt(String parentName, ObjectNode parent, String name, ObjectNode child) {
        switch (parentName + ">" + name) {
            case "template>tileset", "template>object", "tile>objectgroup" -> parent.set(name, child);
            case "data>tile", "chunk>tile" ->
                listIn(parent, "data").add(child.path("gid").asText("0"));
            case "map>tileset", "tileset>tile", "objectgroup>object", "data>chunk" ->
                listIn(parent, name + "s").add(child);
            case "properties>property" -> listIn(parent, "properties").add(child);
            case "layer>data", "image>data" -> parent.setAll(child);
            case "object>ellipse", "object>capsule", "object>point" -> parent.put(name, true);
            case "object>polygon", "object>polyline" ->
                parent.set(name, pointsOf(child.path("points").asText()));
            default -> adoptAnywhere(parent, name, child);
        }
    }

    private static void adoptAnywhere(ObjectNode parent, String name, ObjectNode child) {
        switch (name) {
            case "layer" -> listIn(parent, "layers").add(child.put("type", "tilelayer"));
            case "objectgroup", "imagelayer", "group" ->
                listIn(parent, "layers").add(child.put("type", name));
            case "properties" -> parent.setAll(child);
            case "image" ->
                Map.of(
                                "source",
                                "image",
                                "width",
                                "imagewidth",
                                "height",
                                "imageheight",
                                "trans",
                                "transparentcolor",
                                "data",
                                "imagedata")
                        .forEach((inXml, inJson) -> parent.set(inJson, child.get(inXml)));
            default -> parent.set(name, child);
        }
    }

    private static ArrayNode listIn(ObjectNode parent, String key) {
        return parent.get(key) instanceof ArrayNode list ? list : parent.putArray(key);
    }

    private static ArrayNode pointsOf(String pairs) {
        ArrayNode points = JsonNodeFactory.instance.arrayNode();
        for (StringTokenizer each = new StringTokenizer(pairs); each.hasMoreTokens(); ) {
            String[] pair = each.nextToken().split(",", 2);
            points.addObject().put("x", pair[0]).put("y", pair.length > 1 ? pair[1] : "");
        }
        return points;
    }
}
