#include "import/bitmap_file.hpp"

#include "base/limits.hpp"
#include "import/apng.hpp"
#include "import/finished_frame.hpp"
#include "import/vips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace sandglyph::player {
namespace {

using namespace std::string_view_literals;

struct PictureFormat {
    std::string_view name;
    std::string_view signature;  ///< how a file starts, with ? for any byte
    const char* loader;
    bool by_system = false;  ///< whether the system's decoders come first, since libvips often lacks the format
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
    {"HEIC", "????ftyphe", "heifload_buffer", true},
    {"HEIF", "????ftypm?f1", "heifload_buffer", true},
    {"PDF", "%PDF", "pdfload_buffer"},
    {"BMP", "BM?????????????\0\0\0"sv, "magickload_buffer", true},
    {"ICO", "\0\0\1\0?\0"sv, "magickload_buffer", true},
});

/// The files of editors, which people are often given as their logo.
constexpr auto editors_formats = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"%!PS", "an EPS, or an old Illustrator file"},
    {"\xc5\xd0\xd3\xc6", "an EPS"},
    {"8BPS", "a Photoshop file"},
    {"gimp xcf", "a GIMP file"},
    {"RIFF????CDR", "a CorelDRAW file"},
    {"\0\xffKA"sv, "an Affinity file"},
    {"fig-", "a Figma file"},
    {"PK\3\4", "a zip, or a file of an editor such as Sketch, Figma or CorelDRAW"},
    {"\xd7\xcd\xc6\x9a", "a Windows metafile"},
    {"\1\0\0\0???????????????????????????????????? EMF"sv, "a Windows metafile"},
});

bool has_signature(std::string_view bytes, std::string_view signature) {
    const auto matches = [](char wanted, char found) { return wanted == '?' || wanted == found; };
    return std::ranges::equal(signature, bytes.substr(0, signature.size()), matches);
}

const PictureFormat& picture_format_of(std::string_view bytes) {
    for (const PictureFormat& format : picture_formats) {
        if (has_signature(bytes, format.signature)) return format;
    }
    for (const auto& [signature, name] : editors_formats) {
        if (has_signature(bytes, signature))
            throw Error{"it is " + std::string{name} + ", which is not read: export the logo as an SVG or a PNG"};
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

/// ImageMagick decodes all of a file before it tells the size, which would be too late to check the limit.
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
    try {
        if (vips.image_get_typeof(picture, VIPS_META_ICC_NAME) != 0)
            return vips.run("icc_transform", picture, "srgb", "embedded", TRUE, "depth", 8);
    } catch (const Error&) {
        // A profile that is damaged, or is for another kind of picture, is ignored, as browsers ignore it.
    }
    return vips.run("colourspace", picture, VIPS_INTERPRETATION_sRGB);
}

/// The longer side that leaves a picture with no more than about `max_pixels`.
int side_within(Size size, std::size_t max_pixels) {
    const double scale = std::sqrt(static_cast<double>(max_pixels) / size.width / size.height);
    return static_cast<int>(std::ceil(std::max(size.width, size.height) * std::min(1.0, scale)));
}

app::Image upright_pixels(const Vips& vips, VipsImage* picture, std::size_t max_pixels) {
    const int side = side_within({picture->Xsize, picture->Ysize}, max_pixels);
    const VipsPicture coloured = in_srgb(vips, picture);
    if (side < std::max(picture->Xsize, picture->Ysize))
        return vips.decoded(vips.run("thumbnail_image", coloured.get(), side, "height", side).get());
    return vips.decoded(vips.run("autorot", coloured.get()).get());
}

/// The artwork is found on a small drawing of the page, and then that part alone is drawn at full size.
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
    const Rect part = app::artwork_bounds(vips.decoded(page_at(scale).get()));
    if (part.empty()) return app::Image{{1, 1}, transparent};
    const double zoom = std::min(largest_zoom, 1.0 * longest_side / std::max(part.width(), part.height()));
    const auto zoomed = [&](int length) { return static_cast<int>(std::ceil(length * zoom)); };
    const VipsPicture artwork = vips.run("embed", page_at(scale * zoom).get(), -zoomed(part.left), -zoomed(part.top),
                                         zoomed(part.width()), zoomed(part.height()));
    return vips.decoded(artwork.get());
}

/// Returns the page that shows an animated GIF's or WebP's logo finished.
int finished_page(const Vips& vips, const char* loader, VipsArea* file) {
    const VipsPicture frames = vips.run(loader, file, "n", -1, "access", VIPS_ACCESS_SEQUENTIAL);
    const std::vector<int> delays = vips.delays_of(frames.get());
    if (delays.size() < 2) return 0;
    const int height = frames->Ysize / static_cast<int>(delays.size());
    FinishedFrame finder;
    for (int top = 0; const int delay : delays) {
        finder.add(vips.decoded(vips.run("crop", frames.get(), 0, top, frames->Xsize, height).get()),
                   Seconds{delay / 1000.0});
        top += height;
    }
    return static_cast<int>(finder.index());
}

/// Returns nothing for a PNG that is not animated.
std::optional<app::Image> finished_apng(const Vips& vips, std::string_view bytes) {
    const auto decode = [&](const std::string& png) {
        const VipsPicture frame =
            vips.run("pngload_buffer", vips.view_of(png).get(), "fail_on", VIPS_FAIL_ON_TRUNCATED);
        return vips.decoded(in_srgb(vips, frame.get()).get());
    };
    FinishedFrame finder;
    play_apng(bytes, decode, [&](const app::Image& frame, Seconds duration) {
        finder.add(frame, duration);
        return true;
    });
    std::optional<app::Image> finished;
    std::size_t count = 0;
    play_apng(bytes, decode, [&](const app::Image& frame, Seconds /*duration*/) {
        if (count++ == finder.index()) finished = frame;
        return !finished;
    });
    return finished;
}

/// Viewers show a JPEG that lacks only its last marker. Given that marker, libjpeg warns if any pixels are missing too.
app::Image unended_jpeg(const Vips& vips, std::string_view bytes, std::size_t max_pixels) {
    const std::string ended = std::string{bytes} + "\xff\xd9";
    const VipsPicture picture =
        vips.run("jpegload_buffer", vips.view_of(ended).get(), "fail_on", VIPS_FAIL_ON_WARNING, "memory", TRUE);
    return upright_pixels(vips, picture.get(), max_pixels);
}

app::Image pixels_of(const VipsPicture& picture, const PictureFormat& format, std::string_view bytes,
                     std::size_t max_pixels, Frame frame) {
    const Vips& vips = Vips::library();
    if (frame == Frame::finished && (format.name == "GIF" || format.name == "WebP")) {
        const VipsAreaPtr file = vips.view_of(bytes);
        if (const int page = finished_page(vips, format.loader, file.get()); page > 0)
            return upright_pixels(vips, vips.run(format.loader, file.get(), "page", page).get(), max_pixels);
    }
    if (const auto image = frame == Frame::finished && format.name == "PNG" ? finished_apng(vips, bytes) : std::nullopt)
        return app::shrunk(*image, side_within(image->size(), max_pixels));
    try {
        return upright_pixels(vips, picture.get(), max_pixels);
    } catch (const Error&) {
        if (format.name != "JPEG") throw;
        return unended_jpeg(vips, bytes, max_pixels);
    }
}

/// Throws the Error for a file that its decoder could not read.
[[noreturn]] void throw_undecoded(const PictureFormat& format, const std::string& cause) {
    const auto mentions = [&](const char* words) { return cause.find(words) != std::string::npos; };
    const std::string name{format.name};
    if (name == "BMP" && mentions("exceeds limit"))
        throw Error{"the BMP is larger than this system's ImageMagick policy allows: save it as a PNG"};
    // Each version of libheif has its own words for this.
    if (mentions("Unsupported codec") || mentions("decoding plugin") || mentions("compression format") ||
        mentions("an error: Unspecified")) {
        throw Error{"this system has no decoder for " + name + ": install libheif-plugin-" +
                    (name == "AVIF" ? "dav1d" : "libde265") + ", or save it as a PNG"};
    }
    throw Error{"the " + name + " is damaged or cut off: " + cause};
}

}  // namespace

app::Image decode_bitmap(std::string_view bytes, std::size_t max_pixels, int longest_side, Frame frame) {
    const PictureFormat& format = picture_format_of(bytes);
    if (format.name == "BMP") detail::check_logo_size(size_of_bmp(bytes));
    if (frame == Frame::finished && has_signature(bytes, "????ftypavis"))
        throw Error{"only the first frame of an animated AVIF can be read: export the finished logo as a PNG"};
    // Such a file's only page is a notice, which would be taken for the logo.
    if (format.name == "PDF" && bytes.find("saved without PDF Content") != std::string_view::npos)
        throw Error{"it is an Illustrator file with no PDF in it: export the logo as an SVG or a PNG"};
    const auto naming_format = [&](auto&& action) {
        try {
            return action();
        } catch (const Error& error) {
            throw_undecoded(format, error.what());
        }
    };
    const int page = format.name == "ICO" ? best_page_of_icon(bytes) : 0;
    if (const auto image =
            format.by_system ? naming_format([&] { return decode_by_system(bytes, page); }) : std::nullopt)
        return app::shrunk(*image, side_within(image->size(), max_pixels));

    const Vips& vips = Vips::library();
    if (vips.type_find("VipsOperation", format.loader) == 0)
        throw Error{"this system's libvips reads no " + std::string{format.name} + ": save it as a PNG or an SVG"};
    const VipsAreaPtr file = vips.view_of(bytes);
    if (format.name == "PDF") return naming_format([&] { return draw_pdf(vips, file.get(), longest_side); });

    const VipsPicture picture = naming_format([&] {
        if (format.name == "ICO") return vips.run(format.loader, file.get(), "page", page);
        return vips.run(format.loader, file.get(), "fail_on", VIPS_FAIL_ON_TRUNCATED, "memory", TRUE);
    });
    if (picture->BandFmt >= VIPS_FORMAT_FLOAT)
        throw Error{"the " + std::string{format.name} + " has floating-point colours: save it with 8 or 16 bits"};
    detail::check_logo_size({picture->Xsize, picture->Ysize});
    return naming_format([&] { return pixels_of(picture, format, bytes, max_pixels, frame); });
}

}  // namespace sandglyph::player
