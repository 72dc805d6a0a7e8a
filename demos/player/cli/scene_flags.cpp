#include "cli/scene_flags.hpp"

#include "app/sandbox/word_scene.hpp"
#include "base/values.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"
#include "storage/scene_file.hpp"

namespace sandglyph::player {

std::filesystem::path scene_argument(const Arguments& arguments) {
    const std::vector<std::string>& words = arguments.words();
    if (words.empty()) throw Error{"SCENE is missing: name a scene file"};
    if (words.size() > 1) detail::throw_invalid("SCENE", words[1], "is one too many");
    return typed_path(words.front());
}

std::optional<std::uint64_t> read_seed(const Arguments& arguments) {
    const auto seed = arguments.value("--seed");
    return seed ? std::optional{detail::parse_number<std::uint64_t>("--seed", *seed)} : std::nullopt;
}

app::Recording read_recording(const std::filesystem::path& file, const Arguments& arguments) {
    return load_recording(file, read_seed(arguments), report_warning);
}

std::optional<std::uint64_t> read_steps(const Arguments& arguments) {
    const auto steps = arguments.value("--steps");
    return steps ? std::optional{detail::parse_number<std::uint64_t>("--steps", *steps, Range{0, 1e9})} : std::nullopt;
}

void add_material_flags(Arguments& arguments) {
    arguments.add_value("--material", "NAME",
                        "Make the text or logo of a material: wood burns, ice melts, metal glows and runs");
    arguments.add_value("--against", "NAME|empty", "The material that is set on it, in place of the default");
}

std::optional<app::Recording> read_material_flags(const Arguments& arguments, const WordJob& job, Size canvas) {
    const auto read = [&](const char* flag) -> std::optional<Material> {
        const auto name = arguments.value(flag);
        if (!name) return std::nullopt;
        const MaterialTable materials = describe(Rules::nature).materials;
        if (const MaterialInfo* const found = materials.find(*name)) return found->material;
        std::string names;
        for (const MaterialInfo& material : materials) names.append(names.empty() ? "" : "|").append(material.name);
        detail::throw_invalid(flag, *name, "is not one of " + names);
    };
    const auto material = read("--material");
    const auto opponent = read("--against");
    if (opponent && !material) throw Error{"--against needs --material"};
    if (!material) return std::nullopt;
    if (material == Material::empty) detail::throw_invalid("--material", "empty", "would show nothing");
    if (job.settings.slides.size() > 1) report_warning("--material shows only the first text or logo");

    Options options = job.settings.options;
    if (!arguments.has("--position-y")) options.position_y = 0.55F;
    const Settings::Slide& first = job.settings.slides.front();
    const Slide slide{first.text, read_logo(first, app::material_grid(options, canvas)), first.caption};
    return app::word_scene(app::material_stencil(slide, options, canvas, report_warning), *material, opponent,
                           options.seed);
}

app::Recording living_word_of(const WordJob& job, Size canvas) {
    if (job.settings.slides.size() > 1) report_warning("the sandbox shows only the first text or logo");
    const Settings::Slide& first = job.settings.slides.front();
    Options options = job.settings.options;
    if (first.colour) options.top_colour = options.bottom_colour = *first.colour;
    if (!first.font.empty()) options.font = first.font;
    const Slide slide{first.text, read_logo(first, app::material_grid(options, canvas)), first.caption};
    return app::Recording{app::living_word_scene(slide, options, canvas, report_warning)};
}

}  // namespace sandglyph::player
