package dev.isotick.internal.server.http;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A request's JSON object. Each accessor refuses a value of the wrong type, and names the key. */
public final class JsonBody {
    private final JsonNode object;

    private JsonBody(JsonNode object) {
        this.object = object;
    }

    public static JsonBody parse(byte[] bytes) {
        JsonNode object;
        try {
            object = HttpAnswer.JSON
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(bytes);
        } catch (IOException e) {
            throw Refusal.badRequest("The body is not valid JSON.");
        }
        if (!object.isObject()) {
            throw Refusal.badRequest("The body must be a JSON object.");
        }
        return new JsonBody(object);
    }

    /** Refuses any other key than these, so that a misspelt one is not silently ignored. */
    public JsonBody allowOnly(List<String> keys) {
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            if (!keys.contains(entry.getKey())) {
                throw Refusal.badRequest("'" + entry.getKey() + "' is not one of " + String.join(", ", keys) + ".");
            }
        }
        return this;
    }

    /** Refuses keys that the route takes, but that make no sense for what was asked for. */
    public void refuse(List<String> keys, String what) {
        for (String key : keys) {
            if (object.hasNonNull(key)) {
                throw Refusal.badRequest("'" + key + "' does not apply to " + what + ".");
            }
        }
    }

    public Optional<String> text(String key) {
        return value(key, JsonNode::isTextual, "a string").map(JsonNode::asText);
    }

    /** Returns an object of plain values, each as a text. */
    public Map<String, String> texts(String key) {
        Predicate<JsonNode> flat =
                node -> node.isObject() && node.valueStream().allMatch(each -> each.isValueNode() && !each.isNull());
        Map<String, String> texts = new LinkedHashMap<>();
        value(key, flat, "an object of numbers, strings and booleans")
                .ifPresent(node -> node.forEachEntry((name, each) -> texts.put(name, each.asText())));
        return texts;
    }

    public Optional<Integer> number(String key, int min, int max) {
        Predicate<JsonNode> fits = node -> node.isInt() && node.asInt() >= min && node.asInt() <= max;
        return value(key, fits, "a whole number from " + min + " to " + max).map(JsonNode::asInt);
    }

    /** Returns a list or an object as a type of ours. */
    public <T> Optional<T> object(String key, Class<T> type) {
        try {
            return Optional.ofNullable(HttpAnswer.JSON.convertValue(object.get(key), type));
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest("'" + key + "' does not have the form that this route takes.");
        }
    }

    public boolean flag(String key) {
        return value(key, JsonNode::isBoolean, "true or false")
                .map(JsonNode::asBoolean)
                .orElse(false);
    }

    private Optional<JsonNode> value(String key, Predicate<JsonNode> valid, String kind) {
        if (!object.hasNonNull(key)) {
            return Optional.empty();
        }
        if (!valid.test(object.get(key))) {
            throw Refusal.badRequest("'" + key + "' must be " + kind + ".");
        }
        return Optional.of(object.get(key));
    }
}
