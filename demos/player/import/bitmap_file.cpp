#include "import/bitmap_file.hpp"

#include "app/base/limits.hpp"
#include "import/glib_handles.hpp"
#include "import/truncation.hpp"

#include <sandglyph/error.hpp>

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <exception>

namespace sandglyph::player {
namespace {

/// The loader calls this before it allocates the pixels. Setting a size of nothing stops the loader.
void check_bitmap_size(GdkPixbufLoader* loader, int width, int height, std::exception_ptr* refusal) {
    try {
        app::check_logo_size({width, height});
    } catch (const Error&) {
        *refusal = std::current_exception();
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

/// Only these formats are read. Some others, such as Targa, have so weak a signature that a stray file would be read as
/// noise.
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

/// libtiff multiplies colours by alpha, but not greys, and gdk-pixbuf passes both on, so only the pixels can tell.
bool could_be_premultiplied(const app::BitmapView& bitmap) {
    for (int y = 0; y < bitmap.size.height; ++y) {
        for (int x = 0; x < bitmap.size.width; ++x) {
            if (const Colour pixel = bitmap.at({x, y}); std::max({pixel.r, pixel.g, pixel.b}) > pixel.a) return false;
        }
    }
    return true;
}

}  // namespace

app::Image decode_bitmap(std::string_view bytes, std::size_t most_pixels) {
    const GlibPtr<GdkPixbuf> pixbuf = decode(bytes);
    app::BitmapView bitmap{.bytes = gdk_pixbuf_read_pixels(pixbuf.get()),
                           .size = {gdk_pixbuf_get_width(pixbuf.get()), gdk_pixbuf_get_height(pixbuf.get())},
                           .stride = gdk_pixbuf_get_rowstride(pixbuf.get()),
                           .channels = gdk_pixbuf_get_n_channels(pixbuf.get())};
    const bool tiff = bytes.starts_with("II") || bytes.starts_with("MM");
    if (tiff && bitmap.channels == 4 && could_be_premultiplied(bitmap)) bitmap.alpha = AlphaMode::premultiplied;

    const double excess =
        static_cast<double>(bitmap.size.width) * bitmap.size.height / static_cast<double>(most_pixels);
    return app::shrunk_by(static_cast<int>(std::ceil(std::sqrt(excess))), bitmap);
}

}  // namespace sandglyph::player
