#include "app/panels/material_editor.hpp"

#include "base/values.hpp"
#include "packs/material_keys.hpp"
#include "packs/packs.hpp"
#include "palette.hpp"
#include "scene/internals.hpp"

#include <algorithm>

namespace sandglyph::app {

using namespace detail;

namespace {

constexpr auto material_groups =
    std::to_array<std::string_view>({"Look", "Motion", "Heat", "Fire", "Life", "Machine", "Reactions"});

const MaterialDefinition* own_definition(const Scene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.definitions(), name, &MaterialDefinition::name);
    return found == scene.definitions().end() ? nullptr : &*found;
}

/// The material that another is like, with all that it inherits.
MaterialDefinition parent_of(const MaterialDefinition& child, const Scene& scene) {
    if (child.like.empty()) return default_definition();
    std::vector<MaterialDefinition> all = nature_definitions();
    all.insert(all.end(), scene.definitions().begin(), scene.definitions().end());
    return resolved(std::move(all)).at(static_cast<std::size_t>(scene.material(child.like)));
}

std::string unused_name(const Scene& scene) {
    for (int number = 1;; ++number) {
        std::string name = "mine" + (number > 1 ? " " + std::to_string(number) : "");
        if (scene.materials().find(name) == nullptr) return name;
    }
}

/// Has all that names a material use its new name.
void rename_in(MaterialDefinition& material, const std::string& from, const std::string& to) {
    const auto rename = [&](std::string& text) {
        if (material_name_key(text) == material_name_key(from)) text = to;
    };
    rename(material.name);
    rename(material.like);
    for (const MaterialKey& key : material_keys()) {
        const auto* const text = std::get_if<MaterialKey::Member<std::string>>(&key.member);
        if (text != nullptr && material.**text) rename(*(material.**text));
    }
    for (Reaction& reaction : material.reactions) {
        for (std::string* text : {&reaction.with, &reaction.becomes, &reaction.other_becomes}) rename(*text);
    }
}

void lay_out_field(Form& form, const std::string& label, const std::string& value, Form::Tone tone,
                   const std::function<void(const std::string&)>& set) {
    form.row({1, 1});
    form.text(label, tone);
    form.value_field("None", value, set);
}

void lay_out_value(Form& form, const std::string& label, Form::Tone tone, double& value, Range range) {
    lay_out_field(form, label, format_number(value), tone,
                  [&](const std::string& typed) { value = parse_number<double>(label, typed, range); });
}

void lay_out_value(Form& form, const std::string& label, Form::Tone tone, std::string& value, Range /*range*/ = {}) {
    lay_out_field(form, label, value, tone, [&](const std::string& typed) { value = trimmed(typed); });
}

void lay_out_value(Form& form, const std::string& label, Form::Tone tone, bool& value, Range /*range*/) {
    form.toggle(label, value, tone);
}

void lay_out_value(Form& form, const std::string& label, Form::Tone tone, Colour& value, Range /*range*/) {
    form.colour(label, value, tone);
}

template <typename Enum>
requires std::is_enum_v<Enum>
void lay_out_value(Form& form, const std::string& label, Form::Tone tone, Enum& value, Range /*range*/) {
    form.text(label, tone);
    if (const auto chosen = form.choice(names_of(value), static_cast<std::size_t>(value)))
        value = static_cast<Enum>(*chosen);
}

/// Shows what the material has or inherits. Only what the user changes becomes its own.
void lay_out_key(Form& form, const MaterialKey& key, MaterialDefinition& draft, const MaterialDefinition& whole) {
    const auto lay_out_member = [&](auto member) {
        const auto& shown = whole.*member;
        if (!shown) return;
        auto value = *shown;
        lay_out_value(form, caption_from(key.name), draft.*member ? Form::Tone::changed : Form::Tone::plain, value,
                      key.range);
        if (value != *shown) draft.*member = value;
    };
    form.group(caption_from(key.name), std::string{key.help}, [&] { std::visit(lay_out_member, key.member); });
}

/// A new way of moving takes a density and a finish that suit it, since a gas as heavy as water would lie on the floor.
void suit_to_movement(MaterialDefinition& draft, const MaterialDefinition& was) {
    const auto is_gas = [](std::optional<Movement> moves) {
        return moves >= Movement::gas && moves <= Movement::flame;
    };
    if (!draft.moves || draft.moves == was.moves) return;
    if (draft.moves == Movement::swims && was.lives_in.value_or("").empty()) draft.lives_in = "wet";
    if (is_gas(draft.moves) == is_gas(was.moves)) return;
    draft.density = is_gas(draft.moves) ? 0.8 : 1500;
    draft.finish = is_gas(draft.moves) ? Finish::vapour : Finish::plain;
}

}  // namespace

void MaterialEditor::open(const MaterialDefinition& definition) {
    draft_ = applied_ = definition;
    parent_ = {};
    fault_.clear();
}

void MaterialEditor::lay_out_buttons(Form& form, SandboxModel& model) {
    const Scene& scene = model.editor.scene();
    Material& chosen = model.toolbox.choice().brush.material;
    if (scene.rules() != Rules::nature || !scene.materials().has(chosen)) return;
    const std::string name{scene.materials()[chosen].name};
    const MaterialDefinition* const own = own_definition(scene, name);
    if (own != nullptr) form.row({1, 1});
    if (own != nullptr && form.button({"Edit it"})) open(*own);
    if (!form.button({.label = own != nullptr ? "Make another" : "Make your own material",
                      .tip = "It starts as a copy of the chosen one",
                      .name = "New material"}))
        return;
    model.notices.attempt([&] {
        const MaterialDefinition made{.name = unused_name(scene), .like = chosen == Material::empty ? "" : name};
        Scene trial = scene;
        trial.define({made});
        model.editor.act([made](Scene& edited) { edited.define({made}); });
        chosen = model.editor.scene().material(made.name);
        open(made);
    });
}

bool MaterialEditor::lay_out(Form& form, SandboxModel& model) {
    const MaterialDefinition* const own = draft_ ? own_definition(model.editor.scene(), applied_.name) : nullptr;
    if (own == nullptr) draft_.reset();
    if (!draft_) return false;
    // An undo may have changed the definition.
    if (*own != applied_) open(*own);
    if (!parent_.moves) parent_ = parent_of(applied_, model.editor.scene());
    MaterialDefinition& draft = *draft_;
    MaterialDefinition whole = draft;
    inherit(whole, parent_);

    const bool is_done = form.heading_button(draft.like.empty() ? "Your material" : "Like " + draft.like, {"Done"});
    if (!fault_.empty()) form.text(fault_, Form::Tone::bad);
    group_ = form.choice(material_groups, group_).value_or(group_);
    for (const MaterialKey& key : material_keys()) {
        if (key.group == material_groups.at(group_)) lay_out_key(form, key, draft, whole);
    }
    if (group_ + 1 == material_groups.size()) lay_out_reactions(form, whole);
    suit_to_movement(draft, whole);
    if (draft == applied_) fault_.clear();
    if ((form.is_idle() || is_done) && draft != applied_ && (draft != refused_ || fault_.empty())) apply(model);
    lay_out_name(form, model);
    if (is_done) draft_.reset();
    return true;
}

void MaterialEditor::apply(SandboxModel& model) {
    const MaterialDefinition draft = draft_.value_or(applied_);
    try {
        Scene trial = model.editor.scene();
        trial.define({draft});
        model.editor.act([pack = SceneInternals::world(trial).shared_pack()](Scene& scene) {
            SceneInternals::set_pack(scene, pack);
        });
        applied_ = draft;
        fault_.clear();
    } catch (const Error& error) {
        refused_ = draft;
        fault_ = error.what();
    }
}

void MaterialEditor::lay_out_name(Form& form, SandboxModel& model) {
    std::vector<MaterialDefinition> own = model.editor.scene().definitions();
    const std::string name = applied_.name;
    const auto replace_own = [&] {
        model.editor.act([pack = nature_pack_with(own)](Scene& scene) { SceneInternals::set_pack(scene, pack); });
    };
    form.heading("Name");
    form.row({2, 1});
    form.group("Name", {}, [&] {
        form.value_field("Name", name, [&](const std::string& typed) {
            const std::string wanted{trimmed(typed)};
            if (wanted == name) return;
            for (MaterialDefinition& material : own) rename_in(material, name, wanted);
            replace_own();
            open(*own_definition(model.editor.scene(), wanted));
        });
    });
    if (!form.button({.label = "Remove", .tip = "Removes the material, and all of it in the scene"})) return;
    std::erase_if(own, [&](const MaterialDefinition& material) { return material.name == name; });
    model.notices.attempt(replace_own);
}

void MaterialEditor::lay_out_reactions(Form& form, const MaterialDefinition& whole) {
    if (!draft_) return;
    std::vector<Reaction>& reactions = draft_->reactions;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < reactions.size(); ++i) {
        const std::string title = "Reaction " + std::to_string(i + 1);
        const auto lay_out_part = [&](const std::string& label, const std::string& tip, auto& value, Range range) {
            form.group(label, tip, [&] { lay_out_value(form, label, Form::Tone::plain, value, range); });
        };
        form.group(title, {}, [&] {
            if (form.heading_button(title, {.label = "×", .tip = "Remove", .name = "Remove"})) removed = i;
            lay_out_part("Next to", "A material, or a tag such as wet or liquid", reactions[i].with, {});
            lay_out_part("It becomes", "With none, it stays as it is", reactions[i].becomes, {});
            lay_out_part("The other becomes", "With none, that stays as it is", reactions[i].other_becomes, {});
            lay_out_part("Chance", "In each step, from 0 to 1", reactions[i].chance, {0, 1});
            lay_out_part("Heat", "The degrees that it gains", reactions[i].heat, {-max_temperature, max_temperature});
        });
    }
    if (removed) reactions.erase(reactions.begin() + static_cast<std::ptrdiff_t>(*removed));
    if (form.button({.label = "Add a reaction", .enabled = whole.reactions.size() < max_reactions}))
        reactions.push_back({.with = "sand", .other_becomes = draft_->name, .chance = 0.02});
    if (const std::size_t inherited = parent_.reactions.size(); inherited > 0)
        form.text("It also has the " + std::to_string(inherited) + " of " + parent_.name + ".", Form::Tone::quiet);
}

}  // namespace sandglyph::app
