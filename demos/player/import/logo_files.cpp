#include "import/logo_files.hpp"

#include "base/limits.hpp"
#include "import/bitmap_file.hpp"
#include "import/svg_file.hpp"
#include "import/text_file.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

namespace sandglyph::player {
namespace {

/// How finely a picture is read.
struct Detail {
    Detail(const Settings::Slide& slide, Size canvas) {
        const auto longest = static_cast<std::size_t>(std::max(canvas.width, canvas.height));
        // The side goes in powers of two, so that a window's resize seldom needs a logo to be read again.
        side = std::clamp(static_cast<int>(std::bit_ceil(longest)), 2048, 8192);
        // A bitmap keeps more pixels than a drawing, since its margins have not been trimmed yet. A photograph has
        // none.
        max_pixels =
            slide.photo ? std::bit_ceil(longest * longest / 2) : static_cast<std::size_t>(std::max(side, 3600)) * 3600;
    }

    int side;
    std::size_t max_pixels;
};

}  // namespace

std::shared_ptr<const Logo> read_logo(const Settings::Slide& slide, Size canvas) {
    if (slide.logo.empty()) return nullptr;
    return with_file_in_errors(slide.logo, [&] {
        const std::string bytes = read_file(slide.logo, detail::max_logo_mebibytes);
        if (bytes.empty()) throw Error{"the file is empty"};
        const Detail detail{slide, canvas};
        auto logo = std::make_shared<Logo>(Logo{.size = {}, .pixels = {}, .name = "'" + slide.logo + "'"});
        const app::Image image = looks_like_svg(bytes) ? draw_svg(bytes, detail.side, logo->warnings)
                                                       : decode_bitmap(bytes, detail.max_pixels, detail.side,
                                                                       slide.photo ? Frame::first : Frame::finished);
        for (std::string& warning : logo->warnings) warning.insert(0, logo->name + " ");
        logo->size = image.size();
        logo->pixels.assign(image.pixels().begin(), image.pixels().end());
        return logo;
    });
}

ShowHost file_host() {
    // A picture is known by its path, the time when its file was changed, and its detail.
    using Identity = std::tuple<std::string, std::filesystem::file_time_type, int, std::size_t>;
    const auto in_use = std::make_shared<std::map<Identity, std::weak_ptr<const Logo>>>();
    const auto load_picture = [in_use](const Settings::Slide& slide, Size canvas) {
        std::erase_if(*in_use, [](const auto& entry) { return entry.second.expired(); });
        std::error_code ignored;  // If this fails, reading the file will give the cause.
        const Detail detail{slide, canvas};
        const Identity key{slide.logo, std::filesystem::last_write_time(slide.logo, ignored), detail.side,
                           detail.max_pixels};
        std::shared_ptr<const Logo> logo = (*in_use)[key].lock();
        if (!logo) logo = read_logo(slide, canvas);
        (*in_use)[key] = logo;
        return logo;
    };
    return {.load_picture = load_picture, .read_text = load_text};
}

}  // namespace sandglyph::player
