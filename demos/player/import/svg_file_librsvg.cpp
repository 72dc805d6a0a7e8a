#include "import/svg_file.hpp"

#include "base/blend.hpp"

#include <sandglyph/error.hpp>

#include <librsvg/rsvg.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <string>

namespace sandglyph::player {
namespace {

constexpr int preview_side = 768;

/// Frees the error of a GLib call that has failed, and returns its first line.
std::string take_cause(GError* error) {
    const std::string message = error != nullptr ? error->message : "no cause given";
    g_clear_error(&error);
    return message.substr(0, message.find('\n'));
}

struct Page {
    RsvgRectangle area;  ///< scaled so that its longer side is as long as the preview's
    bool is_ink;         ///< set for an SVG with no size of any kind, whose page is wherever it draws
};

Page page_of(RsvgHandle* svg) {
    RsvgRectangle page{};
    bool is_ink = false;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.width, &page.height) == FALSE) {
        gboolean has_view_box = FALSE;
        rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box, &page);
        page.x = page.y = 0;
        is_ink = has_view_box == FALSE;
        if (is_ink) rsvg_handle_get_geometry_for_element(svg, nullptr, &page, nullptr, nullptr);
    }
    const double longest = std::max(page.width, page.height);
    if (!(page.width > 0 && page.height > 0) || !std::isfinite(longest))
        throw Error{"the picture is blank: its page is empty"};
    return {{0, 0, page.width / longest * preview_side, page.height / longest * preview_side}, is_ink};
}

/// Draws a part of the preview, enlarged.
app::Image draw(RsvgHandle* svg, Page page, Rect part, double scale) {
    const auto scaled = [&](int length) { return static_cast<int>(std::ceil(length * scale)); };
    app::Image image{{scaled(part.width()), scaled(part.height())}, transparent};
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface{
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image.pixels().data()),
                                            CAIRO_FORMAT_ARGB32, image.size().width, image.size().height,
                                            4 * image.size().width),
        cairo_surface_destroy};
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context{cairo_create(surface.get()), cairo_destroy};
    cairo_scale(context.get(), scale, scale);
    cairo_translate(context.get(), -part.left, -part.top);
    GError* error = nullptr;
    const gboolean drawn = page.is_ink ? rsvg_handle_render_element(svg, context.get(), nullptr, &page.area, &error)
                                       : rsvg_handle_render_document(svg, context.get(), &page.area, &error);
    if (drawn == FALSE) throw Error{"the SVG cannot be drawn: " + take_cause(error)};
    cairo_surface_finish(surface.get());
    for (Colour& pixel : image.pixels()) {
        const auto argb = std::bit_cast<std::uint32_t>(pixel);
        const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
        pixel = detail::straightened(Colour{byte(16), byte(8), byte(0), byte(24)});
    }
    return image;
}

}  // namespace

app::Image draw_svg(std::string_view bytes, int longest_side) {
    // Given no address of its own, librsvg follows no link but one that holds its data.
    GError* error = nullptr;
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg{
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error), g_object_unref};
    if (!svg) throw_svg_error(bytes, take_cause(error));
    rsvg_handle_set_dpi(svg.get(), 96);

    const Page page = page_of(svg.get());
    const Rect part = app::artwork_bounds(draw(svg.get(), page, {0, 0, preview_side, preview_side}, 1));
    if (part.empty()) return {};
    return draw(svg.get(), page, part, static_cast<double>(longest_side) / std::max(part.width(), part.height()));
}

}  // namespace sandglyph::player
