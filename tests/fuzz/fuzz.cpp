#include "app/sandbox/mesh.hpp"
#include "base/values.hpp"
#include "run_json.hpp"
#include "scene/internals.hpp"
#include "settings/named_values.hpp"
#include "support/shapes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>
#include <sandglyph/settings.hpp>

#include <cstdlib>
#include <sstream>

// libFuzzer targets, of which FUZZED names one. Each input must be refused with an Error, or else be written back as
// something that reads the same.
namespace fuzz {

using namespace sandglyph;
using namespace sandglyph::detail;

void require(bool holds) {
    if (!holds) std::abort();
}

/// Unset if it is refused.
template <typename Read>
auto accepted(Read&& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void scene(std::string_view text) {
    constexpr std::size_t max_cells = 5000;
    const auto run = accepted([&] { return run_from_json(text); });
    if (!run || volume_of(SceneInternals::world(run->start).bounds()) > max_cells) return;
    Scene played = run->start;
    Scene resumed = run_from_json(run_to_json(*run)).start;
    for (const Change& change : run->changes) {
        change.apply_to(played);
        change.apply_to(resumed);
    }
    for (int step = 0; step < 4; ++step) {
        played.step();
        resumed.step();
    }
    require(run->start.word_phase() || scene_to_json(played) == scene_to_json(resumed));
    ScenePainter painter;
    painter.set_view({.size = {48, 32}});
    painter.draw(played);
}

void settings(std::string_view text) {
    const auto read = accepted([&] { return settings_from_json(text); });
    if (!read) return;
    const std::string written = settings_to_json(*read);
    require(settings_to_json(settings_from_json(written)) == written);
}

/// Colours, sizes, and a value for each option.
void values(std::string_view text) {
    if (const auto colour = accepted([&] { return parse_colour("", text); }))
        require(parse_colour("", format_colour(*colour)) == *colour);
    if (const auto size = accepted([&] { return detail::parse_size("", text); })) require(area_of(rect_of(*size)) > 0);
    if (text.empty()) return;
    const OptionInfo& row = option_table()[static_cast<std::uint8_t>(text.front()) % option_table().size()];
    const auto with = [&](std::string_view value) {
        Options options;
        row.set(options, "", value);
        return options;
    };
    if (const auto options = accepted([&] { return with(text.substr(1)); }))
        require(row.format(with(row.format(*options))) == row.format(*options));
}

/// The values of the page's address, as a line of `name=value` each.
void address(std::string_view text) {
    std::vector<detail::NamedValue> named;
    std::istringstream lines{std::string{text}};
    for (std::string name, value; std::getline(lines, name, '=') && std::getline(lines, value);)
        named.push_back({name, value});
    const auto written = detail::values_of(detail::settings_from_values(named, [](const std::string& /*line*/) {}));
    const Warn fail = [](const std::string& /*line*/) { require(false); };
    require(detail::values_of(detail::settings_from_values(written, fail)) == written);
}

/// An OBJ file is never written back, but must fit the cells that it is given.
void mesh(std::string_view text) {
    constexpr int side = 8;
    if (const auto read = accepted([&] { return app::mesh_from_obj(text); }))
        require(test::cell_count(app::shape_of(*read, side)) <= std::size_t{side + 2} * (side + 2) * (side + 2));
}

}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    fuzz::FUZZED({bytes, size});
    return 0;
}
