#include <sandglyph/stencil.hpp>

#include "base/grid.hpp"
#include "base/limits.hpp"
#include "base/rects.hpp"
#include "base/vectorised.hpp"
#include "grains/stencil_internals.hpp"
#include "options/option_table.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace sandglyph {
namespace {

/// Averages a picture's pixels into cells, a row of cells at a time. Each pixel is weighted by its alpha, so that clear
/// ones do not darken the outline.
class RowSampler {
public:
    RowSampler(int columns, int grain) : grain_{static_cast<std::size_t>(grain)} {
        for (std::vector<std::uint32_t>& sums : sums_) sums.resize(static_cast<std::size_t>(columns) * grain_);
    }

    /// Adds a row of pixels, which starts some way into the first cell.
    void add(std::span<const Colour> pixels, int offset) {
        const auto from = [&](std::size_t channel) { return sums_[channel].data() + offset; };
        detail::vectorised([pixels, red = from(0), green = from(1), blue = from(2), alpha = from(3)] {
            const auto add_channel = [&](std::uint32_t* sums, std::uint8_t Colour::*channel) {
                for (std::size_t i = 0; i < pixels.size(); ++i)
                    sums[i] += std::uint32_t{pixels[i].*channel} * pixels[i].a;
            };
            add_channel(red, &Colour::r);
            add_channel(green, &Colour::g);
            add_channel(blue, &Colour::b);
            for (std::size_t i = 0; i < pixels.size(); ++i) alpha[i] += pixels[i].a;
        });
    }

    /// The sums of the largest cell just fit in 32 bits.
    [[nodiscard]] Colour mean(std::size_t cell) const {
        const auto sum = [&](std::size_t channel) {
            std::uint32_t total = 0;
            for (std::size_t i = 0; i < grain_; ++i) total += sums_[channel][cell * grain_ + i];
            return total;
        };
        const std::uint32_t alpha = sum(3);
        if (alpha == 0) return transparent;
        // This rounds as a division of whole numbers would, and is quicker than four of those.
        const auto divided = [](std::uint32_t total, std::uint32_t count, double reciprocal) {
            const std::uint32_t half_more = total + count / 2;
            return static_cast<std::uint8_t>((half_more + 0.5) * reciprocal);
        };
        const double per_alpha = 1.0 / alpha;
        return {divided(sum(0), alpha, per_alpha), divided(sum(1), alpha, per_alpha), divided(sum(2), alpha, per_alpha),
                divided(alpha, static_cast<std::uint32_t>(grain_ * grain_), per_pixel_)};
    }

    void clear() {
        for (std::vector<std::uint32_t>& sums : sums_) std::ranges::fill(sums, 0);
    }

private:
    std::size_t grain_;
    double per_pixel_ = 1 / static_cast<double>(grain_ * grain_);
    std::array<std::vector<std::uint32_t>, 4> sums_;  ///< of each channel, down each column of pixels
};

std::shared_ptr<const detail::Artwork> artwork_within(Rect visible, Rect area, std::span<const Colour> pixels) {
    detail::Array2D<Colour> kept{visible};
    for (int y = visible.top; y < visible.bottom; ++y)
        std::copy_n(&pixels[detail::offset_in(area, {visible.left, y})], visible.width(), &kept[{visible.left, y}]);
    return std::make_shared<detail::Artwork>(detail::Artwork{std::move(kept)});
}

}  // namespace

Stencil::Stencil(Size canvas, Rect area, std::span<const Colour> pixels, const Options& options) : canvas_{canvas} {
    detail::check_canvas(canvas);
    detail::check_options(options);
    detail::check_corners(area);
    if (pixels.size() != detail::area_of(area)) throw Error{"the number of pixels does not match their area"};
    const Rect visible = detail::overlap(area, detail::rect_of(canvas));
    if (visible.empty()) throw detail::NoGrains{"the shape lies outside the canvas"};

    grain_ = detail::grain_for(canvas, options);
    const detail::Grid grid{canvas, grain_};
    sampled_ = grid.cells_of(visible);
    cells_.assign(detail::area_of(sampled_), transparent);
    RowSampler sampler{sampled_.width(), grain_};
    for (int y = sampled_.top; y < sampled_.bottom; ++y) {
        const Rect rows = detail::overlap(grid.pixels_of({sampled_.left, y, sampled_.right, y + 1}), visible);
        // With a pixel to a cell there is nothing to average, which is several times quicker.
        const bool averages = grain_ > 1;
        if (averages) sampler.clear();
        for (int row = rows.top; averages && row < rows.bottom; ++row)
            sampler.add(
                pixels.subspan(detail::offset_in(area, {rows.left, row}), static_cast<std::size_t>(rows.width())),
                rows.left % grain_);
        Rect filled;
        for (Point cell{sampled_.left, y}; cell.x < sampled_.right; ++cell.x) {
            Colour colour = averages ? sampler.mean(static_cast<std::size_t>(cell.x - sampled_.left))
                                     : pixels[detail::offset_in(area, cell)];
            if (colour.a <= options.threshold) continue;
            if (!options.smooth_edges) colour.a = 255;
            cells_[detail::offset_in(sampled_, cell)] = colour;
            filled = {filled.empty() ? cell.x : filled.left, y, cell.x + 1, y + 1};
            ++grain_count_;
        }
        bounds_ = detail::joined(bounds_, filled);
    }
    if (grain_count_ == 0) {
        throw detail::NoGrains{"the shape is too small or faint to fill one grain of " + std::to_string(grain_) +
                               " px: use a larger size or a smaller grain"};
    }
    if (options.finish == ShapeFinish::clean) artwork_ = artwork_within(visible, area, pixels);
}

Size Stencil::grid() const {
    return detail::Grid{canvas_, grain_}.cells();
}

Stencil Stencil::moved_by(Point cells) const {
    const Rect allowed_offsets{-bounds_.left, -bounds_.top, grid().width - bounds_.right + 1,
                               grid().height - bounds_.bottom + 1};
    if (!detail::contains(allowed_offsets, cells)) throw Error{"the shape would leave the canvas"};
    Stencil moved = *this;
    for (Rect* area : {&moved.sampled_, &moved.bounds_, &moved.lettering_}) *area = detail::moved_by(*area, cells);
    if (artwork_) {
        const Rect area = detail::moved_by(artwork_->pixels.bounds(), {cells.x * grain_, cells.y * grain_});
        moved.artwork_ =
            artwork_within(detail::overlap(area, detail::rect_of(canvas_)), area, artwork_->pixels.values());
    }
    return moved;
}

std::optional<Stencil> detail::lettering_if_any(Size canvas, const Array2D<Colour>& pixels, const Options& options) {
    if (std::ranges::none_of(pixels.values(), &Colour::a)) return std::nullopt;
    try {
        Stencil stencil{canvas, pixels.bounds(), pixels.values(), options};
        StencilInternals::lettering(stencil) = rect_of(stencil.grid());
        return stencil;
    } catch (const NoGrains&) {
        return std::nullopt;
    }
}

Stencil detail::unseen_stencil(Size canvas, int grain) {
    const Grid grid{canvas, grain};
    const Size cells = grid.cells();
    const Rect row{cells.width / 4, cells.height / 3, cells.width - cells.width / 4, cells.height / 3 + 1};
    const Array2D<Colour> pixels{row, {0, 0, 0, 1}};
    Stencil stencil{cells, row, pixels.values(), {.grain = 1, .threshold = 0}};
    StencilInternals::lay_on(stencil, grid);
    return stencil;
}

}  // namespace sandglyph
