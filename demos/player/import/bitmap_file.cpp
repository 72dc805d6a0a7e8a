#include "import/bitmap_file.hpp"

#include "base/limits.hpp"
#include "import/glib_handles.hpp"
#include "import/truncation.hpp"

#include <sandglyph/error.hpp>

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <array>
#include <cmath>
#include <exception>

namespace sandglyph::player {
namespace {

using namespace detail;

/// Called before the pixels are allocated. A size of nothing stops the loader.
void check_bitmap_size(GdkPixbufLoader* loader, int width, int height, std::exception_ptr* refusal) {
    try {
        check_logo_size({width, height});
    } catch (const Error&) {
        *refusal = std::current_exception();
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

/// Some other formats, such as Targa, have so weak a signature that a stray file would be read as noise.
bool is_trusted(GdkPixbufFormat* format) {
    constexpr auto names = std::to_array<std::string_view>({"png", "jpeg", "webp", "gif", "bmp", "tiff"});
    if (format == nullptr) return false;
    const std::unique_ptr<gchar, decltype(&g_free)> name{gdk_pixbuf_format_get_name(format), g_free};
    return std::ranges::count(names, name.get()) > 0;
}

GlibPtr<GdkPixbuf> decode(std::string_view bytes) {
    const GlibPtr<GdkPixbufLoader> loader{gdk_pixbuf_loader_new()};
    std::exception_ptr refusal;
    g_signal_connect_data(loader.get(), "size-prepared", G_CALLBACK(check_bitmap_size), &refusal, nullptr,
                          GConnectFlags{});
    GlibError error;
    const bool written = gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                                 bytes.size(), error.slot()) != FALSE;
    const bool closed = gdk_pixbuf_loader_close(loader.get(), written ? error.slot() : nullptr) != FALSE;
    if (!is_trusted(gdk_pixbuf_loader_get_format(loader.get()))) {
        throw Error{bytes.starts_with("RIFF") && bytes.find("WEBP") == 8
                        ? "WebP needs its gdk-pixbuf loader: install webp-pixbuf-loader"
                        : "not a picture in SVG, PNG, JPEG, WebP, GIF, BMP or TIFF"};
    }
    if (refusal) std::rethrow_exception(refusal);
    if (is_cut_off(bytes)) throw Error{"the file is cut off before the picture's end"};
    if (error.is(GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY)) throw std::bad_alloc{};
    GdkPixbuf* pixels = gdk_pixbuf_loader_get_pixbuf(loader.get());
    if (!written || !closed || pixels == nullptr) throw Error{"the picture is damaged or cut off: " + error.cause()};
    GlibPtr<GdkPixbuf> upright{gdk_pixbuf_apply_embedded_orientation(pixels)};
    if (!upright) throw std::bad_alloc{};
    return upright;
}

}  // namespace

Image decode_bitmap(std::string_view bytes, std::size_t most_pixels) {
    const GlibPtr<GdkPixbuf> pixbuf = decode(bytes);
    const Size size{gdk_pixbuf_get_width(pixbuf.get()), gdk_pixbuf_get_height(pixbuf.get())};
    const guint8* first = gdk_pixbuf_read_pixels(pixbuf.get());
    const std::ptrdiff_t stride = gdk_pixbuf_get_rowstride(pixbuf.get());
    const std::ptrdiff_t channels = gdk_pixbuf_get_n_channels(pixbuf.get());
    const auto pixel_at = [&](Point pixel) {
        const guint8* at = first + pixel.y * stride + pixel.x * channels;
        return Colour{at[0], at[1], at[2], channels == 4 ? at[3] : guint8{255}};
    };
    // libtiff multiplies colours by alpha, but not greys, and gdk-pixbuf passes both on.
    bool premultiplied = channels == 4 && (bytes.starts_with("II") || bytes.starts_with("MM"));
    for_each_point(premultiplied ? rect_of(size) : Rect{}, [&](Point pixel) {
        const Colour colour = pixel_at(pixel);
        premultiplied &= std::max({colour.r, colour.g, colour.b}) <= colour.a;
    });
    const double excess = static_cast<double>(area_of(rect_of(size))) / static_cast<double>(most_pixels);
    return shrunk_by(static_cast<int>(std::ceil(std::sqrt(excess))), size,
                     [&](Point pixel) { return premultiplied ? straightened(pixel_at(pixel)) : pixel_at(pixel); });
}

}  // namespace sandglyph::player
