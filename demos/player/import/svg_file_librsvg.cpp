#include "import/svg_file.hpp"

#include "base/blend.hpp"

#include <sandglyph/error.hpp>

#include <librsvg/rsvg.h>

#include <bit>
#include <memory>
#include <string>

namespace sandglyph::player {
namespace {

/// Frees the error of a GLib call that has failed, and returns its first line.
std::string take_cause(GError* error) {
    const std::string message = error != nullptr ? error->message : "no cause given";
    g_clear_error(&error);
    return message.substr(0, message.find('\n'));
}

}  // namespace

app::Image rasterise_svg(const std::string& svg, Size size) {
    // Given no address of its own, librsvg follows no link but one that holds its data.
    const std::unique_ptr<GInputStream, decltype(&g_object_unref)> stream{
        g_memory_input_stream_new_from_data(svg.data(), static_cast<gssize>(svg.size()), nullptr), g_object_unref};
    GError* error = nullptr;
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle{
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
        g_object_unref};
    app::Image image{size, transparent};
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface{
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image.pixels().data()),
                                            CAIRO_FORMAT_ARGB32, image.size().width, image.size().height,
                                            4 * image.size().width),
        cairo_surface_destroy};
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context{cairo_create(surface.get()), cairo_destroy};
    const RsvgRectangle page{0, 0, 1.0 * size.width, 1.0 * size.height};
    if (!handle || rsvg_handle_render_document(handle.get(), context.get(), &page, &error) == FALSE)
        throw Error{"the SVG cannot be drawn (" + take_cause(error) + "): export the logo as a PNG"};
    cairo_surface_finish(surface.get());
    for (Colour& pixel : image.pixels()) {
        const auto argb = std::bit_cast<std::uint32_t>(pixel);
        const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
        pixel = detail::straightened(Colour{byte(16), byte(8), byte(0), byte(24)});
    }
    return image;
}

}  // namespace sandglyph::player
