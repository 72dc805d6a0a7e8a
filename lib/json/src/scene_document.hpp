#pragma once

#include "base/limits.hpp"
#include "base/values.hpp"
#include "document.hpp"
#include "legend.hpp"
#include "scene/internals.hpp"
#include "scene/run.hpp"

#include <charconv>
#include <functional>

// A scene's keys, for the documents that hold one. Reading throws Error, naming the key at fault.
namespace sandglyph::detail {

[[nodiscard]] Scene read_scene(const Field& root);
[[nodiscard]] nlohmann::ordered_json scene_document(const Scene& scene);

/// Reads a Setup, and checks that it could be applied to `scene`.
[[nodiscard]] Setup read_setup(const Field& object, const Scene& scene);
void write_setup(nlohmann::ordered_json& object, const Setup& setup, const Pack& pack);

[[nodiscard]] Material read_material(const Field& field, const Scene& scene);
/// Reads the list of a scene's own materials. Whether they can work is not checked here.
[[nodiscard]] std::vector<MaterialDefinition> read_definitions(const Field& list);
[[nodiscard]] nlohmann::ordered_json definitions_to_json(std::span<const MaterialDefinition> materials);

template <typename Enum>
[[nodiscard]] Enum read_choice(const Field& field) {
    if (const auto value = to_choice<Enum>(field.text())) return *value;
    field.throw_invalid_value("is not one of " + choices<Enum>());
}

/// Takes a word, and the space after it, off the front of a line.
inline std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

/// Takes a word likewise, and returns its value if it is a whole number from `min` to `max`.
[[nodiscard]] inline std::optional<int> take_number(std::string_view& line, int min, int max, int base = 10) {
    const std::string_view word = take_word(line);
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, base);
    if (error != std::errc{} || end != word.data() + word.size() || value < min || value > max) return std::nullopt;
    return value;
}

// A key that only adds to a scene, such as "shades", may be left out. To pass over damage in one would change the run.

/// Throws Error with the cause, and with the remedy of removing the key.
[[noreturn]] void throw_damaged(const Field& field, const std::string& cause);
void check_entries(const Field& row, std::size_t found, std::size_t wanted);
/// The items of a list that must have one for each of `count` rows.
[[nodiscard]] std::vector<Field> rows_in(const Field& list, int count);

// Cells as rows of text: one letter for each, where a number repeats the letter after it.

/// Fills an empty scene from the key "rows", and from the keys that hold its cells' states. Throws Error, naming the
/// row at fault.
void read_cells(Scene& scene, const Field& root, const Legend& legend);
void write_cells(nlohmann::ordered_json& root, const Scene& scene, const Legend& legend);

/// Reads a shape from the keys of its position, size and rows. Throws Error, naming the key or row at fault.
[[nodiscard]] Shape read_shape(const Field& object);
void write_shape(nlohmann::ordered_json& object, const Shape& shape);

// Colours: eight hexadecimal digits each, or a dot for none.

[[nodiscard]] std::string digits_of(Colour colour);
/// A colour with no alpha is written as a dot.
[[nodiscard]] std::string entry_of(Colour colour);
/// Takes one entry from the start of `text`, which is a part of `field`.
[[nodiscard]] Colour take_colour(std::string_view& text, const Field& field);

/// Which cells have an entry in a row of colours.
using HasEntry = bool (*)(const Pack&, Material);

/// A string for each row of a flat world, without the dots at its end.
[[nodiscard]] nlohmann::ordered_json colour_rows(const World& world, HasEntry has_entry,
                                                 const std::function<Colour(Point)>& colour_of);
/// Calls `visit(cell, colour)` for each entry that is not a dot.
void read_colour_rows(const Field& field, const World& world, HasEntry has_entry,
                      const std::function<void(Point, Colour)>& visit);

// What a scene with physics has beside its cells.

/// Reads the keys "flying" and "forces", for a scene that has its cells already.
void read_physics(Scene& scene, const Field& root, const Legend& legend);
void write_physics(nlohmann::ordered_json& root, const Scene& scene, const Legend& legend);

[[nodiscard]] std::vector<Force> read_forces(const Field& object);
void write_forces(nlohmann::ordered_json& object, std::span<const Force> forces);

// The living word.

/// Writes a scene's living word, which it must have.
[[nodiscard]] nlohmann::ordered_json word_to_json(const Scene& scene);

/// Gives a scene whose cells have been read its living word.
void read_word(Scene& scene, const Field& field);

/// Reads just the shape of a living word.
[[nodiscard]] Array2D<Colour> read_word_shape(const Field& word, const Scene& scene);
[[nodiscard]] nlohmann::ordered_json word_shape_to_json(const Array2D<Colour>& shape);

// The exact motion of a living word, as strings of 32-bit numbers with eight hexadecimal digits each.

/// A word with more grains than this is saved without its motion, which could take the file past its limit.
inline constexpr std::size_t max_saved_motions = 1'000'000;

[[nodiscard]] nlohmann::ordered_json motion_to_json(const SandSimulation::SavedMotion& motion);

/// Returns nothing if a number is out of range, as one of another release may be, and throws Error if one is damaged.
/// `columns` is where a grain may be.
[[nodiscard]] std::optional<SandSimulation::SavedMotion> read_motion(const Field& field, Range columns);

}  // namespace sandglyph::detail
