#include "bench/timing.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace bench {
namespace {

using namespace sandglyph;

const sf::Time frame_time = sf::microseconds(16'667);
const sf::Vector2u game_window{1920, 1080};

/// Out of view, text is painted but not uploaded, so the times do not depend on the graphics driver.
class OutOfView {
public:
    template <typename Text>
    double frame_milliseconds(Text& text) {
        return milliseconds([&] {
            text.update(frame_time);
            canvas_.target().draw(text, sf::Transform{}.translate({100, 100}));
        });
    }

private:
    test::Canvas canvas_{{8, 8}};
};

struct Call {
    const char* name;
    std::function<void(SandText&)> make;
};

std::vector<Call> calls_on_a_title() {
    const auto changing = [](void (*change)(Options&)) {
        return [change](SandText& title) {
            Options options = title.options();
            change(options);
            title.set_options(options);
        };
    };
    return {{"set_text", [](SandText& title) { title.set_text("DUNES"); }},
            {"set_progress", [](SandText& title) { title.set_progress(1); }},
            {"resize",
             [](SandText& title) {
                 title.resize({1900, 1060});
             }},
            {"crumble", [](SandText& title) { title.crumble(); }},
            {"blast",
             [](SandText& title) {
                 title.blast({960, 400}, 100);
             }},
            {"set_obstacles",
             [](SandText& title) {
                 title.set_obstacles({{{600, 800}, {400, 40}}});
             }},
            {"set_options, wind", changing([](Options& options) { options.wind = -200; })},
            {"set_options, colour", changing([](Options& options) {
                 options.top_colour = {255, 40, 40};
             })}};
}

double mean_moving_frame(OutOfView& screen, const Options& options) {
    SandText title{"SANDY", game_window, options};
    screen.frame_milliseconds(title);
    double total = 0;
    int frames = 0;
    while (title.effect().cycles_played() == 0) {
        const double time = screen.frame_milliseconds(title);
        if (title.effect().counts().air == 0) continue;
        total += time;
        ++frames;
    }
    return total / frames;
}

struct Hitch {
    double call = 0;
    double frame = 0;  ///< the worst that follows, since work may have been put off
};

Hitch hitch_of(const Call& call, OutOfView& screen, Preset look, sf::Time moment) {
    SandText title{"SANDY", game_window, preset(look)};
    title.seek(moment);
    screen.frame_milliseconds(title);
    title.seek(moment);
    Hitch hitch{milliseconds([&] { call.make(title); })};
    for (int frame = 0; frame < 30; ++frame) {
        const double time = screen.frame_milliseconds(title);
        hitch.frame = std::max(hitch.frame, time);
        // A resize works on a thread of its own, and takes its time from the clock on the wall.
        if (std::string_view{call.name} == "resize") std::this_thread::sleep_for(std::chrono::milliseconds{25});
    }
    return hitch;
}

/// Makes each call as the word stands, falls and flies home. The best of three tries leaves out the machine's own
/// pauses.
void measure_calls(const char* name, Preset look) {
    OutOfView screen;
    const double moving = mean_moving_frame(screen, preset(look));
    std::printf("%s at 1080p: a mean moving frame is %.1f ms\n", name, moving);
    for (const Call& call : calls_on_a_title()) {
        double slowest_call = 0;
        double slowest_frame = 0;
        for (const float seconds : {0.0F, 4.5F, 10.0F}) {
            std::array<Hitch, 3> tries;
            for (Hitch& hitch : tries) hitch = hitch_of(call, screen, look, sf::seconds(seconds));
            slowest_call = std::max(slowest_call, std::ranges::min(tries, {}, &Hitch::call).call);
            slowest_frame = std::max(slowest_frame, std::ranges::min(tries, {}, &Hitch::frame).frame);
        }
        std::printf("  %s: %.1f ms (%.1f moving frames), and the worst frame after it %.1f ms (%.1f)\n", call.name,
                    slowest_call, slowest_call / moving, slowest_frame, slowest_frame / moving);
    }
}

void measure_label(sf::Vector2u size) {
    OutOfView screen;
    SandLabel score{"SCORE 0", size, {.align = Alignment::left}};
    screen.frame_milliseconds(score);
    constexpr int frames = 600;
    double slowest_call = 0;
    double total = 0;
    int whole = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const std::string text = "SCORE " + std::to_string(frame / 6 * 70);
        const double call = milliseconds([&] { score.set_text(text); });
        slowest_call = std::max(slowest_call, call);
        total += call + screen.frame_milliseconds(score);
        whole += score.finished() ? 1 : 0;
    }
    std::printf(
        "a %ux%u label, ten changes a second: whole in %d of %d frames, mean frame %.2f ms, set_text at most %.1f ms\n",
        size.x, size.y, whole, frames, total / frames, slowest_call);
}

/// Two puddles spread far apart, and the view is between them or on one.
void measure_terrain() {
    for (const float view_x : {2000.0F, 300.0F}) {
        Sandbox terrain{Scene{{4096, 1024}}};
        terrain.scene().stamp(Shape::rectangle({0, 900, 4096, 1024}), {.material = Material::wall});
        test::Canvas canvas{{320, 180}};
        canvas.target().setView(sf::View{{view_x, 860}, {320, 180}});
        canvas.target().draw(terrain);
        for (const int x : {300, 3800})
            terrain.scene().stamp(Shape::disc({x, 820}, 120), {.material = Material::water});
        double steps = 0;
        double draws = 0;
        constexpr int frames = 300;
        for (int frame = 0; frame < frames; ++frame) {
            steps += milliseconds([&] { terrain.update(frame_time); });
            draws += milliseconds([&] { canvas.target().draw(terrain); });
        }
        std::printf("a 4096x1024 terrain in a 320x180 view, with %s: a step %.2f ms, painting and upload %.2f ms\n",
                    view_x > 1000 ? "two puddles out of view" : "one of them in view", steps / frames, draws / frames);
    }
}

}  // namespace

void measure_game() {
    measure_terrain();
    measure_label({480, 72});
    measure_label({1920, 300});
    measure_calls("dune", Preset::dune);
    measure_calls("sandstone", Preset::sandstone);
}

}  // namespace bench
