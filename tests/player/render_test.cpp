#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/process.hpp"

#include <sandglyph/text.hpp>

#include <nlohmann/json.hpp>

#include <sstream>

using namespace test;

namespace {

const Words thumbnail_size{"--size", "160x90"};
constexpr std::size_t frame_bytes = std::size_t{160} * 90 * 4;

std::string raw(const Words& arguments) {
    const Outcome outcome = run_player(Words{"render", "-o", "-"} + thumbnail_size + arguments);
    REQUIRE(outcome.status == 0);
    return outcome.output;
}

bool same_bytes(std::string_view bytes, std::span<const Colour> pixels) {
    return std::ranges::equal(std::as_bytes(std::span{bytes}), std::as_bytes(pixels));
}

}  // namespace

TEST_CASE("timeline has one line for each frame that render writes") {
    const Words job{"HI", "--fps", "24", "--mode", GENERATE("loop", "reveal", "dissolve")};
    std::istringstream lines{run_player(Words{"timeline"} + thumbnail_size + job).output};
    std::size_t frames = 0;
    int grains = 0;
    for (std::string line; std::getline(lines, line); ++frames) {
        const auto frame = nlohmann::json::parse(line);
        const int sum = frame["word"].get<int>() + frame["air"].get<int>() + frame["pile"].get<int>();
        if (frames == 0) grains = sum;
        REQUIRE(sum == grains);
        REQUIRE(frame["time"] == static_cast<double>(frames) / 24);
        if (frame["phase"] == "piled") REQUIRE(frame["pile"] == grains);
    }
    CHECK(frames > 100);
    CHECK(raw(job).size() == frames * frame_bytes);
}

TEST_CASE("--at gives the film's own frame, as raw bytes and as a PNG") {
    const Folder folder;
    const std::string frame = raw({"HI", "--at", "4.5", "--fps", "2"});
    CHECK((frame == raw({"HI", "--fps", "2"}).substr(9 * frame_bytes, frame_bytes)));
    REQUIRE(run_player(Words{"render", "HI", "--at", "4.5", "--fps", "2", "-o", folder / "a b.PNG"} + thumbnail_size)
                .status == 0);
    CHECK(same_bytes(frame, read_png(folder / "a b.PNG").values()));
    CHECK(folder.files() == Words{"a b.PNG"});
}

TEST_CASE("Flags reach the effect, and --at PHASE is the middle of the phase") {
    Options options = preset(Preset::classic);
    options.seed = 9;
    options.gravity = 400;
    options.top_colour = {0x11, 0xaa, 0xff};
    options.draw_background = true;
    Effect effect{stencil_from_text("A\nB", {160, 90}, options), options};
    CHECK(same_bytes(
        raw({"--gravity=400", "A\nB", "--preset", "classic", "--seed", "9", "--top-colour", "#1aF", "--at", "falling"}),
        pixels_at(effect, middle_of(effect, Phase::falling))));
}

TEST_CASE("Text stays text") {
    const std::string text = GENERATE("[a,b]", "%s %n", "$(x)", "--size", "{}", "++", "render");
    Options options = preset(Preset::sandstone);
    options.draw_background = true;
    Effect effect{stencil_from_text(text, {160, 90}, options), options};
    CHECK(same_bytes(raw({"--at", "0", "--", text}), pixels_of(effect)));
    if (text != "--size") CHECK(same_bytes(raw({text, "--at", "0"}), pixels_of(effect)));
}

TEST_CASE("A transparent background gives straight alpha") {
    const Folder folder;
    const Words job{
        "render",       "HI", "--background", "transparent", "--preset", "dune",          "--self-shadow", "0",
        "--pile-light", "0",  "--at",         "4",           "-o",       folder / "a.png"};
    REQUIRE(run_player(job + thumbnail_size).status == 0);
    const Image image = read_png(folder / "a.png");
    CHECK(image[{0, 0}] == transparent);
    const auto faint = [](Colour pixel) { return pixel.a > 30 && pixel.a < 120; };
    CHECK(std::ranges::count_if(image.values(), faint) > 10);
    CHECK(std::ranges::none_of(image.values(), [&](Colour pixel) { return faint(pixel) && pixel.r < 110; }));
}

TEST_CASE("A sheet has eight different moments, of which the first is the word") {
    const Folder folder;
    REQUIRE(run_player(Words{"render", "HI", "--sheet", "-o", folder / "sheet.png"} + thumbnail_size).status == 0);
    const Image sheet = read_png(folder / "sheet.png");
    REQUIRE(sheet.bounds() == Rect{0, 0, 2 * 164 - 4, 4 * 94 - 4});
    std::vector<Pixels> tiles(8);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const Point corner{static_cast<int>(i % 2) * 164, static_cast<int>(i / 2) * 94};
        for_each_point({corner.x, corner.y, corner.x + 160, corner.y + 90},
                       [&](Point pixel) { tiles[i].push_back(sheet[pixel]); });
        if (i > 0) CHECK(count_differences(tiles[i], tiles[i - 1]) > 50);
    }
    CHECK(same_bytes(raw({"HI", "--at", "formed"}), tiles[0]));
}
