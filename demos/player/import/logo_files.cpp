#include "import/logo_files.hpp"

#include "base/limits.hpp"
#include "import/bitmap_file.hpp"
#include "import/svg_file.hpp"
#include "import/svg_source.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <bit>

namespace sandglyph::player {
namespace {

void check_logo_file_size(std::uintmax_t bytes) {
    if (bytes > std::uintmax_t{1} << 30U) throw Error{"past the limit of 1 GiB"};
}

app::Image read_svg(const std::string& file, std::string_view bytes, int detail, const Warn& warn) {
    const std::string svg = plain_svg(bytes);
    const std::vector<std::string> warnings = svg_warnings(svg);
    app::Image image;
    try {
        image = draw_svg(svg, detail);
        if (image.pixels().empty())
            throw Error{"the picture is blank: it draws nothing (links to other files are not followed)"};
    } catch (const Error& error) {
        if (warnings.empty()) throw;
        throw Error{std::string{error.what()} + "; it " + warnings.front()};
    }
    for (const std::string& warning : warnings) {
        if (warn) warn(std::string{"'"}.append(file).append("' ").append(warning));
    }
    return image;
}

Logo read_logo(const std::string& file, int detail, std::size_t max_pixels, const Warn& warn) {
    return with_file_in_errors(file, [&] {
        const std::string bytes = read_file(file, check_logo_file_size);
        if (bytes.empty()) throw Error{"the file is empty"};
        const app::Image image =
            looks_like_svg(bytes) ? read_svg(file, bytes, detail, warn) : decode_bitmap(bytes, max_pixels, detail);
        return Logo{image.size(), {image.pixels().begin(), image.pixels().end()}, "'" + file + "'"};
    });
}

}  // namespace

std::vector<Slide> LogoFiles::load(const std::vector<Settings::Slide>& slides, Size canvas, const Warn& warn) {
    detail::check_sequence_length(slides.size());
    // The detail goes in powers of two, so that a window's resize seldom needs a logo to be read again.
    const auto side = static_cast<unsigned>(std::max(canvas.width, canvas.height));
    const int detail = std::clamp(static_cast<int>(std::bit_ceil(side)), 2048, 8192);

    std::map<Key, std::shared_ptr<const Logo>> used;
    std::vector<Slide> loaded;
    for (const Settings::Slide& slide : slides) {
        loaded.push_back({slide.text});
        if (slide.logo.empty()) continue;
        std::error_code ignored;  // If this fails, reading the file will give the cause.
        // A bitmap keeps more pixels than a drawing, since its margins have not been trimmed yet. A photograph has
        // none.
        const std::size_t max_pixels = slide.photo ? std::bit_ceil(std::size_t{side} * side / 2)
                                                   : static_cast<std::size_t>(std::max(detail, 3600)) * 3600;
        const Key key{slide.logo, std::filesystem::last_write_time(slide.logo, ignored), detail, max_pixels};
        std::shared_ptr<const Logo>& logo = logos_[key];
        if (!logo) logo = std::make_shared<Logo>(read_logo(slide.logo, detail, max_pixels, warn));
        loaded.back().logo = used[key] = logo;
    }
    logos_ = std::move(used);
    return loaded;
}

}  // namespace sandglyph::player
