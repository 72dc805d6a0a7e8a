#include "base/blend.hpp"
#include "packs/material_keys.hpp"
#include "scene_document.hpp"

// The definitions of a scene's own materials.
namespace sandglyph::detail {
namespace {

void read_value(const Field& field, double& value) {
    value = parse_number<double>(field.path(), field.scalar_text());
}

void read_value(const Field& field, std::string& value) {
    value = field.text();
}

void read_value(const Field& field, bool& value) {
    value = field.boolean();
}

void read_value(const Field& field, Colour& value) {
    value = parse_colour(field.path(), field.text());
}

template <typename Enum>
requires std::is_enum_v<Enum>
void read_value(const Field& field, Enum& value) {
    value = read_choice<Enum>(field);
}

template <typename Value>
void read_value(const Field& field, std::optional<Value>& value) {
    Value read{};
    read_value(field, read);
    value = read;
}

template <typename Value>
void read_key(const Field& object, std::string_view key, Value& value) {
    if (const auto field = object.find(std::string{key})) read_value(*field, value);
}

template <typename Value>
nlohmann::ordered_json value_to_json(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return name_of(value);
    } else if constexpr (std::is_same_v<Value, Colour>) {
        return format_colour(opaque(value));
    } else {
        return value;
    }
}

Reaction read_reaction(const Field& field) {
    Reaction reaction{field["with"].text()};
    read_key(field, "becomes", reaction.becomes);
    read_key(field, "other_becomes", reaction.other_becomes);
    read_key(field, "chance", reaction.chance);
    read_key(field, "above", reaction.above);
    read_key(field, "below", reaction.below);
    read_key(field, "heat", reaction.heat);
    read_key(field, "weakens", reaction.weakens);
    return reaction;
}

nlohmann::ordered_json reaction_to_json(const Reaction& reaction) {
    nlohmann::ordered_json json{{"with", reaction.with}};
    if (!reaction.becomes.empty()) json["becomes"] = reaction.becomes;
    if (!reaction.other_becomes.empty()) json["other_becomes"] = reaction.other_becomes;
    json["chance"] = reaction.chance;
    if (reaction.above) json["above"] = *reaction.above;
    if (reaction.below) json["below"] = *reaction.below;
    if (reaction.heat != 0) json["heat"] = reaction.heat;
    if (reaction.weakens) json["weakens"] = true;
    return json;
}

MaterialDefinition read_definition(const Field& field) {
    MaterialDefinition material{field["name"].text()};
    try {
        read_key(field, "like", material.like);
        for (const MaterialKey& key : material_keys())
            std::visit([&](auto member) { read_key(field, key.name, material.*member); }, key.member);
        for (const Field& tag : field.items_in("tags", max_tags)) material.tags.push_back(tag.text());
        for (const Field& reaction : field.items_in("reactions", max_reactions))
            material.reactions.push_back(read_reaction(reaction));
    } catch (const Error& error) {
        throw Error{label_of(material) + error.what()};
    }
    return material;
}

}  // namespace

std::vector<MaterialDefinition> read_definitions(const Field& list) {
    std::vector<MaterialDefinition> materials;
    for (const Field& field : list.items(max_materials)) materials.push_back(read_definition(field));
    return materials;
}

nlohmann::ordered_json definitions_to_json(std::span<const MaterialDefinition> materials) {
    auto list = nlohmann::ordered_json::array();
    for (const MaterialDefinition& material : materials) {
        nlohmann::ordered_json& json = list.emplace_back(nlohmann::ordered_json{{"name", material.name}});
        if (!material.like.empty()) json["like"] = material.like;
        for (const MaterialKey& key : material_keys()) {
            const auto write = [&](auto member) {
                if (material.*member) json[std::string{key.name}] = value_to_json(*(material.*member));
            };
            std::visit(write, key.member);
        }
        if (!material.tags.empty()) json["tags"] = material.tags;
        for (const Reaction& reaction : material.reactions) json["reactions"].push_back(reaction_to_json(reaction));
    }
    return list;
}

}  // namespace sandglyph::detail
