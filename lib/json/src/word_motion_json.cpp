#include "scene_document.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace sandglyph::detail {
namespace {

constexpr std::size_t digits_of_a_number = 8;

/// Appends numbers to a string.
struct HexWriter {
    template <typename Value>
    void add(Value value) {
        std::array<char, digits_of_a_number + 1> digits{};
        std::snprintf(digits.data(), digits.size(), "%08x", std::bit_cast<unsigned>(value));
        text += digits.data();
    }

    void add(const Grain& grain) {
        for (const float cells : {grain.position.x, grain.position.y, grain.velocity.x, grain.velocity.y}) add(cells);
        add(grain.colour);
        add(grain.tag);
    }

    std::string text;
};

/// Takes numbers from a string, and notes whether any was out of range. Throws Error if one is missing or damaged.
class HexReader {
public:
    HexReader(const Field& motion, std::string_view text) : motion_{motion}, text_{text} {}

    [[nodiscard]] bool has_more() const { return valid_ && !text_.empty(); }
    [[nodiscard]] bool valid() const { return valid_; }

    std::uint32_t whole(std::uint32_t max = UINT32_MAX) {
        const std::string_view digits = text_.substr(0, digits_of_a_number);
        text_.remove_prefix(digits.size());
        std::uint32_t value = 0;
        const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
        if (end - digits.data() != digits_of_a_number)
            throw_damaged(motion_, "has a number that is damaged or cut off");
        valid_ &= value <= max;
        return value;
    }

    float cells() {
        constexpr float furthest = 30'000;
        const auto value = std::bit_cast<float>(whole());
        valid_ &= std::abs(value) <= furthest;
        return value;
    }

    Grain grain(Range columns) {
        const Grain grain{{cells(), cells()}, {cells(), cells()}, std::bit_cast<Colour>(whole()), whole()};
        valid_ &= grain.position.x >= columns.min && grain.position.x <= columns.max;
        return grain;
    }

private:
    const Field& motion_;
    std::string_view text_;
    bool valid_ = true;
};

}  // namespace

nlohmann::ordered_json motion_to_json(const SandSimulation::SavedMotion& motion) {
    HexWriter falling;
    HexWriter loosened;
    for (std::size_t i = 0; i < motion.falling.count; ++i) {
        falling.add(motion.falling.at(i));
        falling.add(motion.falling.drift[i]);
        loosened.add(std::uint32_t{motion.falling.timestamp[i]});
    }
    HexWriter flying;
    for (const SavedFlight& flight : motion.flights) {
        flying.add(flight.number);
        flying.add(static_cast<std::uint32_t>(flight.role));
        flying.add(flight.flown);
        flying.add(flight.launched);
        flying.add(flight.now);
    }
    // A delay is written plus one, so that 0 stands for none.
    HexWriter delays;
    for (const Tick delay : motion.delays) delays.add(std::max(delay + 1, 0));
    return {{"wind", motion.wind_tick},
            {"falling", falling.text},
            {"loosened", loosened.text},
            {"flying", flying.text},
            {"delays", delays.text}};
}

std::optional<SandSimulation::SavedMotion> read_motion(const Field& field, Range columns) {
    constexpr std::uint32_t max_ticks = 120 * ticks_per_second;  // No option allows a longer flight or delay.
    SandSimulation::SavedMotion motion{.wind_tick = field["wind"].integer(0, INT32_MAX)};
    HexReader falling{field, field["falling"].text()};
    const auto ticks = field.find("loosened");
    HexReader loosened{field, ticks ? ticks->text() : std::string_view{}};
    while (falling.has_more()) {
        motion.falling.add(falling.grain(columns), ticks ? static_cast<std::uint16_t>(loosened.whole()) : 0);
        motion.falling.drift[motion.falling.count - 1] = falling.cells();
    }
    HexReader flying{field, field["flying"].text()};
    while (flying.has_more()) {
        constexpr auto last_role = static_cast<std::uint32_t>(Flight::Role::merges);
        motion.flights.push_back({flying.whole(), static_cast<Flight::Role>(flying.whole(last_role)),
                                  static_cast<Tick>(flying.whole(max_ticks)), flying.grain(columns),
                                  flying.grain(columns)});
    }
    HexReader delays{field, field["delays"].text()};
    while (delays.has_more())
        motion.delays.push_back(static_cast<Tick>(std::min(delays.whole(max_ticks), max_ticks)) - 1);
    if (!falling.valid() || !flying.valid() || !delays.valid()) return std::nullopt;
    return motion;
}

}  // namespace sandglyph::detail
