#include "import/bitmap_file.hpp"

#include "app/base/limits.hpp"
#include "import/vips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace sandglyph::player {
namespace {

using namespace std::string_view_literals;
using VipsPicture = GlibPtr<VipsImage>;
using VipsAreaPtr = std::unique_ptr<VipsArea, decltype(&vips_area_unref)>;

struct PictureFormat {
    std::string_view name;
    std::string_view signature;  ///< how a file starts, with ? for any byte
    const char* loader;
};

/// The loader is named, and not left to libvips to find: its search would offer any unknown file to ImageMagick.
constexpr auto picture_formats = std::to_array<PictureFormat>({
    {"PNG", "\x89PNG", "pngload_buffer"},
    {"JPEG", "\xff\xd8", "jpegload_buffer"},
    {"WebP", "RIFF????WEBP", "webpload_buffer"},
    {"GIF", "GIF8", "gifload_buffer"},
    {"TIFF", "II*\0"sv, "tiffload_buffer"},
    {"TIFF", "MM\0*"sv, "tiffload_buffer"},
    {"TIFF", "II+\0"sv, "tiffload_buffer"},
    {"TIFF", "MM\0+"sv, "tiffload_buffer"},
    {"AVIF", "????ftypavi", "heifload_buffer"},
    {"HEIC", "????ftyphe", "heifload_buffer"},
    {"HEIF", "????ftypm?f1", "heifload_buffer"},
    {"PDF", "%PDF", "pdfload_buffer"},
    {"BMP", "BM?????????????\0\0\0"sv, "magickload_buffer"},
    {"ICO", "\0\0\1\0?\0"sv, "magickload_buffer"},
});

const PictureFormat& picture_format_of(std::string_view bytes) {
    const auto matches = [](char wanted, char found) { return wanted == '?' || wanted == found; };
    for (const PictureFormat& format : picture_formats) {
        if (std::ranges::equal(format.signature, bytes.substr(0, format.signature.size()), matches)) return format;
    }
    throw Error{"not a picture in SVG, PNG, JPEG, WebP, AVIF, HEIC, GIF, BMP, ICO, TIFF or PDF"};
}

/// Reads a little-endian number. Bytes past the end count as 0.
std::uint32_t header_field(std::string_view bytes, std::size_t at, std::size_t length) {
    std::uint32_t number = 0;
    for (std::size_t i = at + length; i-- > at;)
        number = number << 8U | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0U);
    return number;
}

/// ImageMagick decodes all of a file before it tells the size, which would be too late to refuse it.
Size size_of_bmp(std::string_view bytes) {
    const std::size_t length = header_field(bytes, 14, 4) == 12 ? 2 : 4;
    const auto side = [&](std::size_t at) {
        const std::int64_t stored = static_cast<std::int32_t>(header_field(bytes, at, length));
        return static_cast<int>(std::min<std::int64_t>(std::abs(stored), INT32_MAX));
    };
    return {side(18), side(18 + length)};
}

/// An icon file holds one picture in several sizes and depths, in any order.
int best_page_of_icon(std::string_view bytes) {
    const auto quality = [&](int page) {
        const std::size_t entry = 6 + 16 * static_cast<std::size_t>(page);
        const std::uint32_t width = header_field(bytes, entry, 1);
        return std::pair{width == 0 ? 256 : width, header_field(bytes, entry + 6, 2)};
    };
    int best = 0;
    for (int page = 1; page < static_cast<int>(header_field(bytes, 4, 2)); ++page) {
        if (quality(page) > quality(best)) best = page;
    }
    return best;
}

/// Converts a picture to 8-bit sRGB, by its profile if it has one.
VipsPicture in_srgb(const Vips& vips, VipsImage* picture) {
    if (vips.image_get_typeof(picture, VIPS_META_ICC_NAME) != 0) {
        try {
            return vips.run("icc_transform", picture, "srgb", "embedded", TRUE, "depth", 8);
        } catch (const Error&) {
            // A profile that is damaged, or is for another kind of picture, is ignored, as browsers ignore it.
            return vips.run("colourspace", picture, VIPS_INTERPRETATION_sRGB);
        }
    }
    return vips.run("colourspace", picture, VIPS_INTERPRETATION_sRGB);
}

/// libvips is lazy, so this is where a picture is decoded, and where a fault in its pixels shows.
app::Image decoded(const Vips& vips, VipsImage* picture) {
    const VipsPicture bytes = vips.run("cast", picture, VIPS_FORMAT_UCHAR);
    std::size_t length = 0;
    const std::unique_ptr<void, decltype(&g_free)> memory{vips.image_write_to_memory(bytes.get(), &length), g_free};
    if (!memory) throw Error{vips.take_error()};
    if (bytes->Bands < 3) throw Error{"its colours are of an unknown kind"};
    app::Image image{{bytes->Xsize, bytes->Ysize}};
    for (const auto* from = static_cast<const std::uint8_t*>(memory.get()); Colour & pixel : image.pixels()) {
        pixel = {from[0], from[1], from[2], bytes->Bands > 3 ? from[3] : std::uint8_t{255}};
        from += bytes->Bands;
    }
    return image;
}

app::Image upright_pixels(const Vips& vips, VipsImage* picture, std::size_t most_pixels) {
    const double width = picture->Xsize;
    const double height = picture->Ysize;
    const double scale = std::min(1.0, std::sqrt(static_cast<double>(most_pixels) / (width * height)));
    const int side = static_cast<int>(std::ceil(std::max(width, height) * scale));
    const VipsPicture coloured = in_srgb(vips, picture);
    if (scale < 1) return decoded(vips, vips.run("thumbnail_image", coloured.get(), side, "height", side).get());
    return decoded(vips, vips.run("autorot", coloured.get()).get());
}

/// Finds the artwork on a small drawing of the page, and then draws that part alone at full size.
app::Image draw_pdf(const Vips& vips, VipsArea* file, int longest_side) {
    constexpr double preview_side = 768;
    constexpr double largest_zoom = 40;  // Cairo draws no page of more than 32,767 pixels a side.
    constexpr std::array<double, 4> clear{};
    const VipsAreaPtr paper{reinterpret_cast<VipsArea*>(vips.array_double_new(clear.data(), clear.size())),
                            vips.area_unref};
    const auto page_at = [&](double scale) {
        return vips.run("pdfload_buffer", file, "scale", scale, "background", paper.get());
    };
    const VipsPicture natural = page_at(1);
    const double scale = preview_side / std::max(natural->Xsize, natural->Ysize);
    const Rect part = app::artwork_bounds(decoded(vips, page_at(scale).get()));
    if (part.empty()) return app::Image{{1, 1}, transparent};

    const double zoom = std::min(largest_zoom, 1.0 * longest_side / std::max(part.width(), part.height()));
    const auto zoomed = [&](int length) { return static_cast<int>(std::ceil(length * zoom)); };
    return decoded(vips, vips.run("embed", page_at(scale * zoom).get(), -zoomed(part.left), -zoomed(part.top),
                                  zoomed(part.width()), zoomed(part.height()))
                             .get());
}

}  // namespace

app::Image decode_bitmap(std::string_view bytes, std::size_t most_pixels, int longest_side) {
    const PictureFormat& format = picture_format_of(bytes);
    if (format.name == "BMP") app::check_logo_size(size_of_bmp(bytes));
    const Vips& vips = Vips::library();
    const VipsAreaPtr file{reinterpret_cast<VipsArea*>(vips.blob_new(nullptr, bytes.data(), bytes.size())),
                           vips.area_unref};
    const auto naming_format = [&](auto&& action) {
        try {
            static_cast<void>(vips.take_error());  // The log may hold remarks on an earlier file.
            return action();
        } catch (const Error& error) {
            if (format.name == "BMP" && std::string_view{error.what()}.find("exceeds limit") != std::string_view::npos)
                throw Error{"the BMP is larger than this system's ImageMagick policy allows: save it as a PNG"};
            throw Error{"the " + std::string{format.name} + " is damaged or cut off: " + error.what()};
        }
    };
    if (format.name == "PDF") return naming_format([&] { return draw_pdf(vips, file.get(), longest_side); });

    const VipsPicture picture = naming_format([&] {
        if (format.name == "ICO") return vips.run(format.loader, file.get(), "page", best_page_of_icon(bytes));
        return vips.run(format.loader, file.get(), "fail_on", VIPS_FAIL_ON_TRUNCATED, "memory", TRUE);
    });
    if (picture->BandFmt >= VIPS_FORMAT_FLOAT)
        throw Error{"the " + std::string{format.name} + " has floating-point colours: save it with 8 or 16 bits"};
    app::check_logo_size({picture->Xsize, picture->Ysize});
    return naming_format([&] { return upright_pixels(vips, picture.get(), most_pixels); });
}

}  // namespace sandglyph::player
