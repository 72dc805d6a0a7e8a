#include "scene_document.hpp"

#include <array>
#include <charconv>
#include <cstdio>

namespace sandglyph::detail {
namespace {

constexpr std::size_t colour_digits = 8;

}  // namespace

std::string digits_of(Colour colour) {
    std::array<char, colour_digits + 1> text{};
    std::snprintf(text.data(), text.size(), "%02x%02x%02x%02x", colour.r, colour.g, colour.b, colour.a);
    return text.data();
}

std::string entry_of(Colour colour) {
    return colour.a == 0 ? "." : digits_of(colour);
}

Colour take_colour(std::string_view& text, const Field& field) {
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        return transparent;
    }
    std::uint32_t bits = 0;
    const std::string_view digits = text.substr(0, colour_digits);
    if (std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr != digits.data() + colour_digits)
        field.throw_invalid("has a colour that is neither . nor eight hexadecimal digits");
    text.remove_prefix(colour_digits);
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

nlohmann::ordered_json colour_rows(const World& world, HasEntry has_entry,
                                   const std::function<Colour(Point)>& colour_of) {
    nlohmann::ordered_json rows;
    for (int y = 0; y < world.size().height; ++y) {
        std::string row;
        for (Point cell{0, y}; cell.x < world.size().width; ++cell.x) {
            if (has_entry(world.pack(), world.material_at(cell))) row += entry_of(colour_of(cell));
        }
        rows.push_back(row.substr(0, row.find_last_not_of('.') + 1));
    }
    return rows;
}

void read_colour_rows(const Field& field, const World& world, HasEntry has_entry,
                      const std::function<void(Point, Colour)>& visit) {
    for (int y = 0; const Field& row : rows_in(field, world.size().height)) {
        std::string_view text = row.text();
        for (Point cell{0, y++}; cell.x < world.size().width && !text.empty(); ++cell.x) {
            if (!has_entry(world.pack(), world.material_at(cell))) continue;
            if (const Colour colour = take_colour(text, row); colour.a != 0) visit(cell, colour);
        }
        if (!text.empty()) throw_damaged(row, "has more entries than its row has cells for them");
    }
}

}  // namespace sandglyph::detail
