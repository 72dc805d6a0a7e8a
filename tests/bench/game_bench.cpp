#include "bench/timing.hpp"
#include "support/own_text.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_dialogue.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <SFML/Graphics/VertexArray.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <numeric>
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

/// Changes a text every so many frames, and gives the cost of `change` in mean frames of those that move.
template <typename Text>
void measure_changes(const char* name, Text text, int frames_apart, const std::function<void(Text&, int)>& change) {
    test::Canvas canvas{game_window};
    test::Canvas speck{{1, 1}};
    // Reading a pixel back waits for the driver to draw the frame.
    const auto frame = [&] {
        return milliseconds([&] {
            text.update(frame_time);
            canvas.target().draw(text);
            speck.show(sf::VertexArray{});
        });
    };
    frame();
    std::vector<double> calls;
    std::vector<double> moving;
    for (int round = 0; round < 15; ++round) {
        calls.push_back(milliseconds([&] { change(text, round); }));
        for (int frames = 0; frames < frames_apart; ++frames) {
            const double time = frame();
            if (text.effect().counts().air > 0) moving.push_back(time);
        }
    }
    std::ranges::sort(calls);
    const double call = calls[calls.size() / 2];
    const double mean = std::reduce(moving.begin(), moving.end()) / static_cast<double>(moving.size());
    std::printf("%s: %.2f ms, which is %.1f mean moving frames of %.2f ms\n", name, call, call / mean, mean);
}

void measure_texts() {
    const std::string speech =
        "The desert keeps what it takes, traveller. Fill your flask at the well, and wait for the wind to turn "
        "before you go. Those who hurry are found in the spring, or not at all. ";
    const auto count = [](auto& text, int round) { text.set_text("SCORE " + std::to_string(round * 70)); };
    const auto speak = [&](SandDialogue& text, int round) { text.set_text(speech + std::to_string(round)); };
    test::GameText game{"SCORE"};
    game.text.setCharacterSize(48);
    measure_changes<SandLabel>("label of 480x72, set_text", {"", {480, 72}, {.align = Alignment::left}}, 20, count);
    measure_changes<SandLabel>("label of 1920x300, set_text", {"", {1920, 300}, {.align = Alignment::left}}, 20, count);
    measure_changes<SandLabel>("own label of 480x72, set_text", {game.text, {480, 72}}, 20, count);
    game.text.setCharacterSize(36);
    measure_changes<SandDialogue>("dialogue of 1600x200, set_text", {"", {1600, 200}}, 400, speak);
    measure_changes<SandDialogue>("own dialogue of 1600x200, set_text", {game.text, {1600, 200}}, 400, speak);
    measure_changes<SandDialogue>("dialogue of 1600x200, set_text and skip", {"", {1600, 200}}, 60,
                                  [&](auto& text, int round) {
                                      speak(text, round);
                                      if (round % 4 != 0) text.skip();
                                  });
    game.text.setCharacterSize(220);
    measure_changes<SandText>("own title at 1080p, set_text", {game.text, game_window}, 200, count);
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
    measure_texts();
    measure_calls("dune", Preset::dune);
    measure_calls("sandstone", Preset::sandstone);
}

}  // namespace bench
