#include "scene_document.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <charconv>

namespace sandglyph::detail {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// Calls `visit(letter, column, count)` for each run of a row. `check(letter)` returns what is wrong with a letter, or
/// "" if nothing is.
template <typename Check, typename Visit>
void for_each_letter(const Field& row, int row_width, Check&& check, Visit&& visit) {
    const auto width = static_cast<std::size_t>(row_width);
    const std::string& letters = row.text();
    std::size_t cells = 0;
    const char* const end = letters.data() + letters.size();
    for (const char* next = letters.data(); next != end;) {
        std::size_t run = 1;
        const auto [start, error] = std::from_chars(next, end, run);
        if (start == end) row.throw_invalid("ends with a number, and no letter to repeat");
        if (run == 0) row.throw_invalid("repeats a letter 0 times");
        const std::string_view letter = Legend::first_letter({start, end});
        if (const std::string fault = check(letter); !fault.empty()) {
            const std::string shown = *start >= ' ' && *start <= '~' ? std::string{" ('"} + *start + "') " : " ";
            row.throw_invalid("character " + std::to_string(start - letters.data() + 1).append(shown).append(fault));
        }
        if (error == std::errc::result_out_of_range || run > width - cells)
            row.throw_invalid("has more cells than the width, " + std::to_string(width));
        visit(letter, static_cast<int>(cells), static_cast<int>(run));
        cells += run;
        next = start + letter.size();
    }
    if (cells < width)
        row.throw_invalid("has " + std::to_string(cells) + " cells, but the width is " + std::to_string(width));
}

/// Calls `visit(value, count)` for each run of equal values.
template <typename Values, typename Visit>
void for_each_equal_run(const Values& values, Visit&& visit) {
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::find_if(first, values.end(), [&](const auto& value) { return value != *first; });
        visit(*first, end - first);
        first = end;
    }
}

template <typename Values, typename LetterOf>
std::string run_length_encoded(const Values& cells, LetterOf&& letter_of) {
    std::string letters;
    for_each_equal_run(cells, [&](const auto& cell, std::ptrdiff_t run) {
        if (run > 1) letters += std::to_string(run);
        letters += letter_of(cell);
    });
    return letters;
}

/// Which materials have their state saved as a digit under some rules, and under which key.
struct StateDigits {
    explicit StateDigits(const Pack& materials) : pack{materials}, key{pack.has_blocks() ? "states" : "shades"} {}

    /// Under the nature rules the answer must not depend on a definition, which may be edited.
    [[nodiscard]] bool kept_for(Material material) const {
        if (pack.rules() == Rules::nature) return material > Material::wall;
        return pack[material].is_powder() || (pack.has_blocks() && pack[material].ages_held > 0);
    }

    const Pack& pack;
    const char* key;
};

/// Without `digits`, the cells get fresh states.
void read_row(World& world, Voxel first, std::span<const Material> materials, const Field* digits) {
    const StateDigits states{world.pack()};
    const auto has_digit = [&](Material material) { return states.kept_for(material); };
    std::string_view rest = digits != nullptr ? digits->text() : std::string_view{};
    if (digits != nullptr)
        check_entries(*digits, rest.size(), static_cast<std::size_t>(std::ranges::count_if(materials, has_digit)));
    const StepRandom random = world.random();
    for (Voxel cell = first; const Material material : materials) {
        if (digits != nullptr && states.kept_for(material)) {
            const std::size_t state = hex_digits.find(lower_case(rest.substr(0, 1)));
            const std::size_t last = (world.pack().has_blocks() ? Cell::states : Cell::shades) - 1;
            if (state > last)
                throw_damaged(*digits, std::string{"has a digit that is not from 0 to "} + hex_digits[last]);
            world.put(cell, world.pack().particle(material, static_cast<unsigned>(state)));
            rest.remove_prefix(1);
        } else if (material != Material::empty) {
            world.put(cell, world.particle(material, cell, random));
        }
        ++cell.x;
    }
}

void read_heat(World& world, const Field& list) {
    const int width = world.size().width;
    for (int y = 0; const Field& row : rows_in(list, world.size().height)) {
        Point cell{0, y++};
        for (std::string_view text = row.text(); !text.empty();) {
            const std::string_view entry = take_word(text);
            const std::size_t star = entry.find('*');
            std::string_view count = star == std::string_view::npos ? "1" : entry.substr(0, star);
            std::string_view value = entry.substr(star + 1);
            const std::optional<int> run = take_number(count, 1, max_side);
            const std::optional<int> heat = take_number(value, min_heat, max_heat);
            if (!run || !heat)
                throw_damaged(row, "has an entry that is not HEAT or COUNT*HEAT, with a heat from " +
                                       format_range({min_heat, max_heat}));
            if (*run > width - cell.x) throw_damaged(row, "has more cells than the width, " + std::to_string(width));
            for (const int end = cell.x + *run; cell.x < end; ++cell.x) {
                if (world.heat_at(cell) != *heat) world.set_heat(cell, static_cast<Heat>(*heat));
            }
        }
        check_entries(row, static_cast<std::size_t>(cell.x), static_cast<std::size_t>(width));
    }
}

/// Writes nothing if every cell has the heat that it would start with.
void write_heat(nlohmann::ordered_json& root, const World& world) {
    bool is_needed = false;
    for_each_point(rect_of(world.size()),
                   [&](Point cell) { is_needed |= world.heat_at(cell) != world.row_at(to_voxel(cell)).start_heat; });
    for (int y = 0; is_needed && y < world.size().height; ++y) {
        std::string row;
        for_each_equal_run(world.heat().row(y, 0, world.size().width), [&](Heat heat, std::ptrdiff_t run) {
            row.append(row.empty() ? "" : " ").append(run > 1 ? std::to_string(run) + "*" : "") += std::to_string(heat);
        });
        root["heat"].push_back(std::move(row));
    }
}

/// Calls `visit(cell, lifespan)` for each cell of a row that has an age.
template <typename Visit>
void for_each_ageing(const World& world, int y, Visit&& visit) {
    for (Point cell{0, y}; cell.x < world.size().width; ++cell.x) {
        if (const int lifespan = lifespan_in_lab(world.material_at(cell)); lifespan > 0) visit(cell, lifespan);
    }
}

void read_ages(World& world, const Field& list) {
    for (int y = 0; const Field& row : rows_in(list, world.size().height)) {
        std::vector<int> ages;
        for (std::string_view text = row.text(); !text.empty();) {
            const std::optional<int> age = take_number(text, 0, INT32_MAX);
            if (!age) throw_damaged(row, "is not whole numbers with a space between them");
            ages.push_back(*age);
        }
        std::size_t cells = 0;
        for_each_ageing(world, y, [&](Point /*cell*/, int /*lifespan*/) { ++cells; });
        check_entries(row, ages.size(), cells);
        for_each_ageing(world, y++, [&, next = ages.begin()](Point cell, int lifespan) mutable {
            if (*next >= lifespan) throw_damaged(row, "has an age past " + std::to_string(lifespan - 1));
            world.set_age(cell, *next++);
        });
    }
}

}  // namespace

void throw_damaged(const Field& field, const std::string& cause) {
    const std::string key = field.path().substr(0, field.path().find('['));
    field.throw_invalid(cause + ": mend it, or remove " + key + " to do without");
}

void check_entries(const Field& row, std::size_t found, std::size_t wanted) {
    if (found != wanted)
        throw_damaged(row, "has " + std::to_string(found) + " entries, and needs " + std::to_string(wanted));
}

std::vector<Field> rows_in(const Field& list, int count) {
    std::vector<Field> rows = list.items(static_cast<std::size_t>(std::max(count, max_side)));
    check_entries(list, rows.size(), static_cast<std::size_t>(count));
    return rows;
}

void read_cells(Scene& scene, const Field& root, const Legend& legend) {
    World& world = SceneInternals::world(scene);
    const Size size = world.size();
    const int wanted = size.height * world.bounds().back;
    const auto max = static_cast<std::size_t>(std::max(wanted, max_side));
    const std::vector<Field> rows = root["rows"].items(max);
    if (std::ssize(rows) != wanted) {
        root["rows"].throw_invalid("has " + std::to_string(rows.size()) + " rows, but the height " +
                                   (world.depth() > 0 ? "times the depth is " : "is ") + std::to_string(wanted));
    }
    const std::optional<Field> states = root.find(StateDigits{world.pack()}.key);
    const std::vector<Field> digits = states ? rows_in(*states, wanted) : std::vector<Field>{};
    std::vector<Material> materials(static_cast<std::size_t>(size.width));
    for (int i = 0; i < wanted; ++i) {
        const auto index = static_cast<std::size_t>(i);
        for_each_letter(
            rows[index], size.width,
            [&](std::string_view letter) { return legend.find(letter) ? std::string{} : legend.fault_of(letter); },
            [&](std::string_view letter, int column, int count) {
                std::fill_n(materials.begin() + column, count, legend.find(letter).value_or(Material::empty));
            });
        read_row(world, {0, i % size.height, i / size.height}, materials, states ? &digits[index] : nullptr);
    }
    if (const auto heat = world.pack().has_heat() ? root.find("heat") : std::nullopt) read_heat(world, *heat);
    if (world.rules() != Rules::lab) return;
    if (const auto ages = root.find("ages")) read_ages(world, *ages);
}

void write_cells(nlohmann::ordered_json& root, const Scene& scene, const Legend& legend) {
    const World& world = SceneInternals::world(scene);
    const StateDigits states{world.pack()};
    std::vector<std::string> rows;
    std::vector<std::string> digits;
    for_each_voxel({{0, 0, 1, world.size().height}, 0, world.bounds().back}, [&](Voxel first) {
        std::vector<Material> materials;
        digits.emplace_back();
        for (Voxel cell = first; cell.x < world.size().width; ++cell.x) {
            materials.push_back(world.material_at(cell));
            if (states.kept_for(materials.back())) digits.back() += hex_digits[world.at(cell).state()];
        }
        rows.push_back(run_length_encoded(materials, [&](Material material) { return legend.letter_of(material); }));
    });
    root["rows"] = rows;
    if (!std::ranges::all_of(digits, &std::string::empty)) root[states.key] = digits;
    if (world.pack().has_heat()) write_heat(root, world);
    if (world.rules() != Rules::lab || world.count(Material::steam) + world.count(Material::plant) == 0) return;
    for (int y = 0; y < world.size().height; ++y) {
        std::string ages;
        for_each_ageing(world, y, [&](Point cell, int /*lifespan*/) {
            ages += (ages.empty() ? "" : " ") + std::to_string(world.age(cell));
        });
        root["ages"].push_back(ages);
    }
}

Shape read_shape(const Field& object) {
    constexpr int furthest = 2 * max_side;
    const auto slice = object.find("z");
    const Voxel corner{object["x"].integer(-furthest, furthest), object["y"].integer(-furthest, furthest),
                       slice ? slice->integer(-furthest, furthest) : 0};
    const int width = object["width"].integer(0, 2 * furthest);
    const std::vector<Field> rows = object["rows"].items(max_cells);
    const auto count = static_cast<int>(rows.size());
    const int height = object.find("height") ? object["height"].integer(1, 2 * furthest) : std::max(count, 1);
    if (count % height != 0)
        object["rows"].throw_invalid("has " + std::to_string(count) + " rows, which are not whole slices");
    const Cuboid bounds{{corner.x, corner.y, corner.x + width, corner.y + height}, corner.z, corner.z + count / height};
    try {
        check_shape(bounds);
    } catch (const Error& error) {
        object.throw_invalid(error.what());
    }
    std::vector<CellRun> runs;
    const auto check = [](std::string_view letter) { return letter == "." || letter == "#" ? "" : "is not . or #"; };
    for (int i = 0; i < count; ++i) {
        for_each_letter(rows[static_cast<std::size_t>(i)], width, check,
                        [&](std::string_view letter, int column, int length) {
                            if (letter == "#") append(runs, {corner + Voxel{column, i % height, i / height}, length});
                        });
    }
    return ShapeInternals::from_runs(std::move(runs));
}

void write_shape(nlohmann::ordered_json& object, const Shape& shape) {
    const Cuboid bounds = ShapeInternals::bounds(shape);
    const Rect face = bounds.face;
    object["x"] = face.left;
    object["y"] = face.top;
    if (bounds.front != 0) object["z"] = bounds.front;
    object["width"] = face.width();
    if (bounds.back - bounds.front > 1) object["height"] = face.height();
    const int count = face.height() * (bounds.back - bounds.front);
    std::vector<std::string> rows(static_cast<std::size_t>(count),
                                  std::string(static_cast<std::size_t>(face.width()), '.'));
    ShapeInternals::for_each_run(shape, bounds, [&](CellRun run) {
        const Voxel own = run.first - bounds.corner();
        const int row = own.z * face.height() + own.y;
        std::fill_n(rows[static_cast<std::size_t>(row)].begin() + own.x, run.length, '#');
    });
    for (std::string& row : rows) row = run_length_encoded(row, std::identity{});
    object["rows"] = rows;
}

}  // namespace sandglyph::detail
