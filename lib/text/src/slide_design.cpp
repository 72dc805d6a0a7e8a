#include "slide_design.hpp"

#include "base/blend.hpp"
#include "base/grid.hpp"
#include "base/pixels.hpp"
#include "grains/solid.hpp"
#include "grains/stencil_internals.hpp"
#include "logo/inner_detail.hpp"
#include "paragraphs.hpp"

#include <set>
#include <tuple>

namespace sandglyph::detail {
namespace {

float caption_em(Size canvas, const Options& options) {
    return options.caption_size.value_or(96) * point_size(canvas);
}

/// The pixels that stay clear at each side of the canvas, unless a logo is asked to fill it. An anchor's are whole
/// grains, so that none reaches out of the title-safe area.
Vec2 margin_of(Size canvas, const Options& options) {
    if (options.anchor == Anchor::none) return to_vec2(canvas.width, canvas.height) * 0.02F;
    const int grain = grain_for(canvas, options);
    return to_vec2(divide_up(canvas.width, 20 * grain) * grain, divide_up(canvas.height, 20 * grain) * grain);
}

Vec2 fraction_of(Size canvas, const Options& options, float width = 1, float height = 1) {
    const Vec2 whole = to_vec2(canvas.width, canvas.height);
    const Vec2 inside = whole - margin_of(canvas, options) * 2.0F;
    return {std::clamp(inside.x, 0.0F, whole.x * width), std::clamp(inside.y, 0.0F, whole.y * height)};
}

/// How far across and down an anchor lies: 0, a half or 1.
Vec2 place_of(Anchor anchor) {
    const int place = static_cast<int>(anchor) - static_cast<int>(Anchor::top_left);
    return to_vec2(place % 3, place / 3) / 2.0F;
}

TextBox text_box_for(Size canvas, const Options& options) {
    const Vec2 box = options.text_size ? fraction_of(canvas, options)
                                       : fraction_of(canvas, options, options.text_box_width, options.text_box_height);
    const float fitted = std::min({options.max_text_size * point_size(canvas),
                                   options.max_text_size_of_width * static_cast<float>(canvas.width),
                                   options.max_text_size_of_height * static_cast<float>(canvas.height)});
    return {box.x, box.y, options.text_size.value_or(fitted)};
}

/// What lies behind an area of the canvas, as far as it is known.
BackdropSamples samples_behind(const CutLogo& logo, Rect area, Size canvas, const Options& options) {
    if (options.draw_background || options.card) return {Array2D<Colour>{{0, 0, 1, 1}, backdrop_colour(options)}};
    BackdropSamples parts;
    for (const Array2D<Colour>& sample : logo.backdrop) {
        const Size size = size_of(sample.bounds());
        const Rect part{area.left * size.width / canvas.width, area.top * size.height / canvas.height,
                        divide_up(area.right * size.width, canvas.width),
                        divide_up(area.bottom * size.height, canvas.height)};
        parts.push_back(cropped(sample, overlap(part, sample.bounds())));
    }
    return parts;
}

/// A logo stretched to fill an area, in the colours that the options ask for.
Array2D<Colour> coloured_logo(const CutLogo& logo, Rect area, Size canvas, const Options& options) {
    // Among scenery, the light and the focus set a logo off, whatever its colours.
    if (options.logo_colours == LogoColours::legible && !shows_ground(options))
        return legible_logo(logo.pixels, area, samples_behind(logo, area, canvas, options), options.finish);
    Array2D<Colour> shown = resampled(logo.pixels, area);
    if (options.logo_colours == LogoColours::sand) {
        const Array2D<Colour> own = shown;
        paint_gradient(shown, area, options);
        shade_detail(shown, own);
    }
    return shown;
}

Rect touched_by(Vec2 corner, Vec2 extent) {
    return {floor_to_int(corner.x), floor_to_int(corner.y), floor_to_int(corner.x + extent.x) + 1,
            floor_to_int(corner.y + extent.y) + 1};
}

/// Marks the cells of each of a text's parts, with numbers that follow `mark`.
void mark_parts(Stencil& stencil, const Layout& text, Vec2 corner, Rect sampled, std::uint16_t& mark) {
    const Grid grid{stencil.canvas(), stencil.grain()};
    for (const std::vector<Glyph>& glyphs : text.parts) {
        const Layout part{glyphs, ink_of(glyphs), text.em};
        if (part.ink.empty()) continue;
        const Vec2 own_corner = text.origin_of({.origin = {part.ink.left, part.ink.top}}, corner);
        Array2D<Colour> pixels{overlap(grown(touched_by(own_corner, part.extent()), 2), sampled), transparent};
        draw_glyphs(pixels, part, own_corner);
        ++mark;
        for_each_point(pixels.bounds(), [&](Point pixel) {
            const Rect cell = grid.cells_of(rect_of(pixel));
            std::uint16_t& own = StencilInternals::mark(stencil, {cell.left, cell.top});
            if (own == 0 && pixels[pixel].a != 0) own = mark;
        });
    }
}

}  // namespace

void paint_gradient(Array2D<Colour>& pixels, Rect area, const Options& options) {
    const Vec2 direction{-sine(options.gradient_angle / 360), cosine(options.gradient_angle / 360)};
    const Vec2 size = to_vec2(area.width(), area.height());
    const float length = std::abs(direction.x) * size.x + std::abs(direction.y) * size.y;
    const auto colour_at = [&](Point pixel) {
        const Vec2 at = to_vec2(pixel.x - area.left, pixel.y - area.top);
        const float along = 0.5F + ((at.x - size.x / 2) * direction.x + (at.y - size.y / 2) * direction.y) / length;
        return bits_of(blend(options.top_colour, options.bottom_colour, weight_of(saturate(along)))) & ~alpha_bits;
    };
    const Rect painted = overlap(area, pixels.bounds());
    for (int y = painted.top; y < painted.bottom && !painted.empty(); ++y) {
        Colour* const row = &pixels[{painted.left, y}];
        const auto paint = [&](int i, std::uint32_t colour) {
            store_bits(row + i, colour | (bits_at(row + i) & alpha_bits));
        };
        // The usual gradient has one colour to a row, which is many times quicker.
        if (const std::uint32_t colour = colour_at({painted.left, y}); direction.x == 0) {
            for (int i = 0; i < painted.width(); ++i) paint(i, colour);
        } else {
            for (int i = 0; i < painted.width(); ++i) paint(i, colour_at({painted.left + i, y}));
        }
    }
}

Options caption_options(Options options) {
    if (options.caption_colour) options.top_colour = options.bottom_colour = *options.caption_colour;
    if (!options.caption_font.empty()) options = with_font(options, options.caption_font);
    return for_small_text(std::move(options));
}

Options suited_to_anchor(Options options) {
    if (options.anchor == Anchor::none) return options;
    const Vec2 place = place_of(options.anchor);
    options.align = place.x == 0 ? Alignment::left : (place.x == 1 ? Alignment::right : Alignment::centre);
    if (place.y == 0.5F) return options;
    // A line of some thirty letters fits at this size, in a portrait frame too.
    options.max_text_size = 84;
    options.max_text_size_of_width = 0.052F;
    options.text_box_width = 0.9F;
    options.logo_width = 0.3F;
    options.logo_height = 0.2F;
    return options;
}

SlideDesign::SlideDesign(FontSet& fonts, std::string_view text, Caption caption, const CutLogo* logo, Size canvas,
                         Options options, SteadyDigits* steady)
    : options_{std::move(options)}, canvas_{canvas}, logo_{logo}, logo_is_subject_{logo != nullptr && text.empty()} {
    if (logo_is_subject_) {
        fit_logo(caption);
    } else {
        fit_text(fonts, text, caption, steady);
    }
}

void SlideDesign::add_caption(Caption caption, float height, float em) {
    const float width = fraction_of(canvas_, options_, options_.caption_size ? 1 : options_.text_box_width).x;
    if (options_.caption_size) em = caption_em(canvas_, options_);
    texts_.push_back({lay_out(*caption.fonts, caption.text, {width, height, em}, options_), true});
}

// The emblem, the heading, the text and the caption stand one above the other. The heading and the caption take their
// room from the text's, and the emblem only some of its own. An emblem stays where it is, whatever the text's size.
void SlideDesign::fit_text(FontSet& fonts, std::string_view text, Caption caption, SteadyDigits* steady) {
    TextBox space = text_box_for(canvas_, options_);
    Vec2 emblem;
    if (logo_ != nullptr) {
        const Vec2 box = fraction_of(canvas_, options_, 0.6F * options_.logo_width, 0.42F * options_.logo_height);
        const Vec2 own = to_vec2(logo_->pixels.bounds().width(), logo_->pixels.bounds().height());
        const float scale = std::min(box.x / own.x, std::min(box.y, 0.6F * space.height) / own.y);
        emblem = {std::max(1.0F, std::round(scale * own.x)), std::max(1.0F, std::round(scale * own.y))};
    }
    const float emblem_space = std::min(emblem.y + 0.1F * space.height, 1.5F * emblem.y);
    const float room = fraction_of(canvas_, options_).y - emblem_space;
    space.height = std::max(1.0F, std::min(space.height - 0.65F * emblem_space, room));

    const float heading_space = is_blank(options_.heading) ? 0 : 0.3F * space.height;
    const float caption_space = is_blank(caption.text) ? 0 : 0.25F * space.height;
    const TextBox own_space{space.width, space.height - heading_space - caption_space, space.largest_em};
    const Layout body = lay_out(fonts, text, own_space, options_, steady);
    const float small_em = std::min(caption_em(canvas_, options_), 0.55F * body.em);
    float gap = 0;
    if (heading_space > 0) {
        texts_.push_back({lay_out(fonts, options_.heading, {space.width, 0.7F * heading_space, small_em}, options_)});
        gap = std::min(0.55F * texts_.back().layout.em, 0.3F * heading_space);
    }
    texts_.push_back({.layout = body, .gap = gap});
    if (caption_space > 0) {
        // The eye measures the gap from the baseline, so tails take most of it up.
        const float tails = body.ink.bottom - body.glyphs.back().origin.y;
        gap = std::min(std::max(0.32F - tails, 0.08F) * body.em, 0.4F * caption_space);
        const float left = room - heading_space - body.extent().y - gap;
        add_caption(caption, options_.caption_size ? left : std::min(left, 1.5F * caption_space), small_em);
        texts_.back().gap = gap;
    }
    stack(emblem, emblem_space, logo_ != nullptr && options_.anchor == Anchor::none ? space.height : 0);
}

void SlideDesign::stack(Vec2 logo, float logo_space, float min_text_height) {
    Vec2 block{logo.x, 0};
    for (TextBlock& text : texts_) {
        text.corner.y = logo_space + block.y + text.gap;
        block = {std::max(block.x, text.layout.extent().x), block.y + text.gap + text.layout.extent().y};
    }
    block.y = logo_space + std::max(block.y, min_text_height);
    const Vec2 corner = corner_for(block, logo_is_subject_ ? 0 : 0.15F * logo_space);
    const auto left_of = [&](Vec2 extent) { return corner.x + side_of(options_.align) * (block.x - extent.x); };
    for (TextBlock& text : texts_) text.corner = {left_of(text.layout.extent()), corner.y + text.corner.y};
    logo_area_ = moved_by(Rect{0, 0, round_to_int(logo.x), round_to_int(logo.y)},
                          {floor_to_int(left_of(logo) + 0.25F), round_to_int(corner.y)});
}

SlideDesign::SlideDesign(const CutLogo& logo, Size canvas, Options options)
    : options_{std::move(options)}, canvas_{canvas}, logo_{&logo}, logo_is_subject_{true} {
    place_logo(logo_box());
}

Vec2 SlideDesign::logo_box() const {
    const Vec2 box = to_vec2(canvas_.width, canvas_.height);
    if (options_.anchor == Anchor::none) return {box.x * options_.logo_width, box.y * options_.logo_height};
    return fraction_of(canvas_, options_, options_.logo_width, options_.logo_height);
}

void SlideDesign::fit_logo(Caption caption) {
    if (is_blank(caption.text)) return place_logo(logo_box());
    const Vec2 box = fraction_of(canvas_, options_, options_.logo_width, options_.logo_height);
    const float em = options_.text_size.value_or(std::min(caption_em(canvas_, options_), 0.2F * box.y));
    add_caption(caption, (options_.caption_size ? 0.7F : 0.4F) * box.y, em);
    TextBlock& text = texts_.back();
    text.gap = std::min(0.45F * text.layout.em, 0.1F * box.y);
    place_logo({box.x, box.y - text.layout.extent().y - text.gap});
}

void SlideDesign::place_logo(Vec2 box) {
    const Vec2 own = to_vec2(logo_->pixels.bounds().width(), logo_->pixels.bounds().height());
    const float scale = std::min(box.x / own.x, box.y / own.y);
    // Artwork that was made for the frame's shape may be a pixel off it, which would leave a line uncovered.
    const auto side = [](float length, float space, int canvas) {
        const bool fills =
            space >= static_cast<float>(canvas) && std::abs(length / static_cast<float>(canvas) - 1) < 0.005F;
        return fills ? canvas : std::max(1, round_to_int(length));
    };
    const Vec2 size = to_vec2(side(own.x * scale, box.x, canvas_.width), side(own.y * scale, box.y, canvas_.height));
    stack(size, size.y, 0);
}

Vec2 SlideDesign::corner_for(Vec2 extent, float lower) const {
    const Vec2 whole = to_vec2(canvas_.width, canvas_.height);
    const Vec2 margin = margin_of(canvas_, options_);
    if (options_.anchor != Anchor::none) {
        const Vec2 spare = whole - margin * 2.0F - extent;
        return margin + Vec2{spare.x * place_of(options_.anchor).x, spare.y * place_of(options_.anchor).y};
    }
    const auto along = [](float side, float clear, float centre, float length) {
        clear = std::min(clear, (side - length) / 2);
        return std::max(clear, std::min(centre - length / 2, side - clear - length));
    };
    return {along(whole.x, margin.x, whole.x * options_.position_x, extent.x),
            along(whole.y, margin.y, whole.y * options_.position_y + lower, extent.y)};
}

int SlideDesign::grain() const {
    const int default_grain = grain_for(canvas_, options_);
    if (options_.grain || options_.card || default_grain == 1) return default_grain;
    // Small lettering gets finer grains, to stay readable. A clean finish shows a logo's own pixels, and square grains
    // are meant to be coarse.
    const bool is_sampled = logo_is_subject_ && options_.finish != ShapeFinish::clean && !has_square_grains(options_);
    int grain = is_sampled && has_fine_detail(drawn_logo(), default_grain) ? default_grain / 2 : default_grain;
    for (const TextBlock& text : texts_)
        grain = std::clamp(static_cast<int>(text.layout.em / options_.min_grains_per_em), 1, grain);
    return grain;
}

const Array2D<Colour>& SlideDesign::drawn_logo() const {
    if (!drawn_logo_)
        drawn_logo_ = std::make_shared<Array2D<Colour>>(coloured_logo(*logo_, logo_area_, canvas_, options_));
    return *drawn_logo_;
}

bool SlideDesign::text_fills_a_grain(int grain) const {
    if (texts_.empty()) return false;
    const auto& [text, is_caption, gap, corner] = texts_.back();
    constexpr float half_x_height = 0.25F;
    const float y = text.origin_of(text.glyphs.front(), corner).y - half_x_height * text.em;
    const Rect area = overlap(touched_by(corner, text.extent()), rect_of(canvas_));
    const Grid grid{canvas_, grain};
    const Rect line = overlap(area, {0, floor_to_int(y), canvas_.width, floor_to_int(y) + 1});
    if (line.empty()) return false;
    Array2D<Colour> pixels{overlap(area, grid.pixels_of(grid.cells_of(line))), transparent};
    draw_glyphs(pixels, text, corner);
    Options sampling = options_;
    sampling.grain = grain;
    return lettering_if_any(canvas_, pixels, sampling).has_value();
}

SlideDesign SlideDesign::shared_with(const SlideDesign& other) const {
    const auto key_of = [](const TextBlock& text, const Glyph& glyph) {
        const Vec2 origin = text.layout.origin_of(glyph, text.corner);
        return std::tuple{glyph.font, glyph.index, round_to_int(2 * origin.x), round_to_int(2 * origin.y),
                          round_to_int(2 * text.layout.em)};
    };
    std::set<decltype(key_of({}, {}))> theirs;
    for (const TextBlock& text : other.texts_) {
        for (const Glyph& glyph : text.layout.glyphs) theirs.insert(key_of(text, glyph));
    }
    SlideDesign shared = *this;
    for (TextBlock& text : shared.texts_)
        std::erase_if(text.layout.glyphs, [&](const Glyph& glyph) { return !theirs.contains(key_of(text, glyph)); });
    if (other.logo_area_ != logo_area_) shared.logo_ = nullptr;
    return shared;
}

void SlideDesign::reuse_logo_of(const SlideDesign& other) {
    if (other.logo_area_ == logo_area_) drawn_logo_ = other.drawn_logo_;
}

std::optional<Stencil> SlideDesign::stencil_if_any(int grain) const {
    try {
        return stencil(grain);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Stencil SlideDesign::stencil(int grain) const {
    Rect area = logo_ != nullptr ? drawn_logo().bounds() : Rect{};
    for (const TextBlock& text : texts_) area = joined(area, touched_by(text.corner, text.layout.extent()));
    Array2D<Colour> pixels{overlap(area, rect_of(canvas_)), transparent};
    for (const auto& [text, is_caption, gap, corner] : texts_) {
        paint_gradient(pixels, touched_by(corner, text.extent()), is_caption ? caption_options(options_) : options_);
        draw_glyphs(pixels, text, corner);
    }
    if (logo_ != nullptr) lay_over(pixels, drawn_logo());
    Options sampling = options_;
    sampling.grain = grain;
    if (options_.card) {
        Array2D<Colour> card{rect_of(canvas_), *options_.card};
        lay_over(card, pixels);
        return {canvas_, card.bounds(), card.values(), sampling};
    }
    Stencil stencil{canvas_, pixels.bounds(), pixels.values(), sampling};
    for (std::uint16_t mark = max_drawn_turns; const auto& [text, is_caption, gap, corner] : texts_) {
        if (is_caption) mark = first_caption_mark;
        mark_parts(stencil, text, corner, pixels.bounds(), mark);
        // A caption or a heading is too small for the depth and the pattern of a text, so it counts as drawing.
        if (!is_caption)
            StencilInternals::lettering(stencil) = Grid{canvas_, grain}.cells_of(touched_by(corner, text.extent()));
    }
    return stencil;
}

}  // namespace sandglyph::detail
