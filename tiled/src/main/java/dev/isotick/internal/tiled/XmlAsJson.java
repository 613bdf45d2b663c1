package dev.isotick.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Gives a file in Tiled's XML the form that it would have in Tiled's JSON, so that there is one reader of both. */
final class XmlAsJson {
    private static final int MAX_DEPTH = 200;

    private final XMLStreamReader xml;

    private XmlAsJson(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** Old maps name a DTD, which is not fetched. */
    static JsonNode read(byte[] content) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(content));
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            if (xml.getEventType() == XMLStreamConstants.DTD && xml.getText().contains("<!ENTITY")) {
                throw new XMLStreamException("it declares an XML entity, which Tiled never does: remove its DOCTYPE");
            }
        }
        String kind = xml.getLocalName();
        return new XmlAsJson(xml).element(0).put("type", kind);
    }

    private ObjectNode element(int depth) throws XMLStreamException {
        if (depth > MAX_DEPTH) {
            throw new XMLStreamException("it is nested over " + MAX_DEPTH + " deep", xml.getLocation());
        }
        String name = xml.getLocalName();
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                add(name, node, xml.getLocalName(), element(depth + 1));
            } else if (xml.getEventType() != XMLStreamConstants.COMMENT && xml.hasText()) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        switch (name) {
            case "text" -> node.put("text", text.toString());
            case "property", "item" -> finishValue(node, text.toString());
            case "data", "chunk" -> node.putIfAbsent("data", node.textNode(text.toString()));
            default -> {}
        }
        return node;
    }

    private static void add(String parentName, ObjectNode parent, String name, ObjectNode child) {
        switch (name) {
            case "properties", "data", "animation" -> parent.setAll(child);
            case "property" -> parent.withArrayProperty("properties").add(child);
            case "item" -> parent.withArrayProperty("items").add(child);
            case "frame" -> parent.withArrayProperty("animation").add(child);
            case "tileset", "object" -> {
                if (parentName.equals("template")) {
                    parent.set(name, child);
                } else {
                    parent.withArrayProperty(name + "s").add(child);
                }
            }
            case "chunk", "objecttype" -> parent.withArrayProperty(name + "s").add(child);
            case "layer", "objectgroup", "imagelayer", "group" -> {
                child.put("type", name.equals("layer") ? "tilelayer" : name);
                if (parentName.equals("tile")) {
                    parent.set(name, child);
                } else {
                    parent.withArrayProperty("layers").add(child);
                }
            }
            case "tile" -> {
                if (parentName.equals("tileset")) {
                    parent.withArrayProperty("tiles").add(child);
                } else {
                    parent.withArrayProperty("data").add(child.path("gid").asText("0"));
                }
            }
            case "image" -> {
                parent.put("image", child.path("source").asText(""));
                parent.set("imagewidth", child.get("width"));
                parent.set("imageheight", child.get("height"));
                parent.set("transparentcolor", child.get("trans"));
            }
            case "ellipse", "capsule", "point" -> parent.put(name, true);
            case "polygon", "polyline" -> {
                ArrayNode points = parent.putArray(name);
                for (String point : child.path("points").asText().strip().split("\\s+", -1)) {
                    points.addObject()
                            .put("x", point.replaceFirst(",.*", ""))
                            .put("y", point.replaceFirst("[^,]*,?", ""));
                }
            }
            case "tileoffset", "text" -> parent.set(name, child);
            default -> {}
        }
    }

    /** A value with several lines is its element's text. JSON gives a class's members no types, only values. */
    private static void finishValue(ObjectNode property, String text) {
        String type = property.path("type").asText();
        if (type.equals("class")) {
            ObjectNode members = JsonNodeFactory.instance.objectNode();
            property.path("properties")
                    .forEach(member -> members.set(member.path("name").asText(), typed(member)));
            property.set("value", members);
        } else if (type.equals("list")) {
            property.set("value", property.withArrayProperty("items"));
        } else {
            property.putIfAbsent("value", property.textNode(text));
        }
    }

    private static JsonNode typed(JsonNode member) {
        JsonNode value = member.path("value");
        return switch (member.path("type").asText()) {
            case "bool" -> JsonNodeFactory.instance.booleanNode(value.asText().equals("true"));
            case "int", "float", "object" -> JsonNodeFactory.instance.numberNode(value.asDouble());
            default -> value;
        };
    }
}
