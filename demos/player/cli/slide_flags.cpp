#include "cli/slide_flags.hpp"

#include "cli/values.hpp"
#include "storage/text_file.hpp"

namespace player {
namespace {

using Slide = sandglyph::Settings::Slide;

/// Each goes to the logo given last before it, or else to the first.
void add_caption(std::vector<Slide>& slides, std::size_t given_before, const std::string& caption) {
    Slide* chosen = nullptr;
    for (std::size_t i = 0; i < slides.size(); ++i) {
        if (!slides[i].logo.empty() && (i < given_before || chosen == nullptr)) chosen = &slides[i];
    }
    if (chosen == nullptr) refuse("--caption", caption, "needs a --logo to stand under");
    chosen->text = caption;
}

}  // namespace

void add_slide_flags(Arguments& arguments) {
    arguments.add_repeatable("--logo", "FILE", "A logo: SVG, PNG, JPEG, WebP, GIF, BMP or TIFF");
    arguments.add_repeatable("--caption", "TEXT", "Text under the logo given before it");
    arguments.add_repeatable("--text-file", "FILE", "Texts to play in turn, one on each line");
}

void read_slide_flags(std::vector<Slide>& slides, const Arguments& arguments, bool words_are_text) {
    std::vector<Slide> given;
    std::vector<std::pair<std::size_t, std::string>> captions;
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--logo") {
            if (value.empty()) refuse(flag, value, "is not a file's name");
            given.push_back({.logo = value});
        } else if (flag == "--caption") {
            captions.emplace_back(given.size(), value);
        } else if (flag == "--text-file") {
            for (std::string& line : load_lines(value)) given.push_back({.text = std::move(line)});
        } else if (words_are_text) {
            given.push_back({.text = value});
        }
    }
    if (!given.empty()) slides = std::move(given);
    for (const auto& [given_before, caption] : captions) add_caption(slides, given_before, caption);
}

}  // namespace player
