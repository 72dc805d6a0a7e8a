#include "simulation/dust.hpp"

#include "base/blend.hpp"
#include "base/noise.hpp"
#include "base/vectorised.hpp"
#include "grains/weather.hpp"

#include <bit>

namespace sandglyph::detail {
namespace {

constexpr float lattice_rows = 180;
constexpr Tick clearing_ticks = 54;
constexpr Tick surge_ticks = 56;
constexpr std::uint32_t strikes_for_a_surge = 20;
constexpr int border = 2;  // nodes round the lattice that stay empty, so that a node's neighbours always exist

// Each wave pushes across its own heading. Such a field neither gathers dust nor thins it, but rolls it into curls.
constexpr auto eddy_waves = std::to_array<Wave>({
    {.length = 610, .heading = 0.125F, .rate = 0.07F, .push = {-0.35F, 0.35F}},
    {.length = 430, .heading = 0.417F, .rate = 0.09F, .push = {-0.25F, -0.43F}},
    {.length = 250, .heading = 0.25F, .rate = 0.12F, .push = {0.5F, 0}},
    {.length = 205, .heading = 0.583F, .rate = 0.14F, .push = {0.23F, -0.39F}},
    {.length = 150, .heading = 0.917F, .rate = 0.17F, .push = {0.19F, 0.33F}},
    {.length = 97, .heading = 0.167F, .rate = 0.2F, .push = {-0.26F, 0.15F}},
    {.length = 79, .heading = 0.5F, .rate = 0.24F, .push = {0, 0.25F}},
    {.length = 53, .heading = 0.833F, .rate = 0.3F, .push = {0.14F, 0.08F}},
});

/// The value that moves onto a node from up to one node away. A cubic keeps wisps sharp, where a straight line would
/// blur them, and the clamp keeps it from ringing. With no `sharpness` it is that line.
float carried(const float* node, std::ptrdiff_t stride, float velocity, float sharpness) {
    const bool forward = velocity > 0;
    const float before = node[-stride];
    const float after = node[stride];
    const float two_before = node[-2 * stride];
    const float two_after = node[2 * stride];
    const float upwind = forward ? before : after;
    const float downwind = forward ? after : before;
    const float far_upwind = forward ? two_before : two_after;
    const float t = std::min(std::abs(velocity), 1.0F);
    const float bend = (2 - t) * (downwind - 2 * *node + upwind) + (1 + t) * (*node - 2 * upwind + far_upwind);
    const float cubic = mix(*node, upwind, t) - t * (1 - t) * bend * (sharpness * (1.0F / 6));
    return std::min(std::max(cubic, std::min(*node, upwind)), std::max(*node, upwind));
}

}  // namespace

Dust::Dust(Size grid, const Options& options) : random_{options.seed, Stream::dust} {
    if (options.dust == 0) return;
    eddies_.emplace(grid, eddy_waves, random_, Vec2{0, 1}, std::min(lattice_rows, static_cast<float>(grid.height) / 2));
    density_.reset(grown(eddies_->nodes().bounds(), border), 0);
    half_moved_ = density_;
    // Dust comes in puffs, which the eddies draw out into wisps. An even feed would give only fog.
    Array2D<float> puffs{eddies_->nodes().bounds()};
    const float scale = 22 / static_cast<float>(puffs.bounds().height());
    for_each_point(puffs.bounds(), [&](Point node) {
        const float puff = noise(random_, static_cast<float>(node.x) * scale, static_cast<float>(node.y) * scale);
        puffs[node] = 0.5F + 1.5F * smoothstep(-0.3F, 0.7F, puff);
    });
    puffs_ = std::make_shared<const Array2D<float>>(std::move(puffs));
    set_rates(grid, options);
}

void Dust::set_options(Size grid, const Options& options) {
    if (options.dust > 0 && eddies_) return set_rates(grid, options);
    *this = Dust{grid, options};
}

void Dust::set_rates(Size grid, const Options& options) {
    is_lit_ = options.stage != ShapeStage::flat;
    lands_ = !fades(options);
    const float nodes_per_cell_squared = nodes_per_cell() * nodes_per_cell();
    sample_stride_ = std::bit_floor(static_cast<unsigned>(std::clamp(2.6F / nodes_per_cell_squared, 1.0F, 256.0F)));
    per_sample_ = 0.02F * options.dust * static_cast<float>(sample_stride_) * nodes_per_cell_squared;

    point_ = point_size(grid);
    last_column_ = static_cast<float>(grid.width - 1);
    const float speed = point_ * nodes_per_cell() / ticks_per_second;  // of 1 pt/s
    eddy_speed_ = speed * std::min(140.0F, 44 + 0.1F * options.turbulence);
    // Sand that lands drags its dust down. Other dust rises a little, and more where heat lifts the grains too.
    breeze_ = {speed * std::clamp(0.3F * options.wind + 10, -220.0F, 220.0F),
               speed * (lands_ ? 12 : std::clamp(0.22F * options.gravity, -200.0F, -20.0F))};
}

Colour Dust::colour() const {
    const auto mean = [&](std::size_t channel) {
        return to_channel(colour_sums_[channel] / (colour_sums_[3] + 1e-9F));
    };
    return {mean(0), mean(1), mean(2)};
}

void Dust::clear() {
    density_.fill(used_, 0);
    used_ = {};
    colour_sums_ = {};
    surges_ = {};
    strikes_ = 0;
}

void Dust::raise(const Grain& grain, float amount, Tick tick) {
    const Vec2 at{grain.position.x * nodes_per_cell(), grain.position.y * nodes_per_cell()};
    const Point node{floor_to_int(at.x), floor_to_int(at.y)};
    const Rect square{node.x, node.y, node.x + 2, node.y + 2};
    if (overlap(square, eddies_->nodes().bounds()) != square) return;
    amount *= per_sample_ * static_cast<float>(grain.colour.a) * (1.0F / 255) *
              (*puffs_)[{node.x, (node.y + tick / 6) % puffs_->bounds().bottom}];

    const Vec2 part{at.x - static_cast<float>(node.x), at.y - static_cast<float>(node.y)};
    for_each_point(square, [&](Point corner) {
        density_[corner] +=
            amount * (corner.x == node.x ? 1 - part.x : part.x) * (corner.y == node.y ? 1 - part.y : part.y);
    });
    used_ = joined(used_, square);
    const std::array<float, 4> parts{static_cast<float>(grain.colour.r), static_cast<float>(grain.colour.g),
                                     static_cast<float>(grain.colour.b), 1};
    for (std::size_t i = 0; i < parts.size(); ++i) colour_sums_[i] += amount * parts[i];
}

// A new surge takes the place of the oldest.
void Dust::start_surge(Grain grain, float downhill) {
    if (++strikes_ % strikes_for_a_surge != 0) return;
    const std::uint32_t bits = random_.bits(strikes_);
    const float side = signed_unit(bits) + downhill < 0 ? -1 : 1;
    grain.velocity = {side * point_ * mix(5, 15, unit(bits << 16U)), 0};
    surges_[strikes_ / strikes_for_a_surge % surges_.size()] = {grain, surge_ticks};
}

// A surge follows the ground, and swells as it slows.
void Dust::roll(Surge& surge, bool is_buried) {
    Grain& head = surge.head;
    head.velocity = {0.965F * head.velocity.x, (is_buried ? -0.7F : 0.7F) * std::abs(head.velocity.x)};
    head.position = head.position + head.velocity;
    const float left = static_cast<float>(--surge.ticks_left) / surge_ticks;
    const float radius = 1 + mix(72, 10, left) * point_ * nodes_per_cell();
    const Vec2 centre = head.position * nodes_per_cell() - Vec2{0, 0.6F * radius};
    const Rect around = grown(rect_of(Point{round_to_int(centre.x), round_to_int(centre.y)}), round_to_int(radius));
    const Rect nodes = overlap(around, eddies_->nodes().bounds());
    // The ground ends at the sides of the grid.
    if (head.position.x < 0 || head.position.x > last_column_) surge.ticks_left = 0;
    const float amount = 330 * per_sample_ * left * (1 - left) / (radius * radius);
    const float per_node = 1 / radius;
    for_each_point(nodes, [&](Point node) {
        const Vec2 offset = (to_vec2(node) - centre) * per_node;
        density_[node] += amount * (*puffs_)[node] * std::max(0.0F, 1 - offset.x * offset.x - offset.y * offset.y);
    });
    used_ = joined(used_, nodes);
}

void Dust::drift(bool grains_move, Tick tick) {
    idle_ticks_ = grains_move ? 0 : std::min(idle_ticks_ + 1, clearing_ticks);
    if (deadline_) --*deadline_;
    const Tick left = std::min(clearing_ticks - idle_ticks_, deadline_.value_or(clearing_ticks));
    if (deadline_ && *deadline_ <= 0) deadline_.reset();
    if (left <= 0) clear();
    if (empty()) return;

    // Multiplying by this each tick fades the dust evenly to nothing, just as the time runs out.
    const float fading = left < clearing_ticks ? static_cast<float>(left) / static_cast<float>(left + 1) : 1;
    for (float& sum : colour_sums_) sum *= 0.985F;
    constexpr Tick ticks_per_field = 4;  // The eddies change slowly.
    eddies_->set_time(tick - tick % ticks_per_field);
    used_ = overlap(grown(used_, 1), eddies_->nodes().bounds());
    // A lit cloud is thick, and an even fade would leave it opaque until its last tick.
    advect(0.9905F * (is_lit_ ? fading * fading * fading : fading));
    shrink_used();
}

// Moves the dust across, and then down.
void Dust::advect(float kept) {
    constexpr float evaporation = 0.0002F;  // Without it, thin dust would never quite go.
    const Rect used = used_;
    const float eddy_speed = eddy_speed_;
    const Vec2 breeze = breeze_;
    const float sharpness = lands_ ? 0 : 1;  // Smoke curls in threads, but the dust of a fall is a soft cloud.
    const std::ptrdiff_t stride = density_.bounds().width();
    half_moved_.fill(overlap(grown(used, border), half_moved_.bounds()), 0);
    for (int y = used.top; y < used.bottom; ++y) {
        const Point first{used.left, y};
        vectorised([=, out = &half_moved_[first], in = &density_[first], eddies = &eddies_->nodes()[first]] {
            for (int x = 0; x < used.width(); ++x)
                out[x] = carried(in + x, 1, breeze.x + eddy_speed * eddies[x].x, sharpness);
        });
    }
    for (int y = used.top; y < used.bottom; ++y) {
        const Point first{used.left, y};
        vectorised([=, out = &density_[first], in = &half_moved_[first], eddies = &eddies_->nodes()[first]] {
            for (int x = 0; x < used.width(); ++x)
                out[x] = std::max(
                    0.0F, kept * carried(in + x, stride, breeze.y + eddy_speed * eddies[x].y, sharpness) - evaporation);
        });
    }
}

void Dust::shrink_used() {
    const auto is_clear = [&](Rect nodes) {
        float max = 0;
        for_each_point(nodes, [&](Point node) { max = std::max(max, density_[node]); });
        return max == 0;
    };
    Rect& used = used_;
    while (!used.empty() && is_clear({used.left, used.top, used.right, used.top + 1})) ++used.top;
    while (!used.empty() && is_clear({used.left, used.bottom - 1, used.right, used.bottom})) --used.bottom;
    while (!used.empty() && is_clear({used.left, used.top, used.left + 1, used.bottom})) ++used.left;
    while (!used.empty() && is_clear({used.right - 1, used.top, used.right, used.bottom})) --used.right;
}

}  // namespace sandglyph::detail
