#include "cli/scene_flags.hpp"

#include "app/base/values.hpp"
#include "app/sandbox/word_scene.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"
#include "storage/scene_file.hpp"

namespace sandglyph::player {

std::filesystem::path scene_argument(const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.words();
    if (words.empty()) throw Error{"SCENE is missing: name a scene file"};
    if (words.size() > 1) refuse("SCENE", words[1], "is one too many");
    return words.front();
}

detail::Run read_run(const std::filesystem::path& file, const Arguments& arguments) {
    detail::Run run = load_run(file);
    if (const auto seed = arguments.value("--seed")) run.reseed(parse_number<std::uint64_t>("--seed", *seed));
    return run;
}

std::optional<std::uint64_t> read_steps(const Arguments& arguments) {
    const auto steps = arguments.value("--steps");
    return steps ? std::optional{parse_number<std::uint64_t>("--steps", *steps, {0, 1e9})} : std::nullopt;
}

void add_material_flags(Arguments& arguments) {
    arguments.add_value("--material", "NAME",
                        "Make the text or logo of a material: wood burns, stone dissolves, sand melts to glass");
    arguments.add_value("--against", "NAME|empty", "The material that is set on it, in place of the usual");
}

int material_cell(const WordJob& job, Size canvas) {
    constexpr int default_rows = 270;
    return job.settings.options.grain.value_or(std::max(1, std::min(canvas.width, canvas.height) / default_rows));
}

std::optional<detail::Run> read_material_flags(const Arguments& arguments, const WordJob& job, Size canvas) {
    const auto read = [&](const char* flag) -> std::optional<Material> {
        const auto name = arguments.value(flag);
        if (!name) return std::nullopt;
        return detail::material_named(lower_case(*name)) == Material::wall ? Material::wall
                                                                           : parse_choice<Material>(flag, *name);
    };
    const auto material = read("--material");
    const auto opponent = read("--against");
    if (opponent && !material) throw Error{"--against needs --material"};
    if (!material) return std::nullopt;
    if (material == Material::empty) refuse("--material", "empty", "would show nothing");
    if (job.settings.slides.size() > 1) report_warning("--material shows only the first text or logo");

    const int cell = material_cell(job, canvas);
    const Size grid{std::max(1, canvas.width / cell), std::max(1, canvas.height / cell)};
    Options options = job.settings.options;
    options.grain = 1;
    options.threshold = 127;
    if (options.text_size) options.text_size = std::max(1.0F, *options.text_size / static_cast<float>(cell));
    if (!arguments.has("--position-y")) options.position_y = 0.55F;
    const auto slides = LogoFiles{}.load({job.settings.slides.front()}, grid, report_warning);
    return word_scene(sequence_from_slides(slides, grid, options, report_warning).stencil(0), *material,
                      opponent.value_or(detail::row_of(*material).foe), options.seed);
}

}  // namespace sandglyph::player
