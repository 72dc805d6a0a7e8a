#include "depth/depth_painter.hpp"

#include "depth/dust_painter.hpp"
#include "depth/ground_painter.hpp"
#include "depth/landscape.hpp"
#include "depth/solid_painter.hpp"
#include "depth/spray_painter.hpp"
#include "grains/solid.hpp"

namespace sandglyph::detail {
namespace {

bool sand_has_changed(const SandView& sand) {
    return sand.all_changed || sand.airborne_changed || !sand.standing.changed().empty() ||
           (sand.pile && sand.pile->changed);
}

/// Runs some functions in any order, and maybe at once.
template <typename... Jobs>
void run_all(const ThreadPool& pool, const Jobs&... jobs) {
    pool.parallel_for(sizeof...(jobs), [&](std::size_t wanted) {
        std::size_t index = 0;
        ((index++ == wanted ? jobs() : void()), ...);
    });
}

Rect band_of(Rect picture, std::size_t band) {
    const int top = static_cast<int>(band) * SprayPainter::band_height;
    return overlap(picture, {0, top, picture.right, top + SprayPainter::band_height});
}

std::size_t bands_in(Rect picture) {
    return static_cast<std::size_t>(divide_up(picture.bottom, SprayPainter::band_height));
}

/// From back to front, the layers are the landscape, the ground, the solids, the dust, any clean artwork, and the
/// grains in the air.
class LayeredPainter final : public DepthPainter {
public:
    LayeredPainter(Grid grid, const Options& options, Rect bounds, std::size_t grains, ThreadPool pool);

    [[nodiscard]] bool shows(const SandView& sand) const override;
    void paint(Array2D<Colour>& pixels, const SandView& sand) override;
    void paint_bare(Array2D<Colour>& pixels, const SandView& sand) override;

private:
    /// What decides the picture, apart from the sand.
    struct Moment {
        float swing;
        float resolution;
        float tick_fraction;
        float cleanness;
        float outer_cleanness;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    [[nodiscard]] Moment moment_of(const SandView& sand) const;
    void prepare(const Shot& shot, const SandView& sand, const Moment& moment);
    void paint_band(const Shot& shot, const SandView& sand, std::size_t band) const;
    void paint_backdrop(const Shot& shot, Rect area) const;
    void paint_artwork(const Shot& shot, const SandView& sand, Rect area) const;

    Grid grid_;
    Options options_;
    ThreadPool pool_;
    std::optional<Landscape> landscape_;
    ShadowVolume shadows_;
    GroundPainter ground_;
    Solids solids_;
    SolidPainter solid_painter_;
    DustPainter dust_;
    SprayPainter sprays_;
    Array2D<float> distances_;
    Array2D<Colour> small_;  ///< the picture, while it is painted smaller than the canvas
    std::optional<Moment> shown_;
};

LayeredPainter::LayeredPainter(Grid grid, const Options& options, Rect bounds, std::size_t grains, ThreadPool pool)
    : grid_{grid},
      options_{options},
      pool_{std::move(pool)},
      shadows_{grid.cells(), options},
      ground_{grid, options},
      solids_{grid.cells(), options, bounds},
      solid_painter_{grid, options},
      dust_{grid, options},
      sprays_{grid, options, grains} {
    if (options.stage == ShapeStage::ground && shows_ground(options)) landscape_.emplace(grid, options);
    distances_.reserve(area_of(rect_of(grid.canvas)));
    small_.reserve(area_of(rect_of(grid.canvas)));
}

LayeredPainter::Moment LayeredPainter::moment_of(const SandView& sand) const {
    const bool between_ticks = sand.airborne_count() > 0 || sand.shine.shows() || !sand.dust.empty();
    constexpr int min_side_to_shrink = 64;
    const bool may_shrink = std::min(grid_.canvas.width, grid_.canvas.height) >= min_side_to_shrink;
    return {.swing = options_.camera == CameraMove::still ? 0 : sand.swing,
            .resolution = may_shrink ? sand.resolution : 1,
            .tick_fraction = between_ticks ? sand.tick_fraction : 0,
            .cleanness = sand.cleanness,
            .outer_cleanness = sand.outer_cleanness};
}

bool LayeredPainter::shows(const SandView& sand) const {
    return !sand_has_changed(sand) && moment_of(sand) == shown_;
}

void LayeredPainter::paint(Array2D<Colour>& pixels, const SandView& sand) {
    const Moment moment = moment_of(sand);
    const Viewpoint view{grid_, options_, moment.swing, moment.resolution};
    const bool is_small = moment.resolution < 1;
    if (is_small) small_.reshape(view.picture);
    distances_.reshape(view.picture);
    const Shot shot{view,     Daylight{options_},         shows_ground(options_) ? 1.1F : 0,
                    shadows_, is_small ? small_ : pixels, distances_};
    prepare(shot, sand, moment);
    shown_ = moment;
    pool_.parallel_for(bands_in(view.picture), [&](std::size_t band) { paint_band(shot, sand, band); });
    if (!is_small) return;
    pool_.parallel_for(bands_in(pixels.bounds()), [&](std::size_t band) {
        for_each_batch_of(band_of(pixels.bounds(), band), [&](Point first, int count) {
            Batch<std::uint32_t> colours;
            resample(colours, first, count, small_, moment.resolution);
            std::memcpy(static_cast<void*>(&pixels[first]), colours.data(),
                        static_cast<std::size_t>(count) * sizeof(Colour));
        });
    });
}

void LayeredPainter::paint_bare(Array2D<Colour>& pixels, const SandView& sand) {
    const AirborneGrains none;
    const Size grid = grid_.cells();
    paint(pixels, {.standing = StandingGrains{},
                   .loose = {&none, &none},
                   .clumps = none,
                   .bodies = Clumps{grid, {}},
                   .dust = Dust{grid, {}},
                   .shine = Shine{},
                   .all_changed = true,
                   .swing = sand.swing,
                   .resolution = sand.resolution});
    shown_.reset();
}

// The longest jobs come first.
void LayeredPainter::prepare(const Shot& shot, const SandView& sand, const Moment& moment) {
    const float depth = solid_depth(grid_.cells(), sand.standing.stroke(), options_);
    const bool has_moved = !shown_ || sand_has_changed(sand);
    const bool is_recut = !shown_ || sand.all_changed || !sand.standing.changed().empty();
    solid_painter_.set_shine(sand.shine, sand.tick_fraction);
    run_all(
        pool_, [&] { is_recut ? solids_.carve_shape(sand.standing, depth) : void(); },
        [&] { has_moved ? shadows_.update(sand, depth) : void(); },
        [&] { landscape_ ? landscape_->update(shot, moment.swing, moment.resolution) : void(); },
        [&] { ground_.trace_dune(shot.view, sand.pile ? sand.pile->dune : nullptr); },
        [&] { has_moved ? ground_.update_map(sand, depth) : void(); }, [&] { solids_.carve_pieces(sand, depth); });
    dust_.prepare(shot, sand, depth);
    sprays_.prepare(shot, sand, pool_);
}

void LayeredPainter::paint_band(const Shot& shot, const SandView& sand, std::size_t band) const {
    const Rect area = band_of(shot.view.picture, band);
    const bool is_bed = options_.stage == ShapeStage::bed;
    paint_backdrop(shot, area);
    if (!is_bed) ground_.paint(shot, area);
    solids_.for_each([&](const Solid& solid) { solid_painter_.paint(shot, solid, area); });
    if (is_bed) ground_.paint(shot, area);
    dust_.paint(shot, area);
    if (sand.artwork != nullptr) paint_artwork(shot, sand, area);
    sprays_.paint(shot, band);
}

void LayeredPainter::paint_backdrop(const Shot& shot, Rect area) const {
    shot.distances.fill(area, no_surface);
    if (landscape_) return landscape_->paint(shot, area);
    shot.pixels.fill(area, options_.draw_background ? opaque(options_.background_top) : transparent);
}

// The artwork lies on the solid's face. Under a camera at rest, its pixels are the picture's own.
void LayeredPainter::paint_artwork(const Shot& shot, const SandView& sand, Rect area) const {
    const Array2D<Colour>& artwork = sand.artwork->pixels;
    const float outer = sand.changing_part ? sand.outer_cleanness : 0;
    if (sand.cleanness == 0 && outer == 0) return;
    const Rect cells = grown(grid_.cells_of(artwork.bounds()), 1);
    const auto corner = [](int x, int y) { return Vec3{static_cast<float>(x), static_cast<float>(y), 0}; };
    const auto grain = static_cast<float>(grid_.grain);
    for_each_point(
        overlap(area, shot.view.pixels_of(corner(cells.left, cells.top), corner(cells.right, cells.bottom))),
        [&](Point pixel) {
            const Vec3 at = shot.view.on_plane(centre_of(pixel), 0);
            constexpr int steps = 64;
            const Point fine{
                round_to_int(((at.x + 0.5F) * grain - 0.5F) * steps),
                round_to_int(((at.y + 0.5F) * grain - 0.5F - static_cast<float>(grid_.overhang())) * steps)};
            const auto texel = [&](int right, int down) {
                const Colour colour = artwork.value_or({(fine.x >> 6) + right, (fine.y >> 6) + down}, transparent);
                return scaled(bits_of(opaque(colour)), opacity_of(colour));
            };
            const auto weight = [](int position) {
                return static_cast<Weight>(position & (steps - 1)) * (full_weight / steps);
            };
            const auto along = [&](int down) { return blend(texel(0, down), texel(1, down), weight(fine.x)); };
            const bool is_changing =
                !sand.changing_part || contains(*sand.changing_part, {round_to_int(at.x), round_to_int(at.y)});
            const std::uint32_t colour = scaled(blend(along(0), along(1), weight(fine.y)),
                                                weight_of(smoothstep(is_changing ? sand.cleanness : outer)));
            store_bits(&shot.pixels[pixel], over(bits_of(shot.pixels[pixel]), colour));
        });
}

}  // namespace

std::unique_ptr<DepthPainter> make_depth_painter(Grid grid, const Options& options, Rect bounds, std::size_t grains,
                                                 const ThreadPool& pool) {
    return std::make_unique<LayeredPainter>(grid, options, bounds, grains, pool);
}

}  // namespace sandglyph::detail
