#include "bench/timing.hpp"
#include "playback/dissolve.hpp"
#include "support/render_target.hpp"

#include <sandglyph/debris.hpp>
#include <sandglyph/screen_transition.hpp>

#include <SFML/Graphics/CircleShape.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <numeric>
#include <vector>

namespace bench {
namespace {

using namespace sandglyph;
using detail::Dissolve;

const sf::Time debris_frame = sf::microseconds(16'667);

struct DebrisCost {
    double start;
    double mean_frame;
    double worst_frame;
};

/// Starts something and plays it to its end. `frame` returns whether it goes on. The best of three tries at each frame
/// leaves out the machine's own pauses.
DebrisCost cost_of(const auto& start, const auto& frame) {
    constexpr double unmeasured = std::numeric_limits<double>::max();
    double call = unmeasured;
    std::vector<double> frames;
    for (int attempt = 0; attempt < 3; ++attempt) {
        call = std::min(call, milliseconds(start));
        for (std::size_t i = 0;; ++i) {
            bool playing = false;
            frames.resize(std::max(frames.size(), i + 1), unmeasured);
            frames[i] = std::min(frames[i], milliseconds([&] { playing = frame(); }));
            if (!playing) break;
        }
    }
    return {call, std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size()),
            std::ranges::max(frames)};
}

void print_cost(const char* name, const DebrisCost& cost) {
    std::printf("  %s: a mean frame %.2f ms, the worst %.1f of those, the start %.1f\n", name, cost.mean_frame,
                cost.worst_frame / cost.mean_frame, cost.start / cost.mean_frame);
}

/// The library's own share, with no graphics driver.
DebrisCost engine_cost(int copies, const detail::Array2D<Colour>& cells, const Dissolve::Launch& launch) {
    std::vector<Dissolve> all;
    detail::Array2D<Colour> canvas;
    const auto start = [&] {
        all.clear();
        for (int i = 0; i < copies; ++i) all.emplace_back(cells, launch);
    };
    return cost_of(start, [&] {
        for (Dissolve& sand : all) {
            sand.update(debris_frame.asSeconds());
            canvas.reset(launch.role == Dissolve::Role::screen ? cells.bounds() : sand.bounds(), transparent);
            sand.paint(canvas);
            static_cast<void>(sand.standing());
        }
        return !all.front().finished();
    });
}

/// Reading a texture back waits for all the drawing before it.
void wait_for_driver(test::Canvas& probe) {
    probe.target().clear();
    static_cast<void>(probe.image());
}

void measure_sprites(int sprites, int side, int grain) {
    std::printf("%d discs of %d px\n", sprites, side);
    const float radius = static_cast<float>(side) / 2;
    detail::Array2D<Colour> disc{{0, 0, side / grain, side / grain}, transparent};
    detail::for_each_point(disc.bounds(), [&](Point cell) {
        if (detail::length_of(to_vec2(cell.x * grain, cell.y * grain) - Vec2{radius, radius}) < radius)
            disc[cell] = {200, 90, 60};
    });
    test::Canvas canvas{{1920, 1080}};
    test::Canvas probe{{1, 1}};
    Debris debris{1};
    for (const bool forms : {false, true}) {
        const Dissolve::Role role = forms ? Dissolve::Role::forming : Dissolve::Role::dissolving;
        print_cost(forms ? "form" : "dissolve",
                   engine_cost(sprites, disc, {.role = role, .grain = grain, .gravity = 600}));
        const auto start = [&] {
            sf::CircleShape shape{radius};
            for (int i = 0; i < sprites; ++i) {
                shape.move({50, 20});
                forms ? debris.form(shape) : debris.dissolve(shape);
            }
        };
        print_cost("  through OpenGL", cost_of(start, [&] {
                       debris.update(debris_frame);
                       canvas.target().draw(debris);
                       wait_for_driver(probe);
                       return debris.count() > 0;
                   }));
    }
}

void measure_transition(Size screen, int grain) {
    std::printf("a transition of %dx%d\n", screen.width, screen.height);
    const detail::Array2D<Colour> cells{{0, 0, screen.width / grain, screen.height / grain}, {40, 60, 90}};
    const std::array names{"sand", "embers", "dust", "snow"};
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        const Dissolve::Launch launch{.role = Dissolve::Role::screen,
                                      .kind = static_cast<DebrisKind>(kind),
                                      .grain = grain,
                                      .gravity = 600,
                                      .duration = TransitionOptions{}.duration.asSeconds()};
        print_cost(names.at(kind), engine_cost(1, cells, launch));
    }
    const sf::Vector2u size{sf::Vector2i{screen.width, screen.height}};
    sf::RenderTexture old_screen;
    if (!detail::resize_texture(old_screen, size)) return;
    old_screen.clear({40, 60, 90});
    old_screen.display();
    test::Canvas canvas{size};
    test::Canvas probe{{1, 1}};
    ScreenTransition transition;
    const auto start = [&] { transition.start(old_screen); };
    print_cost("sand, through OpenGL", cost_of(start, [&] {
                   transition.update(debris_frame * 4.0F);
                   canvas.target().draw(transition);
                   wait_for_driver(probe);
                   return !transition.finished();
               }));
}

}  // namespace

void measure_debris() {
    measure_sprites(30, 64, 1);
    measure_sprites(1, 512, 3);
    measure_sprites(1, 1024, 5);
    measure_transition({1920, 1080}, 2);
    measure_transition({3840, 2160}, 3);
}

}  // namespace bench
