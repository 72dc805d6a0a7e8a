#include "base/blend.hpp"
#include "grains/weather.hpp"
#include "scene_document.hpp"

namespace sandglyph::detail {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr float parts_of_a_cell = 256;
constexpr int furthest_part = 1 << 23U;

bool is_sand(const Pack& /*pack*/, Material material) {
    return material == Material::sand;
}

StandingGrains read_standing(const std::optional<Field>& list, const Array2D<Colour>& shape) {
    const std::vector<Field> rows = list ? rows_in(*list, shape.bounds().height()) : std::vector<Field>{};
    for (const Field& row : rows) {
        check_entries(row, row.text().size(), static_cast<std::size_t>(shape.bounds().width()));
        if (row.text().find_first_not_of("s.") != std::string::npos)
            throw_damaged(row, "has a letter that is not s or .");
    }
    StandingGrains standing{shape.bounds()};
    for_each_point(shape.bounds(), [&](Point cell) {
        const auto x = static_cast<std::size_t>(cell.x - shape.bounds().left);
        const auto y = static_cast<std::size_t>(cell.y - shape.bounds().top);
        const bool gone = list && rows[y].text()[x] == '.';
        if (!gone && shape[cell].a != 0) standing.put(cell, shape[cell]);
    });
    return standing;
}

AirborneGrains read_air(const Field& field, Size grid) {
    AirborneGrains air;
    for (const Field& grain : field.items(2 * area_of(rect_of(grid)))) {
        std::string_view text = grain.text();
        const auto take_cells = [&] {
            const std::optional<int> parts = take_number(text, -furthest_part, furthest_part);
            if (!parts || text.empty()) grain.throw_invalid("is not four numbers and a colour");
            return static_cast<float>(*parts) / parts_of_a_cell;
        };
        const Vec2 position{std::clamp(take_cells(), 0.0F, static_cast<float>(grid.width - 1)), take_cells()};
        const Vec2 velocity{take_cells(), take_cells()};
        air.add({position, velocity, take_colour(text, grain), hash32(static_cast<std::uint32_t>(air.count))}, 0);
        if (!text.empty()) grain.throw_invalid("has more than four numbers and a colour");
    }
    return air;
}

void add_air(OrderedJson& list, const AirborneGrains& air) {
    for (std::size_t i = 0; i < air.count; ++i) {
        std::string grain;
        for (const float cells : {air.x[i], air.y[i], air.dx[i], air.dy[i]})
            grain +=
                std::to_string(std::clamp(round_to_int(cells * parts_of_a_cell), -furthest_part, furthest_part)) + " ";
        list.push_back(grain + digits_of(air.colour[i]));
    }
}

}  // namespace

Array2D<Colour> read_word_shape(const Field& word, const Scene& scene) {
    if (scene.depth() > 0) word.throw_invalid("a box cannot hold a living word");
    const Size grid = scene.size();
    const Point corner{word["left"].integer(0, grid.width - 1), word["top"].integer(0, grid.height - 1)};
    const std::vector<Field> rows = word["rows"].items(static_cast<std::size_t>(grid.height - corner.y));
    Array2D<Colour> shape{{corner.x, corner.y, corner.x + word["width"].integer(1, grid.width - corner.x),
                           corner.y + static_cast<int>(rows.size())}};
    for (int y = corner.y; const Field& row : rows) {
        std::string_view text = row.text();
        for (Colour& cell : shape.row(y++, corner.x, shape.bounds().right)) cell = take_colour(text, row);
        if (!text.empty()) row.throw_invalid("has more cells than the word's width");
    }
    if (std::ranges::none_of(shape.values(), &Colour::a)) word["rows"].throw_invalid("has no grain");
    return shape;
}

OrderedJson word_shape_to_json(const Array2D<Colour>& shape) {
    const Rect bounds = shape.bounds();
    OrderedJson json{{"left", bounds.left}, {"top", bounds.top}, {"width", bounds.width()}};
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        std::string colours;
        for (const Colour colour : shape.row(y, bounds.left, bounds.right)) colours += entry_of(colour);
        json["rows"].push_back(colours);
    }
    return json;
}

OrderedJson word_to_json(const Scene& scene) {
    const SceneWord& word = *SceneInternals::word(scene);
    const SandSimulation& sand = word.sand();
    const Rect bounds = word.shape().bounds();
    OrderedJson json = word_shape_to_json(word.shape());
    json["phase"] = name_of(sand.phase());
    json["steps_in_phase"] = sand.ticks_in_phase();
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        std::string standing;
        for (Point cell{bounds.left, y}; cell.x < bounds.right; ++cell.x)
            standing += sand.standing().holds(cell) ? 's' : '.';
        json["standing"].push_back(standing);
    }
    const World& world = SceneInternals::world(scene);
    json["loose"] = colour_rows(
        world, is_sand, [&](Point cell) { return world.holds_word_grain(cell) ? world.colours()[cell] : transparent; });
    json["air"] = OrderedJson::array();
    add_air(json["air"], sand.falling());
    add_air(json["air"], sand.flying());
    if (word.pile_hash() != 0) json["pile_hash"] = word.pile_hash();
    if (sand.moving() && std::max(json["air"].size(), area_of(bounds)) <= max_saved_motions)
        json["motion"] = motion_to_json(sand.motion());
    return json;
}

void read_word(Scene& scene, const Field& field) {
    const Array2D<Colour> shape = read_word_shape(field, scene);
    SceneInternals::place_word(scene, shape);
    SandSimulation::Saved saved{.standing = read_standing(field.find("standing"), shape)};
    if (const auto phase = field.find("phase")) saved.phase = parse_choice<Phase>("word.phase", phase->text());
    if (const auto steps = field.find("steps_in_phase"))
        saved.ticks_in_phase = static_cast<Tick>(steps->whole(0, max_ticks_in_phase));
    if (const auto air = field.find("air")) saved.airborne = read_air(*air, scene.size());
    if (const auto loose = field.find("loose")) {
        World& world = SceneInternals::world(scene);
        read_colour_rows(*loose, world, is_sand,
                         [&](Point cell, Colour colour) { world.set_colour(cell, opaque(colour)); });
    }
    // Sand that fades never meets the ground, so it may fly past the sides.
    const Range columns =
        fades(scene.word_options()) ? Range{-max_side, 2 * max_side} : Range{0, scene.size().width - 1.0};
    if (const auto motion = field.find("motion")) saved.motion = read_motion(*motion, columns);
    if (saved.motion && saved.motion->falling.count + saved.motion->flights.size() != saved.airborne.count)
        throw_damaged(field["motion"], "has another number of grains than word.air");
    const auto pile_hash = field.find("pile_hash");
    SceneInternals::word(scene)->resume(std::move(saved),
                                        pile_hash ? static_cast<std::uint32_t>(pile_hash->whole(0, UINT32_MAX)) : 0);
}

}  // namespace sandglyph::detail
