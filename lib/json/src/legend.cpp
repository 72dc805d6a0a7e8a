#include "legend.hpp"

#include "base/utf16.hpp"
#include "packs/packs.hpp"
#include "scene_document.hpp"

#include <bit>

namespace sandglyph::detail {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The row of the elements rules that has a letter, or null.
const MaterialRow* row_with_letter(std::string_view letter) {
    for (const MaterialRow& row : pack_of(Rules::elements)->rows()) {
        if (letter == std::string_view{&row.letter, 1}) return &row;
    }
    return nullptr;
}

}  // namespace

Legend::Legend(const Pack& pack) : pack_{pack}, letters_(pack.rows().size()) {
    for (const MaterialRow& row : pack.rows().first(std::min<std::size_t>(pack.rows().size(), Cell::kinds)))
        add({row.letter}, row.material);
}

Legend::Legend(const Scene& scene, const Field& root) : Legend{SceneInternals::world(scene).pack()} {
    const std::optional<Field> legend = root.find("legend");
    if (!legend) return;
    for (const auto& [letter, name] : legend->members()) {
        if (letter.size() > 1 && is_annotation(letter)) continue;
        if (letter.empty() || first_letter(letter) != letter || is_digit(letter.front()))
            name.throw_invalid("a letter is one character, and no digit");
        const Material material = read_material(name, scene);
        if (const MaterialRow* const own = row_with_letter(letter); own != nullptr && own->material != material)
            name.throw_invalid("this letter always means " + own->name);
        add(letter, material);
    }
}

Legend::Legend(const Scene& scene) : Legend{SceneInternals::world(scene).pack()} {
    char32_t spare = U'!';
    const auto is_free = [&](const std::string& letter) {
        return !find(letter) && !is_digit(letter.front()) && letter.find_first_of("\"\\ ") != 0 &&
               !is_annotation(letter);
    };
    for (const MaterialRow& row : pack_.rows()) {
        if (scene.count(row.material) == 0 || !letter_of(row.material).empty()) continue;
        // A material gets its initial if it can, which makes a file easier to read.
        std::string letter{first_letter(row.name)};
        if (!is_free(letter) && letter.front() >= 'a' && letter.front() <= 'z')
            letter.front() = static_cast<char>(letter.front() - 'a' + 'A');
        for (; !is_free(letter); spare = spare == U'~' ? U'\u00c0' : spare + 1) letter = to_utf8(spare);
        add(letter, row.material);
    }
}

void Legend::add(std::string letter, Material material) {
    letters_[static_cast<std::size_t>(material)] = letter;
    if (letter.size() == 1) ascii_.at(static_cast<std::size_t>(letter.front())) = material;
    materials_[std::move(letter)] = material;
}

std::string_view Legend::first_letter(std::string_view text) {
    const int bytes = std::countl_one(static_cast<unsigned char>(text.front()));
    return text.substr(0, static_cast<std::size_t>(std::max(bytes, 1)));
}

std::optional<Material> Legend::find(std::string_view letter) const {
    if (letter.size() == 1) return ascii_[static_cast<std::size_t>(letter.front() & 0x7f)];
    const auto found = materials_.find(letter);
    return found == materials_.end() ? std::nullopt : std::optional{found->second};
}

std::string Legend::fault_of(std::string_view letter) const {
    const std::string rules{name_of(pack_.rules())};
    if (const MaterialRow* const row = row_with_letter(letter))
        return "is " + row->name + ", which the " + rules + " rules lack";
    std::string fault = "is no material of the " + rules + " rules, which have";
    for (const std::string& known : letters_) fault += known.empty() ? "" : " " + known;
    return fault + (pack_.is_wide() ? ": any other letter needs a place in \"legend\"" : "");
}

void Legend::write(nlohmann::ordered_json& root) const {
    for (std::size_t i = Cell::kinds; i < letters_.size(); ++i) {
        if (!letters_[i].empty()) root["legend"][letters_[i]] = pack_.rows()[i].name;
    }
}

}  // namespace sandglyph::detail
