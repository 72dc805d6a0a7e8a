#include "import/svg_file.hpp"

#include "import/bitmap_file.hpp"
#include "import/finished_frame.hpp"
#include "import/svg/animation.hpp"
#include "import/svg/plain_svg.hpp"
#include "import/svg/values.hpp"
#include "import/vips.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

/// A part of an SVG's page.
struct PagePart {
    Vec2 corner;
    Vec2 size;

    [[nodiscard]] float scale_for(const svg::PlainSvg& plain, int longest_side) const {
        return std::min(plain.max_scale, static_cast<float>(longest_side) / std::max(size.x, size.y));
    }
};

app::Image draw_part(const svg::PlainSvg& plain, PagePart part, int longest_side) {
    const float scale = part.scale_for(plain, longest_side);
    const auto pixels = [&](float length) {
        return std::clamp(static_cast<int>(std::ceil(length * scale)), 1, longest_side);
    };
    app::Image image{{pixels(part.size.x), pixels(part.size.y)}};
    // librsvg filters only what is in the picture, though a blur or a shadow brings in what is outside it.
    const int margin = plain.has_filters ? std::min(longest_side / 4, 512) : 0;
    const Size whole{image.size().width + 2 * margin, image.size().height + 2 * margin};
    const Vec2 corner = part.corner - to_vec2(margin, margin) / scale;
    const Vec2 size = to_vec2(whole.width, whole.height) / scale;
    const std::string root = svg::tag("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                                              {"width", std::to_string(whole.width)},
                                              {"height", std::to_string(whole.height)},
                                              {"viewBox", svg::to_text({corner.x, corner.y, size.x, size.y})}});
    const std::string page = svg::tag("svg", {{"width", svg::to_text(plain.page.x)},
                                              {"height", svg::to_text(plain.page.y)},
                                              {"overflow", plain.has_page ? "hidden" : "visible"}});
    const app::Image drawn = rasterise_svg(root + page + plain.content + "</svg></svg>", whole);
    detail::for_each_point(image.bounds(), [&](Point pixel) {
        image[pixel] = drawn[{pixel.x + margin, pixel.y + margin}];
    });
    return image;
}

/// The artwork is found on a small drawing of the page.
PagePart artwork_in(const svg::PlainSvg& plain, PagePart page) {
    constexpr int preview_side = 768;
    const Rect part = app::artwork_bounds(draw_part(plain, page, preview_side));
    if (part.empty()) throw Error{"the picture is blank: it draws nothing"};
    const float scale = page.scale_for(plain, preview_side);
    return {page.corner + to_vec2(part.left, part.top) / scale, to_vec2(part.width(), part.height()) / scale};
}

/// A picture is known by its content, since editors misname the format. It is turned upright and converted to sRGB, as
/// a browser does and librsvg does not.
std::pair<std::string, Vec2> embedded_as_png(const std::string& link, int longest_side) {
    constexpr std::size_t max_pixels = 50'000'000;
    if (!link.starts_with("data:")) svg::throw_unsupported("a link to another file", "embed the picture");
    if (link.starts_with("data:image/svg")) svg::throw_unsupported("an SVG inside it", "paste that in as shapes");
    // GLib needs the padding that browsers do without.
    std::string bytes = svg::percent_decoded(link.substr(link.find(',') + 1)) + "==";
    gsize length = 0;
    VipsFunction<decltype(g_base64_decode_inplace)>{"g_base64_decode_inplace"}(bytes.data(), &length);
    try {
        const app::Image image = decode_bitmap({bytes.data(), length}, max_pixels, longest_side, Frame::finished);
        return {"data:image/png;base64," + Vips::library().png_in_base64(image),
                to_vec2(image.size().width, image.size().height)};
    } catch (const Error& error) {
        throw Error{std::string{"has a picture that cannot be read: "} + error.what()};
    }
}

svg::PlainSvg finished_drawing(std::string_view bytes, int longest_side) {
    svg::Document document{bytes};
    const svg::StyleSheet sheet = svg::apply_cascade(document);
    svg::Animation animation{document, sheet};
    std::map<std::string, std::pair<std::string, Vec2>> pictures;
    const auto plain_at = [&](float time) {
        animation.seek(time);
        return make_plain(document, sheet, [&](const std::string& link) {
            if (!pictures.contains(link)) pictures[link] = embedded_as_png(link, longest_side);
            return pictures.at(link);
        });
    };
    const std::vector<svg::Animation::Moment> moments = animation.moments();
    if (moments.size() == 1) return plain_at(moments.front().time);
    FinishedFrame finder;
    for (const auto [time, rest] : moments) {
        try {
            const svg::PlainSvg plain = plain_at(time);
            finder.add(draw_part(plain, {{}, plain.page}, FinishedFrame::side), Seconds{rest});
        } catch (const Error&) {
            // What is only passed through, or waits at the start, is not the finished logo.
            if ((rest > 0 && time > 0) || time == moments.back().time) throw;
            finder.add(app::Image{{1, 1}}, Seconds{0});
        }
    }
    return plain_at(moments[finder.index()].time);
}

}  // namespace

bool looks_like_svg(std::string_view bytes) {
    constexpr std::string_view marks_and_spaces{"\xef\xbb\xbf\xff\xfe\0 \t\r\n", 10};
    const std::size_t first = bytes.find_first_not_of(marks_and_spaces);
    // An AVIF or a HEIC starts with a length, which can be the code of "<".
    if (bytes.size() >= 8 && bytes.substr(4, 4) == "ftyp") return false;
    return bytes.starts_with("\x1f\x8b") || (first != std::string_view::npos && bytes[first] == '<');
}

app::Image draw_svg(std::string_view bytes, int longest_side, std::vector<std::string>& warnings) {
    const svg::PlainSvg plain = finished_drawing(bytes, longest_side);
    warnings.assign(plain.warnings.begin(), plain.warnings.end());
    const PagePart page =
        plain.has_page ? PagePart{{}, plain.page} : artwork_in(plain, {{-4096, -4096}, {16'384, 16'384}});
    const PagePart artwork = artwork_in(plain, page);
    constexpr float smallest_sharp_side = 500;
    if (plain.max_scale < smallest_sharp_side / std::max(artwork.size.x, artwork.size.y))
        throw Error{"its <text> is in units too small to be drawn sharply: convert the text to outlines"};
    return draw_part(plain, artwork, longest_side);
}

}  // namespace sandglyph::player
