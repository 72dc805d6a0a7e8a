#include "import/vips.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

Vips start_vips() {
    const Vips vips;
    // Its warnings are about details of files that it has read all the same.
    const GLogFunc ignore = [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {};
    VipsFunction<decltype(g_log_set_handler)>{"g_log_set_handler"}("VIPS", G_LOG_LEVEL_WARNING, ignore, nullptr);
    if (VipsFunction<decltype(vips_init)>{"vips_init"}("sandglyph") != 0)
        throw Error{"libvips cannot start: " + vips.take_error()};
    // A cached operation would outlive the bytes that it reads.
    VipsFunction<decltype(vips_cache_set_max)>{"vips_cache_set_max"}(0);
    return vips;
}

}  // namespace

const Vips& Vips::library() {
    static const Vips vips = start_vips();
    return vips;
}

VipsAreaPtr Vips::view_of(std::string_view bytes) const {
    static_cast<void>(take_error());
    return {reinterpret_cast<VipsArea*>(blob_new(nullptr, bytes.data(), bytes.size())), area_unref};
}

app::Image Vips::decoded(VipsImage* picture) const {
    const VipsPicture bytes = run("cast", picture, VIPS_FORMAT_UCHAR);
    std::size_t length = 0;
    const std::unique_ptr<void, decltype(&g_free)> memory{image_write_to_memory(bytes.get(), &length), free_memory};
    if (!memory) throw Error{take_error()};
    if (bytes->Bands < 3) throw Error{"its colours are of an unknown kind"};
    app::Image image{{bytes->Xsize, bytes->Ysize}};
    for (const auto* from = static_cast<const std::uint8_t*>(memory.get()); Colour & pixel : image.pixels()) {
        pixel = {from[0], from[1], from[2], bytes->Bands > 3 ? from[3] : std::uint8_t{255}};
        from += bytes->Bands;
    }
    return image;
}

// The artwork is found on a small drawing of the page, and then that part alone is drawn at full size.
app::Image Vips::draw_artwork(const std::function<VipsPicture(double)>& page_at, int longest_side) const {
    constexpr double preview_side = 768;
    constexpr double largest_zoom = 40;  // Cairo draws no page of more than 32,767 pixels a side.
    const VipsPicture natural = page_at(1);
    const double scale = preview_side / std::max(natural->Xsize, natural->Ysize);
    const Rect part = app::artwork_bounds(decoded(page_at(scale).get()));
    if (part.empty()) return {};

    const double zoom = std::min(largest_zoom, 1.0 * longest_side / std::max(part.width(), part.height()));
    const auto zoomed = [&](int length) { return static_cast<int>(std::ceil(length * zoom)); };
    return decoded(run("embed", page_at(scale * zoom).get(), -zoomed(part.left), -zoomed(part.top),
                       zoomed(part.width()), zoomed(part.height()))
                       .get());
}

std::string Vips::take_error() const {
    const std::unique_ptr<char, decltype(&g_free)> log{error_buffer_copy(), free_memory};
    const std::string lines = log.get();
    return lines.empty() ? "no cause given" : lines.substr(0, lines.find('\n'));
}

}  // namespace sandglyph::player
