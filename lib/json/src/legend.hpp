#pragma once

#include "document.hpp"
#include "world/pack.hpp"

#include <sandglyph/scene.hpp>

#include <map>

namespace sandglyph::detail {

/// The letters of a scene's rows. Sixteen materials have letters of their own, and the key "legend" gives any others.
/// A letter is one character of UTF-8, since ASCII has too few.
class Legend {
public:
    /// Reads the legend of a document, whose scene has all its materials already.
    Legend(const Scene& scene, const Field& root);
    /// Gives a letter to each material that a scene holds.
    explicit Legend(const Scene& scene);

    /// The letter that starts a text, which must not be empty.
    [[nodiscard]] static std::string_view first_letter(std::string_view text);
    [[nodiscard]] std::optional<Material> find(std::string_view letter) const;
    /// Says why a letter was not found.
    [[nodiscard]] std::string fault_of(std::string_view letter) const;
    [[nodiscard]] const std::string& letter_of(Material material) const {
        return letters_[static_cast<std::size_t>(material)];
    }
    void write(nlohmann::ordered_json& root) const;

private:
    explicit Legend(const Pack& pack);
    void add(std::string letter, Material material);

    const Pack& pack_;
    std::vector<std::string> letters_;  ///< for each material, or empty
    std::map<std::string, Material, std::less<>> materials_;
    std::array<std::optional<Material>, 128> ascii_{};  ///< the same, for speed
};

}  // namespace sandglyph::detail
